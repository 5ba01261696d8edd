"""The card's size and layout."""

from PySide6.QtWidgets import QWidget

from ...model.bingo import Bingo
from ...model.limits import MAX_SIDE
from ...workspace.design import Design
from ..widgets.basics import CheckBox, column, label, row, tip
from ..widgets.segmented import Segmented
from ..widgets.stepper import Stepper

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
        layouts = {"any": "Any", "columns": "Columns", "ticket": "UK ticket"}
        self.layouts = Segmented("Layout", layouts, lambda layout: change("Layout", layout=layout))
        self.layouts.setToolTip(tip(_LAYOUT_TIP))
        self.strips = CheckBox(
            "Each player has a strip of six", lambda on: change("Layout", layout="strip" if on else "ticket")
        )
        size = row(self.rows, label("×", "hint"), self.columns)
        size.setStretch(0, 4)
        size.setStretch(2, 5)
        self.setLayout(column(label("Card", "heading"), size, self.layouts, self.strips))

    def show_game(self, game: Bingo) -> None:
        self.rows.show_value(game.rows)
        self.columns.show_value(game.columns)
        self.layouts.show_value("ticket" if game.card_layout.has_blanks else game.layout)
        self.strips.setVisible(game.card_layout.has_blanks)
        self.strips.show_value(game.layout == "strip")
