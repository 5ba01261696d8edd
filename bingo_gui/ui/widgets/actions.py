"""Makes the window's actions. Each belongs to the window too, so its key works while the menus are hidden."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from ...workspace.events import Setting

Keys = str | QKeySequence.StandardKey


class Actions:
    """Actions and menus are looked up by name, which is never shown."""

    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self._by_name: dict[str, QAction] = {}
        self.menus: dict[str, QMenu] = {}

    def __getitem__(self, name: str) -> QAction:
        return self._by_name[name]

    def run(self, name: str) -> None:
        self._by_name[name].trigger()

    def menu(self, name: str, title: str) -> QMenu:
        """Later actions go in this menu."""
        self._menu = self.menus[name] = self._window.menuBar().addMenu(title)
        return self._menu

    def gap(self) -> None:
        self._menu.addSeparator()

    def add(self, name: str, text: str, do: Callable[[], object], keys: Keys = "", purpose: str = "") -> QAction:
        action = self.adopt(name, QAction(text, self._window), keys, purpose)
        action.triggered.connect(lambda: do())
        return action

    def switch(self, name: str, text: str, setting: Setting[bool], keys: Keys = "", purpose: str = "") -> QAction:
        action = self.add(name, text, lambda: setting.set(not setting.value), keys, purpose)
        action.setCheckable(True)
        action.setChecked(setting.value)
        setting.changed.connect(lambda: action.setChecked(setting.value))
        return action

    def adopt(self, name: str, action: QAction, keys: Keys = "", purpose: str = "") -> QAction:
        action.setShortcuts(
            QKeySequence.listFromString(keys) if isinstance(keys, str) else QKeySequence.keyBindings(keys)
        )
        action.setAutoRepeat(False)  # a key that is held must not call ball after ball
        if purpose:
            action.setToolTip(f"{purpose} ({key_text(action)})" if key_text(action) else purpose)
        self._by_name[name] = action
        self._menu.addAction(action)
        self._window.addAction(action)
        return action


def key_text(action: QAction) -> str:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
