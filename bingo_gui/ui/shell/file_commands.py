"""Open, Save, Print and Export."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence, Sized
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QStandardPaths
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from ...files.disk import file_stem, readable, write_atomically
from ...files.games.game_file import save
from ...files.settings.sittings import Listing
from ...model.cards.card import Card
from ...model.language import tr, trn
from ...model.programme import Document
from ...model.sittings.plan import Kind
from ...model.words import date_text
from ...workspace.workspace import Workspace
from ..charts.panel import Charts
from ..paper.card_order import can_print_cards
from ..widgets.basics import on_button
from ..widgets.dialog import ALL_FILES, ask_for_file
from .preferences import Preferences

if TYPE_CHECKING:
    from ...files.exports.tables import ExportSheet
    from ...workspace.jobs.importing import Import
    from ..charts.export import Export
    from .export_dialog import DataExport

_UNSAVED_IN_SIGHT = 6
_KINDS = {
    "toml": tr("Games"),
    "png": tr("Pictures"),
    "svg": tr("Vector pictures"),
    "csv": tr("Tables"),
    "xlsx": tr("Excel workbooks"),
    "pdf": tr("PDF documents"),
}


class FileCommands:
    def __init__(self, workspace: Workspace, preferences: Preferences | None, charts: Charts, window: QWidget) -> None:
        self._workspace = workspace
        self._design = workspace.design
        self._jobs = workspace.jobs
        self._saving = workspace.saving
        self._unsaved = workspace.keeper and workspace.keeper.unsaved
        self._preferences = preferences
        self._charts = charts
        self._window = window
        self._last_folder = preferences.recent[0].parent if preferences and preferences.recent else None
        self._saving.used.connect(self._used)
        self._saving.needs_a_name.connect(self.save_as)
        workspace.classes.forgotten.connect(self._forget_recent)

    def choose(self) -> None:
        ask_for_file(
            self._window, tr("Open a game"), self._folder, f"{_filter('toml')};;{ALL_FILES}", self._saving.open
        )

    def list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for older in menu.findChildren(QMenu):
            older.deleteLater()
        for path in self._preferences.recent if self._preferences else ():
            menu.addAction(on_button(readable(path.name), 60), partial(self._saving.open, path))
        for place, design in enumerate(self._unsaved.designs() if self._unsaved else ()):
            if place == 0:
                menu.addSeparator()
            elif place == _UNSAVED_IN_SIGHT:
                menu = menu.addMenu(tr("Older unsaved designs"))
            when = f"{date_text(design.time)}, {design.time:%H:%M:%S}"
            text = tr("{name} (unsaved, {when})", name=on_button(design.name, 40), when=when)
            menu.addAction(text, partial(self._saving.open, design.path))
        if menu.isEmpty():
            menu.addAction(tr("No files yet")).setEnabled(False)

    def save_as(self) -> None:
        state = self._workspace.state
        has_own_name = state.saves_sitting and (state.sitting.name or state.kind != Kind.GAME) and state.sitting.entries
        self._ask_where(
            tr("Save As"), "toml", self._saving.save_as, self._whose if has_own_name else "", name=state.plan.name
        )

    def save_class(self) -> None:
        self._ask_where(
            tr("Save this class"), "toml", self._saving.save_class, self._whose, name=self._workspace.state.plan.name
        )

    def save_copy(self) -> None:
        name = self._workspace.state.plan.name
        self._ask_where(tr("Save a copy to share"), "toml", self._saving.save_copy, " - " + tr("to share"), name=name)

    @property
    def _whose(self) -> str:
        """The end of a file's name, which tells one sitting's from another's."""
        sitting = self._workspace.state.sitting
        return f" - {file_stem(sitting.name or sitting.date.isoformat())}"

    def rescue(self, game: Document, then: Callable[[], object]) -> None:
        """Save a game that need not be the one in hand."""

        def write(path: Path) -> None:
            def done(_: None) -> None:
                self._used(path)
                then()

            self._jobs.start("files", partial(save, game, path), done)

        suggested = self._folder / f"{file_stem(game.name)}.toml"
        ask_for_file(self._window, tr("Save the game"), suggested, _filter("toml"), write, saving=True)

    def copy_chart(self) -> None:
        def copy(image: QImage) -> None:
            QApplication.clipboard().setImage(image)
            self._design.notices.say(tr("The chart is on the clipboard."))

        picture = self._picture()
        if picture.in_any_thread:
            self._jobs.start("files", picture.image, copy)
        else:
            copy(picture.image())

    def export_chart(self) -> None:
        def write(path: Path) -> None:
            self._write(path, self._picture().encoder(path.suffix.lower().removeprefix(".")))

        self._ask_where(tr("Export the chart"), "png", write, f" - {self._charts.tab.title}", other_kind="svg")

    def export_data(self) -> None:
        from .export_dialog import ExportDialog, data_exports

        def ask(export: DataExport, kind: str) -> None:
            write = partial(self._write_sheets, kind=kind, sheets=export.sheets, remark=export.remark)
            self._ask_where(
                tr("Export the data"), kind, write, f" - {export.ending}", name=self._workspace.state.plan.name
            )

        ExportDialog(data_exports(self._workspace, self._charts), ask, self._window).open()

    def print_cards(self) -> None:
        """Print cards for the game in hand, or for a whole night."""
        from ..paper.print_dialog import PrintDialog  # most runs never print

        if can_print_cards(self._workspace.state):
            PrintDialog(self._workspace, self._ask_where_for_pdf, self._window).open()

    def read_bought_cards(self) -> None:
        from ..widgets.preview import Preview, ask_for_table

        def offer(cards: Sized) -> str:
            return trn("Use {count} bought card", "Use {count} bought cards", len(cards))

        def preview(incoming: Import[Card]) -> None:
            Preview(tr("Bought cards"), offer, self._window, incoming).open()

        ask_for_table(
            self._window, tr("Read in bought cards"), lambda file: self._workspace.paper.take_bought(file, preview)
        )

    def print_worksheet(self) -> None:
        """Print the worksheet or the answer key of the lesson as written, without the class's cards."""
        from ..paper.worksheet_dialog import WorksheetDialog

        if lesson := self._workspace.state.plan.programme:
            WorksheetDialog(lesson, self._workspace, self._ask_where_for_pdf, self._window).open()

    def _ask_where_for_pdf(self, name: str, ending: str, then: Callable[[Path], object], parent: QWidget) -> None:
        self._ask_where(tr("Save the PDF"), "pdf", then, f" - {ending}", parent, name)

    def _write_sheets(self, path: Path, kind: str, sheets: Callable[[], list[ExportSheet]], remark: str = "") -> None:
        from ...files.exports.tables import csv_file
        from ...files.exports.workbook_writer import workbook_file
        from ..charts.export import punctuation_of

        encode = workbook_file if kind == "xlsx" else partial(csv_file, marks=punctuation_of(QLocale.system()))
        self._design.notices.say(tr("Saving {name}…", name=path.name))
        self._write(path, lambda: encode(sheets()), remark)

    def _write(self, path: Path, encode: Callable[[], bytes], remark: str = "") -> None:
        self._jobs.start(
            "files",
            lambda: write_atomically(path, encode()),
            lambda _: self._design.notices.say(tr("Saved {name}.", name=path.name), remark),
        )

    def _ask_where(
        self,
        title: str,
        kind: str,
        then: Callable[[Path], object],
        ending: str = "",
        parent: QWidget | None = None,
        name: str = "",
        other_kind: str = "",
    ) -> None:
        def chosen(path: Path) -> None:
            self._last_folder = path.parent
            then(path)

        suggested = self._folder / f"{file_stem(name or self._design.game.name)}{ending}.{kind}"
        kinds = ";;".join(_filter(each) for each in (kind, other_kind) if each)
        ask_for_file(parent or self._window, title, suggested, kinds, chosen, saving=True)

    def _picture(self) -> Export:
        from ..charts.export import Export, heading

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

    def _forget_recent(self, listings: Sequence[Listing]) -> None:
        for name in {file_stem(each.name) for each in listings if each.name}:
            if self._preferences:
                self._preferences.forget(name)


def _filter(kind: str) -> str:
    return f"{_KINDS[kind]} (*.{kind})"
