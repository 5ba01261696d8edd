"""What a sitting holds for one game of its plan, worked out from the log."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import takewhile
from operator import eq
from typing import Any, get_args

from ..bingo import Bingo
from ..cards.card import Card, Grid, keep_to_bands, text_grid
from ..checked import digest
from ..classroom import DataKind
from ..game import Game, card_name
from ..language import tr, trn
from ..limits import MAX_PRIZES
from ..serials import Numbering, numbering, numbers_in
from .class_cards import with_cards
from .log import (
    AnEntry,
    Award,
    Entry,
    PairTally,
    Printing,
    PrizeRemoved,
    Pupils,
    Result,
    Rolls,
    Round,
    Seating,
    Sitting,
    amended,
)

Changes = tuple[list[Entry], list[Entry]]  # entries to add, and entries to strike


@dataclass(frozen=True)
class FixedCards:
    """Cards that are the same in every round, picked or printed. Players count from 0."""

    count: int
    on_paper: bool  # people in the room hold them
    picked: tuple[Card, ...] = ()
    printed: tuple[str, ...] = ()  # the whole set, of which the first `count` players' are in play
    parts: int = 1  # cards to a player
    sold: frozenset[int] = frozenset()  # places in the set, from 1; if there are any, no others can win

    @property
    def grids(self) -> list[Grid]:
        """`parts` for each player."""
        if self.picked:
            return [card.numbers for card in self.picked]
        return list(map(text_grid, self.printed[: self.count * self.parts]))

    @property
    def unsold(self) -> list[int]:
        return [player for player in range(self.count if self.sold else 0) if player + 1 not in self.sold]


@dataclass(frozen=True, eq=False)
class Record:
    """One game as a sitting played it. Cards and calls that do not fit the design wait in the log until they do."""

    design: Game  # as the plan has it
    sitting: Sitting
    key: str = ""
    any_cards: bool = False  # cards that the class entered for another game may play too

    def entries(self, kind: type[AnEntry], key: str | None = None) -> list[AnEntry]:
        """This game's entries of that kind, the earliest first."""
        key = self.key if key is None else key
        return [entry for entry in self.sitting.entries if isinstance(entry, kind) and entry.key == key]

    @cached_property
    def game(self) -> Game:
        """The design as the room plays it: with the class's cards, or as many players as hold printed ones."""
        design, players = self.design, self.seating.players
        if self.pupils:
            return with_cards(design, self.pupils.cards, 0) or design
        if self.printing and design.deals and players not in (0, design.player_count):
            return with_cards(design, (), players) or design
        return design

    # Cards.

    @cached_property
    def pupils(self) -> Pupils | None:
        """The class's latest cards that fit the design."""
        lists = [entry for entry in self.sitting.entries if isinstance(entry, Pupils)]
        ours = (entry for entry in reversed(lists) if self.any_cards or entry.key == self.key)
        found = next((entry for entry in ours if not entry.cards or with_cards(self.design, entry.cards, 0)), None)
        return found if found and found.cards else None

    @cached_property
    def printing(self) -> Printing | None:
        """The latest printed set that fits the design."""
        return next((entry for entry in reversed(self.entries(Printing)) if _fits(entry, self.design)), None)

    @property
    def printed(self) -> tuple[str, ...]:
        return self.printing.cards if self.printing else ()

    @property
    def printed_count(self) -> int:
        """How many serial numbers the printed set has. A strip's six tickets share one."""
        return len(self.printing.cards) // self.printing.parts if self.printing else 0

    @property
    def serials(self) -> tuple[str, ...]:
        """Empty unless the printed set was bought."""
        return self.printing.serials if self.printing else ()

    @property
    def numbering(self) -> Numbering:
        return numbering(self.printed_count, self.serials)

    def card_name(self, player: int) -> str:
        return card_name(self.game, player, self.serials)

    @property
    def code(self) -> str:
        return self.printing.code if self.printing else ""

    @cached_property
    def seating(self) -> Seating:
        name = self.printing.name if self.printing and not (self.pupils or self.design.picked) else ""
        ours = (entry for entry in reversed(self.entries(Seating)) if entry.printing == name)
        return next(ours, Seating(key=self.key, printing=name))

    @cached_property
    def cards(self) -> FixedCards | None:
        """The fixed cards in play; None where each round deals its own cards, or has none."""
        game, seating = self.game, self.seating
        if game.picked:
            return FixedCards(len(game.picked), bool(seating.on_paper) and game.callers == 1, picked=game.picked)
        if not self.printing or self.why_printed_rest:
            return None
        count = self.printed_count if seating.sold else game.player_count
        return FixedCards(count, True, printed=self.printed, parts=self.printing.parts, sold=numbers_in(seating.sold))

    @property
    def why_printed_rest(self) -> str:
        """Why the printed set is not in play; empty if it is."""
        game, count = self.game, self.printed_count
        if not (self.printing and isinstance(game, Bingo)):
            return tr("they do not fit this design")
        if game.cards:
            return tr("the picked cards play instead")
        if self.seating.on_paper is False:
            return tr("they are put away")
        if game.callers > 1:
            return tr("they need one caller")
        if game.players > count:
            return trn("there is only {count}", "there are only {count}", count)
        if game.card_layout.has_full_bands and not keep_to_bands(self.printed, game.bands):
            return tr("they do not fit this design's bands")
        return ""

    def reseated(self, **changes: Any) -> Seating:
        """The entry that changes who plays."""
        return amended(self.seating, **changes)

    # Rounds.

    @cached_property
    def round(self) -> Round | None:
        """The room's latest round that can go on under this design. After Next game, it has no draws yet."""
        return next((entry for entry in reversed(self.entries(Round)) if self.can_go_on(entry)), None)

    def can_go_on(self, round_: Round) -> bool:
        """Whether the round's calls still hold. They do while fixed cards, or prizes at the end, come and go."""
        prizes = zip(round_.prizes, _prize_digests(self.game), strict=False)
        return round_.deal == self._deal and all(theirs == ours for theirs, ours in prizes)

    def stamped(self, round_: Round) -> Round:
        """The round as an entry of this game, played with these cards and prizes."""
        return amended(round_, key=self.key, deal=self._deal, prizes=_prize_digests(self.game))

    @cached_property
    def _deal(self) -> str:
        game, cards = self.game, self.cards
        if not isinstance(game, Bingo):
            return digest(game.rules)
        shape = device_key(game), game.rows, game.columns, game.free
        if cards:
            return digest(shape, game.card_layout.has_blanks, game.callers == 1, cards.on_paper, self.seating.printing)
        return digest(shape, game.layout, game.players, game.caller)

    # Results.

    def prize_id(self, prize: int) -> int:
        removed = {entry.prize for entry in self.entries(PrizeRemoved)}
        return [each for each in range(prize + len(removed) + 1) if each not in removed][prize]

    def results(self, kind: DataKind, prize: int) -> list[Result]:
        wanted = kind, self.prize_id(prize)
        return [entry for entry in self.entries(Result) if (entry.kind, entry.prize) == wanted]

    def data(self, kind: DataKind, prize: int) -> tuple[Any, ...]:
        return tuple(result.value for result in self.results(kind, prize))

    def by_prize(self, kind: DataKind) -> tuple[tuple[Any, ...], ...]:
        """The data of each prize, up to the last that has any."""
        entered = (result.prize + 1 for result in self.entries(Result) if not result.round)  # a file may have more
        lists = [
            self.data(kind, prize) for prize in range(min(max(len(self.design.prize_names), 0, *entered), MAX_PRIZES))
        ]
        while lists and not lists[-1]:
            lists.pop()
        return tuple(lists)

    @property
    def has_data(self) -> bool:
        return any(map(self.by_prize, get_args(DataKind)))

    def results_of(self, round_: Round, prize: int) -> dict[DataKind, Result]:
        wanted = round_.mark, self.prize_id(prize)
        return {entry.kind: entry for entry in self.entries(Result) if (entry.round, entry.prize) == wanted}

    def entering(self, kind: DataKind, prize: int, values: Sequence[Any]) -> Changes:
        """The changes to the log that make these the data. A result that is only moved keeps its round."""
        old = self.results(kind, prize)
        same = len(list(takewhile(bool, map(eq, (result.value for result in old), values))))
        rounds, prize_id = {result.value: result.round for result in old[same:] if result.round}, self.prize_id(prize)
        new = (
            Result(key=self.key, kind=kind, prize=prize_id, value=v, round=rounds.pop(v, None)) for v in values[same:]
        )
        return [*new], [*old[same:]]

    @cached_property
    def awards(self) -> tuple[Award, ...]:
        """The awards, each with its prize's place in the game. Those of a prize that was removed are left out."""
        places = {self.prize_id(prize): prize for prize in range(MAX_PRIZES)} if self.entries(Award) else {}
        return tuple(amended(each, prize=places[each.prize]) for each in self.entries(Award) if each.prize in places)

    @property
    def rolls(self) -> list[Rolls]:
        return self.entries(Rolls, device_key(self.design))

    @property
    def tallies(self) -> list[PairTally]:
        return self.entries(PairTally, device_key(self.design))

    @property
    def has_named_pupils(self) -> bool:
        return bool(self.pupils and self.pupils.personal)


@lru_cache(maxsize=64)
def device_key(game: Game) -> str:
    """The key under which rolls and tallies are logged. Devices with the same numbers and chances share it."""
    device = game.draws_with
    return digest(device.numbers, device.weights, device.put_back)


def _prize_digests(game: Game) -> tuple[str, ...]:
    return tuple(map(digest, game.rules.prizes)) if isinstance(game, Bingo) else ()


def _fits(printing: Printing, game: Game) -> bool:
    if not isinstance(game, Bingo) or printing.parts != game.card_layout.parts:
        return False
    same_words = game.labels[: len(printing.labels)] == printing.labels if printing.labels else not game.labels
    return same_words and not game.form.printed_fault(printing.cards)
