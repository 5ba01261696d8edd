"""The one error for bad input, and the base class that raises it."""

import reprlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import fields, replace
from difflib import get_close_matches
from functools import cache, lru_cache
from hashlib import sha256
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta

from .language import numeral, tr

Table = TypeVar("Table", bound="Checked")


class Wording:
    """Marks the type of a field that changes no odds. Every other field is a rule."""


Text = Annotated[str, Wording, Meta(description=tr("text, in quotes"))]
Name = Annotated[str, Wording, Meta(pattern=r"\S", description=tr("text, in quotes, and not blank"))]


class GameError(ValueError):
    """A game, file or entry that cannot be used. The message is for the user."""


class Checked:
    """Base of frozen dataclasses whose fields are `Annotated` with their limits and a description of them."""

    def __post_init__(self) -> None:
        for key, kind in field_types(type(self)).items():
            value = getattr(self, key)
            try:
                plain = value.tolist() if hasattr(value, "tolist") else value
                self._settle(key, msgspec.convert(plain, kind, strict=False))
            except msgspec.ValidationError as error:
                if isinstance(error.__cause__, GameError):
                    raise error.__cause__ from None
                raise GameError(
                    tr(
                        "{key} must be {allowed}; found {found}",
                        key=key,
                        allowed=allowed(type(self), key),
                        found=_brief(value),
                    )
                ) from None

    def _settle(self, key: str, value: object) -> None:
        object.__setattr__(self, key, value)


def without_wording(value: Table, place: int = 0) -> Table:
    """The rules alone, here and in each table inside. A name must not be blank, so it becomes its place in its list."""
    changes: dict[str, object] = {}
    for field in fields(value):  # type: ignore[arg-type]
        kind, given = field_types(type(value))[field.name], getattr(value, field.name)
        if Wording in kind.__metadata__:
            unset = None if field.default is None else type(given)()
            changes[field.name] = str(place) if kind == Name else unset
        elif isinstance(given, tuple) and given and isinstance(given[0], Checked):
            changes[field.name] = tuple(map(_item_without_wording, given, range(len(given))))
    is_bare = all(getattr(value, name) == change for name, change in changes.items())
    return value if is_bare else replace(value, **changes)  # type: ignore[type-var]


_item_without_wording = lru_cache(maxsize=512)(without_wording)  # checking a class's cards again would slow every edit


def set_keys(value: Any) -> Any:
    """The value as plain tables and lists, without the keys that are empty or unset."""
    if isinstance(value, tuple):
        return [set_keys(item) for item in value]
    if not isinstance(value, Checked):
        return value
    table = {key: set_keys(getattr(value, key)) for key in field_types(type(value))}
    return {key: item for key, item in table.items() if item or item is False}


def digest(*values: object) -> str:
    """A short name for these values. It is stored, so a key that a later release adds must be unset by default."""
    return sha256(msgspec.json.encode(set_keys(values), order="sorted")).hexdigest()[:12]


def field_types(kind: type) -> dict[str, Any]:
    return _field_types(kind)


@cache
def _field_types(kind: Any) -> dict[str, Any]:
    return {field.name: field.type for field in fields(kind)}


def allowed(kind: type, key: str) -> str:
    return str(field_types(kind)[key].__metadata__[-1].description)


def _brief(value: object) -> str:
    if isinstance(value, list | tuple) and value and isinstance(value[0], Checked):
        return numeral(len(value))
    return reprlib.repr(value)


def plain_word(text: str) -> str:
    return " ".join(text.lower().replace("_", " ").replace("-", " ").split())


def one_of(key: str, text: str, choices: Iterable[str]) -> str:
    """The choice that `text` spells, whatever its letter case and spacing."""
    options = list(choices)
    if plain_word(text) not in options:
        listed = ", ".join(f'"{option}"' for option in options)
        raise GameError(
            tr("{key} must be one of {listed}; found {found}", key=key, listed=listed, found=reprlib.repr(text))
        )
    return plain_word(text)


def suggestion(word: str, known: Iterable[str]) -> str:
    nearest = get_close_matches(word[:100].lower(), list(known), n=1, cutoff=0.5)
    return tr('Did you mean "{word}"?', word=nearest[0]) if nearest else ""


def require_different(what: str, names: Iterable[str]) -> None:
    for name, count in Counter(name.strip() for name in names).items():
        if count > 1:
            raise GameError(
                tr('{what} must differ, but "{name}" is there {count} times', what=what, name=name, count=count)
            )
