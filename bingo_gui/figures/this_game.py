"""On Game length: the game on the stage, from here."""

from dataclasses import replace

import numpy as np

from ..model.results import Exact
from ..model.words import odds_text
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
    past = Series("Past", "band", Ink("text", 0.6), span, tall, np.zeros(2), in_legend=False, in_table=False)
    series = [past, *chart.series]
    if outlook and (ahead := bins.x + (bins.step - 1) / 2 > drawn).any():
        rough, x, y = is_approximate(outlook), bins.x[ahead], bins.of(outlook.distribution.chances)[ahead]
        name = f"This game from here, {'simulated' if rough else 'exact'}"
        line = Series(name, "line", Ink("now"), x, y, shape=-1, hollow=rough, exact=not rough, glides=True)
        first = replace(line, style="dots", x=x[:1], y=y[:1], shape=1, glides=False, in_legend=False, in_table=False)
        series += [line, first]
    return replace(chart, series=series, mark=Mark(edge, f"Now: {scene.word} {drawn:,}") if marks_now else chart.mark)


def standing(scene: Scene, outlook: Exact, usual: Exact | None) -> str:
    """One sentence on how the game stands."""
    assert outlook.mean is not None
    is_lone = scene.game.has_cards and scene.game.player_count == 1
    when = scene.at(round(outlook.mean))
    if outlook.sd == 0 and not is_approximate(outlook):
        return f"{scene.prize_name or 'This game'} is sure to be won on {when}."
    if not (usual and usual.mean):
        return f"{scene.prize_name or 'This game'} should be won at about {when}."
    gap = outlook.mean - usual.mean
    is_level = abs(gap) <= _ON_TIME * usual.mean
    pace = "about on time" if is_level else "behind" if gap > 0 else "ahead"
    ends = f"{scene.prize_name} should be won" if scene.prize_name else "It should win" if is_lone else "It should end"
    whose = scene.game.card_noun if is_lone else "game"
    return f"This {whose} is {pace}. {ends} at about {when}; a new game takes {usual.mean:,.1f} on average."


def next_draw(scene: Scene) -> str:
    """The exact chance that it makes a winner, which the stage knows for the prize that it is playing for."""
    moment = scene.moment
    if not moment or moment.prize != scene.prize:
        return ""
    needed = scene.game.winners_needed(scene.prize)
    so_far = f"Winners so far: {moment.winners:,} of {needed:,}. " if needed > 1 else ""
    if not moment.next_wins:
        return f"{so_far}Nobody can win on the next {scene.word}."
    chance = odds_text(moment.next_wins, moment.ways_left(scene.game.draws_with))
    return f"{so_far}The chance of a win on the next {scene.word} is {chance}."
