"""What the class guessed and played. It stands where the designer does, and the chart follows it as it is typed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QWidget

from ...files.lists.class_data import has_columns, read_values
from ...files.lists.data_table import Column, data_reader
from ...files.lists.reading import Reading, read_good_lines
from ...files.lists.results_text import finishes_text, read_finishes, read_winners, winners_text
from ...files.lists.sheets import Source
from ...model.checked import GameError
from ...model.classroom import DataKind
from ...model.counts import games_count
from ...model.game import Game
from ...model.language import tr, trc
from ...model.sittings.record import Record
from ...model.words import sentences, shortened
from ...workspace.jobs.importing import Import, start_import
from ...workspace.sitting.results import ENTRY_KINDS
from ...workspace.workspace import Workspace
from ..widgets.basics import boxed, button, column, label, scrolling, set_style_flag, wrapping_row
from ..widgets.preview import Preview, ask_for_table
from ..widgets.segmented import Segmented
from .class_commands import ClassCommands, SittingChooser
from .tally_table import TallyGrid

_FROM_A_FILE = "Ctrl+I"


def _numbers_text(values: Sequence[int]) -> str:
    return " ".join(map(str, values))


@dataclass(frozen=True)
class _Kind:
    title: str
    example: str
    counted: Callable[[int], str]
    read: Callable[[str, Record], tuple[Any, ...]]
    write: Callable[[Any], str]
    suits: Callable[[Game], bool] = lambda game: True


_KINDS: dict[DataKind, _Kind] = {
    "guesses": _Kind(
        tr("Guesses"), "12 9 15 …", ENTRY_KINDS["guesses"].counted, lambda text, _: read_values(text), _numbers_text
    ),
    "lengths": _Kind(
        tr("How long each game took"), "12 9 15 …", games_count, lambda text, _: read_values(text), _numbers_text
    ),
    "winners": _Kind(
        tr("Who won"),
        tr("A name to a line. A tie: Ann & Bo"),
        games_count,
        lambda text, record: read_winners(text, [*record.game.player_names, *_earlier_winners(record)]),
        winners_text,
        lambda game: len(game.player_names) > 1,
    ),
    "finishes": _Kind(
        tr("Each pupil's own finish"),
        tr("A line for each game: 7 12 9 20+\n(20+ had not finished by 20)"),
        games_count,
        lambda text, _: read_finishes(text),
        finishes_text,
        lambda game: game.has_cards,
    ),
}


def _earlier_winners(record: Record) -> set[str]:
    """The names of the winners already entered, who may have been renamed or removed since."""
    return {name for prize in record.by_prize("winners") for winners in prize for name in winners}


class _Box(QPlainTextEdit):
    """All that is typed in one visit is one step to undo."""

    entered = Signal()

    def __init__(self, workspace: Workspace, kind: DataKind) -> None:
        super().__init__(placeholderText=_KINDS[kind].example, tabChangesFocus=True)
        self.setMinimumHeight(50)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.setAccessibleName(_KINDS[kind].title)
        self.reading = label(role="hint", wrap=True)
        self._workspace = workspace
        self._design = workspace.design
        self._jobs = workspace.jobs
        self._kind = kind
        self.takes_tables = kind != "winners"
        self._shown: object = None
        self.textChanged.connect(self._read)
        if self.takes_tables:
            shortcut = QShortcut(QKeySequence(_FROM_A_FILE), self)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(self.choose_file)

    def show_record(self, record: Record) -> None:
        values = record.data(self._kind, self._design.prize)
        if (values, self._design.prize) != self._shown:
            self._shown = values, self._design.prize
            with QSignalBlocker(self):
                self.setPlainText(_KINDS[self._kind].write(values))
            self.moveCursor(self.textCursor().MoveOperation.End)
            self._say(values)

    def choose_file(self) -> None:
        ask_for_table(self.window(), _KINDS[self._kind].title, self._take_table)

    def insertFromMimeData(self, source: QMimeData) -> None:
        files = [Path(url.toLocalFile()) for url in source.urls() if url.isLocalFile()]
        if self.takes_tables and (files or has_columns(source.text())):
            self._take_table(files[0] if files else source.text())
        else:
            super().insertFromMimeData(source)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._design.begin_drag()
        self.entered.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._design.end_drag()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore() if event.key() == Qt.Key.Key_Escape else super().keyPressEvent(event)

    def _take_table(self, source: Source) -> None:
        kind = _KINDS[self._kind]

        def offer(columns: Sequence[Column]) -> str:
            return tr("Add {results}", results=kind.counted(len(self._values_in(columns))))

        def preview(incoming: Import[Column]) -> None:
            Preview(kind.title, offer, self.window(), incoming).open()

        reader = partial(data_reader, finishes=self._kind == "finishes")
        start_import(self._jobs, source, reader, self._add, preview)

    def _values_in(self, columns: Sequence[Column]) -> Sequence[object]:
        return columns if self._kind == "finishes" else [value for column in columns for value in column]

    def _add(self, reading: Reading[Column]) -> None:
        """Put what was read on a line of its own, in place of any selection."""
        cursor = self.textCursor()
        if not cursor.hasSelection():
            cursor.movePosition(cursor.MoveOperation.End)
        before = "\n" if cursor.selectionStart() else ""
        after = "\n" if cursor.selectionEnd() < self.document().characterCount() - 1 else ""
        cursor.insertText(before + _KINDS[self._kind].write(self._values_in(reading.values)) + after)

    def _read(self) -> None:
        read, record = _KINDS[self._kind].read, self._workspace.state.record
        try:
            values, bad = read_good_lines(self.toPlainText(), lambda text: read(text, record))
        except GameError as error:
            self.reading.setText(str(error))
            set_style_flag(self.reading, "role", "error")
            return
        self._shown = values, self._design.prize
        self._say(values)
        if bad:
            others = tr("Bad lines in all: {count}.", count=len(bad)) if bad[1:] else ""
            rest = tr("The rest count: {results}.", results=_KINDS[self._kind].counted(len(values)))
            self.reading.setText(sentences(str(bad[0]), others, rest))
            set_style_flag(self.reading, "role", "error")
        self._workspace.results.set(self._kind, values)
        self.entered.emit()

    def _say(self, values: tuple[Any, ...]) -> None:
        self.reading.setText(_KINDS[self._kind].counted(len(values)) if values else tr("None yet"))
        set_style_flag(self.reading, "role", "hint")


def _section(title: str, box: _Box) -> QWidget:
    heading = wrapping_row(label(title, "heading"), None)
    if box.takes_tables:
        link = button(tr("Open…"), box.choose_file, role="link", name=tr("{title}, from a file", title=title))
        key = QKeySequence(_FROM_A_FILE).toString(QKeySequence.SequenceFormat.NativeText)
        link.setToolTip(tr("Add numbers from a file ({key} in the box)", key=key))
        link.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Tab goes from box to box
        heading.addWidget(link)
    layout = column(heading, box, box.reading, spacing=3)
    layout.setStretch(1, 1)
    return boxed(layout)


class ResultsPanel(QWidget):
    toggled = Signal()
    typing_in = Signal(str)  # a kind of data, so that its chart can show

    def __init__(self, workspace: Workspace, classes: ClassCommands) -> None:
        super().__init__()
        self._workspace = workspace
        self._design = workspace.design
        self.sitting = SittingChooser(workspace, classes)
        self._question = label(wrap=True)
        self.boxes = {kind: _Box(workspace, kind) for kind in _KINDS}
        self._sections = {kind: _section(_KINDS[kind].title, box) for kind, box in self.boxes.items()}
        for kind, box in self.boxes.items():
            box.entered.connect(lambda kind=kind: self.typing_in.emit(kind))
        self.tallies = TallyGrid(workspace)
        self.tallies.entered.connect(lambda: self.typing_in.emit("tallies"))
        self._shows_tallies = False
        self._pages = Segmented(
            tr("What to enter"), {"games": trc("games played", "Games"), "tallies": tr("Tallies")}, self._turn_to
        )
        self._games = scrolling(boxed(column(*self._sections.values(), spacing=9)))
        links = wrapping_row(
            button(tr("Paste"), self.tallies.paste, role="link", name=tr("Paste tallies")),
            button(tr("Open…"), self.tallies.choose_file, role="link", name=tr("Tallies, from a file")),
            None,
            button(tr("Remove row"), self.tallies.remove_row, role="link"),
        )
        self._table = boxed(column(self.tallies, links))
        top = wrapping_row(label(tr("Our results"), "lead"), None, button(tr("Done"), self.toggle, role="primary"))
        layout = column(top, self.sitting, self._pages, self._question, self._games, self._table, spacing=8)
        layout.setContentsMargins(15, 10, 14, 10)
        self.setLayout(layout)
        for event in workspace.design.changed, workspace.classes.changed:
            event.connect(self._show)
        self.hide()

    def toggle(self) -> None:
        self.setVisible(self.isHidden())
        self.toggled.emit()
        if not self.isHidden():
            state = self._workspace.state
            awaited = state.step.enter if state.step else ""
            is_about_draws = awaited in ("draws", "tallies") if awaited else state.view.tab == "draws"
            self._turn_to("tallies" if is_about_draws else "games", awaited)

    def _turn_to(self, page: str, awaited: str = "") -> None:
        self._shows_tallies = page == "tallies"
        self._show()
        first = next((box for kind, box in self.boxes.items() if kind == awaited), self.boxes["guesses"])
        (first if self._table.isHidden() else self.tallies).setFocus()

    def _show(self) -> None:
        if self.isHidden():
            return
        game = self._design.game
        prize = shortened(game.prize_names[self._design.prize], 30)
        can_tally = "tallies" in self._workspace.results.offered
        tallying = can_tally and self._shows_tallies
        self._pages.setVisible(can_tally)
        self._pages.show_value("tallies" if tallying else "games")
        self._games.setVisible(not tallying)
        self._table.setVisible(tallying)
        if tallying:
            self.tallies.follow()
            self._question.setText(tr("How often did each come up? Type each pair's counts, with spaces between."))
        else:
            self._question.setText(
                game.draw_kind.choose(
                    roll=tr("How many rolls for {prize}? Type numbers, or paste a column.", prize=prize),
                    call=tr("How many calls for {prize}? Type numbers, or paste a column.", prize=prize),
                    spin=tr("How many spins for {prize}? Type numbers, or paste a column.", prize=prize),
                    toss=tr("How many tosses for {prize}? Type numbers, or paste a column.", prize=prize),
                )
            )
        for kind, box in self.boxes.items():
            self._sections[kind].setVisible(_KINDS[kind].suits(game))
            box.show_record(self._workspace.state.record)
