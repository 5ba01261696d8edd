"""The examples, in groups, all in sight at once."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QListView

from ...files.examples import EXAMPLE_GROUPS, NIGHTS, example_game, example_table
from ...files.lessons import example_night
from ...model.game import Game
from ...model.words import shortened
from ...workspace.answers import Answers
from ...workspace.design import Design
from ...workspace.live_programme import LiveProgramme
from ..widgets import theme
from ..widgets.basics import Chooser, tip

_ROWS = 13  # the list wraps into columns of this many
_COLUMN_WIDTH = 215


class ExamplePicker(Chooser):
    opened = Signal(str)  # an example's name
    lessons_wanted = Signal()

    def __init__(self, design: Design, answers: Answers, programme: LiveProgramme) -> None:
        super().__init__("Example")
        self.setObjectName("picker")
        self._design = design
        self._answers = answers
        self._examples: dict[int, Game] = {}  # by row
        self._names: dict[int, str] = {}
        self._items = QStandardItemModel(self)
        for title, names in EXAMPLE_GROUPS.items():
            self._add_heading(title)
            for name in names:
                game = example_game(name)
                self._names[self._items.rowCount()] = name
                self._examples[self._items.rowCount()] = game
                self._items.appendRow(QStandardItem(game.name))
        self._programme = programme
        self._nights: dict[int, str] = {}
        self._add_heading("Whole nights")
        for name in NIGHTS:
            self._nights[self._items.rowCount()] = name
            self._items.appendRow(QStandardItem(example_table(name)["name"]))
        self._add_heading("For a class")
        self._items.appendRow(QStandardItem("Lessons…"))
        self.setModel(self._items)
        self.setMaxVisibleItems(_ROWS)
        self.activated.connect(self._open)
        design.changed.connect(self._show)
        answers.hidden.changed.connect(self._show)
        self._show()

    def showPopup(self) -> None:
        look, view = theme.of(self), self.view()
        assert isinstance(view, QListView)
        height = look.px(28)
        for row in range(self.count()):
            item = self._items.item(row)
            item.setSizeHint(QSize(look.px(_COLUMN_WIDTH), height))
            if not item.isEnabled():
                item.setFont(theme.bold(look.px(12)))
                item.setForeground(QColor(look.colours.accent))
        view.setWrapping(True)
        view.setResizeMode(QListView.ResizeMode.Adjust)
        view.setFixedSize(look.px(_COLUMN_WIDTH) * -(-self.count() // _ROWS) + 8, height * _ROWS + 8)
        super().showPopup()

    def _add_heading(self, title: str) -> None:
        heading = QStandardItem(title)
        heading.setFlags(Qt.ItemFlag.NoItemFlags)
        self._items.appendRow(heading)

    def _open(self, row: int) -> None:
        if row == self.count() - 1:
            self._show()
            self.lessons_wanted.emit()
        elif row in self._nights:
            self._programme.open(example_night(self._nights[row]))
        elif self._programme.evening and self._programme.step:  # it takes the place of one of the night's games
            self._programme.swap_game(self._examples[row])
        else:
            self._design.open(self._examples[row])
            self.opened.emit(self._names[row])

    def _show(self) -> None:
        game, source = self._design.game, self._design.source
        same = (row for row, each in self._examples.items() if each.name == game.name and each.rules == game.rules)
        edited = source.game is None or source.game.rules != game.rules
        self.setPlaceholderText(shortened(game.name, 22) + " *" * edited)
        self.setCurrentIndex(next(same, -1))
        self.setToolTip(tip(self._answers.description(game)[:1000]))
        for row, example in self._examples.items():
            self._items.item(row).setToolTip(tip(self._answers.description(example)))
        self.update()
