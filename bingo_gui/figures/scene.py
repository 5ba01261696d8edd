"""Everything a tab may know. While answers are hidden none is handed out, so none can show."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

import numpy as np

from ..model.arrays import Floats
from ..model.bingo import Bingo
from ..model.game import Game
from ..model.results import Exact
from ..model.words import MISSING, counted, duration, shortened
from ..workspace.answers import Asker
from ..workspace.design import Design
from ..workspace.estimates import PATIENCE
from ..workspace.worker import NoAnswer, Priority
from ..workspace.workspace import Workspace
from .figure import Axis, Figure, Ink, Series, Switch, Table
from .terms import Term

Answer = TypeVar("Answer")

_FEWEST_FOR_AN_ESTIMATE = 30
_FEWEST_SHOWN_WHOLE = 1 / 5  # as one result's share: five or more of the class's are never cut off
NO_GAMES = "Press Play or +10,000, and simulated games will pile up here."
SDS_IN_MARGIN = 1.96  # a mean lands this close 19 times in 20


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
        seconds = self.game.classroom.seconds_per_draw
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


def is_dealt(game: Game) -> bool:
    return isinstance(game, Bingo) and not game.cards


def is_approximate(exact: Exact | None) -> bool:
    return exact is not None and exact.method == "approximate"


def method_name(exact: Exact | None) -> str:
    return "Approximate" if is_approximate(exact) else "Exact"


def facts_header(exact: Exact | None, corner: str = "") -> tuple[str, ...]:
    return corner, Term.APPROXIMATE if is_approximate(exact) else Term.EXACT, Term.SIMULATED


def bars_and_dots(
    x: Floats, simulated: Floats | None, exact: Floats | None, *, approximate: bool = False
) -> list[Series]:
    """The pairing that most charts show. An approximate answer is hollow, and of another shape."""
    series = [] if simulated is None else [Series("Simulated", "bars", Ink("bars"), x, simulated)]
    if exact is not None:
        dots = Series("Exact", "dots", Ink("exact"), x, exact, exact=True)
        series.append(replace(dots, name="Approximate", shape=3, hollow=True) if approximate else dots)
    return series


def chance_axis(series: list[Series]) -> Axis:
    """A handful of games makes very tall bars. They are cut off, or they would flatten the exact curve."""

    def peak(*, exact: bool) -> float:
        return max((float((s.y + s.base).max(initial=0)) for s in series if s.exact == exact), default=0)

    curve = peak(exact=True)
    bars = peak(exact=False) * 1.04
    top = max(curve * 1.12, min(bars, 2.4 * curve)) if curve else bars or 0.2
    ours = [each for each in series if 0 < each.brick <= _FEWEST_SHOWN_WHOLE]
    top = max([top, *(float(each.y.max()) * 1.06 for each in ours)])
    return Axis("", 0, min(top, 1.06), "percent")


def fitted(values: Any, length: int) -> Floats:
    """Cut, or padded with zeros."""
    some = np.asarray(values[:length], float)
    return np.pad(some, (0, length - len(some)))


def margin(sd: float, games: int) -> str:
    """How far chance alone may put the mean of this many games."""
    two_figures = float(f"{SDS_IN_MARGIN * sd / games**0.5:.2g}")
    return f"±{two_figures:,g}"


def chance_margin(games: int, chance: float = 0.5) -> str:
    """The same for simulated chances, of which the greatest is given."""
    likeliest = min(max(chance, 1 / games), 0.5)
    return f"{margin(100 * (likeliest * (1 - likeliest)) ** 0.5, games)} in 100, 19 times in 20"


def names_axis(title: str, names: Sequence[str]) -> Axis:
    room = 0.6 + max(4 - len(names), 0) / 2
    return Axis(title, -room, len(names) - 1 + room, "names", tuple(names))


def fact(name: str, *values: str | None) -> tuple[str, ...]:
    return name, *(value or MISSING for value in values)
