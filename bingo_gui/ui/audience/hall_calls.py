"""The top of a hall's screen: the ball, what is being played for, and the calls before."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...model.bingo import Bingo
from ...model.language import tr
from ..stage.device import Motion
from ..widgets import theme
from ..widgets.painting import LEFT, around, box, disc, inset, painting, write
from ..widgets.wrapping import cell_stretch, fitted, write_wrapped
from .hall_board import band_of, pale_colour

_RECENT = 5
_TURN = 0.45  # the share of a draw's motion at which the old ball gives way to the new


@dataclass(frozen=True)
class Calls:
    title: str = ""
    rule: str = ""
    count: str = ""
    draws: tuple[int, ...] = ()
    asking: bool = False  # the latest call's answer is kept back
    nickname: str = ""  # of the latest call. It takes the title's place, beside the ball.


class HallCalls(QWidget):
    ball_tapped = Signal()
    recent_tapped = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("The draw"))
        self.calls = Calls()
        self._game: Bingo | None = None
        self._motion: Motion | None = None

    def show_calls(self, game: Bingo, calls: Calls) -> None:
        self._game, self.calls, self._motion = game, calls, None
        self.setAccessibleDescription(f"{calls.nickname or calls.title}. {calls.rule} {calls.count}")
        self.update()

    def move_on(self, motion: Motion) -> None:
        self._motion = motion
        self.update(self.ball.toAlignedRect())

    @property
    def ball(self) -> QRectF:
        side = min(self.height(), self.width() * 0.4)
        return QRectF(0, (self.height() - side) / 2, side, side)

    @property
    def recent(self) -> QRectF:
        left = self.ball.right() + theme.of(self).px(12)
        return QRectF(left, self.height() * 0.62, self.width() - left, self.height() * 0.38)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.ball.contains(event.position()):
            self.ball_tapped.emit()
        elif self.recent.contains(event.position()):
            self.recent_tapped.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if game := self._game:
            with painting(self) as painter:
                self._paint_ball(painter, game)
                if event.rect().right() > self.recent.left():
                    self._paint_words(painter)
                    self._paint_recent(painter, game)

    def _paint_ball(self, painter: QPainter, game: Bingo) -> None:
        calls, centre, radius, size = self.calls, self.ball.center(), self.ball.width() / 2 - 2, 1.0
        if (motion := self._motion) and motion.moved < _TURN:
            size = 1 - (motion.moved / _TURN) ** 2
        elif motion:
            calls = replace(calls, draws=motion.after.draws, asking=bool(game.draws_with.calls))
            size = 1 - ((1 - motion.moved) / (1 - _TURN)) ** 3
        disc(painter, centre, radius, theme.STAGE_CELL)
        if not calls.draws:
            return
        device, face = game.draws_with, calls.draws[-1]
        painter.save()
        painter.translate(centre)
        painter.scale(size, size)
        disc(painter, QPointF(), radius, theme.STAGE_MUTED if calls.asking else pale_colour(game, face))
        disc(painter, QPointF(), radius * 0.8, theme.WHITE)
        letter = game.band_letters[band_of(game, face) :][:1]
        above = ""
        if not calls.asking:
            above = device.calls[face] if device.calls else letter
        if above:
            place = QRectF(-radius * 0.5, -radius * 0.66, radius, radius * 0.34)
            write_wrapped(painter, place, above, radius * 0.3, theme.LIGHT.text)
        place = QRectF(-radius * 0.66, -radius * 0.5, radius * 1.32, radius).translated(0, radius * 0.12 * bool(above))
        text = device.calls[face] if calls.asking else device.labels[face]
        write_wrapped(painter, place, text, radius * 0.86, theme.LIGHT.text)
        painter.restore()

    def _paint_words(self, painter: QPainter) -> None:
        px, recent = theme.of(self).px, self.recent
        line = QRectF(recent.left(), 0, recent.width(), px(32))
        write(painter, line, self.calls.nickname or self.calls.title, theme.bold(px(22)), theme.WHITE, LEFT)
        room = recent.top() - line.bottom() - px(22)
        size, lines = fitted(self.calls.rule, recent.width(), room, px(17), px(theme.SMALLEST_TYPE))
        line.setHeight(size * 1.2)
        line.moveTop(px(32))
        for text in lines:
            write(painter, line, text, theme.bold(size), theme.GOLD, LEFT)
            line.translate(0, line.height())
        write(painter, line.translated(0, px(2)), self.calls.count, theme.font(px(15)), theme.STAGE_MUTED, LEFT)

    def _paint_recent(self, painter: QPainter, game: Bingo) -> None:
        """The latest first, and each a little smaller than the last."""
        area, stretch = self.recent, cell_stretch(game.faces)
        count = _RECENT if stretch == 1 else 3
        radius = min(area.height() / 2, area.width() / count / 2 / stretch)
        left = area.left()
        for place, face in enumerate(self.calls.draws[-2 : -2 - count : -1]):
            size = radius * (1 - 0.06 * place)
            ball = around(QPointF(left + size, area.center().y()), size)
            ball.setWidth(2 * size * stretch)
            box(painter, ball, size, pale_colour(game, face))
            write_wrapped(painter, inset(ball, size * 0.22), game.faces[face], size, theme.LIGHT.text)
            left = ball.right() + radius * 0.12
