"""Patterns as they are drawn in the designer, the gallery of usual ones, and the names that prizes get."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from string import digits

from ..bingo import Bingo, Prize
from ..language import tr
from ..limits import MAX_PATTERNS
from ..patterns import LINES, NAMED, Spot, expand, fits, picture_of, picture_size, picture_spots
from .gallery import SIX_PACK, SMALL, TURNING, UPRIGHT

_MY_PATTERN = tr("My pattern")


@dataclass(frozen=True)
class Drawing:
    spots: frozenset[Spot] = frozenset()
    anywhere: bool = False
    turned: bool = False
    mirrored: bool = False

    def cells(self, columns: int) -> frozenset[int]:
        return frozenset(r * columns + c for r, c in self.spots)

    def pictures(self, rows: int, columns: int) -> tuple[str, ...]:
        """What a game file holds for it. Turns that do not fit the card are left out."""
        if not self.spots:
            return ()
        lines = picture_of(self.spots, rows, columns).split("/")
        if self.anywhere:
            down, across = zip(*self.spots, strict=True)
            lines = [line[min(across) : max(across) + 1] for line in lines[min(down) : max(down) + 1]]
        shapes = [lines]
        for _ in range(3 if self.turned else 0):
            shapes.append(["".join(column) for column in zip(*reversed(shapes[-1]), strict=True)])
        if self.mirrored:
            shapes += [[line[::-1] for line in shape] for shape in shapes]
        return tuple(p for p in dict.fromkeys(map("/".join, shapes)) if fits(p, rows, columns))

    @classmethod
    def behind(cls, picture: str, patterns: tuple[str, ...], rows: int, columns: int) -> "Drawing":
        """The simplest drawing that accounts for this picture and for those of its turns that the prize has."""
        plain = cls(picture_spots(picture), anywhere=picture_size(picture) != (rows, columns))
        options = [
            replace(plain, turned=turned, mirrored=mirror) for mirror in (False, True) for turned in (False, True)
        ]
        held = [option for option in options if set(option.pictures(rows, columns)) <= set(patterns)]
        return max(held, key=lambda option: len(option.pictures(rows, columns)), default=plain)


def gallery(rows: int, columns: int) -> dict[str, Drawing]:
    """The usual patterns that this card has room for."""
    spots = [(r, c) for r in range(rows) for c in range(columns)]
    middle_rows, middle_columns = {(rows - 1) // 2, rows // 2}, {(columns - 1) // 2, columns // 2}
    roomy = min(rows, columns) >= 3
    shapes = {
        "X": (roomy and rows == columns, [(r, c) for r, c in spots if r in (c, columns - 1 - c)]),
        tr("Frame"): (roomy, [(r, c) for r, c in spots if r in (0, rows - 1) or c in (0, columns - 1)]),
        "T": (roomy, [(r, c) for r, c in spots if r == 0 or c in middle_columns]),
        "L": (min(rows, columns) >= 2, [(r, c) for r, c in spots if r == rows - 1 or c == 0]),
        tr("Plus"): (roomy, [(r, c) for r, c in spots if r in middle_rows or c in middle_columns]),
    }
    found = {name: Drawing(frozenset(cells)) for name, (has_room, cells) in shapes.items() if has_room}
    for name, picture in SMALL.items():
        for marked in picture_spots(picture), frozenset((c, r) for r, c in picture_spots(picture)):
            if all(r < rows and c < columns for r, c in marked):
                found.setdefault(name, Drawing(marked, anywhere=True, turned=picture == SIX_PACK))
    for name, picture in (TURNING | UPRIGHT).items():
        if picture_size(picture) == (rows, columns):
            found[name] = Drawing(picture_spots(picture), turned=picture in TURNING.values())
    return found


def usual_prizes(game: Bingo) -> list[Prize]:
    rows, columns = size = game.pattern_size
    lines = tuple(line for line in game.card_layout.lines if fits(line, *size))
    drawn = {name: drawing.pictures(*size) for name, drawing in gallery(*size).items()}
    rules = [(lines, 1), (lines, 2), (("full",), 1), (("corners",), 1)]
    prizes = [Prize(_usual_name(patterns, need, *size), patterns, need) for patterns, need in rules]
    if game.card_layout.has_blanks:
        # Translators: any five numbers.
        prizes.append(Prize(tr("Early five"), ("X",), 5))
    if game.band_letters:
        prizes[1] = replace(prizes[1], name=tr("Double bingo"))
    hard = [line for line in expand(lines, *size, MAX_PATTERNS) if not line.cells & game.free_cells]
    if game.free and hard:
        # Translators: a line that does not use the free cell.
        prizes.append(Prize(tr("Hardway"), tuple(_fixed_picture(line.cells, rows, columns) for line in hard)))
    if min(size) > 3:
        six_pack = Drawing(picture_spots(SIX_PACK), anywhere=True, turned=True)
        prizes.append(Prize(tr("Six pack and a line"), six_pack.pictures(*size), also=lines))
    return prizes + [Prize(name, pictures) for name, pictures in drawn.items()]


def sample_cells(prize: Prize, rows: int, columns: int) -> frozenset[int]:
    """The cells of one way to win it, for its picture."""
    own, also = (expand(sources, rows, columns, MAX_PATTERNS) for sources in (prize.patterns, prize.also))
    return frozenset[int]().union(*(pattern.cells for pattern in own[: prize.need] + also[-1:]))


def without(sources: tuple[str, ...], cells: frozenset[int], rows: int, columns: int) -> tuple[str, ...]:
    """The sources less one pattern. A word or picture that names it gives way to a picture of each other place."""
    kept: list[str] = []
    for source in sources:
        places = [pattern.cells for pattern in expand((source,), rows, columns, MAX_PATTERNS)]
        others = [_fixed_picture(place, rows, columns) for place in places if place != cells]
        kept += others if cells in places else [source]
    return tuple(dict.fromkeys(kept))


def named_apart(prize: Prize, others: Iterable[Prize]) -> Prize:
    """The prize, with a number after its name if another has that name."""
    taken = {other.name for other in others}
    names = (f"{prize.name} {number}" if number > 1 else prize.name for number in count(1))
    return replace(prize, name=next(name for name in names if name not in taken))


def _fixed_picture(cells: frozenset[int], rows: int, columns: int) -> str:
    return picture_of((divmod(cell, columns) for cell in cells), rows, columns)


def revised(
    prize: Prize, patterns: tuple[str, ...], need: int, rows: int, columns: int, others: Iterable[Prize] = ()
) -> Prize:
    """The prize with new rules. Its name follows them, unless the user chose it, and differs from the others'."""
    usual = _MY_PATTERN, _usual_name(prize.patterns, prize.need, rows, columns)
    ordered = (*(word for word in NAMED if word in patterns), *dict.fromkeys(p for p in patterns if p not in NAMED))
    changed = replace(prize, patterns=ordered, need=need)
    if prize.name.rstrip(digits).rstrip() not in usual:
        return changed
    name = _MY_PATTERN if prize.also else _usual_name(ordered, need, rows, columns)
    return named_apart(replace(changed, name=name), others)


def _usual_name(patterns: tuple[str, ...], need: int, rows: int, columns: int) -> str:
    if need == 1 and len(patterns) > 1:  # the whole card never comes before another pattern
        patterns = tuple(source for source in patterns if source != "full")
    if set(patterns) & set(LINES) and set(patterns) - set(LINES) == {"corners"} and need == 1:
        return tr("Line or corners")
    if set(patterns) <= set(LINES):
        return tr("{count} lines", count=need) if need > 1 else tr("Line")
    name = _names(rows, columns).get(frozenset(patterns))
    return f"{need} × {name}" if name and need > 1 else name or _MY_PATTERN


@cache
def _names(rows: int, columns: int) -> dict[frozenset[str], str]:
    names = {
        frozenset(drawing.pictures(rows, columns)): name for name, drawing in reversed(gallery(rows, columns).items())
    }
    return names | {frozenset(["corners"]): tr("Corners"), frozenset(["full"]): tr("Full house")}
