"""Cards, strips and books, laid out on pages to be cut up."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from ...model.bingo import Bingo
from ...model.cards.card import text_grid
from ...model.checked import GameError
from ...model.game import serial_name
from ...model.language import tr
from ...model.words import date_text, sentences, shortened
from ..widgets import theme
from ..widgets.painting import LEFT, RIGHT, grid_cell, inset, write
from .blocks import Block, beside, paragraph, ruled, stacked
from .card_grid import blank_grid, is_legible, paint_grid
from .card_rules import how_to_fill, rules
from .printout import FAINT, GREY, INK, PAPERS, SMALLEST_PRINT, Printout, page_area

Cut = tuple[int, int]  # rows and columns of cards on a page
_LIST_ROOM = {1: 1500, 2: 900, 4: 600, 6: 300}  # characters for a list of words under a blank grid
_RULE_SIZES = 44, 40, 36, 33  # 12 points down to 9
_BETWEEN_TICKETS = 50
_RULES_WANT, _RULES_MAY_TAKE = 0.2, 0.5  # of a card's height


@dataclass(frozen=True)
class Pack:
    """One game's cards. With neither printed nor picked ones, they are blank."""

    game: Bingo
    printed: tuple[str, ...] = ()
    picked: bool = False
    place: str = ""  # in a night, which game it is
    stamp: str = ""
    serials: tuple[str, ...] = ()  # a bought set's own

    @property
    def blank(self) -> bool:
        return not (self.printed or self.picked)

    def has(self, serial: int) -> bool:
        return not self.printed or serial * self.game.card_layout.parts <= len(self.printed)


def stamp(day: date, code: str = "") -> str:
    """The date and the set's code, by which an old card is told from a new one."""
    # Translators: a set of printed cards.
    return " · ".join([date_text(day), tr("Set {code}", code=code)]) if code else date_text(day)


def cuts(games: Sequence[Bingo]) -> dict[int, Cut]:
    """The numbers of cards to a page that suit all these games alike, and leave them large enough to read."""
    first, *others = map(_cuts, games)
    alike = {count: cut for count, cut in first.items() if all(other.get(count) == cut for other in others)}
    return {count: cut for count, cut in alike.items() if count == 1 or all(_suits(game, cut) for game in games)}


def _suits(game: Bingo, cut: Cut) -> bool:
    """Whether cards cut like this can be read on either paper, with every line that can stand round the grid."""
    fullest = Pack(game, ("",), place="1", stamp="1")
    try:
        for paper in PAPERS:
            _Card("", fullest, grid_cell(page_area(paper), *cut, 0).size(), cut[0] * cut[1])
    except GameError:
        return False
    return True


def card_sheets(title: str, packs: Sequence[Pack], serials: Sequence[int], cut: Cut, paper: str) -> Printout:
    """Each serial number keeps its place on a page for every game, so cutting through those pages gives books."""
    to_a_page = cut[0] * cut[1]
    size = grid_cell(page_area(paper), *cut, 0).size()
    cards = [_Card(title, pack, size, to_a_page) for pack in packs]
    groups = (serials[first : first + to_a_page] for first in range(0, len(serials), to_a_page))
    pages = [partial(_paint_page, card, group, cut) for group in groups for card in cards if card.pack.has(group[0])]
    return Printout(title, paper, pages)


def _cuts(game: Bingo) -> dict[int, Cut]:
    if game.holds_strips:
        return {1: (1, 1), 2: (1, 2)}
    if game.card_layout.has_blanks:  # six would pass for a strip
        return {1: (1, 1), 2: (2, 1), 4: (4, 1)}
    if game.columns > 1.9 * game.rows:
        return {1: (1, 1), 2: (2, 1), 4: (4, 1), 6: (6, 1)}
    return {1: (1, 1), 2: (2, 1), 4: (2, 2), 6: (3, 2)}


class _Card:
    """What all the cards of a pack share."""

    def __init__(self, title: str, pack: Pack, size: QSizeF, to_a_page: int) -> None:
        self.pack = pack
        self._title = shortened(title, 80)
        self._line = min(size.width() / 16, max(size.height() / 12, 54), 90)
        self._margin = self._line * 0.55
        self._width = size.width() - 2 * self._margin
        stamped = paragraph(pack.stamp, min(_RULE_SIZES), self._width)
        self._rules = stacked([self._fitted_rules(size.height(), to_a_page), stamped])
        grid = self._grid_areas(inset(QRectF(QPointF(), size), self._margin))[0]
        if not (pack.blank or is_legible(grid, pack.game, pack.game.band_letters if pack.printed else "")):
            if to_a_page > 1:
                raise GameError(tr("The words are too long to be read on a card of this size. Put fewer on a page."))
            raise GameError(tr("The words are too long to be read on this card. Shorten them, or use fewer cells."))

    def paint(self, painter: QPainter, place: QRectF, serial: int) -> None:
        pack, game, line = self.pack, self.pack.game, self._line
        area = inset(place, self._margin)
        heading = QRectF(area.left(), area.top(), area.width(), line)
        if not pack.blank:
            name = serial_name(game, pack.serials[serial - 1] if pack.serials else str(serial))
            taken = write(painter, heading, name, theme.bold(line * 0.8), INK, RIGHT)
            heading.setRight(heading.right() - taken - line / 2)
        write(painter, heading, self._title, theme.bold(line * 0.66), INK, LEFT, least=SMALLEST_PRINT)
        foot = QRectF(area.left(), area.bottom() - self._rules.height, area.width(), self._rules.height)
        self._rules.paint(painter, foot)
        second = self._second_line(game.cards[serial - 1].name if pack.picked else "")
        self._paint_grids(painter, self._grid_areas(area), serial)
        second.paint(painter, QRectF(area.left(), heading.bottom(), area.width(), second.height))

    def _second_line(self, name: str) -> Block:
        line, place = self._line, self.pack.place
        name_line = ruled(tr("Name"), max(line * 0.5, min(_RULE_SIZES)), line, shortened(name, 60))
        font = theme.bold(line * 0.6)
        which = Block(line, lambda painter, rect: write(painter, rect, place, font, INK, LEFT, least=SMALLEST_PRINT))
        if not place:
            return name_line
        if self._width < 20 * line:
            return stacked([which, name_line])
        return beside((self._width * 0.5, which), (self._width * 0.02, Block(0)), (self._width * 0.48, name_line))

    def _grid_areas(self, card: QRectF) -> list[QRectF]:
        """One for each of a strip's tickets, or else just one."""
        line, parts = self._line, self.pack.game.card_layout.parts if self.pack.printed else 1
        gap = _BETWEEN_TICKETS * (parts > 1)
        area = card.adjusted(0, line + self._second_line("").height + line / 3, 0, gap - self._rules.height - line / 4)
        return [grid_cell(area, parts, 1, part).adjusted(0, 0, 0, -gap) for part in range(parts)]

    def _paint_grids(self, painter: QPainter, areas: Sequence[QRectF], serial: int) -> None:
        game = self.pack.game
        if not self.pack.printed:
            paint_grid(
                painter, areas[0], game, game.cards[serial - 1].numbers if self.pack.picked else blank_grid(game)
            )
            return
        for area, text in zip(areas, self.pack.printed[(serial - 1) * len(areas) :], strict=False):
            paint_grid(painter, area, game, text_grid(text), game.band_letters)

    def _fitted_rules(self, height: float, to_a_page: int) -> Block:
        """In the largest type that leaves the numbers most of the card, and never too small to read."""
        game, width = self.pack.game, self._width
        for size in _RULE_SIZES:
            ways = (rules(game, size, width, columns) for columns in range(1, max(int(width / size / 16), 1) + 1))
            block = min(ways, key=lambda way: way.height)
            if self.pack.blank:
                block = stacked([paragraph(how_to_fill(game, _LIST_ROOM[to_a_page]), size, width, colour=GREY), block])
            if block.height <= _RULES_WANT * height:
                break
        if block.height > _RULES_MAY_TAKE * height:
            remedy = tr("Put fewer on a page.") if to_a_page > 1 else tr("Use fewer patterns.")
            raise GameError(sentences(tr("The rules are too long to be read on a card of this size."), remedy))
        return block


def _paint_page(card: _Card, serials: Sequence[int], cut: Cut, painter: QPainter, area: QRectF) -> None:
    for index, serial in enumerate(filter(card.pack.has, serials)):
        place = grid_cell(area, *cut, index)
        if cut != (1, 1):
            painter.setPen(QPen(QColor(FAINT), 1.5, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(place)
        card.paint(painter, place, serial)
