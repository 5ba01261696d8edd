"""The frame that the few dialogs share."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from .basics import Part, button, column, row


class Dialog(QDialog):
    def __init__(self, title: str, parent: QWidget, *parts: Part, buttons: tuple[QPushButton, ...] = ()) -> None:
        """The first of `buttons` is the one that Enter presses."""
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        layout = column(
            *parts,
            4,
            row(None, button("Cancel" if buttons else "Close", self.reject), *buttons[::-1], spacing=6),
            spacing=8,
        )
        layout.setContentsMargins(18, 16, 18, 14)
        self.setLayout(layout)
        if buttons:
            buttons[0].setDefault(True)
