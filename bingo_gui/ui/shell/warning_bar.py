"""A line across the window for what must not be missed. While the work cannot be kept, it cannot be dismissed."""

from PySide6.QtWidgets import QFrame

from ...model.language import tr
from ...model.words import sentences
from ...workspace.events import Setting
from ...workspace.workspace import Workspace
from ..widgets.basics import button, label, row
from ..widgets.speech import announce


class WarningBar(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setObjectName("warning")
        self._warnings = workspace.notices.warnings
        self._failure = workspace.keeper.failure if workspace.keeper else Setting("")
        self.text = label(wrap=True)
        self._dismiss = button("×", lambda: self._warnings.set(()), role="quiet", name=tr("Dismiss the warning"))
        layout = row(self.text, self._dismiss)
        layout.setStretch(0, 1)
        layout.setContentsMargins(14, 4, 6, 4)
        self.setLayout(layout)
        for setting in self._warnings, self._failure:
            setting.changed.connect(self._show)
        self.hide()
        self._show()

    def _show(self) -> None:
        failing = ""
        if reason := self._failure.value:
            failing = tr("Your work is not being kept for the next start: {reason}. Use File, Save As.", reason=reason)
        self.text.setText(sentences(failing, *self._warnings.value))
        self._dismiss.setVisible(bool(self._warnings.value))
        self.setVisible(bool(self.text.text()))
        announce(self, self.text.text())
