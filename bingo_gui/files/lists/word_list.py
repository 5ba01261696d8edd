"""Words in place of numbers: one column, a grid, a column beside others, or a call and then its answer."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import NamedTuple
from unicodedata import normalize

from ...model.cards.card import BLANK
from ...model.language import tr
from ...model.limits import MAX_CALL, MAX_LABEL, MAX_NUMBER
from .cell_kinds import counts_up, heads_bookkeeping, is_figure, is_words, mostly
from .reading import Choices, Line, Question, Reading, Role, columns_with, read_one_sheet, roles_of
from .sheets import Row, Sheet, Source, lines_sheet, text_or_sheets, text_sheet, width_of
from .workbook import column_letters

_TYPED_PAIR = " = "
_FREE_CELL = "free", "free space", "libre", "frei", BLANK  # a grid may have its free cell written in
_BULLET = re.compile(r"([-*•·–]|\d{1,3}[.)])\s+(\[ ?\]\s+)?(?=\S)")
_HEADINGS: dict[Role, re.Pattern[str]] = {
    "call": re.compile(r"(question|call|clue|sum|definition|pregunta|pista|frage|aufgabe|hinweis)[sn]?", re.IGNORECASE),
    "word": re.compile(
        r"(answer|word|label|text|phrase|item|term|goal|name|square|respuesta|palabra|frase|texto)s?"
        r"|antwort(en)?|lösung(en)?|wort|wörter|begriffe?",
        re.IGNORECASE,
    ),
    "left out": re.compile(
        r"(odd|weight|note|comment|hint|tag|type|nota|peso)s?|category|difficulty|categoría|gewicht|notiz(en)?|kategorie",
        re.IGNORECASE,
    ),
}
_OFFERED: tuple[Role, ...] = "word", "call", "left out"


class Word(NamedTuple):
    label: str
    call: str = ""


def word_reader(source: Source) -> Callable[[Choices], Reading[Word]]:
    content = text_or_sheets(source)
    if not isinstance(content, str):
        return partial(read_one_sheet, content, read=_read)
    typed, table = _typed_sheet(content), text_sheet(re.sub(r"(?<=[;,])\t", "", content), bool)
    widths = Counter(len(row.cells) for row in table.rows)
    in_columns = sum(rows for width, rows in widths.items() if width > 1)
    if len(table.rows) < 2 or typed.rebuilt or 4 * in_columns < 3 * len(table.rows):
        return partial(_read, typed)
    return partial(_read_text, table, typed)


def read_words(text: str) -> Reading[Word]:
    """As they are typed: a word, or a call and its answer, to a line."""
    text_or_sheets(text)
    sheet = _typed_sheet(text)
    return _read(sheet, Choices(roles=("call", "word") if width_of(sheet.rows) == 2 else None))


def words_text(words: Iterable[Word]) -> str:
    """What `read_words` reads back."""
    words = list(words)
    between = "\t" if any(_TYPED_PAIR in word.label for word in words) else _TYPED_PAIR
    return "\n".join(f"{word.call}{between}{word.label}" if word.call else word.label for word in words)


def _typed_sheet(text: str) -> Sheet:
    lines = text.splitlines()
    filled = [line.strip() for line in lines if line.strip()]
    if len(filled) == 1 and _TYPED_PAIR not in filled[0]:  # a whole list on one line
        return lines_sheet([word] for word in re.split("[,;\t]", filled[0]))
    if 2 * sum(bool(_BULLET.match(line)) for line in filled) > max(len(filled), 2):
        lines = ["" if line.startswith("#") else _BULLET.sub("", line.strip(), count=1) for line in lines]
    is_paired = 4 * sum("\t" in line or _TYPED_PAIR in line for line in filled) > 3 * len(filled)

    def cells(line: str) -> list[str]:
        if "\t" in line.strip():
            return line.split("\t")
        return line.rsplit(_TYPED_PAIR, 1) if is_paired else [_unquoted(line.strip().rstrip(",;"))]

    sheet = lines_sheet(map(cells, lines))
    return replace(sheet, rebuilt=is_paired and "\t" not in text)


def _unquoted(line: str) -> str:
    """A spreadsheet puts quotation marks round a cell that has a comma or a quotation mark in it."""
    found = re.fullmatch(r'"((?:[^"]|"")*[,;"](?:[^"]|"")*)"', line)
    return found[1].replace('""', '"') if found else line


def _read_text(table: Sheet, typed: Sheet, choices: Choices) -> Reading[Word]:
    """Commas may part the columns, or belong to the phrases."""
    if choices.sheet:
        return _read(typed, choices)
    reading = _read(table, choices)
    has_header = any(line.status == "header" for line in reading.lines)
    if choices.roles or has_header or not table.text or not (reading.question or re.search(r", \D", table.text)):
        return reading
    answers = reading.question.answers if reading.question else {_title(reading.roles): Choices(roles=reading.roles)}
    return replace(reading, question=_question({**answers, tr("Each whole line"): Choices(sheet=1)}))


def _read(sheet: Sheet, choices: Choices) -> Reading[Word]:
    width = width_of(sheet.rows)
    titles = len(list(takewhile(lambda row: len(row.filled) == 1, sheet.rows))) if width > 1 else 0
    if sheet.rebuilt or titles >= 3 or 2 * titles >= len(sheet.rows):
        titles = 0
    header = next((row for row in sheet.rows[titles:][:1] if _is_header(row, sheet.rows[titles + 1 :])), None)
    body = sheet.rows[titles + bool(header) :]
    ways = [choices.roles] if choices.roles else _likely_roles(header, body, width, paired=sheet.rebuilt)
    roles = ways[0] + roles_of(width - len(ways[0]), (), ())
    words: dict[str, tuple[Word, int]] = {}
    lines = []
    for place, row in enumerate(sheet.rows):
        chosen = choices.rows.get(row.number)
        if chosen is False:
            lines.append(Line(row, "left out", remark=tr("dropped")))
        elif chosen or place >= len(sheet.rows) - len(body):
            faults = list(_take(row, roles, words))
            lines.append(Line(row, "bad" if faults else "used", remark=faults[0] if faults else ""))
        else:
            lines.append(Line(row, "header", remark=tr("header") if row is header else tr("title")))
    fault = "" if words else tr("there are no words in it")
    if len(words) > MAX_NUMBER:
        fault = tr("that is {count} words, and the limit is {most}", count=len(words), most=MAX_NUMBER)
    question = _question({_title(way): replace(choices, roles=way) for way in ways}) if len(ways) > 1 else None
    return Reading(roles, tuple(lines), tuple(word for word, _ in words.values()), fault, question, _OFFERED)


def _take(row: Row, roles: Sequence[Role], words: dict[str, tuple[Word, int]]) -> Iterator[str]:
    """Adds the row's good words, and yields what is wrong with the others."""
    labels, calls = ([row[column] for column in columns_with(role, roles) if row[column]] for role in _OFFERED[:2])
    if "call" in roles and not (calls and labels):
        yield tr("it needs both a call and its answer")
        return
    for label in labels:
        word, key = Word(label, " ".join(calls)), normalize("NFC", label).casefold()
        if len(word.call) > MAX_CALL:
            yield tr("a call has up to {most} characters, and this has {count}", most=MAX_CALL, count=len(word.call))
        elif len(label) > MAX_LABEL:
            yield tr("a card holds up to {most} characters, and this has {count}", most=MAX_LABEL, count=len(label))
        elif key in words:
            yield tr("“{word}” is in row {row} too, and every word must differ", word=label[:40], row=words[key][1])
        elif len(labels) == 1 or key not in _FREE_CELL:
            words[key] = word, row.number


def _heading_role(cell: str) -> Role | None:
    if heads_bookkeeping(cell) and not _HEADINGS["call"].fullmatch(cell):
        return "left out"
    return next((role for role, pattern in _HEADINGS.items() if pattern.fullmatch(cell.strip(" :"))), None)


def _is_header(row: Row, below: Sequence[Row]) -> bool:
    if not below:
        return False
    if len(row.filled) == 1:  # "Text" or "Goal" may well be one of the words
        return row.filled[0].casefold().strip(":") in ("word", "words", "phrases", "palabras", "wörter", "begriffe")
    named = 2 * sum(bool(_heading_role(cell)) for cell in row.filled) > len(row.filled)
    over_figures = (is_words(cell) and all(is_figure(each[at]) for each in below) for at, cell in enumerate(row.cells))
    return named or "".join(row.filled).upper() == "BINGO" or (len(below) > 2 and any(over_figures))


def _likely_roles(header: Row | None, body: Sequence[Row], width: int, *, paired: bool) -> list[tuple[Role, ...]]:
    """One way to read the columns, or several if nothing tells them apart."""

    def way(words: Sequence[int], call: int | None = None) -> tuple[Role, ...]:
        return tuple("word" if at in words else "call" if at == call else "left out" for at in range(width))

    def cells(column: int) -> list[str]:
        return [row[column] for row in body if row[column]]

    headed = [_heading_role(header[column]) if header else None for column in range(width)]
    if paired:
        return [way([1], 0)]
    if headed.count("word") == 1:
        return [way([headed.index("word")], headed.index("call") if "call" in headed else None)]
    used = [column for column in range(width) if cells(column) and headed[column] != "left out"]
    varied = [at for at in used if 4 * len(set(cells(at))) > 3 * len(cells(at)) and not counts_up(cells(at))] or used
    wordy = [column for column in varied if not mostly(is_figure, cells(column))] or varied
    if len(varied) == 2:
        singly = [way([column]) for column in wordy]
        return [way(varied[1:], varied[0]), *singly, *[way(wordy)] * (len(wordy) > 1)]
    if len(wordy) < 2 or (header and "".join(header.filled).upper() == "BINGO"):
        return [way(wordy)]
    return [way(wordy), way(wordy[:1])]


def _title(roles: Sequence[Role]) -> str:
    words, calls = ([*map(column_letters, columns_with(role, roles))] for role in _OFFERED[:2])
    if calls:
        return tr("{calls} calls, {answers} answers", calls=calls[0], answers=words[0])
    return tr("Every cell") if len(words) > 1 else tr("Column {letter}", letter=words[0])


def _question(answers: Mapping[str, Choices]) -> Question:
    return Question(tr("Which are the words for the cards?"), answers, "")
