"""The programme in hand, where it stands, and what the room has put into each step."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..model.bingo import Bingo
from ..model.checked import GameError
from ..model.classroom import Classroom
from ..model.game import Game
from ..model.programme import Programme, Step
from ..simulation.tally import Tally


@dataclass(eq=False)
class ProgrammeFile:
    """Where a programme came from, and how it stood when last opened or saved. All its edits share one of these."""

    saved: Programme | None
    path: Path | None = None
    fingerprint: str = ""


@dataclass(frozen=True)
class Held:
    """What going to a step gives."""

    game: Game
    typed: Tally | None = None  # the class's real draws
    key: object = field(default_factory=object, compare=False)  # the same wherever the step is moved to


@dataclass(frozen=True, eq=False)
class Agenda:
    programme: Programme
    file: ProgrammeFile
    is_lesson: bool
    held: tuple[Held, ...]  # for each step
    place: int = 0
    on_step: bool = True  # False once another game has been opened

    @classmethod
    def of(cls, programme: Programme, file: ProgrammeFile, *, is_lesson: bool) -> "Agenda":
        return cls(programme, file, is_lesson, tuple(map(Held, programme.games)))

    @property
    def step(self) -> Step:
        return self.programme.steps[self.place]

    @property
    def games(self) -> tuple[Game, ...]:
        return tuple(held.game for held in self.held)

    def holding(self, game: Game, typed: Tally) -> "Agenda":
        """With the game in hand filed under this step. In a lesson, other steps of the same game share in it."""
        if not self.on_step:
            return self

        def filed(place: int, step: Step, held: Held) -> Held:
            if not self.is_lesson:
                return replace(held, game=game, typed=typed) if place == self.place else held
            if step.game.draws_with == game.draws_with:
                held = replace(held, typed=typed)
            if step.game.rules != self.step.game.rules:
                return held
            same_cards = _cards(game) == _cards(held.game) == _cards(step.game)
            if place == self.place or same_cards or (step.keep_edits and self.step.keep_edits):
                return replace(held, game=_in_set_up(step.game, game))
            return replace(held, game=replace(held.game, classroom=_with_results(held.game.classroom, game.classroom)))

        steps = enumerate(zip(self.programme.steps, self.held, strict=True))
        return replace(self, held=tuple(filed(place, step, held) for place, (step, held) in steps))


def _cards(game: Game) -> object:
    return game.cards if isinstance(game, Bingo) else ()


def _with_results(room: Classroom, other: Classroom) -> Classroom:
    return replace(room, guesses=other.guesses, lengths=other.lengths, winners=other.winners, finishes=other.finishes)


def _in_set_up(set_up: Game, theirs: Game) -> Game:
    """The step's game, with the class's cards and results. Where those would not survive, the class's game as it is."""
    room = theirs.classroom
    if room.printed or room.round or type(theirs) is not type(set_up):
        return theirs
    if not (isinstance(set_up, Bingo) and isinstance(theirs, Bingo) and theirs.cards):
        return replace(set_up, classroom=room)
    with suppress(GameError):
        description = set_up.description if theirs.cards == set_up.cards else ""
        return replace(set_up, cards=theirs.cards, players=theirs.players, classroom=room, description=description)
    return theirs
