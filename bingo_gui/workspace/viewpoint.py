"""What the charts are set to show. Each place has its own, and a lesson's step brings one."""

from dataclasses import dataclass, field, replace

from ..model.programme import TAB_IDS, Step


@dataclass(frozen=True)
class WhatIf:
    """The choices above that chart. A knob that does not suit the game gives way."""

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
    jackpot_percent: int = 10
    call_limit: int | None = None  # once the marker has been moved off the one that the percentage gives


@dataclass(eq=False)
class Viewpoint:
    tab: str = TAB_IDS[0]
    views: dict[str, str] = field(default_factory=dict)  # by the tab's id
    switches: set[str] = field(default_factory=set)  # the ids of those that are on
    marker: int | None = None  # a draw; None is the tab's own choice
    slider: int | None = None
    face: int | None = None  # the number that was clicked
    hovered: int | None = None  # and the one pointed at
    page: int = 0  # of a worked count
    what_if: WhatIf = WhatIf()
    night: NightChoices = NightChoices()

    @classmethod
    def of_step(cls, step: Step) -> "Viewpoint":
        tab, (first, second, *_) = step.tab or TAB_IDS[0], (*step.vary, "", "")
        return cls(tab, {tab: step.view}, set(step.switches), step.marker or None, what_if=WhatIf(first, second))

    def forget_pointing(self) -> None:
        """For another game or prize, where the marker and the rest would mean something else."""
        self.marker = self.slider = self.face = None
        self.night = replace(self.night, call_limit=None)
        self.page = 0
