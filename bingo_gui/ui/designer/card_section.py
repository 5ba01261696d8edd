"""The card's size and layout, and where its numbers come from."""

from PySide6.QtWidgets import QWidget

from ...model.bingo import Bingo
from ...model.limits import MAX_NUMBER, MAX_SIDE
from ...workspace.design import Design
from ..widgets.basics import column, label, row, tip
from ..widgets.segmented import Segmented
from ..widgets.stepper import Stepper

_DEVICE_HINTS = {
    "die": "A number can come up again.",
    "balls": "Each number is called only once.",
    "two dice": "The middle sums come up most often.",
}
_LAYOUT_TIP = """Any: a number can stand anywhere.
Columns: each column has its own band of numbers.
UK ticket: 15 numbers in three rows."""


class CardSection(QWidget):
    def __init__(self, design: Design) -> None:
        super().__init__()
        change = design.change
        self.rows = Stepper("Rows", 1, MAX_SIDE, lambda n: change("Rows", rows=n, columns=design.bingo.columns), "row")
        self.columns = Stepper(
            "Columns", 1, MAX_SIDE, lambda n: change("Columns", rows=design.bingo.rows, columns=n), "column"
        )
        self.lowest = Stepper(
            "Lowest number", 0, MAX_NUMBER, lambda n: change("Numbers", numbers=(n, design.bingo.numbers[1]))
        )
        self.highest = Stepper(
            "Highest number", 0, MAX_NUMBER, lambda n: change("Numbers", numbers=(design.bingo.numbers[0], n))
        )
        layouts = {"any": "Any", "columns": "Columns", "ticket": "UK ticket"}
        self.layouts = Segmented("Layout", layouts, lambda layout: change("Layout", layout=layout))
        self.layouts.setToolTip(tip(_LAYOUT_TIP))
        devices = {"die": "Die", "balls": "Balls", "two dice": "Two dice"}
        self.devices = Segmented("Device", devices, lambda device: change("Device", device=device))
        self._hint = label(role="hint")
        size = row(self.rows, label("×", "hint"), self.columns)
        numbers = row(self.lowest, label("to", "hint"), self.highest)
        for line in size, numbers:
            line.setStretch(0, 4 if line is size else 5)
            line.setStretch(2, 5)
        self.setLayout(
            column(
                label("Card", "heading"),
                size,
                self.layouts,
                7,
                label("Numbers", "heading"),
                numbers,
                self.devices,
                self._hint,
            )
        )

    def show_game(self, game: Bingo) -> None:
        self.rows.show_value(game.rows)
        self.columns.show_value(game.columns)
        self.lowest.show_value(game.numbers[0])
        self.highest.show_value(game.numbers[1])
        self.layouts.show_value(game.layout)
        self.devices.show_value(game.device)
        self._hint.setText(_DEVICE_HINTS[game.device])
