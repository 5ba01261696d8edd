"""Class lists: pupils' names and cards, from registers, online forms and workbooks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...model.bingo import Bingo
from ...model.cards.card import Card
from ...model.checked import GameError
from ...model.limits import MAX_PICKED
from ...model.progress import checkpoint
from ...model.words import counted, listed
from .card_cells import count_numbers
from .cell_kinds import is_heading, is_no_answer, is_time, is_total
from .list_columns import ListColumns
from .list_header import counts_the_cells, find_header, hides_a_card
from .list_shapes import row_for_each_pupil, typed_rows
from .name_columns import name_in
from .reading import Choices, Line, Question, Reading, Role, columns_with, read_one_sheet, roles_of
from .sheets import Row, Sheet, Source, read_sheets, width_of
from .workbook import column_letters

_MAX_COLUMNS = 250
_HINT = '. If this row is a header, begin it with "Name"; if it is a title, delete it'
_OUT_OF_ORDER = "its cells are numbered out of order, but the cards are read from left to right"
_NO_NUMBERS = "it has no numbers, so it is left out"
_MAY_BE_A_HEADER = 'read as a pupil; if 1, 2, 3 … is a header, begin it with "Name"'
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


def list_reader(game: Bingo, source: Source) -> Callable[[Choices], Reading[Card]]:
    """Takes in the source once, to be read again at each of the user's choices."""
    sheets = read_sheets(source, lambda cell: count_numbers(game, [cell]))
    sheets = [_in_best_shape(game, sheet) for sheet in sheets]
    return partial(read_one_sheet, sheets, read=partial(_read, game))


def _in_best_shape(game: Bingo, sheet: Sheet) -> Sheet:
    def shaped(rows: Sequence[Row]) -> Sheet:
        rebuilt = row_for_each_pupil(game, rows)
        return Sheet(tuple(rebuilt or rows), sheet.name, rebuilt=bool(rebuilt))

    def gives_cards(shape: Sheet) -> bool:
        return bool(_read(game, shape, Choices()).values)

    as_split = shaped(sheet.rows)
    if len(as_split.rows) > 2 * MAX_PICKED or gives_cards(as_split):
        return as_split
    as_typed = shaped(typed_rows(game, sheet))
    return as_typed if gives_cards(as_typed) else as_split


def _read(game: Bingo, sheet: Sheet, choices: Choices) -> Reading[Card]:
    if (width := width_of(sheet.rows)) > _MAX_COLUMNS:
        return Reading(
            (), (), (), f"it has cells as far out as column {column_letters(width - 1)}; delete any stray ones"
        )
    header, above = (None, 0) if sheet.rebuilt else find_header(game, sheet.rows)
    columns = ListColumns(game, header or Row(0, ()), sheet.rows[above:])
    ways = [choices.roles] if choices.roles else columns.likely_roles()
    ways = [roles + roles_of(width - len(roles), (), ()) for roles in ways]
    pupils = _Pupils(game, header, columns, ways[0])
    lines = []
    for place, row in enumerate(sheet.rows):
        checkpoint()
        wanted = choices.rows.get(row.number)
        if wanted is False:
            lines.append(Line(row, "left out", pupils.name(row), "dropped"))
        elif wanted or (place >= above and not (header and row.cells == header.cells)):
            first = not (pupils.cards or header or wanted or sheet.rebuilt)
            line = pupils.read(row, insisted=bool(wanted))
            doubtful = first and line.status == "used" and counts_the_cells(game, row)
            lines.append(replace(line, remark=_MAY_BE_A_HEADER, warns=True) if doubtful else line)
        elif row is header and pupils.against_headings:
            lines.append(Line(row, "header", remark=_OUT_OF_ORDER, warns=True))
        elif header:
            lines.append(Line(row, "header", remark="title" if row.number < header.number else "header"))
        else:  # a title, or a first pupil who is absent
            lines.append(Line(row, "left out", row.filled[0], _NO_NUMBERS))
    cards = tuple(pupils.cards)
    return Reading(ways[0], tuple(lines), cards, _fault(game, cards), _which_columns(ways, choices))


def _fault(game: Bingo, cards: Sequence[Card]) -> str:
    if len(cards) > MAX_PICKED:
        return f"the list has {len(cards):,} rows, but the limit is {MAX_PICKED} cards"
    return "" if cards else f"no row has a name and then {counted(len(game.numbered_cells), 'number')}"


def _which_columns(ways: Sequence[tuple[Role, ...]], choices: Choices) -> Question | None:
    def span(roles: tuple[Role, ...]) -> str:
        letters = [column_letters(column) for column in columns_with("numbers", roles)]
        return " to ".join(dict.fromkeys([letters[0], letters[-1]]))

    if len(ways) == 1:
        return None
    answers = {span(roles): replace(choices, roles=roles) for roles in ways}
    text = f"The rows hold more numbers than a card needs. Is the card in columns {listed([*answers], 'or')}?"
    return Question(text, answers, 'Delete the other columns, or head the card\'s "Cell 1", "Cell 2" and so on.')


class _Pupils:
    """Reads rows in order, since a name may be used only once."""

    def __init__(self, game: Bingo, header: Row | None, columns: ListColumns, roles: tuple[Role, ...]) -> None:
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
        self._numbers = self._numbers if is_plain else in_order
        self._row_of: dict[str, int] = {}

    def name(self, row: Row) -> str:
        return name_in(row, self._header or Row(0, ()), self._names)

    def read(self, row: Row, *, insisted: bool) -> Line:
        name = self.name(row)
        if not insisted and (is_total(name) or is_total(row.filled[0])):
            return Line(row, "left out", name, "it is a total, so it is left out")
        if self._is_absent(row):
            return Line(row, "left out", name, _NO_NUMBERS)
        try:
            card = self._card(row, name if self._names else f"Card {len(self.cards) + 1}", insisted)
        except GameError as error:
            few = count_numbers(self._game, row.cells[1:]) < len(self._game.numbered_cells) / 2
            return Line(row, "bad", name, f"{error}{_HINT if row.number == 1 and few else ''}")
        self.cards.append(card)
        self._row_of[card.name] = row.number
        return Line(row, "used", card.name)

    def _is_absent(self, row: Row) -> bool:
        """A remark may stand where the numbers would, but not as many words as a card has."""
        game = self._game
        entries = [entry for entry in self._columns.entries(row, self._numbers) if not is_no_answer(entry)]
        figures = [entry for entry in entries if entry[0].isdecimal() and not is_time(entry)]
        if figures or count_numbers(game, entries) or 2 * len(entries) > len(game.numbered_cells):
            return False
        return bool(self._numbers) and not hides_a_card(game, " ".join(row.filled))

    def _card(self, row: Row, name: str, insisted: bool) -> Card:
        if not name:
            raise GameError("the name is missing")
        if is_heading(name) and not insisted:
            raise GameError("a header belongs above the pupils; move this row there, or change the name")
        if hides_a_card(self._game, name):
            raise GameError(
                "the name and each number need a cell of their own; check the separators and quotation marks"
            )
        grid = self._columns.grid(row, self._numbers)
        if name in self._row_of:
            raise GameError(f"that name is in row {self._row_of[name]} too, and names must differ")
        return Card(name, grid)
