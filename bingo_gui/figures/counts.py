"""In n draws: how many of a run's draws give the chosen outcomes."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import multimode

import numpy as np

from ..model.arrays import Floats, Ints
from ..model.devices.chosen_faces import ChosenFaces
from ..model.limits import MAX_IN_DRAWS
from ..model.words import counted, figure, percent
from ..simulation.runs import runs_with_each_count
from ..solver.counts import count_chances
from .common import bars_and_dots, chance_axis, fact, facts_header
from .comparing import bricks, side_by_side
from .figure import Axis, Chart, Figure, Ink, Mark, SampleSpace, Series, Switch
from .scene import Scene
from .terms import Term

PUT_BACK = Switch("put_back", "And if they were put back")
KEPT_OUT = Switch("kept_out", "And if none were put back")
_USUAL_DRAWS = 30
_USUAL_MARK = 1 / 6  # the marker starts on the first count that is reached no more often than this
_LONGEST_TURN = 9
_ALL_BUT = 1e-5
_FEWEST_BARS = 13


def usual_face(scene: Scene) -> int:
    """The last of the likeliest, which on a die is the six. While that would be an answer, the last of all."""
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
    series = [replace(each, name=f"{len(scene.runs):,} simulated") if each.style == "bars" else each for each in series]
    if other is not None:
        name = "Exact, none put back" if device.put_back else "Exact, put back"
        series.append(Series(name, "dots", Ink("now"), x, other[shown], shape=1, hollow=True, exact=True))

    def of_class(pairs: Ints, name: str) -> Series:
        return bricks(name, x, pairs[shown] / pairs.sum(), 1 / int(pairs.sum()))

    own = [of_class(ours, scene.whose(_rows(ours, draws)))] if ours.any() else []
    series += side_by_side(scene, own, of_class(theirs, _rows(theirs, draws)) if theirs.any() else None)
    title = f"Times that {chosen.label} comes up in {counted(draws, scene.word)}"
    tail = f"{marker:,} or more" if marker < draws else f"All {draws:,}"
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
            empty="Each tally becomes a brick.",
        ),
        space=SampleSpace(chosen, takes_several=True) if not (scene.hidden and device.dice) else None,
        verdict="" if other is None else _beside(device.put_back, percent(float(other[marker:].sum()))),
        facts=(facts_header(None), fact(Term.MEAN, *means), fact(tail, *tails)),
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
    """A short run is quickly done, so a pair may have several turns."""
    return counted(int(pairs.sum()), "pair" if draws > _LONGEST_TURN else "turn")


def _counts_on_show(draws: int, marker: int, *spreads: Floats | Ints | None) -> Floats:
    found = (np.flatnonzero(each > _ALL_BUT) for each in spreads if each is not None)
    likely = [marker, *(int(count) for counts in found for count in counts)]
    first = min(likely) if min(likely) > _FEWEST_BARS else 0
    return np.arange(first, min(max(*likely, first + _FEWEST_BARS - 1), draws) + 1, dtype=float)


def _sentence(scene: Scene, chosen: ChosenFaces, draws: int, marker: int, chances: Floats, ours: Ints) -> str:
    chance, label = min(float(chances[marker:].sum()), 1), chosen.label
    often = f"{counted(marker, 'time')} or more" if marker < draws else "every time"
    if ours.any():
        seen = f"For {int(ours[marker:].sum()) or 'none'} of our {_rows(ours, draws)}, {label} came up {often}."
        return scene.to_predict(seen=seen) if scene.hidden else f"{seen} We would expect {chance * ours.sum():.1f}."
    if scene.hidden:
        return scene.to_predict(f"In {counted(draws, scene.word)}, how likely is {label} to come up {often}?")
    return f"In {counted(draws, scene.word)}, the chance that {label} comes up {often} is {percent(chance)}."


def _beside(put_back: bool, chance: str) -> str:
    return f"If none were put back, it would be {chance}." if put_back else f"If put back, it would be {chance}."


def _footnote(scene: Scene, chosen: ChosenFaces, draws: int, switch: Switch, left_out: int) -> str:
    device = chosen.device
    notes = ["Draws are put back, so this is binomial." if device.put_back else "None is put back: hypergeometric."]
    if scene.is_on(switch) and draws > device.total:
        notes.append(f"With none put back there could be only {device.total:,} draws, so choose fewer to compare.")
    if left_out:
        notes.append(f"Tallies that are not of just {draws:,} draws are left out: {left_out:,}.")
    return " ".join([*notes, "Click outcomes at the left to add or remove them."])
