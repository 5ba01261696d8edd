"""Before closing on work that could not be kept."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ...model.language import tr
from ...model.programme import Document
from ...model.words import shortened
from ..widgets import theme
from ..widgets.basics import button, label
from ..widgets.dialog import Dialog


class LastChance(Dialog):
    def __init__(
        self, game: Document, save_as: Callable[[], object], leave: Callable[[], object], parent: QWidget
    ) -> None:
        name = shortened(game.name, 40)
        lead = label(tr("“{name}” could not be kept for the next start.", name=name), "lead", wrap=True)
        why = label(tr("The settings folder is full, or cannot be written. Save it somewhere else."), wrap=True)
        saving, leaving = button(tr("Save As…"), self.accept), button(tr("Close without it"), self.reject)
        super().__init__("Bingo Lab", parent, lead, why, buttons=(saving, leaving))
        self.setMinimumWidth(theme.of(self).px(440))
        saving.clicked.connect(lambda: save_as())
        leaving.clicked.connect(lambda: leave())
