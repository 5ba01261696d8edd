"""Winners: who wins, how many share the prize, and with which pattern."""

from collections import Counter

import numpy as np

from ..model.bingo import Bingo
from ..model.game import Game
from ..model.limits import MAX_SHARING
from ..model.words import figure, percent, plural, share_of
from ..simulation.totals import PATTERN_KINDS
from ..solver.answers import sharing
from ..solver.dealt import chances_of_my_cards
from ..workspace.design.edits import Design
from ..workspace.viewpoint import Viewpoint
from . import chances, duels
from .common import (
    NO_GAMES,
    bars_and_dots,
    chance_axis,
    chance_margin,
    fact,
    facts_header,
    fitted,
    is_approximate,
    names_axis,
)
from .figure import Chart, Figure, Ink, Series
from .scene import Scene, Tab
from .terms import Term

_IN_WORDS = dict(
    zip(
        PATTERN_KINDS,
        ("a row", "a column", "a diagonal", "the corners", "the whole card", "a drawn pattern"),
        strict=True,
    )
)
_MOST_HELD = 48
_KIND_NAMES = dict(zip(PATTERN_KINDS, ("Row", "Column", "Diagonal", "Corners", "Whole card", "Drawn"), strict=True))


def views(game: Game) -> dict[str, str]:
    offered = {
        "chances": ("Chances", bool(game.player_names)),
        "duels": ("Head to head", len(game.picked) > 1),
        "table": ("Every pattern", not game.has_cards and len(game.draws_with) == 2),
        "patterns": ("Patterns", isinstance(game, Bingo) and (_has_a_choice_of_patterns(game) or game.players == 1)),
        "sharing": ("Sharing", game.player_count > 1),
    }
    return {key: text for key, (text, suits) in offered.items() if suits}


def _has_a_choice_of_patterns(game: Bingo) -> bool:
    return any(len(game.patterns(prize)) > 1 for prize in range(len(game.prizes)))


def build(scene: Scene) -> Figure:
    builders = {
        "chances": chances.build,
        "duels": duels.cards,
        "table": duels.patterns,
        "patterns": _patterns,
        "sharing": _sharing,
    }
    return builders[scene.view](scene)


def _sharing(scene: Scene) -> Figure:
    totals = scene.totals
    exact = scene.winners()
    count = min(scene.game.player_count, MAX_SHARING)
    theory = scene.ask(sharing, scene.game.rules, scene.prize) if exact else None
    played = fitted(totals.sharing, count) / totals.finished if totals.finished else None
    series = bars_and_dots(
        np.arange(count, dtype=float),
        played,
        None if theory is None else theory[:count],
        approximate=is_approximate(exact),
    )
    names = [f"{n} or more" if n == MAX_SHARING < scene.game.player_count else str(n) for n in range(1, count + 1)]
    about = "about " * is_approximate(exact)
    rows = (
        fact(name, *(None if x is None else percent(x[i]) for x in (theory, played))) for i, name in enumerate(names)
    )
    sentence = scene.unanswered("How often is the prize shared?")
    footnote = f"Approximate: {exact.reason}." if exact and exact.reason else ""
    if exact:
        winners = figure(exact.expected_winners)
        sentence = (
            f"The prize is shared in {about}{share_of(exact.tie, 'games')}, and has {winners} winners on average."
        )
        sentence = sentence if exact.tie else "The prize is never shared."
    elif scene.estimated(exact):
        sentence = f"The prize was shared in {percent(totals.ties / totals.games)} of {totals.games:,} simulated games."
        footnote = f"Each figure is good to {chance_margin(totals.games)}. {scene.why_estimated}"
    mine, slider = _my_cards(scene) if exact and scene.game.deals else ("", None)
    return Figure(
        sentence,
        Chart(names_axis("Winners of the prize", names), chance_axis(series), series, empty=NO_GAMES),
        verdict=mine,
        slider=slider,
        facts=(facts_header(exact, "Winners"), *rows),
        footnote=f"{footnote} {scene.unfinished_note}".strip(),
    )


def _my_cards(scene: Scene) -> tuple[str, tuple[str, int, int] | None]:
    """A line on the chances of someone who holds some of the dealt cards, and a slider for how many."""
    game = scene.bingo
    most = min(game.players - 1, _MOST_HELD)
    held = min(scene.slider or 1, most)
    mine = f"{held} of the {game.players:,} {plural(game.card_layout.noun)}"
    slider = (f"I hold {mine}", most, held) if most > 1 else None
    if not (found := scene.ask(chances_of_my_cards, game.rules, scene.prize, held)):
        return "", slider
    alone, or_shared = map(percent, found)
    who = "Each player's chance" if held == 1 else f"With {mine}, my chance"
    return f"{who} of winning alone is {alone}, and of winning or sharing is {or_shared}.", slider


def _patterns(scene: Scene) -> Figure:
    patterns = scene.bingo.patterns(scene.prize)
    if len(patterns) == 1 and scene.bingo.players > 1:
        return _sharing(scene)  # every winner has the one pattern, which would be one bar of 100%
    if len(patterns) == 1:
        return Figure("This prize has one pattern, and one player.", Chart(empty="Add players to see who wins."))
    totals = scene.totals
    kinds = Counter(pattern.kind for pattern in patterns)
    seen = Counter[str]()
    names = []
    for pattern in patterns:
        seen[pattern.kind] += 1
        names.append(_KIND_NAMES[pattern.kind] + (f" {seen[pattern.kind]}" if kinds[pattern.kind] > 1 else ""))
    if not totals.tallied:
        return Figure(
            "Which pattern wins most often?", Chart(names_axis("Pattern", names), chance_axis([]), empty=NO_GAMES)
        )
    series = []
    shares = {kind: float(totals.kinds[PATTERN_KINDS.index(kind)] / totals.tallied) for kind in kinds}
    for index, kind in enumerate(kinds):
        places = np.flatnonzero([pattern.kind == kind for pattern in patterns])
        ink = Ink(index, paleness=0.4)
        heights = totals.patterns[places] / totals.tallied
        series.append(
            Series(f"{_KIND_NAMES[kind]}, simulated", "bars", ink, places.astype(float), heights, shape=index)
        )
    ranked = sorted(shares, key=shares.__getitem__, reverse=True)[:2]
    wins = [f"{_IN_WORDS[kind]} in {percent(shares[kind])}" for kind in ranked]
    return Figure(
        ", and ".join([f"The winner had {wins[0]} of simulated games", *wins[1:]]) + ".",
        Chart(names_axis("Pattern", names), chance_axis(series), series),
        facts=(
            ("Won with", Term.SIMULATED),
            *(fact(_KIND_NAMES[kind], percent(share)) for kind, share in shares.items()),
        ),
        footnote=f"{scene.tally_note} A game can be won with several patterns at once.",
    )


def _choose_player(design: Design, viewpoint: Viewpoint, shown: Figure, x: float) -> None:
    if cards := shown.chart.cards:
        nearest = cards[min(max(round(x), 0), len(cards) - 1)]
        if nearest in design.game.player_names:
            design.choose_card(design.game.player_names.index(nearest))


TAB = Tab("winners", "Winners", build, views, point=_choose_player, pick=duels.pick)
