"""A board that fills a hall's screen from side to side, or the calls in their order."""

from math import ceil

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ...model.bingo import Bingo
from ...model.language import tr
from ..stage.ball_machine import BAND_COLOURS, colour_bands
from ..widgets import theme
from ..widgets.painting import Colour, box, cell_at, grid_cell, inset, painting, write
from ..widgets.wrapping import cell_stretch, write_wrapped

_WAITING_INK = "#7e8db8"
_MOST_IN_ORDER = 120


def band_of(game: Bingo, face: int) -> int:
    number = game.draws_with.numbers[face]
    return next((place for place, band in enumerate(colour_bands(game)) if number in band), 0)


def pale_colour(game: Bingo, face: int) -> QColor:
    """The colour of the face's band, pale enough for dark figures."""
    return theme.blend(BAND_COLOURS[band_of(game, face)], theme.WHITE, 0.42)


class HallBoard(QWidget):
    tapped = Signal(int)  # a face

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Board of called numbers"))
        self.cells: list[int | str | None] = []  # in reading order: a face, a band's letter, or a gap
        self.columns = 1
        self._shown: tuple[Bingo, tuple[int, ...], bool, bool] | None = None

    def show_draws(self, game: Bingo, draws: tuple[int, ...], *, fresh: bool, in_order: bool) -> None:
        """If the last draw is `fresh`, it is picked out."""
        if (shown := (game, draws, fresh, in_order)) != self._shown:
            self._shown = shown
            self._arrange()
            self.setAccessibleDescription(", ".join(game.faces[face] for face in draws[-_MOST_IN_ORDER:]))
            self.update()

    def cell_rect(self, place: int) -> QRectF:
        return grid_cell(QRectF(self.rect()), self._rows, self.columns, place)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = cell_at(QRectF(self.rect()), self._rows, self.columns, event.position())
        if place is not None and place < len(self.cells) and isinstance(face := self.cells[place], int):
            self.tapped.emit(face)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._shown:
            return
        game, draws, fresh, in_order = self._shown
        called = set(draws)
        last = min(len(draws), _MOST_IN_ORDER) - 1
        with painting(self) as painter:
            for place, cell in enumerate(self.cells):
                if isinstance(cell, str):
                    colour = theme.blend(BAND_COLOURS[place // self.columns], theme.WHITE, 0.42)
                    self._paint_cell(painter, place, cell, colour)
                elif cell is None:
                    self._paint_cell(painter, place, "", None)
                else:
                    is_latest = fresh and (place == last if in_order else cell in draws[-1:])
                    fill = theme.GOLD if is_latest else theme.WHITE if cell in called else None
                    self._paint_cell(painter, place, game.faces[cell], fill)

    @property
    def _rows(self) -> int:
        return max(ceil(len(self.cells) / self.columns), 1)

    def _arrange(self) -> None:
        if not self._shown:
            return
        game, draws, _, in_order = self._shown
        device = game.draws_with
        if game.band_letters and not in_order:
            self.columns = 1 + max(map(len, game.bands))
            self.cells = []
            for letter, band in zip(game.band_letters, game.bands, strict=True):
                self.cells += [letter, *map(device.face_of, band), *[None] * (self.columns - 1 - len(band))]
            return
        self.cells = list(draws[-_MOST_IN_ORDER:] if in_order else range(len(device)))
        self.cells += [None] * (min(len(device), _MOST_IN_ORDER) - len(self.cells))
        self.columns = _columns(len(self.cells), self.width() / cell_stretch(game.faces), self.height())

    def _paint_cell(self, painter: QPainter, place: int, text: str, fill: Colour | None) -> None:
        cell = self.cell_rect(place)
        side = min(cell.width(), cell.height())
        box(painter, inset(cell, side * 0.04), side / 7, fill or theme.STAGE_CELL)
        ink = theme.LIGHT.text if fill else _WAITING_INK
        if len(text) > 3:
            write_wrapped(painter, inset(cell, side * 0.08), text, side * 0.5, ink, bold=bool(fill))
        else:
            size = min(cell.height() * 0.6, cell.width() * (0.56 if len(text) < 3 else 0.42))
            write(painter, cell, text, theme.bold(size) if fill else theme.font(size), ink)


def _columns(count: int, width: float, height: float) -> int:
    """The number of columns that gives large cells and full rows, and for choice a round number in each."""

    def merit(columns: int) -> float:
        side = min(width / columns, height / ceil(count / columns))
        return side * (1.15 if count % columns == 0 else 1) * (1.25 if columns % 5 == 0 else 1)

    return max(range(1, min(count, 60) + 1), key=merit)
