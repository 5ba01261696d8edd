"""Draws: how often each number has come up, and how often it should."""

from dataclasses import replace

import numpy as np

from ..model.arrays import Floats, Ints
from ..model.devices.chosen_faces import ChosenFaces
from ..model.devices.device import Device
from ..model.draw_kind import DrawKind
from ..model.game import Game
from ..model.language import tr, trn
from ..model.words import labelled, percent, sentences, share
from ..simulation.tally import MILESTONES, Tally
from ..studies.unusual import independent_gap, unevenness
from ..workspace.design.edits import Design
from ..workspace.state import typed_tally
from ..workspace.viewpoint import Viewpoint
from . import counts
from .common import names_axis
from .comparing import about, fairness_verdict, side_by_side, verdict, whole_verdict
from .figure import Axis, Chart, Figure, Ink, Mark, SampleSpace, Series, Switch
from .scene import Scene, Tab

PERCENT = Switch("percent", tr("Show percentages"))
BESIDE_FAIR = Switch("beside_fair", tr("Compare with equal chances"))
_MOST_NAMED = 30  # more numbers than this stand on a number line


def build(scene: Scene) -> Figure:
    if scene.view == "counts":
        return counts.build(scene)
    device, tally = scene.game.draws_with, scene.tallies.shown
    chosen = _in_focus(scene, device, tally)
    if scene.view == "called":
        return replace(_called(scene, device, chosen), follows_round=True)
    shown = _settling(scene, tally, chosen) if scene.view == "settling" else _bars(scene, device, tally, chosen)
    return replace(
        shown,
        sentence=_sentence(scene, device, tally, chosen),
        body=replace(shown.chart, empty=tr("Each draw is counted here.")),
        space=None if scene.hidden else SampleSpace(chosen),
        verdict=_verdict(scene, device, tally, chosen),
        shows_class=scene.view != "settling",
        takes_draws=True,
    )


def _in_focus(scene: Scene, device: Device, tally: Tally) -> ChosenFaces:
    """What to tell of: the face pointed at, or those chosen; or, in a short tally, the latest; or the likeliest."""
    if scene.hovered is not None and scene.hovered < len(device):
        return ChosenFaces(device, (scene.hovered,))
    if scene.view != "settling" and tally.draws <= 50 and tally.latest is not None:
        return scene.chosen(tally.latest)
    return scene.chosen(0 if scene.hidden else int(np.argmax(device.weights)))


def _name(scene: Scene, tally: Tally) -> str:
    draws = scene.kind.counted(tally.draws)
    return scene.whose(draws) if scene.tallies.shows_typed else labelled(tr("Computer"), draws)


def _ink(scene: Scene) -> Ink:
    return Ink("ours" if scene.tallies.shows_typed else "bars")


def _places(device: Device) -> tuple[Floats, Axis]:
    if len(device) <= _MOST_NAMED or device.has_words:
        return np.arange(len(device), dtype=float), names_axis(tr("Number"), device.labels)
    numbers = device.numbers
    return np.array(numbers, float), Axis(tr("Number"), numbers[0] - 0.7, numbers[-1] + 0.7, "whole")


def _bars(scene: Scene, device: Device, tally: Tally, chosen: ChosenFaces) -> Figure:
    x, axis = _places(device)
    theirs = typed_tally(scene.beside) if scene.beside else Tally.empty(len(device))
    in_percent = scene.is_on(PERCENT) or not tally.draws or bool(theirs.draws)  # two classes need one scale
    chances = np.array(device.weights) / device.total
    series = []
    if tally.draws:
        heights = tally.counts / (tally.draws if in_percent else 1)
        faces = list(chosen.faces)
        lit = Series("", "bars", Ink("lit"), x[faces], heights[faces], in_legend=False, in_table=False)
        series += [Series(_name(scene, tally), "bars", _ink(scene), x, heights), lit]
    if theirs.draws:
        beside = Series(scene.kind.counted(theirs.draws), "bars", Ink("ours"), x, theirs.counts / theirs.draws)
        series = side_by_side(scene, series[:1], beside)
    if not scene.hidden:
        expected = chances * (1 if in_percent else tally.draws)
        name = tr("Chance") if in_percent else tr("Expected")
        series.append(Series(name, "dots", Ink("exact"), x, expected, shape=-1, exact=True))
    if _is_beside_fair(scene) and not scene.hidden:
        level = np.full(2, (1 if in_percent else tally.draws) / len(device))
        series.append(Series(tr("If all were equally likely"), "dashed", Ink("text"), x[[0, -1]], level, exact=True))
    top = max((float(each.y.max()) for each in series), default=0.2) * 1.12
    # Translators: an axis: how many times each outcome came.
    y = Axis("", 0, min(top, 1.06), "percent") if in_percent else Axis(tr("Times"), 0, max(top, 4.3), "count")
    is_plain = device.put_back or scene.tallies.shows_typed
    note = "" if is_plain else tr("Each ball here is put back before the next, so a game's calls are not counted.")
    return Figure(
        "",
        Chart(axis, y, series, faces=x),
        switches=(PERCENT,) * bool(tally.draws and not theirs.draws) + (BESIDE_FAIR,) * (not device.even),
        footnote=note,
    )


def _settling(scene: Scene, tally: Tally, chosen: ChosenFaces) -> Figure:
    so_far = dict(zip(MILESTONES.tolist(), tally.trail, strict=False))
    so_far |= {tally.draws: tally.counts} if tally.draws else {}
    draws = np.array(list(so_far), float)
    most = 10.0 ** max(np.ceil(np.log10(max(tally.draws, 1))), 2)
    chance, label = chosen.chance, chosen.label
    shares = np.array([_seen(each, chosen) for each in so_far.values()]) / draws
    series = []
    if not scene.hidden:
        ends = np.array([1, most])
        series.append(
            Series(tr("Chance of {label}", label=label), "dashed", Ink("exact"), ends, np.full(2, chance), exact=True)
        )
    if tally.draws:
        ink = Ink("ours" if scene.tallies.shows_typed else "accent")
        series.append(Series(_name(scene, tally), "line" if len(draws) > 1 else "dots", ink, draws, shares, shape=-1))
    peak = max(float(shares.max(initial=0)), 0 if scene.hidden else 2 * chance)
    x = Axis(scene.kind.so_far, 1, most * 1.8, "log")
    y = Axis(tr("Share that were {label}", label=label), 0, min(1.1 * peak or 0.2, 1.06), "percent")
    return Figure(
        "",
        Chart(x, y, series),
        prompt="" if scene.hidden else tr("Click another number to follow it."),
        footnote="" if scene.hidden else tr("Each step along the foot is ten times as many."),
    )


def _called(scene: Scene, device: Device, chosen: ChosenFaces) -> Figure:
    """For a bag: the chance that one number has been called by each call, beside that if balls were put back."""
    label, total, own = chosen.label, device.total, chosen.weight
    calls = np.arange(1.0, total + 1)
    by_call = 1.0 - np.cumprod(np.maximum(1 - own / (total + 1 - calls), 0), dtype=np.float64)
    series = [
        Series(tr("Exact"), "line", Ink("exact"), calls, by_call, shape=-1, exact=True),
        Series(tr("If balls were put back"), "dashed", Ink("text"), calls, 1 - (1 - own / total) ** calls, exact=True),
    ]
    call = min(scene.drawn or (total + 1) // 2, total)
    axes = (
        Axis(tr("Calls so far, of {total}", total=total), 0, total + 0.6, "whole"),
        Axis(tr("Chance that {label} has come", label=label), 0, 1.06, "percent"),
    )
    if scene.hidden:
        return Figure(
            scene.unanswered(tr("How likely is {label} to have come by call {call}?", label=label, call=call)),
            Chart(*axes),
        )
    return Figure(
        tr(
            "In {chance} of games, “{outcome}” has come by call {call}.",
            call=call,
            outcome=label,
            chance=share(float(by_call[call - 1])),
        ),
        Chart(
            *axes,
            series,
            Mark(call, labelled(DrawKind.CALL.numbered(call), percent(float(by_call[call - 1])))),
        ),
        space=SampleSpace(chosen),
        footnote=tr("No ball is put back, so every number is sure to come in the end."),
    )


def _views(game: Game) -> dict[str, str]:
    # Translators: a count of how often each outcome has come.
    tallies = {"tally": tr("Tally"), "counts": tr("In n draws"), "settling": tr("Over time")}
    return tallies if game.draws_with.put_back else {"called": tr("In a game"), **tallies}


def _ways(device: Device, chosen: ChosenFaces) -> str:
    some, total = chosen.weight, device.total
    if device.dice:
        return tr("{some} of the {total} ways", some=some, total=total)
    if not device.put_back:
        return tr("{some} of the {total} balls", some=some, total=total)
    if total == len(device):
        return tr("{some} of the {total} faces", some=some, total=total)
    return tr("{some} of the {total} equal parts", some=some, total=total)


def _sentence(scene: Scene, device: Device, tally: Tally, chosen: ChosenFaces) -> str:
    outcome, chance, ways = chosen.label, chosen.chance, _ways(device, chosen)
    if not tally.draws:
        if scene.hidden:
            return scene.to_predict(tr("Will some come up more often than others?"))
        return tr("The chance of {outcome} is {chance}: {ways}.", outcome=outcome, chance=percent(chance), ways=ways)
    seen = scene.kind.choose(
        roll=trn(
            "{outcome} came up {count} time in {number} rolls.",
            "{outcome} came up {count} times in {number} rolls.",
            _seen(tally.counts, chosen),
            outcome=outcome,
            number=tally.draws,
        ),
        call=trn(
            "{outcome} came up {count} time in {number} calls.",
            "{outcome} came up {count} times in {number} calls.",
            _seen(tally.counts, chosen),
            outcome=outcome,
            number=tally.draws,
        ),
        spin=trn(
            "{outcome} came up {count} time in {number} spins.",
            "{outcome} came up {count} times in {number} spins.",
            _seen(tally.counts, chosen),
            outcome=outcome,
            number=tally.draws,
        ),
        toss=trn(
            "{outcome} came up {count} time in {number} tosses.",
            "{outcome} came up {count} times in {number} tosses.",
            _seen(tally.counts, chosen),
            outcome=outcome,
            number=tally.draws,
        ),
    )
    if tally.draws == 1 and _seen(tally.counts, chosen):
        seen = tr("The one draw so far gave {outcome}.", outcome=outcome)
    elif tally.draws == 1:
        seen = tr("The one draw so far did not give {outcome}.", outcome=outcome)
    if scene.hidden:
        return scene.to_predict(tr("How often should it?"), seen)
    if _is_beside_fair(scene):
        fair = about(len(chosen.faces) / len(device) * tally.draws)
        return sentences(
            seen, tr("With equal chances we would expect {expected}. But it has {ways}.", expected=fair, ways=ways)
        )
    return sentences(
        seen, tr("We would expect {expected}, as it is {ways}.", expected=about(chance * tally.draws), ways=ways)
    )


def _seen(by_face: Ints, chosen: ChosenFaces) -> int:
    return int(by_face[list(chosen.faces)].sum())


def _is_beside_fair(scene: Scene) -> bool:
    return scene.is_on(BESIDE_FAIR) and scene.view == "tally" and not scene.game.draws_with.even


def _verdict(scene: Scene, device: Device, tally: Tally, chosen: ChosenFaces) -> str:
    """Whether the whole tally is unusual or, while the draws are too few to say, whether the chosen count is."""
    are_independent = device.put_back or not scene.tallies.shows_typed  # a pair may have kept their balls out
    if scene.hidden or not (tally.draws and are_independent):
        return ""
    if _is_beside_fair(scene):
        return fairness_verdict(unevenness(tally.counts, [1] * len(device)))
    if (chance := unevenness(tally.counts, device.weights)) is not None:
        return whole_verdict(chance, even=device.even)
    seen = _seen(tally.counts, chosen)
    return verdict(seen - chosen.chance * tally.draws, independent_gap(seen, tally.draws, chosen.chance))


def _choose(design: Design, viewpoint: Viewpoint, shown: Figure, x: float) -> None:
    if shown.run:
        viewpoint.count_marker = min(max(round(x), 1), int(shown.chart.x.high))
    elif (face := shown.chart.face_at(x)) is not None:
        viewpoint.faces = (face,)


TAB = Tab(
    "draws",
    # Translators: a tab. A draw is one roll, ball, spin or toss.
    tr("Draws"),
    build,
    _views,
    point=_choose,
)
