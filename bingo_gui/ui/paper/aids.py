"""What a worksheet prints for a question to be worked on: a grid of outcomes, a tree, or a table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...figures.why.steps import DrawTree
from ...figures.why.tree import blank_tree
from ...model.devices.chosen_faces import ChosenFaces
from ...model.language import tr
from ...model.programme import Step
from ...model.race import Race
from ...model.words import shortened
from ...solver.races import all_patterns
from ..widgets import theme
from ..widgets.draw_tree import paint_draw_tree
from ..widgets.painting import box, inset, text_width, write
from .blocks import Block
from .printout import FAINT, GREY, INK, SHADE

_TYPE = 34
_ROW = 72
_MOST_ACROSS = 12
_ON_PAPER = replace(theme.LIGHT, panel="#ffffff", text=INK, muted=INK, faint=GREY, lit=FAINT, grid=SHADE)
Cells = tuple[tuple[str, ...], ...]  # the first row and the first column are headings


def aid_for(step: Step) -> Cells | DrawTree | None:
    """What suits the chart that the step shows."""
    game, device = step.game, step.game.draws_with
    chosen = ChosenFaces(device, step.faces or (len(device) - 1,))
    if step.view == "tree":
        return blank_tree(chosen, 3 if step.page > 3 and (device.put_back or device.total > 2) else 2)
    if step.view == "counts" and step.part != "predict":
        counts = [*map(str, range(min(step.in_draws or _MOST_ACROSS, _MOST_ACROSS) + 1))]
        counts[-1] += "+" if len(counts) > _MOST_ACROSS else ""
        is_in_range = (step.in_draws or 0) * chosen.chance < 9
        return _table(tr("Times {label}", label=chosen.label), counts, [tr("Pairs")]) if is_in_range else None
    if step.view == "money" and step.part in ("explain", ""):
        return _table(
            "",
            [tr("What the player gets"), tr("Chance"), tr("The two multiplied")],
            # Translators: a row of a table: the outcome in which the player wins.
            [tr("Win"), tr("Lose"), tr("Average")],
        )
    if step.view == "duels" and len(game.player_names) <= 6:
        names = [shortened(name, 14) for name in game.player_names] + ([tr("Our card")] if step.keep_edits else [])
        return _table(tr("Beats"), names, names)
    if step.view == "table" and isinstance(game, Race) and len(device) == 2:
        every = all_patterns(game, 3)
        return _table(tr("Pattern"), every, [tr("Best reply")])
    if step.tab == "draws" and step.part == "explain" and device.dice and len(device.dice.faces) == 2:
        down, across = ([*map(str, die)] for die in device.dice.faces)
        return _table(device.dice.combination.sign, across, down) if max(len(down), len(across)) <= 8 else None
    return None


def aid_block(aid: Cells | DrawTree, width: float) -> Block:
    if isinstance(aid, DrawTree):
        return Block(len(aid.paths) * 100, lambda painter, rect: paint_draw_tree(painter, rect, aid, _ON_PAPER, 40))
    first, others = (max(text_width(text, theme.bold(_TYPE)) for text in texts) + 50 for texts in _headings(aid))
    others = min(max(others, 110), (width - first) / (len(aid[0]) - 1))
    return Block(len(aid) * _ROW, partial(paint_cells, aid, [max(first, 110), *[others] * (len(aid[0]) - 1)]))


def paint_cells(cells: Cells, widths: Sequence[float], painter: QPainter, rect: QRectF) -> None:
    height = rect.height() / len(cells)
    for row, texts in enumerate(cells):
        for column, text in enumerate(texts):
            cell = QRectF(rect.left() + sum(widths[:column]), rect.top() + row * height, widths[column], height)
            box(painter, cell, 0, None if row and column else SHADE, GREY, 2)
            write(painter, inset(cell, 6), text, theme.bold(_TYPE), INK)


def _headings(cells: Cells) -> tuple[list[str], Sequence[str]]:
    return [row[0] for row in cells], cells[0][1:]


def _table(corner: str, across: Sequence[str], down: Sequence[str]) -> Cells:
    return (corner, *across), *((name, *[""] * len(across)) for name in down)
