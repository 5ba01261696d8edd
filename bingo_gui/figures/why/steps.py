"""What a worked count is made of, apart from how it is drawn."""

from dataclasses import dataclass
from typing import Literal

from ...model.language import tr


@dataclass(frozen=True)
class SmallCard:
    """A card as a step draws it. Cells count in reading order, from 0."""

    rows: int
    columns: int
    free: frozenset[int] = frozenset()
    blank: frozenset[int] = frozenset()
    ticked: frozenset[int] = frozenset()
    lit: frozenset[int] = frozenset()  # the cells of its complete patterns
    labels: tuple[str, ...] = ()


@dataclass(frozen=True)
class TextRow:
    name: str
    cells: tuple[str, ...]
    style: Literal["heading", "plain", "result"] = "plain"
    bars: tuple[float, ...] = ()  # a bar for each cell to stand on


@dataclass(frozen=True)
class CardRow:
    name: str
    cards: tuple[SmallCard | str, ...]  # or a word in place of one


@dataclass(frozen=True)
class SmallTable:
    """A table that reads across."""

    rows: tuple[TextRow | CardRow, ...]
    beside: SmallCard | None = None

    @property
    def lines(self) -> list[str]:
        return [f"{row.name}: {'; '.join(row.cells)}" for row in self.rows if isinstance(row, TextRow)]


@dataclass(frozen=True)
class Gallery:
    cards: tuple[SmallCard, ...]
    more: str = ""

    @property
    def lines(self) -> list[str]:
        return []


@dataclass(frozen=True)
class Branch:
    """One draw of a tree, and all that may follow it."""

    faces: str
    chance: str
    from_start: str  # the chance of the whole path
    winner: str = ""
    branches: tuple["Branch", ...] = ()

    @property
    def leaves(self) -> int:
        return sum(branch.leaves for branch in self.branches) or 1

    @property
    def depth(self) -> int:
        return max((branch.depth + 1 for branch in self.branches), default=0)

    @property
    def lines(self) -> list[str]:
        if not self.branches:
            return [f"{self.faces}: {self.from_start}, " + (self.winner or tr("no winner yet"))]
        return [f"{self.faces} → {line}" for branch in self.branches for line in branch.lines]


@dataclass(frozen=True)
class DiagramState:
    spelt: str  # the start spells nothing
    winner: str = ""
    value: str = ""

    @property
    def name(self) -> str:
        return self.spelt or tr("start")


@dataclass(frozen=True)
class Arrow:
    start: int
    end: int
    faces: str
    chance: str


@dataclass(frozen=True)
class Diagram:
    states: tuple[DiagramState, ...]
    arrows: tuple[Arrow, ...]

    @property
    def lines(self) -> list[str]:
        if self.states[0].value:
            return [f"{state.name}: {state.value}" for state in self.states]
        names = [state.name for state in self.states]
        return [f"{names[arrow.start]} → {names[arrow.end]} ({arrow.faces}): {arrow.chance}" for arrow in self.arrows]


@dataclass(frozen=True)
class TreePath:
    hits: tuple[bool, ...]  # whether each draw gave the chosen outcome
    fractions: tuple[str, ...]
    product: str
    is_lit: bool = False


@dataclass(frozen=True)
class DrawTree:
    """Every way that a few draws can go, from the top of the page to the bottom."""

    names: tuple[str, str]  # of the chosen outcome, and of the rest
    paths: tuple[TreePath, ...]
    fractions_change: bool

    @property
    def lines(self) -> list[str]:
        routes = ((", ".join(self.names[not hit] for hit in path.hits), path) for path in self.paths)
        return [f"{route}: {' × '.join(path.fractions)} = {path.product}" for route, path in routes]


Picture = SmallTable | Gallery | Branch | Diagram | DrawTree


@dataclass(frozen=True, kw_only=True)
class WorkedStep:
    title: str
    idea: str  # above the picture
    picture: Picture
    working: str  # the sum, below it
    finding: str  # what the step shows, in a sentence
    note: str = ""

    @property
    def lines(self) -> list[str]:
        return [line for line in (self.idea, *self.picture.lines, self.working, self.finding, self.note) if line]
