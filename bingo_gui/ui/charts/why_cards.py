"""The pictures of a worked count that are made of small cards and rows of figures."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...figures.why.steps import CardRow, Gallery, SmallCard, SmallTable, TextRow
from ..widgets import theme
from ..widgets.painting import LEFT, box, grid_cell, inset, text_width, use, write
from ..widgets.theme import Colours

_LINE = 22
_LEAST_FOR_A_LABEL = 11  # pixels


def paint_gallery(painter: QPainter, area: QRectF, gallery: Gallery, colours: Colours, unit: float) -> None:
    count = len(gallery.cards) + bool(gallery.more)
    if not count:
        return
    shape = gallery.cards[0].columns / gallery.cards[0].rows if gallery.cards else 1

    def card_height(rows: int) -> float:
        return min(area.height() / rows, area.width() / ceil(count / rows) / shape, 130 * unit)

    rows = max((1, 2), key=lambda rows: card_height(rows) / rows**0.2)
    columns, height = ceil(count / rows), card_height(rows)
    grid = QRectF(0, 0, min(columns * height * shape * 1.15, area.width()), rows * height)
    grid.moveCenter(area.center())
    for index, card in enumerate(gallery.cards):
        _paint_card(painter, inset(grid_cell(grid, rows, columns, index), height * 0.08), card, colours)
    write(painter, grid_cell(grid, rows, columns, count - 1), gallery.more, theme.font(13 * unit), colours.muted)


def paint_table(painter: QPainter, area: QRectF, table: SmallTable, colours: Colours, unit: float) -> None:
    if card := table.beside:
        width = min(area.height() * card.columns / card.rows, area.width() * 0.28, 52 * unit * card.columns)
        _paint_card(painter, QRectF(area.left(), area.top(), width, area.height()), card, colours)
        area = area.adjusted(width + 22 * unit, 0, 0, 0)
    font = theme.font(12.5 * unit)
    names = min(max(text_width(row.name, font) for row in table.rows) + 10 * unit, area.width() * 0.3)
    first = table.rows[0]
    columns = len(first.cells if isinstance(first, TextRow) else first.cards)
    width = min((area.width() - names) / columns, 170 * unit)
    left = area.center().x() - (names + width * columns) / 2
    top = area.top()
    for row, height in zip(table.rows, _heights(table, area.height(), unit), strict=True):
        line = QRectF(left + names, top, width * columns, height)
        write(painter, QRectF(left, top, names, height), row.name, font, colours.muted, LEFT)
        if isinstance(row, CardRow):
            _paint_cards(painter, line, row, colours, unit)
        else:
            _paint_figures(painter, line, row, colours, unit)
            if row.style == "heading":
                use(painter, None, colours.border)
                painter.drawLine(QPointF(left, line.bottom() - 1), line.bottomRight() - QPointF(0, 1))
        top += height


def _heights(table: SmallTable, room: float, unit: float) -> list[float]:
    """Each row of figures has a line, and cards and bars share what is left."""
    shares = [1.0 if isinstance(row, CardRow) else 0.7 * bool(row.bars) for row in table.rows]
    lines = [float(isinstance(row, TextRow)) for row in table.rows]
    line = min((_LINE if any(shares) else 1.7 * _LINE) * unit, room / (sum(lines) + 1.6 * sum(shares)))
    spare = (room - line * sum(lines)) / (sum(shares) or 1)
    return [line * text + spare * share for text, share in zip(lines, shares, strict=True)]


def _paint_cards(painter: QPainter, line: QRectF, row: CardRow, colours: Colours, unit: float) -> None:
    for index, card in enumerate(row.cards):
        cell = inset(grid_cell(line, 1, len(row.cards), index), 4 * unit)
        if isinstance(card, str):
            write(painter, cell, card, theme.font(12.5 * unit), colours.muted)
        else:
            _paint_card(painter, cell, card, colours)


def _paint_figures(painter: QPainter, line: QRectF, row: TextRow, colours: Colours, unit: float) -> None:
    font = theme.font(13 * unit) if row.style == "plain" else theme.bold(13.4 * unit)
    ink = colours.exact if row.style == "result" else colours.text
    for index, text in enumerate(row.cells):
        cell = grid_cell(line, 1, len(row.cells), index).adjusted(2, 0, -2, 0)
        if row.bars:
            height = max(cell.height() - _LINE * unit, 0) * row.bars[index] / (max(row.bars) or 1)
            width = min(cell.width() * 0.6, 46 * unit)
            bar = QRectF(cell.center().x() - width / 2, cell.bottom() - height, width, height)
            box(painter, bar, 2 * unit, colours.bars)
            cell = QRectF(cell.left(), bar.top() - 20 * unit, cell.width(), 20 * unit)
        write(painter, cell, text, font, ink)


def _paint_card(painter: QPainter, area: QRectF, card: SmallCard, colours: Colours) -> None:
    side = min(area.width() / card.columns, area.height() / card.rows)
    grid = QRectF(0, 0, side * card.columns, side * card.rows)
    grid.moveCenter(area.center())
    for index in sorted(set(range(card.rows * card.columns)) - card.blank):
        cell = inset(grid_cell(grid, card.rows, card.columns, index), side * 0.055)
        fill, ink = _cell_colours(card, index, colours)
        box(painter, cell, side * 0.16, fill)
        if side < _LEAST_FOR_A_LABEL:
            continue
        text = _cell_text(card, index)
        write(painter, cell, text, theme.bold(min(side * 0.52, 9 + side * 0.2)), ink)


def _cell_colours(card: SmallCard, index: int, colours: Colours) -> tuple[str, str]:
    """The fill and the ink of a small card's cell."""
    if index in card.lit:
        return colours.lit, theme.LIGHT.text
    if index in card.ticked:
        return colours.accent, colours.on_accent
    if index in card.free:
        return colours.faint, colours.on_accent
    return colours.grid, colours.text


def _cell_text(card: SmallCard, index: int) -> str:
    if index in card.free:
        return "★"
    if card.labels:
        return card.labels[index]
    return "✓" if index in card.ticked else ""
