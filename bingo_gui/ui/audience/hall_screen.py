"""What a hall sees: the call, the rule and the board. Nothing here depends on a card until its prize is given."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ...model.bingo import Bingo
from ...model.language import tr
from ...model.prize_words import money_line, rule_in_play
from ...model.sittings.plan import Kind
from ...model.words import labelled, sentences
from ...workspace.play.claims import called_prize
from ...workspace.workspace import Workspace
from ..stage.draw_box import DrawBox
from ..stage.pacer import Pacer
from ..stage.quiz import Quiz
from ..stage.rule_picture import RulePicture
from ..widgets import theme
from ..widgets.actions import Actions
from ..widgets.painting import painting
from ..widgets.settings import Settings
from .hall_board import HallBoard
from .hall_calls import Calls, HallCalls
from .hall_winners import HallWinners
from .menu import more_button

_MORE = (
    ("draw", "play", "show_answer", "order_of_calls"),
    ("check_claim", "take_back", "next_game"),
    ("real_dice", "for_hall", "speak", "leave"),
)
_TOP_SHARE = 0.46  # of the height


class HallScreen(QWidget):
    def __init__(self, workspace: Workspace, settings: Settings, actions: Actions, pacer: Pacer, quiz: Quiz) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._workspace = workspace
        self._pacer = pacer
        self._quiz = quiz
        self._in_order, self._presenting = settings.order_of_calls, settings.presenting
        self.calls = HallCalls(self)
        self.rule = RulePicture(settings, self, stacked=True)
        self.board = HallBoard(self)
        self.winners = HallWinners(workspace, settings, self)
        self._more = more_button(actions, _MORE, "on_stage")
        self.entry = DrawBox(workspace.design, workspace.round)
        for control in self._more, self.entry:
            control.setParent(self)
        self.calls.ball_tapped.connect(lambda: quiz.answer() if quiz.held else actions["draw"].trigger())
        self.calls.recent_tapped.connect(actions["order_of_calls"].trigger)
        self.board.tapped.connect(self._take_tap)
        live = workspace.round
        for part in live, live.real_dice, workspace.design, workspace.programme, workspace.classes, self._in_order:
            part.changed.connect(self._show)
        quiz.answered.connect(self._show)
        pacer.moved.connect(self._move_on)

    def showEvent(self, event: QShowEvent) -> None:
        self._show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.fillRect(event.rect(), QColor(theme.STAGE))

    def _show(self) -> None:
        workspace = self._workspace
        game, live, state = workspace.design.game, workspace.round, workspace.state
        if not (self.isVisible() and isinstance(game, Bingo)):
            return
        self._quiz.follow(game, live.shown, live.incoming)
        draws = live.shown.draws if live.shown else ()
        asking = bool(draws and self._quiz.held)
        open_prize = workspace.awards.open_prize
        prize = called_prize(state)
        title = game.name
        if state.kind == Kind.NIGHT:
            title = tr("Game {number}: {name}", number=state.place + 1, name=game.name)
        playing_for = labelled(game.prizes[prize].name, f"{rule_in_play(game, prize)}.")
        # Translators: what a caller says as a game begins.
        count = f"{game.draw_kind.numbered(len(draws))}." if draws else tr("Eyes down!")
        if state.record.code and state.holds_cards and not draws:
            count = sentences(count, tr("Your card should say set {code}.", code=state.record.code))
        count = sentences(count, tr("In order:") if self._in_order.value and draws else "")
        playing_for = sentences(playing_for, money_line(game, prize, len(draws)))
        said = tr("Every prize has gone.") if open_prize is None else playing_for
        nickname = game.nickname(draws[-1]) if draws and not asking else ""
        self.calls.show_calls(game, Calls(title, said, count, draws, asking, nickname))
        self.rule.show_rule(game, prize)
        self.board.show_draws(game, draws[:-1] if asking else draws, fresh=not asking, in_order=self._in_order.value)
        self.winners.show_awards(() if self._in_order.value or live.incoming else tuple(workspace.awards.just_given))
        self.entry.setVisible(live.real_dice.value and self._presenting.value)  # else it is on the laptop
        self.entry.setPlaceholderText(tr("Type it"))
        self.board.setVisible(self.winners.isHidden())
        self.lay_out()

    def _move_on(self) -> None:
        if self.isVisible() and (motion := self._pacer.motion):
            self.calls.move_on(motion)

    def _take_tap(self, face: int) -> None:
        live = self._workspace.round
        if live.real_dice.value:
            live.offer(self._workspace.design.game.draws_with.labels[face])

    def lay_out(self) -> None:
        look = theme.of(self)
        gap, top = look.px(8), round(self.height() * _TOP_SHARE)
        side = min(top, self.width() // 5)
        more = self._more.sizeHint()
        self._more.setGeometry(self.width() - more.width() - gap // 2, gap // 2, more.width(), more.height())
        self.entry.setGeometry(self.width() - side - gap, gap // 2, side - more.width(), more.height())
        self.calls.setGeometry(gap, gap, self.width() - side - 3 * gap, top - gap)
        self.rule.unit = look.scale
        self.rule.setGeometry(self.width() - side - gap, more.height() + gap // 2, side, top - more.height() - gap // 2)
        below = QRect(gap, top + gap, self.width() - 2 * gap, self.height() - top - 2 * gap)
        for part in self.board, self.winners:
            part.setGeometry(below)
