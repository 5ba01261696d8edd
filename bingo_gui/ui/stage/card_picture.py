"""One card, as a picture."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap

from ...model.bingo import Bingo
from ...model.cards.card import BLANK, Cell
from ...model.devices.device import Device
from ...model.language import tr
from ...simulation.snapshot import CardView
from ..widgets import theme
from ..widgets.painting import LEFT, RIGHT, blank_pixmap, box, disc, grid_cell, inset, painting, use, write
from ..widgets.sectors import ink_on, named_colour
from ..widgets.wrapping import cell_stretch, write_wrapped
from .ball_machine import BAND_COLOURS

_INK = theme.LIGHT
_FREE = "★"
_AWAITED_FILL, _AWAITED_EDGE = "#fff3cc", "#c98f00"
CANNOT_WIN = tr("Cannot win")


@dataclass(frozen=True)
class CardShape:
    rows: int
    columns: int
    ticket: bool
    banded: bool
    letters: str
    unit: float
    device: Device
    least: int = 0  # the smallest type that its audience can read

    @classmethod
    def of(cls, game: Bingo, unit: float, *, banded: bool = False, least: int = 0) -> "CardShape":
        letters = game.band_letters if banded else ""
        return cls(game.rows, game.columns, game.card_layout.has_blanks, banded, letters, unit, game.draws_with, least)

    @property
    def stretch(self) -> float:
        """How much wider than high its cells should be."""
        return cell_stretch(self.device.labels)

    def text_of(self, cell: Cell) -> str:
        if cell == BLANK:
            return "" if self.ticket else _FREE
        return self.device.label_of(cell) if isinstance(cell, int) else cell

    @property
    def margins(self) -> tuple[float, float]:
        """Round the cells: the width at each side and at the foot, and the height above."""
        return 6 * self.unit, (24 + (17 if self.letters else 5 if self.banded else 0)) * self.unit

    def cells(self, card: QRectF) -> QRectF:
        side, top = self.margins
        return card.adjusted(side, top, -side, -side)


@dataclass(frozen=True)
class CardFace:
    view: CardView
    name: str
    status: str
    odds: str = ""
    secretive: bool = False  # whether to keep quiet about a card that cannot win

    @property
    def cannot_win(self) -> bool:
        return self.view.to_go is None and not self.secretive


def paint_card(painter: QPainter, room: QRectF, shape: CardShape, face: CardFace) -> None:
    """Paint a card as large as fits, centred at the top of the room."""
    side, top = shape.margins
    cell = min((room.width() - 2 * side) / shape.columns, (room.height() - top - side) / shape.rows)
    width = min(max(cell * shape.stretch * shape.columns + 2 * side, 150 * shape.unit), room.width())
    height = cell * shape.rows + top + side
    picture = card_picture(shape, face, round(width), round(height), painter.device().devicePixelRatio())
    painter.drawPixmap(round(room.center().x() - width / 2), round(room.top()), picture)


@lru_cache(maxsize=64)
def card_picture(shape: CardShape, face: CardFace, width: int, height: int, ratio: float) -> QPixmap:
    pixmap = blank_pixmap(width, height, ratio)
    view = face.view
    unit = shape.unit
    card = QRectF(0, 0, width, height)
    area = shape.cells(card)
    size = area.width() / shape.columns, area.height() / shape.rows
    with painting(pixmap) as painter:
        edge = theme.GOLD if view.won_on else theme.WHITE
        box(painter, inset(card, 1.5 * unit), 7 * unit, theme.WHITE, edge, 3 * unit)
        _paint_heading(painter, QRectF(9 * unit, 4 * unit, width - 18 * unit, 19 * unit), face, shape)
        for column in range(shape.columns if shape.banded else 0):
            band = QRectF(area.left() + column * size[0] + 1, 24 * unit, size[0] - 2, area.top() - 25.5 * unit)
            box(painter, band, 3 * unit, theme.blend(BAND_COLOURS[column], theme.WHITE, 0.45 if shape.letters else 0))
            write(painter, band, shape.letters[column : column + 1], theme.bold(12 * unit), _INK.text)
        for index, cell in enumerate(view.cells):
            text = shape.text_of(cell)
            state = "dead" if index in view.dead else "ticked" if index in view.ticked or text == _FREE else "open"
            state = "awaited" if index in view.awaited else state
            picture = _cell(text, state, index in view.lit, shape.stretch > 1, size, ratio)
            painter.drawPixmap(grid_cell(area, shape.rows, shape.columns, index).topLeft().toPoint(), picture)
    return pixmap


def _paint_heading(painter: QPainter, line: QRectF, face: CardFace, shape: CardShape) -> None:
    unit = shape.unit
    size = min(12.5 * unit, max(line.width() / 11, 10, shape.least))
    font, ink = (theme.bold(size), _INK.exact) if face.view.won_on else (theme.font(size), _INK.muted)
    ink = _INK.error if face.cannot_win else ink
    if face.odds:
        line.setRight(line.right() - write(painter, line, face.odds, theme.bold(size), _INK.exact, RIGHT) - 5 * unit)
    if not (face.odds and shape.least):  # large type has no room for both
        line.setRight(line.right() - write(painter, line, face.status, font, ink, RIGHT) - 4 * unit)
    write(painter, line, face.name, theme.bold(size), _INK.text, LEFT, least=shape.least)


@lru_cache(maxsize=512)
def _cell(text: str, state: str, lit: bool, wordy: bool, size: tuple[float, float], ratio: float) -> QPixmap:
    pixmap = blank_pixmap(*size, ratio)
    side = min(size)
    cell = inset(QRectF(0, 0, *size), max(side * 0.035, 0.6))
    with painting(pixmap) as painter:
        box(painter, cell, side / 9, theme.GOLD if lit else _INK.window if text else "#c9d9f5")
        if state == "awaited":
            box(painter, inset(cell, 0.8), side / 9, _AWAITED_FILL, _AWAITED_EDGE, min(max(side / 22, 1.5), 3))
        ink = {"ticked": theme.WHITE, "dead": _INK.muted}.get(state, _INK.text)
        if wordy and text != _FREE:
            if state == "ticked":
                fill = named_colour(text) or _INK.accent  # "Red" on blue would be misread
                ink = ink_on(fill)
                box(painter, inset(cell, side * 0.1 * lit + 0.5), side / 6, fill, QColor(fill).darker(125))
            words = cell.adjusted(side * 0.07, side * 0.02, -side * 0.07, -side * 0.02)
            write_wrapped(painter, words, text, min(side * 0.44, 5 + size[0] / 7.5), ink)
        else:
            if state == "ticked":
                disc(painter, cell.center(), side * 0.44, _INK.accent)
            height = side * (0.38 if len(text) > 2 else 0.52 if side < 28 else 0.48)
            write(painter, cell, text, theme.bold(height), ink)
        if state == "dead":
            stroke = inset(cell, side * 0.16)
            use(painter, None, _INK.error, max(side / 20, 1.5))
            painter.drawLine(QLineF(stroke.bottomLeft(), stroke.topRight()))
    return pixmap
