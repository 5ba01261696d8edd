"""The things about a design that can be varied, and the designs that result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from math import gcd
from typing import Any

from ..bingo import Bingo
from ..checked import GameError
from ..counts import columns_count, players_count, rows_count, winners_count
from ..game import Game
from ..language import numeral, tr, trn, with_percent_sign
from ..limits import MAX_NUMBER, MAX_PLAYERS, MAX_SIDE
from ..race import Race
from .repair import repaired

Settings = tuple[tuple[str, int], ...]  # the key of each knob that is turned, and its value
PATTERN = "pattern"  # What if can vary this too, but it is no whole number
MOST_ON_A_CHART = 40
_SIDES = range(1, MAX_SIDE + 1)
_CROWDS = (*sorted({round(step * 10**power) for power in range(5) for step in (1, 1.5, 2, 3, 5, 7)}), MAX_PLAYERS)


@dataclass(frozen=True)
class Knob:
    key: str
    title: str
    kind: type[Game]
    offered: Callable[[Any], bool]  # whether turning it can give another valid game
    value: Callable[[Any], int]
    changes: Callable[[Any, int], dict[str, Any]]
    phrase: Callable[[Any, int], str]  # to follow "with"
    values: Callable[[Any], Sequence[int]]  # for a chart
    landmarks: Sequence[int] = ()  # for a map, where those would be too many

    def suits(self, game: Game) -> bool:
        return isinstance(game, self.kind) and self.offered(game)

    def on_a_chart(self, game: Game) -> list[int]:
        return sorted({*self.values(game), self.value(game)})

    def a_few(self, game: Game, count: int) -> list[int]:
        """The lowest run of landmarks that goes past the present value, so that it seldom shifts."""
        values = sorted({*(self.landmarks or self.values(game)), self.value(game)})
        start = max(min(values.index(self.value(game)) + 2, len(values)) - count, 0)
        return values[start : start + count]

    def label(self, value: int) -> str:
        return {"size": f"{value}×{value}", "bias": with_percent_sign(str(value))}.get(self.key, numeral(value))


def _is_dealt(game: Bingo) -> bool:
    return not game.cards


def _can_be_resized(game: Bingo) -> bool:
    return _is_dealt(game) and not game.card_layout.has_blanks


def _has_plain_numbers(game: Bingo) -> bool:
    return _can_be_resized(game) and not (game.draws_with.dice or game.weights or game.labels)


def _highest_numbers(game: Bingo) -> list[int]:
    least = game.numbers[0] + len(game.numbered_cells) - 1
    step = next((step for step in (2, 5, 10) if least + step * MOST_ON_A_CHART >= 1.5 * game.numbers[1]), 25)
    return [least, *range((least // step + 1) * step, MAX_NUMBER + 1, step)][:MOST_ON_A_CHART]


def _with_highest(game: Bingo, highest: int) -> dict[str, Any]:
    if game.draws_with.dice and highest != game.numbers[1]:
        raise GameError(tr("the dice decide their own numbers"))
    return {"numbers": (game.numbers[0], highest), "nicknames": game.nicknames[: max(highest - game.numbers[0] + 1, 0)]}


def _needs(game: Bingo) -> range:
    patterns = min(len(game.patterns(prize)) for prize in range(len(game.prizes)))
    return range(1, min(patterns, MOST_ON_A_CHART) + 1)


def _winners(game: Bingo) -> Sequence[int]:
    if game.players <= MOST_ON_A_CHART:
        return range(1, game.players + 1)
    return sorted({*range(1, 11), *(count for count in _CROWDS if count < game.players), game.players})


def _with_free_cell(game: Bingo, place: int) -> dict[str, Any]:
    if not 1 <= place <= game.rows * game.columns:
        raise GameError(tr("the card's cells are numbered from 1 to {cells}", cells=game.rows * game.columns))
    row, column = divmod(place - 1, game.columns)
    return {"free": ((row + 1, column + 1),)}


def _weights(percent: int) -> tuple[int, int]:
    common = gcd(percent, 100)
    return percent // common, (100 - percent) // common


KNOBS = {
    knob.key: knob
    for knob in (
        Knob(
            key="players",
            title=tr("Players"),
            kind=Bingo,
            offered=_is_dealt,
            value=lambda game: game.players,
            changes=lambda game, value: {"players": value},
            phrase=lambda game, value: players_count(value),
            values=lambda game: _CROWDS,
            landmarks=(1, 2, 5, 10, 20, 50, 100, 300, 1_000, 10_000, MAX_PLAYERS),
        ),
        Knob(
            key="highest",
            title=tr("Highest number"),
            kind=Bingo,
            offered=_has_plain_numbers,
            value=lambda game: game.numbers[1],
            changes=_with_highest,
            phrase=lambda game, value: tr("Numbers up to {highest}", highest=value),
            values=_highest_numbers,
            landmarks=(12, 20, 30, 50, 75, 100, 125, 150, 200, 300, 500, MAX_NUMBER),
        ),
        Knob(
            key="size",
            title=tr("Card size"),
            kind=Bingo,
            offered=lambda game: _can_be_resized(game) and game.rows == game.columns,
            value=lambda game: game.rows,
            changes=lambda game, value: {"rows": value, "columns": value},
            phrase=lambda game, value: tr("{side}×{side} cards", side=value),
            values=lambda game: _SIDES,
            landmarks=_SIDES[1:],
        ),
        Knob(
            key="rows",
            title=tr("Rows"),
            kind=Bingo,
            offered=_can_be_resized,
            value=lambda game: game.rows,
            changes=lambda game, value: {"rows": value},
            phrase=lambda game, value: rows_count(value),
            values=lambda game: _SIDES,
        ),
        Knob(
            key="columns",
            title=tr("Columns"),
            kind=Bingo,
            offered=_can_be_resized,
            value=lambda game: game.columns,
            changes=lambda game, value: {"columns": value},
            phrase=lambda game, value: columns_count(value),
            values=lambda game: _SIDES,
        ),
        Knob(
            key="need",
            title=tr("Patterns needed"),
            kind=Bingo,
            offered=lambda game: len(_needs(game)) > 1 and len({prize.need for prize in game.prizes}) == 1,
            value=lambda game: game.prizes[0].need,
            changes=lambda game, value: {"prizes": tuple(replace(prize, need=value) for prize in game.prizes)},
            phrase=lambda game, value: trn("{count} pattern needed", "{count} patterns needed", value),
            values=_needs,
        ),
        Knob(
            key="winners",
            title=tr("Winners"),
            kind=Bingo,
            offered=lambda game: game.players > 1 and len({prize.winners for prize in game.prizes}) == 1,
            value=lambda game: game.prizes[0].winners or 1,
            changes=lambda game, value: {"prizes": tuple(replace(prize, winners=value) for prize in game.prizes)},
            phrase=lambda game, value: winners_count(value),
            values=_winners,
        ),
        Knob(
            key="free",
            title=tr("Free cell"),
            kind=Bingo,
            offered=lambda game: False,  # the Card tab shows these on the card itself
            value=lambda game: min(game.free_cells, default=-1) + 1,
            changes=_with_free_cell,
            phrase=lambda game, value: tr("Cell {number} free", number=value),
            values=lambda game: range(1, game.rows * game.columns + 1),
        ),
        Knob(
            key="bias",
            title=tr("The coin's bias"),
            kind=Race,
            offered=lambda game: len(game.faces) == 2,
            value=lambda game: min(max(round(100 * game.weights[0] / sum(game.weights)), 1), 99),
            changes=lambda game, value: {"weights": _weights(value)},
            phrase=lambda game, value: tr("{face} {percent}% of the time", face=game.faces[0], percent=value),
            values=lambda game: range(10, 91, 5),
            landmarks=range(20, 81, 10),
        ),
    )
}


def knobs_for(game: Game, beside: Knob | None = None) -> list[Knob]:
    """The knobs that suit the game. With `beside`, only those that can be turned together with that one."""
    suited = [knob for knob in KNOBS.values() if knob.suits(game)]
    if not beside:
        return suited
    taken = beside.changes(game, 1).keys()
    return [knob for knob in suited if not knob.changes(game, 1).keys() & taken]


@dataclass(frozen=True)
class Variant:
    """A design's keys, not yet checked. Checking is slow, and equal variants of different designs are equal."""

    kind: type[Game]
    keys: tuple[tuple[str, Any], ...]

    @classmethod
    def of(cls, game: Game, settings: Settings) -> "Variant":
        keys = {field.name: getattr(game, field.name) for field in fields(game)}
        for key, value in settings:
            keys |= KNOBS[key].changes(game, value)
        if isinstance(game, Bingo) and game.free and keys["free"] == game.free == _centre(game.rows, game.columns):
            keys["free"] = _centre(keys["rows"], keys["columns"])
        return cls(type(game), tuple(keys.items()))

    def game(self) -> Game:
        """Raises `GameError` if it is not valid."""
        return self.kind(**dict(self.keys))


def repaired_variant(game: Game, settings: Settings) -> tuple[Game, str]:
    """The design as the designer would repair it, and its note. Raises `GameError` if a setting would not survive."""
    try:
        return Variant.of(game, settings).game(), ""
    except GameError as error:
        if not isinstance(game, Bingo):
            raise
        changes = {name: new for key, value in settings for name, new in KNOBS[key].changes(game, value).items()}
        mended, note = repaired(game, **changes)
        if mended.cards or any(KNOBS[key].value(mended) != value for key, value in settings):
            raise error from None
        return mended, note


def _centre(rows: int, columns: int) -> tuple[tuple[int, int], ...]:
    return (((rows + 1) // 2, (columns + 1) // 2),) if rows % 2 and columns % 2 else ()
