"""Plan: how long a night takes, how many prizes it needs, and a jackpot's call limit."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

import numpy as np

from ..model.bingo import Bingo, jackpot_of
from ..model.language import tr
from ..model.programme import Programme
from ..model.results import Distribution, Exact
from ..model.tuples import spliced
from ..model.words import counted, figure, percent, plural, shortened
from ..studies.night import ENOUGH, Night, call_limit, careful_length, night_lengths, night_winners, total_margin
from ..studies.odds import by_step
from ..workspace.design.edits import Design
from ..workspace.jobs.worker import Priority
from ..workspace.viewpoint import Viewpoint
from . import night_money
from .bins import Bins
from .common import bars_and_dots, chance_axis, fact, is_approximate
from .figure import Axis, Chart, Figure, Grid, Ink, Mark, Series, Table
from .scene import Scene, Tab
from .terms import Term

_VIEWS = {"total": "Total time", "games": "Each game", "jackpot": "Jackpot", "money": "Money"}
_QUESTIONS = {
    "total": "How long will the night take?",
    "games": "How many prizes will be enough?",
    "jackpot": "Within how many calls is a win rare?",
}
_ALL_BUT = 0.001  # of the chance, at each end of a chart
_ROUND_NUMBER = 5
_USUAL_PERCENT, _MOST_PERCENT = 10, 50


def build(scene: Scene) -> Figure:
    programme = scene.programme
    assert programme
    if scene.view == "money":
        return night_money.build(scene, programme)
    night = scene.ask(night_lengths, programme.called_rules, priority=Priority.NIGHT)
    if night is None:
        return Figure(scene.unanswered(_QUESTIONS[scene.view]))
    return {"total": _total, "games": _each_game, "jackpot": _jackpot}[scene.view](scene, programme, night)


def _total(scene: Scene, programme: Programme, night: Night) -> Figure:
    timed = bool(programme.seconds_per_draw)
    unit = "minute" if timed else "draw"
    spread = _in_minutes(programme, night.total) if timed else night.total
    mean = programme.seconds(night.total.mean) / 60 if timed else night.total.mean
    approximate = any(map(is_approximate, night.games))
    takes = f"The night takes about {counted(round(mean), unit)}."
    if spread.quantile(0.5) is None:
        return Figure(f"{takes} Most run far beyond any chart.", footnote=_how_found(night.games))
    likely = spread.quantile(0.9) or len(spread.chances)
    deadline = scene.night.deadline or ceil(likely / _ROUND_NUMBER) * _ROUND_NUMBER
    x, series = _chart(spread, f"{plural(unit).capitalize()} that the night takes", deadline, approximate=approximate)
    chance = percent(spread.by(deadline))
    rows = [fact(Term.MEAN, figure(mean))]
    if timed:
        calling, interval = programme.playing_seconds(night.total.mean, ()) / 60, programme.interval_minutes()
        rows += [fact("Calling", figure(calling)), fact("Prizes", figure(mean - calling - interval))]
        rows += [fact(tr("Interval"), figure(interval))] if interval else []
    rows.append(fact("19 in 20 by", figure(spread.quantile(ENOUGH))))
    pace = f"At {programme.seconds_per_draw:g} s a call and {programme.seconds_per_prize:g} s a prize."
    mark = Mark(deadline + 0.5, f"Over by {counted(deadline, unit)}: {chance}{' approx.' * approximate}")
    return Figure(
        f"{takes} The chance that it is over by {counted(deadline, unit)} is {_about(chance, approximate)}.",
        Chart(x, chance_axis(series), series, mark),
        facts=((plural(unit).capitalize(), _method(night.games)), *rows),
        footnote=f"{pace if timed else 'Give the seconds a call to see minutes.'} {_how_found(night.games)}".strip(),
    )


def _each_game(scene: Scene, programme: Programme, night: Night) -> Figure:
    """A row for each game, and one for them all."""
    names = [f"{number}. {game.name}" for number, game in enumerate(programme.games, 1)]
    lengths = [*(length.distribution.mean for length in night.games), night.total.mean]
    if timed := programme.seconds_per_draw:
        each = zip(lengths, programme.games, strict=False)
        lengths = [
            *(programme.playing_seconds(draws, [game]) / 60 for draws, game in each),
            programme.seconds(lengths[-1]) / 60,
        ]
    solved = [None if is_approximate(length) else length.expected_winners for length in night.games]
    means: list[float | None] = [None] * len(lengths) if None in solved else [*solved, sum(filter(None, solved))]
    prizes: list[int | None] = [None] * len(lengths)
    unit = "Minutes" if timed else "Calls"
    notes = [f"{unit} and winners are means. Click a game to go to it."]
    winners = scene.ask(night_winners, programme.called_rules)
    sentence = f"There is no count of prizes: {scene.failure}." if scene.failure else "Counting the winners…"
    if winners:
        means = [each.mean for each in winners] if None in solved else means
        prizes = [each.enough for each in winners]
        on_offer = sum(game.winners_needed(prize) for game in programme.games for prize in game.called_prizes)
        sentence = f"Have {counted(winners[-1].enough, 'prize')} ready. "
        sentence += f"With {on_offer:,} to play for, that covers every winner at least 19 times in 20."
        simulated = "Winners and prizes" if None in solved else "Prizes"
        notes.append(f"{simulated} come from at least {winners[-1].simulated:,} simulated plays of each game.")
        if winners[-1].enough < sum(each.enough for each in winners[:-1]):
            notes.append("The night needs fewer than its games one by one, since they seldom all tie.")
    roughly = "≈ " * any(map(is_approximate, night.games))
    rows = zip([*names, "The whole night"], lengths, means, prizes, strict=True)
    table = Table(("Game", roughly + unit, "Winners", "Prizes"), list(rows), chances=False)
    return Figure(
        sentence,
        Grid(table, places=tuple(range(len(names)))),
        footnote=" ".join([*notes, _how_found(night.games)]).strip(),
    )


def _jackpot(scene: Scene, programme: Programme, night: Night) -> Figure:
    """The chance that the game in hand is over, to its last prize, within each call limit."""
    game, length = programme.games[scene.place], night.games[scene.place]
    if is_approximate(length):
        if not (careful := scene.ask(careful_length, programme.called_rules[scene.place])):
            return Figure(scene.unanswered(_QUESTIONS["jackpot"]))
        length, night = careful, replace(night, games=spliced(night.games, scene.place, careful))
    spread, approximate, wanted = (
        length.distribution,
        is_approximate(length),
        scene.night.jackpot_percent or _USUAL_PERCENT,
    )
    slider = f"Chance of the jackpot: {wanted}%", _MOST_PERCENT, wanted
    name = shortened(game.name, 24)
    if spread.quantile(_ALL_BUT) is None:
        return Figure(f"{name} is hardly ever over within any limit on this chart.", slider=slider)
    jackpot = jackpot_of(game) if isinstance(game, Bingo) else None
    chosen = None if jackpot is None else scene.bingo.prizes[jackpot].within
    limit = (
        scene.night.call_limit
        or (chosen if scene.night.jackpot_percent is None else 0)
        or call_limit(spread, wanted / 100)
    )
    offer = tr("Set the jackpot at call {limit}", limit=limit), lambda workspace: workspace.programme.set_jackpot(limit)
    x, series = _chart(spread, f"Call by which {name} is over", limit, approximate=approximate, cumulative=True)
    chance = percent(spread.by(limit))
    limits = [call_limit(each.distribution, wanted / 100) for each in night.games]
    rows = [
        fact(f"{number}. {each.name}", figure(calls), percent(its.distribution.by(calls)))
        for number, (each, its, calls) in enumerate(zip(programme.games, night.games, limits, strict=True), 1)
    ]
    lead = f"Pay the jackpot if {name} is over within {counted(limit, 'call')}."
    mark = Mark(limit + 0.5, f"Within {counted(limit, 'call')}: {chance}{' approx.' * approximate}")
    return Figure(
        f"{lead} The chance of that is {_about(chance, approximate)}.",
        Chart(x, Axis("", 0, 1.06, "percent"), series, mark),
        slider=slider,
        offer=offer if game.has_cards and limit != chosen else None,
        verdict=tr("This is the game's limit.") if limit == chosen else "",
        facts=((f"Nearest {wanted}%", "Limit", _method(night.games)), *rows),
        footnote=_how_found(night.games),
    )


def _in_minutes(programme: Programme, draws: Distribution) -> Distribution:
    """The distribution of the minute in which the night ends."""
    seconds = programme.seconds(0) + np.arange(1, len(draws.chances) + 1) * programme.seconds_per_draw
    minutes = np.maximum(np.ceil((seconds / 60).round(9)), 1).astype(int)
    return Distribution(np.bincount(minutes, draws.chances)[1:].astype(float), draws.tail)


def _chart(
    spread: Distribution, title: str, marker: int, *, approximate: bool, cumulative: bool = False
) -> tuple[Axis, list[Series]]:
    """The axis and series for the stretch where the chance lies, shaded up to the marker."""
    first = max(((spread.quantile(_ALL_BUT) or 1) // _ROUND_NUMBER - 1) * _ROUND_NUMBER, 0)
    last = (ceil((spread.quantile(1 - _ALL_BUT) or len(spread.chances)) / _ROUND_NUMBER) + 1) * _ROUND_NUMBER
    first, last = min(first, marker - 1), max(last, marker)
    bins = Bins.reaching(last - first, cumulative=cumulative)
    x = bins.x + first
    y = bins.of(spread.chances[first:]) + cumulative * spread.by(first)
    within = x <= marker
    edge = np.append(x[within], marker + 0.5)
    shade = Series("Within", "band", Ink("exact"), edge, np.interp(edge, x, y), np.zeros(len(edge)), exact=True)
    line = Series("Outline", "line", Ink("exact", paleness=0.5), x, y, shape=-1, exact=True)
    axis = bins.axis(title)
    return replace(axis, low=axis.low + first, high=axis.high + first), [
        *(replace(each, in_legend=False, in_table=False) for each in (shade, line)),
        *bars_and_dots(x, None, y, approximate=approximate),
    ]


def _about(chance: str, approximate: bool) -> str:
    return f"about {chance}" if approximate and chance[0].isdigit() else chance


def _method(lengths: Sequence[Exact]) -> str:

    return Term.APPROXIMATE if any(map(is_approximate, lengths)) else Term.EXACT


def _how_found(lengths: Sequence[Exact]) -> str:
    reasons = by_step([length.reason if is_approximate(length) else None for length in lengths], "game")
    margin = f"{total_margin(lengths):.2g}"
    return reasons and f"Approximate: {reasons}. The mean of all the calls is good to ±{margin}, 19 times in 20."


def _move_marker(design: Design, viewpoint: Viewpoint, shown: Figure, x: float) -> None:
    if shown.chart.mark and shown.chart.y.kind == "percent":
        place = int(min(max(x, ceil(shown.chart.x.low)), shown.chart.x.high))
        plan = viewpoint.night
        viewpoint.night = replace(plan, call_limit=place) if shown.slider else replace(plan, deadline=place)


def _choose_chance(viewpoint: Viewpoint, wanted: int) -> None:
    viewpoint.night = replace(viewpoint.night, jackpot_percent=wanted, call_limit=None)


TAB = Tab("plan", "Plan", build, lambda game: _VIEWS, point=_move_marker, slide=_choose_chance, in_night=True)
