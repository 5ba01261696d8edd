"""The rules of a bingo game."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Annotated

from msgspec import Meta

from .cards import Card, CardForm, Grid, require_fit
from .checked import Checked, GameError, Name, Text, one_of, require_different
from .classroom import Classroom, ClassroomField
from .device import Device
from .dice import Dice
from .layouts import LAYOUTS, Layout
from .limits import MAX_NUMBER, MAX_PATTERNS, MAX_PICKED, MAX_PLAYERS, MAX_PRIZES, MAX_SIDE
from .patterns import LINES, Goal, Pattern, expand, fits, tidy_pattern

DEVICES = ("die", "balls", "two dice")
CALLERS = ("shared", "separate")
TWO_DICE_NUMBERS = (2, 12)

_Side = Annotated[int, Meta(ge=1, le=MAX_SIDE, description=f"a whole number from 1 to {MAX_SIDE}")]
_Number = Annotated[int, Meta(ge=0, le=MAX_NUMBER)]


@dataclass(frozen=True)
class Prize(Checked):
    """Patterns, and how many of them a card needs."""

    name: Name
    patterns: Annotated[tuple[str, ...], Meta(min_length=1, description='a list such as ["rows", "XX/XX"]')]
    need: Annotated[int, Meta(ge=1, le=MAX_PATTERNS, description="a whole number from 1 to the number of patterns")] = 1

    def __post_init__(self) -> None:
        super().__post_init__()
        self._settle("patterns", tuple(map(tidy_pattern, self.patterns)))


@lru_cache(maxsize=2 * MAX_PICKED)  # checking a whole class's cards again would slow every edit
def _unnamed(place: int, numbers: Grid) -> Card:
    return Card(str(place), numbers)


@lru_cache(maxsize=16)
def _device(name: str, numbers: range) -> Device:
    """The device that a file's keys describe. Nothing else in the engine knows a device by its name."""
    if name == "two dice":
        return Device.of_dice(Dice.with_sides(6, 6))
    return Device.bag(numbers) if name == "balls" else Device.spinner(numbers)


def _refuse(fault: str | None) -> None:
    if fault:
        raise GameError(fault)


class _NotGiven(int):
    """Tells a default from the same number written out."""


_ONE_PLAYER = _NotGiven(1)
_USUAL_PRIZES = (Prize("Line", LINES),)


@dataclass(frozen=True, kw_only=True)
class Bingo(Checked):
    """A bingo design. Its arguments are the keys of a game file."""

    name: Text = "Bingo"
    description: Text = ""
    rows: _Side
    columns: _Side
    numbers: Annotated[tuple[_Number, _Number], Meta(description=f"[lowest, highest], within 0 to {MAX_NUMBER}")]
    device: Annotated[str, Meta(description='"die", "balls" or "two dice"')]
    layout: Annotated[str, Meta(description='"any", "columns" or "ticket"')] = "any"
    free: Annotated[tuple[tuple[int, int], ...], Meta(description="[row, column] pairs, such as [[3, 3]]")] = ()
    players: Annotated[int, Meta(ge=1, le=MAX_PLAYERS, description=f"a whole number from 1 to {MAX_PLAYERS:,}")] = (
        _ONE_PLAYER
    )
    caller: Annotated[str, Meta(description='"shared" or "separate"')] = "shared"
    prizes: Annotated[
        tuple[Prize, ...], Meta(min_length=1, max_length=MAX_PRIZES, description=f"1 to {MAX_PRIZES} [[prizes]] tables")
    ] = _USUAL_PRIZES
    cards: Annotated[
        tuple[Card, ...], Meta(max_length=MAX_PICKED, description=f"at most {MAX_PICKED} [[cards]] tables")
    ] = ()
    classroom: ClassroomField = field(default_factory=Classroom)

    def __post_init__(self) -> None:
        players_given, prizes_given = self.players is not _ONE_PLAYER, self.prizes is not _USUAL_PRIZES
        super().__post_init__()
        for key, choices in ("device", DEVICES), ("layout", LAYOUTS), ("caller", CALLERS):
            self._settle(key, one_of(key, getattr(self, key), choices))
        self._settle("free", tuple(sorted(set(self.free))))
        if not players_given:
            self._settle("players", len(self.cards) or 1)
        if not prizes_given:
            lines = LAYOUTS[self.layout].lines
            self._settle("prizes", (Prize("Line", tuple(x for x in lines if fits(x, self.rows, self.columns))),))
        self._check_card()
        self._check_supply()
        for index, prize in enumerate(self.prizes):
            try:
                self._check_prize(index)
            except GameError as error:
                raise GameError(f'prize "{prize.name}": {error}') from None
        self._check_own_cards()

    # What every kind of game offers.

    @cached_property
    def rules(self) -> "Bingo":
        """The game without whatever can change while its results stay true."""
        prizes = tuple(replace(prize, name="Prize") for prize in self.prizes)
        cards = tuple(_unnamed(place, card.numbers) for place, card in enumerate(self.cards))
        return replace(self, name="", description="", prizes=prizes, cards=cards, classroom=Classroom())

    @property
    def prize_names(self) -> tuple[str, ...]:
        return tuple(prize.name for prize in self.prizes)

    @property
    def player_names(self) -> tuple[str, ...]:
        return tuple(card.name for card in self.cards)

    @property
    def draws_with(self) -> Device:
        return _device(self.device, self.pool)

    @property
    def faces(self) -> tuple[str, ...]:
        return self.draws_with.labels

    @property
    def weights(self) -> tuple[int, ...]:
        return self.draws_with.weights

    @property
    def draw_word(self) -> str:
        return "roll" if self.draws_with.put_back else "call"

    # Bingo's own.

    @cached_property
    def card_layout(self) -> Layout:
        return LAYOUTS[self.layout](self.rows, self.columns, self.draws_with.numbers, self.free_cells)

    @property
    def repeats(self) -> bool:
        return self.draws_with.repeats

    @property
    def pool(self) -> range:
        return range(self.numbers[0], self.numbers[1] + 1)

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

    @property
    def form(self) -> CardForm:
        return CardForm(self.rows, self.columns, self.pool, self.free_cells, self.card_layout.has_blanks, self.repeats)

    def patterns(self, prize: int) -> tuple[Pattern, ...]:
        return expand(self.prizes[prize].patterns, self.rows, self.columns, MAX_PATTERNS)

    def drawn_patterns(self, prize: int) -> list[frozenset[int]]:
        """Each of the prize's pictures, at the first place where it fits."""
        first = {p.source: p.cells for p in reversed(self.patterns(prize)) if p.kind == "drawn"}
        return [*reversed(first.values())]

    @cached_property
    def goals(self) -> tuple[Goal, ...]:
        place = {cell: index for index, cell in enumerate(self.numbered_cells)}

        def goal(prize: int) -> Goal:
            patterns = (tuple(place[cell] for cell in sorted(p.cells) if cell in place) for p in self.patterns(prize))
            return Goal(len(place), tuple(patterns), self.prizes[prize].need)

        return tuple(map(goal, range(len(self.prizes))))

    def _check_card(self) -> None:
        if not self.pool:
            raise GameError(f"numbers must be [lowest, highest], the lowest first; found {list(self.numbers)}")
        for row, column in self.free:
            if not (1 <= row <= self.rows and 1 <= column <= self.columns):
                raise GameError(f"free: [{row}, {column}] is not on a {self.rows}×{self.columns} card; count from 1")
        if self.device == "two dice" and (self.numbers, self.layout) != (TWO_DICE_NUMBERS, "any"):
            raise GameError('device "two dice" needs numbers = [2, 12] and layout "any"')
        if self.bands and not self.draws_with.even:
            raise GameError('a device whose numbers are not equally likely needs layout "any"')
        _refuse(self.card_layout.card_fault())

    def _check_supply(self) -> None:
        cells, supply = len(self.numbered_cells), len(self.draws_with)
        if cells > supply and not (self.cards and self.repeats):
            raise GameError(
                f"numbers: the card needs {cells} different numbers, "
                f"but {self.numbers[0]} to {self.numbers[1]} has only {supply}"
            )
        if not self.cards:
            _refuse(self.card_layout.dealing_fault())

    def _check_prize(self, index: int) -> None:
        prize = self.prizes[index]
        _refuse(self.card_layout.patterns_fault(prize.patterns))
        patterns, free = self.patterns(index), self.free_cells
        if prize.need > len(patterns):
            raise GameError(f"nobody can win: need is {prize.need}, but the patterns number only {len(patterns)}")
        if sum(pattern.cells <= free for pattern in patterns) >= prize.need:
            raise GameError("the free cells alone would win it, before the first draw")

    def _check_own_cards(self) -> None:
        if self.cards and self.players != len(self.cards):
            raise GameError(f"players is {self.players}, but there is one for each of the {len(self.cards)} cards")
        require_different("cards: names", self.player_names)
        form = self.form
        for card in self.cards:
            require_fit(card, form)
        if fault := form.printed_fault(self.classroom.printed):
            raise GameError(f"printed: {fault}")
