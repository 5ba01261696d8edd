"""Writing a lesson: each step is the window as it stood, with a question and an answer."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit

from ...model.language import tr
from ...model.limits import MAX_QUESTION
from ...model.sittings.plan import Kind
from ...workspace.state import State
from ...workspace.workspace import Workspace
from ..widgets import theme
from ..widgets.actions import Actions
from ..widgets.basics import CheckBox, boxed, button, column, label, tip, wrapping_row
from ..widgets.flow import Flow
from ..widgets.segmented import Segmented
from .class_commands import ask_to_give_cards
from .details import DetailsDialog, StepDialog
from .page import Page
from .step_list import StepList

_TITLES = {"question": tr("Question"), "answer": tr("Answer")}
_SHOWS = {"both": tr("Both"), "stage": tr("Stage"), "chart": tr("Chart")}


class _Words(QPlainTextEdit):
    """All that is typed in one visit is one step to undo."""

    def __init__(self, workspace: Workspace, key: str, prompt: str) -> None:
        super().__init__(placeholderText=prompt, tabChangesFocus=True)
        self.setAccessibleName(_TITLES[key])
        self._workspace = workspace
        self._key = key
        self.textChanged.connect(self._keep)

    def show_text(self, text: str) -> None:
        self.setFixedHeight(theme.of(self).px(46))
        if text != self.toPlainText():
            with QSignalBlocker(self):
                self.setPlainText(text)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._workspace.design.begin_drag()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._workspace.design.end_drag()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        leaves = event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter)
        event.ignore() if leaves else super().keyPressEvent(event)

    def _keep(self) -> None:
        text = self.toPlainText()
        if len(text) > MAX_QUESTION:
            self._workspace.notices.say(
                tr("That is {count} characters, and only {most} fit on a screen.", count=len(text), most=MAX_QUESTION)
            )
            self.undo()
        elif self._workspace.state.kind == Kind.LESSON:
            self._workspace.programme.change_step(_TITLES[self._key], **{self._key: text})


class StepsPage(Page):
    def __init__(self, workspace: Workspace, actions: Actions) -> None:
        super().__init__(workspace)
        change = workspace.programme.change_step
        add = button(tr("Add this as a step"), partial(actions.run, "add_step"))
        add.setToolTip(tip(tr("The game, the chart and the pins as they stand become the next step")))
        self.list = StepList(workspace.programme, tr("Steps"), add, most_rows=3)
        self.question = _Words(workspace, "question", tr("The question"))
        self.answer = _Words(workspace, "answer", tr("Its answer"))
        self._shows = Segmented(
            tr("The class sees"), _SHOWS, lambda shown: change(tr("What the class sees"), show=shown)
        )
        self._hide = CheckBox(tr("Hide exact answers at first"), lambda hide: change(tr("Predict first"), hide=hide))
        self._class_cards = CheckBox(tr("The class's cards play here"), self._let_class_cards_play)
        self._retake = button(tr("Update step"), self._take_again, role="link")
        self._retake.setToolTip(tip(tr("This step becomes the window as it stands now")))
        details = button(tr("Name…"), lambda: DetailsDialog(workspace, self.window()).open(), role="link")
        self.give = button(
            tr("Give these cards to the lesson"), lambda: ask_to_give_cards(workspace, self.window()), role="link"
        )
        self.give.setToolTip(tip(tr("They are the class's now, so the lesson's file leaves them out")))
        more = button(
            tr("More…"), lambda: StepDialog(workspace, self.window()).open(), role="link", name=tr("More of this step")
        )
        links = boxed(Flow(self._retake, more, details, button(tr("Save…"), partial(actions.run, "save"), role="link")))
        # Translators: what the class is shown in this step.
        shows = wrapping_row(label(tr("Show"), "heading"), self._shows, spacing=6)
        self.setLayout(
            column(
                self.list, self.question, self.answer, shows, self._hide, self._class_cards, self.give, links, spacing=4
            )
        )

    def ask_for_question(self) -> None:
        self.question.setFocus()
        self.question.selectAll()

    def _take_again(self) -> None:
        self._programme.retake(self._workspace.teaching.as_step(self._programme.step))

    def _let_class_cards_play(self, wanted: bool) -> None:
        self._programme.change_step(tr("The class's cards"), class_cards=wanted)

    def _show(self, state: State) -> None:
        step = state.step
        assert step
        self.list.show_steps(state.place, [each.question or each.game.name for each in state.plan.steps])
        self.question.show_text(step.question)
        self.answer.show_text(step.answer)
        self._shows.show_value(step.show or "both")
        self._hide.show_value(step.hide)
        self._class_cards.setVisible(step.game.has_cards and bool(state.sitting.pupils or step.game.picked))
        self._class_cards.show_value(
            bool(state.record.pupils) if state.sitting.pupils else step.class_cards is not False
        )
        self.give.setVisible(bool(state.record.pupils))
        self._retake.setText(tr("Update step {place}", place=state.place + 1))
