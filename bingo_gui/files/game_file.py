"""Games as TOML."""

import os
import re
import tomllib
from dataclasses import MISSING, asdict, fields
from pathlib import Path
from typing import Any, TypeVar

from ..model.bingo import Bingo, Prize
from ..model.cards import Card
from ..model.checked import Checked, GameError, allowed, field_types, one_of, suggestion
from ..model.classroom import Classroom
from ..model.game import KINDS, Game
from ..model.limits import MAX_FILE_BYTES
from ..model.race import Race, Racer
from .disk import read_text, resource, write_atomically

FORMAT = 1
EXAMPLES = (
    *("icosahedron", "friday-night", "us-75", "uk-90", "eighty-ball", "speed-30", "loteria", "bingo-paradox"),
    *("two-dice", "class-of-30", "card-cycle", "abel-and-kain", "penney", "double-six"),
)
_TABLES: dict[tuple[type, str], type[Checked]] = {
    (Bingo, "prizes"): Prize,
    (Bingo, "cards"): Card,
    (Race, "players"): Racer,
}
Built = TypeVar("Built", bound=Checked)


def load(path_or_example: str | os.PathLike[str]) -> Game:
    """Read a game file, or a shipped example by its name."""
    path = Path(path_or_example)
    example = example_name(path_or_example)
    try:
        if example:
            return parse(resource("examples", f"{example}.toml").read_text(encoding="utf-8"), example)
        if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises for a name that is too long
            raise GameError(f"there is no such file or example.{suggestion(path.name, EXAMPLES)}")
        return parse(read_text(path), os.fsencode(path.stem).decode(errors="replace"))
    except GameError as error:
        raise GameError(f"{path}: {error}") from None


def example_name(path_or_example: str | os.PathLike[str]) -> str | None:
    """A file of the same name comes first."""
    name = os.fspath(path_or_example).strip().lower()
    return name if name in EXAMPLES and not Path(path_or_example).is_file() else None


def save(game: Game, path: str | os.PathLike[str]) -> None:
    """Write a game file. If that fails, any old file stays whole."""
    try:
        data = dump(game).encode()
    except UnicodeEncodeError:
        raise GameError(f"{path}: cannot be saved: a name or the description holds half a character") from None
    if len(data) > MAX_FILE_BYTES:
        raise GameError(f"{path}: cannot be saved: it would be larger than the limit of 1 MB")
    write_atomically(Path(path), data)


def parse(text: str, default_name: str) -> Game:
    try:
        table = tomllib.loads(text.replace("\r\n", "\n").replace("\r", "\n"))
        repr(table)  # raises for a number with too many digits to show in a message
    except (ValueError, RecursionError) as error:
        raise GameError(f'is not a game file, whose lines look like: rows = 3 or device = "die". {error}') from None
    table = _with_plain_keys(table)
    version = str(table.pop("format", FORMAT)).strip().removesuffix(".0")
    if version != str(FORMAT):
        if re.fullmatch(r"[1-9][0-9.]*", version):
            raise GameError(f"format {version[:20]} is from a newer Bingo Lab; upgrade to open it")
        raise GameError(f"format must be {FORMAT}; found {version[:20]}")
    kind = one_of("game", str(table.pop("game", "bingo")), KINDS)
    if kind == "bingo" and "faces" in table:
        raise GameError('faces is a key of races; add the line: game = "race"')
    return _build(KINDS[kind], {"name": default_name} | table)


def dump(game: Game) -> str:
    import tomlkit

    table = {"format": FORMAT, "game": next(name for name, kind in KINDS.items() if isinstance(game, kind))}
    table |= {key: value for key, value in asdict(game).items() if value or key == "name"}
    table["classroom"] = {key: value for key, value in asdict(game.classroom).items() if value}
    text = tomlkit.dumps({key: value for key, value in table.items() if value != {}})
    # tomlkit writes the escape character in a way that only TOML 1.1 reads.
    return re.sub(r"\\(.)", lambda escape: r"\u001b" if escape[1] == "e" else escape[0], text)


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

    if key == "classroom" and isinstance(value, dict):
        return build(Classroom, value, key)
    if (kind := _TABLES.get((owner, key))) and isinstance(value, list) and all(isinstance(x, dict) for x in value):
        places = (f'"{t["name"]!s:.40}"' if t.get("name") else f"number {n}" for n, t in enumerate(value, 1))
        return [build(kind, table, f"{key}: {place}") for table, place in zip(value, places, strict=True)]
    return value
