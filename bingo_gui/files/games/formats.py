"""The versions of the file format."""

import re

from ...model.checked import GameError
from ...model.language import tr

NEWEST = 3


def known_format(value: object) -> int:
    """The version that a file names. Raises `GameError` for any that this release cannot read."""
    version = str(value).strip().removesuffix(".0")
    if version in map(str, range(1, NEWEST + 1)):
        return int(version)
    if re.fullmatch(r"[1-9][0-9.]*", version):
        raise GameError(tr("format {version} is from a newer Bingo Lab; upgrade to open it", version=version[:20]))
    raise GameError(
        tr("format must be a whole number from 1 to {newest}; found {version}", newest=NEWEST, version=version[:20])
    )
