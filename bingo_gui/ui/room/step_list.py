"""A programme's steps in order, with the buttons that move and remove the one in hand."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget, QPushButton, QWidget

from ...model.language import tr
from ...workspace.programme.live_programme import LiveProgramme
from ..widgets import theme
from ..widgets.basics import button, column, row


class StepList(QWidget):
    def __init__(self, programme: LiveProgramme, name: str, add: QPushButton, most_rows: int) -> None:
        super().__init__()
        self._programme = programme
        self._most_rows = most_rows
        self.list = QListWidget()
        self.list.setObjectName("steps")
        self.list.setAccessibleName(name)
        self.list.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(self._go_to)
        self._up = button("↑", partial(programme.move, -1), role="small", name=tr("Move it up"))
        self._down = button("↓", partial(programme.move, 1), role="small", name=tr("Move it down"))
        self._remove = button("×", programme.remove, role="small", name=tr("Remove it from the list"))
        self.setLayout(column(self.list, row(add, self._up, self._down, self._remove, spacing=3), spacing=4))

    def show_steps(self, in_hand: int, texts: Sequence[str]) -> None:
        with QSignalBlocker(self.list):
            if self.list.count() != len(texts):
                self.list.clear()
                self.list.addItems([""] * len(texts))
            for place, text in enumerate(texts):
                self.list.item(place).setText(f"{place + 1}. {' '.join(text[:200].split())}")
            self.list.setCurrentRow(in_hand)
        rows = min(max(len(texts), 2), self._most_rows)
        self.list.ensurePolished()
        self.list.setFixedHeight(rows * self.list.sizeHintForRow(0) + theme.of(self).px(6))
        self._up.setEnabled(in_hand > 0)
        self._down.setEnabled(in_hand + 1 < len(texts))
        self._remove.setEnabled(len(texts) > 1)

    def _go_to(self, place: int) -> None:
        if place >= 0:
            self._programme.go_to(place)
