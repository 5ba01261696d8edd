"""The device, with the latest draw in words and the draws in order under it."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...model.bingo import Bingo
from ...model.game import Game
from ..widgets import theme
from ..widgets.painting import around, disc, painting, write
from .ball_machine import BallMachine
from .coin import Coin
from .device import Device, Motion
from .dice import Die, TwoDice
from .part import StageView
from .solid import FACE_COUNTS
from .spinner import Spinner


def device_for(game: Game) -> Device:
    if isinstance(game, Bingo) and game.device != "die":
        return BallMachine(game) if game.device == "balls" else TwoDice()
    if not isinstance(game, Bingo) and len(game.faces) == 2:
        return Coin(game.faces)
    if len(game.faces) in FACE_COUNTS and len(set(game.draws_with.weights)) == 1:
        return Die(game.faces)
    return Spinner(game.faces, game.draws_with.weights)


class DeviceView(StageView):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("The draw")
        self.caption = ""
        self._game: Game | None = None
        self._device = Device()
        self._motion: Motion | None = None

    @property
    def reading(self) -> str:
        return self._device.reading(self._motion) if self._motion else ""

    def show_round(self, game: Game, motion: Motion | None, caption: str) -> None:
        if game != self._game:
            self._game = game
            self._device = device_for(game)
            self._faces = game.faces
        self._motion = motion
        self.caption = caption
        self.update()

    def move_on(self, motion: Motion) -> None:
        self._motion = motion
        self.update(self._picture.toAlignedRect().adjusted(0, -20, 0, 2))

    @property
    def _picture(self) -> QRectF:
        return QRectF(0, 4, self.width(), self.height() - 62 * self.unit - 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            if self._motion:
                self._device.paint(painter, self._picture, self._motion)
            line = QRectF(0, self.height() - 58 * self.unit, self.width(), 26 * self.unit)
            if event.rect().intersects(line.toRect()):
                write(painter, line, self.caption, theme.bold(16 * self.unit), theme.WHITE)
                self._paint_history(painter, self._motion.before.draws if self._motion else ())

    def _paint_history(self, painter: QPainter, draws: tuple[int, ...]) -> None:
        """In bingo a repeat is hollow, since it ticks nothing new on a dealt card."""
        radius, step = 14 * self.unit, 31 * self.unit
        first = max(len(draws) - int(self.width() / step), 0)
        for index in range(first, len(draws)):
            centre = QPointF(
                self.width() / 2 + (index - (first + len(draws) - 1) / 2) * step, self.height() - radius - 1
            )
            face = draws[index]
            latest = index == len(draws) - 1
            if first and index == first:
                text, ink = "…", theme.STAGE_MUTED
            elif isinstance(self._game, Bingo) and draws.index(face) < index:
                text, ink = self._faces[face], theme.GOLD if latest else theme.STAGE_MUTED
                disc(painter, centre, radius - 1, None, ink, 1.2 * self.unit)
            else:
                text, ink = self._faces[face], theme.LIGHT.text if latest else theme.WHITE
                disc(painter, centre, radius, theme.GOLD if latest else theme.STAGE_CHIP)
            write(painter, around(centre, radius * 0.9), text, theme.bold(13 * self.unit), ink)
