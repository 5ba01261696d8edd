"""Makes the window's actions. Each belongs to the window too, so its key works while the menus are hidden."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from ..settings import Setting

Keys = str | QKeySequence.StandardKey


class Actions:
    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self._by_text: dict[str, QAction] = {}
        self.menus: list[QMenu] = []

    def __getitem__(self, text: str) -> QAction:
        return self._by_text[text]

    def menu(self, title: str) -> QMenu:
        """Later actions go in this menu."""
        self.menus.append(self._window.menuBar().addMenu(title))
        return self.menus[-1]

    def gap(self) -> None:
        self.menus[-1].addSeparator()

    def add(self, text: str, do: Callable[[], object], keys: Keys = "", purpose: str = "") -> QAction:
        action = self.adopt(QAction(text, self._window), keys, purpose)
        action.triggered.connect(lambda: do())
        return action

    def switch(self, text: str, setting: Setting[bool], keys: Keys = "", purpose: str = "") -> QAction:
        action = self.add(text, lambda: setting.set(not setting.value), keys, purpose)
        action.setCheckable(True)
        action.setChecked(setting.value)
        setting.changed.connect(action.setChecked)
        return action

    def adopt(self, action: QAction, keys: Keys = "", purpose: str = "") -> QAction:
        action.setShortcuts(
            QKeySequence.listFromString(keys) if isinstance(keys, str) else QKeySequence.keyBindings(keys)
        )
        if purpose:
            action.setToolTip(f"{purpose} ({key_text(action)})" if key_text(action) else purpose)
        self._by_text[action.text()] = action
        self.menus[-1].addAction(action)
        self._window.addAction(action)
        return action


def key_text(action: QAction) -> str:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
