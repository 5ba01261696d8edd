"""The examples, in groups, all in sight at once."""

from functools import cache

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QListView

from ...files.games.examples import EXAMPLE_GROUPS, NIGHTS, example_game, example_table
from ...files.games.lessons import example_night
from ...model.game import Game
from ...model.sittings.plan import Kind
from ...model.words import shortened
from ...workspace.workspace import Workspace
from ..widgets import theme
from ..widgets.basics import Chooser, tip

_ROWS = 13  # the list wraps into columns of this many
_COLUMN_WIDTH = 215
_LESSONS = "lessons"
_game = cache(example_game)  # to build them all would slow the launch


class ExamplePicker(Chooser):
    opened = Signal(str)  # an example's name
    lessons_wanted = Signal()

    def __init__(self, workspace: Workspace) -> None:
        design, answers = workspace.design, workspace.answers
        super().__init__("Example")
        self.setObjectName("picker")
        self._design = design
        self._answers = answers
        self._workspace = workspace
        self._names: dict[int, str] = {}  # by row
        self._descriptions: dict[int, str] = {}
        self._items = QStandardItemModel(self)
        for title, names in (EXAMPLE_GROUPS | {"Whole nights": NIGHTS}).items():
            self._add_heading(title)
            for name in names:
                table = example_table(name)
                self._add(name, table["name"], table.get("description", ""))
        self._add_heading("For a class")
        self._add(_LESSONS, "Lessons…", "")
        self.setModel(self._items)
        self.setMaxVisibleItems(_ROWS)
        self.activated.connect(lambda row: self._open(self._names[row]))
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
            if row in self._names:  # descriptions quote exact figures
                item.setToolTip("" if self._answers.hidden.value else tip(self._descriptions[row]))
            else:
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

    def _add(self, name: str, title: str, description: str) -> None:
        self._names[self._items.rowCount()] = name
        self._descriptions[self._items.rowCount()] = description
        self._items.appendRow(QStandardItem(title))

    def _open(self, name: str) -> None:
        if name == _LESSONS:
            self._show()
            self.lessons_wanted.emit()
        elif name in NIGHTS:
            self._workspace.saving.open_example(example_night(name))
        elif self._workspace.state.kind == Kind.NIGHT:  # it takes the place of one of the night's games
            self._workspace.programme.swap_game(_game(name))
        else:
            self._workspace.saving.open_example(_game(name))
            self.opened.emit(name)

    def _show(self) -> None:
        game, example = self._design.game, self._design.example
        games = ((row, name) for row, name in self._names.items() if name not in (*NIGHTS, _LESSONS))
        same = (row for row, name in games if self.itemText(row) == game.name and _play_alike(_game(name), game))
        edited = example is not None and (example.rules, example.faces) != (game.rules, game.faces)
        self.setPlaceholderText(shortened(game.name, 22) + " *" * edited)
        self.setCurrentIndex(next(same, -1))
        self.setToolTip(tip(self._answers.description[:1000]))
        self.update()


def _play_alike(one: Game, other: Game) -> bool:
    """Whether the rules agree, and the words that are drawn too."""
    return (one.rules, one.draws_with) == (other.rules, other.draws_with)
