"""Games in order: a lesson, or a night."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any

from msgspec import Meta

from .bingo import Bingo
from .checked import Checked, GameError, Text, one_of
from .classroom import Classroom, ClassroomField
from .editing.variants import KNOBS, PATTERN
from .game import Game
from .language import tr, trc, trn
from .limits import (
    MAX_IN_DRAWS,
    MAX_INTERVAL,
    MAX_PINS,
    MAX_PRINTED_IN_FILE,
    MAX_PRIZES,
    MAX_QUESTION,
    MAX_STEP_GAMES,
    MAX_STEPS,
)
from .money import Amount, checked_amount

if TYPE_CHECKING:
    _Game = Game
else:  # msgspec cannot tell two kinds of dataclass apart
    _Game = Annotated[Any, Meta(description=tr('a table of a game\'s keys, such as {{ example = "uk-90" }}'))]

PART_TITLES = {
    "predict": tr("Predict"),
    "play": trc("part of a lesson", "Play"),
    "compare": tr("Compare"),
    "explain": tr("Explain"),
}
SHOWS = "both", "stage", "chart"
ENTRIES = "guesses", "lengths", "winners", "finishes", "draws", "tallies"
TAB_IDS = "game length", "draws", "winners", "card", "what if", "settling down", "why"

_Words = Annotated[
    str, Meta(max_length=MAX_QUESTION, description=tr("text in quotes, of up to {most} characters", most=MAX_QUESTION))
]
_NO_SITTING = Classroom()
_Flag = Annotated[bool, Meta(description=tr("true or false"))]
_Count = Annotated[
    int, Meta(ge=0, le=MAX_STEP_GAMES, description=tr("a whole number from 0 to {most}", most=MAX_STEP_GAMES))
]
_Prize = Annotated[int, Meta(ge=1, le=MAX_PRIZES, description=tr("a prize's place in its game, from 1"))]
_Names = Annotated[tuple[str, ...], Meta(description=tr("a list of names in quotes"))]
_Outcomes = Annotated[
    tuple[int | str, ...], Meta(description=tr('a list of numbers or words, such as [5, 6] or ["Red"]'))
]
_Seconds = Annotated[float, Meta(ge=0, le=600, description=tr("a number from 0 to 600"))]


def _check_prize(game: Game, prize: int) -> None:
    if not isinstance(game, Game):
        raise GameError(tr('game must be a table of a game\'s keys, such as {{ example = "uk-90" }}'))
    if prize > len(game.prize_names):
        raise GameError(tr("prize is {prize}, but the game has only {count}", prize=prize, count=len(game.prize_names)))


@dataclass(frozen=True, kw_only=True)
class PinnedCurve(Checked):
    game: _Game
    prize: _Prize = 1
    name: Text = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_prize(self.game, self.prize)


@dataclass(frozen=True, kw_only=True)
class Step(Checked):
    """A game, what to ask about it, and how the window is set up."""

    question: _Words = ""
    answer: _Words = ""
    on_paper: _Words = ""  # the question as a worksheet asks it, where that differs
    part: Text = ""
    show: Text = ""  # what the audience sees
    tab: Text = ""
    view: Text = ""
    switches: _Names = ()
    vary: _Names = ()
    marker: _Count = 0
    page: _Count = 0  # of Why, from 1
    outcomes: _Outcomes = ()  # what the draws are counted for
    in_draws: Annotated[
        int, Meta(ge=0, le=MAX_IN_DRAWS, description=tr("a whole number up to {most}", most=MAX_IN_DRAWS))
    ] = 0
    runs: _Count = 0
    prize: _Prize = 1
    hide: _Flag = False
    games: _Count = 0
    draws: _Count = 0
    real_dice: _Flag = False
    enter: Text = ""  # what the class has to enter
    # Whether the class's cards play. If unset, only those that it entered for this game do.
    class_cards: Annotated[bool | None, Meta(description=tr("true or false"))] = None
    keep_edits: _Flag = False  # the class is invited to change the cards
    interval: Annotated[
        int, Meta(ge=0, le=MAX_INTERVAL, description=tr("a whole number up to {most}", most=MAX_INTERVAL))
    ] = 0
    game: _Game
    pins: Annotated[
        tuple[PinnedCurve, ...], Meta(max_length=MAX_PINS, description=tr("up to {most} tables", most=MAX_PINS))
    ] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_prize(self.game, self.prize)
        for key, choices in ("part", PART_TITLES), ("show", SHOWS), ("tab", TAB_IDS), ("enter", ENTRIES):
            self._settle(key, getattr(self, key) and one_of(key, getattr(self, key), choices))
        self._settle("vary", tuple(one_of("vary", knob, (*KNOBS, PATTERN)) for knob in self.vary))
        if len(self.vary) > 2:
            raise GameError(tr("vary takes one or two things; found {count}", count=len(self.vary)))
        for outcome in self.outcomes:
            if _face(self.game, outcome) is None:
                raise GameError(tr("outcomes: {outcome} cannot come up in this game", outcome=str(outcome)[:40]))

    @property
    def faces(self) -> tuple[int, ...]:
        """The faces of its `outcomes`, rising."""
        return tuple(sorted({_face(self.game, outcome) or 0 for outcome in self.outcomes}))

    def with_game(self, game: Game) -> "Step":
        """With this game, and whatever of its set-up that game has."""
        outcomes = tuple(outcome for outcome in self.outcomes if _face(game, outcome) is not None)
        return replace(self, game=game, prize=min(self.prize, len(game.prize_names)), outcomes=outcomes)


def _face(game: Game, outcome: int | str) -> int | None:
    device = game.draws_with
    if isinstance(outcome, str):
        return device.face_labelled(outcome)
    return device.face_of(outcome) if device.has(outcome) else None


def with_pinned_games(step: Step, games: Iterable[Game]) -> Step:
    """The step, with these games in its pins."""
    pins = tuple(replace(pin, game=game) for pin, game in zip(step.pins, games, strict=True))
    return step if pins == step.pins else replace(step, pins=pins)


@dataclass(frozen=True, kw_only=True)
class Programme(Checked):
    """A lesson or a night. Its arguments are the keys of a programme file."""

    kind: Text = ""  # unset: a lesson if any step has a question

    name: Text = "Programme"
    description: Text = ""
    ages: Text = ""
    minutes: Annotated[int, Meta(ge=0, le=1440, description=tr("a whole number from 0 to 1,440"))] = 0
    aim: Text = ""
    materials: Text = ""
    seconds_per_draw: _Seconds = 0.0
    seconds_per_prize: _Seconds = 0.0
    price: Amount = None  # of a book, which stands for all the games
    steps: Annotated[
        tuple[Step, ...],
        Meta(min_length=1, max_length=MAX_STEPS, description=tr("1 to {most} [[steps]] tables", most=MAX_STEPS)),
    ]

    classroom: ClassroomField = _NO_SITTING  # the sitting's name and date

    def __post_init__(self) -> None:
        super().__post_init__()
        self._settle("price", checked_amount("price", self.price))
        self._settle("kind", self.kind and one_of("kind", self.kind, ("lesson", "night")))
        if self.classroom != Classroom(name=self.classroom.name, date=self.classroom.date):
            raise GameError(tr("classroom: a programme's has only name and date; the rest goes in each step's game"))
        if (printed := sum(len(game.classroom.printed) for game in self.games)) > MAX_PRINTED_IN_FILE:
            raise GameError(
                tr(
                    "a file holds up to {most} printed cards; this has {printed}",
                    most=MAX_PRINTED_IN_FILE,
                    printed=printed,
                )
            )

    @property
    def games(self) -> tuple[Game, ...]:
        return tuple(step.game for step in self.steps)

    @property
    def rules(self) -> tuple[Game, ...]:
        return tuple(game.rules for game in self.games)

    @cached_property
    def called_rules(self) -> tuple[Game, ...]:
        """Each game's rules without the jackpots, which add neither a call nor a winner."""
        return tuple(
            game.with_prizes(game.called_prizes).rules if isinstance(game, Bingo) and any(game.stakes) else game.rules
            for game in self.games
        )

    def seconds(self, draws: float) -> float:
        """The time that the whole takes, with so many draws."""
        return self.playing_seconds(draws, self.games) + 60 * self.interval_minutes()

    def playing_seconds(self, draws: float, games: Iterable[Game]) -> float:
        """The time that so many draws take, with the prizes of these games."""
        return draws * self.seconds_per_draw + sum(len(game.called_prizes) for game in games) * self.seconds_per_prize

    @property
    def intervals(self) -> tuple[int, ...]:
        """The minutes of interval after each game. The last has none, whatever its step says."""
        return *(step.interval for step in self.steps[:-1]), 0

    def interval_minutes(self, first: int = 0) -> int:
        """The minutes of all the intervals from the game at `first` to the last."""
        return sum(self.intervals[first:])

    def with_games(self, games: tuple[Game, ...]) -> "Programme":
        """The programme with these games, one for each step."""
        pairs = zip(self.steps, games, strict=True)
        return replace(self, steps=tuple(step if game is step.game else step.with_game(game) for step, game in pairs))


Document = Game | Programme  # what a file holds


def interval_notice(minutes: int) -> str:
    return trn("Now a {count}-minute interval.", "Now a {count}-minute interval.", minutes)
