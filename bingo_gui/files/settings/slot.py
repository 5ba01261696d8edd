"""A slot is an SQLite file of named parts, in which a workspace or a sitting is kept.

SQLite writes several parts as one, even through a power cut. Its lock keeps other copies of the app out, and ends with
the process however that ends.
"""

import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from time import time_ns
from typing import Any

import msgspec

from ...model.checked import GameError
from ...model.language import tr

_SET_UP = """
    PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
    BEGIN EXCLUSIVE; CREATE TABLE IF NOT EXISTS parts (name TEXT PRIMARY KEY, data BLOB); COMMIT;
"""
_MOST_ROWS_SALVAGED = 100_000
SET_ASIDE = "set-aside"  # the folder for what could not be read


class Locked(GameError):
    """Another program has the slot open."""


class Slot:
    """It is used by one thread at a time, and makes no file until there is something to keep."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.damaged = False  # some of it could not be read
        self._database: sqlite3.Connection | None = None

    def read(self) -> dict[str, bytes]:
        """Takes hold of the slot, and returns every part that can be read. Raises `Locked`."""
        try:
            database = self._connected()
            if database.execute("PRAGMA quick_check").fetchone() == ("ok",):
                return dict(database.execute("SELECT name, data FROM parts"))
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", 0) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
                raise Locked(tr("another copy of Bingo Lab has it open")) from None
        self.damaged = True
        self.release()
        return self._salvaged()

    def write(self, parts: Mapping[str, bytes | None]) -> None:
        """Writes all of the parts or none of them. A part whose data is None is removed."""
        with _as_game_error(), self._connected() as database:
            database.executemany("REPLACE INTO parts VALUES (?, ?)", parts.items())
            database.execute("DELETE FROM parts WHERE data IS NULL")

    def scrub(self) -> None:
        """Leave no trace, in free pages or in the journal, of what the parts once held."""
        if self._database:
            with _as_game_error():
                self._database.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE);")

    def set_aside(self) -> None:
        """Moves the slot's files to the set-aside folder, which leaves it empty."""
        self.release()
        set_aside(self.path.parent.parent, self._files)
        self.damaged = False

    def delete(self) -> None:
        self.release()
        with _as_game_error():
            for file in self._files:
                file.unlink()

    def release(self) -> None:
        if self._database:
            self._database.close()
            self._database = None

    @property
    def _files(self) -> list[Path]:
        """The database, and any journal."""
        return list(self.path.parent.glob(f"{self.path.name}*"))

    def _connected(self) -> sqlite3.Connection:
        if not self._database:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            database = sqlite3.connect(self.path, timeout=0, check_same_thread=False)
            try:
                database.executescript(_SET_UP)
            except sqlite3.Error:
                database.close()
                raise
            self._database = database
        return self._database

    def _salvaged(self) -> dict[str, bytes]:
        """Row by row, so that a bad page costs only the parts on it."""
        parts: dict[str, bytes] = {}
        with suppress(sqlite3.Error), closing(sqlite3.connect(self.path, timeout=0)) as database:
            database.execute("PRAGMA writable_schema = ON")  # or a file that is cut short is refused whole
            with suppress(sqlite3.Error):
                for name, data in database.execute("SELECT name, data FROM parts"):
                    parts[name] = data
            rows: list[int] = []
            with suppress(sqlite3.Error):
                rows.extend(row for (row,) in database.execute("SELECT rowid FROM parts ORDER BY name"))
            for row in rows[:_MOST_ROWS_SALVAGED]:
                with suppress(sqlite3.Error):
                    parts.update(database.execute("SELECT name, data FROM parts WHERE rowid = ?", (row,)))
        return parts


class Parts:
    """Reads a slot's parts one by one, so that a damaged or newer part costs no other."""

    _UNREADABLE = ValueError, LookupError, TypeError, AttributeError, RecursionError, zlib.error, msgspec.MsgspecError

    def __init__(self, slot: Slot) -> None:
        """Raises `Locked`."""
        self.slot = slot
        self._data = slot.read()
        self._understood: set[str] = set()

    def __contains__(self, name: str) -> bool:
        return name in self._data

    def pass_over(self, *names: str) -> None:
        """These parts are known, and not needed."""
        self._understood |= self._data.keys() & names

    def named(self, start: str) -> list[str]:
        return [name for name in self._data if str(name).startswith(start)]

    def get(self, name: str, kind: Any, convert: Callable[[Any], Any] = lambda value: value) -> Any:
        """The part as that type, converted; None if it is missing or cannot be read."""
        with suppress(*self._UNREADABLE):
            value = convert(msgspec.json.decode(self._data[name], type=kind))
            self._understood.add(name)
            return value
        return None

    @property
    def are_whole(self) -> bool:
        """Whether everything in the slot has been read and understood."""
        return not self.slot.damaged and self._understood == self._data.keys()


def set_aside(settings_folder: Path, files: Iterable[Path]) -> None:
    """Moves these to where nothing will write to them."""
    folder, stamp = settings_folder / SET_ASIDE, time_ns()
    with _as_game_error():
        folder.mkdir(exist_ok=True)
        for file in files:
            file.replace(folder / f"{stamp} {file.name}")


@contextmanager
def _as_game_error() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise GameError(getattr(error, "strerror", None) or str(error)) from None
