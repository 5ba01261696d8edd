"""How to win, and how to fill in a blank card, as they are printed."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...model.bingo import Bingo
from ...model.language import tr
from ...model.patterns import NAMED, picture_size
from ...model.prize_words import rule, stake
from ...model.words import sentences, shortened
from ..widgets.painting import thumbnail
from .blocks import Block, beside, paragraph, stacked
from .printout import GREY, INK

_MANY_PICTURES = 16


def how_to_fill(game: Bingo, room: int) -> str:
    """What a pupil may write in a blank grid. The words are listed if they take no more than `room` characters."""
    device = game.draws_with
    if device.has_words:
        words = (" · " if any("," in label for label in device.labels) else ", ").join(device.labels)
        source = (
            tr("Fill it in from this list: {words}.", words=words)
            if len(words) <= room
            else tr("Fill it in from the caller's list of {count}.", count=len(device))
        )
    else:
        lowest, highest = game.numbers
        source = tr("Fill in numbers from {lowest} to {highest}.", lowest=lowest, highest=highest)
        source = sentences(source, tr("Some of them cannot come up.") if len(device) <= highest - lowest else "")
    wants_repeats = (
        not device.even or len(game.numbered_cells) > len(device) or any(card.most_copies > 1 for card in game.cards)
    )
    if device.several_balls:
        repeats = tr("Each may be used as often as it is in the bag. Each call ticks one cell.")
    elif device.put_back and wants_repeats:
        repeats = tr("Each may be used more than once. Each draw ticks one cell.")
    else:
        repeats = tr("Use each only once.")
    return sentences(source, tr("Put five in each row.") if game.card_layout.has_blanks else "", repeats)


def rules(game: Bingo, size: float, width: float, columns: int = 1) -> Block:
    """Each prize starts a line of its own. They run down each column in turn."""
    each = width / columns
    prizes = [prize_rule(game, prize, size, each - size * (columns > 1)) for prize in range(len(game.prizes))]
    down = -(-len(prizes) // columns)
    table = beside(*((each, stacked(prizes[first : first + down])) for first in range(0, len(prizes), down)))
    return stacked([table, small_print(game, size, width)])


def prize_rule(game: Bingo, index: int, size: float, width: float) -> Block:
    """One prize's rule. Its pictures stand beside the words if there is room, and else below."""
    prize = game.prizes[index]
    text = sentences(f"{rule(prize)}.", _paid(game, index))
    words = partial(paragraph, text, size, lead=f"{shortened(prize.name, 60)}:")
    drawn = game.drawn_patterns(index)
    rows, columns = game.pattern_size
    side = size * min(0.5, 3.2 / max(rows, columns)) * (0.6 if len(drawn) > _MANY_PICTURES else 1)
    across, down = side * columns + size / 2, side * rows + size / 4

    def paint(cells: frozenset[int], painter: QPainter, rect: QRectF) -> None:
        closed_up = frozenset(cell // game.columns * columns + cell % game.columns for cell in cells)
        area = QRectF(rect.left(), rect.top() + size / 6, side * columns, side * rows)
        thumbnail(painter, area, rows, columns, closed_up, INK, "#d0d0d0")

    pictures = [(across, Block(down, partial(paint, cells))) for cells in drawn]
    if (left := width - across * len(pictures)) > width / 2:
        return beside(*pictures, (left, words(left)))
    in_row = int(width // across)
    return stacked([words(width), *(beside(*pictures[at : at + in_row]) for at in range(0, len(pictures), in_row))])


def _paid(game: Bingo, prize: int) -> str:
    return f"{stake(game, prize)}." if stake(game, prize) else ""


def small_print(game: Bingo, size: float, width: float) -> Block:
    sources = (source for prize in game.prizes for source in prize.patterns + prize.also)
    pictures = [source for source in sources if source not in (*NAMED, "X")]
    notes = {
        tr("A prize must be won on one ticket."): game.holds_strips,
        tr("A small pattern counts anywhere on the card."): any(picture_size(p) != game.pattern_size for p in pictures),
        tr("Pictures show the numbers with the blanks closed up."): bool(pictures) and game.card_layout.has_blanks,
    }
    text = " ".join(note for note, applies in notes.items() if applies)
    return paragraph(text, size, width, colour=GREY) if text else Block(0)
