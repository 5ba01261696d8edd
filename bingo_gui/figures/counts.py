"""In n draws: how many of a run's draws give the chosen outcomes."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import multimode

import numpy as np

from ..model.arrays import Floats, Ints
from ..model.counts import pairs_count
from ..model.devices.chosen_faces import ChosenFaces
from ..model.language import numeral, tr, trn
from ..model.limits import MAX_IN_DRAWS
from ..model.words import figure, or_more, percent, sentences
from ..simulation.runs import runs_with_each_count
from ..solver.counts import count_chances
from .common import bars_and_dots, chance_axis, expecting, fact, facts_header, marked
from .comparing import bricks, side_by_side
from .figure import Axis, Chart, Figure, Ink, Mark, SampleSpace, Series, Switch
from .scene import Scene
from .terms import Term

PUT_BACK = Switch("put_back", tr("And if they were put back"))
KEPT_OUT = Switch("kept_out", tr("And if none were put back"))
_USUAL_DRAWS = 30
_USUAL_MARK = 1 / 6  # the marker starts on the first count that is reached no more often than this
_LONGEST_TURN = 9
_ALL_BUT = 1e-5
_FEWEST_BARS = 13


def usual_face(scene: Scene) -> int:
    """The face to count until one is clicked: the last of the likeliest or, while answers are hidden, of all."""
    weights = scene.game.draws_with.weights
    return len(weights) - 1 - (0 if scene.hidden else int(np.argmax(weights[::-1])))


def build(scene: Scene) -> Figure:
    chosen = scene.chosen(usual_face(scene))
    device = chosen.device
    rows = [row.counts for record in scene.ours for row in record.tallies if any(row.counts)]
    most = MAX_IN_DRAWS if device.put_back else device.total
    usual = max(multimode(map(sum, rows)), default=_USUAL_DRAWS if device.put_back else min(max(most // 2, 1), 10))
    draws = min(scene.in_draws or usual, most)
    chances = count_chances(chosen.weight, device.total, draws, put_back=device.put_back)
    marker = min(scene.count_marker or _usual_marker(chances), draws)
    runs = scene.ask(runs_with_each_count, chosen, draws, scene.runs, scene.seed, exact=False) if scene.runs else None
    played = None if runs is None else runs / len(scene.runs)
    ours = _pairs(rows, chosen, draws)
    theirs = _pairs([row.counts for row in scene.beside.tallies] if scene.beside else [], chosen, draws)
    switch = KEPT_OUT if device.put_back else PUT_BACK
    other = None
    if scene.is_on(switch) and draws <= device.total and not scene.hidden:
        other = count_chances(chosen.weight, device.total, draws, put_back=not device.put_back)

    x = _counts_on_show(draws, marker, chances, other, ours, theirs)
    shown = x.astype(int)
    series = bars_and_dots(x, None if played is None else played[shown], None if scene.hidden else chances[shown])
    series = [
        replace(each, name=marked(numeral(len(scene.runs)), is_simulated=True)) if each.style == "bars" else each
        for each in series
    ]
    if other is not None:
        name = tr("Exact, none put back") if device.put_back else tr("Exact, put back")
        series.append(Series(name, "dots", Ink("now"), x, other[shown], shape=1, hollow=True, exact=True))

    def of_class(pairs: Ints, name: str) -> Series:
        return bricks(name, x, pairs[shown] / pairs.sum(), 1 / int(pairs.sum()))

    own = [of_class(ours, scene.whose(_rows(ours, draws)))] if ours.any() else []
    series += side_by_side(scene, own, of_class(theirs, _rows(theirs, draws)) if theirs.any() else None)
    title = scene.kind.choose(
        roll=trn(
            "Times that {outcome} comes up in {count} roll",
            "Times that {outcome} comes up in {count} rolls",
            draws,
            outcome=chosen.label,
        ),
        call=trn(
            "Times that {outcome} comes up in {count} call",
            "Times that {outcome} comes up in {count} calls",
            draws,
            outcome=chosen.label,
        ),
        spin=trn(
            "Times that {outcome} comes up in {count} spin",
            "Times that {outcome} comes up in {count} spins",
            draws,
            outcome=chosen.label,
        ),
        toss=trn(
            "Times that {outcome} comes up in {count} toss",
            "Times that {outcome} comes up in {count} tosses",
            draws,
            outcome=chosen.label,
        ),
    )
    tail = or_more(marker) if marker < draws else tr("All {count}", count=draws)
    mark = Mark(marker, tail if scene.hidden else f"{tail}: {percent(float(chances[marker:].sum()))}")
    columns = None if scene.hidden else chances, played

    def figures(of: Floats) -> tuple[str, str]:
        return figure(float(of @ np.arange(draws + 1))), percent(min(float(of[marker:].sum()), 1))

    means, tails = zip(*((None, None) if each is None else figures(each) for each in columns), strict=True)
    return Figure(
        _sentence(scene, chosen, draws, marker, chances, ours),
        Chart(
            Axis(title, x[0] - 0.6, x[-1] + 0.6, "whole"),
            chance_axis(series),
            series,
            mark,
            empty=tr("Each tally becomes a brick."),
        ),
        space=SampleSpace(chosen, takes_several=True) if not (scene.hidden and device.dice) else None,
        verdict="" if other is None else _beside(device.put_back, percent(float(other[marker:].sum()))),
        facts=(facts_header(None), fact(Term.MEAN, *means), fact(tail, *tails)),
        prompt=tr("Click outcomes at the left to add or remove them."),
        footnote=_footnote(scene, chosen, draws, switch, len(rows) - int(ours.sum())),
        switches=(switch,),
        shows_class=True,
        takes_draws=True,
        run=(draws, most),
    )


def _usual_marker(chances: Floats) -> int:
    reached = np.cumsum(chances[::-1])[::-1]
    return max(min(int(np.count_nonzero(reached > _USUAL_MARK)), int(np.flatnonzero(chances)[-1])), 1)


def _pairs(rows: Sequence[Sequence[int]], chosen: ChosenFaces, draws: int) -> Ints:
    """How many pairs had each count, of those that made just so many draws."""
    counts = [sum(row[face] for face in chosen.faces) for row in rows if sum(row) == draws]
    return np.bincount(np.array(counts, int), minlength=draws + 1)


def _rows(pairs: Ints, draws: int) -> str:
    """How many tallies there are, in words. Short runs count as turns, since a pair may have several."""
    count = int(pairs.sum())
    return pairs_count(count) if draws > _LONGEST_TURN else trn("{count} turn", "{count} turns", count)


def _counts_on_show(draws: int, marker: int, *spreads: Floats | Ints | None) -> Floats:
    found = (np.flatnonzero(each > _ALL_BUT) for each in spreads if each is not None)
    likely = [marker, *(int(count) for counts in found for count in counts)]
    first = min(likely) if min(likely) > _FEWEST_BARS else 0
    return np.arange(first, min(max(*likely, first + _FEWEST_BARS - 1), draws) + 1, dtype=float)


def _sentence(scene: Scene, chosen: ChosenFaces, draws: int, marker: int, chances: Floats, ours: Ints) -> str:
    chance, outcome = min(float(chances[marker:].sum()), 1), chosen.label
    if ours.any():
        some, rows = int(ours[marker:].sum()), int(ours.sum())
        if marker < draws:
            seen = trn(
                "Our tallies in which {outcome} came up {count} time or more: {some} of {tallies}.",
                "Our tallies in which {outcome} came up {count} times or more: {some} of {tallies}.",
                marker,
                some=some,
                tallies=rows,
                outcome=outcome,
            )
        else:
            seen = tr(
                "Our tallies in which {outcome} came up every time: {some} of {tallies}.",
                some=some,
                tallies=rows,
                outcome=outcome,
            )
        return (
            scene.to_predict(seen=seen) if scene.hidden else sentences(seen, expecting(numeral(chance * rows, ".1f")))
        )
    if scene.hidden:
        return scene.to_predict(
            trn(
                "How likely is {outcome} to come up at least {count} time in {draws}?",
                "How likely is {outcome} to come up at least {count} times in {draws}?",
                marker,
                outcome=outcome,
                draws=draws,
            )
        )
    if marker < draws:
        return scene.kind.choose(
            roll=trn(
                "In {number} rolls, the chance that {outcome} comes up {count} time or more is {chance}.",
                "In {number} rolls, the chance that {outcome} comes up {count} times or more is {chance}.",
                marker,
                number=draws,
                outcome=outcome,
                chance=percent(chance),
            ),
            call=trn(
                "In {number} calls, the chance that {outcome} comes up {count} time or more is {chance}.",
                "In {number} calls, the chance that {outcome} comes up {count} times or more is {chance}.",
                marker,
                number=draws,
                outcome=outcome,
                chance=percent(chance),
            ),
            spin=trn(
                "In {number} spins, the chance that {outcome} comes up {count} time or more is {chance}.",
                "In {number} spins, the chance that {outcome} comes up {count} times or more is {chance}.",
                marker,
                number=draws,
                outcome=outcome,
                chance=percent(chance),
            ),
            toss=trn(
                "In {number} tosses, the chance that {outcome} comes up {count} time or more is {chance}.",
                "In {number} tosses, the chance that {outcome} comes up {count} times or more is {chance}.",
                marker,
                number=draws,
                outcome=outcome,
                chance=percent(chance),
            ),
        )
    return tr(
        "The chance that {outcome} comes up every time, {draws} out of {draws}, is {chance}.",
        outcome=outcome,
        draws=draws,
        chance=percent(chance),
    )


def _beside(put_back: bool, chance: str) -> str:
    if put_back:
        return tr("If none were put back, it would be {chance}.", chance=chance)
    return tr("If put back, it would be {chance}.", chance=chance)


def _footnote(scene: Scene, chosen: ChosenFaces, draws: int, switch: Switch, left_out: int) -> str:
    device = chosen.device
    notes = [
        tr("Draws are put back, so this is binomial.") if device.put_back else tr("None is put back: hypergeometric.")
    ]
    if scene.is_on(switch) and draws > device.total:
        notes.append(
            tr("With none put back there could be only {total} draws, so choose fewer to compare.", total=device.total)
        )
    if left_out:
        notes.append(
            tr("Tallies that do not add up to {draws} are left out: {left_out}.", draws=draws, left_out=left_out)
        )
    return " ".join(notes)
