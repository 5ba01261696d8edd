"""A lesson's step on the laptop: its question, its answer, and what comes next."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy

from ...model.words import shortened
from ...workspace.agenda import Agenda
from ...workspace.workspace import Workspace
from ..widgets.actions import Actions
from ..widgets.basics import button, column, label, row
from ..widgets.settings import Settings
from ..widgets.speech import say
from .lesson_list import preparation
from .page import Page


class TeachPage(Page):
    def __init__(self, workspace: Workspace, settings: Settings, actions: Actions) -> None:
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
        self._back = button("‹", partial(teaching.turn, -1), role="small", name="Previous step")
        self._reveal = button("Reveal", teaching.reveal, role="primary")
        self._next = button("Next ›", partial(teaching.turn, 1))
        heading = row(self._place, None, button("Worksheet…", partial(actions.run, "print_worksheet"), role="link"))
        buttons = row(self._back, self._reveal, self._next)
        self._enter = button("", partial(actions.run, "class_data"), role="link")
        asked = column(self.question, row(self._enter, None), self.answer, self.coming)
        self.setLayout(column(self._preparation, heading, buttons, asked))
        for setting in teaching.answered, workspace.answers.hidden, self._is_private:
            setting.changed.connect(self.refresh)
        workspace.programme.entered.connect(lambda step: say(step.question))
        teaching.answered.changed.connect(lambda: say(teaching.answer * teaching.answered.value))

    def _show(self, agenda: Agenda) -> None:
        teaching, steps, private = self._workspace.teaching, agenda.programme.steps, self._is_private.value
        later = steps[agenda.place + 1 :] if agenda.on_step else steps[agenda.place :]
        part = f": {agenda.step.part}" * bool(agenda.step.part)
        self._place.setText(f"Step {agenda.place + 1} of {len(steps)}{part}")
        away = "You have opened another game. Next goes back to the lesson."
        self.question.setText(agenda.step.question if agenda.on_step else away)
        self._preparation.setText(shortened(preparation(agenda.programme), 400) * (agenda.place == 0))
        unrevealed = f"For you only: {teaching.answer}" * bool(private and teaching.answer)
        self.answer.setText(teaching.answer if teaching.answered.value else unrevealed)
        self.coming.setText(f"Next: {shortened(later[0].question, 120)}" if private and later else "")
        for words in self._preparation, self.answer, self.coming:
            words.setVisible(bool(words.text()))
        self._enter.setText("Enter our guesses…" if agenda.step.enter == "guesses" else "Enter our results…")
        self._enter.setVisible(agenda.on_step and agenda.step.enter not in ("", "draws"))
        self._back.setEnabled(agenda.place > 0 or not agenda.on_step)
        self._reveal.setEnabled(teaching.can_reveal)
        self._next.setEnabled(bool(later))
