"""What a game is about. It shows once, on the chart that the game opens on, and only while it is true."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from ...model.language import tr
from ...model.words import shortened
from ...workspace.workspace import Workspace
from ..widgets.basics import button, column, label, row

_LONGEST = 400


class Description(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setObjectName("description")
        self._workspace = workspace
        self._shown_on: object = None  # the game and tab that it is for
        self.text = label(role="small", wrap=True)
        self.credit = label(role="hint", wrap=True)
        self._link = button(tr("Whose game is it?"), self._show_credit, role="link")
        close = button("×", self.dismiss, role="link", name=tr("Hide the description"))
        layout = row(column(self.text, self.credit, row(self._link, None), spacing=2), close)
        layout.setContentsMargins(8, 6, 4, 6)
        layout.setStretch(0, 1)
        layout.setAlignment(close, Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)
        self.hide()

    def introduce(self, credit: str) -> None:
        self._shown_on = self._place
        self.credit.setText(credit)
        self.credit.hide()
        self._link.setVisible(bool(credit))

    def dismiss(self) -> None:
        self._shown_on = None
        self.hide()

    def refresh(self) -> None:
        if self._shown_on != self._place:
            self._shown_on = None
        words = self._workspace.answers.description if self._shown_on else ""
        self.text.setText(shortened(" ".join(words[: 2 * _LONGEST].split()), _LONGEST))
        self.setVisible(bool(words))

    @property
    def _place(self) -> object:
        return self._workspace.design.subject, self._workspace.state.view.tab

    def _show_credit(self) -> None:
        self._link.hide()
        self.credit.show()
