"""The names that the app gives cards, which name nobody."""

import re

from ..language import tr

_MADE_UP_NAME = re.compile(r"((Card|Random) \d+|Best( against the class)?)( \(\d+\))*|.*№.*")


def is_made_up(name: str) -> bool:
    """Whether the app gave a card this name, and so it names nobody."""
    return bool(_MADE_UP_NAME.fullmatch(name))


def made_up(name: str) -> str:
    """A name that the app gives a card. A translated one has a mark, so that it is known in every language."""
    if is_made_up(name):
        return name
    return re.sub(r"\d+", r"№\g<0>", name) if re.search(r"\d", name) else f"{name} №1"


def made_up_name(number: int) -> str:
    return made_up(tr("Card {serial}", serial=str(number)))
