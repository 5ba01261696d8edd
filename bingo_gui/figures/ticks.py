"""On the Card tab: how full a card is when it wins, and after so many draws."""

from dataclasses import replace

import numpy as np

from ..model.arrays import Floats
from ..model.language import tr, trn
from ..model.limits import MAX_TICK_DRAWS
from ..model.results import Distribution
from ..model.words import figure, likeliest, sentences, share
from ..solver.dealt import ticks_after
from ..solver.winning_sets import ticks_at_win
from .common import NO_GAMES, bars_and_dots, chance_axis, fact, facts_header, fitted
from .figure import Axis, Chart, Figure
from .scene import Scene
from .terms import Term


def at_the_win(scene: Scene) -> Figure:
    by_tick = scene.ask(ticks_at_win, scene.bingo.goals[scene.prize])
    totals = scene.totals
    size = len(scene.bingo.numbered_cells) + 1
    theory = np.array([0, *by_tick]) if by_tick else None
    played = fitted([0, *totals.ticks_at_win], size) / totals.tallied if totals.tallied else None
    shown = _ticks_figure(scene, played, theory, tr("Ticks on a card when it wins, playing alone"))
    if theory is None:
        return replace(shown, sentence=scene.unanswered(tr("How many ticks does a card have when it wins?")))
    fewest = int(np.flatnonzero(theory)[0])

    return replace(
        shown,
        sentence=tr("A card playing alone wins with {mean} ticks on average.", mean=_mean(theory)),
        footnote=sentences(
            tr(
                "The fewest is {fewest}, in {chance} of games. Free cells do not count.",
                fewest=fewest,
                chance=share(theory[fewest]),
            ),
            shown.footnote,
        ),
    )


def after_draws(scene: Scene) -> Figure:
    game = scene.bingo
    totals = scene.totals
    cells = len(scene.bingo.numbered_cells)
    device = game.draws_with
    most = min(len(device) * (4 if device.even else 9) if device.put_back else device.total, MAX_TICK_DRAWS)
    draws = min(scene.slider or max(len(device) // 2, 1), most)
    by_draw = scene.ask(ticks_after, replace(game.rules, players=1), most)
    played = None
    if totals.tallied:
        at_least = np.array([totals.tallied, *totals.tick_draws[:, :draws].sum(axis=1), 0]) / totals.tallied
        played = fitted(-np.diff(at_least), cells + 1)
    shown = _ticks_figure(
        scene,
        played,
        None if by_draw is None else by_draw[draws],
        trn("Ticks on a card after {count} draw", "Ticks on a card after {count} draws", draws),
    )
    if by_draw is None:
        question = trn("How many ticks after {count} draw?", "How many ticks after {count} draws?", draws)
        sentence = scene.unanswered(question)
    else:
        sentence = trn(
            "After {count} draw, a card has {mean} of its {cells} numbers on average.",
            "After {count} draws, a card has {mean} of its {cells} numbers on average.",
            draws,
            mean=_mean(by_draw[draws]),
            cells=cells,
        )
    slider = trn("After {count} draw", "After {count} draws", draws), most, draws
    return replace(shown, sentence=sentence, slider=slider)


def _mean(chances: Floats) -> str:
    return figure(float(chances @ np.arange(len(chances))))


def _ticks_figure(scene: Scene, played: Floats | None, theory: Floats | None, title: str) -> Figure:
    cells = len(scene.bingo.numbered_cells)
    series = bars_and_dots(np.arange(cells + 1.0), played, theory)
    both = theory, played
    modes = (
        None if chances is None else likeliest([mode - 1 for mode in Distribution(chances).modes]) for chances in both
    )
    return Figure(
        "",
        Chart(Axis(title, -0.6, cells + 0.6, "whole"), chance_axis(series), series, empty=NO_GAMES),
        facts=(
            facts_header(None),
            fact(Term.MEAN, *(None if x is None else _mean(x) for x in both)),
            fact(Term.MODE, *modes),
        ),
        footnote=scene.tally_note,
    )
