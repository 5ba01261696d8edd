"""How likely each face of a spinner is, or how many balls a bag has of each: dragged, or typed."""

import re
from math import gcd

from PySide6.QtWidgets import QLineEdit, QWidget

from ...model.devices.device import Device
from ...model.language import tr
from ...model.limits import MAX_WEIGHT
from ...workspace.design.edits import Design
from ..widgets.basics import column, label, row
from ..widgets.sectors import sector_colours
from .chance_bars import ChanceBars
from .wheel import Wheel


class WeightsEditor(QWidget):
    def __init__(self, design: Design) -> None:
        super().__init__()
        self._design = design
        self.wheel = Wheel()
        self.bars = ChanceBars()
        self.typed = QLineEdit()
        self.typed.editingFinished.connect(self._take_typing)
        self._title = label(role="hint")
        for picture in self.wheel, self.bars:
            picture.pressed.connect(design.begin_drag)
            picture.dragged.connect(lambda weights: design.change(tr("Chances"), weights=weights))
            picture.released.connect(design.end_drag)
        self.setLayout(row(self.wheel, column(self.bars, self._title, self.typed, spacing=2), spacing=8))

    def show_device(self, device: Device) -> None:
        colours = sector_colours(device.labels) if device.put_back else ()
        self.wheel.setVisible(device.put_back)
        self.wheel.show_sectors(device.weights, colours)
        self.bars.show_device(device, colours, editable=not device.put_back)
        title = tr("Size of each sector") if device.put_back else tr("Balls of each")
        self._title.setText(title)
        self.typed.setAccessibleName(title)
        self.typed.setText(" ".join(map(str, device.weights)))
        self.typed.setCursorPosition(0)

    def _take_typing(self) -> None:
        if not (self.typed.isModified() and self.isVisible()):
            return
        self.typed.setModified(False)
        entries = re.findall(r"[^\s,;:%]+", self.typed.text())
        if entries and all(entry.isdecimal() and len(entry) < 9 and 1 <= int(entry) <= MAX_WEIGHT for entry in entries):
            weights = tuple(map(int, entries))
            common = gcd(*weights) if "%" in self.typed.text() else 1
            self._design.change(tr("Chances"), weights=tuple(weight // common for weight in weights))
        else:
            self._design.refuse(
                tr("Type whole numbers from 1 to {most}, with spaces between, such as 3 2 1", most=MAX_WEIGHT)
            )
