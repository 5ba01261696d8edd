"""What a game is about, from when it opens until it is dismissed or no longer true."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from ...model.words import shortened
from ...workspace.workspace import Workspace
from ..widgets.basics import button, label, row

_LONGEST = 400


class Description(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setObjectName("description")
        self._design = workspace.design
        self._answers = workspace.answers
        self._dismissed: object = self._design.subject  # the first screen stays plain
        self.text = label(role="small", wrap=True)
        close = button("×", self.dismiss, role="link", name="Hide the description")
        layout = row(self.text, close)
        layout.setContentsMargins(8, 6, 4, 6)
        layout.setStretch(0, 1)
        layout.setAlignment(close, Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)
        for event in self._design.changed, self._answers.hidden.changed:
            event.connect(self._show)
        self._show()

    def dismiss(self) -> None:
        self._dismissed = self._design.subject
        self._show()

    def bring_back(self) -> None:
        self._dismissed = None
        self._show()

    def _show(self) -> None:
        words = "" if self._design.subject == self._dismissed else self._answers.description
        self.text.setText(shortened(" ".join(words[: 2 * _LONGEST].split()), _LONGEST))
        self.setVisible(bool(words))
