"""Games as the tables that TOML holds, and back."""

import tomllib
from dataclasses import MISSING, fields
from typing import Any, TypeVar

from ...model.bingo import Bingo, Prize
from ...model.cards.card import Card
from ...model.checked import Checked, GameError, allowed, field_types, one_of, set_keys, suggestion
from ...model.classroom import AwardTable, Classroom, RoundTable, TallyTable
from ...model.game import KINDS, Game
from ...model.language import tr
from ...model.race import Race, Racer
from ...model.words import sentences
from .formats import known_format

_TABLES: dict[tuple[type, str], type[Checked]] = {
    (Bingo, "prizes"): Prize,
    (Bingo, "cards"): Card,
    (Race, "players"): Racer,
    (Classroom, "awards"): AwardTable,
    (Classroom, "cards"): Card,
    (Classroom, "tallies"): TallyTable,
}
_SINGLE_TABLES: dict[str, type[Checked]] = {"classroom": Classroom, "round": RoundTable}
_INNER = *_TABLES.values(), *_SINGLE_TABLES.values()
Built = TypeVar("Built", bound=Checked)


def read_toml(text: str) -> dict[str, Any]:
    try:
        table = tomllib.loads(text.replace("\r\n", "\n").replace("\r", "\n"))
        repr(table)  # raises for a number with too many digits to show in a message
    except (ValueError, RecursionError) as error:
        raise GameError(
            tr('is not a game file, whose lines look like: rows = 3 or device = "die". {error}', error=error)
        ) from None
    return table


def from_table(table: dict[str, Any], default_name: str = tr("Game")) -> Game:
    table = with_plain_keys(table)
    known_format(table.pop("format", 1))
    kind = one_of("game", str(table.pop("game", "bingo")), KINDS)
    if kind == "bingo" and "faces" in table:
        raise GameError(tr('faces is a key of races; add the line: game = "race"'))
    game = build(KINDS[kind], {"name": default_name} | table)
    if isinstance(game, Bingo) and game.device == "dice" and table.get("numbers") not in (None, list(game.numbers)):
        raise GameError(
            tr("numbers is worked out from the dice, as {numbers}; leave it out", numbers=list(game.numbers))
        )
    return game


def as_table(game: Game) -> dict[str, Any]:
    kind = next(name for name, kind in KINDS.items() if isinstance(game, kind))
    return {"game": kind, "name": game.name, **set_keys(game)}


def with_plain_keys(table: dict[str, Any]) -> dict[str, Any]:
    plain: dict[str, Any] = {}
    for key, value in table.items():
        if (word := key.strip().lower()) in plain:
            raise GameError(tr("the key {word} is given twice", word=word[:40]))
        plain[word] = value
    return plain


def build(kind: type[Built], table: dict[str, Any]) -> Built:
    known = field_types(kind)
    for key in table:
        if key not in known:
            top = [*field_types(Bingo), *field_types(Race), "format", "game"]
            if kind in _INNER and key in top:
                raise GameError(tr("{key} belongs at the top of the file, above the first [[table]]", key=key))
            nearest = suggestion(key, [*known, "format", "game"] if kind in KINDS.values() else known)
            raise GameError(
                sentences(
                    tr('unknown key "{key}".', key=key[:40]),
                    nearest or tr("The keys are {keys}.", keys=", ".join(known)),
                )
            )
    arguments = {key: _nested(kind, key, value) for key, value in table.items()}
    for field in fields(kind):  # type: ignore[arg-type]
        if field.name not in table and field.default is MISSING and field.default_factory is MISSING:
            raise GameError(
                tr("{name} is missing; it must be {allowed}", name=field.name, allowed=allowed(kind, field.name))
            )
    return kind(**arguments)


def _nested(owner: type, key: str, value: Any) -> Any:
    def inner(kind: type[Checked], table: dict[str, Any], where: str) -> Checked:
        try:
            return build(kind, with_plain_keys(table))
        except GameError as error:
            raise GameError(f"{where}: {error}") from None

    if key in _SINGLE_TABLES and isinstance(value, dict):
        return inner(_SINGLE_TABLES[key], value, key)
    if (kind := _TABLES.get((owner, key))) and isinstance(value, list) and all(isinstance(x, dict) for x in value):
        places = (
            f'"{t["name"]!s:.40}"' if t.get("name") else tr("number {number}", number=n) for n, t in enumerate(value, 1)
        )
        return [inner(kind, table, f"{key}: {place}") for table, place in zip(value, places, strict=True)]
    return value
