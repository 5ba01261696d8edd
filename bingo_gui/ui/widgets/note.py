"""The one-line note that floats over the window after a repair or a refusal."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QMainWindow

from ...model.language import tr
from ...workspace.events import Notices
from ...workspace.history import History
from . import theme
from .basics import button, label, row
from .speech import announce


class Note(QFrame):
    def __init__(self, notices: Notices, history: History, parent: QMainWindow) -> None:
        super().__init__(parent)
        self.setObjectName("note")
        self._area = parent
        self.text = label(wrap=True)
        self.undo = button(tr("Undo"), history.undo)
        self.undo.setObjectName("undo")
        layout = row(self.text, 8, self.undo, button("×", self.hide, role="quiet", name=tr("Dismiss")))
        layout.setStretch(0, 1)
        layout.setContentsMargins(14, 3, 6, 3)
        self.setLayout(layout)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        notices.posted.connect(self._say)
        history.stepped.connect(self.hide)  # its Undo would now take back something else
        self.hide()

    def place(self) -> None:
        """Over the empty end of the menu bar, where it covers least; with no menu bar, at the foot."""
        self.ensurePolished()
        px = theme.of(self).px
        left = px(330)
        room = self._area.width() - left - px(12)
        extras = px(56) + (self.undo.sizeHint().width() + 12 if self.undo.isVisibleTo(self) else 0)
        width = min(self.text.fontMetrics().horizontalAdvance(self.text.text()) + extras + 16, room)
        height = self.heightForWidth(width)
        top = self._area.height() - height - 3 if self._area.menuBar().isHidden() else 3
        self.setGeometry(left + (room - width) // 2, top, width, height)

    def _say(self, text: str, undoable: bool) -> None:
        self.text.setText(text[:400])
        self.undo.setVisible(undoable)
        self.place()
        self.show()
        self.raise_()
        self._timer.start(5000 + 60 * len(self.text.text()))
        announce(self, text)
