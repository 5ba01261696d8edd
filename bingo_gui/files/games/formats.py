"""The versions of the file format, and the oldest one that can hold a game."""

import re
from typing import Any

from ...model.bingo import Bingo
from ...model.cards.layouts.ticket import TICKET_PATTERNS
from ...model.checked import GameError
from ...model.game import Game
from ...model.limits import MEGABYTE

NEWEST = 2
_KEYS_OF_1 = {
    *("game", "name", "description", "rows", "columns", "numbers", "device", "layout", "free", "players", "caller"),
    *("prizes", "cards", "classroom", "faces", "weights"),
}
_CLASSROOM_KEYS_OF_1 = {"seconds_per_draw", "guesses", "lengths", "printed"}
_DEVICES_OF_1 = {"die", "balls", "two dice"}
_LAYOUTS_OF_1 = {"any", "columns", "ticket"}
_MOST_PRINTED_IN_1 = 1_000
_MOST_BYTES_IN_1 = MEGABYTE - len("format = 1\n")


def require_known_format(value: object) -> None:
    version = str(value).strip().removesuffix(".0")
    if version in map(str, range(1, NEWEST + 1)):
        return
    if re.fullmatch(r"[1-9][0-9.]*", version):
        raise GameError(f"format {version[:20]} is from a newer Bingo Lab; upgrade to open it")
    raise GameError(f"format must be 1 or {NEWEST}; found {version[:20]}")


def least_format(game: Game, table: dict[str, Any], size: int) -> int:
    """1 if the first release could open this game, which is written as `table` in `size` bytes."""
    fits_the_first = (
        table.keys() <= _KEYS_OF_1
        and table.get("classroom", {}).keys() <= _CLASSROOM_KEYS_OF_1
        and len(game.classroom.printed) <= _MOST_PRINTED_IN_1
        and size <= _MOST_BYTES_IN_1
        and not (isinstance(game, Bingo) and _is_newer_bingo(game))
    )
    return 1 if fits_the_first else NEWEST


def _is_newer_bingo(game: Bingo) -> bool:
    """Whether it gives an old key a value that the first release refused."""
    cells = len(game.numbered_cells)
    takes_liberties = any(len(card.picks) < cells or game.never_drawn(card) for card in game.cards)
    ticket_patterns = game.layout == "ticket" and any(set(prize.patterns) - {*TICKET_PATTERNS} for prize in game.prizes)
    newer_prizes = ticket_patterns or any(prize.also for prize in game.prizes)
    newer_words = game.device not in _DEVICES_OF_1 or game.layout not in _LAYOUTS_OF_1
    return newer_words or bool(game.weights) or takes_liberties or newer_prizes
