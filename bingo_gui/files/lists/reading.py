"""What was made of a sheet: a role for each column, a status for each row, and what must be asked."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Generic, Literal, TypeVar

from ...model.checked import GameError
from ...model.language import tr
from ...model.words import either, shortened
from .sheets import Row, Sheet

Role = Literal["name", "numbers", "times", "word", "call", "left out"]
Status = Literal["used", "header", "left out", "bad"]
Value = TypeVar("Value")
_MOST_BAD_LINES = 30


class BadLine(GameError):
    """One typed line that cannot be used. The others still can."""

    def __init__(self, number: int, cause: str) -> None:
        super().__init__(tr("Line {number}: {cause}", number=number, cause=cause))
        self.number = number


def read_good_lines(text: str, read: Callable[[str], Value]) -> tuple[Value, list[BadLine]]:
    """What the text gives without its bad lines, and those. Where they are too many, the first is raised."""
    lines, bad = text.splitlines(), list[BadLine]()
    while len(bad) <= _MOST_BAD_LINES:
        try:
            return read("\n".join(lines)), bad
        except BadLine as error:
            bad.append(error)
            lines[error.number - 1] = ""
    raise bad[0]


@dataclass(frozen=True)
class Choices:
    """What the user has decided. The reader decides the rest."""

    sheet: int | None = None
    turned: bool | None = None  # whether each record runs down a column
    down: bool | None = None  # whether a card's numbers are listed column by column
    roles: tuple[Role, ...] | None = None
    rows: Mapping[int, bool] = field(default_factory=dict)  # by a row's number, whether it is wanted


@dataclass(frozen=True)
class Question:
    text: str
    answers: Mapping[str, Choices]
    remedy: str  # for the command, which cannot ask


@dataclass(frozen=True)
class Line:
    row: Row
    status: Status
    name: str = ""
    remark: str = ""  # why it is not used, or what it warns of
    warns: bool = False

    def __str__(self) -> str:
        number = str(self.row.number)
        if self.name:
            return tr("row {number} ({name}): {remark}", number=number, name=self.name[:40], remark=self.remark)
        return tr("row {number}: {remark}", number=number, remark=self.remark)


@dataclass(frozen=True)
class Reading(Generic[Value]):
    roles: tuple[Role, ...]
    lines: tuple[Line, ...]
    values: tuple[Value, ...]
    fault: str = ""  # why the whole cannot be used
    question: Question | None = None
    offered: tuple[Role, ...] = ("name", "numbers", "left out")  # the roles that a column can be given

    def having(self, status: Status) -> list[Line]:
        return [line for line in self.lines if line.status == status]

    @property
    def notes(self) -> list[str]:
        warnings = [tr("warning: {line}", line=line) for line in self.lines if line.warns]
        return warnings + [tr("note: {line}", line=line) for line in self.having("left out")]

    def certain(self) -> tuple[Value, ...]:
        """The values, for someone who cannot be asked and has seen no preview."""
        if self.question:
            raise GameError(f"{self.question.text} {self.question.remedy}")
        if bad := self.having("bad"):
            raise GameError(str(bad[0]))
        if self.fault:
            raise GameError(self.fault)
        return self.values


def read_one_sheet(
    sheets: Sequence[Sheet], choices: Choices, read: Callable[[Sheet, Choices], Reading[Value]]
) -> Reading[Value]:
    """Sheets with nothing to use are passed over. If several are left that differ, the user must choose."""
    read = partial(_without_hidden_rows, read)
    if choices.sheet is not None or len(sheets) == 1:
        return read(sheets[choices.sheet or 0], choices)
    readings = [read(sheet, Choices(index)) for index, sheet in enumerate(sheets)]
    useful = [index for index, reading in enumerate(readings) if reading.values]
    if len({readings[index].values for index in useful}) < 2:
        index = useful[0] if useful else max(range(len(sheets)), key=lambda index: len(readings[index].lines))
        return read(sheets[index], choices)
    answers = {sheets[index].name: Choices(index) for index in useful}
    names = either([f'"{shortened(name, 31)}"' for name in answers])
    return replace(
        readings[useful[0]],
        question=Question(tr("Which sheet: {names}?", names=names), answers, tr("Save that one alone.")),
    )


def _without_hidden_rows(
    read: Callable[[Sheet, Choices], Reading[Value]], sheet: Sheet, choices: Choices
) -> Reading[Value]:
    """Read the sheet with its hidden rows left out, unless the user has put them back."""
    hidden = sheet.hidden - choices.rows.keys()
    reading = read(sheet, replace(choices, rows={**dict.fromkeys(hidden, False), **choices.rows}))
    if not hidden:
        return reading
    remark = tr("it is hidden in the workbook, so it is left out")
    lines = (
        replace(line, remark=remark) if line.row.number in hidden and line.status == "left out" else line
        for line in reading.lines
    )
    return replace(reading, lines=tuple(lines))


def roles_of(width: int, names: Sequence[int], numbers: Sequence[int], times: Sequence[int] = ()) -> tuple[Role, ...]:
    roles: list[Role] = ["left out"] * width
    for column in numbers:
        roles[column] = "numbers"
    for column in times:
        roles[column] = "times"
    for column in names:
        roles[column] = "name"
    return tuple(roles)


def columns_with(role: Role, roles: Sequence[Role]) -> list[int]:
    return [column for column, each in enumerate(roles) if each == role]
