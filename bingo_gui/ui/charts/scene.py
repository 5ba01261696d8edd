"""Everything a tab may know. While answers are hidden none is handed out, so none can show."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ...model.arrays import Floats
from ...model.bingo import Bingo
from ...model.game import Game
from ...model.results import Exact
from ...model.words import MISSING, counted, duration, shortened
from ...simulation.ledger import Record
from ...simulation.totals import Totals
from ...workspace.worker import NoAnswer, Priority
from ..experiment import Pin
from ..jobs import Answer, Questions
from ..lab import Lab
from ..widgets import theme
from .figure import Axis, Figure, Series, Table

NO_GAMES = "Press Play or +10,000, and simulated games will pile up here."
SDS_IN_MARGIN = 1.96  # a mean lands this close 19 times in 20


@dataclass
class Viewpoint:
    """The user's choices on the charts."""

    views: dict[str, str] = field(default_factory=dict)  # for each tab
    switches: set[str] = field(default_factory=set)
    marker: int | None = None  # a draw; None is the tab's own choice
    slider: int | None = None


class Scene:
    def __init__(self, lab: Lab, questions: Questions, viewpoint: Viewpoint, view: str) -> None:
        self._lab, self._questions = lab, questions
        self.game, self.prize, self.card = lab.document.game, lab.document.prize, lab.document.card
        self.records: tuple[Record, ...] = lab.experiment.ledger.records
        self.totals: Totals = self.records[self.prize].totals
        self.latest = lab.experiment.latest[self.prize].totals if lab.experiment.latest else None
        self.seed, self.hidden = lab.experiment.seed, lab.settings.hide_exact.value
        self.pins: tuple[Pin, ...] = () if self.hidden else lab.experiment.pins
        self.view, self.switches = view, viewpoint.switches
        self.marker, self.slider = viewpoint.marker, viewpoint.slider
        self.word = self.game.draw_word
        self.pending = False  # something was asked for that has not come yet
        self.failure = ""

    @property
    def bingo(self) -> Bingo:
        assert isinstance(self.game, Bingo)
        return self.game

    def exact(self, prize: int | None = None, game: Game | None = None) -> Exact | None:
        """The main answer for a prize or a pin, if there is one to show."""
        if self.hidden:
            return None
        answer = self._lab.experiment.exact(game or self.game, self.prize if prize is None else prize)
        chosen = game is None and prize in (None, self.prize)
        self.pending |= answer is None and game is None
        if answer and answer.method == "unavailable":
            self.failure = (answer.reason or "") if chosen else self.failure
            return None
        return answer

    def ask(self, function: Callable[..., Answer], *arguments: Any, exact: bool = True) -> Answer | None:
        """Anything else from the worker."""
        if self.hidden and exact:
            return None
        answer = self._questions.ask(Priority.ASKED_FOR, function, *arguments)
        self.pending |= answer is None
        if isinstance(answer, NoAnswer):
            self.failure = answer.reason
            return None
        return answer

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
    def tally_note(self) -> str:
        tallied, games = self.totals.tallied, self.totals.games
        return f"The bars cover {'the first ' * (tallied < games)}{counted(tallied, 'game')}." if tallied else ""


@dataclass(frozen=True)
class Tab:
    title: str
    build: Callable[[Scene], Figure]
    views: Callable[[Game], Mapping[str, str]] = lambda game: {}  # the text for each key
    suits: Callable[[Game], bool] = lambda game: True
    point: Callable[[Lab, Viewpoint, Figure, float], None] | None = None  # a click or drag at this x
    pick: Callable[[Lab, Table, int, int], None] | None = None  # a click on a row and column of its grid


def is_dealt(game: Game) -> bool:
    return isinstance(game, Bingo) and not game.cards


def is_approximate(exact: Exact | None) -> bool:
    return exact is not None and exact.method == "approximate"


def method_name(exact: Exact | None) -> str:
    return "Approximate" if is_approximate(exact) else "Exact"


def facts_header(exact: Exact | None, corner: str = "") -> tuple[str, ...]:
    return corner, "Approx." if is_approximate(exact) else "Exact", "Simulated"


def bars_and_dots(x: Floats, simulated: Floats | None, exact: Floats | None, name: str = "Exact") -> list[Series]:
    """The pairing that most charts show. An approximate answer is hollow, and of another shape."""
    series = [] if simulated is None else [Series("Simulated", "bars", theme.colours.bars, x, simulated)]
    if exact is not None:
        rough = name == "Approximate"
        series.append(Series(name, "dots", theme.colours.exact, x, exact, shape=3 * rough, hollow=rough, exact=True))
    return series


def chance_axis(series: list[Series]) -> Axis:
    """A handful of games makes very tall bars. They are cut off, or they would flatten the exact curve."""

    def peak(*, exact: bool) -> float:
        return max((float((s.y + s.base).max(initial=0)) for s in series if s.exact == exact), default=0)

    curve, bars = peak(exact=True), peak(exact=False) * 1.04
    top = max(curve * 1.12, min(bars, 2.4 * curve)) if curve else bars or 0.2
    return Axis("", 0, min(top, 1.06), "percent")


def fitted(values: Any, length: int) -> Floats:
    """Cut, or padded with zeros."""
    some = np.asarray(values[:length], float)
    return np.pad(some, (0, length - len(some)))


def margin(sd: float, games: int) -> str:
    """How far chance alone may put the mean of this many games."""
    two_figures = float(f"{SDS_IN_MARGIN * sd / games**0.5:.2g}")
    return f"±{two_figures:,g}"


def fact(name: str, *values: str | None) -> tuple[str, ...]:
    return name, *(value or MISSING for value in values)
