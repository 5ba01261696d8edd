"""A plan: a game, lesson or night that can be used again, with nothing in it that any room did."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from ..checked import digest
from ..game import Game
from ..programme import Document, Programme, Step
from .log import Sitting
from .record import Record


class Kind(StrEnum):
    GAME = "game"
    LESSON = "lesson"
    NIGHT = "night"


@dataclass(frozen=True)
class Plan:
    document: Document
    keys: tuple[str, ...] = ("",)  # under which a sitting logs each game. A lesson's steps of one game share theirs.

    @classmethod
    def of(cls, document: Document) -> "Plan":
        if not isinstance(document, Programme):
            return cls(document)
        kind = document.kind or (Kind.LESSON if any(step.question for step in document.steps) else Kind.NIGHT)
        keys = map(lesson_key, document.steps) if kind == Kind.LESSON else map(str, range(len(document.steps)))
        return cls(replace(document, kind=str(kind)), tuple(keys))

    @property
    def name(self) -> str:
        return self.document.name

    @property
    def programme(self) -> Programme | None:
        return self.document if isinstance(self.document, Programme) else None

    @property
    def kind(self) -> Kind:
        return Kind(self.programme.kind) if self.programme else Kind.GAME

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.programme.steps if self.programme else ()

    @property
    def games(self) -> tuple[Game, ...]:
        return self.document.games if isinstance(self.document, Programme) else (self.document,)

    @cached_property
    def rules_digest(self) -> str:
        return digest(*(game.rules for game in self.games))

    def record(self, sitting: Sitting, place: int, design: Game | None = None) -> Record:
        """What the sitting holds for the game at that place, or for another design that stands in for it."""
        any_cards = bool(self.steps and self.steps[place].class_cards)
        return Record(design or self.games[place], sitting, self.keys[place], any_cards)

    def records(self, sitting: Sitting) -> list[Record]:
        return [self.record(sitting, place) for place in range(len(self.keys))]

    def pin_records(self, sitting: Sitting, place: int) -> list[Record]:
        """One for each of a step's pins, which may show a class's cards too."""
        pins = enumerate(self.steps[place].pins)
        return [Record(pin.game, sitting, digest(self.keys[place], index, pin.game.rules)) for index, pin in pins]

    def with_games(self, games: Mapping[int, Game]) -> "Plan":
        """With these games at their places."""
        every = tuple(games.get(place, game) for place, game in enumerate(self.games))
        return replace(self, document=self.programme.with_games(every) if self.programme else every[0])

    def with_steps(self, steps: Iterable[Step], keys: Iterable[str]) -> "Plan":
        assert self.programme
        return Plan(replace(self.programme, steps=tuple(steps)), tuple(keys))


def lesson_key(step: Step) -> str:
    """The key under which a step is logged. It follows from the rules, so a sitting still fits a reworded lesson."""
    return digest(step.game.rules, step.class_cards is False)
