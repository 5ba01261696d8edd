"""Programmes as the tables that TOML holds, and back. A lesson in the first release's form is read as one too."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from typing import Any

from ...model.checked import GameError, plain_word, set_keys, suggestion
from ...model.classroom import Classroom
from ...model.game import Game
from ...model.language import tr
from ...model.limits import MAX_PINS, MAX_STEPS
from ...model.programme import PinnedCurve, Programme, Step
from ...model.words import sentences
from .examples import EXAMPLES, example_table
from .formats import known_format
from .game_table import as_table, build, from_table, with_plain_keys

Table = dict[str, Any]
_FORMER_TABS = {"players": {"tab": "what if"}, "formula": {"tab": "why", "view": "formulas"}}


def is_programme(table: Table) -> bool:
    table = with_plain_keys(table)
    if "game" not in table:
        return "steps" in table
    return plain_word(str(table["game"])) in ("programme", "program")


def programme_from_table(table: Table, default_name: str = tr("Programme")) -> Programme:
    table = with_plain_keys(table)
    known_format(table.pop("format", 1))
    table.pop("game", None)
    name = table.pop("title", default_name)
    if isinstance(steps := table.get("steps"), list):
        if len(steps) > MAX_STEPS:
            raise GameError(tr("there are {count} steps; the most is {most}", count=len(steps), most=MAX_STEPS))
        table["steps"] = [_step(step, number) for number, step in enumerate(steps, 1)]
    if isinstance(table.get("ages"), int):
        table["ages"] = str(table["ages"])
    return build(Programme, {"name": name} | table)


def programme_as_table(programme: Programme) -> Table:
    return {"game": "programme", "name": programme.name, **_changed_keys(programme)}


def _changed_keys(value: Any) -> Any:
    if isinstance(value, Game):
        return as_table(value)
    if isinstance(value, Classroom):
        return set_keys(value)
    if isinstance(value, Programme | Step | PinnedCurve):
        pairs = ((field, getattr(value, field.name)) for field in fields(value))
        return {field.name: _changed_keys(item) for field, item in pairs if item != field.default}
    return list(map(_changed_keys, value)) if isinstance(value, tuple) else value


@contextmanager
def _about(where: str) -> Iterator[None]:
    try:
        yield
    except GameError as error:
        raise GameError(f"{where}: {error}") from None


def _table(value: object, key: str) -> Table:
    if not isinstance(value, dict):
        raise GameError(tr('{key} must be a table of keys, such as {{ example = "uk-90", players = 50 }}', key=key))
    return with_plain_keys(value)


def _list(value: object, key: str) -> list[Any]:
    if not isinstance(value, list):
        raise GameError(tr("{key} must be a list of tables", key=key))
    return value


def _step(value: object, number: int) -> Step:
    with _about(tr("step {number}", number=number)):
        table = _table(value, tr("a step"))
        if "example" in table and "game" not in table:
            table = _from_first_release(table)
        table |= _FORMER_TABS.get(plain_word(str(table.get("tab"))), {})
        if plain_word(str(table.get("tab"))) == "ticks":
            table = {"view": "win"} | table | {"tab": "card"}
        if table.get("view") == "holding":
            table["view"] = "sharing"
        if "game" in table:
            table["game"] = _game(table["game"], tr("Game {number}", number=number))
        pins = _list(table.get("pins", []), "pins")
        if len(pins) > MAX_PINS:
            raise GameError(tr("there are {count} pins; the most is {most}", count=len(pins), most=MAX_PINS))
        table["pins"] = [_pin(pin, place) for place, pin in enumerate(pins, 1)]
        return build(Step, table)


def _from_first_release(table: Table) -> Table:
    """Its steps gave an example, and changes to it for the game and for each pin."""
    start = {"example": table.pop("example"), "description": ""}
    table["game"] = start | _table(table.pop("change", {}), "change")
    table["pins"] = [{"game": start | _table(change, "pin")} for change in _list(table.pop("pin", []), "pin")]
    return table


def _pin(value: object, place: int) -> PinnedCurve:
    with _about(tr("pin {place}", place=place)):
        table = _table(value, tr("a pin"))
        # Translators: a noun: a curve that is kept on the chart, to compare with.
        return build(PinnedCurve, table | ({"game": _game(table["game"], tr("Pin"))} if "game" in table else {}))


def _game(value: object, default_name: str) -> Game:
    changes = _table(value, "game")
    if "example" not in changes:
        return from_table(changes, default_name)
    name = str(changes.pop("example")).strip().lower()
    if name not in EXAMPLES:
        raise GameError(sentences(tr('there is no example game "{name}".', name=name[:40]), suggestion(name, EXAMPLES)))
    example = example_table(name)
    if changes.keys() - {"name"}:  # its figures are true only of its own rules
        example.pop("description", None)
    if "cards" in changes:
        example.pop("players", None)
    if changes.get("device") == "dice" or "labels" in changes:
        example.pop("numbers", None)
    return from_table(example | changes, name)
