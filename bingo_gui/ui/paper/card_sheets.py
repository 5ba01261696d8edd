"""Cards on paper. Nothing here touches a widget, so it can run in a thread."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter, QPen

from ...model.bingo import Bingo
from ...model.cards import BLANK, Grid, as_grid
from ...model.checked import GameError
from ...model.patterns import NAMED, picture_size
from ...model.progress import checkpoint
from ...model.words import rule, shortened
from ..widgets import theme
from ..widgets.painting import LEFT, RIGHT, box, grid_cell, inset, thumbnail, write
from ..widgets.wrapping import cell_stretch, write_wrapped

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
_GRIDS = {1: (1, 1), 2: (2, 1), 4: (2, 2), 6: (3, 2)}  # rows and columns of cards
_LIST_ROOM = {1: 1500, 2: 900, 4: 750, 6: 300}  # characters for a list of words under a blank grid
_PAGE_WIDTH = 2000  # in the units that the painting uses
_INK = "#000000"
_GREY = "#555555"


def how_to_fill(game: Bingo, room: int) -> str:
    """What a pupil may write in a blank grid. The words are listed if they take no more than `room` characters."""
    device = game.draws_with
    thing = "number" if all(label.isdecimal() for label in device.labels) else "word"
    fill = f"Fill in five {thing}s in each row" if game.card_layout.has_blanks else f"Fill in {thing}s"
    if device.has_words:
        words = (" · " if any("," in label for label in device.labels) else ", ").join(device.labels)
        source = f"from this list: {words}." if len(words) <= room else f"from the caller's list of {len(device):,}."
    else:
        lowest, highest = game.numbers
        source = f"from {lowest} to {highest}." + " Some of them cannot come up." * (len(device) <= highest - lowest)
    wants_repeats = (
        not device.even or len(game.numbered_cells) > len(device) or any(card.most_copies > 1 for card in game.cards)
    )
    if device.several_balls:
        repeats = f"A {thing} may be used as often as it is in the bag. Each call ticks one cell."
    elif device.put_back and wants_repeats:
        repeats = f"A {thing} may be used more than once. Each {game.draw_word} ticks one cell."
    else:
        repeats = f"Use each {thing} only once."
    return f"{fill} {source} {repeats}"


@dataclass(frozen=True)
class Sheets:
    game: Bingo
    cards: Sequence[tuple[str, Grid | None]]  # a name, and numbers or a blank grid
    to_a_page: int
    paper: str

    @property
    def page_layout(self) -> QPageLayout:
        return QPageLayout(QPageSize(PAPERS[self.paper]), QPageLayout.Orientation.Portrait, QMarginsF(22, 22, 22, 22))

    def pdf(self) -> bytes:
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setPageLayout(self.page_layout)
        writer.setTitle(self.game.name)
        writer.setCreator("Bingo Lab")
        self.paint(writer)
        return bytes(buffer.data().data())

    def paint(self, device: QPagedPaintDevice) -> None:
        painter = QPainter()
        wide = self.game.columns > 1.9 * self.game.rows
        if not painter.begin(device):
            raise GameError("The printer could not be started.")
        try:
            painter.scale(*[device.width() / _PAGE_WIDTH] * 2)
            page = QRectF(0, 0, _PAGE_WIDTH, _PAGE_WIDTH * device.height() / device.width())
            for index, (name, numbers) in enumerate(self.cards):
                checkpoint(index / len(self.cards))
                if index and index % self.to_a_page == 0:
                    device.newPage()
                place = grid_cell(
                    page, *((self.to_a_page, 1) if wide else _GRIDS[self.to_a_page]), index % self.to_a_page
                )
                painter.setPen(QPen(QColor("#bbbbbb"), 1.5, Qt.PenStyle.DashLine))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(inset(place, 1))
                self._paint_card(painter, place, index + 1, name, numbers)
        finally:
            painter.end()

    def _paint_card(self, painter: QPainter, place: QRectF, number: int, name: str, numbers: Grid | None) -> None:
        game = self.game
        line = min(place.width() / 17, place.height() / 10, 90)
        area = inset(place, line * 0.6)
        heading = QRectF(area.left(), area.top(), area.width(), line)
        taken = write(painter, heading, f"Card {number}", theme.bold(line * 0.8), _INK, RIGHT)
        title = shortened(name or game.name, 60) if numbers else "Name: " + "_" * 20
        write(painter, heading.adjusted(0, 0, -taken - line / 2, 0), title, theme.bold(line * 0.66), _INK, LEFT)
        area.setTop(heading.bottom() + line / 4)
        area.setBottom(self._paint_rules(painter, area, line, blank=numbers is None) - line / 4)
        letters = game.band_letters if numbers and not name else ""
        side = min(area.width() / game.columns, area.height() / (game.rows + 0.6 * bool(letters)))
        width = min(area.width(), side * 1.3 * cell_stretch(game.faces) * game.columns)
        area.setTop(area.top() + 0.6 * side * bool(letters))
        grid = QRectF(area.center().x() - width / 2, area.top(), width, min(area.height(), side * 1.25 * game.rows))
        for column, letter in enumerate(letters):
            above = grid_cell(grid, game.rows, game.columns, column)
            write(painter, above.adjusted(0, -0.6 * side, 0, -above.height()), letter, theme.bold(side * 0.48), _INK)
        blank = as_grid(
            (BLANK if cell in game.free_cells else "" for cell in range(game.rows * game.columns)), game.columns
        )
        for index, cell in enumerate(cell for row in numbers or blank for cell in row):
            rect = grid_cell(grid, game.rows, game.columns, index)
            box(painter, rect, 0, "#e4e4e4" if cell == BLANK else None, _INK, 3)
            if cell == BLANK:
                write(painter, rect, "" if game.card_layout.has_blanks else "FREE", theme.bold(side * 0.24), _INK)
            elif isinstance(cell, int):
                largest = side * 0.46 if cell_stretch(game.faces) == 1 else min(side * 0.34, rect.width() / 5)
                write_wrapped(painter, inset(rect, side * 0.07), game.draws_with.label_of(cell), largest, _INK)

    def _paint_rules(self, painter: QPainter, area: QRectF, line: float, *, blank: bool) -> float:
        """At the foot of the area. Returns their top."""
        game = self.game
        text = " ".join(f"{shortened(prize.name, 60)}: {rule(prize)}." for prize in game.prizes)
        if blank:
            text = f"{how_to_fill(game, _LIST_ROOM[self.to_a_page])} {text}"
        drawn = dict.fromkeys(cells for prize in range(len(game.prizes)) for cells in game.drawn_patterns(prize))
        bottom = area.bottom()
        size = min(line * 1.7, area.width() / max(len(drawn), 1))
        for index, cells in enumerate(drawn):
            thumbnail(
                painter,
                inset(QRectF(area.left() + index * size, bottom - size, size, size), size / 14),
                game.rows,
                game.columns,
                cells,
                _INK,
                "#d8d8d8",
            )
        pictures = (
            source for prize in game.prizes for source in prize.patterns + prize.also if source not in (*NAMED, "X")
        )
        if any(picture_size(picture) != game.pattern_size for picture in pictures):
            text += " A small pattern counts anywhere on the card."
        if drawn and game.card_layout.has_blanks:
            text += " Pictures show the numbers with the blanks closed up."
        bottom -= size * bool(drawn)
        font = theme.font(line * (0.58 if len(text) < 60 else 0.46 if len(text) < 200 or blank else 0.34))
        height = QFontMetricsF(font).boundingRect(area, Qt.TextFlag.TextWordWrap, text).height()
        painter.setFont(font)
        painter.setPen(QColor(_GREY))
        painter.drawText(
            QRectF(area.left(), bottom - height, area.width(), height),
            Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip,
            text,
        )
        return bottom - height
