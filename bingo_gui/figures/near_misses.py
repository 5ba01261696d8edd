"""On Winners: how many cards have won, and how many are one tick away, as the draws go by."""

from dataclasses import replace

import numpy as np

from ..model.language import tr
from ..model.words import figure, percent, share
from ..solver.dealt import near_misses
from .bins import Bins
from .figure import Axis, Chart, Figure, Ink, Mark, Series
from .scene import Scene


def build(scene: Scene) -> Figure:
    game, exact = scene.bingo, scene.exact()
    players = game.players
    found = scene.ask(near_misses, replace(game.rules, players=1), scene.prize)
    if not found:
        return Figure(scene.unanswered(tr("When someone wins, how many players are one away?")))
    won, near = found
    bins = Bins.reaching(won.quantile(0.995) or len(won.chances), cumulative=True)
    have_won = players * bins.of(won.chances)
    one_away = np.maximum(players * bins.of(near.chances) - have_won, 0)
    series = [
        Series(tr("Have won") if players > 1 else tr("Has won"), "line", Ink("exact"), bins.x, have_won, exact=True),
        Series(tr("One away"), "line", Ink("accent"), bins.x, one_away, shape=1, exact=True),
    ]
    moment = scene.moment if scene.moment and scene.moment.prize == scene.prize and players > 1 else None
    if moment and not moment.counts_patterns:
        now, counts = np.array([float(len(moment.draws))]), (*moment.away, 0, 0)
        series.append(
            Series(tr("One away in this game"), "dots", Ink("now"), now, np.array([float(counts[1])]), shape=3)
        )
    usual = exact.distribution.quantile(0.5) if exact else None
    draw = min(scene.marker or (len(moment.draws) if moment else usual or bins.last // 2), bins.last)
    winners, close = won.by(draw), max(near.by(draw) - won.by(draw), 0)
    if players > 1:
        sentence = tr(
            "By draw {draw}, on average {won} of the {players} players have won, and {close} more are one away.",
            draw=scene.at(draw),
            won=figure(players * winners),
            players=players,
            close=figure(players * close),
        )
        y = Axis(tr("Players, on average"), 0, players * 1.04, "count")
    else:
        sentence = tr(
            "By draw {draw}, the card has won in {won} of games, and is one away in {close}.",
            draw=scene.at(draw),
            won=share(winners),
            close=percent(close),
        )
        y = Axis("", 0, 1.06, "percent")
    return Figure(
        sentence,
        Chart(bins.axis(scene.kind.so_far), y, series, Mark(draw, scene.kind.numbered(draw))),
        footnote=tr(
            "On average, one player is within a tick from draw {near}, and wins on "
            "draw {won}. These are exact, and play goes on after a win.",
            near=figure(near.mean),
            won=figure(won.mean),
        ),
        shows_outlook=True,
    )
