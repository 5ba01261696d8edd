"""Designs that were put aside without being saved. Each is an ordinary game file in the settings folder."""

import re
import secrets
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from time import time_ns

from ...model.checked import GameError
from ...model.limits import MAX_UNSAVED
from ...model.programme import Document, Programme
from ..disk import file_stem
from ..games.game_file import save

# The first release's copies have no stamp. It kept any number of them, so they are never cleared out.
_NAME = re.compile(r"(?P<game>.*) \(unsaved(?P<in_play> game)?(?: (?P<stamp>\d+)-\w+)?\)\.toml")


@dataclass(frozen=True)
class UnsavedDesign:
    path: Path
    name: str
    time: datetime
    stamp: int
    in_play: bool  # it holds a paper game in progress


class Unsaved:
    def __init__(self, settings_folder: Path) -> None:
        self._folder = settings_folder / "unsaved"

    def add(self, game: Document) -> None:
        """It never replaces another, even one that a second copy of the app adds at the same moment."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise GameError(f"{self._folder}: {error.strerror}") from None
        stamp = max([time_ns(), *(design.stamp + 1 for design in self.designs())])  # the clock may have been put back
        in_play = not isinstance(game, Programme) and bool(game.classroom.round)
        mark = f"unsaved{' game' * in_play} {stamp}-{secrets.token_hex(2)}"
        save(game, self._folder / f"{file_stem(game.name)} ({mark}).toml")
        # Each kind is counted apart, so that an evening of abandoned games cannot push out the designs.
        for design in [each for each in self.designs() if each.stamp and each.in_play == in_play][MAX_UNSAVED:]:
            with suppress(OSError):
                design.path.unlink()

    def designs(self) -> list[UnsavedDesign]:
        """The latest first."""
        found = []
        with suppress(OSError):
            for path in self._folder.iterdir():
                with suppress(OSError):
                    if named := _NAME.fullmatch(path.name):
                        time = datetime.fromtimestamp(path.stat().st_mtime)
                        found.append(
                            UnsavedDesign(path, named["game"], time, int(named["stamp"] or 0), bool(named["in_play"]))
                        )
        return sorted(found, key=lambda design: (design.stamp, design.time), reverse=True)

    def holds(self, path: Path) -> bool:
        return path.parent == self._folder
