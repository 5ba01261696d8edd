"""Reading a file within a limit, decoding its text, and writing one atomically."""

import locale
import os
import re
import secrets
import shutil
import stat
import sys
from contextlib import suppress
from pathlib import Path
from unicodedata import category

from ..model.checked import GameError
from ..model.language import tr
from ..model.limits import MEGABYTE

_LONGEST_STEM = 180  # bytes; a name may have 255, and endings are added to this
_WINDOWS_DEVICE = re.compile(r"CON|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]", re.IGNORECASE)  # no file may be called these


def file_stem(name: str) -> str:
    """The name as a file stem that is safe on any system. Marks are kept, since Hindi and Thai vowels are marks."""
    kept = "".join(each if category(each)[0] in "LMN" or each in "_ ×-'’" else "?" for each in name[:60])
    stem = re.sub(r"\?+", " ", kept).encode()[:_LONGEST_STEM].decode(errors="ignore").strip()
    return tr("{stem} game", stem=stem) if _WINDOWS_DEVICE.fullmatch(stem) else stem or tr("Game")


def readable(file_name: str) -> str:
    """The name as text that can be shown and saved, even if it is not in the system's encoding."""
    return os.fsencode(file_name).decode(errors="replace")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise GameError(tr("cannot be read: {reason}", reason=error.strerror)) from None
    if len(data) > limit:
        raise GameError(tr("is larger than the limit of {limit} MB", limit=limit // MEGABYTE))
    return data


def decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes
    from charset_normalizer.utils import iana_name

    # In order of trust. A spreadsheet saves CSV in the system's own code page.
    pages = ["utf_8", "utf_16", iana_name(locale.getencoding(), strict=False), "cp1252"]
    readings = from_bytes(data, cp_isolation=pages, threshold=100, preemptive_behaviour=False)
    trusted = (each for page in pages for each in readings if page in each.could_be_from_charset)
    reading = next(trusted, None)
    if reading is None or "\0" in str(reading):
        raise GameError(tr("is not a text file; save it as CSV or plain text, in UTF-8"))
    return str(reading)


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever goes wrong, the old file stays whole."""
    try:
        target = path.resolve()
        if _is_read_only(target):
            raise GameError(tr("{path}: cannot be saved: it is read-only. Save it under another name.", path=path))
        _replace(target, data)
    except OSError as error:
        raise GameError(tr("{path}: cannot be saved: {reason}", path=path, reason=error.strerror)) from None


def _is_read_only(path: Path) -> bool:
    """Replacing a file needs only the folder's permission, so the file's own is checked here."""
    anyone_writes = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
    return path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & anyone_writes)


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".bingo-{secrets.token_hex(4)}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
            if sys.platform == "darwin":  # there, fsync stops at the drive's own cache
                import fcntl

                with suppress(OSError):  # a network share may not offer it
                    fcntl.fcntl(file, fcntl.F_FULLFSYNC)
        with suppress(OSError):  # a new file has no mode to keep, and some network shares refuse to set one
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    with suppress(OSError):  # so that the new name outlasts a power cut; Windows cannot open a folder
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
