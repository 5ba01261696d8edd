"""A lesson on paper: a worksheet for each pupil, and an answer key for the teacher."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...model.bingo import Bingo
from ...model.cards.card import Grid
from ...model.counts import minutes_count
from ...model.game import is_horse_race
from ...model.language import tr
from ...model.programme import PART_TITLES, Programme, Step
from ...model.words import shortened
from ..widgets import theme
from ..widgets.painting import write
from ..widgets.wrapping import cell_stretch
from .aids import aid_block, aid_for
from .blocks import OVERLEAF, TEXT_WIDTH, Block, beside, flowed, paragraph, ruled, stacked
from .card_grid import blank_grid, paint_grid
from .card_rules import how_to_fill, rules
from .printout import GREY, INK, Printout
from .tally_chart import tallies, tally_chart

_TYPE = 41
_WRITING = 88  # between lines to write on
_INDENT = 80
_WIDTH = TEXT_WIDTH - _INDENT
_MOST_CARDS_SHOWN = 6


def worksheet(lesson: Programme, paper: str) -> Printout:
    """The aim and the explaining may give the prediction away, so one is left out and the other is overleaf."""
    name = beside(
        (TEXT_WIDTH * 0.66, ruled(tr("Name"), _TYPE, 110)), (TEXT_WIDTH * 0.34, ruled(" " + tr("Date"), _TYPE, 110))
    )
    groups: list[Sequence[Block]] = [[_title(lesson.name), name]]
    counted_at = tallies(lesson.steps)
    cards_at = _cards_at(lesson.steps)
    printed: list[object] = []
    for place, step in enumerate(lesson.steps):
        aids = list(cards_at.get(place, ()))
        if (aid := aid_for(step)) and (aid, step.game.draws_with) not in printed:
            printed.append((aid, step.game.draws_with))
            aids += [Block(24), aid_block(aid, _WIDTH)]
        if place in counted_at:
            aids += [Block(24), tally_chart(counted_at[place], _WIDTH)]
        if step.part == "explain" and step.question and len(groups) > 1:
            groups.append(OVERLEAF)
        if step.question or aids:
            groups.append([*_question(place, step), *map(_indented, [*aids, *_room_to_write(place, step)])])
    return flowed(lesson.name, paper, groups)


def answer_key(lesson: Programme, paper: str) -> Printout:
    title = tr("{name} – answer key", name=shortened(lesson.name, 160))
    facts = {
        tr("Ages:"): lesson.ages,
        tr("Time:"): minutes_count(lesson.minutes) if lesson.minutes else "",
        tr("Aim:"): shortened(lesson.aim, 600),
        tr("You need:"): shortened(lesson.materials, 600),
    }
    about = (paragraph(text, _TYPE, TEXT_WIDTH, lead=lead) for lead, text in facts.items() if text)
    groups = [[_title(title), Block(14), *about]]
    for place, step in enumerate(lesson.steps):
        if step.question or step.answer:
            answer = paragraph(_compact(step.answer) or tr("none is written."), _TYPE, _WIDTH, lead=tr("Answer:"))
            groups.append([*_question(place, step, GREY), Block(10), _indented(answer)])
    return flowed(title, paper, groups)


def _title(text: str) -> Block:
    return paragraph("", 66, TEXT_WIDTH, lead=shortened(text, 180))


def _compact(text: str) -> str:
    """Its line breaks stay, unless there are more than a page could hold."""
    return text if len(text.splitlines()) <= 20 else " ".join(text.split())


def _question(place: int, step: Step, colour: str = INK) -> list[Block]:
    lead = f"{PART_TITLES[step.part]}." if step.part else ""
    text = _compact(step.on_paper or step.question) or shortened(step.game.name, 80)
    words = paragraph(text, _TYPE, _WIDTH, lead=lead, colour=colour)
    return [Block(44), beside((_INDENT, paragraph("", _TYPE, _INDENT, lead=f"{place + 1}")), (_WIDTH, words))]


def _indented(block: Block) -> Block:
    return beside((_INDENT, Block(0)), (_WIDTH, block))


def _room_to_write(place: int, step: Step) -> list[Block]:
    if step.part == "predict" or step.enter == "guesses" or (place == 0 and not step.part):
        prompts = [tr("I predict"), tr("because")]
    else:
        prompts = [""] * {"play": 1, "explain": 3}.get(step.part, 2) * bool(step.question)
    return [ruled(prompt, _TYPE, _WRITING) for prompt in prompts]


def _cards_at(steps: tuple[Step, ...]) -> dict[int, list[Block]]:
    """By the step's place: the cards that it is the first to play with. A step about the draws alone has none."""
    found: dict[int, list[Block]] = {}
    seen: set[object] = set()
    for place, step in enumerate(steps):
        game = step.game
        if not isinstance(game, Bingo) or step.tab == "draws" or step.view == "tree" or is_horse_race(game):
            continue
        own = game.cards if len(game.cards) <= _MOST_CARDS_SHOWN else ()
        shape = game.rows, game.columns, game.free_cells, own
        if shape not in seen and (not seen or own or step.part in ("predict", "play")):
            found[place] = list(_cards(game))
            seen.add(shape)
    return found


def _cards(game: Bingo) -> Iterator[Block]:
    """The game's picked cards, if they are few, and a blank one."""
    cards = [(card.name, card.numbers) for card in game.cards] if len(game.cards) <= _MOST_CARDS_SHOWN else []
    cards.append((tr("My card"), blank_grid(game)))
    stretch = cell_stretch(game.faces)
    side = min(120, 600 / game.rows, (_WIDTH - 40) / game.columns / stretch)
    width = max(side * stretch * game.columns + 40, 240)  # room for its name
    blocks = [(width, Block(side * game.rows + 80, partial(_paint_card, game, *card))) for card in cards]
    in_row = max(int(_WIDTH / width), 1)
    rows = [blocks[first : first + in_row] for first in range(0, len(blocks), in_row)]
    left = _WIDTH - width * len(rows[-1])
    room = left if left > _WIDTH / 3 else _WIDTH
    words = stacked([paragraph(how_to_fill(game, 600), 36, room, colour=GREY), rules(game, 36, room)])
    yield from (beside(*row) for row in rows[:-1])
    if room == left:
        yield beside(*rows[-1], (left, stacked([Block(70), words])))
    else:
        yield from (beside(*rows[-1]), Block(14), words)


def _paint_card(game: Bingo, name: str, numbers: Grid, painter: QPainter, rect: QRectF) -> None:
    area = rect.adjusted(0, 20, -40, 0)
    write(painter, QRectF(area.left(), area.top(), area.width(), 50), shortened(name, 24), theme.bold(36), INK)
    area.adjust(0, 56, 0, -4)
    area.setWidth(min(area.width(), area.height() / game.rows * game.columns * cell_stretch(game.faces)))
    paint_grid(painter, area, game, numbers)
