"""Entering the class's results by finger. The chart beside it follows."""

from functools import partial
from math import ceil
from typing import cast

from PySide6.QtCore import QEvent, QObject, QRegularExpression, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QRegularExpressionValidator, QShowEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QPushButton, QSizePolicy, QStackedWidget, QWidget

from ...model.language import tr, trc
from ...workspace.sitting.results import ENTRY_KINDS, Results
from ...workspace.workspace import Workspace
from ..charts.panel import Charts
from ..widgets.basics import Chooser, boxed, button, column, label, on_button, row, scrolling
from ..widgets.settings import Settings

_DIGITS = *"123456789", "⌫", "0"


def _key(text: str, role: str = "key") -> QPushButton:
    made = button(text, role=role)
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
    return made


def _grid() -> QGridLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(4)
    return grid


class _Numbers(QWidget):
    """A number stays after it is added, so that a show of hands is one tap for each hand."""

    added = Signal()
    pasted = Signal()

    def __init__(self, entries: Results) -> None:
        super().__init__()
        self._entries = entries
        self.box = QLineEdit(alignment=Qt.AlignmentFlag.AlignCenter, placeholderText=tr("Tap a number"))
        self.box.setAccessibleName(tr("Result"))
        self.box.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,6}[ ,]?")))
        self.box.setProperty("keeps_focus", True)
        self.box.installEventFilter(self)
        self.box.textEdited.connect(self._add_if_ended)
        self.box.returnPressed.connect(self._add)
        self.box.selectionChanged.connect(self._name_the_button)
        self.box.textChanged.connect(self._name_the_button)
        self.add = _key(trc("enter a result", "Add"), "primary")
        self.add.clicked.connect(self._add)
        grid = _grid()
        for place, text in enumerate(_DIGITS):
            key = _key(text)
            key.clicked.connect(self.box.backspace if text == "⌫" else partial(self._press, text))
            grid.addWidget(key, *divmod(place, 3))
        grid.addWidget(self.add, 3, 2)
        self.setLayout(column(self.box, grid, spacing=4))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The box takes one number, so it would drop a pasted list in silence."""
        is_key = event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent)
        if is_key and cast(QKeyEvent, event).matches(QKeySequence.StandardKey.Paste):
            self.pasted.emit()
            return True
        return False

    def _press(self, digit: str) -> None:
        self.box.insert(digit)

    def _add_if_ended(self, text: str) -> None:
        if text.endswith((" ", ",")):
            self.box.setText(text[:-1])
            self._add()

    def _add(self) -> None:
        if self.box.text():
            self._entries.add_number(int(self.box.text()))
            self.box.clear() if self._entries.prompt else self.box.selectAll()
            self.added.emit()

    def _name_the_button(self) -> None:
        self.add.setText("+1" if self.box.hasSelectedText() else trc("enter a result", "Add"))
        self.add.setToolTip(tr("Once more, for another hand") if self.box.hasSelectedText() else "")


class _Names(QWidget):
    """A key for each player, or for each face of the device."""

    def __init__(self, entries: Results) -> None:
        super().__init__()
        self._entries = entries
        self._names: tuple[str, ...] = ()
        self._keys: list[QPushButton] = []
        self._grid = _grid()
        self.tie = button(tr("A tie…"), self._end_tie)
        self.tie.setCheckable(True)
        self.setLayout(column(scrolling(boxed(self._grid)), self.tie, spacing=4))

    def offer(self, names: tuple[str, ...], *, can_tie: bool) -> None:
        self.tie.setVisible(can_tie)
        if names == self._names:
            return
        self._names = names
        self.tie.setChecked(False)
        for key in self._keys:
            key.hide()
            key.deleteLater()
        longest = max(map(len, names), default=0)
        self._keys = [_key(on_button(name, 14), "key" if longest <= 2 else "name") for name in names]
        across = min(5 if longest <= 3 else 3 if longest <= 8 else 2, ceil(len(names) ** 0.5))
        for place, key in enumerate(self._keys):
            key.setCheckable(True)
            key.clicked.connect(partial(self._press, place))
            self._grid.addWidget(key, *divmod(place, across))
        self._end_tie()

    def _press(self, place: int) -> None:
        if not self.tie.isChecked():
            self._keys[place].setChecked(False)
            self._entries.add_named([self._entries.names[place]])

    def _end_tie(self) -> None:
        tied = [name for name, key in zip(self._entries.names, self._keys, strict=False) if key.isChecked()]
        for key in self._keys:
            key.setChecked(False)
        self.tie.setText(tr("Tap them, then here") if self.tie.isChecked() else tr("A tie…"))
        if tied:
            self._entries.add_named(tied)


class ResultsPad(QWidget):
    toggled = Signal()

    def __init__(self, workspace: Workspace, settings: Settings, charts: Charts) -> None:
        super().__init__()
        self.setObjectName("pad")
        self._workspace = workspace
        self._settings = settings
        self._charts = charts
        self._entries = entries = workspace.results
        self.kinds = Chooser(tr("What to enter"))
        self.kinds.activated.connect(lambda index: self._choose(self.kinds.itemData(index)))
        self.numbers = _Numbers(entries)
        self.numbers.added.connect(self._show)
        self.names = _Names(entries)
        self._pages = QStackedWidget()
        for page in self.numbers, self.names:
            self._pages.addWidget(page)
        self.count = label(role="hint")
        self.count.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.numbers.pasted.connect(lambda: self.count.setText(tr("To paste, leave Present.")))
        self._back = button(tr("Take back"), self._take_back, name=tr("Take back the last entry"))
        top, foot = row(self.kinds, button(tr("Done"), self.toggle)), row(self.count, self._back)
        for line in top, foot:
            line.setStretch(0, 1)
        layout = column(top, self._pages, foot, spacing=4)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # after a tap on any key, typing still goes to the box
        for event in workspace.design.changed, workspace.classes.changed, settings.names.changed:
            event.connect(self._show)
        self.hide()

    def toggle(self) -> None:
        if self.isHidden():
            step = self._workspace.programme.step
            self._choose((step and step.enter) or self._entries.kind_for(self._charts.tab.id))
        self.setVisible(self.isHidden())
        self.toggled.emit()
        (self.numbers.box if self.numbers.isVisible() else self.parentWidget() or self).setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._show()

    def _take_back(self) -> None:
        self._entries.take_back()
        self.numbers.box.clear()
        self._show()

    def _choose(self, kind: str) -> None:
        self._entries.choose(kind)
        self._charts.show_data(self._entries.kind)
        self.numbers.box.clear()
        self._show()

    def _show(self) -> None:
        if not self.isVisible():
            return
        entries = self._entries
        if entries.offered != [self.kinds.itemData(index) for index in range(self.kinds.count())]:
            self.kinds.clear()
            for kind in entries.offered:
                self.kinds.addItem(ENTRY_KINDS[kind].title, kind)
        self.kinds.setCurrentIndex(self.kinds.findData(entries.kind))
        self._pages.setCurrentWidget(self.names if entries.names else self.numbers)
        self.setFocusProxy(self.names if entries.names else self.numbers.box)
        self.numbers.box.setPlaceholderText(entries.prompt or tr("Tap a number"))
        state = self._workspace.state
        shown = self._settings.audience_for(state.record).naming(state.game).player_names
        self.names.offer(shown if entries.kind == "winners" else entries.names, can_tie=entries.kind == "winners")
        self.count.setText(ENTRY_KINDS[entries.kind].counted(entries.count))
        self._back.setEnabled(entries.can_take_back)
        self._back.setText(tr("Take back {last_number}", last_number=entries.last_number or "").strip())
