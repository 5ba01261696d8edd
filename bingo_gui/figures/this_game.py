"""On Game length: the game on the stage, from here."""

from dataclasses import replace

import numpy as np

from ..model.language import numeral, tr
from ..model.results import Exact
from ..model.words import labelled, odds_text, sentences
from .bins import Bins
from .common import TALLEST_OVER_CURVE, is_approximate
from .figure import Chart, Ink, Mark, Series
from .scene import Scene

_ON_TIME = 0.05  # as a share of the mean


def with_room(chart: Chart, scene: Scene, bins: Bins) -> Chart:
    """The axis is as tall from the first draw to the last, and between games, so that it never jumps at a draw."""
    if bins.cumulative or not (scene.moment or (scene.follows_games and scene.latest)):
        return chart
    peak = max((float(each.y.max(initial=0)) for each in chart.series if each.exact), default=0)
    return replace(chart, y=replace(chart.y, high=min(max(TALLEST_OVER_CURVE * peak, chart.y.high), 1.06)))


def drawn_on(chart: Chart, scene: Scene, outlook: Exact | None, bins: Bins, *, marks_now: bool) -> Chart:
    """The past is shaded, and the rest of this game's curve runs on from there."""
    assert scene.moment
    drawn = len(scene.moment.draws)
    edge = min(max(drawn + 0.5, chart.x.low), chart.x.high)
    span, tall = np.array([chart.x.low, edge]), np.full(2, chart.y.high)
    # Translators: the part of the chart for the draws already made.
    past = Series(tr("Past"), "band", Ink("text", 0.6), span, tall, np.zeros(2), in_legend=False, in_table=False)
    series = [past, *chart.series]
    if outlook and (ahead := bins.x + (bins.step - 1) / 2 > drawn).any():
        rough, x, y = is_approximate(outlook), bins.x[ahead], bins.of(outlook.distribution.chances)[ahead]
        name = tr("This game from here, simulated") if rough else tr("This game from here, exact")
        line = Series(name, "line", Ink("now"), x, y, shape=-1, hollow=rough, exact=not rough, glides=True)
        first = replace(line, style="dots", x=x[:1], y=y[:1], shape=1, glides=False, in_legend=False, in_table=False)
        series += [line, first]
    return replace(
        chart,
        series=series,
        mark=Mark(edge, labelled(tr("Now"), scene.kind.numbered(drawn))) if marks_now else chart.mark,
    )


def standing(scene: Scene, outlook: Exact, usual: Exact | None) -> str:
    """One sentence on how the game stands."""
    assert outlook.mean is not None
    draw, prize = scene.at(round(outlook.mean)), scene.prize_name
    if outlook.sd == 0 and not is_approximate(outlook):
        if prize:
            return tr("{prize} is sure to be won on draw {draw}.", prize=prize, draw=draw)
        return tr("This game is sure to be won on draw {draw}.", draw=draw)
    ends = (
        tr("{prize} should be won at about draw {draw}.", prize=prize, draw=draw)
        if prize
        else scene.kind.choose(
            roll=tr("It should end at about roll {draw}.", draw=draw),
            call=tr("It should end at about call {draw}.", draw=draw),
            spin=tr("It should end at about spin {draw}.", draw=draw),
            toss=tr("It should end at about toss {draw}.", draw=draw),
        )
    )
    if not (usual and usual.mean):
        return ends
    gap = outlook.mean - usual.mean
    pace = tr("This game is behind.") if gap > 0 else tr("This game is ahead.")
    pace = tr("This game is about on time.") if abs(gap) <= _ON_TIME * usual.mean else pace
    length = scene.kind.amount(numeral(usual.mean, ",.1f"))
    return sentences(pace, ends, tr("A new game takes {length} on average.", length=length))


def next_draw(scene: Scene) -> str:
    """A sentence on the chance that the next draw makes a winner. The stage knows it only for the prize in play."""
    moment = scene.moment
    if not moment or moment.prize != scene.prize:
        return ""
    needed = scene.game.winners_needed(scene.prize)
    so_far = tr("Winners so far: {winners} of {needed}.", winners=moment.winners, needed=needed) if needed > 1 else ""
    if not moment.next_wins:
        return sentences(so_far, tr("Nobody can win on the next draw."))
    chance = odds_text(moment.next_wins, moment.ways_left(scene.game.draws_with))
    return sentences(so_far, tr("The chance of a win on the next draw is {chance}.", chance=chance))
