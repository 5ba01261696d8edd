"""How the window is set to look and behave. None of this is part of a game."""

from bingo_gui.model.sittings.audience import Audience
from bingo_gui.model.sittings.record import Record

from ...workspace.events import Event, Setting


class Settings:
    def __init__(self) -> None:
        self.dark = Setting(False)
        self.animate = Setting(True)
        self.live_odds = Setting(True)
        self.speed = Setting(22)  # 0 to 100
        self.table = Setting(False)
        self.order_of_calls = Setting(False)
        self.names = Setting(True)  # of pupils, on the class's screen
        self.speak = Setting(False)
        self.presenting = Setting(False)  # the audience's view fills this window
        self.audience_window = Setting(False)  # it has a window of its own
        self.restyled: Event[()] = Event()

    @property
    def remembered(self) -> dict[str, Setting[bool]]:
        return {"dark": self.dark, "animate": self.animate, "live_odds": self.live_odds, "names": self.names}

    def audience_for(self, record: Record) -> Audience:
        """Who sees the audience's view, as far as pupils' names go."""
        if not (record.has_named_pupils and (self.presenting.value or self.audience_window.value)):
            return Audience.LAPTOP
        return Audience.CLASS if self.names.value else Audience.CLASS_WITHOUT_NAMES
