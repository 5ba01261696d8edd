"""Plan: how long a night takes, how many prizes it needs, and a jackpot's call limit."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

import numpy as np

from ..model.bingo import Bingo, jackpot_of
from ..model.counts import minutes_count
from ..model.draw_kind import DrawKind
from ..model.language import numeral, tr, trn
from ..model.programme import Programme
from ..model.results import Distribution, Exact
from ..model.tuples import spliced
from ..model.words import approximately, figure, labelled, listed, percent, sentences, shortened
from ..studies.night import ENOUGH, Night, call_limit, careful_length, night_lengths, night_winners, total_margin
from ..studies.odds import by_step
from ..workspace.design.edits import Design
from ..workspace.jobs.worker import Priority
from ..workspace.viewpoint import Viewpoint
from . import night_money
from .bins import Bins
from .common import bars_and_dots, chance_axis, fact, is_approximate, marked
from .figure import Axis, Chart, Figure, Grid, Ink, Mark, Series, Table
from .scene import Scene, Tab
from .terms import Term

_VIEWS = {"total": tr("Total time"), "games": tr("Each game"), "jackpot": tr("Jackpot"), "money": tr("Money")}
_QUESTIONS = {
    "total": tr("How long will the night take?"),
    "games": tr("How many prizes will be enough?"),
    "jackpot": tr("Within how many calls is a win rare?"),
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
    unit = tr("Minutes") if timed else tr("Calls")
    amount = minutes_count if timed else DrawKind.CALL.counted
    spread = _in_minutes(programme, night.total) if timed else night.total
    mean = programme.seconds(night.total.mean) / 60 if timed else night.total.mean
    approximate = any(map(is_approximate, night.games))
    takes = tr("The night takes about {length}.", length=amount(round(mean)))
    if spread.quantile(0.5) is None:
        return Figure(sentences(takes, tr("Most run far beyond this chart.")), footnote=_how_found(night.games))
    likely = spread.quantile(0.9) or len(spread.chances)
    deadline = scene.night.deadline or ceil(likely / _ROUND_NUMBER) * _ROUND_NUMBER
    title = tr("Minutes that the night takes") if timed else tr("Calls that the night takes")
    x, series = _chart(spread, title, deadline, approximate=approximate)
    chance = percent(spread.by(deadline))
    rows = [fact(Term.MEAN, figure(mean))]
    if timed:
        calling, interval = programme.playing_seconds(night.total.mean, ()) / 60, programme.interval_minutes()
        # Translators: a noun: the time spent calling numbers.
        rows += [fact(tr("Calling"), figure(calling)), fact(tr("Prizes"), figure(mean - calling - interval))]
        # Translators: a break between two games.
        rows += [fact(tr("Interval"), figure(interval))] if interval else []
    rows.append(fact(tr("19 in 20 by"), figure(spread.quantile(ENOUGH))))
    pace = tr(
        "At {call} s a call and {prize} s a prize.", call=programme.seconds_per_draw, prize=programme.seconds_per_prize
    )
    mark = Mark(
        deadline + 0.5, labelled(tr("At most {length}", length=amount(deadline)), marked(chance, is_rough=approximate))
    )
    return Figure(
        sentences(
            takes,
            tr(
                "The chance that it takes at most {length} is {chance}.",
                length=amount(deadline),
                chance=approximately(chance, approximate),
            ),
        ),
        Chart(x, chance_axis(series), series, mark),
        facts=((unit, _method(night.games)), *rows),
        footnote=sentences(pace if timed else tr("Give the seconds a call to see minutes."), _how_found(night.games)),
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
    unit = tr("Minutes") if timed else tr("Calls")
    notes = [tr("Lengths and winners are means.")]
    winners = scene.ask(night_winners, programme.called_rules)
    sentence = (
        tr("There is no count of prizes: {reason}.", reason=scene.failure)
        if scene.failure
        else tr("Counting the winners…")
    )
    if winners:
        means = [each.mean for each in winners] if None in solved else means
        prizes = [each.enough for each in winners]
        on_offer = sum(game.winners_needed(prize) for game in programme.games for prize in game.called_prizes)
        sentence = trn(
            "Have {count} prize ready. With {offered} to play for, that covers every winner at least 19 times in 20.",
            "Have {count} prizes ready. With {offered} to play for, that covers every winner at least 19 times in 20.",
            winners[-1].enough,
            offered=on_offer,
        )
        plays = winners[-1].simulated
        if None in solved:
            notes.append(tr("Winners and prizes come from at least {plays} simulated plays of each game.", plays=plays))
        else:
            notes.append(tr("Prizes come from at least {plays} simulated plays of each game.", plays=plays))
        if winners[-1].enough < sum(each.enough for each in winners[:-1]):
            notes.append(tr("The night needs fewer than its games one by one, since they seldom all tie."))
    heading = approximately(unit, any(map(is_approximate, night.games)))
    rows = zip([*names, tr("The whole night")], lengths, means, prizes, strict=True)
    table = Table((tr("Game"), heading, tr("Winners"), tr("Prizes")), list(rows), chances=False)
    footnote = sentences(*notes, _how_found(night.games))
    grid = Grid(table, places=tuple(range(len(names))))
    return Figure(sentence, grid, prompt=tr("Click a game to go to it."), footnote=footnote)


def _jackpot(scene: Scene, programme: Programme, night: Night) -> Figure:
    """The chance that the game in hand is over, to its last prize, within each call limit."""
    game, length = programme.games[scene.place], night.games[scene.place]
    if is_approximate(length):
        if not (careful := scene.ask(careful_length, programme.called_rules[scene.place])):
            return Figure(scene.unanswered(_QUESTIONS["jackpot"]))
        length, night = careful, replace(night, games=spliced(night.games, scene.place, careful))
    spread, approximate = length.distribution, is_approximate(length)
    wanted = scene.night.jackpot_percent or _USUAL_PERCENT
    slider = tr("Chance of the jackpot: {wanted}%", wanted=wanted), _MOST_PERCENT, wanted
    name = shortened(game.name, 24)
    if spread.quantile(_ALL_BUT) is None:
        return Figure(tr("{name} is hardly ever over within any limit on this chart.", name=name), slider=slider)
    jackpot = jackpot_of(game) if isinstance(game, Bingo) else None
    chosen = None if jackpot is None else scene.bingo.prizes[jackpot].within
    limit = (
        scene.night.call_limit
        or (chosen if scene.night.jackpot_percent is None else 0)
        or call_limit(spread, wanted / 100)
    )
    offer = tr("Set the jackpot at call {limit}", limit=limit), lambda workspace: workspace.programme.set_jackpot(limit)
    x, series = _chart(
        spread, tr("Call by which {name} is over", name=name), limit, approximate=approximate, cumulative=True
    )
    chance = percent(spread.by(limit))
    limits = [call_limit(each.distribution, wanted / 100) for each in night.games]
    rows = [
        fact(f"{number}. {each.name}", figure(calls), percent(its.distribution.by(calls)))
        for number, (each, its, calls) in enumerate(zip(programme.games, night.games, limits, strict=True), 1)
    ]
    lead = trn(
        "Pay the jackpot if {game} is over within {count} call.",
        "Pay the jackpot if {game} is over within {count} calls.",
        limit,
        game=name,
    )
    mark = Mark(
        limit + 0.5,
        labelled(trn("Within {count} call", "Within {count} calls", limit), marked(chance, is_rough=approximate)),
    )
    return Figure(
        sentences(lead, tr("The chance of that is {chance}.", chance=approximately(chance, approximate))),
        Chart(x, Axis("", 0, 1.06, "percent"), series, mark),
        slider=slider,
        offer=offer if game.has_cards and limit != chosen else None,
        verdict=tr("This is the game's limit.") if limit == chosen else "",
        facts=((tr("Nearest {wanted}%", wanted=wanted), tr("Limit"), _method(night.games)), *rows),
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
    shade = Series(tr("Within"), "band", Ink("exact"), edge, np.interp(edge, x, y), np.zeros(len(edge)), exact=True)
    line = Series(tr("Outline"), "line", Ink("exact", paleness=0.5), x, y, shape=-1, exact=True)
    axis = bins.axis(title)
    return replace(axis, low=axis.low + first, high=axis.high + first), [
        *(replace(each, in_legend=False, in_table=False) for each in (shade, line)),
        *bars_and_dots(x, None, y, approximate=approximate),
    ]


def _method(lengths: Sequence[Exact]) -> str:
    return Term.APPROXIMATE if any(map(is_approximate, lengths)) else Term.EXACT


def _how_found(lengths: Sequence[Exact]) -> str:
    reasons = by_step([length.reason if is_approximate(length) else None for length in lengths], _in_games)
    margin = numeral(total_margin(lengths), ".2g")
    return reasons and tr(
        "Approximate: {reasons}. The mean of all the calls is good to ±{margin}, 19 times in 20.",
        reasons=reasons,
        margin=margin,
    )


def _in_games(numbers: list[str], reason: str) -> str:
    if not numbers:
        return tr("in every game, {reason}", reason=reason)
    return trn(
        "in game {numbers}, {reason}",
        "in games {numbers}, {reason}",
        len(numbers),
        numbers=listed(numbers),
        reason=reason,
    )


def _move_marker(design: Design, viewpoint: Viewpoint, shown: Figure, x: float) -> None:
    if shown.chart.mark and shown.chart.y.kind == "percent":
        place = int(min(max(x, ceil(shown.chart.x.low)), shown.chart.x.high))
        choices = viewpoint.night
        viewpoint.night = replace(choices, call_limit=place) if shown.slider else replace(choices, deadline=place)


def _choose_chance(viewpoint: Viewpoint, wanted: int) -> None:
    viewpoint.night = replace(viewpoint.night, jackpot_percent=wanted, call_limit=None)


TAB = Tab("plan", tr("Plan"), build, lambda game: _VIEWS, point=_move_marker, slide=_choose_chance, in_night=True)
