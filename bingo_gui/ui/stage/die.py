"""A die that tumbles in 3D, painted face by face."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QMatrix3x3, QPainter, QPainterPath, QPolygonF, QQuaternion, QTransform, QVector3D

from ...model.arrays import Floats
from ..widgets import theme
from ..widgets.painting import use
from .device import DevicePicture, Motion, shadow
from .solid import faces_of

_LIGHT = np.array([-0.5, 0.6, 0.62])
# Pitch, yaw and roll at rest. The roll is the largest face; on a cube it is the top one too, as on a table.
_TILTS = {4: (-12, -31, 0), 6: (-25, 0, 13), 10: (-8, 0, 0)}
_LIFTS = {4: -0.2}  # a tetrahedron stands nearer its centre than the others do
_NEARLY_STILL = 0.8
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

    def turn(self, old: int | None, new: int | None, motion: Motion) -> Floats:
        flourish = motion.flourish()
        axis = QVector3D(flourish.uniform(0.5, 1), flourish.uniform(-1, 1), flourish.uniform(-0.4, 0.4))
        spin = QQuaternion.fromAxisAndAngle(axis, 720 * motion.slowing)
        turned = spin * QQuaternion.slerp(self._resting(old), self._resting(new), motion.slowing)
        return np.array(turned.toRotationMatrix().data(), float).reshape(3, 3).T

    def front(self, turn: Floats) -> int:
        return int(np.argmax(self._outs @ turn[2]))

    def paint(
        self, painter: QPainter, centre: QPointF, radius: float, turn: Floats, *, read: bool, others: float
    ) -> None:
        """`read` picks out the face in front, and `others` is how strongly the rest are marked."""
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
            painter.scale(*[1.12 if chosen and len(self._faces) not in (6, 12) else 0.9] * 2)
            painter.fillPath(
                self._marks[index], QColor(theme.WHITE) if chosen else QColor(255, 226, 184, round(170 * others))
            )
            painter.restore()
        painter.restore()

    def _resting(self, face: int | None) -> QQuaternion:
        """With that face upright and in front; before the first draw, with no face in front."""
        frame = QQuaternion.fromRotationMatrix(
            QMatrix3x3(self._faces[-1 if face is None else face].frame.ravel().tolist())
        )
        pitch, yaw, roll = (32, -38, 0) if face is None else _TILTS.get(len(self._faces), (0, 0, 0))
        about = QQuaternion.fromAxisAndAngle
        return about(1, 0, 0, pitch) * about(0, 1, 0, yaw) * about(0, 0, 1, roll) * frame


class Die(DevicePicture):
    def __init__(self, faces: Sequence[str], *, among_others: bool = False) -> None:
        self._labels = faces
        has_pips = len(faces) == 6 and set(faces) <= set(map(str, _PIPS))
        self._solid = _Solid([_pips(int(face)) if has_pips else _lettering(face) for face in faces])
        self._bare_sides = among_others or len(faces) <= 6  # where a side could be mistaken for the roll

    def paint(self, painter: QPainter, area: QRectF, motion: Motion) -> None:
        radius = min(area.width(), area.height()) * 0.5
        if len(self._labels) != 6:  # a cube is seen from above
            shadow(painter, area.center() + QPointF(0, radius * 0.91), radius, motion.hop)
        centre = area.center() - QPointF(0, radius * (_LIFTS.get(len(self._labels), 0.02) + 0.12 * motion.hop))
        read = motion.moved > _NEARLY_STILL and motion.face is not None
        others = (1 - motion.moved) / (1 - _NEARLY_STILL) if read and self._bare_sides else 1
        size = radius * (0.98 - 0.13 * motion.hop)
        self._solid.paint(painter, centre, size, self._turn(motion), read=read, others=others)

    def reading(self, motion: Motion) -> str:
        return self._labels[self._solid.front(self._turn(motion))]

    def _turn(self, motion: Motion) -> Floats:
        return self._solid.turn(motion.old_face, motion.face, motion)
