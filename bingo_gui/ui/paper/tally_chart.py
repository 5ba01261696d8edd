"""What a lesson has its pupils count, as a tally table beside empty axes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import count

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from ...model.bingo import Bingo
from ...model.game import Game
from ...model.language import tr
from ...model.programme import Step
from ...model.words import shortened
from ...simulation.batches import simulate
from ..widgets import theme
from ..widgets.painting import text_width, use, write
from .aids import paint_cells
from .blocks import Block, beside
from .printout import FAINT, INK

_TYPE = 34
_MOST_ROWS = 20
_GROUPS = 10  # at most, where numbers are grouped
_HEADER = 60
_LEVELS = 10


@dataclass(frozen=True)
class Counted:
    what: str
    rows: tuple[str, ...]  # an empty one is for the pupil to name


def tallies(steps: Sequence[Step]) -> dict[int, Counted]:
    """What the class counts, under the place of the first step to record it. With no such step, the first play does."""
    wanted = {place: step.enter or "draws" for place, step in enumerate(steps) if step.enter or step.real_dice}
    wanted = {place: "draws" if entry == "tallies" else entry for place, entry in wanted.items()}
    wanted = {place: entry for place, entry in wanted.items() if entry != "guesses"}
    is_counted_in_runs = any(steps[place].view == "counts" for place in wanted)  # those steps have a table of their own
    wanted = {place: entry for place, entry in wanted.items() if steps[place].view != "counts"}
    if not (wanted or is_counted_in_runs):
        place = next((place for place, step in enumerate(steps) if step.part == "play"), 0)
        wanted[place] = steps[place].tab
    first: dict[object, tuple[int, Counted]] = {}
    for place, entry in wanted.items():
        game = steps[place].game
        counted = _counted(game, entry, steps[place].prize - 1)
        first.setdefault((counted, game.draws_with), (place, counted))
    return dict(first.values())


def tally_chart(counted: Counted, width: float) -> Block:
    height = _HEADER + max(62 * len(counted.rows), 500)
    table, axes = (Block(height, partial(paint, counted)) for paint in (_paint_table, _paint_axes))
    return beside((width * 0.46, table), (width * 0.54, axes))


def _counted(game: Game, entry: str, prize: int) -> Counted:
    if entry == "draws":
        device = game.draws_with
        if len(device) > _MOST_ROWS and not device.has_words:
            return Counted(tr("Result"), _groups(device.numbers[0], device.numbers[-1]))
        return Counted(tr("Result"), _named(device.labels))
    if entry == "winners" and game.player_names:
        return Counted(tr("Winner"), _named(game.player_names))
    what = game.draw_kind.plural_title
    if not game.draws_with.put_back:
        return Counted(what, _groups(1, game.draws_with.total))
    if isinstance(game, Bingo) and not game.cards:
        game = replace(game.rules, players=1 if entry == "finishes" else min(game.players, 30))
    return Counted(what, _groups(1, _long_game(game.rules, prize), open_ended=True))


@lru_cache(maxsize=64)
def _long_game(game: Game, prize: int) -> int:
    """A length that few games pass."""
    return simulate(game, 200, seed=0)[prize].distribution.quantile(0.95) or 100


def _named(names: Sequence[str]) -> tuple[str, ...]:
    return tuple(shortened(name, 20) for name in names) if len(names) <= _MOST_ROWS else ("",) * _GROUPS


def _groups(lowest: int, highest: int, *, open_ended: bool = False) -> tuple[str, ...]:
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(width for width in widths if width * _GROUPS > highest - lowest)
    firsts = range(lowest, highest + 1, width)
    end = firsts[-1] + width - 1 if open_ended else highest
    groups = ((first, min(first + width - 1, end)) for first in firsts)
    return *(f"{first}–{last}" if last > first else str(first) for first, last in groups), *[f"{end + 1}+"] * open_ended


def _paint_table(counted: Counted, painter: QPainter, rect: QRectF) -> None:
    widest = max(text_width(text, theme.bold(_TYPE)) for text in (counted.what, *counted.rows))
    first = min(widest + 40, rect.width() * 0.4) if any(counted.rows) else rect.width() * 0.36
    widths = first, rect.width() - first - 130, 130
    rows = ((name, "", "") for name in counted.rows)
    paint_cells(((counted.what, tr("Tally"), tr("Total")), *rows), widths, painter, rect)


def _paint_axes(counted: Counted, painter: QPainter, rect: QRectF) -> None:
    """The pupil chooses the scale of the counts."""
    font = theme.font(30)
    plot = rect.adjusted(170, 0, 0, 0)
    bar = plot.width() / len(counted.rows)
    widest = max(text_width(name, font) for name in counted.rows) or 160
    turned = widest > bar - 6
    below = min(widest, 220) + 20 if turned else 50
    plot.setBottom(plot.bottom() - below - 46)
    levels = (plot.top() + level * plot.height() / _LEVELS for level in range(_LEVELS))
    edges = (plot.left() + (index + 1) * bar for index in range(len(counted.rows)))
    use(painter, None, FAINT, 1.5)
    painter.drawLines([QLineF(plot.left() - 12, y, plot.right(), y) for y in levels])
    painter.drawLines([QLineF(x, plot.top(), x, plot.bottom() + 12) for x in edges])
    use(painter, None, INK, 4)
    painter.drawPolyline([plot.topLeft(), plot.bottomLeft(), plot.bottomRight()])
    for index, name in enumerate(counted.rows):
        place = QRectF(plot.left() + index * bar, plot.bottom() + 10, bar, below - 14)
        if turned:
            _write_upwards(painter, place, name, 30)
        else:
            write(painter, place, name, font, INK)
    write(painter, QRectF(plot.left(), rect.bottom() - 44, plot.width(), 44), counted.what, theme.font(_TYPE), INK)
    _write_upwards(painter, QRectF(rect.left() + 40, plot.top(), 44, plot.height()), tr("How many"), _TYPE)


def _write_upwards(painter: QPainter, rect: QRectF, text: str, size: float) -> None:
    painter.save()
    painter.translate(rect.bottomLeft())
    painter.rotate(-90)
    write(painter, QRectF(0, 0, rect.height(), rect.width()), text, theme.font(size), INK)
    painter.restore()
