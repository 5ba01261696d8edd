"""Game length: simulated bars under exact dots."""

from dataclasses import replace
from math import ceil

import numpy as np

from ..model.bingo import Bingo
from ..model.classroom import DataKind
from ..model.differences import differences
from ..model.game import player_count
from ..model.limits import MAX_DRAWS
from ..model.race import Race
from ..model.results import Distribution, Exact
from ..model.words import counted, duration, figure, percent, plural, sentence_case, shortened
from ..solver.races import lengths_by_winner
from ..workspace.answers import Pin
from ..workspace.design import Design
from .bins import Bins
from .figure import Axis, Figure, Ink, Mark, Series, Switch
from .scene import (
    NO_GAMES,
    Scene,
    Tab,
    Viewpoint,
    bars_and_dots,
    chance_axis,
    fact,
    facts_header,
    is_approximate,
    margin,
)
from .terms import Term

ALL_PRIZES = Switch("all_prizes", "All prizes together")
_DOTS_HIGH = 16
_CLASS_LOOKS = (3, 6, -0.17), (2, 4, 0.17)  # a colour, a shape, and a side of the bar
_PIN_LOOKS = (-1, 1), (2, 2), (3, 4), (5, 5), (6, 7)  # a colour and a shape, clear of those of the main curve
_CLASS_DATA: dict[DataKind, str] = {"guesses": "Guesses", "lengths": "Class games"}


def build(scene: Scene) -> Figure:
    game = scene.game
    totals = scene.totals
    exact = scene.exact()
    together = scene.is_on(ALL_PRIZES) and len(game.prize_names) > 1
    prizes = range(len(game.prize_names)) if together else [scene.prize]
    curves = {prize: _spread(scene.exact(prize)) for prize in prizes}
    pins = [(pin, answer) for pin in scene.pins if (answer := scene.exact(pin.prize, pin.game))]
    bins = Bins.reaching(_last_draw(scene, curves, [answer for _, answer in pins]), cumulative=scene.view == "by")
    curve = curves[scene.prize]
    if isinstance(game, Race) and len(game.players) > 1:
        series = _by_winner(scene, game, bins) + bars_and_dots(bins.x, None, bins.of(curve.chances) if curve else None)
    else:
        series = [
            each for prize, curve in curves.items() for each in _prize_series(scene, prize, curve, bins, together)
        ]
    series += _pin_series(scene, pins, bins)
    y = Axis("", 0, 1.06, "percent") if bins.cumulative else chance_axis(series)
    series += _class_series(scene, bins, y.high)
    won = "each prize" if together else shortened(game.prize_names[scene.prize], 24)
    ending = "the race ends" if isinstance(game, Race) else f"{won} is won"
    return Figure(
        sentence=_sentence(scene, exact, curve),
        x=bins.axis(f"{scene.word.capitalize()} {'by' if bins.cumulative else 'on'} which {ending}"),
        y=y,
        series=tuple(series),
        mark=_mark(scene, exact, curve, bins),
        latest=_latest(scene, bins),
        empty=NO_GAMES,
        facts=_facts(scene, exact, curve),
        footnote=_footnote(scene, exact, curve or totals.distribution, bins),
        switches=(ALL_PRIZES,) if len(game.prize_names) > 1 else (),
    )


def _spread(exact: Exact | None) -> Distribution | None:
    return exact.distribution if exact else None


def _class_values(scene: Scene) -> list[int]:
    return [value for kind in _CLASS_DATA for value in scene.game.classroom.data(kind, scene.prize)]


def _last_draw(scene: Scene, curves: dict[int, Distribution | None], pins: list[Exact]) -> int:
    game = scene.game
    known = [curve or scene.records[prize].totals.distribution for prize, curve in curves.items()]
    ends = [spread.quantile(0.996) or len(spread.chances) for spread in known]
    ends += [pin.distribution.quantile(0.98) or len(pin.pmf) for pin in pins]
    ends += [len(scene.latest.counts)] if scene.latest else []
    if not curves[scene.prize] and scene.totals.games < 30:
        ends.append(
            len(game.faces) if isinstance(game, Bingo) and not game.draws_with.repeats else max(2 * len(game.faces), 20)
        )
    wildest = 2 * max(ends)  # one wild guess should not squash the curve
    ends += [value for value in _class_values(scene) if value <= wildest]
    roomy = ceil(max(ends) / 5) * 5 if max(ends) > 10 else max(ends) + 1
    return min(max(roomy, 6), MAX_DRAWS)


def _prize_series(scene: Scene, prize: int, curve: Distribution | None, bins: Bins, together: bool) -> list[Series]:
    totals = scene.records[prize].totals
    simulated = bins.of(totals.distribution.chances) if totals.games else None
    series = bars_and_dots(
        bins.x, simulated, bins.of(curve.chances) if curve else None, approximate=is_approximate(scene.exact(prize))
    )
    if not together:
        return series
    ink = Ink(prize)
    pale = Ink(prize, paleness=0.35, opacity=0.6)
    return [replace(s, name=scene.named(prize, s.name), ink=ink if s.exact else pale, shape=prize) for s in series]


def _by_winner(scene: Scene, race: Race, bins: Bins) -> list[Series]:
    """Stacked, so that the top is still the whole distribution. The exact split is in outline."""
    totals = scene.totals
    series = []
    simulated = totals.by_winner / totals.games if totals.games else None
    for is_exact, rows in (False, simulated), (True, scene.ask(lengths_by_winner, race.rules)):
        base = np.zeros(bins.count)
        for index, chances in enumerate(() if rows is None else rows):
            if index < len(race.players) or chances.any():
                name = shortened((*race.player_names, "Tie")[index], 20)
                ink = Ink(index)
                pale = replace(ink, paleness=0.5)
                bars = Series(f"{name}, simulated", "bars", pale, bins.x, bins.of(chances), base, index)
                outline = replace(bars, name=f"{name}, exact", ink=ink, hollow=True, exact=True)
                series.append(replace(outline, in_legend=not totals.games) if is_exact else bars)
                base = base + bars.y
    return series


def _pin_series(scene: Scene, pins: list[tuple[Pin, Exact]], bins: Bins) -> list[Series]:
    series = []
    for (pin, answer), (shade, shape) in zip(pins, _PIN_LOOKS, strict=False):
        kind = "Pinned, approximate" if is_approximate(answer) else "Pinned"
        name = f"{kind}: {differences(pin.game, pin.prize, scene.game, scene.prize)}"
        ink = Ink(shade)
        chances = bins.of(np.array(answer.pmf))
        series.append(Series(name, "dots", ink, bins.x, chances, shape=shape, hollow=True, exact=True))
    return series


def _class_series(scene: Scene, bins: Bins, high: float) -> list[Series]:
    """A class has too few values for shares to fit the axis, so each value is a dot, stacked on its draw."""
    series = []
    for (kind, name), (shade, shape, aside) in zip(_CLASS_DATA.items(), _CLASS_LOOKS, strict=True):
        if values := scene.game.classroom.data(kind, scene.prize):
            tally = np.bincount(values)[1:].astype(float)
            counts = replace(bins, cumulative=False).of(tally).astype(int)
            levels = np.concatenate([np.arange(count) + 0.5 for count in counts])
            pitch = high / max(counts.max(), _DOTS_HIGH)
            stacks = np.array([np.repeat(bins.x + aside * bins.step, counts), levels * pitch])
            title = f"{name} ({len(values):,}, mean {np.mean(values):,.1f})"
            held = counts > 0
            ink = Ink(shade)
            shares = bins.of(tally / len(values))
            dots = Series(title, "dots", ink, bins.x[held], shares[held], shape=shape)
            series.append(dots if bins.cumulative else replace(dots, stacks=stacks))
    return series


def _mark(scene: Scene, exact: Exact | None, curve: Distribution | None, bins: Bins) -> Mark | None:
    spread = curve or (scene.totals.distribution if scene.totals.games and not scene.pending else None)
    if not spread:
        return None
    draw = min(scene.marker or spread.quantile(0.5) or bins.last // 2, bins.last)
    how = " simulated" if not curve else " approx." if is_approximate(exact) else ""
    return Mark(draw + 0.5, f"Over by {scene.at(draw)}: {percent(spread.by(draw))}{how}")


def _latest(scene: Scene, bins: Bins) -> tuple[float, float, float] | None:
    if not scene.latest or not len(scene.latest.counts):
        return None
    index = (len(scene.latest.counts) - 1) // bins.step
    top = float(bins.of(scene.totals.distribution.chances)[index])
    return float(bins.x[index]), top - 1 / scene.totals.games, top


def _sentence(scene: Scene, exact: Exact | None, curve: Distribution | None) -> str:
    totals = scene.totals
    if scene.estimated(exact) and totals.mean and totals.sd is not None and totals.finished == totals.games:
        mean = f"{figure(totals.mean)} {margin(totals.sd, totals.games)}"
        return f"In {totals.games:,} simulated games, the mean is {mean} {plural(scene.word)}."
    if not exact or not curve:
        return scene.unanswered(f"How many {plural(scene.word)} will a game take?")
    half = curve.quantile(0.5)
    most = curve.quantile(0.9)
    if half is None:
        return f"A game takes {figure(exact.mean)} {plural(scene.word)} on average. Most run far beyond this chart."
    if curve.on(half) > 1 - 1e-9:
        return f"Every game ends on {scene.at(half)}."
    start = f"{'About half' if is_approximate(exact) else 'Half'} of all games are over by {scene.at(half)}"
    return start + ("." if most is None else f", and 9 in 10 by {scene.at(most)}.")


def _facts(scene: Scene, exact: Exact | None, curve: Distribution | None) -> tuple[tuple[str, ...], ...]:
    totals = scene.totals
    played = scene.totals.distribution
    rows = [
        facts_header(exact),
        fact(Term.MEAN, figure(exact.mean) if exact else None, figure(totals.mean)),
        fact(Term.MODE, figure(curve.mode) if curve and curve.by(MAX_DRAWS) > 0.5 else None, figure(played.mode)),
        fact(Term.MEDIAN, figure(curve.quantile(0.5)) if curve else None, figure(played.quantile(0.5))),
        fact(Term.SPREAD, figure(exact.sd) if exact else None, figure(totals.sd)),
    ]
    if player_count(scene.game) > 1:
        tied = totals.ties / totals.games if totals.games else None
        rows.append(fact(Term.SHARED, percent(exact.tie) if exact else None, percent(tied)))
    if seconds := scene.game.classroom.seconds_per_draw:
        means = exact.mean if exact else None, totals.mean
        rows.append(fact("Mean time", *(duration(mean * seconds) if mean else None for mean in means)))
    return tuple(rows)


def _footnote(scene: Scene, exact: Exact | None, spread: Distribution, bins: Bins) -> str:
    totals = scene.totals
    notes = []
    if exact and is_approximate(exact):
        notes.append(f"Approximate: {exact.reason}.")
    if scene.estimated(exact) and totals.finished == totals.games:
        notes.append(f"The true mean is within that margin 19 times in 20. {scene.why_estimated}")
    if len(spread.chances) and (beyond := 1 - spread.by(bins.last)) > 0.005:
        notes.append(f"The chart leaves out the {percent(beyond)} of games that go past {scene.word} {bins.last:,}.")
    if exact and isinstance(scene.game, Race) and len(scene.game.players) > 1:
        notes.append(f"Outlines are the exact split by winner, {shortened(scene.game.player_names[0], 20)} lowest.")
    values = _class_values(scene)
    if values and not bins.cumulative:
        off = sum(value > bins.last for value in values)
        notes.append("Each of the class's values is one dot" + (f"; off the chart: {off:,}." if off else "."))
    if unfinished := totals.games - totals.finished:
        notes.append(
            f"{sentence_case(counted(unfinished, 'game'))} hit the limit, and cannot count in the simulated mean."
        )
    elif exact and exact.sd and not is_approximate(exact) and totals.games >= 30:
        notes.append(
            f"With {totals.games:,} games, the simulated mean lands within {margin(exact.sd, totals.games)} "
            "of the exact one 19 times in 20."
        )
    elif exact and not totals.games and not is_approximate(exact) and spread.by(bins.last) > 0.99:
        notes.append(NO_GAMES)
    return " ".join(notes)


def _move_marker(design: Design, viewpoint: Viewpoint, shown: Figure, x: float) -> None:
    viewpoint.marker = int(min(max(x, 1), shown.x.high))


TAB = Tab(
    "length",
    "Game length",
    build,
    lambda game: {"on": f"On {game.draw_word} n", "by": f"By {game.draw_word} n"},
    point=_move_marker,
)
