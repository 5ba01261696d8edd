"""How the workspace tells its views what has happened. Listeners are called on the thread that sends the commands."""

from collections.abc import Callable
from typing import Generic, TypeVar, TypeVarTuple

from ..model.words import as_sentence, sentences

Arguments = TypeVarTuple("Arguments")
Value = TypeVar("Value")


class Event(Generic[*Arguments]):
    def __init__(self) -> None:
        self._listeners: list[Callable[[*Arguments], object]] = []

    def connect(self, listener: Callable[[*Arguments], object]) -> None:
        self._listeners.append(listener)

    def disconnect(self, listener: Callable[[*Arguments], object]) -> None:
        self._listeners = [other for other in self._listeners if other != listener]

    def emit(self, *arguments: *Arguments) -> None:
        for listener in tuple(self._listeners):
            listener(*arguments)


class Setting(Generic[Value]):
    def __init__(self, value: Value) -> None:
        self.value = value
        self.changed: Event[()] = Event()

    def set(self, value: Value) -> None:
        if value != self.value:
            self.value = value
            self.changed.emit()


class Notices:
    """Lines for the user."""

    def __init__(self) -> None:
        self.posted: Event[str, bool] = Event()  # the line, and whether Undo would take back what it tells of
        self.warnings = Setting[tuple[str, ...]](())  # lines that stay up until they are dismissed

    def warn(self, sentence: str) -> None:
        self.warnings.set(tuple(dict.fromkeys([*self.warnings.value, sentence])))

    def say(self, *said: str, undoable: bool = False) -> None:
        if text := sentences(*said):
            self.posted.emit(text, undoable)

    def explain(self, reason: str) -> None:
        """Makes a sentence of an error's message."""
        self.say(as_sentence(reason))
