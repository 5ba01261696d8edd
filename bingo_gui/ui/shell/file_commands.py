"""Open, Save and Export."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from ...files.disk import file_stem, write_atomically
from ...files.game_file import save
from ...model.game import Game
from ...workspace.workspace import Workspace
from ..charts.export import Export, png
from ..charts.panel import Charts
from ..widgets.basics import on_button
from ..widgets.dialog import ask_for_file
from .preferences import Preferences

_UNSAVED_IN_SIGHT = 6
_KINDS = {"toml": "Games", "png": "Pictures", "svg": "Vector pictures", "csv": "Tables", "pdf": "PDF documents"}


class FileCommands:
    def __init__(self, workspace: Workspace, preferences: Preferences | None, charts: Charts, window: QWidget) -> None:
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
        self._ask_where("Save the game", "toml", self._saving.save_as)

    def rescue(self, game: Game, then: Callable[[], object]) -> None:
        """Save a game that need not be the one in hand."""

        def write(path: Path) -> None:
            def done(_: None) -> None:
                self._used(path)
                then()

            self._jobs.start("files", partial(save, game, path), done)

        suggested = self._folder / f"{file_stem(game.name)}.toml"
        ask_for_file(self._window, "Save the game", suggested, "Games (*.toml)", write, saving=True)

    def copy_chart(self) -> None:
        QApplication.clipboard().setImage(self._picture().image())
        self._design.notices.say("The chart is on the clipboard.")

    def export(self, kind: str) -> None:
        def write(path: Path) -> None:
            picture = self._picture()
            encode: Callable[[], bytes] = picture.csv
            if kind != "csv":  # painting needs the GUI thread
                encode = partial(png, picture.image()) if kind == "png" else partial(bytes, picture.svg())
            self._jobs.start(
                "files",
                lambda: write_atomically(path, encode()),
                lambda _: self._design.notices.say(f"Saved {path.name}."),
            )

        self._ask_where("Export", kind, write, f" - {self._charts.tab.title}")

    def ask_where_for_cards(self, then: Callable[[Path], object], parent: QWidget) -> None:
        self._ask_where("Save the cards", "pdf", then, " - cards", parent)

    def _ask_where(
        self, title: str, kind: str, then: Callable[[Path], object], ending: str = "", parent: QWidget | None = None
    ) -> None:
        def chosen(path: Path) -> None:
            self._last_folder = path.parent
            then(path)

        suggested = self._folder / f"{file_stem(self._design.game.name)}{ending}.{kind}"
        ask_for_file(parent or self._window, title, suggested, f"{_KINDS[kind]} (*.{kind})", chosen, saving=True)

    def _picture(self) -> Export:
        return Export(self._charts, self._design.game.name)

    @property
    def _folder(self) -> Path:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        usable = filter(os.path.isdir, [self._last_folder or "", documents])  # Path.is_dir raises if access is denied
        return Path(next(usable, Path.home()))

    def _used(self, path: Path) -> None:
        self._last_folder = path.parent
        if self._preferences:
            self._preferences.used(path)
