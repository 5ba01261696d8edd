"""Asking how long a draw takes the class."""

from PySide6.QtWidgets import QInputDialog, QWidget

from ...model.language import tr
from ...workspace.design.edits import Design
from ..widgets import theme


def ask_for_pace(design: Design, parent: QWidget) -> None:
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(tr("Seconds per draw"))
    dialog.setLabelText(tr("How many seconds does one draw take? 0 leaves time out."))
    dialog.setDoubleRange(0, 600)
    dialog.setDoubleDecimals(1)
    dialog.setDoubleValue(design.game.seconds_per_draw or 10)
    dialog.doubleValueSelected.connect(lambda seconds: design.set_pace(seconds))
    dialog.finished.connect(dialog.deleteLater)
    theme.inherit(dialog)
    dialog.open()
