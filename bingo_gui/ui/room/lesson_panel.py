"""Lessons: each step asks a question, and sets the window up for it."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QSizePolicy

from ...figures.tabs import tab_and_view
from ...files.lessons import Lesson, LessonStep, lessons
from ...workspace.answers import Pin
from ...workspace.workspace import Workspace
from ..charts.panel import Charts
from ..widgets.basics import Chooser, button, column, label, row
from ..widgets.speech import announce


class LessonPanel(QFrame):
    toggled = Signal()

    def __init__(self, workspace: Workspace, charts: Charts) -> None:
        super().__init__()
        self.setObjectName("lesson")
        self._workspace = workspace
        self._charts = charts
        self._lessons: list[Lesson] = []
        self._number = 0
        self._answered = False
        self._hiding = False  # whether it was a step, and not the teacher, that hid the answers
        self.chooser = Chooser("Lesson")
        self.chooser.setPlaceholderText("Choose a lesson")
        self.chooser.activated.connect(lambda: self._go_to(0))
        self._place = label(role="heading", wrap=True)
        self.question = label(role="strong", wrap=True)
        self.answer = label(wrap=True)
        self.back = button("‹", lambda: self.step_on(-1), role="small", name="Previous step")
        self.reveal = button("Answer", self._reveal)
        self.next = button("Next", lambda: self.step_on(1), role="primary")
        close = button("×", self.toggle, role="quiet", name="Close the lessons")
        top = row(self.chooser, close)
        top.setStretch(0, 1)
        layout = column(
            top, self._place, self.question, self.answer, row(self.back, self.reveal, self.next), None, spacing=7
        )
        layout.setContentsMargins(15, 10, 14, 4)
        self.setLayout(layout)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        workspace.answers.hidden.changed.connect(self._follow_hiding)
        self.hide()

    def toggle(self) -> None:
        if not self._lessons:
            self._lessons = lessons()
            self.chooser.addItems([lesson.title for lesson in self._lessons])
            self.chooser.view().setMinimumWidth(self.chooser.view().sizeHintForColumn(0) + 24)
        self.setVisible(self.isHidden())
        if self.isHidden() and self._hiding:
            self._workspace.answers.hidden.set(False)
        self._show()
        self.toggled.emit()

    def step_on(self, steps: int) -> None:
        """Past the end of a lesson is the start of the next."""
        if self.isHidden():
            return
        if 0 <= self._number + steps < len(self._steps):
            self._go_to(self._number + steps)
        elif steps > 0:
            self.chooser.setCurrentIndex((self.chooser.currentIndex() + 1) % len(self._lessons))
            self._go_to(0)

    @property
    def _steps(self) -> list[LessonStep]:
        return self._lessons[self.chooser.currentIndex()].steps if self.chooser.currentIndex() >= 0 else []

    def _go_to(self, number: int) -> None:
        step = self._steps[number]
        workspace = self._workspace
        self._number = number
        workspace.answers.hidden.set(step.hide)
        self._answered = False
        self._hiding = step.hide
        game = step.game(step.change)
        in_hand = workspace.design.game
        if game.rules != in_hand.rules and not (step.keep_edits and game.name == in_hand.name):
            if number and game.name == in_hand.name:  # what the class has found stays for the later steps
                game = replace(game, classroom=replace(in_hand.classroom, printed=(), on_paper=None))
            workspace.design.open(game)
        workspace.design.choose_prize(0)
        workspace.answers.set_pins(*(Pin(step.game(change), 0) for change in step.pin))
        if (wanted := step.games - workspace.simulations.ledger.games) > 0:
            workspace.simulations.add(wanted)
        self._charts.choose(*tab_and_view(step.tab, step.view))
        self._show()
        announce(self, step.question)

    def _reveal(self) -> None:
        self._workspace.answers.hidden.set(False)
        self._follow_hiding()

    def _follow_hiding(self) -> None:
        self._answered = not self._workspace.answers.hidden.value
        self._hiding = False
        self._show()

    def _show(self) -> None:
        steps = self._steps
        step = steps[self._number] if steps else None
        self._place.setText(f"Step {self._number + 1} of {len(steps)}" if step else "")
        self._place.setVisible(bool(step))
        self.question.setText(
            step.question if step else "Five short lessons. Each step asks a question, and sets the window up for it."
        )
        self.answer.setText(step.answer if step and self._answered else "")
        self.answer.setVisible(bool(self.answer.text()))
        self.reveal.setEnabled(bool(step) and not self._answered)
        self.back.setEnabled(bool(step) and self._number > 0)
        self.next.setText("Start" if not step else "Next" if self._number + 1 < len(steps) else "Next lesson")
