"""Shows what was read from a table, before it is used."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QPoint, Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QMenu, QTableView, QWidget

from ...files.lists.reading import Line, Reading, Role
from ...files.lists.sheets import LIST_SUFFIXES, Source
from ...files.lists.workbook import column_letters
from ...model.language import tr, trc, trn
from ...model.words import as_sentence, labelled, shortened
from ...workspace.jobs.importing import Import
from . import theme
from .basics import boxed, button, label, on_button, row, set_style_flag, tip
from .dialog import ALL_FILES, Dialog, ask_for_file

_Data = Qt.ItemDataRole
_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_TITLES: Mapping[Role, str] = {
    "name": tr("Name"),
    "numbers": tr("Numbers"),
    "times": tr("How often"),
    "word": tr("Words"),
    "call": trc("clues", "Calls"),
    "left out": tr("Left out"),
}
_SHORT_TITLES = {**_TITLES, "numbers": "#"}
_MARKS = {"used": "✓", "bad": "✗", "header": "–", "left out": "–"}
_MOST_COLUMNS = 250


def ask_for_table(parent: QWidget, title: str, then: Callable[[Source], object]) -> None:
    kinds = tr("Lists and workbooks") + f" ({' '.join(f'*{suffix}' for suffix in LIST_SUFFIXES)});;{ALL_FILES}"
    ask_for_file(parent, title, Path.home(), kinds, then)


class _Model(QAbstractTableModel):
    """The first column says what became of the row. The sheet's own follow."""

    def __init__(self, view: QTableView, reading: Reading[Any]) -> None:
        super().__init__(view)
        self._view = view
        self.reading = reading

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self.reading.lines)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return min(len(self.reading.roles), _MOST_COLUMNS) + 1

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Data.DisplayRole) -> object:
        if role != _Data.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            return str(self.reading.lines[section].row.number)
        if not section:
            return tr("Read as")
        titles = _SHORT_TITLES if self.reading.roles.count("numbers") > 3 else _TITLES
        return f"{column_letters(section - 1)}\n{titles[self.reading.roles[section - 1]]} ▾"

    def data(self, index: _Index, role: int = _Data.DisplayRole) -> object:
        line, column = self.reading.lines[index.row()], index.column() - 1
        colours = theme.of(self._view).colours
        counts = column < 0 or self.reading.roles[column] != "left out"
        text = _verdict(line) if column < 0 else line.row[column]
        match role:
            case _Data.DisplayRole:
                return shortened(text, 200 if column < 0 else 40 if counts else 11)
            case _Data.ToolTipRole:
                return tip(text[:400])
            case _Data.ForegroundRole if line.status == "bad" and counts:
                return QColor(colours.error)
            case _Data.ForegroundRole if line.status != "used" or not counts:
                return QColor(colours.muted if column < 0 else colours.faint)
            case _Data.BackgroundRole if line.status == "used" and counts and column >= 0:
                return QColor(colours.accent_soft)
            case _Data.TextAlignmentRole if column >= 0 and self.reading.roles[column] == "numbers":
                return Qt.AlignmentFlag.AlignCenter
        return None


def _verdict(line: Line) -> str:
    name = shortened(line.name, 40)
    words = labelled(name, line.remark) if name and line.remark else name or line.remark
    return f"{_MARKS[line.status]} {words}"


class _Table(QTableView):
    """A click or Space on a row drops it. A click on a heading, or Alt+Down, offers the column's roles."""

    def __init__(self, incoming: Import[Any]) -> None:
        super().__init__()
        self._incoming = incoming
        self._model = _Model(self, incoming.reading)
        self.setModel(self._model)
        self.setAccessibleName(tr("What was read"))
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setResizeContentsPrecision(30)
        self.horizontalHeader().sectionClicked.connect(self._offer_roles)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().sectionClicked.connect(self._toggle)
        self.pressed.connect(lambda index: self._toggle(index.row()))

    def show_reading(self, reading: Reading[Any]) -> None:
        model = self._model
        if (len(reading.lines), len(reading.roles)) != (len(model.reading.lines), len(model.reading.roles)):
            model.beginResetModel()
            model.reading = reading
            model.endResetModel()
        model.reading = reading  # the same shape keeps its place
        model.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, model.columnCount() - 1)
        self.resizeColumnsToContents()
        self.setColumnWidth(0, theme.of(self).px(330))
        for place, line in enumerate(reading.lines[:300]):
            self.setRowHeight(place, max(theme.of(self).px(28), self.sizeHintForRow(place) if line.remark else 0))
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        here = self.currentIndex()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        elif event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Delete) and here.isValid():
            self._toggle(here.row())
        elif event.key() == Qt.Key.Key_Down and event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self._offer_roles(here.column())
        else:
            super().keyPressEvent(event)

    def _toggle(self, place: int) -> None:
        self._incoming.toggle(self._model.reading.lines[place])

    def _offer_roles(self, section: int) -> None:
        if section < 1:
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for role in self._model.reading.offered:
            action = menu.addAction(_TITLES[role], partial(self._incoming.set_role, section - 1, role))
            action.setCheckable(True)
            action.setChecked(role == self._model.reading.roles[section - 1])
        header = self.horizontalHeader()
        menu.popup(header.mapToGlobal(QPoint(header.sectionViewportPosition(section), header.height())))


class Preview(Dialog):
    def __init__(self, title: str, offer: Callable[[Any], str], parent: QWidget, incoming: Import[Any]) -> None:
        """`offer` says what the button will do with the values, such as "Use 28 cards"."""
        self.table = _Table(incoming)
        self.message = label(wrap=True)
        self._answers = row(spacing=6)
        self._use = button("", self._finish, role="primary")
        hint = label(
            tr("Click a row to leave it out or put it back. Click a heading to say what its column holds."), "hint"
        )
        super().__init__(title, parent, self.message, boxed(self._answers), self.table, hint, buttons=(self._use,))
        self._incoming = incoming
        self._offer = offer
        self._finishing = False
        px = theme.of(self).px
        self.resize(min(px(1080), parent.width() - px(40)), min(px(560), parent.height() - px(40)))
        incoming.changed.connect(self._show)
        self.finished.connect(lambda: incoming.changed.disconnect(self._show))
        self.ensurePolished()
        self._show()
        self.table.setFocus()

    def _show(self) -> None:
        reading = self._incoming.reading
        self.table.show_reading(reading)
        self.message.setText(_summary(reading))
        set_style_flag(self.message, "role", "error" if reading.fault and not reading.question else "lead")
        # Translators: a button that accepts what was read from a file.
        self._use.setText(self._offer(reading.values) if self._incoming.ready else tr("Use"))
        self._use.setEnabled(self._incoming.ready)
        while item := self._answers.takeAt(0):
            if old := item.widget():
                old.hide()
                old.deleteLater()
        for text, choices in reading.question.answers.items() if reading.question else ():
            self._answers.addWidget(button(on_button(text), partial(self._incoming.choose, choices)))
        self._answers.addStretch()
        if self._finishing:
            self._finish()

    def _finish(self) -> None:
        """Enter may come before the last click's reading has."""
        self._finishing = self._incoming.busy
        if self._incoming.ready and not self._finishing:
            self.accept()
            self._incoming.use()


def _summary(reading: Reading[Any]) -> str:
    if reading.question:
        return reading.question.text
    if reading.fault:
        return as_sentence(reading.fault)
    if bad := reading.having("bad"):
        return trn(
            "{count} row cannot be read (row {first}). The rest can be used.",
            "{count} rows cannot be read (the first is row {first}). The rest can be used.",
            len(bad),
            first=str(bad[0].row.number),
        )
    return tr("Is this right?")
