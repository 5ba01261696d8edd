"""A page of the programme's panel."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ...workspace.agenda import Agenda
from ...workspace.workspace import Workspace


class Page(QWidget):
    """It is brought up to date only while it shows."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._programme = workspace.programme
        for event in workspace.programme.changed, workspace.design.changed:
            event.connect(self.refresh)

    def refresh(self) -> None:
        if self.isVisible() and (agenda := self._workspace.history.state.filed_agenda):
            self._show(agenda)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _show(self, agenda: Agenda) -> None:
        raise NotImplementedError
