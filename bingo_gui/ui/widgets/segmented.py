"""A row of buttons of which one is chosen."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QPushButton, QWidget

from .basics import on_button, wrapping_row
from .painting import ARROWS


class Choice(QPushButton):
    """As wide as its text is when chosen, and so bold. Only the model checks it."""

    def __init__(self, chosen: Callable[[], object]) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setAutoExclusive(True)  # so a screen reader calls it a radio button
        group = QButtonGroup(self, exclusive=False)  # and this stops Qt from checking or unchecking it
        group.addButton(self)
        self.setAutoDefault(False)
        self.setFocusPolicy(self.focusPolicy().TabFocus)
        self._chosen = chosen
        self.toggled.connect(self._ask)  # not `clicked`, since a screen reader toggles without a click

    def show_value(self, checked: bool) -> None:
        if checked != self.isChecked():
            with QSignalBlocker(self):
                self.setChecked(checked)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrow keys choose a neighbour, as they do among radio buttons."""
        if event.key() not in ARROWS or not (parent := self.parentWidget()):
            super().keyPressEvent(event)
            return
        beside = parent.findChildren(Choice, options=Qt.FindChildOption.FindDirectChildrenOnly)
        offered = [choice for choice in beside if choice.isVisible() and choice.isEnabled()]
        neighbour = offered[(offered.index(self) + sum(ARROWS[event.key()])) % len(offered)]
        neighbour.setFocus(Qt.FocusReason.TabFocusReason)
        neighbour.click()

    def _ask(self, checked: bool) -> None:
        self.show_value(not checked)  # the choice may be refused
        self._chosen()

    def sizeHint(self) -> QSize:
        heavy = QFont(self.font())
        heavy.setWeight(QFont.Weight.DemiBold)
        width = QFontMetrics(heavy).horizontalAdvance(self.text()) + self.font().pixelSize() * 3 // 2
        return QSize(width, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() - QSize(self.font().pixelSize() // 3, 0)


class Segmented(QWidget):
    def __init__(self, name: str, choices: Mapping[str, str], chosen: Callable[[str], object]) -> None:
        """`choices` gives the text for each key."""
        super().__init__()
        self.setAccessibleName(name)
        self._row = wrapping_row(spacing=3)
        self._chosen = chosen
        self.setLayout(self._row)
        self._buttons: list[Choice] = []
        self._keys: list[str] = []
        self.offer(choices)

    def offer(self, choices: Mapping[str, str]) -> None:
        self._keys = list(choices)
        while len(self._buttons) < len(choices):
            self._buttons.append(Choice(partial(self._choose, len(self._buttons))))
            self._row.addWidget(self._buttons[-1])
        for index, button in enumerate(self._buttons):
            button.setVisible(index < len(choices))
            button.setText(on_button(choices[self._keys[index]]) if index < len(choices) else "")

    def show_value(self, chosen: str | None) -> None:
        for key, button in zip(self._keys, self._buttons, strict=False):
            button.show_value(key == chosen)

    def _choose(self, index: int) -> None:
        self._chosen(self._keys[index])
