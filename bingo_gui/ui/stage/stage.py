"""The dark panel: the device at the left, and beside it the views for this kind of game."""

from typing import Any

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ...model.bingo import Bingo
from ...model.game import Game
from ...model.language import tr
from ...model.race import Race
from ...model.sittings.audience import Audience
from ...workspace.workspace import Workspace
from ..widgets import theme
from ..widgets.painting import box, inset, painting
from ..widgets.settings import Settings
from ..widgets.speech import announce
from .bingo_part import BingoStage
from .commentary import Room, caption
from .device_view import DeviceView
from .pacer import Pacer
from .part import DEVICE_SHARE, StagePart
from .quiz import Quiz
from .race_part import RaceStage

_CURVE_FIRST_MS = 45
_LARGE_CLASS = 60


class Stage(QWidget):
    def __init__(self, workspace: Workspace, settings: Settings, pacer: Pacer, quiz: Quiz) -> None:
        super().__init__()
        # Translators: the dark panel where the die or the balls and the cards are.
        self.setAccessibleName(tr("Stage"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._workspace = workspace
        self._design = workspace.design
        self._live = workspace.round
        self._pacer = pacer
        self._tabbed_to = False
        self.questions = workspace.answers.asker()
        self._quiz = quiz
        self._landed = self._live.shown
        self.device = DeviceView(self)
        self.device.answer_wanted.connect(quiz.answer)
        self.bingo = BingoStage(workspace, settings, self.questions, self._quiz, self)
        self.race = RaceStage(workspace, self)
        self._parts: dict[type[Game], StagePart[Any]] = {Bingo: self.bingo, Race: self.race}
        self._dealing = QTimer(self, singleShot=True, interval=100)  # a quick deal need not blank the stage
        self._giving_way = QTimer(self, singleShot=True, interval=_CURVE_FIRST_MS)
        self._dealing.timeout.connect(self._show)
        self._giving_way.timeout.connect(self._refresh)
        self._design.rules_changed.connect(self._give_way)
        for part in self._live, self._design, self._live.real_dice, workspace.answers.hidden, workspace.awards:
            part.changed.connect(self._refresh)
        workspace.outlooks.changed.connect(self._refresh_odds)
        quiz.answered.connect(self._refresh)
        self.questions.answered.connect(self._refresh)
        workspace.simulations.changed.connect(self._show_score)
        pacer.moved.connect(self._move_on)
        self._show()

    @property
    def controls(self) -> tuple[QWidget, ...]:
        """The stage's controls, in the order that Tab visits them."""
        return self.device.answer, *self._part.controls

    @property
    def settled(self) -> bool:
        return not (self.questions.waiting or self._giving_way.isActive())

    def show_for_calling(self, calling: bool) -> None:
        if calling != self.bingo.is_calling:
            self.bingo.is_calling = calling
            self._refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        px = theme.of(self).px
        with painting(self) as painter:
            box(painter, QRectF(self.rect()), px(12), theme.STAGE)
            if self._tabbed_to:
                box(painter, inset(QRectF(self.rect()), 3), px(9), None, theme.GOLD, 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._tabbed_to = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._tabbed_to = False
        self.update()

    @property
    def _audience(self) -> Audience:
        return Audience.LAPTOP

    @property
    def _part(self) -> StagePart[Any]:
        return self._parts[type(self._design.game)]

    def _give_way(self) -> None:
        """Let the chart show a change of rules first, where new cards and balls would be slow to paint."""
        game = self._design.game
        is_slow = game.deals or game.player_count > _LARGE_CLASS
        if is_slow and self._part is self._part_on_show and not self._giving_way.isActive():
            self._giving_way.start()

    def _refresh_odds(self) -> None:
        if self._live.shown is self._on_show:  # or else the round is about to say that it has changed too
            self._refresh()

    def _refresh(self) -> None:
        if self._giving_way.isActive():
            return
        if self._live.shown:
            self._show()
        elif not self._dealing.isActive():
            self._dealing.start()

    def _show(self) -> None:
        self._dealing.stop()
        self._giving_way.stop()
        self._part_on_show = self._part
        self.bingo.cards.spares_pupils = self._audience is not Audience.LAPTOP
        game = self._audience.naming(self._design.game)
        moment = self._on_show = self._live.shown
        self._quiz.follow(game, moment, self._live.incoming)
        asking = bool(moment and self._quiz.held)
        said = caption(game, moment, Room.of(self._workspace.state), answered=not asking) if moment else tr("Dealing…")
        if moment and not moment.draws and self._live.incoming:
            said = f"{game.draw_kind.numbered(1)}…"
        is_news = moment and moment.draws and said != self.device.caption
        self.device.show_round(game, self._pacer.motion, said, asking=asking)
        with self.questions.afresh():
            self._part.show_round(game, self._pacer.motion)
        if is_news:
            announce(self, said if asking else f"{said} {self._part.news()}".strip())
        self._lay_out()
        if moment is not self._landed and not asking:
            self._landed = moment
            self._part.celebrate(bool(moment and moment.won_just_now and self._pacer.has_time_to_celebrate))

    def _show_score(self) -> None:
        self._part.show_score(self._design.game)

    def _move_on(self) -> None:
        if self._giving_way.isActive() and self._live.incoming:
            self._show()
        if (motion := self._pacer.motion) and not self._giving_way.isActive():
            self.device.move_on(motion)
            self._part.move_on(self._design.game, motion)

    def _lay_out(self) -> None:
        game = self._design.game
        shares = {self.device: DEVICE_SHARE, **self._part.shares(game)}
        unit = max(min(self.height() / 296, self.width() / 960), 0.88)
        margin = round(11 * unit)
        gap = round(16 * unit)
        room = self.width() - 2 * margin - gap * (len(shares) - 1)
        height = self.height() - 2 * margin + 2
        widths = {view: round(room * share / 100) for view, share in shares.items()}
        for view, limit in self._part.width_limits(game, height, unit).items():
            widths[view] = min(widths[view], limit)
        for part in self._parts.values():
            for view in part.views:
                view.setVisible(view in widths)
        spare = (room - sum(widths.values())) // (len(widths) + 1)
        left = margin + spare
        for view, width in widths.items():
            view.unit = unit
            view.setGeometry(left, margin - 2, width, height)
            left += width + gap + spare
