"""Open, Save and Export."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from ...files.disk import file_stem, write_atomically
from ...files.game_file import load, save
from ...model.game import Game
from ..charts.export import Export, png
from ..charts.panel import Charts
from ..document import Source
from ..lab import Lab
from ..memory import Memory
from ..widgets.basics import on_button
from ..widgets.dialog import ask_for_file

_KINDS = {"toml": "Games", "png": "Pictures", "svg": "Vector pictures", "csv": "Tables", "pdf": "PDF documents"}


class FileCommands:
    def __init__(self, lab: Lab, memory: Memory | None, charts: Charts, window: QWidget) -> None:
        self._lab = lab
        self._document = lab.document
        self._memory = memory
        self._charts = charts
        self._window = window
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        folders = memory and memory.last_folder, Path(documents)
        self._folder = next((folder for folder in folders if folder and folder.is_dir()), Path.home())

    def open(self, path: Path) -> None:
        def opened(game: Game) -> None:
            self._document.open(game, path)
            self._used(path)

        path = path.absolute()
        self._lab.jobs.start("files", partial(load, path), opened)

    def choose(self) -> None:
        ask_for_file(self._window, "Open a game", self._folder, "Games (*.toml);;All files (*)", self.open)

    def list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self._memory.recent if self._memory else ():
            menu.addAction(on_button(path.name, 60), partial(self.open, path))
        if menu.isEmpty():
            menu.addAction("No files yet").setEnabled(False)

    def save(self) -> None:
        if path := self._document.source.path:
            self._save_to(path)
        else:
            self.save_as()

    def save_as(self) -> None:
        self._ask_where("Save the game", "toml", self._save_to)

    def copy_chart(self) -> None:
        QApplication.clipboard().setImage(self._picture().image())
        self._say("The chart is on the clipboard.")

    def export(self, kind: str) -> None:
        def write(path: Path) -> None:
            picture = self._picture()
            encode: Callable[[], bytes] = picture.csv
            if kind != "csv":  # painting needs the GUI thread
                encode = partial(png, picture.image()) if kind == "png" else partial(bytes, picture.svg())
            self._lab.jobs.start(
                "files", lambda: write_atomically(path, encode()), lambda _: self._say(f"Saved {path.name}.")
            )

        self._ask_where("Export", kind, write, f" - {self._charts.tab.title}")

    def ask_where_for_cards(self, then: Callable[[Path], object], parent: QWidget) -> None:
        self._ask_where("Save the cards", "pdf", then, " - cards", parent)

    def _ask_where(
        self, title: str, kind: str, then: Callable[[Path], object], ending: str = "", parent: QWidget | None = None
    ) -> None:
        def chosen(path: Path) -> None:
            self._folder = path.parent
            then(path)

        suggested = self._folder / f"{file_stem(self._document.game.name)}{ending}.{kind}"
        ask_for_file(parent or self._window, title, suggested, f"{_KINDS[kind]} (*.{kind})", chosen, saving=True)

    def _picture(self) -> Export:
        return Export(self._charts, self._document.game.name)

    def _save_to(self, path: Path) -> None:
        source = self._document.source
        game = self._document.game
        if not source.path and (source.game is None or source.game.rules != game.rules):
            self._document.edit("Name the game", replace(game, name=path.stem))  # it is no longer the example
        game = self._document.game
        saved = self._document.saver()

        def done(_: None) -> None:
            saved(Source(game, path))
            self._used(path)
            self._say(f"Saved {path.name}.")

        self._lab.jobs.start("files", partial(save, game, path), done)

    def _used(self, path: Path) -> None:
        self._folder = path.parent
        if self._memory:
            self._memory.used(path)

    def _say(self, text: str) -> None:
        self._document.noted.emit(text, False)
