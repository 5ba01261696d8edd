"""The device, with the latest draw in words and the draws in order under it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ...model.bingo import Bingo
from ...model.devices.device import Device
from ...model.game import Game
from ...model.language import tr
from ...model.race import Race
from ..widgets import theme
from ..widgets.basics import button
from ..widgets.painting import box, inset, painting, write
from ..widgets.sectors import ink_on, named_colour
from ..widgets.wrapping import cell_stretch, ems, write_wrapped
from .ball_machine import BallMachine
from .coin import Coin
from .commentary import repeats_count
from .deck import Deck, answer_place, card_place
from .device import DevicePicture, Motion
from .dice import SeveralDice
from .die import Die
from .part import StageView
from .solid import FACE_COUNTS
from .spinner import Spinner


def picture_for(game: Game) -> DevicePicture:
    return _PICTURES[type(game)](game)


def _bingo_picture(game: Bingo) -> DevicePicture:
    device = game.draws_with
    if device.calls or (device.has_words and not device.put_back):  # any other picture would show a call's answer
        return Deck(device)
    if device.dice:
        return SeveralDice(device, device.dice)
    return _rolled(device, plain=not (game.weights or device.has_words)) if device.put_back else BallMachine(game)


def _race_picture(race: Race) -> DevicePicture:
    return Coin(race.faces) if len(race.faces) == 2 else _rolled(race.draws_with, plain=race.draws_with.even)


def _rolled(device: Device, *, plain: bool) -> DevicePicture:
    return Die(device.labels) if plain and len(device) in FACE_COUNTS else Spinner(device.labels, device.weights)


_PICTURES: dict[type[Game], Callable[[Any], DevicePicture]] = {Bingo: _bingo_picture, Race: _race_picture}


class DeviceView(StageView):
    answer_wanted = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("The draw"))
        self.caption = ""
        self.answer = button(tr("Show answer"), self.answer_wanted.emit, role="stage")
        self.answer.setParent(self)
        self.answer.hide()
        self._game: Game | None = None
        self._device = DevicePicture()
        self._motion: Motion | None = None
        self._asking = False

    @property
    def reading(self) -> str:
        return self._device.reading(self._motion) if self._motion else ""

    def show_round(self, game: Game, motion: Motion | None, caption: str, *, asking: bool) -> None:
        """`asking` keeps back the answer to the latest call."""
        before = self._game, self._motion, self.caption, self._asking
        if game != self._game:
            self._game = game
            self._device = picture_for(game)
            self._faces = game.faces
            self._wordy = cell_stretch(game.faces) > 1
            self._repeats_count = repeats_count(game)
        self._motion = motion and replace(motion, answered=not asking and motion.before is motion.after)
        self._asking = asking
        self.caption = caption
        if self.answer.hasFocus() and not asking and (stage := self.parentWidget()):
            stage.setFocus()
        self.answer.setVisible(asking)
        self.setCursor(Qt.CursorShape.PointingHandCursor if asking else Qt.CursorShape.ArrowCursor)
        if before != (game, self._motion, caption, asking):  # not for live odds, which come a moment later
            self.update()

    def move_on(self, motion: Motion) -> None:
        self._motion = motion
        self.update(self._picture.toAlignedRect().adjusted(0, -20, 0, 1))

    @property
    def _picture(self) -> QRectF:
        return QRectF(0, 4, self.width(), self.height() - 62 * self.unit - 4)

    def resizeEvent(self, event: QResizeEvent) -> None:
        place = answer_place(card_place(self._picture))
        wider = max(self.answer.sizeHint().width() + 6 - place.width(), 0) / 2  # on a small stage
        self.answer.setGeometry(place.adjusted(-wider, place.height() / 7, wider, -place.height() / 7).toRect())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._asking:
            self.answer_wanted.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            if self._motion:
                self._device.paint(painter, self._picture, self._motion)
            line = QRectF(0, self.height() - 60 * self.unit, self.width(), 30 * self.unit)
            if event.rect().bottom() > line.top() + 1:
                write_wrapped(painter, line, self.caption, 16 * self.unit, theme.WHITE, smallest=round(12 * self.unit))
                self._paint_history(painter, self._motion.before.draws if self._motion else ())

    def _paint_history(self, painter: QPainter, draws: tuple[int, ...]) -> None:
        """A repeat is hollow where it ticks nothing new."""
        height, gap = 28 * self.unit, 3 * self.unit
        chips = self._chips(draws, height, gap)
        left = (self.width() - sum(width + gap for _, _, width in chips) + gap) / 2
        for index, text, width in chips:
            chip = QRectF(left, self.height() - height - 1, width, height)
            left += width + gap
            latest = index == len(draws) - 1
            if index is None:
                ink = theme.STAGE_MUTED
            elif not self._repeats_count and draws.index(draws[index]) < index:
                ink = theme.GOLD if latest else theme.STAGE_MUTED
                box(painter, inset(chip, 1), height / 2 - 1, None, ink, 1.2 * self.unit)
            else:
                fill = named_colour(text) or (theme.GOLD if latest else theme.STAGE_CHIP)
                ink = ink_on(fill)
                box(painter, chip, height / 2, fill)
            margin = height * (0.25 if width > height else 0.05)
            write(painter, inset(chip, margin), text, theme.bold(13 * self.unit), ink)

    def _chips(self, draws: tuple[int, ...], height: float, gap: float) -> list[tuple[int | None, str, float]]:
        """The place, text and width of as many of the latest draws as fit, after a "…" for any others."""
        chips: list[tuple[int | None, str, float]] = []
        room = self.width() - height / 2
        for index in reversed(range(len(draws))):
            text = "?" if self._asking and not chips else self._faces[draws[index]]
            wanted = ems(text) * 13 * self.unit + height * 0.6 if self._wordy else height
            width = min(max(wanted, height), self.width() * 0.6)
            room -= width + gap
            if room < 0:
                return [(None, "…", height / 2), *chips]
            chips.insert(0, (index, text, width))
        return chips
