"""A page of the programme's panel."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ...model.sittings.plan import Kind
from ...workspace.state import State
from ...workspace.workspace import Workspace


class Page(QWidget):
    """A page is brought up to date only while it shows."""

    kind = Kind.LESSON  # of the plan that it is for

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._programme = workspace.programme
        for event in workspace.programme.changed, workspace.design.changed, workspace.classes.changed:
            event.connect(self.refresh)

    def refresh(self) -> None:
        if self.isVisible() and (state := self._workspace.state).kind == self.kind:
            self._show(state)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _show(self, state: State) -> None:
        raise NotImplementedError
