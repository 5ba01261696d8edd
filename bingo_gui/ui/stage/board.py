"""The board of called numbers."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from ...model.devices.device import Device
from ...model.language import tr
from ...model.words import either, sentences
from ..widgets import theme
from ..widgets.painting import LEFT, blank_pixmap, box, cell_at, grid_cell, inset, painting, write
from ..widgets.speech import describe
from ..widgets.wrapping import cell_stretch, ems, write_wrapped
from .part import Diagram

_LOOKS = {  # fill and ink
    "waiting": (theme.STAGE_CELL, theme.STAGE_MUTED),
    "called": (theme.WHITE, theme.LIGHT.text),
    "latest": (theme.GOLD, theme.LIGHT.text),
}


@dataclass(frozen=True)
class Called:
    title: str = ""
    draws: tuple[int, ...] = ()
    latest: int | None = None  # the face to pick out
    tallied: bool = False  # whether to say how often each has come
    letters: str = ""  # one for each row, where the numbers are in equal bands
    awaited: frozenset[int] = frozenset()  # the faces that would make a winner
    chance: str = ""  # that the next draw does


@lru_cache(maxsize=8)
def _grid(count: int, width: int, height: int, stretch: float) -> tuple[int, int]:
    """Rows and columns with large cells, and for choice a round number in each row."""

    def merit(columns: int) -> float:
        side = min(width / columns / stretch, height / ceil(count / columns))
        is_round = columns % 5 == 0 and count > 20 and stretch == 1
        return side * (1.25 if is_round else 1) * (1.1 if count % columns == 0 else 1)

    usual = [10, 20, 25, 30, 40, 50, *[15] * (count % 15 == 0 and count < 100)]
    columns = max(usual if count > 40 and stretch == 1 else range(1, 41), key=merit)
    return ceil(count / columns), columns


@lru_cache(maxsize=6)
def _sheet(
    labels: tuple[str, ...], columns: int, width: int, height: int, foot: int, least: int, ratio: float, look: str
) -> QPixmap:
    """The whole board in one look. Cells are copied from these, which is far quicker than writing them."""
    sheet = blank_pixmap(width * columns, height * ceil(len(labels) / columns), ratio)
    (fill, ink) = _LOOKS[look]
    side = min(width, height)
    letters = min(max(*map(len, labels), 2), 3)
    size = min((height - foot) * 0.56, width / (0.5 + 0.66 * letters), max(8 + side * 0.26, 1.4 * least))
    wordy = cell_stretch(labels) > 1
    size = min(size, 4 + width / 6) if wordy else size
    font = theme.font(size) if look == "waiting" else theme.bold(size)
    tile = blank_pixmap(width, height, ratio)
    margin = max(side * 0.045, 0.5)
    with painting(tile) as painter:
        edge = theme.WHITE if look == "latest" else None
        box(painter, inset(QRectF(0, 0, width, height), margin), side / 8, fill, edge)
    with painting(sheet) as painter:
        for index, label in enumerate(labels):
            x, y = index % columns * width, index // columns * height
            painter.drawPixmap(x, y, tile)
            place = inset(QRectF(x, y, width, height - foot), margin)
            if size >= 7 and wordy:
                write_wrapped(painter, place.adjusted(1, 0, -1, 0), label, size, ink, bold=look != "waiting")
            elif size >= 7:
                write(painter, place, label, font, ink)
    return sheet


class Board(Diagram):
    clicked = Signal(int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Board of called numbers"))
        self._device = Device.spinner([0])
        self._called = Called()
        self._times = Counter[int]()

    def show_draws(self, device: Device, called: Called, *, clickable: bool) -> None:
        self.setCursor(Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor)
        if (device, called) != (self._device, self._called):
            self._device = device
            self._called = called
            self._times = Counter(called.draws)
            said = ", ".join(f"{device.labels[face]} {self._tally(face)}".strip() for face in sorted(self._times))
            if called.awaited:
                wanted = either([device.labels[face] for face in sorted(called.awaited)])
                said = sentences(f"{said}.", tr("{numbers} would win.", numbers=wanted))
            describe(self, said)
            self.update()

    def cell_rect(self, number: int) -> QRectF:
        return grid_cell(*self._layout(), self._faces_in_order.index(self._device.face_of(number)))

    def paintEvent(self, event: QPaintEvent) -> None:
        (area, rows, columns) = self._layout()
        called, places = self._called, {face: place for place, face in enumerate(self._faces_in_order)}
        labels = tuple(self._device.labels[face] for face in places)
        width, height = round(area.width() / columns), round(area.height() / rows)
        foot = round(height * 0.28) if called.tallied and height >= max(24, 3.9 * self.least) else 0

        def sheet_in(look: str) -> QPixmap:
            return _sheet(labels, columns, width, height, foot, self.least, self.devicePixelRatio(), look)

        with painting(self) as painter:
            self.paint_focus(painter)
            heading = QRectF(2, 0, self.width() - 2, 20 * self.unit)
            ink = theme.GOLD if called.chance else theme.STAGE_MUTED
            write(painter, heading, called.chance or called.title, theme.bold(12.5 * self.unit), ink, LEFT)
            painter.drawPixmap(area.topLeft(), sheet_in("waiting"))
            for place, letter in enumerate(called.letters):
                cell = grid_cell(area, rows, columns, place * columns).translated(-width, 0)
                if self._is_upright:
                    cell = grid_cell(area, rows, columns, place).translated(0, -height)
                write(painter, cell, letter, theme.bold(min(width, height) * 0.8), theme.GOLD)
            for look, faces in ("called", set(called.draws) - {called.latest}), ("latest", {called.latest}):
                sheet = sheet_in(look) if called.draws else QPixmap()
                for place in (places[face] for face in faces if face is not None):
                    source = grid_cell(QRectF(sheet.rect()), rows, columns, place)
                    painter.drawPixmap(grid_cell(area, rows, columns, place), sheet, source)
            for face in called.awaited:
                cell = inset(grid_cell(area, rows, columns, places[face]), max(min(width, height) * 0.05, 0.8))
                box(painter, cell, min(width, height) / 8, None, theme.GOLD, min(max(height / 18, 1.4), 3))
            for face in range(len(self._device) if foot else 0):
                self._paint_tally(painter, grid_cell(area, rows, columns, places[face]), foot, face)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (index := cell_at(*self._layout(), event.position())) is not None and index < len(self._device):
            self.clicked.emit(self._device.numbers[self._faces_in_order[index]])

    @property
    def _is_upright(self) -> bool:
        """Whether each letter heads a column, which gives larger cells in a tall space."""
        return bool(self._called.letters) and self.height() > self.width()

    @property
    def _faces_in_order(self) -> list[int]:
        faces = list(range(len(self._device)))
        if self._is_upright:
            in_a_band = len(faces) // len(self._called.letters)
            faces.sort(key=lambda face: face % in_a_band)
        return faces

    def _tally(self, face: int) -> str:
        times = self._times[face]
        if self._device.several_balls:
            return tr("{times} of {weight}", times=times, weight=self._device.weights[face])
        return f"×{times}" if times and self._called.tallied else ""

    def _paint_tally(self, painter: QPainter, cell: QRectF, foot: int, face: int) -> None:
        if tally := self._tally(face):
            place = QRectF(cell.left(), cell.bottom() - foot * 1.45, cell.width(), foot)
            size = min(foot * 0.95, cell.width() * 0.8 / ems(tally))
            write(
                painter, place, tally, theme.bold(size), theme.LIGHT.muted if self._times[face] else theme.STAGE_MUTED
            )

    def _layout(self) -> tuple[QRectF, int, int]:
        top = round(23 * self.unit)
        stretch = cell_stretch(self._device.labels)
        room = max(self.height() - top, 1)
        rows, columns = _grid(len(self._device), self.width(), room, stretch)
        if letters := self._called.letters:
            rows, columns = len(letters), len(self._device) // len(letters)
        if self._is_upright:
            width, height = min(self.width() // rows, round(96 * self.unit)), max(room // (columns + 1), 1)
            area = QRectF((self.width() - width * rows) // 2, top + height, width * rows, height * columns)
            return area, columns, rows
        width, height = max(self.width() // (columns + bool(letters)), 1), max(room // rows, 1)
        width, height = (
            min(width, round(height * 1.25 * stretch**2), round(64 * self.unit * stretch)),
            min(height, round(width * (2 if letters else 1.5)), round(64 * self.unit)),
        )
        return QRectF(width * bool(letters), top, width * columns, height * rows), rows, columns
