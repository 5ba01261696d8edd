"""What the app keeps between runs: settings, recent files, and the design in hand."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, QStandardPaths, QTimer

from ..files.game_file import load, save
from ..model.checked import GameError
from ..model.game import Game
from .document import Source
from .lab import Lab

_MOST_RECENT = 8


def usual_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericConfigLocation), "bingo-lab")


class Memory(QObject):
    """Anything here that is damaged is treated as missing."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._recovery = folder / "in-hand.toml"
        self._store = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)
        self._soon = QTimer(self, singleShot=True, interval=400)
        self._kept: tuple[Game, Source] | None = None

    def recall(self) -> tuple[Game, Source] | None:
        try:
            game = load(self._recovery)
        except GameError:
            return None
        path = self._store.value("path")
        if isinstance(path, str) and path:
            with suppress(GameError):
                return game, Source(load(path), Path(path))
        return game, Source(game if self._store.value("untouched") in (True, "true") else None)

    @property
    def recent(self) -> list[Path]:
        names = (self._store.value(f"recent/{place}") for place in range(_MOST_RECENT))
        return [Path(name) for name in names if isinstance(name, str) and name]

    def used(self, path: Path) -> None:
        for place, recent in enumerate(list(dict.fromkeys([path, *self.recent]))[:_MOST_RECENT]):
            self._store.setValue(f"recent/{place}", str(recent))

    def follow(self, lab: Lab) -> None:
        self._lab = lab
        for name, setting in lab.settings.remembered.items():
            setting.set({"true": True, "false": False}.get(str(self._store.value(name)).lower(), setting.value))
            setting.changed.connect(lambda value, name=name: self._store.setValue(name, value))
        lab.document.changed.connect(lambda: self._soon.isActive() or self._soon.start())
        self._soon.timeout.connect(self.keep)

    def keep(self) -> None:
        self._soon.stop()
        game, source = self._lab.document.game, self._lab.document.source
        if self._kept != (game, source):
            self._kept = game, source
            self._store.setValue("path", str(source.path or ""))
            self._store.setValue("untouched", source.game == game)
            self._lab.jobs.start("files", lambda: self._write(game))

    def _write(self, game: Game) -> None:
        with suppress(OSError, GameError):  # a locked-down computer can still run the app
            self._recovery.parent.mkdir(parents=True, exist_ok=True)
            save(game, self._recovery)
