"""The class's table of tallies: a row for each pair, a column for each outcome, and an empty row to go on with."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import multimode
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from ...files.lists.data_table import read_count
from ...files.lists.reading import Reading
from ...files.lists.sheets import Source
from ...files.lists.tally_table import tally_reader
from ...model.checked import GameError
from ...model.classroom import TallyTable
from ...model.counts import pairs_count
from ...model.language import tr
from ...model.limits import MAX_DRAWS
from ...model.sittings.log import PairTally
from ...model.sittings.record import device_key
from ...model.tuples import spliced
from ...model.words import shortened
from ...workspace.jobs.importing import Import, start_import
from ...workspace.workspace import Workspace
from ..widgets import theme
from ..widgets.preview import Preview, ask_for_table

_Data = Qt.ItemDataRole
_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class _Model(QAbstractTableModel):
    """The first column has the pair's name, and the last its total."""

    def __init__(self, workspace: Workspace, view: QWidget) -> None:
        super().__init__(view)
        self._workspace = workspace
        self._view = view
        self.rows: Sequence[PairTally] = ()
        self._labels: tuple[str, ...] = ()

    def follow(self) -> None:
        """Rows are added in place, so that the cell being typed in stays open."""
        state = self._workspace.state
        rows, labels = state.record.tallies, state.game.draws_with.labels
        if labels != self._labels or len(rows) < len(self.rows):
            self.beginResetModel()
            self.rows, self._labels = rows, labels
            self.endResetModel()
        elif len(rows) > len(self.rows):
            self.beginInsertRows(_ROOT, len(self.rows) + 1, len(rows))
            self.rows = rows
            self.endInsertRows()
        self.rows = rows

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self.rows) + 1

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(self._labels) + 2

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Data.DisplayRole) -> object:
        # Translators: two pupils who work together.
        titles = (tr("Pair"), *(shortened(label, 10) for label in self._labels), tr("All"))
        return titles[section] if role == _Data.DisplayRole and orientation == Qt.Orientation.Horizontal else None

    def flags(self, index: _Index) -> Qt.ItemFlag:
        is_total = index.column() > len(self._labels)
        return Qt.ItemFlag.NoItemFlags if is_total else super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def data(self, index: _Index, role: int = _Data.DisplayRole) -> object:
        place, column = index.row(), index.column()
        row = self.rows[place] if place < len(self.rows) else None
        if role == _Data.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role == _Data.ForegroundRole and column > len(self._labels):
            usual = multimode(sum(each.counts) for each in self.rows)
            colours = theme.of(self._view).colours
            return QColor(colours.error if row and sum(row.counts) not in usual else colours.muted)
        if role not in (_Data.DisplayRole, _Data.EditRole):
            return None
        cells = (row.name, *row.counts, sum(row.counts)) if row else ("",) * self.columnCount()
        return str(cells[column]) or (str(place + 1) if not column and role == _Data.DisplayRole else "")

    def setData(self, index: _Index, value: Any, role: int = _Data.EditRole) -> bool:
        place, face, text, draws = index.row(), index.column() - 1, str(value).strip(), self._workspace.draws
        row = self.rows[place] if place < len(self.rows) else PairTally(counts=(0,) * len(self._labels))
        try:
            counts = row.counts if face < 0 else spliced(row.counts, face, read_count(text, MAX_DRAWS))
        except GameError as error:
            self._workspace.notices.explain(tr("Row {place}: {error}", place=place + 1, error=error))
            return False
        name = text[:40] if face < 0 else row.name
        if place == len(self.rows) and text:
            draws.add_rows([TallyTable(name=name, counts=counts)])
        elif (name, counts) != (row.name, row.counts):
            draws.change_row(row, name=name, counts=counts)
        return True


class _Cell(QStyledItemDelegate):
    """Space and Enter go on to the next cell, as Tab does."""

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        ends = Qt.Key.Key_Return, Qt.Key.Key_Enter, *[Qt.Key.Key_Space] * editor.property("is_count")
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and event.key() in ends:
            event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Tab, Qt.KeyboardModifier.NoModifier)
        return super().eventFilter(editor, event)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: _Index) -> QWidget:
        editor = QLineEdit(parent, alignment=Qt.AlignmentFlag.AlignCenter)
        editor.setProperty("is_count", index.column() > 0)
        editor.setStyleSheet("min-height: 0; padding: 0; border-radius: 0;")
        return editor


class TallyGrid(QTableView):
    entered = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._model = _Model(workspace, self)
        self.setModel(self._model)
        self.setItemDelegate(_Cell(self))
        self.setAccessibleName(tr("Tallies, a row for each pair"))
        self.setTabKeyNavigation(False)
        self.setEditTriggers(self.editTriggers() | QTableView.EditTrigger.SelectedClicked)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)

    def follow(self) -> None:
        self._model.follow()
        longest = max(len(shortened(label, 10)) for label in self._workspace.state.game.draws_with.labels)
        self.horizontalHeader().setMinimumSectionSize(theme.of(self).px(14 + 8 * max(longest, 2)))
        is_named = any(row.name for row in self._model.rows)
        resizing = QHeaderView.ResizeMode.Fixed if is_named else QHeaderView.ResizeMode.Stretch
        self.horizontalHeader().setSectionResizeMode(0, resizing)
        self.setColumnWidth(0, theme.of(self).px(72))
        self.viewport().update()
        if not self.currentIndex().isValid():
            self.setCurrentIndex(self._model.index(len(self._model.rows), 1))

    def choose_file(self) -> None:
        ask_for_table(self.window(), tr("Tallies"), self.take_table)

    def paste(self) -> None:
        pasted = QApplication.clipboard().mimeData()
        files = [Path(url.toLocalFile()) for url in pasted.urls() if url.isLocalFile()]
        self.take_table(files[0] if files else pasted.text())

    def take_table(self, source: Source) -> None:
        workspace, game = self._workspace, self._workspace.state.game

        def add(reading: Reading[TallyTable]) -> None:
            if device_key(workspace.state.game) == device_key(game):
                workspace.draws.add_rows(reading.values)
                self.entered.emit()

        def preview(incoming: Import[TallyTable]) -> None:
            Preview(
                tr("Tallies"), lambda rows: tr("Add {results}", results=pairs_count(len(rows))), self.window(), incoming
            ).open()

        start_import(workspace.jobs, source, partial(tally_reader, game.draws_with), add, preview)

    def moveCursor(self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        """After a row's last count comes the next row's first."""
        here = self.currentIndex()
        if action == QTableView.CursorAction.MoveNext and here.column() == self._model.columnCount() - 2:
            return self._model.index(min(here.row() + 1, len(self._model.rows)), 1)
        return super().moveCursor(action, modifiers)

    def event(self, event: QEvent) -> bool:
        """Typing and pasting are the table's, and not the window's keys."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            is_typing = event.text().isalnum() and not event.modifiers() & Qt.KeyboardModifier.ControlModifier
            event.setAccepted(is_typing or event.matches(QKeySequence.StandardKey.Paste))
            return True
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.entered.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste()
        elif event.key() == Qt.Key.Key_Delete:
            self.remove_row()
        else:
            super().keyPressEvent(event)

    def remove_row(self) -> None:
        """Remove the row with the cursor in it, or else the last."""
        if rows := self._model.rows:
            self._workspace.draws.remove_rows([rows[min(self.currentIndex().row(), len(rows) - 1)]])
