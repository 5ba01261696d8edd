"""Makes the window's actions. Each belongs to the window too, so its key works while the menus are hidden."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from ...workspace.events import Setting

Keys = str | QKeySequence.StandardKey
Condition = Callable[[], object]


class Actions:
    """Actions and menus are looked up by name, which is never shown."""

    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self._by_name: dict[str, QAction] = {}
        self._followers: list[Callable[[], object]] = []
        self._menu: QMenu | None = None
        self.menus: dict[str, QMenu] = {}

    def __getitem__(self, name: str) -> QAction:
        return self._by_name[name]

    def run(self, name: str) -> None:
        self._by_name[name].trigger()

    def menu(self, name: str, title: str) -> QMenu:
        """Later actions go in this menu."""
        self._menu = self.menus[name] = self._window.menuBar().addMenu(title)
        return self._menu

    def no_menu(self) -> None:
        """Later actions are only for buttons."""
        self._menu = None

    def gap(self) -> None:
        assert self._menu
        self._menu.addSeparator()

    def add(
        self,
        name: str,
        text: str,
        do: Callable[[], object],
        keys: Keys = "",
        purpose: str = "",
        *,
        enabled: Condition | None = None,
        shown: Condition | None = None,
        checked: Condition | None = None,
        repeats: bool = False,
    ) -> QAction:
        """The conditions are asked again at each `update`. Unless it `repeats`, a key that is held acts once."""
        action = self._by_name[name] = QAction(text, self._window, checkable=bool(checked), autoRepeat=repeats)
        action.triggered.connect(lambda: do())
        action.triggered.connect(lambda: self.update())  # Qt has ticked it, whether or not the command was refused
        action.setShortcuts(
            QKeySequence.listFromString(keys) if isinstance(keys, str) else QKeySequence.keyBindings(keys)
        )
        if purpose:
            action.setToolTip(f"{purpose} ({key_text(action)})" if key_text(action) else purpose)
        for apply, condition in (action.setEnabled, enabled), (action.setVisible, shown), (action.setChecked, checked):
            if condition:
                self.follow(partial(_apply, apply, condition))
        if self._menu:
            self._menu.addAction(action)
        self._window.addAction(action)
        return action

    def switch(
        self,
        name: str,
        text: str,
        setting: Setting[bool],
        keys: Keys = "",
        purpose: str = "",
        *,
        shown: Condition | None = None,
    ) -> QAction:
        setting.changed.connect(self.update)
        toggle = partial(_toggle, setting)
        return self.add(name, text, toggle, keys, purpose, shown=shown, checked=lambda: setting.value)

    def follow(self, follower: Callable[[], object]) -> None:
        """Calls this at each `update`."""
        self._followers.append(follower)

    def update(self) -> None:
        for follower in self._followers:
            follower()


def _apply(apply: Callable[[bool], object], condition: Condition) -> None:
    apply(bool(condition()))


def _toggle(setting: Setting[bool]) -> None:
    setting.set(not setting.value)


def key_text(action: QAction) -> str:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
