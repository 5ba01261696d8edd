"""What is in hand at one moment. Undo goes from one state to another, and the keeper writes the latest to disk."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from pathlib import Path
from zlib import crc32

from numpy.random import Generator

from ..model.classroom import Round
from ..model.devices.device import Device
from ..model.fixed_cards import FixedCards, fixed_cards
from ..model.game import Game
from ..model.programme import Document, Programme
from ..simulation.chance import generator
from ..simulation.ledger import Ledger
from ..simulation.tally import Tally
from ..simulation.totals import Outcome
from .agenda import Agenda

_BATCHES_A_PILE = 1 << 32


@dataclass(eq=False)
class Source:
    """Where a design came from, and how it stood when last opened or saved. All its edits share one of these."""

    game: Game | None  # None if no example or file holds it
    path: Path | None = None
    fingerprint: str = ""  # of the file, as it was last seen
    round: Round | None = None  # the paper game that the file holds

    @classmethod
    def holding(cls, game: Game, path: Path | None, fingerprint: str) -> "Source":
        return cls(with_round(game, None), path, fingerprint, game.classroom.round)


@dataclass(eq=False)
class Pile:
    """The simulated games of one set of rules. It hands out batch numbers, so that no game is played twice."""

    rules: Game
    ledger: Ledger
    seed: int
    next_batch: int
    latest: list[Outcome] | None = None  # the last round, if it came from the stage

    def __iter__(self) -> Iterator[int]:
        return self

    def __next__(self) -> int:
        self.next_batch += 1
        return self.next_batch - 1


@dataclass(eq=False)
class Tallies:
    """The draws of one device. Real ones and the computer's are never mixed."""

    device: Device
    typed: Tally
    computer: Tally
    showing_typed: bool = False

    @classmethod
    def of(cls, game: Game) -> "Tallies":
        device = game.draws_with
        return cls(device, Tally.empty(len(device)), Tally.empty(len(device)))

    @property
    def shown(self) -> Tally:
        return self.typed if self.showing_typed else self.computer

    def carried_to(self, game: Game) -> "Tallies":
        return self if game.draws_with == self.device else Tallies.of(game)


@dataclass(eq=False)
class Chance:
    """Numbers the rounds, piles and printed sets of one seed, so that no two of them are alike."""

    seed: int
    rounds: Iterator[int] = field(default_factory=count)
    piles: Iterator[int] = field(default_factory=count)
    printings: Iterator[int] = field(default_factory=count)
    tallyings: Iterator[int] = field(default_factory=count)

    def new_round(self) -> Round:
        return Round(seed=self.seed, number=next(self.rounds))

    def new_pile(self, game: Game) -> Pile:
        return Pile(game.rules, Ledger(len(game.prize_names)), self.seed, next(self.piles) * _BATCHES_A_PILE)

    def for_printing(self) -> Generator:
        return generator(self.seed, "print", next(self.printings))

    def for_tallies(self) -> Generator:
        return generator(self.seed, "tally", next(self.tallyings))

    def go_past(self, state: "State") -> None:
        """After a restart with the same seed, so that the rounds and cards to come are not those in hand."""
        self.printings = count(crc32("".join(state.game.classroom.printed).encode()))
        self.tallyings = count(state.tallies.computer.draws)
        if state.round.seed == self.seed:
            self.rounds = count(state.round.number + 1)

    def rewind(self) -> None:
        """From here on, the seed gives what it would after a fresh start."""
        self.rounds = count()
        self.piles = count()
        self.printings = count()
        self.tallyings = count()


@dataclass(frozen=True, eq=False)
class State:
    game: Game  # with the class's record, and without the round
    source: Source
    round: Round
    pile: Pile
    tallies: Tallies
    prize: int = 0  # the one that the designer and the charts show
    aside: Game | None = None  # an earlier design, with the paper game that could not go on under this one
    agenda: Agenda | None = None

    @cached_property
    def cards(self) -> FixedCards | None:
        return fixed_cards(self.game)

    @property
    def on_paper(self) -> bool:
        """Whether a room is playing. Its game cannot be played again, and is class data, never simulation."""
        return self.round.aloud or self.is_recorded

    @property
    def is_recorded(self) -> bool:
        """Whether the round's wins are the room's own."""
        return self.round.typed or bool(self.cards and self.cards.on_paper)

    @property
    def paper_round(self) -> Round | None:
        return self.round if self.round.draws and self.on_paper else None

    @property
    def modified(self) -> bool:
        return self.game != self.source.game or self.paper_round != self.source.round

    @cached_property
    def whole_game(self) -> Game:
        """What a file holds: the design, and the paper game in progress."""
        return with_round(self.game, self.paper_round)

    @property
    def in_evening(self) -> bool:
        """Whether the design is one of an evening's games."""
        return bool(self.agenda and self.agenda.on_step and not self.agenda.is_lesson)

    @property
    def filed_agenda(self) -> Agenda | None:
        """With the game in hand filed under its step."""
        return self.agenda and self.agenda.holding(self.whole_game, self.tallies.typed)

    @cached_property
    def whole_programme(self) -> Programme | None:
        """What a file holds: the steps, with all that the room has put into them."""
        agenda = self.filed_agenda
        return agenda.programme.with_games(agenda.games) if agenda else None

    @property
    def programme_modified(self) -> bool:
        return self.agenda is not None and self.whole_programme != self.agenda.file.saved

    @property
    def unsaved(self) -> list[Document]:
        """The work that no file holds."""
        found: list[Document] = [self.whole_programme] if self.whole_programme and self.programme_modified else []
        in_programme = self.filed_agenda and self.whole_game in self.filed_agenda.games
        return [*found, self.whole_game] if self.modified and not in_programme else found


def with_round(game: Game, round_: Round | None) -> Game:
    return game if game.classroom.round == round_ else replace(game, classroom=replace(game.classroom, round=round_))
