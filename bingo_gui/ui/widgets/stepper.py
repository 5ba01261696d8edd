"""A whole number between a minus and a plus."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QLocale, QSize, Qt
from PySide6.QtGui import QKeyEvent, QValidator, QWheelEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QSpinBox, QToolTip

from ...model.words import plural
from .basics import button, row


class _NumberBox(QSpinBox):
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            key = event.key()
            if key == Qt.Key.Key_Space or (Qt.Key.Key_A <= key <= Qt.Key.Key_Z and not self._is_for_editing(event)):
                return True  # left unaccepted, so Draw, Play and Undo work from here too
        return super().event(event)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        """Qt would drop the last digit of a number that is too large, and so take 1000 for 100."""
        if self._too_large(text):
            return QValidator.State.Intermediate, text, position
        return super().validate(text, position)

    def fixup(self, text: str) -> str:
        if not self._too_large(text):
            return super().fixup(text)
        QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), f"The most is {self.maximum():,}.", self)
        return f"{self.maximum()}{self.suffix()}"

    def _too_large(self, text: str) -> bool:
        digits = text.removesuffix(self.suffix()).replace(",", "").strip()
        return digits.isdecimal() and len(digits) < 12 and int(digits) > self.maximum()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    @staticmethod
    def _is_for_editing(event: QKeyEvent) -> bool:
        editing = Qt.Key.Key_A, Qt.Key.Key_C, Qt.Key.Key_V, Qt.Key.Key_X
        return event.modifiers() == Qt.KeyboardModifier.ControlModifier and event.key() in editing


class Stepper(QFrame):
    def __init__(self, name: str, lowest: int, highest: int, changed: Callable[[int], object], unit: str = "") -> None:
        super().__init__()
        self.setObjectName("stepper")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._unit = unit
        self.box = _NumberBox(minimum=lowest, maximum=highest)
        self.box.setLocale(QLocale(QLocale.Language.English))  # the separators that the rest of the window uses
        self.box.setGroupSeparatorShown(True)
        self.box.setKeyboardTracking(False)
        self.box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.box.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        self.box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.box.setAccessibleName(name)
        self.box.valueChanged.connect(lambda value: changed(value))
        self.less = button("−", lambda: self.box.setValue(self.box.value() - 1), role="quiet", name=f"{name}: less")
        self.more = button("+", lambda: self.box.setValue(self.box.value() + 1), role="quiet", name=f"{name}: more")
        for side in self.less, self.more:
            side.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the arrow keys do this in the box
            side.setAutoRepeat(True)
            side.setToolTip("")
        self.setLayout(row(self.less, self.box, self.more, spacing=0))
        self.show_value(lowest)

    def sizeHint(self) -> QSize:
        widest = f"{self.box.maximum():,} {plural(self._unit) if self._unit else ''}"
        width = self.box.fontMetrics().horizontalAdvance(widest) + 2 * self.less.sizeHint().width()
        return QSize(width + 12, super().sizeHint().height())

    def show_value(self, value: int, highest: int | None = None) -> None:
        self.box.blockSignals(True)
        self.box.setMaximum(self.box.maximum() if highest is None else highest)
        self.box.setValue(value)
        self.box.setSuffix(f" {self._unit if value == 1 else plural(self._unit)}" if self._unit else "")
        self.box.blockSignals(False)
        self.setToolTip(f"{self.box.accessibleName()}: from {self.box.minimum():,} to {self.box.maximum():,}")
