"""Everything a tab may know. While answers are hidden none is handed out, so none can show."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from ..model.bingo import Bingo
from ..model.game import Game
from ..model.results import Exact
from ..model.words import counted, duration, shortened
from ..workspace.design.answers import Asker
from ..workspace.design.design import Design
from ..workspace.jobs.worker import NoAnswer, Priority
from ..workspace.play.estimates import PATIENCE
from ..workspace.workspace import Workspace
from .figure import Figure, Switch, Table

Answer = TypeVar("Answer")

_FEWEST_FOR_AN_ESTIMATE = 30


@dataclass(frozen=True)
class WhatIf:
    """The choices above that chart. A knob that does not suit the game gives way."""

    first: str = ""
    second: str = ""  # with one, the chart is a map
    minutes: bool = False
    aim: int = 10  # in minutes or draws, as the chart is
    aiming: bool = False


@dataclass(frozen=True)
class Plan:
    """The choices on that tab. They last from game to game of an evening."""

    deadline: int | None = None  # in minutes, or in draws where those take no time; None is the tab's own choice
    jackpot_percent: int = 10
    call_limit: int | None = None  # once the marker has been moved off the one that the percentage gives


@dataclass
class Viewpoint:
    """The user's choices on the charts."""

    views: dict[str, str] = field(default_factory=dict)  # by the tab's id
    switches: set[str] = field(default_factory=set)  # the ids of those that are on
    marker: int | None = None  # a draw; None is the tab's own choice
    slider: int | None = None
    face: int | None = None  # the number that was clicked
    hovered: int | None = None  # and the one pointed at
    what_if: WhatIf = WhatIf()
    plan: Plan = Plan()


class Scene:
    def __init__(self, workspace: Workspace, asker: Asker, viewpoint: Viewpoint, view: str) -> None:
        design, simulations = workspace.design, workspace.simulations
        self.game = design.game
        self.prize = design.prize
        self.card = design.card
        self.word = self.game.draw_word
        self.records = workspace.estimates.ledger.records
        self.totals = self.records[self.prize].totals
        self.latest = simulations.latest[self.prize].totals if simulations.latest else None  # from the stage
        self.pins = workspace.answers.pins
        self.previewed = workspace.answers.previewed
        self.seed = workspace.chance.seed
        self.hidden = workspace.answers.hidden.value
        self.view = view
        self.marker = viewpoint.marker
        self.slider = viewpoint.slider
        self.face = viewpoint.face
        self.hovered = viewpoint.hovered
        self.what_if = viewpoint.what_if
        self.plan = viewpoint.plan
        self.tallies = workspace.draws.tallies
        self.evening = workspace.programme.evening
        agenda = workspace.programme.agenda
        self.place = agenda.place if agenda and agenda.on_step else None  # of the step whose game is in hand
        self.pending = False  # something was asked for that has not come yet
        self.failure = ""
        self._switches = viewpoint.switches
        self._answers = workspace.answers
        self._asker = asker

    def is_on(self, switch: Switch) -> bool:
        return switch.id in self._switches

    @property
    def bingo(self) -> Bingo:
        assert isinstance(self.game, Bingo)
        return self.game

    def exact(self, prize: int | None = None, game: Game | None = None) -> Exact | None:
        """The main answer for a prize or a pin, if there is one to show."""
        answer = self._answers.exact(game or self.game, self.prize if prize is None else prize)
        chosen = game is None and prize in (None, self.prize)
        self.pending |= answer is None and game is None and not self.hidden
        if answer and answer.method == "unavailable":
            self.failure = (answer.reason or "") if chosen else self.failure
            return None
        return answer

    def ask(
        self,
        function: Callable[..., Answer],
        *arguments: Any,
        exact: bool = True,
        priority: Priority = Priority.ASKED_FOR,
    ) -> Answer | None:
        """Anything else from the worker."""
        answer = self._asker.ask(priority, function, *arguments, exact=exact)
        self.pending |= answer is None and not (self.hidden and exact)
        if isinstance(answer, NoAnswer):
            self.failure = answer.reason
            return None
        return answer

    def winners(self) -> Exact | None:
        """The main answer, once it says who wins. That can take longer than the curve, or be out of reach."""
        answer = self.exact()
        if answer and answer.tie is None:
            self.failure = answer.reason or ""
            self.pending |= not answer.reason
            return None
        return answer

    def estimate(self, function: Callable[..., Answer], *arguments: Any, after: float = PATIENCE) -> Answer | None:
        """A short simulation, in place of an exact answer that is slow or cannot be had."""
        answer = self._asker.estimate(0 if self.failure else after, function, *arguments)
        self.pending |= answer is None and not self.hidden
        return answer

    def estimated(self, exact: object) -> bool:
        """Whether simulated games stand in for this answer."""
        return exact is None and not self.hidden and self.totals.finished >= _FEWEST_FOR_AN_ESTIMATE

    @property
    def why_estimated(self) -> str:
        return f"There is no exact answer: {self.failure}." if self.failure else "The exact answer is on its way."

    def unanswered(self, question: str) -> str:
        """What to say where an exact answer would stand."""
        if self.hidden:
            return f"Predict first. {question}"
        return f"There is no exact answer: {self.failure}." if self.failure else "Working out the exact answer…"

    def at(self, draw: float) -> str:
        """A draw, with the time that it takes to get there."""
        seconds = self.game.seconds_per_draw
        return f"{self.word} {draw:,}" + (f" ({duration(draw * seconds)})" if seconds else "")

    def named(self, prize: int, what: str) -> str:
        """For a series, in a chart that may show several prizes."""
        names = self.game.prize_names
        return f"{shortened(names[prize], 20)}, {what.lower()}" if len(names) > 1 else what

    @property
    def unfinished_note(self) -> str:
        totals = self.totals
        if totals.finished == totals.games:
            return ""
        return f"The simulated figures are of the {counted(totals.finished, 'game')} that ended within the limit."

    @property
    def tally_note(self) -> str:
        tallied = self.totals.tallied
        games = self.totals.games
        return f"The bars cover {'the first ' * (tallied < games)}{counted(tallied, 'game')}." if tallied else ""


@dataclass(frozen=True)
class Tab:
    id: str
    title: str
    build: Callable[[Scene], Figure]
    views: Callable[[Game], Mapping[str, str]] = lambda game: {}  # the text for each key
    suits: Callable[[Game], bool] = lambda game: True
    point: Callable[[Design, Viewpoint, Figure, float], None] | None = None  # a click or drag at this x
    pick: Callable[[Design, Table, int, int], None] | None = None  # a click on a row and column of its grid
    slide: Callable[[Viewpoint, int], None] | None = None  # its slider moves something other than `Viewpoint.slider`
    in_evening: bool | None = None  # True shows it only while an evening is open, and False never then
