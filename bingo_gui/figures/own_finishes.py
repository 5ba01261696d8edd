"""Game length's view of each pupil's own finish, against the curve for one card."""

from dataclasses import replace
from math import inf

import numpy as np

from ..model.classroom import Finishes
from ..model.language import tr, trn
from ..model.results import Distribution
from ..model.words import labelled, percent, sentences
from ..simulation.finishes import own_finishes
from ..solver.own_finish import own_finish
from ..studies.unusual import shared_gap
from .bins import Bins
from .common import expecting, fitted
from .comparing import about, bricks, side_by_side, verdict
from .figure import Axis, Chart, Figure, Ink, Mark, Series
from .scene import Scene

_REPEATS = 2_000


def build(scene: Scene) -> Figure:
    games: tuple[Finishes, ...] = scene.data("finishes")
    if not games:
        return Figure(tr("Nobody's own finish is recorded for this prize."))
    rules = scene.bingo.rules
    curve = scene.ask(own_finish, rules if rules.cards else replace(rules, players=1), scene.prize)
    finished = [draw for game in games for draw in game if draw > 0]
    reach = curve.quantile(0.99 * curve.by(len(curve.chances))) if curve else None
    theirs = [draw for game in scene.data_beside("finishes") for draw in game if draw > 0]
    bins = Bins.reaching(max(*finished, *theirs, reach or 0, 6) + 1)
    watched = np.array([sum(len(game) for game in games if _stop(game) >= draw) for draw in range(1, bins.last + 1)])

    def pupils(name: str, draws: list[int]) -> Series:
        return bricks(name, bins.x, bins.of(np.bincount([0, *draws])[1:].astype(float)), 1)

    ours = pupils(scene.whose(tr("One pupil each")) if theirs else tr("One pupil each"), finished)
    series = side_by_side(scene, [ours], pupils(tr("One pupil each"), theirs) if theirs else None)
    if curve:
        expected = bins.of(fitted(curve.chances, bins.last) * watched)
        shown = bins.of(watched) > 0
        name = scene.whose(tr("Expected")) if theirs else tr("Expected")
        series.append(Series(name, "dots", Ink("exact"), bins.x[shown], expected[shown], exact=True))
    middle = (curve.quantile(0.5) if curve else None) or int(np.median(finished or [1]))
    draw = int(min(scene.marker or middle, bins.last, max(map(_stop, games))))
    sentence, judgement = _comparison(scene, curve, [game for game in games if _stop(game) >= draw], draw)
    x = bins.axis(
        scene.kind.choose(
            roll=tr("Rolls until a pupil finished"),
            call=tr("Calls until a pupil finished"),
            spin=tr("Spins until a pupil finished"),
            toss=tr("Tosses until a pupil finished"),
        )
    )
    y = Axis(tr("Pupils"), 0, max(max(float(each.y.max(initial=0)) for each in series) * 1.1, 4.3), "count")
    mark = Mark(
        draw + 0.5,
        labelled(scene.by(draw), tr("{chance} of cards", chance=percent(curve.by(draw)))) if curve else scene.by(draw),
    )
    note = ""
    if waiting := sum(finish < 0 for game in games for finish in game):
        note = trn(
            "{count} card had not finished when play stopped.",
            "{count} cards had not finished when play stopped.",
            waiting,
        )
    return Figure(sentence, Chart(x, y, series, mark), verdict=judgement, footnote=note, shows_class=True)


def _stop(game: Finishes) -> float:
    """The last draw for which it is known who had finished."""
    return min((-draw for draw in game if draw < 0), default=inf)


def _comparison(scene: Scene, curve: Distribution | None, games: list[Finishes], draw: int) -> tuple[str, str]:
    sizes = [len(game) for game in games]
    done = sum(0 < finish <= draw for game in games for finish in game)
    seen = trn(
        "{count} of our {pupils} was done by draw {draw}.",
        "{count} of our {pupils} were done by draw {draw}.",
        done,
        pupils=sum(sizes),
        draw=scene.at(draw),
    )
    if not curve:
        return scene.to_predict(seen=seen) if scene.hidden else seen, ""
    expected = sum(sizes) * curve.by(draw)
    sentence = sentences(seen, expecting(about(expected)))
    rules = scene.bingo.rules
    if rules.cards and set(sizes) != {rules.players}:
        return sentence, ""  # there is no telling which of the picked cards played
    same_class = rules if rules.cards else replace(rules, players=max(sizes))
    repeats = scene.estimate(own_finishes, same_class, scene.prize, _REPEATS, scene.seed, after=0)
    if repeats is None:
        return sentence, ""
    said = verdict(done - expected, shared_gap(done, expected, sizes, repeats, draw), 5 / len(repeats))
    return sentence, sentences(
        said, tr("One slow run holds up everyone who hears it.") if rules.caller == "shared" else ""
    )
