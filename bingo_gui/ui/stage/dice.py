"""Dice that tumble in 3D, painted face by face."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QMatrix3x3, QPainter, QPainterPath, QPolygonF, QQuaternion, QTransform, QVector3D

from ...model.arrays import Floats
from ..widgets import theme
from ..widgets.painting import use, write
from .device import Device, Motion, shadow
from .solid import faces_of

_LIGHT = np.array([-0.5, 0.6, 0.62])
_TILTS = {4: (-12, -31), 6: (17, -19), 8: (0, 0), 12: (0, 0), 20: (0, 0)}  # so that no solid at rest looks flat
_LIFTS = {4: -0.2}  # a tetrahedron stands nearer its centre than the others do
_PIPS = {1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8]}


@lru_cache(maxsize=128)
def _lettering(text: str) -> QPainterPath:
    """About one unit high, and centred."""
    path = QPainterPath()
    path.addText(0, 0, theme.bold(100), text)
    middle = path.boundingRect().center()
    if text in ("6", "9"):
        path.addRect(middle.x() - 22, 10, 44, 7)
    size = 1 / 80 if len(text) < 3 else 1 / 112
    return QTransform.fromScale(size, size).translate(-middle.x(), -middle.y()).map(path)


def _pips(count: int) -> QPainterPath:
    path = QPainterPath()
    for place in _PIPS[count]:
        path.addEllipse(QPointF(place % 3 - 1, place // 3 - 1) * 0.5, 0.18, 0.18)
    return path


class _Solid:
    def __init__(self, marks: Sequence[QPainterPath]) -> None:
        self._marks = marks
        self._faces = faces_of(len(marks))
        self._outs = np.array([face.frame[2] for face in self._faces])

    def turn(self, old: int | None, new: int | None, motion: Motion, part: int = 0) -> Floats:
        flourish = motion.flourish(part)
        axis = QVector3D(flourish.uniform(0.5, 1), flourish.uniform(-1, 1), flourish.uniform(-0.4, 0.4))
        spin = QQuaternion.fromAxisAndAngle(axis, 720 * motion.slowing)
        turned = spin * QQuaternion.slerp(self._resting(old), self._resting(new), motion.slowing)
        return np.array(turned.toRotationMatrix().data(), float).reshape(3, 3).T

    def front(self, turn: Floats) -> int:
        return int(np.argmax(self._outs @ turn[2]))

    def paint(self, painter: QPainter, centre: QPointF, radius: float, turn: Floats, *, read: bool) -> None:
        """`read` picks out the face in front."""
        to_screen = turn[:2].T * [radius, -radius]
        front = self.front(turn)
        painter.save()
        painter.translate(centre)
        for index in np.flatnonzero(self._outs @ turn[2] > 0.01).tolist():
            face = self._faces[index]
            chosen = read and index == front
            light = float(turn @ face.frame[2] @ _LIGHT)
            use(painter, QColor(theme.DIE).darker(round(100 / max(0.66 + 0.46 * light, 0.42))), "#ffe2b8", radius / 70)
            painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in (face.corners @ to_screen).tolist()]))
            (right, up) = face.frame[:2] @ to_screen * face.inradius * 0.98
            place = face.centre @ to_screen
            painter.save()
            painter.setTransform(QTransform(right[0], right[1], -up[0], -up[1], place[0], place[1]), combine=True)
            painter.scale(*[1.12 if chosen and len(face.corners) == 3 else 0.9] * 2)
            painter.fillPath(self._marks[index], QColor(theme.WHITE) if chosen else QColor(255, 226, 184, 170))
            painter.restore()
        painter.restore()

    def _resting(self, face: int | None) -> QQuaternion:
        """With that face upright and in front; before the first draw, with no face in front."""
        frame = QQuaternion.fromRotationMatrix(
            QMatrix3x3(self._faces[-1 if face is None else face].frame.ravel().tolist())
        )
        pitch, yaw = (32, -38) if face is None else _TILTS[len(self._faces)]
        return QQuaternion.fromAxisAndAngle(1, 0, 0, pitch) * QQuaternion.fromAxisAndAngle(0, 1, 0, yaw) * frame


class Die(Device):
    def __init__(self, faces: Sequence[str]) -> None:
        self._labels = faces
        self._solid = _Solid([_lettering(face) for face in faces])

    def paint(self, painter: QPainter, area: QRectF, motion: Motion) -> None:
        radius = min(area.width(), area.height()) * 0.5
        shadow(painter, area.center() + QPointF(0, radius * 0.91), radius, motion.hop)
        centre = area.center() - QPointF(0, radius * (_LIFTS.get(len(self._labels), 0.02) + 0.12 * motion.hop))
        read = motion.moved == 1 and motion.face is not None
        self._solid.paint(painter, centre, radius * (0.98 - 0.13 * motion.hop), self._turn(motion), read=read)

    def reading(self, motion: Motion) -> str:
        return self._labels[self._solid.front(self._turn(motion))]

    def _turn(self, motion: Motion) -> Floats:
        return self._solid.turn(motion.old_face, motion.face, motion)


class TwoDice(Device):
    def __init__(self) -> None:
        self._cube = _Solid([_pips(count) for count in range(1, 7)])

    def paint(self, painter: QPainter, area: QRectF, motion: Motion) -> None:
        radius = min(area.width() / 3.7, area.height() / 2.7)
        read = motion.moved == 1 and motion.face is not None
        for side, turn in zip((-1, 1), self._turns(motion), strict=True):
            centre = area.center() + QPointF(side * radius * 0.9, -radius * 0.28)
            shadow(painter, centre + QPointF(0, radius * 0.84), radius, motion.hop)
            self._cube.paint(painter, centre - QPointF(0, radius * 0.14 * motion.hop), radius, turn, read=read)
        if read:
            one, other = (self._cube.front(turn) + 1 for turn in self._turns(motion))
            line = QRectF(area.left(), area.center().y() + radius * 0.68, area.width(), radius * 0.65)
            write(painter, line, f"{one} + {other} = {one + other}", theme.bold(radius * 0.52), theme.GOLD)

    def reading(self, motion: Motion) -> str:
        return str(sum(self._cube.front(turn) + 1 for turn in self._turns(motion)))

    def _turns(self, motion: Motion) -> list[Floats]:
        old, new = (
            [die - 1 for die in moment.dice] if moment.dice else [None] * 2 for moment in (motion.before, motion.after)
        )
        return [self._cube.turn(old[part], new[part], motion, part) for part in range(2)]
