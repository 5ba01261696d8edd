"""Game length: simulated bars under exact dots."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil, log
from typing import TypeGuard

import numpy as np

from ..model.bingo import Bingo
from ..model.game import Game
from ..model.limits import MAX_DRAWS
from ..model.race import Race
from ..model.results import Distribution, Exact
from ..model.words import counted, duration, figure, likeliest, percent, plural, sentence_case, share_of, shortened
from ..solver.races import lengths_by_winner
from ..workspace.design.edits import Design
from ..workspace.sitting.classes import name_of
from ..workspace.viewpoint import Viewpoint
from . import our_games, own_finishes, pins, this_game
from .bins import Bins
from .common import NO_GAMES, bars_and_dots, chance_axis, fact, facts_header, is_approximate, margin
from .figure import Axis, Chart, Figure, Ink, Mark, Series, Switch
from .scene import Scene, Tab
from .terms import Term

ALL_PRIZES = Switch("all_prizes", "All prizes together")
COUNTS = Switch("counts", "Show counts")
_NEXT_TO_NONE = 0.0005


def build(scene: Scene) -> Figure:
    if scene.view == "own":
        return own_finishes.build(scene)
    game = scene.game
    totals = scene.totals
    exact = scene.exact()
    together = scene.is_on(ALL_PRIZES) and len(game.prize_names) > 1
    prizes = range(len(game.prize_names)) if together else [scene.prize]
    curves = {prize: _spread(scene.exact(prize)) for prize in prizes}
    pinned = pins.answered(scene)
    bins = Bins.reaching(_last_draw(scene, curves, [answer for _, answer in pinned]), cumulative=scene.view == "by")
    curve = curves[scene.prize]
    if _is_split(game):
        series = _by_winner(scene, game, bins) + bars_and_dots(bins.x, None, bins.of(curve.chances) if curve else None)
    else:
        series = [
            each for prize, curve in curves.items() for each in _prize_series(scene, prize, curve, bins, together)
        ]
    series += pins.series(scene, pinned, bins)
    series += our_games.series(scene, bins)
    y = Axis("", 0, 1.06, "percent") if bins.cumulative else chance_axis(series)
    mark = _mark(scene, exact, curve, bins)
    sentence, verdict = _sentence(scene, exact, curve), ""
    if played := our_games.lengths(scene):
        draw = int(mark.x) if mark else min(scene.marker or int(np.median(played)), bins.last)
        sentence, verdict = our_games.comparison(scene, curve, draw)
        sentence = f"{sentence} {our_games.beside(scene, draw)}".strip()
        sentence = scene.to_predict(seen=sentence) if scene.hidden else sentence
    games = len(played) or totals.games
    won = "each prize" if together else shortened(game.prize_names[scene.prize], 24)
    ending = f"{won} is won" if game.has_cards else "the race ends"
    if (needed := game.winners_needed(scene.prize)) > 1 and not together:
        ending = f"{won} has {needed:,} winners"
    first = _first_draw(scene, [*curves.values(), *(answer.distribution for _, answer in pinned)], bins)
    x = bins.axis(f"{scene.word.capitalize()} {'by' if bins.cumulative else 'on'} which {ending}")
    x = replace(x, low=first - 0.6, title=f"{x.title}, from {first:,}") if first > 1 else x
    chart = this_game.with_room(Chart(x, y, series, mark, _latest(scene, bins), NO_GAMES), scene, bins)
    outlook, footnote = scene.outlook(), _footnote(scene, exact, curve or totals.distribution, bins)
    if scene.moment:
        chart = this_game.drawn_on(chart, scene, outlook, bins, marks_now=not (played or scene.marker))
    if outlook and not played:
        sentence, verdict = this_game.standing(scene, outlook, exact), this_game.next_draw(scene)
    if outlook and outlook.games and outlook.sd is not None:
        within = margin(outlook.sd, outlook.games)
        played_on = f"The rest of this game was simulated {outlook.games:,} times, so its mean is good to {within}."
        footnote = f"{played_on} {footnote}"
    return Figure(
        sentence,
        _in_counts(chart, games, of_the_class=bool(played)) if games and scene.is_on(COUNTS) else chart,
        verdict=verdict,
        facts=_facts(scene, exact, curve, outlook),
        comparison=pins.comparison(scene, int(mark.x) if mark else None, all_prizes=together),
        footnote=footnote.strip(),
        shows_outlook=True,
        shows_class=True,
        switches=(COUNTS,) * bool(games) + (ALL_PRIZES,) * (len(game.prize_names) > 1),
    )


def _in_counts(shown: Chart, games: int, *, of_the_class: bool) -> Chart:
    """Every series as if it were of this many games, so that they still share one scale."""

    def scaled(series: Series) -> Series:
        name = series.name_in_counts or series.name
        if of_the_class and not (series.exact or (series.ink.role == "ours" and series.style == "bars")):
            name += f", scaled to {games:,}"
        return replace(series, name=name, y=series.y * games, base=series.base * games, brick=series.brick * games)

    x, bottom, top = shown.latest or (0, 0, 0)
    return replace(
        shown,
        y=Axis(f"Games, of {games:,}", 0, max(shown.y.high * games, 1.06), "count"),
        series=tuple(map(scaled, shown.series)),
        latest=shown.latest and (x, bottom * games, top * games),
    )


def _is_split(game: Game) -> TypeGuard[Race]:
    """Whether the bars are split by who wins."""
    return isinstance(game, Race) and game.player_count > 1


def _spread(exact: Exact | None) -> Distribution | None:
    return exact.distribution if exact else None


def _class_values(scene: Scene) -> tuple[int, ...]:
    return scene.data("lengths") + scene.data("guesses") + scene.data_beside("lengths")


def _last_draw(scene: Scene, curves: dict[int, Distribution | None], pinned: list[Exact]) -> int:
    device = scene.game.draws_with
    known = [curve or scene.records[prize].totals.distribution for prize, curve in curves.items()]
    ends = [spread.quantile(0.996) or len(spread.chances) for spread in known]
    ends += [pin.distribution.quantile(0.98) or len(pin.pmf) for pin in pinned]
    ends += [len(scene.latest.counts)] if scene.latest else []
    if not curves[scene.prize] and scene.totals.games < 30:
        ends.append(max(2 * len(device), 20) if device.repeats else len(device))
    if scene.moment and (beyond := (scene.drawn + 1) / max(ends)) > 1:  # a long game gets more room, in few steps
        longer = int(max(ends) * 1.5 ** ceil(log(beyond, 1.5)))
        ends.append(longer if device.put_back else min(longer, device.total))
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
    inks = Ink(prize, paleness=0.35, opacity=0.6), Ink(prize)
    return [
        replace(s, name=scene.named(prize, s.name), name_in_counts="", ink=inks[s.exact], shape=prize) for s in series
    ]


def _by_winner(scene: Scene, race: Race, bins: Bins) -> list[Series]:
    """Bars stacked by winner, whose top is still the whole distribution. The exact split is in outline."""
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


def _first_draw(scene: Scene, curves: list[Distribution | None], bins: Bins) -> int:
    """The draw that the axis starts at: after any long run of next to nothing, unless the marker is in that."""
    starts = [(curve.quantile(_NEXT_TO_NONE) or 1) if curve else 1 for curve in curves]
    starts += [len(scene.latest.counts)] if scene.latest else []
    first = (min(*starts, *_class_values(scene), scene.marker or bins.last) - 1) // 5 * 5
    return first if first > bins.last / 3 else 1


def _mark(scene: Scene, exact: Exact | None, curve: Distribution | None, bins: Bins) -> Mark | None:
    spread = curve or (scene.totals.distribution if scene.totals.games and not scene.pending else None)
    if not spread:
        return None
    draw = min(scene.marker or spread.quantile(0.5) or bins.last // 2, bins.last)
    how = " simulated" if not curve else " approx." if is_approximate(exact) else ""
    return Mark(
        draw + 0.5, f"{'Won' if scene.prize_name else 'Over'} by {scene.at(draw)}: {percent(spread.by(draw))}{how}"
    )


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
        if scene.prize_name:
            return f"In {totals.games:,} simulated games, {scene.prize_name} takes {mean} {plural(scene.word)}."
        return f"In {totals.games:,} simulated games, the mean is {mean} {plural(scene.word)}."
    if not exact or not curve:
        return scene.unanswered(f"How many {plural(scene.word)} will {scene.prize_name or 'a game'} take?")
    half = curve.quantile(0.5)
    most = curve.quantile(0.9)
    if half is None:
        mean = f"{figure(exact.mean)} {plural(scene.word)}"
        return f"{scene.prize_name or 'A game'} takes {mean} on average. Most run far beyond this chart."
    if curve.on(half) > 1 - 1e-9:
        return (
            f"{scene.prize_name} is always won on {scene.at(half)}."
            if scene.prize_name
            else f"Every game ends on {scene.at(half)}."
        )
    start = f"{_part(curve.by(half), 0.5, 'half')} of all games are over by {scene.at(half)}"
    start = sentence_case(f"about {start}" if is_approximate(exact) else start)
    if scene.prize_name:
        part = _part(curve.by(half), 0.5, "half")
        part = f"about {part}" if is_approximate(exact) else part
        start = f"{scene.prize_name} is won by {scene.at(half)} in {part} of all games"
        if most is not None and most != half:
            return f"{start}, and by {scene.at(most)} in {_part(curve.by(most), 0.9, '9 in 10')}."
    return (
        f"{start}."
        if most is None or most == half
        else f"{start}, and {_part(curve.by(most), 0.9, '9 in 10')} by {scene.at(most)}."
    )


def _part(share: float, round_share: float, words: str) -> str:
    """`words` for a share near the round one, and otherwise a percentage, since one draw can overshoot it."""
    return words if share < round_share + min(0.05, (1 - round_share) / 3) else percent(share)


def _facts(
    scene: Scene, exact: Exact | None, curve: Distribution | None, outlook: Exact | None
) -> tuple[tuple[str, ...], ...]:
    totals = scene.totals
    played, guessed = our_games.lengths(scene), our_games.guesses(scene)
    columns = [curve, totals.distribution if totals.finished else None]
    header = facts_header(exact)
    if played or guessed:
        columns.append(our_games.distribution(played or guessed))
        header = (*header[:2], Term.SIMULATED_SHORT, Term.OURS if played else Term.GUESSED)
        if played and (theirs := scene.data_beside("lengths")) and scene.beside:
            columns[1] = our_games.distribution(theirs)
            header = (*header[:2], shortened(name_of(scene.beside.sitting), 6), header[3])
    elif outlook:
        columns.append(outlook.distribution)
        header = (*header[:2], Term.SIMULATED_SHORT, Term.THIS_GAME)

    def row(name: str, value: Callable[[Distribution], str | None]) -> tuple[str, ...]:
        return fact(name, *(value(column) if column else None for column in columns))

    rows = [
        header,
        row(Term.MEAN, lambda each: figure(each.mean)),
        row(Term.MODE, lambda each: likeliest(each.modes) if each.by(MAX_DRAWS) > 0.5 else None),
        row(Term.MEDIAN, lambda each: figure(each.quantile(0.5))),
        row(Term.SPREAD, lambda each: figure(each.sd)),
    ]
    if scene.game.player_count > 1:
        tied = totals.ties / totals.finished if totals.finished and isinstance(header[2], Term) else None
        ties = exact.tie if exact else None, tied, outlook.tie if outlook and Term.THIS_GAME in header else None
        rows.append(fact(Term.SHARED, *map(percent, ties[: len(columns)])))
    if seconds := scene.game.seconds_per_draw:
        rows.append(row("Mean time", lambda each: duration(each.mean * seconds)))
    return tuple(rows)


def _footnote(scene: Scene, exact: Exact | None, spread: Distribution, bins: Bins) -> str:
    totals = scene.totals
    notes = [scene.played_note(exact)]
    if scene.estimated(exact) and totals.finished == totals.games:
        notes.append(f"The true mean is within that margin 19 times in 20. {scene.why_estimated}")
    if len(spread.chances) and (beyond := 1 - spread.by(bins.last)) > 0.005:
        notes.append(f"The chart leaves out the {share_of(beyond, 'games')} that go past {scene.word} {bins.last:,}.")
    if exact and _is_split(scene.game):
        notes.append(f"Outlines are the exact split by winner, {shortened(scene.game.player_names[0], 20)} lowest.")
    if off := sum(value > bins.last for value in _class_values(scene)):
        notes.append(f"The class's values off the chart: {off:,}. The table has them.")
    if unfinished := totals.games - totals.finished:
        notes.append(
            f"{sentence_case(counted(unfinished, 'game'))} hit the limit, and cannot count in the simulated mean."
        )
    elif exact and exact.sd and not is_approximate(exact) and totals.games >= 30:
        notes.append(
            f"With {totals.games:,} games, the simulated mean lands within {margin(exact.sd, totals.games)} "
            "of the exact one 19 times in 20."
        )
    elif exact and not totals.games and not is_approximate(exact) and spread.by(bins.last) > 0.99 and not scene.moment:
        notes.append(NO_GAMES)
    return " ".join(notes)


def _move_marker(design: Design, viewpoint: Viewpoint, shown: Figure, x: float) -> None:
    viewpoint.marker = int(min(max(x, 1), shown.chart.x.high))


def views(game: Game) -> dict[str, str]:
    offered = {"on": f"On {game.draw_word} n", "by": f"By {game.draw_word} n"}
    return offered | ({"own": "Each pupil"} if isinstance(game, Bingo) else {})


TAB = Tab(
    "game length",
    "Game length",
    build,
    views,
    point=_move_marker,
    class_views={"own": "finishes"},
)
