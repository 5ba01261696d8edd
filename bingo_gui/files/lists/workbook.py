"""The cells of an .xlsx or .ods workbook, measured before they are read."""

import io
import posixpath
import re
import zlib
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple
from xml.parsers import expat
from zipfile import BadZipFile, ZipFile

from ...model.checked import GameError
from ...model.language import tr
from ...model.limits import MEGABYTE
from ...model.progress import checkpoint

_MAX_UNPACKED = 20 * MEGABYTE
_MAX_AREA = 1_000_000
_MAX_TEXT = 100 * MEGABYTE
_DAMAGED = tr("is not a workbook that can be read; save it again as .xlsx, .ods or CSV")
_ADDRESS = re.compile(r"([A-Z]{1,7})(\d+)")


class Worksheet(NamedTuple):
    name: str
    first: int  # the number of its first row
    rows: Sequence[Sequence[object]]
    hidden: frozenset[int]  # by number


def read_workbook(data: bytes) -> list[Worksheet]:
    """The visible sheets."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    ruler = _measured(data)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible
        names = [sheet.name for sheet in book.sheets_metadata if (sheet.typ, sheet.visible) == shown]
        sheets = map(book.get_sheet_by_name, names)
        return [
            Worksheet(sheet.name, sheet.start[0] + 1, sheet.to_python(), ruler.hidden_in(sheet.name))
            for sheet in sheets
            if sheet.start
        ]
    except (CalamineError, ValueError, OverflowError, OSError):
        raise GameError(_DAMAGED) from None
    except BaseException as error:
        if type(error).__name__ == "PanicException":  # Rust's, which cannot be imported
            raise GameError(_DAMAGED) from None
        raise


def column_letters(index: int) -> str:
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def _measured(data: bytes) -> "_Ruler":
    """Measure the workbook first: calamine allocates each sheet's whole rectangle, and aborts if there is no room."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            parts = [part for part in archive.infolist() if part.filename.lower().endswith((".xml", ".rels"))]
            if not {"xl/workbook.xml", "content.xml"} & {part.filename.lower() for part in parts}:
                raise GameError(_DAMAGED)
            if sum(part.file_size for part in archive.infolist()) > _MAX_UNPACKED:
                raise GameError(
                    tr("unpacks to over {most} MB; copy the list to a new workbook", most=_MAX_UNPACKED // MEGABYTE)
                )
            ruler = _Ruler()
            for part in filter(lambda part: part.file_size, parts):
                parser, ruler.place = expat.ParserCreate(), part.filename
                parser.StartElementHandler = ruler.start
                parser.CharacterDataHandler = ruler.text
                with archive.open(part) as file:
                    while piece := file.read(65_536):
                        checkpoint()
                        parser.Parse(piece)
                parser.Parse(b"", True)
            return ruler
    except GameError:
        raise
    except (BadZipFile, zlib.error, expat.ExpatError, ValueError, LookupError, EOFError, OSError, RuntimeError):
        raise GameError(_DAMAGED) from None


class _Ruler:
    """Follows the XML of either format, and refuses as soon as the sheets' filled cells reach too far.

    On the way it notes the hidden rows, which calamine does not tell of.
    """

    def __init__(self) -> None:
        self._earlier_area = self._height = self._width = 0
        self._row = self._column = 0  # where the present cell ends, from 1
        self._repeats = 1  # of the present row
        self._is_hidden = False
        self._filled = self._length = self._longest = 0
        self.place = ""  # the part of an .xlsx, or the table of an .ods, that is being read
        self._hidden = defaultdict[str, list[range]](list)  # by place
        self._sheet_ids: dict[str, str] = {}  # in an .xlsx, a sheet's name leads to an id, and that to its part
        self._parts: dict[str, str] = {}

    def hidden_in(self, sheet: str) -> frozenset[int]:
        runs = self._hidden[self._parts.get(self._sheet_ids.get(sheet, ""), sheet)]
        return frozenset(chain.from_iterable(runs))

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        def count(key: str) -> int:
            return abs(int(attributes.get(key, 1)))

        match tag.rpartition(":")[2]:
            case "sheetData" | "table":
                self._earlier_area += self._height * self._width
                self._height = self._width = self._row = 0
                self.place = attributes.get("table:name", self.place)
            case "sheet":
                self._sheet_ids[attributes.get("name", "")] = attributes.get("r:id", "")
            case "Relationship" if self.place.endswith("workbook.xml.rels"):
                self._parts[attributes["Id"]] = posixpath.join("/xl", attributes["Target"]).lstrip("/")
            case "row":
                self._row = count("r") if "r" in attributes else self._row + 1
                self._column = 0
                self._is_hidden = attributes.get("hidden") in ("1", "true")
            case "table-row":
                self._is_hidden = attributes.get("table:visibility", "visible") != "visible"
                self._repeats = count("table:number-rows-repeated")
                self._row += self._repeats
                self._column = 0
            case "c":
                self._move_to(attributes.get("r"))
            case "table-cell" | "covered-table-cell":
                repeats = count("table:number-columns-repeated")
                self._column += repeats
                self._length = len(attributes.get("office:string-value", ""))
                if any(key.startswith("office:") or key == "table:formula" for key in attributes):
                    self._fill(repeats * self._repeats)
            case "v" | "is":
                self._fill(1)
            case "si":
                self._length = 0
            case "s":  # a run of spaces
                self._lengthen(count("text:c"))
            case "sst" if count("uniqueCount") > _MAX_AREA:
                raise GameError(_DAMAGED)

    def text(self, text: str) -> None:
        self._lengthen(len(text))

    def _move_to(self, address: str | None) -> None:
        self._length = 0
        if address is None:
            self._column += 1
        elif found := _ADDRESS.fullmatch(address.upper()):
            self._row = int(found[2])
            self._column = sum((ord(letter) - 64) * 26**place for place, letter in enumerate(found[1][::-1]))
        else:
            raise GameError(_DAMAGED)

    def _fill(self, cells: int) -> None:
        self._filled += cells
        self._height = max(self._height, self._row)
        self._width = max(self._width, self._column)
        if self._earlier_area + self._height * self._width > _MAX_AREA:
            corner = f"{column_letters(min(self._width, 26**4) - 1)}{self._height}"
            raise GameError(
                tr(
                    "has cells as far out as {corner}; delete any stray ones, or copy the list to a new file",
                    corner=corner,
                )
            )
        if self._is_hidden:
            self._hidden[self.place].append(range(self._row - self._repeats + 1, self._row + 1))
            self._is_hidden = False

    def _lengthen(self, characters: int) -> None:
        """One text may be stored once and stand in every cell."""
        self._length += characters
        self._longest = max(self._longest, self._length)
        if self._longest * max(self._filled, 1) > _MAX_TEXT:
            raise GameError(tr("holds too much text; copy the list to a new workbook"))
