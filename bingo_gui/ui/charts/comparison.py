"""A row of figures for each curve on the chart. A pin's name opens its menu."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QGridLayout, QLabel, QMenu, QPushButton, QSizePolicy, QWidget

from ...figures.figure import Compared, Comparison
from ...model.language import tr
from ...model.limits import MAX_PINS, MAX_PRIZES
from ...workspace.design.answers import Answers
from ..widgets import theme
from ..widgets.basics import button, label, on_button, set_style_flag, tip
from ..widgets.dialog import ask_for_text
from ..widgets.painting import blank_pixmap, painting, thumbnail
from .marks import paint_symbol

_MOST_COLUMNS = 4


class ComparisonTable(QWidget):
    def __init__(self, answers: Answers) -> None:
        super().__init__()
        self._answers = answers
        self._shown: object = None
        self._rows: tuple[Compared, ...] = ()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(1)
        self._grid.setColumnStretch(0, 1)
        self._header = self._add_cells(0, "heading")
        self.names: list[QPushButton] = []
        self._cells: list[list[QLabel]] = []
        self._menu = QMenu(self)
        self.hide()

    def show_comparison(self, shown: Comparison | None) -> None:
        look = theme.of(self)
        if (shown, look) == self._shown:
            return
        self._shown = shown, look
        self._rows = shown.rows[: MAX_PRIZES + MAX_PINS] if shown else ()
        self.setVisible(bool(shown))
        self._grid.setHorizontalSpacing(look.px(7))
        while len(self.names) < len(self._rows):
            self._add_row()
        _fill(self._header, shown.header if shown else ())
        for index, (name, cells) in enumerate(zip(self.names, self._cells, strict=True)):
            row = self._rows[index] if index < len(self._rows) else None
            name.setVisible(bool(row))
            _fill(cells, row.cells if row else ())
            if row:
                self._name(name, row)

    def _add_row(self) -> None:
        name = button("", partial(self._offer, len(self.names)), role="curve")
        name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.names.append(name)
        self._grid.addWidget(name, len(self.names), 0)
        self._cells.append(self._add_cells(len(self.names), "small"))

    def _add_cells(self, row: int, role: str) -> list[QLabel]:
        cells = [label(role=role) for _ in range(_MOST_COLUMNS)]
        for column, cell in enumerate(cells, 1):
            cell.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            self._grid.addWidget(cell, row, column)
        return cells

    def _name(self, name: QPushButton, row: Compared) -> None:
        symbol, colours = blank_pixmap(34 if row.picture else 16, 16, 2), theme.of(self).colours
        with painting(symbol) as painter:
            paint_symbol(painter, QRectF(2, 2, 12, 12), row.ink, row.shape, theme.of(self))
            if row.picture:
                thumbnail(painter, QRectF(17, 0, 16, 16), *row.picture, colours.text, colours.border)
        name.setIcon(QIcon(symbol))
        name.setIconSize(symbol.deviceIndependentSize().toSize())
        name.setText(on_button(row.name, (16 if len(row.cells) < _MOST_COLUMNS else 11) - 3 * bool(row.picture)))
        name.setAccessibleName(row.name)
        name.setToolTip(
            tip(tr("{name}. Click to go back to it, name it or remove it.", name=row.name) if row.pin else row.name)
        )
        name.setFocusPolicy(Qt.FocusPolicy.TabFocus if row.pin else Qt.FocusPolicy.NoFocus)
        set_style_flag(name, "pinned", bool(row.pin))

    def _offer(self, index: int) -> None:
        row, answers = self._rows[index], self._answers
        if pin := row.pin:
            self._menu.clear()
            self._menu.addAction(tr("Make it the design"), partial(answers.go_back_to, pin))
            rename = partial(answers.rename, pin)
            self._menu.addAction(
                tr("Name…"), lambda: ask_for_text(self, tr("Name the pin"), tr("Name"), row.name, rename)
            )
            self._menu.addAction(tr("Remove"), partial(answers.unpin, pin))
            self._menu.popup(self.names[index].mapToGlobal(self.names[index].rect().bottomLeft()))


def _fill(cells: list[QLabel], texts: tuple[str, ...]) -> None:
    for index, cell in enumerate(cells):
        cell.setVisible(index < len(texts))
        cell.setText(texts[index] if index < len(texts) else "")
