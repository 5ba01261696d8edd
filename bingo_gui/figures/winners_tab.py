"""Winners: who wins, how many share the prize, and with which pattern."""

import numpy as np

from ..model.bingo import Bingo
from ..model.game import Game
from ..model.language import numeral, tr
from ..model.limits import MAX_SHARING
from ..model.words import approximately, figure, or_more, percent, sentences, share
from ..solver.dealt import chances_of_my_cards
from ..studies.answers import sharing
from ..workspace.design.edits import Design
from ..workspace.viewpoint import Viewpoint
from . import chances, duels, money_view, near_misses, winning_patterns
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
    simulated_only,
)
from .figure import Chart, Figure
from .scene import Scene, Tab

_MOST_HELD = 48


def views(game: Game) -> dict[str, str]:
    offered = {
        "chances": (tr("Chances"), bool(game.player_names)),
        "duels": (tr("Head to head"), len(game.picked) > 1),
        "table": (tr("Every pattern"), not game.has_cards and len(game.draws_with) == 2),
        "patterns": (tr("Patterns"), isinstance(game, Bingo) and _has_a_choice_of_patterns(game)),
        # Translators: a view of how often several winners share the prize.
        "sharing": (tr("Sharing"), game.player_count > 1),
        "near": (tr("Near misses"), game.deals),
        "money": (tr("Money"), game.has_cards),
    }
    return {key: text for key, (text, suits) in offered.items() if suits}


def _has_a_choice_of_patterns(game: Bingo) -> bool:
    return any(len(game.patterns(prize)) > 1 for prize in range(len(game.prizes)))


def build(scene: Scene) -> Figure:
    builders = {
        "chances": chances.build,
        "duels": duels.cards,
        "table": duels.patterns,
        "patterns": winning_patterns.build,
        "sharing": _sharing,
        "near": near_misses.build,
        "money": money_view.build,
    }
    if scene.view == "patterns" and len(scene.bingo.patterns(scene.prize)) == 1:  # it would be one bar of 100%
        return builders["near" if scene.game.deals else "chances"](scene)
    return builders[scene.view](scene)


def _sharing(scene: Scene) -> Figure:
    totals = scene.totals
    exact = scene.winners()
    needed = scene.game.winners_needed(scene.prize)
    count = min(scene.game.player_count - needed + 1, MAX_SHARING)
    theory = scene.ask(sharing, scene.game.rules, scene.prize) if exact else None
    played = fitted(totals.sharing, count) / totals.finished if totals.finished else None
    series = bars_and_dots(
        np.arange(count, dtype=float),
        played,
        None if theory is None else theory[:count],
        approximate=is_approximate(exact),
    )
    names = [numeral(winners) for winners in range(needed, needed + count)]
    names[-1] = or_more(needed + count - 1) if needed + count <= scene.game.player_count else names[-1]

    def shared_in(chance: str) -> str:
        if needed == 1:
            return tr("The prize is shared in {chance} of games.", chance=chance)
        return tr("More than {needed} win in {chance} of games.", needed=needed, chance=chance)

    rows = (
        fact(name, *(None if x is None else percent(x[i]) for x in (theory, played))) for i, name in enumerate(names)
    )
    sentence = scene.unanswered(tr("How often is the prize shared?"))
    footnote = ""
    if exact and exact.games:
        footnote = sentences(tr("Approximate: {reason}.", reason=exact.reason), chance_margin(exact.games))
    if exact and (exact.tie or exact.games):
        winners = tr("There are {mean} winners on average.", mean=figure(exact.expected_winners))
        sentence = sentences(shared_in(approximately(share(exact.tie or 0), is_approximate(exact))), winners)
    elif exact and needed == 1:
        sentence = tr("The prize is never shared.")
    elif exact:
        sentence = tr("There are always just {needed} winners.", needed=needed)
    elif scene.estimated(exact):
        sentence = simulated_only(shared_in(share(totals.ties / totals.finished)))
        footnote = sentences(chance_margin(totals.finished), scene.why_estimated)
    mine, slider = _my_cards(scene) if exact and not exact.games and scene.game.deals and needed == 1 else ("", None)
    return Figure(
        sentence,
        Chart(names_axis(tr("Winners of the prize"), names), chance_axis(series), series, empty=NO_GAMES),
        verdict=mine,
        slider=slider,
        facts=(facts_header(exact, tr("Winners")), *rows),
        footnote=sentences(footnote, scene.unfinished_note),
    )


def _my_cards(scene: Scene) -> tuple[str, tuple[str, int, int] | None]:
    """A line on the chances of someone who holds some of the dealt cards, and a slider for how many."""
    game = scene.bingo
    most = min(game.players - 1, _MOST_HELD)
    held = min(scene.slider or 1, most)
    slider = (tr("I hold {held} of the {players}", held=held, players=game.players), most, held) if most > 1 else None
    if not (found := scene.ask(chances_of_my_cards, game.rules, scene.prize, held)):
        return "", slider
    alone, or_shared = map(percent, found)
    if held == 1:
        return tr(
            "Each player's chance of winning alone is {alone}, and of winning or sharing is {shared}.",
            alone=alone,
            shared=or_shared,
        ), slider
    return tr(
        "With {held} of the {players}, my chance of winning alone is {alone}, and of winning or sharing is {shared}.",
        held=held,
        players=game.players,
        alone=alone,
        shared=or_shared,
    ), slider


def _point(design: Design, viewpoint: Viewpoint, shown: Figure, x: float) -> None:
    if shown.chart.x.kind == "whole" and shown.chart.mark:  # Money's axis counts games, and has no marker
        viewpoint.marker = round(min(max(x, 1), shown.chart.x.high))
    elif shown.chart.x.pictures and shown.switches:
        viewpoint.switches = viewpoint.switches | {winning_patterns.EACH_PATTERN.id}
    elif cards := shown.chart.cards:
        nearest = cards[min(max(round(x), 0), len(cards) - 1)]
        if nearest in design.game.player_names:
            design.choose_card(design.game.player_names.index(nearest))


TAB = Tab("winners", tr("Winners"), build, views, point=_point, pick=duels.pick)
