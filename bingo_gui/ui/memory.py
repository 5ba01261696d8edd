"""What the app keeps between runs: settings, recent files, and the design in hand."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

import msgspec
from PySide6.QtCore import QObject, QSettings, QStandardPaths, QTimer

from ..files.disk import file_stem, write_atomically
from ..files.game_file import dump, load, parse, save
from ..model.checked import GameError
from ..model.game import Game
from .document import Source
from .lab import Lab

_MOST_RECENT = 8


def usual_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericConfigLocation), "bingo-lab")


@dataclass
class _InHand:
    """One file holds all this, so that a crash cannot pair a design with another's path."""

    game: str
    path: str
    modified: bool


class Memory(QObject):
    """Anything here that is damaged is treated as missing."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder, self._recovery = folder, folder / "in-hand.json"
        self._store = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)
        self._soon = QTimer(self, singleShot=True, interval=400)
        self._kept: tuple[Game, Source] | None = None

    def recall(self) -> tuple[Game, Source] | None:
        try:
            kept = msgspec.convert(json.loads(self._recovery.read_bytes()), _InHand)
            game = parse(kept.game, "Game")
        except (OSError, ValueError, RecursionError, msgspec.ValidationError):
            return None
        if kept.path:
            with suppress(GameError):
                on_disk = load(kept.path)
                return game if kept.modified else on_disk, Source(on_disk, Path(kept.path))
        return game, Source(None if kept.modified or kept.path else game)

    @property
    def recent(self) -> list[Path]:
        names = (self._store.value(f"recent/{place}") for place in range(_MOST_RECENT))
        return [Path(name) for name in names if isinstance(name, str) and name]

    @property
    def last_folder(self) -> Path | None:
        return next((path.parent for path in self.recent if not path.is_relative_to(self._folder)), None)

    def used(self, path: Path) -> None:
        for place, recent in enumerate(list(dict.fromkeys([path, *self.recent]))[:_MOST_RECENT]):
            self._store.setValue(f"recent/{place}", str(recent))

    def follow(self, lab: Lab) -> None:
        self._lab = lab
        for name, setting in lab.settings.remembered.items():
            setting.set({"true": True, "false": False}.get(str(self._store.value(name)).lower(), setting.value))
            setting.changed.connect(lambda value, name=name: self._store.setValue(name, value))
        lab.document.changed.connect(self._keep_soon)
        lab.document.setting_aside.connect(self._set_aside)
        self._soon.timeout.connect(self.keep)

    def keep(self) -> None:
        self._soon.stop()
        game, source = self._lab.document.game, self._lab.document.source
        if self._kept != (game, source):
            self._kept = game, source
            self._lab.jobs.start("files", partial(self._write, game, source))

    def _keep_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def _write(self, game: Game, source: Source) -> None:
        kept = _InHand(dump(game), str(source.path or ""), game != source.game)
        with suppress(OSError, GameError):  # a locked-down computer can still run the app
            self._folder.mkdir(parents=True, exist_ok=True)
            write_atomically(self._recovery, json.dumps(asdict(kept)).encode())

    def _set_aside(self, game: Game) -> None:
        """Undo brings it back only until the window closes, so it goes among the recent files too."""
        path = self._folder / "unsaved" / f"{file_stem(game.name)} (unsaved).toml"

        def write() -> None:
            with suppress(OSError, GameError):
                path.parent.mkdir(parents=True, exist_ok=True)
                save(game, path)

        self._lab.jobs.start("files", write)
        self.used(path)
