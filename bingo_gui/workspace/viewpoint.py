"""What the charts are set to show. Each place has its own, and a lesson's step brings one."""

from dataclasses import dataclass, field, replace
from typing import Any

from ..model.limits import MAX_STEP_GAMES
from ..model.programme import TAB_IDS, Step


@dataclass(frozen=True)
class WhatIf:
    """The choices above What if's chart. A knob that does not suit the game gives way to one that does."""

    first: str = ""
    second: str = ""  # with one, the chart is a map
    minutes: bool = False
    aim: int = 10  # in minutes or draws, as the chart is
    aiming: bool = False
    most_ties: int = 20  # in percent
    limiting_ties: bool = False


@dataclass(frozen=True)
class NightChoices:
    """The choices on a night's Plan tab. They last from game to game."""

    deadline: int | None = None  # in minutes, or in draws where those take no time; None is the tab's own choice
    jackpot_percent: int | None = None  # None is the game's own limit, or else the tab's choice
    call_limit: int | None = None  # once the marker has been moved off the one that the percentage gives


@dataclass(eq=False)
class Viewpoint:
    tab: str = TAB_IDS[0]
    views: dict[str, str] = field(default_factory=dict)  # by the tab's id
    switches: set[str] = field(default_factory=set)  # the ids of those that are on
    marker: int | None = None  # a draw; None is the tab's own choice
    slider: int | None = None
    faces: tuple[int, ...] = ()  # the outcomes that were clicked
    hovered: int | None = None  # and the one pointed at
    in_draws: int | None = None  # the n of "in n draws"; None is the tab's own choice, as below
    count_marker: int | None = None
    runs: range = range(0)  # the numbers of the simulated runs of n draws
    page: int = 0  # of a worked count
    what_if: WhatIf = WhatIf()
    night: NightChoices = NightChoices()

    @classmethod
    def of_step(cls, step: Step) -> "Viewpoint":
        tab, (first, second, *_) = step.tab or TAB_IDS[0], (*step.vary, "", "")
        view = cls(tab, {tab: step.view}, set(step.switches), faces=step.faces, what_if=WhatIf(first, second))
        marker = {"count_marker" if view.counts_runs else "marker": step.marker or None}
        shown: dict[str, Any] = {"in_draws": step.in_draws or None, "runs": range(step.runs), **marker}
        return replace(view, page=max(step.page - 1, 0), **shown)

    @property
    def counts_runs(self) -> bool:
        return (self.tab, self.views.get(self.tab)) == ("draws", "counts")

    def add_runs(self, more: int) -> None:
        self.runs = range(self.runs.start, self.runs.start + min(len(self.runs) + more, MAX_STEP_GAMES))

    def clear_runs(self) -> None:
        """Empties the runs. Those added next have new numbers, and so new draws."""
        self.runs = range(self.runs.stop, self.runs.stop)

    def forget_pointing(self) -> None:
        """For another game or prize, where the marker and the rest would mean something else."""
        self.marker = self.slider = self.count_marker = None
        self.faces = ()
        self.night = replace(self.night, call_limit=None)
        self.page = 0
