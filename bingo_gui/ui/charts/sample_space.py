"""Every way that a draw can go: a grid for two dice, a spinner's sectors, or a bag's balls."""

from itertools import accumulate, product
from math import atan2, ceil, cos, sin, tau

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...figures.figure import SampleSpace
from ...model.devices.chosen_faces import ChosenFaces
from ...model.devices.device import Device
from ...model.language import tr
from ..widgets import theme
from ..widgets.painting import ARROWS, around, box, disc, grid_cell, inset, painting, use, write
from ..widgets.sectors import ink_on, sector_colours
from ..widgets.speech import say

_MOST_WORDS = 24
_MOST_TILES = 1_000
_LEAST_TYPE = 8
Tile = tuple[QRectF, int]  # and its face


def can_be_drawn(device: Device) -> bool:
    if device.has_words and len(device) > _MOST_WORDS:
        return False
    return not device.dice or (len(device.dice.faces) <= 2 and device.total <= _MOST_TILES)


class SampleSpaceView(QWidget):
    hovered = Signal(object)  # a face, or None
    chosen = Signal(tuple)  # of faces

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Every way that a draw can go"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self._space = SampleSpace(ChosenFaces(Device.spinner([1]), (0,)))
        self._cursor = 0  # the face that the keyboard is on

    def show_space(self, space: SampleSpace) -> None:
        if space != self._space:
            self._space = space
            chosen = space.chosen
            is_free = space.takes_several and self._cursor < len(chosen.device)
            self._cursor = self._cursor if is_free else chosen.faces[0]
            self.setAccessibleDescription(
                tr("{label}: {weight} of {total}", label=chosen.label, weight=chosen.weight, total=chosen.device.total)
            )
            self.update()

    def tiles(self) -> list[Tile]:
        device = self._space.chosen.device
        if self._is_wheel:
            return []
        if device.dice and len(device.dice.faces) == 2:
            down, across = device.dice.faces
            results = device.dice.results(np.array(list(product(down, across))).T).tolist()
            places = (self._grid_place(r + 1, c + 1) for r, c in product(range(len(down)), range(len(across))))
            return list(zip(places, map(device.face_of, results), strict=True))
        faces = np.repeat(np.arange(len(device)), device.weights).tolist()
        area = self._square
        columns = (
            1 if self._is_wordy and len(faces) <= 6 else ceil((len(faces) / (2.5 if self._is_wordy else 1)) ** 0.5)
        )
        rows = ceil(len(faces) / columns)
        if not self._is_wordy:
            area.setHeight(area.height() * rows / columns)
        area.moveTop((self.height() - area.height()) / 2)
        return [(grid_cell(area, rows, columns, place), face) for place, face in enumerate(faces)]

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.paint(painter)

    def paint(self, painter: QPainter) -> None:
        device, colours = self._space.chosen.device, theme.of(self).colours
        if self._is_wheel:
            self._paint_wheel(painter)
        for place, face in self.tiles():
            lit, side = face in self._space.chosen.faces, min(place.width(), place.height())
            is_round = not self._is_wordy and (len(device) == 2 or not device.put_back)  # a coin, or balls
            radius = side if is_round and not device.dice else side / 6
            edge = colours.text if self.hasFocus() and face == self._cursor else None
            box(painter, inset(place, side / 18), min(radius, side * 0.45), colours.lit if lit else colours.grid, edge)
            self._write(painter, place, device.labels[face], theme.LIGHT.text if lit else colours.text, bold=lit)
        if device.dice and len(device.dice.faces) == 2:
            down, across = device.dice.faces
            heads = [(0, 0, device.dice.combination.sign)]
            heads += [(r, 0, str(value)) for r, value in enumerate(down, 1)]
            heads += [(0, c, str(value)) for c, value in enumerate(across, 1)]
            for r, c, text in heads:
                self._write(painter, self._grid_place(r, c), text, colours.exact, bold=True)
        if self.hasFocus():
            box(painter, inset(QRectF(self.rect()), 1), 4, None, colours.text)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.hovered.emit(self._face_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (face := self._face_at(event.position())) is not None:
            self._choose(face)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self._cursor = (self._cursor + sum(ARROWS[event.key()])) % len(self._space.chosen.device)
            self.update()
            if self._space.takes_several:
                say(self._space.chosen.device.labels[self._cursor])
            else:
                self._choose(self._cursor)
        elif event.key() == Qt.Key.Key_Space:
            self._choose(self._cursor)
        else:
            super().keyPressEvent(event)

    def _choose(self, face: int) -> None:
        self._cursor = face
        self.chosen.emit(self._space.chosen.toggled(face) if self._space.takes_several else (face,))

    @property
    def _is_wordy(self) -> bool:
        return max(map(len, self._space.chosen.device.labels)) > 3

    @property
    def _is_wheel(self) -> bool:
        device = self._space.chosen.device
        return device.put_back and not device.dice and device.total > len(device)

    @property
    def _square(self) -> QRectF:
        return around(QRectF(self.rect()).center(), min(self.width(), self.height()) / 2 - 3)

    @property
    def _edges(self) -> list[float]:
        device = self._space.chosen.device
        return [edge / device.total for edge in accumulate(device.weights, initial=0)]

    def _grid_place(self, row: int, column: int) -> QRectF:
        assert self._space.chosen.device.dice
        rows, columns = (len(die) + 1 for die in self._space.chosen.device.dice.faces)
        side = min(self.width() / columns, self.height() / rows, theme.of(self).px(48))
        return QRectF(column * side, (self.height() - rows * side) / 2 + row * side, side, side)

    def _face_at(self, point: QPointF) -> int | None:
        if not self._is_wheel:
            return next((face for place, face in self.tiles() if place.contains(point)), None)
        offset = point - self._square.center()
        if QPointF.dotProduct(offset, offset) > (self._square.width() / 2) ** 2:
            return None
        return int(np.searchsorted(self._edges[1:-1], atan2(offset.x(), -offset.y()) / tau % 1))

    def _paint_wheel(self, painter: QPainter) -> None:
        device, edges, centre = self._space.chosen.device, self._edges, self._square.center()
        radius, colours = self._square.width() / 2 - 6, sector_colours(device.labels)
        for face in sorted(range(len(device)), key=lambda face: face in self._space.chosen.faces):
            start, end, lit = edges[face], edges[face + 1], face in self._space.chosen.faces
            use(painter, colours[face], theme.of(self).colours.lit if lit else None, 6)
            painter.drawPie(around(centre, radius), round(1440 - 5760 * start), round(5760 * (start - end)))
            middle = tau * (start + end) / 2
            place = around(
                centre + QPointF(sin(middle), -cos(middle)) * radius * 0.62, radius * min(0.3, 2 * (end - start))
            )
            spare = radius * 0.12 if end - start >= 1 / 4 else 0  # a wide sector has room for a word
            place.adjust(-spare, 0, spare, 0)
            self._write(painter, place, device.labels[face], ink_on(colours[face]), bold=True)
        disc(painter, centre, 4, theme.of(self).colours.panel)

    def _write(self, painter: QPainter, place: QRectF, text: str, colour: str, *, bold: bool) -> None:
        size = min(place.height() * 0.66, place.width() * (0.62 if len(text) == 1 else 0.48), theme.of(self).px(16))
        if size >= _LEAST_TYPE:
            write(painter, inset(place, 2), text, theme.bold(size) if bold else theme.font(size), colour)
