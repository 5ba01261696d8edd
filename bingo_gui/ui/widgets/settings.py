"""How the window is set to look and behave. None of this is part of a game."""

from typing import Any

from ...model.sittings.audience import Audience
from ...model.sittings.record import Record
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
        self.screen = Setting("")  # the name of the one that was last chosen for that
        self.language = Setting("")  # the code that was chosen in the menu; empty follows the system
        self.last_language = Setting("en")  # that the kept work is in
        self.restyled: Event[()] = Event()

    @property
    def remembered(self) -> dict[str, Setting[Any]]:
        names = "dark", "animate", "live_odds", "names", "audience_window", "screen", "language", "last_language"
        return {name: getattr(self, name) for name in names}

    def audience_for(self, record: Record) -> Audience:
        """Who sees the audience's view, as far as pupils' names go."""
        if not (record.has_named_pupils and (self.presenting.value or self.audience_window.value)):
            return Audience.LAPTOP
        return Audience.CLASS if self.names.value else Audience.CLASS_WITHOUT_NAMES
