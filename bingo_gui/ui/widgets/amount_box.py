"""A box for an amount of money, with the region's currency sign."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QValidator, QWheelEvent
from PySide6.QtWidgets import QDoubleSpinBox

from ...model.language import language, numeral
from ...model.limits import MAX_AMOUNT
from ...model.words import money
from . import theme
from .typed_numbers import mended, state_of_typing, typed_values


class AmountBox(QDoubleSpinBox):
    def __init__(self, name: str, changed: Callable[[float], object]) -> None:
        super().__init__(decimals=2, maximum=MAX_AMOUNT, singleStep=0.5)
        self.setKeyboardTracking(False)
        self.setPrefix(language().before_amount)
        self.setSuffix(language().after_amount)
        self.setButtonSymbols(QDoubleSpinBox.ButtonSymbols.NoButtons)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(name)
        self.valueChanged.connect(lambda amount: changed(amount))

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return state_of_typing(self, text, decimals=2), text, position

    def valueFromText(self, text: str) -> float:
        return next(iter(typed_values(self, text)), self.value())

    def textFromValue(self, value: float) -> str:
        return numeral(value, ",.2f")

    def fixup(self, text: str) -> str:
        return mended(self, text, decimals=2)

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(money(max(self.value(), 100))) + theme.of(self).px(16)
        return QSize(width, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def show_value(self, amount: float | None) -> None:
        if self.value() != (amount or 0):  # or what is being typed would be wiped
            with QSignalBlocker(self):
                self.setValue(amount or 0)
        self.updateGeometry()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        QTimer.singleShot(0, self, self.selectAll)  # after the click has placed the cursor

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
