"""The one read and the one write."""

import os
import re
import secrets
import shutil
from pathlib import Path

from ..model.checked import GameError
from ..model.limits import MAX_FILE_BYTES


def resource(*parts: str) -> Path:
    """A shipped file: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return (package if (package / "resources").is_dir() else package.parent).joinpath("resources", *parts)


def file_stem(name: str) -> str:
    """Safe on any system."""
    return re.sub(r"[^\w ×-]+", " ", name[:60]).strip() or "Game"


def read_text(path: Path) -> str:
    from charset_normalizer import from_bytes

    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise GameError(f"cannot be read: {error.strerror}") from None
    if len(data) > MAX_FILE_BYTES:
        raise GameError("is larger than the limit of 1 MB")
    readings = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100, preemptive_behaviour=False)
    reading = min(readings, key=lambda reading: "utf_8" not in reading.could_be_from_charset, default=None)
    if reading is None or "\0" in str(reading):
        raise GameError("is not a text file; save it as CSV or plain text, in UTF-8")
    return str(reading)


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever goes wrong, the old file stays whole."""
    target = path.resolve()
    draft = target.with_name(f".bingo-{secrets.token_hex(4)}.part")
    try:
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise GameError(f"{path}: cannot be saved: {error.strerror}") from None
