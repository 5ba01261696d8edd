"""Games and programmes as TOML files."""

import os
import re
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from ...model.bingo import TooFewNumbers
from ...model.cards.filling import filled
from ...model.checked import GameError, suggestion
from ...model.language import tr
from ...model.limits import MAX_FILE_BYTES, MEGABYTE
from ...model.programme import Document, Programme
from ...model.words import sentences
from ..disk import decoded, read_bytes, readable, write_atomically
from .examples import EXAMPLES, NIGHTS, example_table
from .formats import NEWEST, known_format
from .game_table import as_table, from_table, read_toml, with_plain_keys
from .programme_table import is_programme, programme_as_table, programme_from_table

_TALL_LIST = re.compile(r'\[\n((?: +(?:\d+|"\*"),\n)+) *\]')  # tomli-w gives each number a line


def load(path_or_example: str | os.PathLike[str]) -> Document:
    """Read a game or programme file, or a shipped example by its name."""
    if example := example_name(path_or_example):
        return document_from_table(example_table(example), example)
    return load_file(Path(path_or_example)).document


def load_for_picking(path_or_example: str) -> tuple[Document, bool]:
    """As `load`, but a card may have more cells than there are numbers, if draws repeat.

    Such a game cannot deal, so it comes with one made-up card. The second value says whether it does.
    """
    try:
        return load(path_or_example), False
    except GameError as error:
        if not (isinstance(cause := error.__cause__, TooFewNumbers) and cause.form.device.repeats):
            raise
    path = Path(path_or_example)
    stand_in = {"players": 1, "cards": [{"name": "Stand-in", "numbers": filled(cause.form, {}, Random(0))}]}
    try:
        table = with_plain_keys(read_toml(decoded(read_bytes(path, MAX_FILE_BYTES))))
        return from_table(table | stand_in, path.stem), True
    except GameError as error:
        raise GameError(f"{path}: {error}") from None


class Loaded(NamedTuple):
    document: Document
    fingerprint: str
    format: int


def load_file(path: Path) -> Loaded:
    try:
        if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises for a name that is too long
            raise GameError(
                sentences(tr("there is no such file or example."), suggestion(path.name, EXAMPLES + NIGHTS))
            )
        data = read_bytes(path, MAX_FILE_BYTES)
        table = with_plain_keys(read_toml(decoded(data)))
        document = document_from_table(table, readable(path.stem))
        return Loaded(document, _fingerprint(data), known_format(table.get("format", 1)))
    except GameError as error:
        raise GameError(f"{path}: {error}") from error


def example_name(path_or_example: str | os.PathLike[str]) -> str | None:
    """The example that this names, or None if there is none or a file has the same name."""
    name = os.fspath(path_or_example).strip().lower()
    return name if name in (*EXAMPLES, *NIGHTS) and not Path(path_or_example).is_file() else None


def save(game: Document, path: str | os.PathLike[str]) -> None:
    """Write a game or programme file. If that fails, any old file stays whole."""
    save_file(game, Path(path))


class ChangedOutside(GameError):
    """The file is not the one that was opened or last saved."""


def save_file(game: Document, path: Path, seen: str | None = None) -> str:
    """Returns the new fingerprint. Given the one last `seen`, it replaces no other file than that."""
    try:
        data = dump(game).encode()
    except UnicodeEncodeError:
        raise GameError(
            tr("{path}: cannot be saved: a name or the description holds half a character", path=path)
        ) from None
    if len(data) > MAX_FILE_BYTES:
        raise GameError(
            tr(
                "{path}: cannot be saved: it would be over the limit of {most} MB",
                path=path,
                most=MAX_FILE_BYTES // MEGABYTE,
            )
        )
    if seen is not None and os.path.exists(path) and fingerprint_of(path) != seen:  # noqa: PTH110
        raise ChangedOutside(tr("{name} was changed outside Bingo Lab, so it was left as it is.", name=path.name))
    write_atomically(path, data)
    return _fingerprint(data)


def fingerprint_of(path: Path) -> str | None:
    """None for a file that cannot be read."""
    try:
        return _fingerprint(read_bytes(path, MAX_FILE_BYTES))
    except GameError:
        return None


def _fingerprint(data: bytes) -> str:
    return sha256(data).hexdigest()


def parse(text: str, default_name: str) -> Document:
    return document_from_table(read_toml(text), default_name)


def document_from_table(table: dict[str, Any], default_name: str) -> Document:
    return (programme_from_table if is_programme(table) else from_table)(table, default_name)


def document_as_table(document: Document) -> dict[str, Any]:
    return programme_as_table(document) if isinstance(document, Programme) else as_table(document)


def dump(game: Document) -> str:
    import tomli_w

    return f"format = {NEWEST}\n{_TALL_LIST.sub(_on_one_line, tomli_w.dumps(document_as_table(game)))}"


def _on_one_line(cells: re.Match[str]) -> str:
    return f"[{' '.join(cells[1].split()).removesuffix(',')}]"
