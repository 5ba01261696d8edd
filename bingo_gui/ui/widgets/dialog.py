"""What the few dialogs share. None of them blocks, so the stage plays on behind."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QFileDialog, QInputDialog, QPushButton, QWidget

from ...model.language import tr
from . import theme
from .basics import Part, button, column, row

ALL_FILES = tr("All files") + " (*)"
_TAKEN = tr("That name is taken: replace the file, or choose another")


class Dialog(QDialog):
    def __init__(self, title: str, parent: QWidget, *parts: Part, buttons: tuple[QPushButton, ...] = ()) -> None:
        """The first of `buttons` is the one that Enter presses."""
        super().__init__(parent)
        theme.inherit(self)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.cancel = button(tr("Cancel") if buttons else tr("Close"), self.reject)
        layout = column(*parts, 4, row(None, self.cancel, *buttons[::-1], spacing=6), spacing=8)
        layout.setContentsMargins(18, 16, 18, 14)
        self.setLayout(layout)
        if buttons:
            buttons[0].setDefault(True)


def ask_for_file(
    parent: QWidget, title: str, place: Path, kinds: str, then: Callable[[Path], object], *, saving: bool = False
) -> None:
    """`place` is the folder to start in, or the file to suggest for saving."""
    dialog = QFileDialog(parent, title, str(place), kinds)
    theme.inherit(dialog)
    if saving:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)

    def chosen(name: str) -> None:
        path = Path(name)
        suffixes = re.findall(r"\*(\.\w+)", f"{dialog.selectedNameFilter()} {kinds}")
        if not saving or path.suffix.lower() in suffixes:
            then(path)
        elif os.path.lexists(whole := path.with_name(path.name + suffixes[0])):
            # The dialog asked only about the name as typed, so it must ask again about this file.
            QTimer.singleShot(0, parent, lambda: ask_for_file(parent, _TAKEN, whole, kinds, then, saving=True))
        else:
            then(whole)

    dialog.fileSelected.connect(chosen)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def ask_for_text(parent: QWidget, title: str, question: str, now: str, then: Callable[[str], object]) -> None:
    dialog = QInputDialog(parent)
    theme.inherit(dialog)
    dialog.setWindowTitle(title)
    dialog.setLabelText(question)
    dialog.setTextValue(now)
    dialog.textValueSelected.connect(lambda text: then(text))
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
