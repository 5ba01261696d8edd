"""The cells of one card, on paper."""

from heapq import nlargest

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from ...model.bingo import Bingo
from ...model.cards.card import BLANK, Grid, as_grid
from ...model.language import tr
from ..widgets import theme
from ..widgets.painting import box, grid_cell, inset, use, write
from ..widgets.wrapping import cell_stretch, ems, height_needed, write_wrapped
from .printout import INK, SHADE, SMALLEST_PRINT

_LETTERS = 0.6  # their height, in cells
_WORD_MARGIN = 0.06
_HARDEST_WORDS = 40  # of the longest are tried for fit


def blank_grid(game: Bingo) -> Grid:
    return as_grid((BLANK if cell in game.free_cells else "" for cell in range(game.rows * game.columns)), game.columns)


def is_legible(area: QRectF, game: Bingo, letters: str = "") -> bool:
    """Whether a grid in this area holds each of the game's numbers or words, whole, in the smallest print."""
    grid, side = _placed(area, game, letters)
    cell = inset(grid_cell(grid, game.rows, game.columns, 0), side * _WORD_MARGIN)
    widest = nlargest(_HARDEST_WORDS, game.faces, key=lambda label: len(label.encode()))
    return all(height_needed(label, cell.width(), SMALLEST_PRINT) <= cell.height() + 1 for label in widest)


def _placed(area: QRectF, game: Bingo, letters: str) -> tuple[QRectF, float]:
    """The grid, as large as suits the area and at the middle of its top, and the side of a square cell."""
    rows = game.rows + _LETTERS * bool(letters)
    side = min(area.width() / game.columns, area.height() / rows)
    widest = 1.8 if game.card_layout.has_blanks else 1.3
    width = min(area.width(), side * widest * cell_stretch(game.faces) * game.columns)
    top = area.top() + _LETTERS * side * bool(letters)
    return QRectF(area.center().x() - width / 2, top, width, min(area.bottom() - top, side * 1.25 * game.rows)), side


def paint_grid(painter: QPainter, area: QRectF, game: Bingo, numbers: Grid, letters: str = "") -> None:
    grid, side = _placed(area, game, letters)

    def size(share: float) -> float:
        return max(side * share, SMALLEST_PRINT)

    for column, letter in enumerate(letters):
        above = grid_cell(grid, game.rows, game.columns, column)
        write(painter, above.adjusted(0, -_LETTERS * side, 0, -above.height()), letter, theme.bold(size(0.48)), INK)
    cells = [cell for row in numbers for cell in row]
    places = [grid_cell(grid, game.rows, game.columns, index) for index in range(len(cells))]
    blanks = [place for place, cell in zip(places, cells, strict=True) if cell == BLANK]
    use(painter, SHADE)
    painter.drawRects(blanks)
    paint_lines(painter, grid, game.rows, game.columns)
    for place in () if game.card_layout.has_blanks else blanks:
        free = tr("FREE")
        write(painter, place, free if ems(free) * size(0.24) < place.width() else "★", theme.bold(size(0.24)), INK)
    filled = [(place, cell) for place, cell in zip(places, cells, strict=True) if isinstance(cell, int)]
    if game.draws_with.has_words:
        largest = 0.46 if cell_stretch(game.faces) == 1 else min(0.34, grid.width() / game.columns / 5 / side)
        for place, number in filled:
            label = game.draws_with.label_of(number)
            is_picture = len(label) <= 2 and not any(map(str.isalnum, label))
            room = inset(place, side * _WORD_MARGIN)
            write_wrapped(painter, room, label, size(0.55 if is_picture else largest), INK, smallest=SMALLEST_PRINT)
    else:  # numbers always fit, and a night's books hold 100,000 of them
        painter.setFont(theme.bold(size(0.56 if all(number < 100 for _, number in filled) else 0.44)))
        painter.setPen(QColor(INK))
        for place, number in filled:
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, str(number))


def paint_lines(painter: QPainter, grid: QRectF, rows: int, columns: int) -> None:
    across = (grid.top() + row * grid.height() / rows for row in range(1, rows))
    down = (grid.left() + column * grid.width() / columns for column in range(1, columns))
    use(painter, None, INK, 2)
    painter.drawLines(
        [QLineF(grid.left(), y, grid.right(), y) for y in across]
        + [QLineF(x, grid.top(), x, grid.bottom()) for x in down]
    )
    box(painter, grid, 0, None, INK, 4)
