"""What a class sees: the question, the stage or the chart, and buttons for a finger."""

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from ...model.bingo import Bingo
from ...model.game import Game, is_horse_race
from ...model.language import tr
from ...model.prize_words import rule
from ...model.words import labelled, shortened
from ...workspace.workspace import Workspace
from ..charts.panel import Charts
from ..stage.pacer import Pacer
from ..stage.quiz import Quiz
from ..widgets import theme
from ..widgets.actions import Actions
from ..widgets.basics import boxed, button, column, label, row
from ..widgets.fitted_scroll import FittedScroll
from ..widgets.settings import Settings
from .big_chart import BigChart
from .big_stage import BigStage
from .class_bar import ClassBar
from .results_pad import ResultsPad

_SHOWS = "both", "stage", "chart"


def _title(game: Game) -> str:
    name = shortened(game.name, 60)
    return labelled(name, rule(game.prizes[0])) if isinstance(game, Bingo) and len(game.prizes) == 1 else name


class ClassScreen(QWidget):
    def __init__(
        self, workspace: Workspace, settings: Settings, actions: Actions, charts: Charts, pacer: Pacer, quiz: Quiz
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._showing = "both"
        self._subject = workspace.design.subject
        self.question = label(role="question", wrap=True)
        self.answer = label(role="answer", wrap=True)
        self._place = label(role="place")
        leave = button("×", actions["leave"].trigger, role="on_stage", name=tr("Leave"))
        self._asked, self._answered = FittedScroll(self.question), FittedScroll(self.answer)
        self._banner = QFrame()
        self._banner.setObjectName("banner")
        self._banner.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self._heading = row(self._asked, column(leave, self._place, None, spacing=0), spacing=8)
        self._heading.setStretch(0, 1)
        self._banner.setLayout(self._heading)
        self.stage = BigStage(workspace, settings, pacer, quiz)
        self.chart = BigChart(workspace, charts)
        self.pad = ResultsPad(workspace, settings, charts)
        self.bar = ClassBar(workspace, actions, charts)
        self._body = row(self.stage, self.chart, self.pad)
        for part, share in (self.stage, 40), (self.chart, 60), (self.pad, 36):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self._body.setStretchFactor(part, share)
        self._below = column(self._answered, self._body, self.bar)
        self._below.setStretch(1, 1)
        layout = column(self._banner, boxed(self._below), spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        workspace.programme.changed.connect(self._follow_editing)
        for event in workspace.programme.changed, workspace.design.changed, workspace.teaching.answered.changed:
            event.connect(self._show_words)
        workspace.design.changed.connect(self._follow_opening)
        self.pad.toggled.connect(self._arrange)
        self._set_up()

    def turn_layout(self) -> None:
        self._showing = _SHOWS[(_SHOWS.index(self._showing) + 1) % len(_SHOWS)]
        self.pad.hide()
        self._arrange()

    def restyle(self) -> None:
        px = theme.of(self).px
        self._heading.setContentsMargins(px(12), px(5), px(5), px(5))
        self._below.setContentsMargins(*[px(6)] * 4)
        for layout in self._below, self._body:
            layout.setSpacing(px(6))
        self.chart.restyle()

    def showEvent(self, event: QShowEvent) -> None:
        self._show_words()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Longer words scroll, so that there is always room for the game."""
        self._asked.setMaximumHeight(self.height() // 3)
        self._answered.setMaximumHeight(self.height() // 5)

    def _follow_opening(self) -> None:
        """Set the screen up afresh when another game or step has been opened."""
        if self._subject != self._workspace.design.subject:
            self._set_up()

    def _follow_editing(self) -> None:
        step = self._workspace.programme.step
        if step and step.show != self._asked_to_show:
            self._set_up()

    def _set_up(self) -> None:
        step = self._workspace.programme.step
        game, self._subject = self._workspace.design.game, self._workspace.design.subject
        self._asked_to_show = step.show if step else ""
        self._showing = self._asked_to_show or ("stage" if is_horse_race(game) else "both")  # a track needs the width
        self.pad.hide()
        self._arrange()

    def _arrange(self) -> None:
        showing = self._showing if self.pad.isHidden() else "chart"
        self.stage.setVisible(showing != "chart")
        self.chart.setVisible(showing != "stage")
        self.bar.suit(showing)

    def _show_words(self) -> None:
        if not self.isVisible():
            return
        state, teaching = self._workspace.state, self._workspace.teaching
        step = state.step
        self.question.setText((step and step.question) or _title(self._workspace.design.game))
        self._place.setText(f"{state.place + 1}/{len(state.plan.steps)}")
        self._place.setVisible(bool(step))
        self.answer.setText(teaching.answer if teaching.answered.value else "")
        self._answered.setVisible(bool(self.answer.text()))
