"""The settings and the list of recent files, as kept between runs. Anything damaged counts as missing."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSettings

from ...workspace.events import Setting
from ..widgets.settings import Settings

_MOST_RECENT = 8


class Preferences:
    def __init__(self, folder: Path, settings: Settings) -> None:
        self._folder = folder
        self._store = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)
        for name, setting in settings.remembered.items():
            kept = str(self._store.value(name, setting.value))
            is_text = isinstance(setting.value, str)
            setting.set(kept if is_text else {"true": True, "false": False}.get(kept.lower(), setting.value))
            setting.changed.connect(partial(self._remember, name, setting))

    @property
    def recent(self) -> list[Path]:
        """The first release listed unsaved designs here too. They have a list of their own."""
        names = (self._store.value(f"recent/{place}") for place in range(_MOST_RECENT))
        paths = (Path(name) for name in names if isinstance(name, str) and name)
        return list(dict.fromkeys(path for path in paths if not path.is_relative_to(self._folder)))

    def used(self, path: Path) -> None:
        for place, recent in enumerate(list(dict.fromkeys([path, *self.recent]))[:_MOST_RECENT]):
            self._store.setValue(f"recent/{place}", str(recent))

    def forget(self, name: str) -> None:
        """Drops the recent files that are called after this class."""
        others = [path for path in self.recent if name.casefold() not in path.stem.casefold()]
        self._store.remove("recent")
        for place, recent in enumerate(others):
            self._store.setValue(f"recent/{place}", str(recent))
        self._store.sync()

    def _remember(self, name: str, setting: Setting[Any]) -> None:
        self._store.setValue(name, setting.value)
