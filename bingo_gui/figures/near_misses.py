"""On Winners: how many cards have won, and how many are one tick away, as the draws go by."""

from dataclasses import replace

import numpy as np

from ..model.words import figure, percent, plural, share_of
from ..solver.dealt import near_misses
from .bins import Bins
from .figure import Axis, Chart, Figure, Ink, Mark, Series
from .scene import Scene


def build(scene: Scene) -> Figure:
    game, exact = scene.bingo, scene.exact()
    players, cards = game.players, plural(game.card_layout.noun)
    found = scene.ask(near_misses, replace(game.rules, players=1), scene.prize)
    if not found:
        return Figure(scene.unanswered(f"When someone wins, how many {cards} are one away?"))
    won, near = found
    bins = Bins.reaching(won.quantile(0.995) or len(won.chances), cumulative=True)
    have_won = players * bins.of(won.chances)
    one_away = np.maximum(players * bins.of(near.chances) - have_won, 0)
    series = [
        Series("Have won" if players > 1 else "Has won", "line", Ink("exact"), bins.x, have_won, exact=True),
        Series("One away", "line", Ink("accent"), bins.x, one_away, shape=1, exact=True),
    ]
    moment = scene.moment if scene.moment and scene.moment.prize == scene.prize and players > 1 else None
    if moment and not moment.counts_patterns:
        now, counts = np.array([float(len(moment.draws))]), (*moment.away, 0, 0)
        series.append(Series("One away in this game", "dots", Ink("now"), now, np.array([float(counts[1])]), shape=3))
    usual = exact.distribution.quantile(0.5) if exact else None
    draw = min(scene.marker or (len(moment.draws) if moment else usual or bins.last // 2), bins.last)
    winners, close = won.by(draw), max(near.by(draw) - won.by(draw), 0)
    if players > 1:
        sentence = (
            f"By {scene.at(draw)}, on average {figure(players * winners)} of the {players:,} {cards} have won, "
            f"and {figure(players * close)} more are one away."
        )
        y = Axis(f"{cards.capitalize()}, on average", 0, players * 1.04, "count")
    else:
        games = share_of(winners, "games")
        sentence = f"By {scene.at(draw)}, the card has won in {games}, and is one away in {percent(close)}."
        y = Axis("", 0, 1.06, "percent")
    word = scene.word
    return Figure(
        sentence,
        Chart(bins.axis(f"{plural(word).capitalize()} so far"), y, series, Mark(draw, f"{word.capitalize()} {draw:,}")),
        footnote=f"On average, one {game.card_layout.noun} is within a tick from {word} {figure(near.mean)}, "
        f"and wins on {word} {figure(won.mean)}. These are exact, and play goes on after a win.",
        shows_outlook=True,
    )
