"""The rules of a bingo game."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import comb
from typing import Annotated

from msgspec import Meta

from .base_game import BaseGame
from .cards.card import Card
from .cards.demands import Demand, Picks, demands
from .cards.form import CardForm
from .cards.layouts import LAYOUTS
from .cards.layouts.layout import Layout
from .checked import Checked, GameError, Name, Text, Wording, one_of, require_different
from .classroom import Classroom, ClassroomField
from .devices.combinations import COMBINE
from .devices.device import Device
from .devices.keys import DEVICES, device_of
from .draw_kind import DrawKind
from .goal import Cells, Goal
from .language import tr, trn
from .limits import (
    MAX_CALL,
    MAX_COMBINATIONS,
    MAX_DICE,
    MAX_DRAWS,
    MAX_LABEL,
    MAX_NUMBER,
    MAX_PATTERNS,
    MAX_PICKED,
    MAX_PLAYERS,
    MAX_PRIZES,
    MAX_SIDE,
    MAX_SIDES,
    MAX_WEIGHT,
)
from .money import Amount, checked_amount
from .patterns import LINES, Pattern, expand, fits, tidy_pattern
from .serials import serials_fault
from .words import either

CALLERS = ("shared", "separate")
TWO_DICE_NUMBERS = (2, 12)

_Side = Annotated[int, Meta(ge=1, le=MAX_SIDE, description=tr("a whole number from 1 to {most}", most=MAX_SIDE))]
_Count = Annotated[int, Meta(ge=1, le=MAX_PLAYERS)]
_Number = Annotated[int, Meta(ge=0, le=MAX_NUMBER)]
_Die = (
    Annotated[int, Meta(ge=2, le=MAX_SIDES)] | Annotated[tuple[_Number, ...], Meta(min_length=2, max_length=MAX_SIDES)]
)
_Limit = Annotated[
    Annotated[int, Meta(ge=1, le=MAX_DRAWS)] | None,
    Wording,
    Meta(description=tr("a whole number from 1 to {most}", most=MAX_DRAWS)),
]
_DICE = tr(
    "1 to {dice} dice, each a number of sides from 2 to {sides}, or a list of that many faces from 0 to {highest}",
    dice=MAX_DICE,
    sides=MAX_SIDES,
    highest=MAX_NUMBER,
)


@contextmanager
def _about_also() -> Iterator[None]:
    try:
        yield
    except GameError as error:
        raise GameError(str(error).replace("patterns:", "also:", 1)) from None


@dataclass(frozen=True)
class Prize(Checked):
    """Patterns, and how many of them a card needs. With `also`, it needs one of those too.

    With `ticks`, a pattern counts once that many of its cells are ticked. With `winners`, play goes on until that
    many players have won. Its `value` is paid only if it has ended by the draw `within`.
    """

    name: Name
    patterns: Annotated[tuple[str, ...], Meta(min_length=1, description=tr('a list such as ["rows", "XX/XX"]'))]
    need: Annotated[
        int, Meta(ge=1, le=MAX_PATTERNS, description=tr("a whole number from 1 to the number of patterns"))
    ] = 1
    also: Annotated[tuple[str, ...], Meta(description=tr('a list such as ["rows", "XX/XX"]'))] = ()
    ticks: Annotated[
        _Count | None, Meta(description=tr("a whole number from 1 to the size of the smallest pattern"))
    ] = None
    winners: Annotated[_Count | None, Meta(description=tr("a whole number from 1 to {most}", most=MAX_PLAYERS))] = None
    value: Amount = None
    within: _Limit = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self._settle("value", checked_amount("value", self.value))
        self._settle("winners", None if self.winners == 1 else self.winners)
        self._settle("patterns", tuple(map(tidy_pattern, self.patterns)))
        with _about_also():
            self._settle("also", tuple(map(tidy_pattern, self.also)))


class TooFewNumbers(GameError):
    """No card can be dealt. Where draws repeat, one can still be picked."""

    def __init__(self, message: str, form: CardForm) -> None:
        super().__init__(message)
        self.form = form


def _refuse(fault: str | None) -> None:
    if fault:
        raise GameError(fault)


class _NotGiven(int):
    """Tells a default from the same number written out."""


_WORKED_OUT = (_NotGiven(0), _NotGiven(0))
_ONE_PLAYER = _NotGiven(1)
_USUAL_PRIZES = (Prize(tr("Line"), LINES),)


@dataclass(frozen=True, kw_only=True)
class Bingo(BaseGame):
    """A bingo design. Its arguments are the keys of a game file."""

    name: Text = "Bingo"
    description: Text = ""
    rows: _Side
    columns: _Side
    numbers: Annotated[
        tuple[_Number, _Number], Meta(description=tr("[lowest, highest], within 0 to {most}", most=MAX_NUMBER))
    ] = _WORKED_OUT
    device: Annotated[str, Meta(description=tr('"die", "balls", "dice" or "two dice"'))]
    dice: Annotated[tuple[_Die, ...], Meta(max_length=MAX_DICE, description=_DICE)] = ()
    combine: Annotated[str, Meta(description=either([f'"{way}"' for way in COMBINE]))] = ""
    weights: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=MAX_WEIGHT)], ...],
        Meta(description=tr("a whole number from 1 to {most} for each number", most=MAX_WEIGHT)),
    ] = ()
    labels: Annotated[
        tuple[Annotated[str, Meta(pattern=r"\S", max_length=MAX_LABEL)], ...],
        Wording,
        Meta(description=tr("a text in quotes for each number, of 1 to {most} characters", most=MAX_LABEL)),
    ] = ()
    calls: Annotated[
        tuple[Annotated[str, Meta(pattern=r"\S", max_length=MAX_CALL)], ...],
        Wording,
        Meta(description=tr("a text in quotes for each number, of 1 to {most} characters", most=MAX_CALL)),
    ] = ()
    nicknames: Annotated[
        tuple[Annotated[str, Meta(max_length=MAX_LABEL)], ...],
        Wording,
        Meta(description=tr("a text in quotes for each number, of up to {most} characters", most=MAX_LABEL)),
    ] = ()
    layout: Annotated[str, Meta(description=either([f'"{key}"' for key in LAYOUTS]))] = "any"
    free: Annotated[tuple[tuple[int, int], ...], Meta(description=tr("[row, column] pairs, such as [[3, 3]]"))] = ()
    players: Annotated[
        int, Meta(ge=1, le=MAX_PLAYERS, description=tr("a whole number from 1 to {most}", most=MAX_PLAYERS))
    ] = _ONE_PLAYER
    caller: Annotated[str, Meta(description=tr('"shared" or "separate"'))] = "shared"
    price: Amount = None  # of one card or strip
    prizes: Annotated[
        tuple[Prize, ...],
        Meta(min_length=1, max_length=MAX_PRIZES, description=tr("1 to {most} [[prizes]] tables", most=MAX_PRIZES)),
    ] = _USUAL_PRIZES
    cards: Annotated[
        tuple[Card, ...],
        Meta(max_length=MAX_PICKED, description=tr("at most {most} [[cards]] tables", most=MAX_PICKED)),
    ] = ()
    classroom: ClassroomField = field(default_factory=Classroom)

    def __post_init__(self) -> None:
        players_given, prizes_given = self.players is not _ONE_PLAYER, self.prizes is not _USUAL_PRIZES
        numbers_given = self.numbers is not _WORKED_OUT
        super().__post_init__()
        for key, choices in ("device", DEVICES), ("layout", LAYOUTS), ("caller", CALLERS):
            self._settle(key, one_of(key, getattr(self, key), choices))
        self._settle_device(self.numbers if numbers_given else None)
        self._settle("free", tuple(sorted(set(self.free))))
        self._settle("price", checked_amount("price", self.price))
        if not players_given:
            self._settle("players", len(self.cards) or 1)
        if not prizes_given:
            lines = LAYOUTS[self.layout].lines
            self._settle("prizes", (Prize(tr("Line"), tuple(x for x in lines if fits(x, self.rows, self.columns))),))
        self._check_card()
        self._check_supply()
        for index, prize in enumerate(self.prizes):
            try:
                self._check_prize(index)
            except GameError as error:
                raise GameError(tr('prize "{name}": {error}', name=prize.name, error=error)) from None
        self._check_own_cards()

    # What every kind of game offers.

    @property
    def prize_names(self) -> tuple[str, ...]:
        return tuple(prize.name for prize in self.prizes)

    @property
    def player_names(self) -> tuple[str, ...]:
        return tuple(card.name for card in self.cards)

    @property
    def player_count(self) -> int:
        return self.players

    @property
    def picked(self) -> tuple[Card, ...]:
        return self.cards

    @property
    def deals(self) -> bool:
        return not self.cards

    @property
    def holds_strips(self) -> bool:
        return self.card_layout.parts > 1

    def fewest_draws(self, prize: int) -> int:
        return min(len(cells) - spare for cells, spare in self.goals[prize].with_spares)

    def has_later_winners(self, prize: int) -> bool:
        return bool(self.prizes[prize].winners)

    def winners_needed(self, prize: int) -> int:
        """How many players must win to end the prize: as many as it asks for, or all who can if those are fewer."""
        if not (asked := self.prizes[prize].winners):
            return 1
        return min(asked, sum(self.can_win(card, prize) for card in self.cards) or self.players)

    @cached_property
    def draws_with(self) -> Device:
        return self._device(self.numbers)

    @property
    def faces(self) -> tuple[str, ...]:
        return self.draws_with.labels

    @property
    def draw_kind(self) -> DrawKind:
        device = self.draws_with
        if device.calls or not device.put_back:
            return DrawKind.CALL
        return DrawKind.SPIN if (self.weights or self.labels) and not device.dice else DrawKind.ROLL

    def lettered(self, face: int) -> str:
        number, bands = self.draws_with.numbers[face], zip(self.band_letters, self.bands, strict=False)
        return "-".join([*(letter for letter, band in bands if number in band), self.faces[face]])

    def nickname(self, face: int) -> str:
        return self.nicknames[face] if face < len(self.nicknames) else ""

    def jackpots(self, prize: int) -> list[int]:
        """The prizes with a limit and the same rule as this one, if this is the first with that rule and no limit."""
        rules = [replace(each, name=tr("Prize"), value=None, within=None) for each in self.prizes]
        twins = [place for place, rule in enumerate(rules) if rule == rules[prize]]
        plain = [place for place in twins if not self.prizes[place].within]
        return [place for place in twins if place not in plain] if plain[:1] == [prize] else []

    # Bingo's own.

    def with_prizes(self, places: Iterable[int]) -> "Bingo":
        return replace(self, prizes=tuple(self.prizes[place] for place in places))

    @cached_property
    def card_layout(self) -> Layout:
        return LAYOUTS[self.layout](self.rows, self.columns, self.draws_with.numbers, self.free_cells)

    @property
    def stakes(self) -> tuple[float | None, ...]:
        """Every key that is about money, in order. They are all None until it is asked for."""
        return self.price, *(each for prize in self.prizes for each in (prize.value, prize.within))

    @property
    def callers(self) -> int:
        return self.players if self.caller == "separate" else 1

    @property
    def free_cells(self) -> frozenset[int]:
        return frozenset((row - 1) * self.columns + column - 1 for row, column in self.free)

    @property
    def numbered_cells(self) -> tuple[int, ...]:
        return self.card_layout.numbered_cells

    @property
    def bands(self) -> tuple[range, ...]:
        return self.card_layout.bands

    @property
    def band_letters(self) -> str:
        return "BINGO" if len(self.bands) == 5 else ""

    @cached_property
    def form(self) -> CardForm:
        return CardForm(self.rows, self.columns, self.draws_with, self.free_cells, self.card_layout.has_blanks)

    def picks(self, card: Card) -> Picks:
        if self.card_layout.has_blanks or len(card.picks) == len(card.cells) == len(self.numbered_cells):
            return card.picks
        cells = card.cells
        numbered = (cells[index] for index in self.numbered_cells)
        return tuple(cell if isinstance(cell, int) else None for cell in numbered)

    def demands(self, card: Card, prize: int) -> list[Demand]:
        """What each of the card's patterns asks of the draws. Raises `TooBig` if the patterns are too many."""
        return demands(self.picks(card), self.goals[prize].plain, self.draws_with)

    def can_win(self, card: Card, prize: int) -> bool:
        picks = enumerate(self.picks(card))
        return self.goals[prize].is_won({cell for cell, pick in picks if pick is None or self.draws_with.has(pick)})

    def never_drawn(self, card: Card) -> list[int]:
        """The numbers on it that cannot come up."""
        strays = set(card.picks) - self._drawable
        return [number for number in dict.fromkeys(card.picks) if number in strays] if strays else []

    @cached_property
    def _drawable(self) -> frozenset[int]:
        return frozenset(self.draws_with.numbers)

    def patterns(self, prize: int) -> tuple[Pattern, ...]:
        """The prize's patterns. A ticket's cells are counted as if its blanks were all at the right."""
        return self._expanded(self.prizes[prize].patterns)

    def also_patterns(self, prize: int) -> tuple[Pattern, ...]:
        with _about_also():
            return self._expanded(self.prizes[prize].also)

    @property
    def pattern_size(self) -> tuple[int, int]:
        return self.card_layout.pattern_size

    def drawn_patterns(self, prize: int) -> list[frozenset[int]]:
        """Each of the prize's pictures, at the first place where it fits."""
        every = self.patterns(prize) + self.also_patterns(prize)
        first = {p.source: p.cells for p in reversed(every) if p.kind == "drawn" and p.source != "X"}
        return [*reversed(first.values())]

    @cached_property
    def goals(self) -> tuple[Goal, ...]:
        return tuple(map(self._goal, range(len(self.prizes))))

    def _goal(self, index: int) -> Goal:
        place = {cell: index for index, cell in enumerate(self.numbered_cells)}

        def numbered(patterns: Sequence[Pattern]) -> tuple[Cells, ...]:
            return tuple(tuple(place[cell] for cell in sorted(each.cells) if cell in place) for each in patterns)

        prize, patterns, parts = self.prizes[index], self.patterns(index), self.card_layout.parts
        own, also = numbered(patterns), numbered(self.also_patterns(index))
        unneeded = (len(each.cells) - (prize.ticks or len(each.cells)) for each in patterns)
        spare = tuple(map(min, unneeded, map(len, own)))
        return Goal(len(place) * parts, own, prize.need, parts, also, spare if any(spare) else ())

    def _expanded(self, sources: tuple[str, ...]) -> tuple[Pattern, ...]:
        rows, columns = self.pattern_size
        patterns = expand(sources, rows, columns, MAX_PATTERNS)
        if columns == self.columns:
            return patterns
        return tuple(
            Pattern(each.source, frozenset(cell // columns * self.columns + cell % columns for cell in each.cells))
            for each in patterns
        )

    def _device(self, numbers: tuple[int, int] | None) -> Device:
        return device_of(self.device, numbers, self.dice, self.combine, self.weights, self.labels, self.calls)

    def _settle_device(self, numbers: tuple[int, int] | None) -> None:
        if self.device == "two dice" and (numbers or TWO_DICE_NUMBERS, self.layout) != (TWO_DICE_NUMBERS, "any"):
            raise GameError(tr('device "two dice" needs numbers = [2, 12] and layout "any"'))
        self._settle("combine", self.combine and one_of("combine", self.combine, COMBINE))
        self._settle("labels", tuple(label.strip() for label in self.labels))
        possible = self._device(numbers).numbers
        self._settle("numbers", (possible[0], possible[-1]))
        if len(self.nicknames) > len(possible):
            raise GameError(
                tr(
                    "nicknames has {count} texts, but only {numbers} numbers can come up",
                    count=len(self.nicknames),
                    numbers=len(possible),
                )
            )

    def _check_card(self) -> None:
        for row, column in self.free:
            if not (1 <= row <= self.rows and 1 <= column <= self.columns):
                raise GameError(
                    tr(
                        "free: [{row}, {column}] is not on a {rows}×{columns} card; count from 1",
                        row=row,
                        column=column,
                        rows=self.rows,
                        columns=self.columns,
                    )
                )
        device = self.draws_with
        has_gaps = len(device) <= device.numbers[-1] - device.numbers[0]
        if self.layout != "any" and (has_gaps or not device.even):
            raise GameError(tr('a device whose numbers are not equally likely, or have gaps, needs layout "any"'))
        _refuse(self.card_layout.card_fault())

    def _check_supply(self) -> None:
        cells, supply = len(self.numbered_cells), len(self.draws_with)
        if cells > supply and not (self.cards and self.draws_with.repeats):
            raise TooFewNumbers(
                tr(
                    "numbers: the card needs {cells} different numbers, but there are only {supply}",
                    cells=cells,
                    supply=supply,
                ),
                self.form,
            )
        if not self.cards:
            _refuse(self.card_layout.dealing_fault())

    def _check_prize(self, index: int) -> None:
        prize = self.prizes[index]
        patterns, also = self.patterns(index), self.also_patterns(index)
        if prize.ticks and prize.ticks > (smallest := min(len(pattern.cells) for pattern in patterns)):
            raise GameError(
                trn(
                    "ticks is {ticks}, but a pattern has only {count} cell",
                    "ticks is {ticks}, but a pattern has only {count} cells",
                    smallest,
                    ticks=prize.ticks,
                )
            )
        if prize.need > len(patterns):
            raise GameError(
                tr(
                    "nobody can win: need is {need}, but the patterns number only {count}",
                    need=prize.need,
                    count=len(patterns),
                )
            )
        if len(also) > 1 and comb(len(patterns), prize.need) * len(also) > MAX_COMBINATIONS:
            raise GameError(
                tr("also: it makes more than {most} ways to win; use fewer patterns", most=MAX_COMBINATIONS)
            )
        if self._goal(index).is_won(()):
            raise GameError(tr("the free cells alone would win it, before the first draw"))

    def _check_own_cards(self) -> None:
        if self.card_layout.parts > 1 and self.cards:
            raise GameError(tr('strips are always dealt; for picked cards, use layout "ticket"'))
        if self.cards and self.players != len(self.cards):
            raise GameError(
                tr(
                    "players is {players}, but there is one for each of the {count} cards",
                    players=self.players,
                    count=len(self.cards),
                )
            )
        require_different(tr("cards: names"), self.player_names)
        form = self.form
        for card in self.cards:
            if fault := form.fault(card.numbers):
                raise GameError(tr('cards: "{name}": {fault}', name=card.name, fault=fault))
        self._check_liberties()
        if fault := form.printed_fault(self.classroom.printed) or self.card_layout.set_fault(self.classroom.printed):
            raise GameError(tr("printed: {fault}", fault=fault))
        printed = len(self.classroom.printed) // self.card_layout.parts
        if fault := serials_fault(self.classroom.serials, printed):
            raise GameError(tr("serials: {fault}", fault=fault))
        for first, last in self.classroom.sold:
            if not first <= last <= printed:
                raise GameError(
                    tr(
                        "sold: [{first}, {last}] is not within the {printed} that were printed",
                        first=first,
                        last=last,
                        printed=printed,
                    )
                )

    def _check_liberties(self) -> None:
        """Free cells of a card's own must not win at once, and numbers that cannot come up must leave a winner."""
        cells = len(self.numbered_cells)
        unusual = [card for card in self.cards if len(card.picks) < cells or self.never_drawn(card)]
        for index, prize in enumerate(self.prizes if unusual else ()):
            for card in unusual:
                if self.goals[index].is_won({cell for cell, pick in enumerate(self.picks(card)) if pick is None}):
                    raise GameError(
                        tr(
                            'cards: "{name}": its free cells alone would win {prize}, before the first draw',
                            name=card.name,
                            prize=prize.name,
                        )
                    )
            if len(unusual) == len(self.cards) and not any(self.can_win(card, index) for card in unusual):
                raise GameError(
                    tr(
                        'prize "{name}": nobody can win, since every card needs a number that cannot come up',
                        name=prize.name,
                    )
                )


def jackpot_of(game: Bingo) -> int | None:
    """The last prize, or a jackpot on top of it, if that has a limit."""
    last = game.called_prizes[-1]
    return next((prize for prize in (last, *game.jackpots(last)) if game.prizes[prize].within), None)


def with_nicknames(game: Bingo, by_label: Mapping[str, str]) -> Bingo:
    nicknames = tuple(by_label.get(label, "") for label in game.faces)
    return replace(game, nicknames=nicknames if any(nicknames) else ())
