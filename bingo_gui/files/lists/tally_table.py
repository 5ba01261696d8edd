"""A class's tallies, from a table with a row for each pair and a column for each face, or the other way round."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from statistics import mode

from ...model.checked import GameError
from ...model.classroom import TallyTable
from ...model.devices.device import Device
from ...model.language import tr
from ...model.limits import MAX_DRAWS, MAX_PICKED
from .cell_kinds import counts_up, heads_frequencies, is_figure, is_no_answer, is_total, is_words, mostly, plain_number
from .data_table import read_count
from .reading import Choices, Line, Question, Reading, columns_with, read_one_sheet, roles_of
from .sheets import Row, Sheet, Source, read_sheets, width_of

Faces = dict[int, int]  # by column
_PLURAL = re.compile(r"(?<=\d)['’]?s$")


def tally_reader(device: Device, source: Source) -> Callable[[Choices], Reading[TallyTable]]:
    if isinstance(source, str) and not re.search("[\t,;|]", source):
        source = re.sub(r"(?<=\S) +(?=\d+( +\d+)* *$)", "\t", source, flags=re.MULTILINE)
    return partial(read_one_sheet, read_sheets(source, is_figure), read=partial(_read_either_way, device))


def _read_either_way(device: Device, sheet: Sheet, choices: Choices) -> Reading[TallyTable]:
    if choices.turned is not None or _heading(sheet, device):
        return _read(device, sheet.turned if choices.turned else sheet, choices)
    across = _read(device, sheet, choices)
    if not _heading(sheet.turned, device):
        return across
    down = _read(device, sheet.turned, choices)
    if across.fault or across.values == down.values:
        return down
    ways = {tr("A row for each pair"): False, tr("A column for each pair"): True}
    answers = {text: replace(choices, turned=turned) for text, turned in ways.items()}
    return replace(across, question=Question(tr("Which way does this table run?"), answers, tr("Head each column.")))


def _heading(sheet: Sheet, device: Device) -> tuple[Row, Faces] | None:
    """The row that names the faces. A frequency table may leave out those that never came."""
    may_omit = any(heads_frequencies(cell) for row in sheet.rows[:4] for cell in row.filled[:2]) and len(sheet.rows) < 5
    for row in sheet.rows[:6]:
        named = ((at, device.face_labelled(_PLURAL.sub("", plain_number(cell)))) for at, cell in enumerate(row.cells))
        faces = {column: face for column, face in named if face is not None}
        order = list(faces.values())
        is_in_order = sorted(set(order)) == (sorted(order) if device.has_words else order)
        has_no_other = sum(map(is_figure, row.cells)) <= len(order)
        if is_in_order and has_no_other and (len(order) == len(device) or (may_omit and len(order) > 1)):
            return row, faces
    return None


def _read(device: Device, sheet: Sheet, choices: Choices) -> Reading[TallyTable]:
    width = width_of(sheet.rows)
    header, faces = _heading(sheet, device) or (Row(0, ()), {})
    below = [row for row in sheet.rows if row.number > header.number]
    counted = [row for row in below if sum(map(is_figure, row.cells)) >= min(2, len(device)) or faces]
    totals = [column for column in range(width) if is_total(header[column])]
    columns = list(faces) or _count_columns(counted, width, len(device))
    roles = choices.roles or roles_of(width, [0] if columns and columns[0] else [], columns)
    names, columns = columns_with("name", roles), columns_with("numbers", roles)
    if not (faces and faces.keys() >= set(columns)):
        faces = dict(zip(columns, range(len(device)), strict=False)) if len(columns) == len(device) else {}
    lines, tallies = list[Line](), dict[int, TallyTable]()
    for row in sheet.rows:
        name, wanted = " ".join(filter(None, (row[column] for column in names))), choices.rows.get(row.number)
        if row not in counted:
            lines.append(Line(row, "header", remark=tr("header") if row == header else tr("title")))
        elif wanted is False or not faces or all(is_no_answer(row[column]) for column in columns):
            lines.append(Line(row, "left out", name, tr("dropped") if wanted is False else tr("it has no counts")))
        elif not wanted and is_total(name) and len(counted) > 1 and not heads_frequencies(name):
            lines.append(Line(row, "left out", name, tr("it is a total, so it is left out")))
        else:
            try:
                counts = _counts(row, {column: faces[column] for column in columns}, totals, device)
            except GameError as error:
                lines.append(Line(row, "bad", name, str(error)))
                continue
            if not wanted and len(tallies) > 1 and row == counted[-1] and counts == _sum(list(tallies.values())):
                lines.append(Line(row, "left out", name, tr("it is the sum of those above, so it is left out")))
                continue
            is_named = is_words(name) and len(counted) > 1  # a lone row is headed "Frequency" or the like
            tallies[len(lines)] = TallyTable(name=name[:40] if is_named else "", counts=counts)
            lines.append(Line(row, "used", name))
    usual = mode(sum(each.counts) for each in tallies.values()) if tallies else 0
    for place, tally in tallies.items():
        if (draws := sum(tally.counts)) != usual:
            lines[place] = replace(
                lines[place],
                remark=tr("it adds up to {draws}, and most to {usual}", draws=draws, usual=usual),
                warns=True,
            )
    return Reading(roles, tuple(lines), tuple(tallies.values()), _fault(device, faces, columns, len(tallies)))


def _count_columns(rows: Sequence[Row], width: int, wanted: int) -> list[int]:
    """Where no heading names the faces: the columns of numbers, without any that number the pairs or add them up."""
    columns = [column for column in range(width) if mostly(is_figure, [row[column] for row in rows])]
    if len(columns) > wanted and counts_up(["0", *(row[columns[0]] for row in rows if is_figure(row[columns[0]]))], 2):
        del columns[0]
    figures = [[int(row[column]) for column in columns if row[column].isdecimal()] for row in rows]
    has_totals = len(columns) > wanted and all(2 * sum(each[-1:]) == sum(each) for each in figures)
    return columns[:-1] if has_totals else columns


def _counts(row: Row, faces: Faces, totals: Sequence[int], device: Device) -> tuple[int, ...]:
    found = {face: read_count(row[column], MAX_DRAWS) for column, face in faces.items()}
    counts = tuple(found.get(face, 0) for face in range(len(device)))
    if totals and row[totals[0]] and read_count(row[totals[0]], 100 * MAX_DRAWS) != sum(counts):
        raise GameError(
            tr("its counts add up to {count}, but its total is {total}", count=sum(counts), total=row[totals[0]])
        )
    if fault := device.tally_fault(counts):
        raise GameError(fault)
    return counts


def _sum(tallies: Sequence[TallyTable]) -> tuple[int, ...]:
    return tuple(map(sum, zip(*(each.counts for each in tallies), strict=True)))


def _fault(device: Device, faces: Faces, columns: Sequence[int], rows: int) -> str:
    if not faces:
        return tr(
            "a tally needs a count for each of the {count} outcomes, and this has {found}",
            count=len(device),
            found=len(columns),
        )
    if rows > MAX_PICKED:
        return tr("that is {rows} rows, and the limit is {most}", rows=rows, most=MAX_PICKED)
    return "" if rows else tr("no row holds counts to use")
