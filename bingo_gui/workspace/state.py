"""What is in hand in one place at one moment."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from ..files.games.splitting import Opened
from ..model.devices.device import Device
from ..model.game import Game
from ..model.programme import Step
from ..model.sittings.log import Round, Sitting
from ..model.sittings.plan import Kind, Plan
from ..model.sittings.record import Record
from ..simulation.tally import Tally
from .chance import Chance, Pile
from .viewpoint import Viewpoint


class Policy(Enum):
    """Who a round is played for."""

    ALONE = auto()  # the computer plays on from game to game, and each joins the simulated ones
    CLASS = auto()  # play waits at each win, which becomes a result of the class
    HALL = auto()  # a win stops nothing and shows nowhere, until it is claimed


@dataclass(eq=False)
class Origin:
    """The file or example that a plan came from, as it stood when last opened or saved. All its edits share one."""

    plan: Plan | None  # None if no example or file holds it
    path: Path | None = None
    fingerprint: str = ""  # of the file, as it was last seen
    sitting_id: str = ""  # of the sitting that the file is for; none for an example, or a lesson alone
    sitting: Sitting | None = None  # as the file holds it

    @classmethod
    def of(cls, opened: Opened) -> "Origin":
        sitting = opened.sitting
        if opened.plan.kind == Kind.LESSON and sitting.is_empty:
            return cls(opened.plan, opened.path, opened.fingerprint)
        return cls(opened.plan, opened.path, opened.fingerprint, sitting.id, sitting)


@dataclass(frozen=True)
class Pin:
    game: Game
    prize: int
    name: str = ""  # with none, it is called by how it differs from the design in hand
    look: int = 0  # which colour and shape are its own
    sitting_id: str = ""  # of the class whose cards it has


@dataclass(frozen=True)
class Tallies:
    """The draws of one device. Real ones and the computer's are never mixed."""

    typed: Tally
    computer: Tally
    showing_typed: bool

    @property
    def shows_typed(self) -> bool:
        """Where there are draws of one kind only, those show."""
        return bool(self.typed.draws and (self.showing_typed or not self.computer.draws))

    @property
    def shown(self) -> Tally:
        return self.typed if self.shows_typed else self.computer


@dataclass(frozen=True, eq=False, kw_only=True)
class State:
    plan: Plan
    origin: Origin
    sitting: Sitting
    place: int = 0  # of the plan's game that is in hand
    draft: Game | None = None  # a lesson's game, as it has been changed since going to its step

    round_alone: Round  # the one on the stage while the room has none
    pile: Pile
    tally: Tally  # the computer's draws

    view: Viewpoint = field(default_factory=Viewpoint)
    prize: int = 0  # the one that the designer and the charts show
    card: int = 0  # the chosen one of the named players
    pins: tuple[Pin, ...] = ()
    compared: Sitting | None = None  # another class, to show with this one
    pooled: bool = False
    showing_typed: bool = False
    hidden: bool = False  # the exact answers
    answered: bool = False  # the step's answer is revealed
    real_dice: bool = False
    keep_drawing: bool = False
    in_hall: bool = False  # a single game is called as a night's are

    @classmethod
    def of(cls, opened: Opened, origin: Origin, chance: Chance, place: int = 0) -> "State":
        game = opened.plan.record(opened.sitting, place).game
        return cls(
            plan=opened.plan,
            origin=origin,
            sitting=opened.sitting,
            place=place,
            round_alone=chance.new_round(),
            pile=chance.new_pile(game),
            tally=Tally.empty(len(game.draws_with)),
            view=Viewpoint("plan") if opened.plan.kind == Kind.NIGHT else Viewpoint(),
        )

    @property
    def kind(self) -> Kind:
        return self.plan.kind

    @property
    def step(self) -> Step | None:
        return self.plan.steps[self.place] if self.plan.steps else None

    @cached_property
    def record(self) -> Record:
        return self.plan.record(self.sitting, self.place, self.draft)

    @cached_property
    def records(self) -> list[Record]:
        """One for each of the plan's games."""
        return [self.record if at == self.place else each for at, each in enumerate(self.plan.records(self.sitting))]

    @property
    def game(self) -> Game:
        """As it is played, with the class's cards."""
        return self.record.game

    def designing(self, design: Game) -> dict[str, Any]:
        """The changes that make this the design in hand. A lesson keeps its step's own until that is updated."""
        if design == self.record.design:
            return {}
        return {"draft": design} if self.kind == Kind.LESSON else {"plan": self.plan.with_games({self.place: design})}

    @property
    def paper_round(self) -> Round | None:
        """The room's game in progress."""
        round_ = self.record.round
        return round_ if round_ and round_.draws else None

    @property
    def round(self) -> Round:
        return self.paper_round or self.round_alone

    @property
    def holds_cards(self) -> bool:
        """Whether the cards on the stage are in the room's hands."""
        return bool(self.record.cards and self.record.cards.on_paper)

    @property
    def policy(self) -> Policy:
        if self.kind == Kind.NIGHT or self.in_hall:
            return Policy.HALL
        return Policy.CLASS if self.paper_round or self.holds_cards else Policy.ALONE

    @cached_property
    def dealing(self) -> object:
        """Equal for two states in which the same seed and draws make the very same round."""
        cards = self.record.cards
        return self.game.rules, cards and (cards.on_paper, cards.printed, cards.sold)

    @property
    def tallies(self) -> Tallies:
        return Tallies(typed_tally(self.record), self.tally, self.showing_typed)

    @property
    def path(self) -> Path | None:
        """The file that Save writes. Another sitting's is never overwritten."""
        return self.origin.path if self.origin.sitting_id in ("", self.sitting.id) else None

    @property
    def saves_sitting(self) -> bool:
        """Whether Save writes the sitting too. A lesson's file holds the lesson alone."""
        return self.kind != Kind.LESSON or self.origin.sitting_id == self.sitting.id

    @property
    def sitting_is_saved(self) -> bool:
        return self.sitting == self.origin.sitting

    @property
    def modified(self) -> bool:
        is_new_and_empty = self.sitting.is_empty and not self.path
        sitting_differs = self.saves_sitting and not (self.sitting_is_saved or is_new_and_empty)
        return sitting_differs or self.plan != self.origin.plan


def typed_tally(*records: Record) -> Tally:
    """The real draws of one game, in all these sittings."""
    numbers = (number for record in records for entry in record.rolls for number in entry.numbers)
    tally = _tally_of(records[0].design.rules.draws_with, tuple(numbers))
    rows = [row.counts for record in records for row in record.tallies]
    return replace(tally, counts=tally.counts + np.sum(rows, axis=0)) if rows else tally


@lru_cache(maxsize=4)
def _tally_of(device: Device, numbers: tuple[int, ...]) -> Tally:
    empty = Tally.empty(len(device))
    return empty.plus([device.face_of(number) for number in numbers]) if numbers else empty
