"""A lesson's step on the laptop: its question, its answer, and what comes next."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy

from ...model.language import tr
from ...model.programme import PART_TITLES
from ...model.words import labelled, shortened
from ...workspace.state import State
from ...workspace.workspace import Workspace
from ..widgets.actions import Actions
from ..widgets.basics import boxed, button, column, label, wrapping_row
from ..widgets.flow import Flow
from ..widgets.settings import Settings
from ..widgets.speech import say
from .class_commands import ClassCommands, SittingChooser, ask_to_give_cards
from .lesson_list import preparation
from .page import Page


class TeachPage(Page):
    def __init__(self, workspace: Workspace, settings: Settings, actions: Actions, classes: ClassCommands) -> None:
        super().__init__(workspace)
        teaching = workspace.teaching
        self._is_private = settings.audience_window  # the class is looking at another screen
        self._place = label(role="heading")
        self._preparation = label(role="hint", wrap=True)
        self.question = label(role="strong", wrap=True)
        self.answer = label(role="fact", wrap=True)
        self.coming = label(role="hint", wrap=True)
        for words in self._preparation, self.question, self.answer, self.coming:
            words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._back = button("‹", partial(teaching.turn, -1), role="small", name=tr("Previous step"))
        self._reveal = button(tr("Reveal"), teaching.reveal, role="primary")
        self._next = button(tr("Next ›"), partial(teaching.turn, 1))
        heading = wrapping_row(
            self._place, None, button(tr("Worksheet…"), partial(actions.run, "print_worksheet"), role="link")
        )
        buttons = wrapping_row(self._back, self._reveal, self._next)
        self._enter = button(tr("Our results…"), partial(actions.run, "our_results"), role="link")
        self._paste = button(tr("Paste class list"), partial(actions.run, "paste_class_list"), role="link")
        self.sitting = SittingChooser(workspace, classes)
        self.give = button(
            tr("Give these cards to the lesson"), lambda: ask_to_give_cards(workspace, self.window()), role="link"
        )
        self._save = button(tr("Save this class…"), partial(actions.run, "save_class"), role="link")
        asked = column(self.question, self.answer, self.coming)
        of_class = column(
            label(tr("Class"), "heading"), self.sitting, boxed(Flow(self._enter, self._paste, self._save, self.give))
        )
        self.setLayout(column(self._preparation, heading, buttons, asked, 10, of_class))
        for setting in teaching.answered, workspace.answers.hidden, self._is_private:
            setting.changed.connect(self.refresh)
        workspace.programme.entered.connect(lambda step: say(step.question))
        teaching.answered.changed.connect(lambda: say(teaching.answer if teaching.answered.value else ""))

    def _show(self, state: State) -> None:
        teaching, private = self._workspace.teaching, self._is_private.value
        lesson, step = state.plan.programme, state.step
        assert lesson and step
        later = lesson.steps[state.place + 1 :]
        place = tr("Step {number} of {count}", number=state.place + 1, count=len(lesson.steps))
        self._place.setText(labelled(place, PART_TITLES[step.part]) if step.part else place)
        self.question.setText(step.question)
        self._preparation.setText(shortened(preparation(lesson), 400) if state.place == 0 else "")
        unrevealed = tr("For you only: {answer}", answer=teaching.answer) if private and teaching.answer else ""
        self.answer.setText(teaching.answer if teaching.answered.value else unrevealed)
        self.coming.setText(
            tr("Next: {question}", question=shortened(later[0].question, 120)) if private and later else ""
        )
        for words in self._preparation, self.answer, self.coming:
            words.setVisible(bool(words.text()))
        self._paste.setVisible(bool(step.game.picked or state.record.pupils))
        self._save.setVisible(not (state.sitting.is_empty or state.sitting_is_saved))
        self.give.setVisible(bool(state.record.pupils and state.sitting_is_saved))  # as in an earlier release's lesson
        self._back.setEnabled(state.place > 0)
        self._reveal.setEnabled(teaching.can_reveal)
        self._next.setEnabled(bool(later))
