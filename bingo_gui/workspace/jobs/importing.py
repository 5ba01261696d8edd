"""A table on its way in: it is read in a thread, and read again at each of the user's choices."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from ...files.lists.reading import Choices, Line, Reading, Role
from ...files.lists.sheets import Source
from ...model.checked import GameError
from ...model.language import tr
from ...model.tuples import spliced
from ...model.words import labelled
from ..events import Event
from .threads import Jobs, Task

Value = TypeVar("Value")
Reader = Callable[[Choices], Reading[Value]]


class Import(Generic[Value]):
    def __init__(
        self, jobs: Jobs, read: Reader[Value], reading: Reading[Value], use: Callable[[Reading[Value]], object]
    ) -> None:
        self.changed: Event[()] = Event()
        self.reading = reading
        self._jobs = jobs
        self._read = read
        self._use = use
        self._choices = Choices()
        self._task: Task | None = None

    @property
    def busy(self) -> bool:
        return self._task is not None

    @property
    def ready(self) -> bool:
        return not (self.reading.question or self.reading.fault)

    def set_role(self, column: int, role: Role) -> None:
        roles = spliced(self._choices.roles or self.reading.roles, column, role)
        self.choose(replace(self._choices, roles=roles))

    def toggle(self, line: Line) -> None:
        """Drops a row, or takes one that was left out."""
        rows = dict(self._choices.rows)
        if rows.pop(line.row.number, None) is None:
            rows[line.row.number] = line.status != "used"
        self.choose(replace(self._choices, rows=rows))

    def choose(self, choices: Choices) -> None:
        self._choices = choices
        if self._task:
            self._task.stop()
        self._task = self._jobs.start("files", partial(self._read, choices), self._arrive)

    def use(self) -> None:
        self._use(self.reading)

    def _arrive(self, reading: Reading[Value]) -> None:
        self._task = None
        self.reading = reading
        self.changed.emit()


def start_import(
    jobs: Jobs,
    source: Source,
    reader: Callable[[Source], Reader[Value]],
    use: Callable[[Reading[Value]], object],
    show: Callable[[Import[Any]], object],
) -> None:
    """Reads the source in a thread, and hands `show` the `Import` to preview."""

    def work() -> Import[Value]:
        try:
            read = reader(source)
            reading = read(Choices())
            if not reading.lines:
                raise GameError(reading.fault)
        except GameError as error:
            reason = labelled(source.name, str(error)) if isinstance(source, Path) else error
            raise GameError(tr("The list was not used: {reason}", reason=reason)) from None
        return Import(jobs, read, reading, use)

    jobs.start("files", work, show)
