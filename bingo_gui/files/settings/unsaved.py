"""Plans that were put aside without being saved. Each is an ordinary game file in the settings folder."""

import os
import re
import secrets
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from time import time_ns

from ...model.checked import GameError
from ...model.limits import MAX_UNSAVED
from ...model.programme import Document
from ..disk import file_stem
from ..games.game_file import save

# The first release's copies have no stamp. It kept any number of them, so they are never cleared out.
_NAME = re.compile(r"(?P<game>.*) \(unsaved(?: game)?(?: (?P<stamp>\d+)-(?P<tag>\w+))?\)\.toml")
_PLAN_ALONE = "plan"  # starts the tag of a copy that holds no sitting; those of earlier releases may


@dataclass(frozen=True)
class UnsavedDesign:
    path: Path
    name: str
    time: datetime
    stamp: int
    may_hold_a_sitting: bool


class Unsaved:
    def __init__(self, settings_folder: Path) -> None:
        self._folder = settings_folder / "unsaved"

    def add(self, plan: Document) -> None:
        """It never replaces another, even one that a second copy of the app adds at the same moment."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise GameError(f"{self._folder}: {error.strerror}") from None
        stamp = max([time_ns(), *(design.stamp + 1 for design in self.designs())])  # the clock may have been put back
        mark = f"unsaved {stamp}-{_PLAN_ALONE}{secrets.token_hex(2)}"
        save(plan, self._folder / f"{file_stem(plan.name)} ({mark}).toml")
        for design in [each for each in self.designs() if not each.may_hold_a_sitting][MAX_UNSAVED:]:
            with suppress(OSError):
                design.path.unlink()

    def leave_the_plan(self, design: UnsavedDesign, plan: Document) -> None:
        """Rewrites an earlier release's copy as its plan alone, in the same place in the list."""
        save(plan, design.path)
        os.utime(design.path, (design.time.timestamp(),) * 2)

    def designs(self) -> list[UnsavedDesign]:
        """The latest first."""
        found = []
        with suppress(OSError):
            for path in self._folder.iterdir():
                with suppress(OSError):
                    if named := _NAME.fullmatch(path.name):
                        time = datetime.fromtimestamp(path.stat().st_mtime)
                        is_old = not (named["tag"] or "").startswith(_PLAN_ALONE)
                        found.append(UnsavedDesign(path, named["game"], time, int(named["stamp"] or 0), is_old))
        return sorted(found, key=lambda design: (design.stamp, design.time), reverse=True)

    def holds(self, path: Path) -> bool:
        return path.parent == self._folder
