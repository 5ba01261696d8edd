"""Printing the lesson in hand."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ...model.language import tr
from ...model.programme import Programme
from ...workspace.workspace import Workspace
from ..widgets.segmented import Segmented
from .paper_dialog import AskWhere, PaperDialog, PrintJob
from .worksheet import answer_key, worksheet

_TITLES = {"worksheet": tr("Worksheet"), "answer key": tr("Answer key")}
_KINDS = {
    "worksheet": (worksheet, tr("For each pupil: the questions, with room to predict, tally and draw.")),
    "answer key": (answer_key, tr("For you: the aim, what you need, and each question with its answer.")),
}


class WorksheetDialog(PaperDialog):
    def __init__(self, lesson: Programme, workspace: Workspace, ask_where: AskWhere, parent: QWidget) -> None:
        super().__init__(tr("Print the lesson"), workspace.jobs, ask_where, parent)
        self._lesson = lesson
        self._notices = workspace.notices
        self.kind = Segmented(tr("What to print"), _TITLES, self._choose)
        self.form.addRow(tr("Print"), self.kind)
        self.form.addRow(tr("Paper"), self.paper)
        self._choose("worksheet")

    def job(self) -> PrintJob:
        make, hint = _KINDS[self._kind]
        return PrintJob(
            hint,
            self._lesson.name,
            _TITLES[self._kind],
            partial(make, self._lesson, self.paper_name),
            self._notices.say,
        )

    def _choose(self, kind: str) -> None:
        self._kind = kind
        self.kind.show_value(kind)
        self.refresh()
