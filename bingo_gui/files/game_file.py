"""Games as TOML."""

import os
import re
import tomllib
from dataclasses import MISSING, fields
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from ..model.bingo import Bingo, Prize, TooFewNumbers
from ..model.cards import Card
from ..model.checked import Checked, GameError, allowed, field_types, one_of, suggestion
from ..model.classroom import Classroom, Round
from ..model.filling import filled
from ..model.game import KINDS, Game
from ..model.limits import MAX_FILE_BYTES, MEGABYTE
from ..model.race import Race, Racer
from .disk import decoded, read_bytes, resource, write_atomically
from .formats import least_format, require_known_format

EXAMPLE_GROUPS = {
    "Dice and spinners": ("icosahedron", "two-dice", "product-dice", "difference-dice", "loaded-spinner", "horse-race"),
    "Whose card wins?": ("class-of-30", "card-cycle"),
    "Words and sums": ("times-tables", "loteria-names"),
    "Bingo halls": ("friday-night", "us-75", "uk-90", "tambola", "eighty-ball", "speed-30", "loteria", "bingo-paradox"),
    "Races": ("abel-and-kain", "penney", "double-six"),
}
EXAMPLES = tuple(name for group in EXAMPLE_GROUPS.values() for name in group)
_TABLES: dict[tuple[type, str], type[Checked]] = {
    (Bingo, "prizes"): Prize,
    (Bingo, "cards"): Card,
    (Race, "players"): Racer,
}
_SINGLE_TABLES: dict[str, type[Checked]] = {"classroom": Classroom, "round": Round}
_TALL_LIST = re.compile(r'\[\n((?: +(?:\d+|"\*"),\n)+) *\]')  # tomli-w gives each number a line
Built = TypeVar("Built", bound=Checked)


def load(path_or_example: str | os.PathLike[str]) -> Game:
    """Read a game file, or a shipped example by its name."""
    if example := example_name(path_or_example):
        return parse(resource("examples", f"{example}.toml").read_text(encoding="utf-8"), example)
    return load_file(Path(path_or_example))[0]


def load_for_picking(path_or_example: str) -> tuple[Game, bool]:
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
        return from_table(
            _with_plain_keys(_toml(decoded(read_bytes(path, MAX_FILE_BYTES)))) | stand_in, path.stem
        ), True
    except GameError as error:
        raise GameError(f"{path}: {error}") from None


def load_file(path: Path) -> tuple[Game, str]:
    """The game, and the fingerprint of the file that held it."""
    try:
        if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises for a name that is too long
            raise GameError(f"there is no such file or example.{suggestion(path.name, EXAMPLES)}")
        data = read_bytes(path, MAX_FILE_BYTES)
        return parse(decoded(data), os.fsencode(path.stem).decode(errors="replace")), _fingerprint(data)
    except GameError as error:
        raise GameError(f"{path}: {error}") from error


def example_name(path_or_example: str | os.PathLike[str]) -> str | None:
    """A file of the same name comes first."""
    name = os.fspath(path_or_example).strip().lower()
    return name if name in EXAMPLES and not Path(path_or_example).is_file() else None


def save(game: Game, path: str | os.PathLike[str]) -> None:
    """Write a game file. If that fails, any old file stays whole."""
    save_file(game, Path(path))


class ChangedOutside(GameError):
    """The file is not the one that was opened or last saved."""


def save_file(game: Game, path: Path, seen: str | None = None) -> str:
    """Returns the new fingerprint. Given the one last `seen`, it replaces no other file than that."""
    try:
        data = dump(game).encode()
    except UnicodeEncodeError:
        raise GameError(f"{path}: cannot be saved: a name or the description holds half a character") from None
    if len(data) > MAX_FILE_BYTES:
        raise GameError(f"{path}: cannot be saved: it would be over the limit of {MAX_FILE_BYTES // MEGABYTE} MB")
    if seen is not None and os.path.exists(path) and fingerprint_of(path) != seen:  # noqa: PTH110
        raise ChangedOutside(f"{path.name} was changed outside Bingo Lab, so it was left as it is.")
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


def parse(text: str, default_name: str) -> Game:
    return from_table(_toml(text), default_name)


def _toml(text: str) -> dict[str, Any]:
    try:
        table = tomllib.loads(text.replace("\r\n", "\n").replace("\r", "\n"))
        repr(table)  # raises for a number with too many digits to show in a message
    except (ValueError, RecursionError) as error:
        raise GameError(f'is not a game file, whose lines look like: rows = 3 or device = "die". {error}') from None
    return table


def from_table(table: dict[str, Any], default_name: str = "Game") -> Game:
    table = _with_plain_keys(table)
    require_known_format(table.pop("format", 1))
    kind = one_of("game", str(table.pop("game", "bingo")), KINDS)
    if kind == "bingo" and "faces" in table:
        raise GameError('faces is a key of races; add the line: game = "race"')
    game = _build(KINDS[kind], {"name": default_name} | table)
    if isinstance(game, Bingo) and game.device == "dice" and table.get("numbers") not in (None, list(game.numbers)):
        raise GameError(f"numbers is worked out from the dice, as {list(game.numbers)}; leave it out")
    return game


def as_table(game: Game) -> dict[str, Any]:
    kind = next(name for name, kind in KINDS.items() if isinstance(game, kind))
    return {"game": kind, "name": game.name, **_set_keys(game)}


def dump(game: Game) -> str:
    import tomli_w

    table = as_table(game)
    text = _TALL_LIST.sub(_on_one_line, tomli_w.dumps(table))
    return f"format = {least_format(game, table, len(text.encode()))}\n{text}"


def _on_one_line(cells: re.Match[str]) -> str:
    return f"[{' '.join(cells[1].split()).removesuffix(',')}]"


def _set_keys(value: Any) -> Any:
    """As plain tables and lists, without the keys that are empty or unset."""
    if isinstance(value, tuple):
        return [_set_keys(item) for item in value]
    if not isinstance(value, Checked):
        return value
    table = {key: _set_keys(getattr(value, key)) for key in field_types(type(value))}
    return {key: item for key, item in table.items() if item or item is False}


def _with_plain_keys(table: dict[str, Any]) -> dict[str, Any]:
    plain: dict[str, Any] = {}
    for key, value in table.items():
        if (word := key.strip().lower()) in plain:
            raise GameError(f"the key {word[:40]} is given twice")
        plain[word] = value
    return plain


def _build(kind: type[Built], table: dict[str, Any]) -> Built:
    known = field_types(kind)
    for key in table:
        if key not in known:
            top = [*field_types(Bingo), *field_types(Race), "format", "game"]
            if kind not in KINDS.values() and key in top:
                raise GameError(f"{key} belongs at the top of the file, above the first [[table]]")
            nearest = suggestion(key, [*known, "format", "game"] if kind in KINDS.values() else known)
            raise GameError(f'unknown key "{key[:40]}".{nearest or " The keys are " + ", ".join(known) + "."}')
    arguments = {key: _nested(kind, key, value) for key, value in table.items()}
    for field in fields(kind):  # type: ignore[arg-type]
        if field.name not in table and field.default is MISSING and field.default_factory is MISSING:
            raise GameError(f"{field.name} is missing; it must be {allowed(kind, field.name)}")
    return kind(**arguments)


def _nested(owner: type, key: str, value: Any) -> Any:
    def build(kind: type[Checked], table: dict[str, Any], where: str) -> Checked:
        try:
            return _build(kind, _with_plain_keys(table))
        except GameError as error:
            raise GameError(f"{where}: {error}") from None

    if key in _SINGLE_TABLES and isinstance(value, dict):
        return build(_SINGLE_TABLES[key], value, key)
    if (kind := _TABLES.get((owner, key))) and isinstance(value, list) and all(isinstance(x, dict) for x in value):
        places = (f'"{t["name"]!s:.40}"' if t.get("name") else f"number {n}" for n, t in enumerate(value, 1))
        return [build(kind, table, f"{key}: {place}") for table, place in zip(value, places, strict=True)]
    return value
