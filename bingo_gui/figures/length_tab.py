"""Game length: simulated bars under exact dots."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil, log
from typing import TypeGuard

import numpy as np

from ..model.bingo import Bingo
from ..model.game import Game
from ..model.language import tr, trn
from ..model.limits import MAX_DRAWS
from ..model.race import Race
from ..model.results import Distribution, Exact
from ..model.words import approximately, duration, figure, labelled, likeliest, percent, sentences, share, shortened
from ..solver.races import lengths_by_winner
from ..workspace.design.edits import Design
from ..workspace.sitting.classes import name_of
from ..workspace.viewpoint import Viewpoint
from . import our_games, own_finishes, pins, this_game
from .bins import Bins
from .common import NO_GAMES, bars_and_dots, chance_axis, fact, facts_header, is_approximate, margin, marked
from .figure import Axis, Chart, Figure, Ink, Mark, Series, Switch
from .scene import Scene, Tab, until_won
from .terms import Term

ALL_PRIZES = Switch("all_prizes", tr("All prizes together"))
COUNTS = Switch("counts", tr("Show counts"))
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
        sentence = sentences(sentence, our_games.beside(scene, draw))
        sentence = scene.to_predict(seen=sentence) if scene.hidden else sentence
    games = len(played) or totals.games
    first = _first_draw(scene, [*curves.values(), *(answer.distribution for _, answer in pinned)], bins)
    x = bins.axis(_axis_title(scene, together=together))
    x = replace(x, low=first - 0.6, title=tr("{title}, from {first}", title=x.title, first=first)) if first > 1 else x
    chart = this_game.with_room(Chart(x, y, series, mark, _latest(scene, bins), NO_GAMES), scene, bins)
    outlook, footnote = scene.outlook(), _footnote(scene, exact, curve or totals.distribution, bins)
    if scene.moment:
        chart = this_game.drawn_on(chart, scene, outlook, bins, marks_now=not (played or scene.marker))
    if outlook and not played:
        sentence, verdict = this_game.standing(scene, outlook, exact), this_game.next_draw(scene)
    if outlook and outlook.games and outlook.sd is not None:
        within = margin(outlook.sd, outlook.games)
        played_on = tr(
            "The rest of this game was simulated {games} times, so its mean is good to {within}.",
            games=outlook.games,
            within=within,
        )
        footnote = sentences(played_on, footnote)
    return Figure(
        sentence,
        _in_counts(chart, games, of_the_class=bool(played)) if games and scene.is_on(COUNTS) else chart,
        verdict=verdict,
        facts=_facts(scene, exact, curve, outlook),
        comparison=pins.comparison(scene, int(mark.x) if mark else None, all_prizes=together),
        footnote=footnote,
        shows_outlook=True,
        shows_class=True,
        switches=(COUNTS,) * bool(games) + (ALL_PRIZES,) * (len(game.prize_names) > 1),
    )


def _axis_title(scene: Scene, *, together: bool) -> str:
    prize, needed = shortened(scene.game.prize_names[scene.prize], 24), scene.game.winners_needed(scene.prize)
    if not scene.game.has_cards:
        return scene.kind.choose(
            roll=tr("Rolls until the race ends"),
            call=tr("Calls until the race ends"),
            spin=tr("Spins until the race ends"),
            toss=tr("Tosses until the race ends"),
        )
    if together:
        return scene.kind.choose(
            roll=tr("Rolls until each prize is won"),
            call=tr("Calls until each prize is won"),
            spin=tr("Spins until each prize is won"),
            toss=tr("Tosses until each prize is won"),
        )
    if needed > 1:
        return tr("Draws until {prize} has {needed} winners", prize=prize, needed=needed)
    return until_won(scene, prize)


def _in_counts(shown: Chart, games: int, *, of_the_class: bool) -> Chart:
    """Every series as if it were of this many games, so that they still share one scale."""

    def scaled(series: Series) -> Series:
        name = series.name_in_counts or series.name
        if of_the_class and not (series.exact or (series.ink.role == "ours" and series.style == "bars")):
            name = tr("{series}, scaled to {games}", series=name, games=games)
        return replace(series, name=name, y=series.y * games, base=series.base * games, brick=series.brick * games)

    x, bottom, top = shown.latest or (0, 0, 0)
    return replace(
        shown,
        y=Axis(tr("Games, of {games}", games=games), 0, max(shown.y.high * games, 1.06), "count"),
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
                name = shortened((*race.player_names, tr("Tie"))[index], 20)
                ink = Ink(index)
                pale = replace(ink, paleness=0.5)
                bars = Series(tr("{name}, simulated", name=name), "bars", pale, bins.x, bins.of(chances), base, index)
                outline = replace(bars, name=tr("{name}, exact", name=name), ink=ink, hollow=True, exact=True)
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
    chance = marked(percent(spread.by(draw)), is_simulated=not curve, is_rough=is_approximate(exact))
    return Mark(draw + 0.5, labelled(scene.by(draw), chance))


def _latest(scene: Scene, bins: Bins) -> tuple[float, float, float] | None:
    if not scene.latest or not len(scene.latest.counts):
        return None
    index = (len(scene.latest.counts) - 1) // bins.step
    top = float(bins.of(scene.totals.distribution.chances)[index])
    return float(bins.x[index]), top - 1 / scene.totals.games, top


def _sentence(scene: Scene, exact: Exact | None, curve: Distribution | None) -> str:
    totals = scene.totals
    if scene.estimated(exact) and totals.mean and totals.sd is not None and totals.finished == totals.games:
        length = scene.kind.amount(f"{figure(totals.mean)} {margin(totals.sd, totals.games)}")
        if scene.prize_name:
            return tr(
                "In {games} simulated games, {prize} takes {length}.",
                games=totals.games,
                prize=scene.prize_name,
                length=length,
            )
        return tr("In {games} simulated games, the mean is {length}.", games=totals.games, length=length)
    if not exact or not curve:
        if scene.prize_name:
            return scene.unanswered(tr("How long will {prize} take?", prize=scene.prize_name))
        return scene.unanswered(tr("How long will a game take?"))
    half = curve.quantile(0.5)
    most = curve.quantile(0.9)
    if half is None:
        return sentences(
            tr("The mean is {length}.", length=scene.kind.amount(figure(exact.mean))),
            tr("Most run far beyond this chart."),
        )
    if curve.on(half) > 1 - 1e-9:
        if scene.prize_name:
            return tr("{prize} is always won on draw {draw}.", prize=scene.prize_name, draw=scene.at(half))
        return tr("Every game ends on draw {draw}.", draw=scene.at(half))
    prize, first, is_rough = scene.prize_name, scene.at(half), is_approximate(exact)
    some, more = (approximately(percent(curve.by(each or half)), is_rough) for each in (half, most))
    if most is None or most == half:
        if prize:
            return tr("{prize} is won by draw {first} in {some} of all games.", prize=prize, first=first, some=some)
        return tr("{some} of all games are over by draw {first}.", some=some, first=first)
    last = scene.at(most)
    if prize:
        return scene.kind.choose(
            roll=tr(
                "{prize} is won by roll {first} in {some} of all games, and by roll {last} in {more}.",
                prize=prize,
                first=first,
                some=some,
                last=last,
                more=more,
            ),
            call=tr(
                "{prize} is won by call {first} in {some} of all games, and by call {last} in {more}.",
                prize=prize,
                first=first,
                some=some,
                last=last,
                more=more,
            ),
            spin=tr(
                "{prize} is won by spin {first} in {some} of all games, and by spin {last} in {more}.",
                prize=prize,
                first=first,
                some=some,
                last=last,
                more=more,
            ),
            toss=tr(
                "{prize} is won by toss {first} in {some} of all games, and by toss {last} in {more}.",
                prize=prize,
                first=first,
                some=some,
                last=last,
                more=more,
            ),
        )
    if curve.by(half) < 0.55 and curve.by(most) < 0.9 + 0.1 / 3 and not is_rough:  # one draw can overshoot either
        return scene.kind.choose(
            roll=tr("Half of all games are over by roll {first}, and 9 in 10 by roll {last}.", first=first, last=last),
            call=tr("Half of all games are over by call {first}, and 9 in 10 by call {last}.", first=first, last=last),
            spin=tr("Half of all games are over by spin {first}, and 9 in 10 by spin {last}.", first=first, last=last),
            toss=tr("Half of all games are over by toss {first}, and 9 in 10 by toss {last}.", first=first, last=last),
        )
    return scene.kind.choose(
        roll=tr(
            "{some} of all games are over by roll {first}, and {more} by roll {last}.",
            some=some,
            first=first,
            more=more,
            last=last,
        ),
        call=tr(
            "{some} of all games are over by call {first}, and {more} by call {last}.",
            some=some,
            first=first,
            more=more,
            last=last,
        ),
        spin=tr(
            "{some} of all games are over by spin {first}, and {more} by spin {last}.",
            some=some,
            first=first,
            more=more,
            last=last,
        ),
        toss=tr(
            "{some} of all games are over by toss {first}, and {more} by toss {last}.",
            some=some,
            first=first,
            more=more,
            last=last,
        ),
    )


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
        rows.append(row(tr("Mean time"), lambda each: duration(each.mean * seconds)))
    return tuple(rows)


def _footnote(scene: Scene, exact: Exact | None, spread: Distribution, bins: Bins) -> str:
    totals = scene.totals
    notes = [scene.played_note(exact)]
    if scene.estimated(exact) and totals.finished == totals.games:
        notes += [tr("The true mean is within that margin 19 times in 20."), scene.why_estimated]
    if len(spread.chances) and (beyond := 1 - spread.by(bins.last)) > 0.005:
        notes.append(
            tr(
                "The chart leaves out the {chance} of games that go past draw {draw}.",
                chance=share(beyond),
                draw=bins.last,
            )
        )
    if exact and _is_split(scene.game):
        notes.append(
            tr("Outlines are the exact split by winner, {name} lowest.", name=shortened(scene.game.player_names[0], 20))
        )
    if off := sum(value > bins.last for value in _class_values(scene)):
        notes.append(tr("The class's values off the chart: {off}. The table has them.", off=off))
    if unfinished := totals.games - totals.finished:
        notes.append(
            trn(
                "{count} game hit the limit, and cannot count in the simulated mean.",
                "{count} games hit the limit, and cannot count in the simulated mean.",
                unfinished,
            )
        )
    elif exact and exact.sd and not is_approximate(exact) and totals.games >= 30:
        notes.append(
            tr(
                "With {games} games, the simulated mean lands within {margin} of the exact one 19 times in 20.",
                games=totals.games,
                margin=margin(exact.sd, totals.games),
            )
        )
    elif exact and not totals.games and not is_approximate(exact) and spread.by(bins.last) > 0.99 and not scene.moment:
        notes.append(NO_GAMES)
    return sentences(*notes)


def _move_marker(design: Design, viewpoint: Viewpoint, shown: Figure, x: float) -> None:
    viewpoint.marker = int(min(max(x, 1), shown.chart.x.high))


def views(game: Game) -> dict[str, str]:
    offered = {
        "on": game.draw_kind.choose(
            roll=tr("On roll n"), call=tr("On call n"), spin=tr("On spin n"), toss=tr("On toss n")
        ),
        "by": game.draw_kind.choose(
            roll=tr("By roll n"), call=tr("By call n"), spin=tr("By spin n"), toss=tr("By toss n")
        ),
    }
    return offered | ({"own": tr("Each pupil")} if isinstance(game, Bingo) else {})


TAB = Tab(
    "game length",
    tr("Game length"),
    build,
    views,
    point=_move_marker,
    class_views={"own": "finishes"},
)
