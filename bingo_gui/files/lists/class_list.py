"""Class lists: pupils' names and cards, from registers, online forms and workbooks."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from ...model.bingo import Bingo
from ...model.cards.card import Card, grid_text, keep_to_bands
from ...model.cards.names import made_up_name
from ...model.checked import GameError
from ...model.language import tr, trn
from ...model.limits import MAX_PICKED, MAX_PRINTED, MAX_SERIAL
from ...model.progress import checkpoint
from ...model.serials import serial_key
from ...model.words import either, span
from .card_cells import count_numbers
from .cell_kinds import is_heading, is_no_answer, is_time, is_total
from .list_columns import ListColumns
from .list_header import counts_the_cells, find_header, hides_a_card
from .list_shapes import from_names_across, row_for_each_pupil, typed_rows
from .name_columns import name_in
from .reading import Choices, Line, Question, Reading, Role, columns_with, read_one_sheet, roles_of
from .sheets import Row, Sheet, Size, Source, read_sheets, width_of
from .workbook import column_letters

_MAX_COLUMNS = 250
_SAMPLE = 60  # cards are enough to tell which way they are listed
_SIZE_OF_A_SET = Size(12 * MAX_PRINTED, 1_200_000)
_HINT = tr('If this row is a header, begin it with "Name"; if it is a title, delete it')
_OUT_OF_ORDER = tr("its cells are numbered out of order, but the cards are read from left to right")
_NO_NUMBERS = tr("it has no numbers, so it is left out")
_MAY_BE_A_HEADER = tr('read as a pupil; if 1, 2, 3 … is a header, begin it with "Name"')
Tell = Callable[[str], object]


def with_class_file(game: Bingo, path: Path, tell: Tell = lambda _: None) -> Bingo:
    try:
        return with_class_list(game, path, lambda note: tell(f"{path}: {note}"))
    except GameError as error:
        raise GameError(f"{path}: {error}") from None


def with_class_list(game: Bingo, source: Source, tell: Tell = lambda _: None) -> Bingo:
    """The game with these pupils' cards in place of its players. Any doubt is refused."""
    reading = list_reader(game, source)(Choices())
    cards = reading.certain()
    for note in reading.notes:
        tell(note)
    return replace(game, cards=cards, players=len(cards))


@dataclass(frozen=True)
class Wanted:
    """What the cards are for."""

    most: int = MAX_PICKED
    bought: bool = False  # they were dealt, and are named by serial numbers


_FOR_A_CLASS = Wanted()


def list_reader(game: Bingo, source: Source, wanted: Wanted = _FOR_A_CLASS) -> Callable[[Choices], Reading[Card]]:
    """Takes in the source once, to be read again at each of the user's choices."""
    size = _SIZE_OF_A_SET if wanted.most > MAX_PICKED else Size()
    sheets = read_sheets(source, lambda cell: count_numbers(game, [cell]), size)
    sheets = [_in_best_shape(game, sheet) for sheet in sheets]
    return partial(read_one_sheet, sheets, read=partial(_read_either_way, game, wanted))


def _in_best_shape(game: Bingo, sheet: Sheet) -> Sheet:
    def shaped(rows: Sequence[Row]) -> Sheet:
        rebuilt = row_for_each_pupil(game, rows)
        return Sheet(tuple(rebuilt or rows), sheet.name, rebuilt=bool(rebuilt), hidden=sheet.hidden)

    def reading(shape: Sheet) -> Reading[Card]:
        return _read(game, _FOR_A_CLASS, replace(shape, rows=shape.rows[: 2 * MAX_PICKED]), Choices())

    if across := from_names_across(game, [row for row in sheet.rows if row.number not in sheet.hidden]):
        turned, along = Sheet(tuple(across), sheet.name, rebuilt=True), reading(sheet)
        is_doubtful = along.values and not along.having("bad") and len(across) - len(game.numbered_cells) in (0, 1)
        return replace(sheet, rival=turned) if is_doubtful else turned
    as_split = shaped(sheet.rows)
    if reading(as_split).values:
        return as_split
    as_typed = shaped(typed_rows(game, sheet))
    return as_typed if reading(as_typed).values else as_split


def _read_either_way(game: Bingo, wanted: Wanted, sheet: Sheet, choices: Choices) -> Reading[Card]:
    reading = _read(game, wanted, sheet.rival if sheet.rival and choices.turned else sheet, choices)
    if sheet.rival and choices.turned is None:
        answers = {tr("Down each column"): True, tr("Along each row"): False}
        question = Question(
            tr("The table is square, so it reads both ways. Which way does each card run?"),
            {text: Choices(choices.sheet, turned) for text, turned in answers.items()},
            tr('Give each pupil a row, under a header that begins with "Name".'),
        )
        return replace(reading, question=question)
    return reading


def _read(game: Bingo, wanted: Wanted, sheet: Sheet, choices: Choices) -> Reading[Card]:
    if (width := width_of(sheet.rows)) > _MAX_COLUMNS:
        why = tr("it has cells as far out as column {column}; delete any stray ones", column=column_letters(width - 1))
        return Reading((), (), (), why)
    header, above = (None, 0) if sheet.rebuilt else find_header(game, sheet.rows)
    columns = ListColumns(game, header or Row(0, ()), sheet.rows[above:])
    ways = [choices.roles] if choices.roles else columns.likely_roles()
    ways = [roles + roles_of(width - len(roles), (), ()) for roles in ways]
    pupils = _Pupils(game, header, columns, ways[0], bought=wanted.bought, down=bool(choices.down))
    lines = []
    for place, row in enumerate(sheet.rows):
        checkpoint(place / len(sheet.rows))
        chosen = choices.rows.get(row.number)
        if chosen is False:
            lines.append(Line(row, "left out", pupils.name(row), tr("dropped")))
        elif chosen or (place >= above and not (header and row.cells == header.cells)):
            first = not (pupils.cards or header or chosen or sheet.rebuilt)
            line = pupils.read(row, insisted=bool(chosen))
            doubtful = first and line.status == "used" and counts_the_cells(game, row)
            lines.append(replace(line, remark=_MAY_BE_A_HEADER, warns=True) if doubtful else line)
        elif row is header and pupils.against_headings:
            lines.append(Line(row, "header", remark=_OUT_OF_ORDER, warns=True))
        elif header:
            lines.append(Line(row, "header", remark=tr("title") if row.number < header.number else tr("header")))
        else:  # a title, or a first pupil who is absent
            lines.append(Line(row, "left out", row.filled[0], _NO_NUMBERS))
    cards, question = tuple(pupils.cards), _which_columns(ways, choices)
    if not question and choices.down is None and not sheet.rebuilt and pupils.seem_listed_down(sheet.rows[above:]):
        question = Question(
            tr("These cards keep to their columns only if each is listed column by column. Is that how they are?"),
            {tr("Column by column"): replace(choices, down=True), tr("Row by row"): replace(choices, down=False)},
            tr('Head the numbers "B1", "B2" and so on, or "R1C1", "R1C2" and so on.'),
        )
    return Reading(ways[0], tuple(lines), cards, _fault(game, cards, wanted.most), question)


def _fault(game: Bingo, cards: Sequence[Card], most: int) -> str:
    if len(cards) > most:
        fault = tr("the list has {count} rows, but the limit is {most} cards", count=len(cards), most=most)
        if most == MAX_PICKED:
            return tr("{reason}; the window reads larger sets, as bought cards", reason=fault)
        return fault
    if cards:
        return ""
    wanted = len(game.numbered_cells)
    return trn("no row has a name and then {count} number", "no row has a name and then {count} numbers", wanted)


def _which_columns(ways: Sequence[tuple[Role, ...]], choices: Choices) -> Question | None:
    def letters_of(roles: tuple[Role, ...]) -> str:
        letters = [column_letters(column) for column in columns_with("numbers", roles)]
        return letters[0] if len(letters) == 1 else span(letters[0], letters[-1])

    if len(ways) == 1:
        return None
    answers = {letters_of(roles): replace(choices, roles=roles) for roles in ways}
    text = tr(
        "The rows hold more numbers than a card needs. Is the card in columns {columns}?", columns=either([*answers])
    )
    return Question(text, answers, tr('Delete the other columns, or head the card\'s "Cell 1", "Cell 2" and so on.'))


class _Pupils:
    """Reads rows in order, since a name may be used only once."""

    def __init__(
        self,
        game: Bingo,
        header: Row | None,
        columns: ListColumns,
        roles: tuple[Role, ...],
        *,
        bought: bool,
        down: bool,
    ) -> None:
        self._bought, self._down = bought, down
        self.cards: list[Card] = []
        self._game = game
        self._header = header
        self._columns = columns
        self._names = columns_with("name", roles)
        self._numbers = columns_with("numbers", roles)
        in_order = columns.in_headed_order(self._numbers)
        # A plain list of a name and then numbers has always been read from left to right.
        is_plain = self._names == [min(self._numbers, default=0) - 1] and not any(
            (header or Row(0, ())).cells[: self._names[0]]
        )
        self.against_headings = is_plain and in_order != self._numbers
        self._by_headings = columns.by_headed_cells(self._numbers)
        self._numbers = self._by_headings or (self._numbers if is_plain else in_order)
        self._row_of: dict[str, int] = {}

    def seem_listed_down(self, rows: Sequence[Row]) -> bool:
        """Whether the cards keep to the game's bands when they are read column by column, and only then."""

        def in_bands(*, down: bool) -> int:
            grids = []
            for row in rows[:_SAMPLE]:
                with suppress(GameError):
                    grids.append(grid_text(self._columns.grid(row, self._numbers, down=down)))
            return sum(keep_to_bands.__wrapped__((grid,), self._game.bands) for grid in grids)

        if self._by_headings or not self._game.bands:
            return False
        return not in_bands(down=False) and 2 * in_bands(down=True) > len(rows[:_SAMPLE])

    def name(self, row: Row) -> str:
        return name_in(row, self._header or Row(0, ()), self._names)

    def read(self, row: Row, *, insisted: bool) -> Line:
        name = self.name(row)
        if not insisted and (is_total(name) or is_total(row.filled[0])):
            return Line(row, "left out", name, tr("it is a total, so it is left out"))
        if self._is_absent(row):
            return Line(row, "left out", name, _NO_NUMBERS)
        number = len(self.cards) + 1
        stand_in = str(number) if self._bought else made_up_name(number)
        try:
            card = self._card(row, name if self._names else stand_in, insisted)
        except GameError as error:
            few = count_numbers(self._game, row.cells[1:]) < len(self._game.numbered_cells) / 2
            return Line(row, "bad", name, f"{error}. {_HINT}" if row.number == 1 and few else str(error))
        self.cards.append(card)
        self._row_of[self._key(card.name)] = row.number
        return Line(row, "used", card.name)

    def _is_absent(self, row: Row) -> bool:
        """Whether the row has no card. A remark may stand in its place, if that fills no more than half its cells."""
        game = self._game
        if any(row[column].isdecimal() for column in self._numbers[:3]):
            return False
        entries = [entry for entry in self._columns.entries(row, self._numbers) if not is_no_answer(entry)]
        figures = [entry for entry in entries if entry[0].isdecimal() and not is_time(entry)]
        if figures or count_numbers(game, entries) or 2 * len(entries) > len(game.numbered_cells):
            return False
        return bool(self._numbers) and not hides_a_card(game, " ".join(row.filled))

    def _card(self, row: Row, name: str, insisted: bool) -> Card:
        if not name:
            raise GameError(tr("the name is missing"))
        if is_heading(name) and not insisted:
            raise GameError(tr("a header belongs above the pupils; move this row there, or change the name"))
        if hides_a_card(self._game, name):
            raise GameError(
                tr("the name and each number need a cell of their own; check the separators and quotation marks")
            )
        grid = self._columns.grid(row, self._numbers, down=self._down)
        if self._bought and (fault := self._game.form.undealt_cell(grid)):
            raise GameError(fault)
        if self._bought and len(name) > MAX_SERIAL:
            raise GameError(tr("a serial number has up to {most} characters", most=MAX_SERIAL))
        is_of_a_strip = self._bought and self._game.form.ticket and self.cards and self.cards[-1].name == name
        if self._key(name) in self._row_of and not is_of_a_strip:
            raise GameError(
                tr("that name is in row {row} too, and names must differ", row=self._row_of[self._key(name)])
            )
        return Card(name, grid)

    def _key(self, name: str) -> str:
        return serial_key(name) if self._bought else name
