"""What is typed in a number box. Qt alone would drop a mark that it does not expect, and so take 2.50 for 250."""

import re

from PySide6.QtCore import QTimer
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QDoubleSpinBox, QSpinBox, QToolTip

from ...model.language import numeral, tr
from ...model.words import either, typed_readings
from .speech import say

Box = QSpinBox | QDoubleSpinBox
_SETTLED_MS = 300  # the click or key that ends the typing moves the focus, which would hide a tooltip at once


def typed_values(box: Box, text: str) -> list[float]:
    return typed_readings(_bare(box, text))


def state_of_typing(box: Box, text: str, decimals: int) -> QValidator.State:
    if not re.fullmatch(r"[\d.,'’\s]{0,14}", _bare(box, text)):
        return QValidator.State.Invalid
    values = typed_values(box, text)
    is_good = len(values) == 1 and box.minimum() <= round(values[0], decimals) == values[0] <= box.maximum()
    return QValidator.State.Acceptable if is_good else QValidator.State.Intermediate


def mended(box: Box, text: str, decimals: int) -> str:
    """The nearest value that the box can hold. Where the typing is in doubt it asks, and keeps the old one."""
    values, value, said = typed_values(box, text), box.value(), ""
    if len(values) > 1:
        meanings = either([numeral(each, ".12g") for each in values])
        said = tr("Do you mean {meanings}? Type it with no mark between the thousands.", meanings=meanings)
    elif values:
        value = min(max(round(values[0], decimals), box.minimum()), box.maximum())
        said = tr("The most is {most}.", most=numeral(box.maximum(), ",.0f")) if values[0] > box.maximum() else ""
    if said:
        say(said)
        place = box.mapToGlobal(box.rect().bottomLeft())
        QTimer.singleShot(_SETTLED_MS, box, lambda: QToolTip.showText(place, said, box))
    return f"{box.prefix()}{numeral(value, f'.{decimals}f')}{box.suffix()}"


def _bare(box: Box, text: str) -> str:
    return text.removeprefix(box.prefix()).removesuffix(box.suffix())
