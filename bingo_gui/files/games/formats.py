"""The versions of the file format."""

import re

from ...model.checked import GameError

NEWEST = 3


def known_format(value: object) -> int:
    """The version that a file names. Raises `GameError` for any that this release cannot read."""
    version = str(value).strip().removesuffix(".0")
    if version in map(str, range(1, NEWEST + 1)):
        return int(version)
    if re.fullmatch(r"[1-9][0-9.]*", version):
        raise GameError(f"format {version[:20]} is from a newer Bingo Lab; upgrade to open it")
    raise GameError(f"format must be a whole number from 1 to {NEWEST}; found {version[:20]}")
