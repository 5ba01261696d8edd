"""A small chart of a device's chances. In a bag, its bars can be dragged."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from ...model.devices.device import Device
from ...model.language import tr
from ...model.limits import MAX_WEIGHT
from ...model.tuples import spliced
from ...model.words import percent
from ..widgets import theme
from ..widgets.basics import tip
from ..widgets.painting import box, painting, text_width, write


class ChanceBars(QWidget):
    pressed = Signal()
    dragged = Signal(object)  # the weights
    released = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Chance of each number"))
        self.setMouseTracking(True)
        self._device = Device.spinner([1])
        self._colours: Sequence[str] = ()
        self._editable = False
        self._top = 1  # the weight of a bar of full height
        self._held: int | None = None

    def show_device(self, device: Device, colours: Sequence[str] = (), *, editable: bool = False) -> None:
        self._device = device
        self._colours = colours
        self._editable = editable
        if self._held is None:
            self._top = max(max(device.weights) + 2, 5) if editable else max(device.weights)
        self.setCursor(Qt.CursorShape.SizeVerCursor if editable else Qt.CursorShape.ArrowCursor)
        self.update()

    def sizeHint(self) -> QSize:
        px = theme.of(self).px
        return QSize(px(120), px(56))

    def bar_rect(self, face: int, weight: float) -> QRectF:
        pitch, floor = self._pitch, self._floor
        height = max(floor * min(weight / self._top, 1), 1.5)
        return QRectF(face * pitch, floor - height, pitch * 0.84 if pitch > 3 else pitch, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, device = theme.of(self), self._device
        font = theme.font(look.px(10))
        all_fit = len(device) <= 40 and all(text_width(label, font) < self._pitch for label in device.labels)
        with painting(self) as painter:
            for face, weight in enumerate(device.weights):
                bar = self.bar_rect(face, weight)
                box(painter, bar, min(bar.width() / 5, 3), self._colours[face] if self._colours else look.colours.exact)
                if all_fit or len(device) <= 6 or face in (0, len(device) - 1):
                    width = self._pitch if all_fit or len(device) <= 6 else self.width() / 3
                    width = min(width, text_width(device.labels[face], font) + 2)
                    left = min(max(bar.center().x() - width / 2, 0), self.width() - width)
                    foot = QRectF(left, self._floor + 1, width, look.px(12))
                    write(painter, foot, device.labels[face], font, look.colours.muted)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._editable:
            self._held = self._face_under(event)
            self.pressed.emit()
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        device = self._device
        if self._held is not None and self._held < len(device) and self._editable:
            weight = round(self._top * (1 - event.position().y() / self._floor))
            self.dragged.emit(spliced(device.weights, self._held, min(max(weight, 1), MAX_WEIGHT)))
        else:
            face = self._face_under(event)
            weight = device.weights[face]
            text = tr(
                "{label}: {weight} in {total}, or {chance}",
                label=device.labels[face],
                weight=weight,
                total=device.total,
                chance=percent(weight / device.total),
            )
            QToolTip.showText(event.globalPosition().toPoint(), tip(text), self)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._held is not None:
            self._held = None
            self.released.emit()
            self.show_device(self._device, self._colours, editable=self._editable)

    @property
    def _pitch(self) -> float:
        return min(self.width() / len(self._device), theme.of(self).px(48))

    @property
    def _floor(self) -> float:
        return self.height() - theme.of(self).px(13)

    def _face_under(self, event: QMouseEvent) -> int:
        return min(max(int(event.position().x() / self._pitch), 0), len(self._device) - 1)
