"""My cards, a view of Winners: the chances of one player who holds some of the dealt cards."""

import numpy as np

from ..model.words import percent, plural
from ..solver.dealt import chances_of_my_cards
from .common import bars_and_dots, chance_axis, fact, facts_header, is_approximate, names_axis
from .figure import Chart, Figure
from .scene import Scene

_MOST_HELD = 48
_OUTCOMES = "Win alone", "Win or share", "My share"


def build(scene: Scene) -> Figure:
    game, exact = scene.bingo, scene.exact()
    most = min(game.players - 1, _MOST_HELD)
    held = min(scene.slider or 1, most)
    mine = f"{held} of the {game.players:,} {plural(game.card_layout.noun)}"
    slider = (f"I hold {mine}", most, held) if most > 1 else None
    found = scene.ask(chances_of_my_cards, game.rules, scene.prize, held) if exact else None
    if not found:
        return Figure(scene.unanswered(f"What is your chance with {mine}?"), slider=slider)
    chances = np.array([*found, held / game.players])
    series = bars_and_dots(np.arange(3.0), None, chances, approximate=is_approximate(exact))
    alone, or_shared = ("about " * is_approximate(exact) + percent(chance) for chance in found)
    who = "Each player's chance" if held == 1 else f"With {mine}, my chance"
    note = "Dealt cards are equal, so my share of the prizes is my share of the cards."
    return Figure(
        f"{who} of winning alone is {alone}, and of winning or sharing is {or_shared}.",
        Chart(names_axis("Outcome", _OUTCOMES), chance_axis(series), series),
        slider=slider,
        facts=(facts_header(exact)[:2], *(fact(n, percent(c)) for n, c in zip(_OUTCOMES, chances, strict=True))),
        footnote=f"Approximate: {exact.reason}. {note}" if exact and exact.reason else note,
    )
