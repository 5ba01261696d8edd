"""Which games are printed for, and the cards that an order adds to their sets."""

from collections.abc import Container, Sequence
from copy import deepcopy
from dataclasses import dataclass

from numpy.random import Generator

from ...model.bingo import Bingo
from ...model.cards.card import grid_text, text_grid
from ...model.checked import GameError
from ...model.fixed_cards import fixed_cards, with_printed
from ...model.game import Game
from ...model.limits import MAX_PRINTED, MAX_PRINTED_IN_FILE
from ...model.programme import Programme
from ...model.progress import checkpoint
from ...model.words import counted, plural, shortened
from ...simulation.dealing import deal_different
from ...workspace.state import State


def game_heading(evening: Programme, place: int) -> str:
    """Such as "Game 2 of 6 · Four corners"."""
    number, name = f"Game {place + 1}", shortened(evening.games[place].name, 60)
    return f"{number} of {len(evening.steps)}" + f" · {name}" * (name != number)


@dataclass(frozen=True)
class Order:
    title: str
    games: dict[int, Bingo]  # by their places in the programme
    evening: Programme | None
    books: bool
    room_in_file: int  # for the cards of these games

    @classmethod
    def for_game(cls, state: State) -> "Order | None":
        game, agenda = state.game, state.filed_agenda
        if not isinstance(game, Bingo):
            return None
        if not (agenda and agenda.on_step):
            return cls(game.name, {0: game}, None, False, MAX_PRINTED_IN_FILE)
        # A lesson's steps of one game all hold its set.
        alike = [agenda.is_lesson and step.game.rules == agenda.step.game.rules for step in agenda.programme.steps]
        holders = {agenda.place, *(place for place, same in enumerate(alike) if same)}
        room = _room_beside(agenda.games, holders) // len(holders)
        evening = None if agenda.is_lesson else state.whole_programme
        return cls(evening.name if evening else game.name, {agenda.place: game}, evening, False, room)

    @classmethod
    def for_books(cls, state: State) -> "Order | None":
        """Of an evening's games that deal their cards."""
        evening = state.whole_programme if state.agenda and not state.agenda.is_lesson else None
        if not evening:
            return None
        games = {place: game for place, game in enumerate(evening.games) if isinstance(game, Bingo) and not game.cards}
        return cls(evening.name, games, evening, True, _room_beside(evening.games, games)) if games else None

    @property
    def first(self) -> Bingo:
        return next(iter(self.games.values()))

    @property
    def noun(self) -> str:
        return "book" if self.books else self.first.card_noun

    @property
    def printed_count(self) -> int:
        return max(game.printed_count for game in self.games.values())

    def heading(self, place: int) -> str:
        return game_heading(self.evening, place) if self.evening else ""

    def new_serials(self, count: int, *, adding: bool) -> range:
        have = self.printed_count * adding
        if adding and (least := min(game.printed_count for game in self.games.values())) < have:
            raise GameError(
                f"A book has one number for every game, but the games' sets run from {least:,} to {have:,}. "
                "Print more for the games that have fewer, or print new books."
            )
        parts = [game.card_layout.parts for game in self.games.values()]
        most = MAX_PRINTED // max(parts)
        limit = f"A game's set holds up to {MAX_PRINTED:,} cards"
        if any(game.holds_strips for game in self.games.values()):
            limit = f"A game's set holds up to {MAX_PRINTED:,} tickets, which is {most:,} strips"
        if self.room_in_file // sum(parts) < most:
            most = self.room_in_file // sum(parts)
            limit = f"All the games together hold up to {MAX_PRINTED_IN_FILE:,} cards"
        if have + count > most:
            room = f"{most - have:,} more" if have else counted(most, self.noun)
            raise GameError(f"{limit}. There is room for {room if most > have else f'no more {plural(self.noun)}'}.")
        return range(have + 1, have + count + 1)

    def dealt(self, serials: range, rng: Generator) -> dict[int, tuple[str, ...]]:
        """Each game's whole set, ending with new cards for these serial numbers. `rng` is left as it was."""
        rng, sets = deepcopy(rng), {}
        for place, game in self.games.items():
            checkpoint()
            old = game.classroom.printed if serials[0] > 1 else ()
            new = deal_different(game, rng, len(serials), besides=frozenset(map(text_grid, old)))
            sets[place] = (*old, *map(grid_text, new))
            # Checking a set is slow only the first time, which is here in the thread.
            fixed_cards(with_printed(game, sets[place]))
        return sets


def can_print_cards(state: State) -> bool:
    return isinstance(state.game, Bingo) or Order.for_books(state) is not None


def _room_beside(games: Sequence[Game], places: Container[int]) -> int:
    others = (game for place, game in enumerate(games) if place not in places)
    return MAX_PRINTED_IN_FILE - sum(len(game.classroom.printed) for game in others)
