"""Several dice, with the sum worked under them."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...model.devices.device import Device
from ...model.devices.dice import Dice
from ...simulation.snapshot import Snapshot
from ..widgets import theme
from ..widgets.painting import around
from ..widgets.wrapping import write_wrapped
from .coin import Coin
from .device import DevicePicture, Motion
from .die import Die
from .solid import FACE_COUNTS
from .spinner import Spinner


def _picture_of(faces: Sequence[int]) -> DevicePicture:
    labels = [str(face) for face in faces]
    if len(faces) in FACE_COUNTS:
        return Die(labels, among_others=True)
    return Coin(labels) if len(faces) == 2 else Spinner(labels, [1] * len(faces), small=True)


class SeveralDice(DevicePicture):
    def __init__(self, device: Device, dice: Dice) -> None:
        self._device = device
        self._dice = dice
        self._pictures = [_picture_of(faces) for faces in dice.faces]

    def paint(self, painter: QPainter, area: QRectF, motion: Motion) -> None:
        if motion.face is not None and not motion.after.dice:  # only the result of a real roll was entered
            write_wrapped(painter, area, self.reading(motion), area.height() * 0.6, theme.GOLD)
            return
        count = len(self._pictures)
        line = min(area.height() * 0.22, area.width() * 0.17)

        def side_with(across: int) -> float:
            return min(area.width() / across, (area.height() - line) / ceil(count / across))

        across = max(range(1, count + 1), key=side_with)
        side = side_with(across)
        height = side * ceil(count / across)
        top = area.center().y() - (height + line) / 2
        for part, picture in enumerate(self._pictures):
            row, column = divmod(part, across)
            in_row = min(across, count - row * across)
            centre = QPointF(area.center().x() + (column + 0.5 - in_row / 2) * side, top + (row + 0.5) * side)
            picture.paint(painter, around(centre, side / 2), self._motion_of(part, motion))
        if motion.moved == 1 and motion.face is not None:
            place = QRectF(area.left(), top + height, area.width(), line)
            write_wrapped(painter, place, self.worked(motion), line * 0.8, theme.GOLD)

    def worked(self, motion: Motion) -> str:
        roll = self._read(motion)
        number = self._result(roll)
        text = f"{self._dice.combination.working(roll)} = {number}" if roll != [number] else str(number)
        return f"{text}: {self._device.label_of(number)}" if self._device.has_words else text

    def reading(self, motion: Motion) -> str:
        if motion.face is not None and not motion.after.dice:
            return self._device.labels[motion.face]
        return self._device.label_of(self._result(self._read(motion)))

    def _result(self, roll: list[int]) -> int:
        return int(self._dice.results(np.array(roll)))

    def _read(self, motion: Motion) -> list[int]:
        return [int(picture.reading(self._motion_of(part, motion))) for part, picture in enumerate(self._pictures)]

    def _motion_of(self, part: int, motion: Motion) -> Motion:
        """The draw as one die has it."""

        def alone(moment: Snapshot) -> Snapshot:
            faces = (self._dice.faces[part].index(moment.dice[part]),) if moment.dice else ()
            return Snapshot(draws=faces, wins=())

        variety = len(motion.after.draws) * len(self._pictures) + part
        return replace(motion, before=alone(motion.before), after=alone(motion.after), variety=variety)
