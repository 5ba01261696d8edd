"""Where the settings and the kept work are."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QStandardPaths


def usual_folder() -> Path:
    if chosen := os.environ.get("BINGO_LAB_SETTINGS"):
        return Path(chosen).absolute()
    local = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericConfigLocation), "bingo-lab")
    if sys.platform == "win32" and (roaming := os.environ.get("APPDATA")):  # it follows a teacher from room to room
        move_files(local, Path(roaming, "bingo-lab"))
        return Path(roaming, "bingo-lab")
    return local


def move_files(old: Path, new: Path) -> None:
    """Earlier releases kept their files in `old`. One that is in use, or whose name is taken, stays there."""
    with suppress(OSError):
        for file in [each for each in old.rglob("*") if each.is_file()]:
            with suppress(OSError):
                if not (target := new / file.relative_to(old)).exists():
                    target.parent.mkdir(parents=True, exist_ok=True)
                    shutil.move(file, target)
