"""Which games are printed for, and the cards that an order adds to their sets."""

import re
from copy import deepcopy
from dataclasses import dataclass

from numpy.random import Generator

from ...model.bingo import Bingo
from ...model.checked import GameError
from ...model.language import tr, trn
from ...model.limits import MAX_PRINTED, MAX_PRINTED_IN_FILE
from ...model.programme import Programme
from ...model.serials import Numbering
from ...model.sittings.plan import Kind
from ...model.sittings.record import Record
from ...model.words import sentences, shortened
from ...workspace.sitting.paper import dealt_set
from ...workspace.state import State


def game_heading(night: Programme, place: int) -> str:
    """Such as "Game 2 of 6 · Four corners"."""
    heading = tr("Game {number} of {count}", number=place + 1, count=len(night.steps))
    name = shortened(night.games[place].name, 60)
    return heading if re.fullmatch(rf"\w+ {place + 1}", name) else f"{heading} · {name}"


@dataclass(frozen=True)
class Order:
    title: str
    records: dict[int, Record]  # by their games' places in the plan
    night: Programme | None
    books: bool
    room_in_file: int  # for the cards of these games

    @classmethod
    def for_game(cls, state: State) -> "Order | None":
        return cls._of(state, {state.place: state.record}, books=False) if state.game.has_cards else None

    @classmethod
    def for_books(cls, state: State) -> "Order | None":
        """An order for all of a night's games that deal their cards."""
        records = {place: record for place, record in enumerate(state.records) if record.game.deals}
        return cls._of(state, records, books=True) if records and state.kind == Kind.NIGHT else None

    @classmethod
    def _of(cls, state: State, records: dict[int, Record], *, books: bool) -> "Order":
        night = state.plan.programme if state.kind == Kind.NIGHT else None
        others = {record.key: len(record.printed) for record in state.records}
        room = MAX_PRINTED_IN_FILE - sum(others.values()) + sum(others[record.key] for record in records.values())
        return cls(night.name if night else state.game.name, records, night, books, room)

    @property
    def games(self) -> dict[int, Bingo]:
        return {place: record.game for place, record in self.records.items() if isinstance(record.game, Bingo)}

    @property
    def first(self) -> Bingo:
        return next(iter(self.games.values()))

    def counted(self, count: int) -> str:
        if self.books:
            return trn("{count} book", "{count} books", count)
        if self.first.holds_strips:
            return trn("{count} strip", "{count} strips", count)
        return trn("{count} card", "{count} cards", count)

    @property
    def printed_count(self) -> int:
        return max(record.printed_count for record in self.records.values())

    @property
    def numbering(self) -> Numbering:
        return max(self.records.values(), key=lambda record: record.printed_count).numbering

    def heading(self, place: int) -> str:
        return game_heading(self.night, place) if self.night else ""

    def new_serials(self, count: int, *, adding: bool) -> range:
        have = self.printed_count * adding
        if adding and (least := min(record.printed_count for record in self.records.values())) < have:
            raise GameError(
                tr(
                    "A book has one number for every game, but the games' sets run from {least} to "
                    "{have}. Print more for the games that have fewer, or print new books.",
                    least=least,
                    have=have,
                )
            )
        parts = [game.card_layout.parts for game in self.games.values()]
        most = MAX_PRINTED // max(parts)
        limit = tr("A game's set holds up to {most} cards.", most=MAX_PRINTED)
        if any(game.holds_strips for game in self.games.values()):
            limit = tr(
                "A game's set holds up to {tickets} tickets, which is {strips} strips.",
                tickets=MAX_PRINTED,
                strips=most,
            )
        if self.room_in_file // sum(parts) < most:
            most = self.room_in_file // sum(parts)
            limit = tr("All the games together hold up to {most} cards.", most=MAX_PRINTED_IN_FILE)
        if have + count > most:
            if most <= have:
                room = tr("There is room for no more.")
            elif have:
                room = tr("There is room for {count} more.", count=most - have)
            else:
                room = tr("There is room for {count}.", count=most)
            raise GameError(sentences(limit, room))
        return range(have + 1, have + count + 1)

    def dealt(self, serials: range, rng: Generator) -> dict[int, tuple[str, ...]]:
        """Each game's whole set, ending with new cards for these serial numbers. `rng` is left as it was."""
        rng = deepcopy(rng)
        return {
            place: dealt_set(game, self.records[place].printed if serials[0] > 1 else (), len(serials), rng)
            for place, game in self.games.items()
        }


def can_print_cards(state: State) -> bool:
    return state.game.has_cards or (state.kind == Kind.NIGHT and any(game.deals for game in state.plan.games))
