"""One thing varied: a curve for each prize."""

from dataclasses import replace

import numpy as np

from ...model.arrays import Floats
from ...model.editing.variants import Knob, Settings, Variant
from ...model.language import tr
from ...model.limits import MAX_PLAYERS
from ...model.results import Exact
from ...model.words import approximately, figure, labelled, percent, sentences, shortened
from ...studies.what_if import games_for, means_if_independent, shortest_game, simulated
from ...workspace.jobs.worker import Priority
from ..common import fact, is_approximate, marked
from ..figure import Axis, Chart, Figure, Ink, Mark, Series, Switch
from ..scene import Scene
from ..terms import Term
from .survey import Measure, aim_sentence, along, small_print

SIMULATE = Switch("simulate_variants", tr("Simulate some of these"))
INDEPENDENT = Switch("independent", tr("If cards were independent"))
_SIMULATED_POINTS = 10
_CROWDS_IN_TABLE = 1, 10, 100, 1000
Curve = dict[int, Exact]


def build(scene: Scene, knob: Knob) -> Figure:
    measure = Measure.of(scene)
    values = knob.on_a_chart(scene.game)
    chosen_first = sorted(range(len(scene.game.prize_names)), key=lambda prize: prize != scene.prize)
    curves = dict(sorted((prize, along(scene, knob, values, prize)) for prize in chosen_first))
    chosen = curves[scene.prize]
    series = [each for prize, curve in curves.items() if curve for each in _exact_series(scene, measure, prize, curve)]
    switches = [SIMULATE]
    notes = small_print(scene, measure, chosen.values())
    if knob.key == "players" and scene.view == "mean" and chosen:
        series += _crowd_series(scene, measure, curves)
        if scene.bingo.caller == "shared":
            switches.append(INDEPENDENT)
        else:
            notes.append(tr("These cards are independent, so the curve is the minimum of n one-card games."))
    if scene.is_on(SIMULATE):
        series += _simulated_series(scene, knob, measure, values)
        notes.append(_simulated_note(scene, knob))
    if mended := {value: measure.value(answer) for value, answer in chosen.items() if answer.name}:
        name = tr("With another change")
        series.append(
            Series(name, "dots", Ink("text"), *_points(mended), shape=1, hollow=True, exact=True, in_table=False)
        )
        first = min(mended, key=lambda value: abs(value - knob.value(scene.game)))
        notes += [tr("Squares need another change too."), labelled(knob.phrase(scene.game, first), chosen[first].name)]
    if measure.aim and chosen:
        series += aim_series(measure, chosen, values)
    top = max((float(each.y.max(initial=0)) for each in series), default=0) or 10
    y = Axis(measure.title, 0, 1.06, "percent") if measure.is_chance else Axis(measure.title, 0, top * 1.08, "number")
    designs: dict[float, Settings] = {float(value): ((knob.key, value),) for value in chosen}
    return Figure(
        _sentence(scene, knob, measure, chosen),
        Chart(_axis(scene, knob, values), y, series, _mark(scene, knob, measure, chosen), designs=designs),
        facts=facts(
            scene, knob, chosen, _CROWDS_IN_TABLE if knob.key == "players" else _ends_and_now(scene, knob, chosen)
        ),
        prompt=tr("Click the chart to play that design."),
        footnote=" ".join(notes),
        switches=tuple(switches),
    )


def facts(scene: Scene, knob: Knob, curve: Curve, values: tuple[int, ...]) -> tuple[tuple[str, ...], ...]:
    measure = Measure.of(scene)
    mean = replace(measure, view="mean")
    columns = {tr("Minutes") if measure.in_minutes else Term.MEAN: mean}
    if scene.view == "wins":
        columns = {shortened(scene.game.player_names[0], 8): measure} | columns
    elif scene.view == "ties" or (knob.key == "players" and scene.view != "sd"):
        columns[tr("Tie")] = replace(measure, view="ties")
    else:
        columns[tr("SD")] = replace(measure, view="sd")

    def row(value: int) -> tuple[str, ...]:
        cells = ((percent if each.is_chance else figure)(each.value(curve[value])) for each in columns.values())
        return fact(knob.label(value), *cells)

    header = knob.title, *(f"≈ {name}" if is_rough(curve) else name for name in columns)
    return (header, *(row(value) for value in values if value in curve)) if curve else ()


def is_rough(curve: Curve) -> bool:
    return any(map(is_approximate, curve.values()))


def _ends_and_now(scene: Scene, knob: Knob, curve: Curve) -> tuple[int, ...]:
    return tuple(sorted({min(curve), knob.value(scene.game), max(curve)})) if curve else ()


def _axis(scene: Scene, knob: Knob, values: list[int]) -> Axis:
    if knob.key == "players":
        return Axis(knob.title, 0.9, MAX_PLAYERS * 1.8, "log")
    title = tr("Chance of {face}, in percent", face=scene.game.faces[0]) if knob.key == "bias" else knob.title
    room = max((values[-1] - values[0]) / 50, 0.4)
    return Axis(title, values[0] - room, values[-1] + room, "whole")


def _ink(scene: Scene, prize: int) -> Ink:
    return Ink(prize) if len(scene.game.prize_names) > 1 else Ink("exact")


def _points(found: dict[int, float | None]) -> tuple[Floats, Floats]:
    known = {x: y for x, y in found.items() if y is not None}
    return np.array(list(known), float), np.array(list(known.values()), float)


def _lines(scene: Scene, prize: int, what: str) -> list[tuple[str, Ink, int]]:
    """The name, ink and shape of each line of a prize: one, or one for each player."""
    if scene.view == "wins":
        names = [f"{shortened(name, 20)} · {what}" for name in scene.game.player_names]
        return [(name, Ink(player), player) for player, name in enumerate(names)]
    return [(scene.named(prize, what), _ink(scene, prize), prize if len(scene.game.prize_names) > 1 else -1)]


def _exact_series(scene: Scene, measure: Measure, prize: int, curve: Curve) -> list[Series]:
    rough = is_rough(curve)
    series = []
    for player, (name, ink, shape) in enumerate(_lines(scene, prize, tr("Approximate") if rough else tr("Exact"))):
        x, y = _points({value: measure.value(answer, player) for value, answer in curve.items()})
        series.append(Series(name, "line", ink, x, y, shape=shape, hollow=rough, exact=True))
    if scene.view != "mean":
        return series
    spreads = {value: answer.distribution for value, answer in curve.items() if answer.distribution.quantile(0.9)}
    x, low = _points({value: spread.quantile(0.1) for value, spread in spreads.items()})
    _, high = _points({value: spread.quantile(0.9) for value, spread in spreads.items()})
    name = scene.named(prize, tr("Middle 80%"))
    band = Series(name, "band", _ink(scene, prize), x, high * measure.scale, low * measure.scale, exact=True)
    return [replace(band, in_legend=prize == scene.prize), *series] if spreads else series


def _crowd_series(scene: Scene, measure: Measure, curves: dict[int, Curve]) -> list[Series]:
    alone = replace(scene.bingo.rules, players=1)  # so that the player slider asks nothing new
    series = []
    for prize, curve in curves.items():
        x = np.array(list(curve), float)
        dashed = Series("", "dashed", _ink(scene, prize), x, x, exact=True, in_legend=prize == scene.prize)
        if curve and (shortest := scene.ask(shortest_game, alone, prize)):
            floor = np.full(len(x), shortest * measure.scale)
            series.append(replace(dashed, name=scene.named(prize, tr("Shortest possible")), y=floor, shape=1))
        if curve and scene.is_on(INDEPENDENT) and scene.bingo.caller == "shared":
            crowds = tuple(curve)
            if means := scene.ask(means_if_independent, alone, prize, crowds, priority=Priority.VARIANTS):
                name = scene.named(prize, tr("If independent"))
                series.append(replace(dashed, name=name, ink=Ink("text"), y=np.array(means) * measure.scale))
    return series


def _simulated_series(scene: Scene, knob: Knob, measure: Measure, values: list[int]) -> list[Series]:
    some = knob.landmarks if knob.key == "players" else values[:: -(-len(values) // _SIMULATED_POINTS)]
    variants = {value: Variant.of(scene.game.rules, ((knob.key, value),)) for value in some}
    reports = {
        value: report
        for value, variant in variants.items()
        if (report := scene.ask(simulated, variant, scene.seed, exact=False, priority=Priority.VARIANTS))
    }
    series = []
    for prize in range(len(scene.game.prize_names) if reports else 0):
        for player, (name, ink, shape) in enumerate(_lines(scene, prize, tr("Simulated"))):
            x, y = _points({value: measure.value(report[prize], player) for value, report in reports.items()})
            series.append(Series(name, "dots", ink, x, y, shape=max(shape, 0) + 1, hollow=True))
    return series


def _simulated_note(scene: Scene, knob: Knob) -> str:
    if knob.key == "players":
        return tr(
            "Each point is from {most} games, falling to {fewest} for the largest crowd.",
            most=games_for(1),
            fewest=games_for(MAX_PLAYERS),
        )
    return tr("Each point is from {games} games.", games=games_for(scene.game.player_count))


def aim_series(measure: Measure, curve: Curve, values: list[int]) -> list[Series]:
    ends = np.array([values[0], values[-1]], float)
    name = labelled(tr("Aim"), measure.aim_text)
    aim = Series(name, "dashed", Ink("accent"), ends, np.full(2, float(measure.aim or 0)), in_table=False)
    x, y = _points({value: measure.value(answer) for value, answer in curve.items() if measure.meets_aim(answer)})
    rings = Series(tr("Meets the aim"), "rings", Ink("accent"), x, y, hollow=True, exact=True, in_table=False)
    return [aim, rings] if len(x) else [aim]


def _mark(scene: Scene, knob: Knob, measure: Measure, curve: Curve) -> Mark:
    now = knob.value(scene.game)
    text = knob.phrase(scene.game, now)
    if now in curve and scene.view != "wins" and (value := measure.value(curve[now])) is not None:
        shown = marked(measure.text(value), is_rough=is_approximate(curve[now]))
        by_view = {"ties": tr("tie {chance}", chance=shown), "sd": tr("SD {spread}", spread=shown)}
        text = labelled(text, by_view.get(scene.view, tr("mean {length}", length=shown)))
    return Mark(now, text)


def _sentence(scene: Scene, knob: Knob, measure: Measure, curve: Curve) -> str:
    values = {x: y for x, answer in curve.items() if (y := measure.value(answer)) is not None}
    if measure.aim and values:
        return aim_sentence(scene, measure, {knob.phrase(scene.game, x): curve[x] for x in values})
    crowds = (2 if scene.view == "ties" else 1), 100
    ends = crowds if knob.key == "players" else (min(values, default=0), max(values, default=0))
    if not all(end in values for end in ends):
        crowd = (
            tr("How often do players tie?") if scene.view == "ties" else tr("How much does a crowd shorten the game?")
        )
        return scene.unanswered(crowd if knob.key == "players" else tr("What will change, and by how much?"))

    def claim(end: int) -> str:
        setting, amount = knob.phrase(scene.game, end), measure.text(values[end])
        amount = approximately(amount, is_approximate(curve[end]))
        if scene.view == "mean" and scene.prize_name:
            return tr(
                "{setting}: {prize} takes {amount} on average.", setting=setting, prize=scene.prize_name, amount=amount
            )
        name = shortened((*scene.game.player_names, "")[0], 20)
        claims = {
            # Translators: {setting} is a label such as "30 players"; {amount} is such as "14.3 rolls".
            "mean": tr("{setting}: a game takes {amount} on average.", setting=setting, amount=amount),
            "sd": tr("{setting}: the spread is {amount}.", setting=setting, amount=amount),
            "ties": tr("{setting}: the chance of a tie is {amount}.", setting=setting, amount=amount),
            "wins": tr("{setting}: {name}'s chance of winning is {amount}.", setting=setting, name=name, amount=amount),
        }
        return claims[scene.view]

    if ends[0] == ends[1]:
        return sentences(claim(ends[0]), "" if scene.pending else tr("No other value makes a game that can be solved."))
    return sentences(*map(claim, ends))
