"""How the window is set to behave. None of this is part of a game."""

from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

Value = TypeVar("Value")


class Setting(QObject, Generic[Value]):
    changed = Signal(object)

    def __init__(self, value: Value, parent: QObject) -> None:
        super().__init__(parent)
        self.value = value

    def set(self, value: Value) -> None:
        if value != self.value:
            self.value = value
            self.changed.emit(value)


class Settings(QObject):
    restyled = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.dark = Setting(False, self)
        self.animate = Setting(True, self)
        self.live_odds = Setting(True, self)
        self.speed = Setting(22, self)  # 0 to 100
        self.hide_exact = Setting(False, self)
        self.table = Setting(False, self)
        self.presenting = Setting(False, self)
        self.real_dice = Setting(False, self)
        self.keep_drawing = Setting(False, self)

    @property
    def remembered(self) -> dict[str, Setting[bool]]:
        return {"dark": self.dark, "animate": self.animate, "live_odds": self.live_odds}
