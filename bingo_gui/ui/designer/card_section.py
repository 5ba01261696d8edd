"""The card's size and layout."""

from PySide6.QtWidgets import QWidget

from ...model.bingo import Bingo
from ...model.cards.layouts import LAYOUTS
from ...model.counts import columns_count, rows_count
from ...model.language import tr
from ...model.limits import MAX_SIDE
from ...workspace.design.edits import Design
from ..widgets.basics import CheckBox, column, label, row, tip
from ..widgets.segmented import Segmented
from ..widgets.stepper import Stepper

_OFFERED = {key: layout for key, layout in LAYOUTS.items() if layout.button}
_LAYOUT_TIP = "\n".join(f"{layout.button}: {layout.tip}." for layout in _OFFERED.values())


class CardSection(QWidget):
    def __init__(self, design: Design) -> None:
        super().__init__()
        change = design.change
        self.rows = Stepper(
            tr("Rows"), 1, MAX_SIDE, lambda n: change(tr("Rows"), rows=n, columns=design.bingo.columns), rows_count
        )
        self.columns = Stepper(
            tr("Columns"),
            1,
            MAX_SIDE,
            lambda n: change(tr("Columns"), rows=design.bingo.rows, columns=n),
            columns_count,
        )
        layouts = {key: layout.button for key, layout in _OFFERED.items()}
        self.layouts = Segmented(tr("Layout"), layouts, lambda layout: change(tr("Layout"), layout=layout))
        self.layouts.setToolTip(tip(_LAYOUT_TIP))
        self.strips = CheckBox(
            tr("Each player has a strip of six"), lambda on: change(tr("Layout"), layout="strip" if on else "ticket")
        )
        size = row(self.rows, label("×", "hint"), self.columns)
        size.setStretch(0, 4)
        size.setStretch(2, 5)
        self.setLayout(column(label(tr("Card"), "heading"), size, self.layouts, self.strips))

    def show_game(self, game: Bingo) -> None:
        self.rows.show_value(game.rows)
        self.columns.show_value(game.columns)
        self.layouts.show_value("ticket" if game.layout == "strip" else game.layout)
        self.strips.setVisible(game.layout in ("ticket", "strip"))
        self.strips.show_value(game.layout == "strip")
