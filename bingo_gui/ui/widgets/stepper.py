"""A whole number between a minus and a plus."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QValidator, QWheelEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QSpinBox

from ...model.language import numeral, tr
from ...model.words import labelled, span
from .basics import button, row
from .typed_numbers import mended, state_of_typing, typed_values


class _NumberBox(QSpinBox):
    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return state_of_typing(self, text, decimals=0), text, position

    def valueFromText(self, text: str) -> int:
        return int(next(iter(typed_values(self, text)), self.value()))

    def textFromValue(self, value: int) -> str:
        return numeral(value)

    def fixup(self, text: str) -> str:
        return mended(self, text, decimals=0)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            key = event.key()
            if key == Qt.Key.Key_Space or (Qt.Key.Key_A <= key <= Qt.Key.Key_Z and not self._is_for_editing(event)):
                return True  # left unaccepted, so Draw, Play and Undo work from here too
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    @staticmethod
    def _is_for_editing(event: QKeyEvent) -> bool:
        editing = Qt.Key.Key_A, Qt.Key.Key_C, Qt.Key.Key_V, Qt.Key.Key_X
        return event.modifiers() == Qt.KeyboardModifier.ControlModifier and event.key() in editing


class Stepper(QFrame):
    def __init__(
        self,
        name: str,
        lowest: int,
        highest: int,
        changed: Callable[[int], object],
        counted: Callable[[int], str] | None = None,
    ) -> None:
        """`counted` writes a number with its unit, as in "3 rows"."""
        super().__init__()
        self.setObjectName("stepper")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._counted = counted or numeral
        self.box = _NumberBox(minimum=lowest, maximum=highest)
        self.box.setKeyboardTracking(False)
        self.box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.box.setAccessibleName(name)
        self.box.valueChanged.connect(lambda value: changed(value))
        self.less = button(
            "−", lambda: self.box.setValue(self.box.value() - 1), role="quiet", name=tr("{name}: less", name=name)
        )
        self.more = button(
            "+", lambda: self.box.setValue(self.box.value() + 1), role="quiet", name=tr("{name}: more", name=name)
        )
        for side in self.less, self.more:
            side.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the arrow keys do this in the box
            side.setAutoRepeat(True)
            side.setToolTip("")
        self.setLayout(row(self.less, self.box, self.more, spacing=0))
        self.show_value(lowest)

    def sizeHint(self) -> QSize:
        widest = self._counted(self.box.maximum()) + " "
        width = self.box.fontMetrics().horizontalAdvance(widest) + 2 * self.less.sizeHint().width()
        return QSize(width + 12, super().sizeHint().height())

    def show_value(self, value: int, highest: int | None = None) -> None:
        self.box.blockSignals(True)
        self.box.setMaximum(self.box.maximum() if highest is None else highest)
        self.box.setValue(value)
        before, _, after = self._counted(value).partition(numeral(value))
        self.box.setPrefix(before)
        self.box.setSuffix(after)
        self.box.blockSignals(False)
        self.setToolTip(labelled(self.box.accessibleName(), span(self.box.minimum(), self.box.maximum())))
