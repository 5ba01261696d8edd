"""Winners' first view: each named player's part of the prize."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from ..model.arrays import Floats
from ..model.counts import games_count
from ..model.game import is_horse_race
from ..model.language import numeral, tr
from ..model.race import Race
from ..model.results import Exact
from ..model.sittings.audience import ranked_in_public
from ..model.words import figure, labelled, listed, percent, sentences, share, shortened
from ..solver.races import waits_alone
from .common import (
    NO_GAMES,
    bars_and_dots,
    chance_axis,
    chance_margin,
    fact,
    facts_header,
    is_approximate,
    marked,
    names_axis,
    simulated_only,
)
from .comparing import bricks, side_by_side
from .figure import Chart, Figure, Mark, Series, Switch
from .scene import Scene
from .terms import Term

WINS_ALONE = Switch("wins_alone", tr("Count only wins alone"))
_RANKED = 5
_EVEN = 1e-12


def build(scene: Scene) -> Figure:
    game, totals, exact = scene.game, scene.totals, scene.winners()
    names = game.player_names
    won, theirs = scene.data("winners"), scene.data_beside("winners")
    we_tied = any(len(winners) > 1 for winners in won)
    is_split = game.has_later_winners(scene.prize)  # then nobody wins alone
    can_tie = bool(exact.tie if exact else totals.ties or we_tied) and len(names) > 1 and not is_split
    alone = not is_split and (scene.is_on(WINS_ALONE) or not can_tie)  # with no ties, a share is a chance to win
    ours, games = _wins(names, won, alone), len(won)
    played = (totals.wins if alone else totals.shares) / totals.finished if totals.finished else None
    theory = np.array([(exact.win if alone else exact.share)[name] for name in names]) if exact else None
    merit = next(each for each in (theory, played, np.zeros(len(names))) if each is not None)
    ranking = np.argsort(-merit.round(12), kind="stable").tolist()
    order = list(range(len(names))) if is_horse_race(game) else ranking  # horses in order make the shape of the dice
    if scene.spares_pupils:
        order = ranking = leaders(merit if merit.any() else ours)
    places = np.arange(len(order), dtype=float)
    bars, dots = (None if chances is None else chances[order] for chances in (played, theory))
    series = bars_and_dots(places, bars, dots, approximate=is_approximate(exact))
    theirs = theirs if any(name in names for winners in theirs for name in winners) else ()
    has_own_players = bool(scene.ours[0].pupils and scene.ours[0].pupils.personal)

    def shares(winners: Sequence[tuple[str, ...]], name: Callable[[str], str]) -> Series:
        heights = _wins(names, winners, alone)[order] / len(winners)
        return bricks(name(games_count(len(winners))), places, heights, 1 / len(winners))

    series += side_by_side(scene, [shares(won, scene.whose)] if won else [], shares(theirs, str) if theirs else None)
    waits = scene.ask(waits_alone, game.rules) if isinstance(game, Race) else None
    ranked = game.has_cards and np.ptp(merit) > _EVEN
    last, last_cells = None, list[str]()  # a column for the class's wins, or else for a race's waits
    if games:
        last = Term.OURS
        last_cells = [tr("{part} of {whole}", part=numeral(wins, ".3g"), whole=games) for wins in ours]
    elif waits:
        last, last_cells = Term.WAIT, [figure(float(wait)) for wait in waits]
    rows = [
        fact(
            f"{rank + 1}. {names[player]}" if ranked else names[player],
            None if theory is None else _exact_text(exact if alone else None, names[player], theory[player]),
            None if played is None else percent(played[player]),
            *([last_cells[player]] if last else []),
        )
        for rank, player in enumerate(ranking)
        if rank < _RANKED or player == scene.card or not game.has_cards
    ]
    header = (*facts_header(exact)[:2], Term.SIMULATED_SHORT, last) if last else facts_header(exact)
    chosen = labelled(shortened(names[scene.card], 20), marked(percent(merit[scene.card]), is_simulated=not exact))
    notes = [
        tr("The winners split the prize equally.") if is_split else _about_ties(exact, alone),
        tr("Approximate: {reason}.", reason=exact.reason) if exact and exact.games else "",
        _about_waits(names, merit, list(map(float, waits))) if waits and not games else "",
        scene.unfinished_note,
    ]
    if (has_own_players and scene.has_other_classes) or (scene.data_beside("winners") and not theirs):
        notes.append(tr("Each class has its own players, so compare classes on Game length or Draws."))
    if scene.estimated(exact):
        notes = [chance_margin(totals.games, merit.max()), scene.why_estimated]
    return Figure(
        _sentence(scene, exact, merit, alone),
        Chart(
            names_axis(tr("Player"), [game.player_labels[player] for player in order]),
            replace(chance_axis(series), title=tr("Wins alone") if alone else tr("Share of the prize")),
            series,
            Mark(order.index(scene.card), chosen) if series and len(order) > _RANKED and ranked else None,
            empty=NO_GAMES,
            cards=tuple(names[player] for player in order) if game.has_cards else (),
        ),
        facts=(header, *rows),
        shows_class=not has_own_players,
        switches=(WINS_ALONE,) if can_tie else (),
        footnote=sentences(*notes),
    )


def leaders(merit: Floats) -> list[int]:
    """The players that a class is shown, the best first. Nobody is shown with nothing."""
    ranking = np.argsort(-merit.round(12), kind="stable")[: ranked_in_public(len(merit))].tolist()
    return [player for player in ranking if merit[player] > 0]


def _wins(names: Sequence[str], won: Sequence[tuple[str, ...]], alone: bool) -> Floats:
    games = [winners for winners in won if len(winners) == 1 or not alone]
    return np.array([sum(1 / len(winners) for winners in games if name in winners) for name in names], float)


def _exact_text(exact: Exact | None, name: str, chance: float) -> str:
    fraction: str = (exact.fractions or {}).get("win", {}).get(name, "") if exact else ""
    if len(fraction) > 9:  # neither 0 nor 1, however near
        return percent(min(chance, 0.9999))
    return fraction if len(fraction) > 1 else percent(chance)


def _sentence(scene: Scene, exact: Exact | None, merit: Floats, alone: bool) -> str:
    names = scene.game.player_names
    best = [shortened(name, 24) for name, chance in zip(names, merit, strict=True) if chance > merit.max() - _EVEN]
    most = float(merit.max())
    if not (exact or scene.estimated(exact)):
        return scene.unanswered(tr("Who is the favourite?"))
    if not exact or exact.games:
        if alone:
            return simulated_only(
                tr("{name} does best, and wins {chance} of games outright.", name=best[0], chance=share(most))
            )
        return simulated_only(
            tr("{name} does best, and takes {chance} of the prizes.", name=best[0], chance=percent(most))
        )
    if len(best) == 1 and alone:
        return tr("{name} is the favourite, and wins {chance} of games outright.", name=best[0], chance=share(most))
    if len(best) == 1:
        return tr("{name} is the favourite, and takes {chance} of the prizes.", name=best[0], chance=percent(most))
    each = (
        tr("Each wins {chance} of games outright.", chance=share(most))
        if alone
        else tr("Each takes {chance} of the prizes.", chance=percent(most))
    )
    if len(best) == len(names):
        return sentences(tr("All the players are level."), each)
    if len(best) <= 3:
        return sentences(tr("{names} are level.", names=listed(best)), each)
    return sentences(tr("{count} players are level.", count=len(best)), each)


def _about_ties(exact: Exact | None, alone: bool) -> str:
    if not (exact and exact.tie):
        return ""
    if alone:
        return tr("These are wins alone; {chance} of games are tied.", chance=share(exact.tie))
    return tr("{chance} of games are tied, and then the winners split the prize.", chance=share(exact.tie))


def _about_waits(names: tuple[str, ...], merit: Floats, waits: list[float]) -> str:
    quickest = int(np.argmin(waits))
    upset = merit[quickest] < merit.max() - _EVEN and waits[quickest] < waits[int(np.argmax(merit))]
    surprise = tr("{name} has the shortest, yet is not favourite.", name=shortened(names[quickest], 20))
    return sentences(tr("Wait is the mean for a pattern with no rival."), surprise if upset else "")
