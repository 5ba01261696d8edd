"""Open, Save, Print and Export."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QStandardPaths
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from ...files.disk import file_stem, write_atomically
from ...files.exports.game_rows import class_sheets, simulated_sheets, winners_sheets
from ...files.exports.tables import ExportSheet, csv_file
from ...files.exports.workbook_writer import workbook_file
from ...files.games.game_file import save
from ...model.programme import Document
from ...workspace.workspace import Workspace
from ..charts.export import Export, heading, punctuation_of, sheet_of
from ..charts.panel import Charts
from ..paper.card_order import can_print_cards
from ..widgets.basics import on_button
from ..widgets.dialog import ask_for_file
from .preferences import Preferences

_UNSAVED_IN_SIGHT = 6
_KINDS = {
    "toml": "Games",
    "png": "Pictures",
    "svg": "Vector pictures",
    "csv": "Tables",
    "xlsx": "Excel workbooks",
    "pdf": "PDF documents",
}


class FileCommands:
    def __init__(self, workspace: Workspace, preferences: Preferences | None, charts: Charts, window: QWidget) -> None:
        self._workspace = workspace
        self._design = workspace.design
        self._jobs = workspace.jobs
        self._estimates = workspace.estimates
        self._saving = workspace.saving
        self._programme = workspace.programme
        self._unsaved = workspace.keeper and workspace.keeper.unsaved
        self._preferences = preferences
        self._charts = charts
        self._window = window
        self._last_folder = preferences.recent[0].parent if preferences and preferences.recent else None
        self._saving.used.connect(self._used)
        self._saving.needs_a_name.connect(self.save_as)

    def choose(self) -> None:
        ask_for_file(self._window, "Open a game", self._folder, "Games (*.toml);;All files (*)", self._saving.open)

    def list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for older in menu.findChildren(QMenu):
            older.deleteLater()
        for path in self._preferences.recent if self._preferences else ():
            menu.addAction(on_button(path.name, 60), partial(self._saving.open, path))
        for place, design in enumerate(self._unsaved.designs() if self._unsaved else ()):
            if place == 0:
                menu.addSeparator()
            elif place == _UNSAVED_IN_SIGHT:
                menu = menu.addMenu("Older unsaved designs")
            kind = "unsaved, in mid-game" if design.in_play else "unsaved"
            text = f"{on_button(design.name, 40)} ({kind}, {design.time.day} {design.time:%b, %H:%M:%S})"
            menu.addAction(text, partial(self._saving.open, design.path))
        if menu.isEmpty():
            menu.addAction("No files yet").setEnabled(False)

    def save_as(self) -> None:
        self._ask_where("Save As", "toml", self._saving.save_as, name=self._saving.name)

    def rescue(self, game: Document, then: Callable[[], object]) -> None:
        """Save a game that need not be the one in hand."""

        def write(path: Path) -> None:
            def done(_: None) -> None:
                self._used(path)
                then()

            self._jobs.start("files", partial(save, game, path), done)

        suggested = self._folder / f"{file_stem(game.name)}.toml"
        ask_for_file(self._window, "Save the game", suggested, "Games (*.toml)", write, saving=True)

    def copy_chart(self) -> None:
        def copy(image: QImage) -> None:
            QApplication.clipboard().setImage(image)
            self._design.notices.say("The chart is on the clipboard.")

        picture = self._picture()
        self._jobs.start("files", picture.image, copy) if picture.in_any_thread else copy(picture.image())

    def export_chart(self, kind: str) -> None:
        def write(path: Path) -> None:
            self._write(path, self._picture().encoder(kind))

        self._ask_where("Export", kind, write, f" - {self._charts.tab.title}")

    def export_table(self, kind: str) -> None:
        def write(path: Path) -> None:
            figure = self._charts.figure
            self._write_sheets(path, kind, lambda: [sheet_of(figure)])

        self._ask_where("Export", kind, write, f" - {self._charts.tab.title}")

    def export_our_games(self, kind: str) -> None:
        game = self._design.game
        if not game.classroom.has_data:
            self._design.notices.say("The class has no games yet. Press G to enter some.")
            return
        write = partial(self._write_sheets, kind=kind, sheets=partial(class_sheets, game))
        self._ask_where("Export our games", kind, write, " - our games")

    def export_winners(self) -> None:
        evening = self._programme.evening
        sheets = partial(winners_sheets, evening.games if evening else [self._design.game])
        self._ask_where(
            "Export the winners",
            "xlsx",
            partial(self._write_sheets, kind="xlsx", sheets=sheets),
            " - winners",
            name=self._saving.name,
        )

    def export_simulated_games(self, kind: str) -> None:
        def write(path: Path) -> None:
            records = self._estimates.ledger.records
            lists = [record.listed for record in records]
            listed, played = lists[0].count, records[0].totals.games
            some = f"It has {listed:,} of the {played:,} games." if listed < played else ""
            self._write_sheets(path, kind, partial(simulated_sheets, self._design.game, lists), some)

        ledger = self._estimates.ledger
        if ledger.records[0].listed.count:
            self._ask_where("Export the simulated games", kind, write, " - simulated games")
        else:
            why = "Only the totals of these games were kept." if ledger.games else "No games have been simulated yet."
            self._design.notices.say(why, "Press +100 or +10,000 first.")

    def print_cards(self) -> None:
        """For the game in hand, or for a whole evening."""
        from ..paper.print_dialog import PrintDialog  # most runs never print

        if can_print_cards(self._workspace.history.state):
            PrintDialog(self._workspace, self._ask_where_for_pdf, self._window).open()

    def print_worksheet(self, kind: str = "worksheet") -> None:
        """Or the "answer key". It is of the lesson as written, without the class's cards."""
        from ..paper.worksheet_dialog import WorksheetDialog

        if (agenda := self._workspace.programme.agenda) and agenda.is_lesson:
            WorksheetDialog(agenda.programme, kind, self._workspace, self._ask_where_for_pdf, self._window).open()

    def _ask_where_for_pdf(self, name: str, ending: str, then: Callable[[Path], object], parent: QWidget) -> None:
        self._ask_where("Save the PDF", "pdf", then, f" - {ending}", parent, name)

    def _write_sheets(self, path: Path, kind: str, sheets: Callable[[], list[ExportSheet]], remark: str = "") -> None:
        encode = workbook_file if kind == "xlsx" else partial(csv_file, marks=punctuation_of(QLocale.system()))
        self._design.notices.say(f"Saving {path.name}…")
        self._write(path, lambda: encode(sheets()), remark)

    def _write(self, path: Path, encode: Callable[[], bytes], remark: str = "") -> None:
        self._jobs.start(
            "files",
            lambda: write_atomically(path, encode()),
            lambda _: self._design.notices.say(f"Saved {path.name}.", remark),
        )

    def _ask_where(
        self,
        title: str,
        kind: str,
        then: Callable[[Path], object],
        ending: str = "",
        parent: QWidget | None = None,
        name: str = "",
    ) -> None:
        def chosen(path: Path) -> None:
            self._last_folder = path.parent
            then(path)

        suggested = self._folder / f"{file_stem(name or self._design.game.name)}{ending}.{kind}"
        ask_for_file(parent or self._window, title, suggested, f"{_KINDS[kind]} (*.{kind})", chosen, saving=True)

    def _picture(self) -> Export:
        return Export(self._charts, heading(self._design.game, self._design.prize))

    @property
    def _folder(self) -> Path:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        usable = filter(os.path.isdir, [self._last_folder or "", documents])  # Path.is_dir raises if access is denied
        return Path(next(usable, Path.home()))

    def _used(self, path: Path) -> None:
        self._last_folder = path.parent
        if self._preferences:
            self._preferences.used(path)
