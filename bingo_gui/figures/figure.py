"""What a chart shows, apart from how it is drawn."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np

from ..model.arrays import Floats
from ..model.devices.chosen_faces import ChosenFaces
from ..model.editing.variants import Settings
from ..model.language import numeral, tr
from ..model.words import figure, percent, sentences, span
from ..solver.formula import Formula
from ..workspace.state import Pin
from ..workspace.workspace import Workspace

if TYPE_CHECKING:
    from .why.steps import WorkedStep

Style = Literal["bars", "dots", "rings", "line", "dashed", "band"]
SYMBOLS = "o", "s", "t1", "d", "t", "p", "star", "h", "x"


@dataclass(frozen=True)
class Ink:
    """A colour by its role, which the window's theme turns into a real one."""

    # A number is one of a run of distinct colours.
    role: Literal["bars", "exact", "ours", "now", "lit", "accent", "text", "border"] | int
    paleness: float = 0.0  # the share of the way to the background
    opacity: float = 1.0


@dataclass(frozen=True)
class Switch:
    """A check box beside the chart."""

    id: str
    text: str


@dataclass(frozen=True, eq=False)
class Series:
    name: str
    style: Style
    ink: Ink
    x: Floats
    y: Floats
    base: Floats | float = 0.0  # drawn this much higher; a band runs from here to `y`
    shape: int = 0  # which symbol, hatching or dash tells it from its neighbours; -1 for a bare line
    hollow: bool = False
    exact: bool = False  # from the solver
    name_in_counts: str = ""  # where it needs another name once chances are shown as counts
    in_legend: bool = True
    in_table: bool = True
    brick: float = 0.0  # the height of one of the class's results; bars are built of them
    side: int = 0  # -1 or 1 gives its bars the left or the right half, where two classes stand side by side
    glides: bool = False  # a line that moves to its next shape, in place of jumping


class Thumbnail(NamedTuple):
    """A small card with some cells marked."""

    rows: int
    columns: int
    cells: frozenset[int]


@dataclass(frozen=True)
class Axis:
    title: str
    low: float
    high: float
    kind: Literal["whole", "percent", "count", "number", "log", "names"]
    names: tuple[str, ...] = ()  # for 0, 1, 2, ...
    step: float = 1  # how much of the axis a bar stands for
    pictures: tuple[Thumbnail, ...] = ()  # one above each name

    def text(self, value: float) -> str:
        if self.kind == "names":
            return self.names[round(value)]
        if self.kind == "count":
            return numeral(round(value, 2), ",.12g")
        if self.kind == "percent":
            return percent(value)
        if self.kind == "number":
            return figure(float(value))
        first = round(value - (self.step - 1) / 2)
        return numeral(first) if self.step == 1 else span(first, round(first + self.step - 1))


@dataclass(frozen=True)
class Table:
    """A header and rows of cells. Chances are held as shares, and shown as percentages."""

    header: tuple[str, ...]
    rows: list[tuple[str | float | None, ...]]
    chances: bool = True
    leads: frozenset[tuple[int, int]] = frozenset()  # the cells that have the better of a duel
    tips: dict[tuple[int, int], str] = field(default_factory=dict)

    def text(self, row: int, column: int) -> str:
        value = self.rows[row][column]
        if value is None or isinstance(value, str):
            return value or ""
        return percent(value) if self.chances and isinstance(value, float) else figure(value)


@dataclass(frozen=True)
class Mark:
    """A dashed upright line with a label."""

    x: float
    text: str


@dataclass(frozen=True)
class SampleSpace:
    """Every way that a draw can go, with the ways to the chosen faces lit."""

    chosen: ChosenFaces
    takes_several: bool = False  # a click adds a face or takes it out, in place of choosing it alone


@dataclass(frozen=True)
class Compared:
    name: str
    ink: Ink
    shape: int
    cells: tuple[str, ...]
    pin: Pin | None = None
    picture: Thumbnail | None = None  # of what sets it apart, where words fail


@dataclass(frozen=True)
class Comparison:
    """A row of figures for each curve."""

    header: tuple[str, ...]
    rows: tuple[Compared, ...]


@dataclass(frozen=True, eq=False)
class Chart:
    """Series on a pair of axes."""

    x: Axis = Axis("", 0, 1, "names")
    y: Axis = Axis("", 0, 1, "names")
    series: Sequence[Series] = ()
    mark: Mark | None = None
    latest: tuple[float, float, float] | None = None  # x, bottom and top of the piece that the last game added
    empty: str = ""  # said in the plot when there is nothing to draw
    cards: tuple[str, ...] = ()  # the name of the card that a click chooses, for x = 0, 1, 2, ...
    faces: Floats | None = None  # the x of each face, where pointing at the chart lights one
    designs: dict[float, Settings] = field(default_factory=dict)  # what a click adopts, by its x

    def face_at(self, x: float) -> int | None:
        return None if self.faces is None else int(np.abs(self.faces - x).argmin())

    @property
    def table(self) -> Table:
        """A row for each x, and a column for each series."""
        columns: list[tuple[str, dict[float, float]]] = []
        for series in filter(lambda series: series.in_table, self.series):
            sides = [(series.name, series.y)]
            if series.style == "band" and not isinstance(series.base, float):
                sides = [
                    (tr("{name}, from", name=series.name), series.base),
                    (tr("{name}, to", name=series.name), series.y),
                ]
            columns += [(name, dict(zip(series.x.tolist(), values.tolist(), strict=True))) for name, values in sides]
        places = sorted({x for _, values in columns for x in values})
        whole = self.x.kind in ("whole", "log") and self.x.step == 1
        rows = [(round(x) if whole else self.x.text(x), *(values.get(x) for _, values in columns)) for x in places]
        return Table((self.x.title, *(name for name, _ in columns)), list(rows), chances=self.y.kind == "percent")


@dataclass(frozen=True)
class Grid:
    """A table that is the picture itself."""

    table: Table
    places: tuple[int, ...] = ()  # the programme's step that a click goes to, for each row


class OnCard(NamedTuple):
    """Each cell's text, with a smaller line under it, and how strongly to colour the cell, from 0 to 1."""

    texts: dict[tuple[int, int], tuple[str, str]]
    depths: dict[tuple[int, int], float]


@dataclass(frozen=True)
class DesignMap:
    """A figure for each pair of values. A cell is a row and a column of the table, whose `leads` meet the aim."""

    table: Table
    caption: str
    now: tuple[int, int]
    designs: dict[tuple[int, int], Settings]  # what a click adopts
    approximate: frozenset[tuple[int, int]]
    upright_title: str = ""
    repaired: frozenset[tuple[int, int]] = frozenset()
    on_card: OnCard | None = None  # if the map is the card itself


@dataclass(frozen=True)
class Formulas:
    formula: Formula
    pictures: dict[str, bytes]  # an SVG for each piece of LaTeX

    @property
    def table(self) -> Table:
        lines = [line for step in self.formula.steps for line in (step.words, *step.text.split("\n")[1:])]
        return Table((tr("Formula"),), [(line,) for line in lines])


@dataclass(frozen=True)
class WorkedCount:
    steps: tuple[WorkedStep, ...]
    index: int = 0  # of the step on show

    @property
    def table(self) -> Table:
        rows = ((f"{n}. {step.title}", line) for n, step in enumerate(self.steps, 1) for line in step.lines)
        return Table((tr("Step"), tr("Working")), list(rows))


Body = Chart | Grid | DesignMap | Formulas | WorkedCount  # each has a `table`, and a page in `FigureView`


@dataclass(frozen=True, eq=False)
class Figure:
    """What a tab shows: a body, and the words, facts and controls beside it."""

    sentence: str
    body: Body = Chart()
    _: KW_ONLY
    space: SampleSpace | None = None  # at the left of the body
    verdict: str = ""  # whether chance alone would often give the gap that the sentence tells of
    facts: tuple[tuple[str, ...], ...] = ()  # the first row is the header; a cell may be a `Term`
    comparison: Comparison | None = None
    prompt: str = ""  # what to click or press, which leads the footnote on screen and is left out of exports
    footnote: str = ""
    switches: tuple[Switch, ...] = ()
    slider: tuple[str, int, int] | None = None  # a name, the highest value, and the value, for a slider to offer
    shows_class: bool = False  # whether another class can be set beside this one
    follows_round: bool = False  # whether each draw on the stage changes it
    shows_outlook: bool = False  # whether it shows how the game on the stage stands, where that is on
    takes_draws: bool = False  # whether to offer more draws
    run: tuple[int, int] | None = None  # if they come in runs: the draws in each, and the most that there could be
    offer: tuple[str, Callable[[Workspace], object]] | None = None  # a button's text, and what it does
    takes_money: bool = False  # whether to offer the price, the prize's value and its limit

    @property
    def chart(self) -> Chart:
        """The body if it is a chart, and otherwise an empty one."""
        return self.body if isinstance(self.body, Chart) else Chart()

    @property
    def spoken(self) -> str:
        """The figure's point, for a screen reader."""
        return sentences(self.sentence, self.verdict, "" if self.chart.series else self.chart.empty)

    def at_step(self, index: int) -> Figure:
        """A worked count turned to that step, or to its last, with the step's own words. Any other figure as it is."""
        if not isinstance(self.body, WorkedCount):
            return self
        body = replace(self.body, index=min(index, len(self.body.steps) - 1))
        return replace(self, body=body, sentence=body.steps[body.index].finding, footnote=body.steps[body.index].note)
