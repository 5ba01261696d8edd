"""Where each running copy of the app keeps its workspace, so that the next start has it.

A slot is an SQLite file of named parts. SQLite writes several parts as one, even through a power cut. Its lock keeps
other copies out, and ends with the process however that ends.
"""

import secrets
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from time import time_ns

from ...model.checked import GameError

_CHANGED = "changed"  # the part that says when the others were last written


class Slot:
    """It is used by one thread at a time."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._database: sqlite3.Connection | None = None
        self.parts: dict[str, bytes] = {}  # as they were found

    @classmethod
    def new(cls, folder: Path) -> "Slot":
        """It makes no file until there is something to keep."""
        return cls(folder / "workspaces" / f"{secrets.token_hex(6)}.sqlite")

    @classmethod
    def left_behind(cls, folder: Path) -> list["Slot"]:
        """Takes hold of every slot that no running copy has, the latest first. A damaged one counts as missing."""
        slots = []
        with suppress(OSError):
            for slot in map(cls, (folder / "workspaces").glob("*.sqlite")):
                try:
                    slot.parts = dict(slot._connected().execute("SELECT name, data FROM parts"))
                    slots.append(slot)
                except sqlite3.Error:
                    slot.release()
        return sorted(slots, key=lambda slot: slot.parts.get(_CHANGED, b""), reverse=True)

    def write(self, parts: Mapping[str, bytes], *, is_news: bool = True) -> None:
        """All of the parts, or none. `is_news` makes this the latest slot."""
        stamp = {_CHANGED: b"%020d" % time_ns()} if is_news else {}
        try:
            with self._connected() as database:
                database.executemany("REPLACE INTO parts VALUES (?, ?)", {**parts, **stamp}.items())
        except (sqlite3.Error, OSError) as error:
            raise GameError(getattr(error, "strerror", None) or str(error)) from None

    def release(self) -> None:
        if self._database:
            self._database.close()
            self._database = None

    def _connected(self) -> sqlite3.Connection:
        if not self._database:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            database = sqlite3.connect(self._path, timeout=0, check_same_thread=False)
            try:
                database.executescript(
                    "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                    "BEGIN EXCLUSIVE; CREATE TABLE IF NOT EXISTS parts (name TEXT PRIMARY KEY, data BLOB); COMMIT;"
                )
            except sqlite3.Error:
                database.close()
                raise
            self._database = database
        return self._database
