"""Shows a table: the figures behind any chart, or a grid of duels."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QTableView

from ...figures.figure import Grid, Table
from ...model.language import numeral, tr
from ...model.words import labelled, shortened
from ..widgets import theme
from ..widgets.basics import tip
from ..widgets.painting import CENTRE, LEFT, box, text_width, write
from .page import Painting

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_MOST_SQUEEZED = 6


class _Model(QAbstractTableModel):
    """The table's first column stands in the row headings, so that it stays in view."""

    def __init__(self, view: QTableView) -> None:
        super().__init__(view)
        self._view = view
        self.table = Table(("",), [])
        self.is_brief = False  # whole percents, so that a grid of duels fits

    @property
    def longest_heading(self) -> int:
        return 14 if self.table.leads else 32

    def rowCount(self, parent: _Index | None = None) -> int:
        return len(self.table.rows)

    def columnCount(self, parent: _Index | None = None) -> int:
        return len(self.table.header) - 1

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        across = orientation == Qt.Orientation.Horizontal
        count = self.columnCount() if across else self.rowCount()
        if role not in (_Role.DisplayRole, _Role.ToolTipRole) or not 0 <= section < count:
            return None
        text = self.table.header[section + 1] if across else self.table.text(section, 0)
        name, _, more = text.partition("\n")
        lines = [shortened(name, self.longest_heading), *([shortened(more, 32)] if more else [])]
        return "\n".join(lines) if role == _Role.DisplayRole else tip(text)

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> Any:
        cell = index.row(), index.column() + 1
        value = self.table.rows[cell[0]][cell[1]]
        if role == _Role.DisplayRole and self.is_brief and isinstance(value, float) and 0.01 <= value <= 0.99:
            return numeral(value, ".0%") + ("▲" if cell in self.table.leads else "")
        if role == _Role.DisplayRole:
            return self.table.text(*cell) + (" ▲" if cell in self.table.leads else "")
        if role == _Role.AccessibleTextRole:  # Orca does not speak Qt's headings
            place = f"{self.table.header[0]} {self.table.text(cell[0], 0)}".strip()
            return labelled(f"{place}, {self.table.header[cell[1]]}", self.table.text(*cell) or tr("blank"))
        if role == _Role.BackgroundRole and cell in self.table.leads:
            return QColor(theme.of(self._view).colours.accent_soft)
        if role == _Role.ToolTipRole:
            return tip(self.table.tips.get(cell, ""))
        return CENTRE if role == _Role.TextAlignmentRole else None


class TablePage(QTableView):
    picked = Signal(int, int)  # a row and a column of the table

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Table of the chart"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setCornerButtonEnabled(False)
        self.setWordWrap(False)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self._model = _Model(self)
        self.setModel(self._model)
        self.clicked.connect(self._pick)
        self.verticalHeader().sectionClicked.connect(lambda row: self.picked.emit(row, 0))

    def show_body(self, grid: Grid | None) -> None:
        table, old = grid.table if grid else Table(("",), []), self._model.table
        if (table.header, len(table.rows)) != (old.header, len(old.rows)):
            self._model.beginResetModel()
            self._model.table = table
            self._model.endResetModel()
        elif table != old:  # the same shape keeps its place and its selection
            self._model.table = table
            self._model.headerDataChanged.emit(Qt.Orientation.Vertical, 0, max(len(table.rows) - 1, 0))
            self.viewport().update()
        self._fit()

    def for_export(self) -> Painting:
        return table_painting(self._model.table, theme.of(self).colours)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            self._pick(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _pick(self, index: QModelIndex) -> None:
        self.picked.emit(index.row(), index.column() + 1)

    def _fit(self) -> None:
        table = self._model.table
        metrics = self.fontMetrics()
        px = theme.of(self).px
        columns = len(table.header) - 1
        share = (self.width() - self.verticalHeader().sizeHint().width() - 14) // max(columns, 1)
        few_duels = table.leads and len(table.header) <= _MOST_SQUEEZED  # all in sight, even if names must be cut
        headings = () if few_duels else (shortened(text, self._model.longest_heading) for text in table.header[1:])
        heading = max(map(metrics.horizontalAdvance, headings), default=0)
        if table.leads and columns <= _MOST_SQUEEZED:  # a few duels are all in sight, even if names must be cut
            heading = min(heading, metrics.horizontalAdvance("00.00% ▲"))
        full, brief = (max(heading, metrics.horizontalAdvance(text)) + px(8) for text in ("00.00% ▲", "00%▲"))
        self._model.is_brief = table.chances and columns == len(table.rows) and brief <= share < full
        self.horizontalHeader().setDefaultSectionSize(share if self._model.is_brief else max(full, min(share, px(200))))
        share = (self.height() - self.horizontalHeader().sizeHint().height() - 6) // max(len(table.rows), 1)
        tightest = metrics.height() + px(2)
        self.verticalHeader().setMinimumSectionSize(tightest)
        self.verticalHeader().setDefaultSectionSize(min(share, px(48)) if share >= tightest else px(25))


def table_painting(table: Table, colours: theme.Colours) -> Painting:
    font = theme.font(13)
    line = 24
    lines = [[shortened(text, 32) for text in table.header]]
    lines += [
        [shortened(table.text(r, c), 32) + (" ▲" if (r, c) in table.leads else "") for c in range(len(row))]
        for r, row in enumerate(table.rows)
    ]
    widths = [text_width(max(texts, key=len), theme.bold(13)) + 22 for texts in zip(*lines, strict=True)]

    def paint(painter: QPainter) -> None:
        for r, texts in enumerate(lines):
            for c, text in enumerate(texts):
                cell = QRectF(sum(widths[:c]), r * line, widths[c], line)
                if r and c:
                    box(painter, cell, 0, colours.accent_soft if (r - 1, c) in table.leads else None, colours.grid)
                write(painter, cell, text, font if r and c else theme.bold(13), colours.text, CENTRE if c else LEFT)

    return Painting(QSize(round(sum(widths)), line * len(lines)), paint)
