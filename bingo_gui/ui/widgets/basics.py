"""Labels, buttons and layouts, made the way this window wants them.

Users' text always stays text. Buttons take focus from Tab alone, so that Space after a click still means Draw.
"""

import re
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import QPoint, QSignalBlocker, Qt
from PySide6.QtGui import QAction, QHideEvent, QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QListView,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSlider,
    QStyle,
    QStyleOptionComboBox,
    QVBoxLayout,
    QWidget,
)

from ...model.words import shortened
from . import theme
from .flow import WrappingRow

Part = QWidget | QLayout | int | None  # a number is a gap, and None a stretch
BOX = "\N{OBJECT REPLACEMENT CHARACTER}"
Box = TypeVar("Box", bound=QBoxLayout)


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("role", role)
    return made


def show_around(before: QLabel, after: QLabel, sentence: str) -> None:
    """Shares a sentence between two labels, either side of the control that stands where it has `BOX`."""
    for part, text in zip((before, after), sentence.partition(BOX)[::2], strict=True):
        part.setText(text.strip())
        part.setVisible(bool(text.strip()))


def tip(text: str, width: int = 60) -> str:
    """A tooltip that wraps, and shows markup as it was typed. It is plain text, since screen readers speak it."""
    wrapped = "\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in text.splitlines())
    return re.sub(r"<|&(?=lt;)", "\\g<0>\N{WORD JOINER}", wrapped)  # unseen, but Qt then takes nothing for a tag


def on_button(text: str, most: int = 24) -> str:
    return shortened(text, most).replace("&", "&&")


def button(text: str, clicked: Callable[[], object] | None = None, *, role: str = "", name: str = "") -> QPushButton:
    """`name` says what a button does whose text is only a sign."""
    made = QPushButton(text, autoDefault=False)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setProperty("role", role)
    made.setAccessibleName(name)
    made.setToolTip(name)
    if clicked:
        made.clicked.connect(lambda: clicked())
    return made


def list_button(title: str, detail: str, clicked: Callable[[], object]) -> QPushButton:
    """A button in a column of things to open, with a line of detail under its title."""
    made = button(f"{on_button(title, 40)}\n{detail}", clicked, role="lesson")
    made.setAccessibleName(title)
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return made


def action_button(action: QAction, role: str = "") -> QPushButton:
    made = button("", action.trigger, role=role)

    def follow() -> None:
        made.setText(action.iconText())
        made.setAccessibleName(action.iconText().lstrip("▶ "))
        made.setEnabled(action.isEnabled())
        made.setToolTip(tip(action.toolTip()))

    action.changed.connect(follow)
    follow()
    return made


class CheckBox(QCheckBox):
    """Acts however it is toggled: a screen reader toggles it without a click."""

    def __init__(self, text: str, toggled: Callable[[bool], object], explanation: str = "") -> None:
        super().__init__(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(tip(explanation))
        self.toggled.connect(lambda checked: toggled(checked))

    def show_value(self, checked: bool) -> None:
        with QSignalBlocker(self):
            self.setChecked(checked)

    def hitButton(self, place: QPoint) -> bool:
        return self.rect().contains(place)  # the whole row, for a finger


class WrappingCheckBox(CheckBox):
    """Breaks its text into lines, where Qt's own would make a narrow column too wide."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        room, lines = self.width() - theme.of(self).px(24), list[str]()
        for word in re.split("[ \n]", self.text()):
            if lines and self.fontMetrics().horizontalAdvance(f"{lines[-1]} {word}") <= room:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        self.setText("\n".join(lines))


class Slider(QSlider):
    def __init__(self, name: str, lowest: int, highest: int) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setRange(lowest, highest)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(name)

    def show_value(self, value: int, highest: int | None = None) -> None:
        if not self.isSliderDown():
            with QSignalBlocker(self):
                self.setMaximum(highest or self.maximum())
                self.setValue(value)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The handle jumps to a click, and a drag goes on from there."""
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            handle = theme.of(self).px(16)
            x = round(event.position().x())
            self.setValue(
                QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), x - handle // 2, self.width() - handle)
            )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def hideEvent(self, event: QHideEvent) -> None:
        self.setSliderDown(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the wheel scrolls the panel


class Chooser(QComboBox):
    def __init__(self, name: str) -> None:
        super().__init__(maxVisibleItems=20, minimumContentsLength=6)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setView(QListView())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(name)

    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        super().initStyleOption(option)
        room = self.width() - theme.of(self).px(38)
        option.currentText = self.fontMetrics().elidedText(option.currentText, Qt.TextElideMode.ElideRight, room)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def row(*parts: Part, spacing: int = 4) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing)


def wrapping_row(*parts: Part, spacing: int = 4) -> QHBoxLayout:
    return _filled(WrappingRow(), parts, spacing)


def column(*parts: Part, spacing: int = 5) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing)


def boxed(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(widget: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(widget)
    return area


@contextmanager
def laid_out_once(*layouts: QLayout | None) -> Iterator[None]:
    """Qt lays out every ancestor again for each widget that is shown. This holds these back until the end."""
    for layout in filter(None, layouts):
        layout.setEnabled(False)
    try:
        yield
    finally:
        for layout in filter(None, layouts):
            layout.setEnabled(True)
            layout.activate()


def set_style_flag(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet looks at."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.setStyleSheet(f"/* {name} {value} */")  # any new sheet makes Qt style it and its children afresh


def _filled(layout: Box, parts: tuple[Part, ...], spacing: int) -> Box:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, int):
            layout.addSpacing(part)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout
