"""The one error for bad input, and the base class that raises it."""

import reprlib
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Annotated, Any

import msgspec
from msgspec import Meta

Text = Annotated[str, Meta(description="text, in quotes")]
Name = Annotated[str, Meta(pattern=r"\S", description="text, in quotes, and not blank")]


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
                raise GameError(f"{key} must be {allowed(type(self), key)}; found {_brief(value)}") from None

    def _settle(self, key: str, value: object) -> None:
        object.__setattr__(self, key, value)


def field_types(kind: type) -> dict[str, Any]:
    return kind.__annotations__


def allowed(kind: type, key: str) -> str:
    return str(field_types(kind)[key].__metadata__[-1].description)


def _brief(value: object) -> str:
    if isinstance(value, list | tuple) and value and isinstance(value[0], Checked):
        return f"{len(value):,}"
    return reprlib.repr(value)


def plain_word(text: str) -> str:
    return " ".join(text.lower().replace("_", " ").replace("-", " ").split())


def one_of(key: str, text: str, choices: Iterable[str]) -> str:
    """The choice that `text` spells, whatever its letter case and spacing."""
    options = list(choices)
    if plain_word(text) not in options:
        listed = ", ".join(f'"{option}"' for option in options)
        raise GameError(f"{key} must be one of {listed}; found {reprlib.repr(text)}")
    return plain_word(text)


def suggestion(word: str, known: Iterable[str]) -> str:
    nearest = get_close_matches(word[:100].lower(), list(known), n=1, cutoff=0.5)
    return f' Did you mean "{nearest[0]}"?' if nearest else ""


def require_different(what: str, names: Iterable[str]) -> None:
    for name, count in Counter(name.strip() for name in names).items():
        if count > 1:
            raise GameError(f'{what} must differ, but "{name}" is there {count} times')
