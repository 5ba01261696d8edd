"""For the caller: each game's prizes, with room for the winners, and a board to tick."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...model.bingo import Bingo
from ...model.game import Game
from ...model.language import tr
from ...model.programme import interval_notice
from ...model.sittings.record import Record
from ...model.words import shortened
from ..widgets import theme
from ..widgets.painting import box, inset, write
from ..widgets.wrapping import height_needed, write_wrapped
from .blocks import TEXT_WIDTH, Block, beside, flowed, paragraph, ruled, stacked
from .card_rules import prize_rule, small_print
from .card_sheets import stamp
from .printout import GREY, INK, SHADE, SMALLEST_PRINT, Printout

_TYPE = 38
_ACROSS = 15  # numbers in a row of the board
_ACROSS_BY_LENGTH = {3: _ACROSS, 24: 6, 80: 3}  # cells to a row, for texts of up to so many characters
_LONGEST_BAND = 20


def callers_sheet(title: str, games: Mapping[str, Record], intervals: Sequence[int], paper: str, day: date) -> Printout:
    """`games` gives the record of each game under its heading, and `intervals` the minutes after each, if any."""
    heading = [paragraph("", 64, TEXT_WIDTH, lead=tr("{title}: caller’s sheet", title=shortened(title, 80)))]
    heading.append(paragraph(stamp(day), _TYPE, TEXT_WIDTH))
    groups = [list(_game(name, game)) for name, game in games.items()]
    for group, minutes in zip(groups, intervals, strict=False):
        if minutes:
            group += Block(30), paragraph("", 46, TEXT_WIDTH, lead=interval_notice(minutes))
    return flowed(title, paper, [heading + groups[0], *groups[1:]])


def _game(name: str, record: Record) -> Iterator[Block]:
    yield Block(40)
    game, count = record.game, record.printed_count
    printed = "· " + tr("{count} printed", count=count)
    if record.code:
        printed += " · " + tr("Set {code}", code=record.code)
    yield paragraph(printed if count else "", 46, TEXT_WIDTH, lead=name)
    if isinstance(game, Bingo):
        for prize in range(len(game.prizes)):
            yield _with_winner(prize_rule(game, prize, _TYPE, TEXT_WIDTH * 0.52))
        yield small_print(game, _TYPE, TEXT_WIDTH)
    else:
        racers = ", ".join(f"{shortened(player.name, 24)} {player.pattern}" for player in game.players)
        yield _with_winner(paragraph(f"{racers}.", _TYPE, TEXT_WIDTH * 0.52, lead=tr("First to appear:")))
    yield Block(20)
    yield from _board(game)


def _with_winner(words: Block) -> Block:
    return beside(
        (TEXT_WIDTH * 0.54, stacked([Block(14), words])),
        (TEXT_WIDTH * 0.28, ruled(tr("Won by"), _TYPE, 64)),
        (TEXT_WIDTH * 0.18, ruled(" " + tr("on draw"), _TYPE, 64)),
    )


def _board(game: Game) -> Iterator[Block]:
    """A row at a time, since a long list of words may run over the page."""
    device = game.draws_with
    if isinstance(game, Bingo) and game.band_letters and not device.has_words and len(game.bands[0]) <= _LONGEST_BAND:
        across = max(map(len, game.bands)) + 1
        for letter, band in zip(game.band_letters, game.bands, strict=True):
            yield Block(84, partial(_paint_row, [letter, *map(str, band)], across, True))
        return
    cells = [f"{call} → {label}" for call, label in zip(device.calls, device.labels, strict=False)] or device.labels
    if device.several_balls:
        cells = [cell for cell, balls in zip(cells, device.weights, strict=True) for _ in range(balls)]
    longest = max(map(len, cells))
    across = next((count for most, count in _ACROSS_BY_LENGTH.items() if longest <= most), 1)
    for first in range(0, len(cells), across):
        some = cells[first : first + across]
        needed = max(height_needed(text, TEXT_WIDTH / across - 12, SMALLEST_PRINT + 4) for text in some) + 12
        yield Block(max(84 if longest <= 3 else 100, needed), partial(_paint_row, some, across, False))


def _paint_row(cells: Sequence[str], across: int, lettered: bool, painter: QPainter, rect: QRectF) -> None:
    width = rect.width() / across
    for index, text in enumerate(cells):
        cell = QRectF(rect.left() + index * width, rect.top(), width, rect.height())
        is_letter = lettered and index == 0
        box(painter, cell, 0, SHADE if is_letter else None, GREY, 2)
        if is_letter:
            write(painter, cell, text, theme.bold(46), INK)
        else:
            write_wrapped(painter, inset(cell, 6), text, 42, INK, smallest=SMALLEST_PRINT, bold=False)
