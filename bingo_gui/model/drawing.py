"""Patterns as they are drawn in the designer, the gallery of usual ones, and the names that prizes get."""

from dataclasses import dataclass, replace

from .bingo import Prize
from .patterns import LINES, NAMED, Spot, fits, picture_of, picture_size, picture_spots
from .words import plural

_MY_PATTERN = "My pattern"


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
        "Frame": (roomy, [(r, c) for r, c in spots if r in (0, rows - 1) or c in (0, columns - 1)]),
        "T": (roomy, [(r, c) for r, c in spots if r == 0 or c in middle_columns]),
        "L": (min(rows, columns) >= 2, [(r, c) for r, c in spots if r == rows - 1 or c == 0]),
        "Plus": (roomy, [(r, c) for r, c in spots if r in middle_rows or c in middle_columns]),
    }
    found = {name: Drawing(frozenset(cells)) for name, (has_room, cells) in shapes.items() if has_room}
    if min(rows, columns) >= 2:
        found["Postage stamp"] = Drawing(picture_spots("XX/XX"), anywhere=True)
        if max(rows, columns) >= 3:
            found["Six pack"] = Drawing(picture_spots("XXX/XXX" if columns >= 3 else "XX/XX/XX"), True, turned=True)
    return found


def usual_prizes(rows: int, columns: int, *, ticket: bool) -> list[Prize]:
    lines = ("rows",) if ticket else tuple(line for line in LINES if fits(line, rows, columns))
    rules = [(lines, 1), (lines, 2), (("full",), 1)]
    if not ticket:
        rules += [
            (("corners",), 1),
            *((drawing.pictures(rows, columns), 1) for drawing in gallery(rows, columns).values()),
        ]
    return [Prize(_usual_name(patterns, need, rows, columns), patterns, need) for patterns, need in rules]


def revised(prize: Prize, patterns: tuple[str, ...], need: int, rows: int, columns: int) -> Prize:
    """The prize with new rules. Its name follows them, unless the user chose it."""
    automatic = prize.name in (_MY_PATTERN, _usual_name(prize.patterns, prize.need, rows, columns))
    ordered = (*(word for word in NAMED if word in patterns), *dict.fromkeys(p for p in patterns if p not in NAMED))
    return Prize(_usual_name(ordered, need, rows, columns) if automatic else prize.name, ordered, need, prize.also)


def _usual_name(patterns: tuple[str, ...], need: int, rows: int, columns: int) -> str:
    names = {frozenset(drawing.pictures(rows, columns)): name for name, drawing in gallery(rows, columns).items()}
    names |= {frozenset(["corners"]): "Corners", frozenset(["full"]): "Full house"}
    if set(patterns) & set(LINES) and set(patterns) - set(LINES) == {"corners"} and need == 1:
        return "Line or corners"
    name = "Line" if set(patterns) <= set(LINES) else names.get(frozenset(patterns), _MY_PATTERN)
    return name if need == 1 or name == _MY_PATTERN else f"{need} {plural(name.lower())}"
