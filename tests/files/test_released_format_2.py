"""The file in `released` stands for what users have saved, so it never changes."""

import tomllib
from pathlib import Path

from bingo_gui import load, save

FILE = Path(__file__).parent / "released" / "format-2.toml"


def values(part, path=()):
    """Each plain value of a table, with the keys and places that lead to it."""
    if not isinstance(part, dict | list):
        return {(path, part)}
    inner = part.items() if isinstance(part, dict) else enumerate(part)
    return {found for key, each in inner for found in values(each, (*path, key))}


def test_format_2_opens_and_saves_whole(tmp_path):
    save(load(FILE), tmp_path / "again.toml")
    written, again = (tomllib.loads(path.read_text(encoding="utf-8")) for path in (FILE, tmp_path / "again.toml"))
    assert values(written) - values(again) == {(("format",), 2)}
