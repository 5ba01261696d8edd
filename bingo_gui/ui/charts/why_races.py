"""The pictures of a worked race: its tree and its states."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QPainter

from ...figures.why.steps import Branch, Diagram, DiagramState
from ..widgets import theme
from ..widgets.painting import around, box, disc, text_width, use, write
from ..widgets.state_graph import StateGraph
from ..widgets.theme import Colours


def paint_tree(painter: QPainter, area: QRectF, tree: Branch, colours: Colours, unit: float) -> None:
    """Paint a tree of draws, growing downwards, with a column for each leaf."""
    column = area.width() / tree.leaves
    radius, line = 11 * unit, 16 * unit
    drop = (area.height() - 2 * radius - 2 * line) / tree.depth

    def place(branch: Branch, left: float, level: int) -> QPointF:
        return QPointF(left + column * branch.leaves / 2, area.top() + radius + level * drop)

    def paint(branch: Branch, left: float, level: int) -> None:
        here = place(branch, left, level)
        for onward in branch.branches:
            there = place(onward, left, level + 1)
            use(painter, None, colours.faint, 1.3 * unit)
            painter.drawLine(here, there)
            _paint_chip(painter, (here + there) / 2, onward.chance, theme.font(11 * unit), colours.muted, colours.panel)
            paint(onward, left, level + 1)
            left += column * onward.leaves
        fill, ink = (colours.lit, theme.LIGHT.text) if branch.winner else (colours.accent_soft, colours.text)
        font = theme.bold(12.5 * unit)
        width = min(max(text_width(branch.faces, font) + 10 * unit, 2 * radius), column * branch.leaves)
        node = QRectF(here.x() - width / 2, here.y() - radius, width, 2 * radius)
        box(painter, node, radius, fill)
        write(painter, node, branch.faces, font, ink)
        if not branch.branches:
            below = QRectF(here.x() - column / 2, node.bottom() + 1, column, line)
            write(painter, below, branch.from_start, font, colours.exact)
            write(painter, below.translated(0, line - 1), branch.winner, theme.bold(12 * unit), colours.text)

    paint(tree, area.left(), 0)


def paint_diagram(painter: QPainter, area: QRectF, diagram: Diagram, colours: Colours, unit: float) -> None:
    spelt = {index: state.spelt for index, state in enumerate(diagram.states)}
    graph = StateGraph(spelt, area.adjusted(0, 10 * unit, 0, -10 * unit), 25 * unit, area.height() * 0.45)
    for arrow in diagram.arrows:
        graph.paint_arrow(painter, arrow.start, arrow.end, colours.faint, colours.muted, 1.3 * unit)
    for arrow in diagram.arrows:
        middle = graph.path(arrow.start, arrow.end).pointAtPercent(0.5)
        text = f"{arrow.faces}: {arrow.chance}"
        _paint_chip(painter, middle, text, theme.font(11.5 * unit), colours.text, colours.panel)
    for index, centre in graph.places.items():
        _paint_state(painter, centre, graph.radius, diagram.states[index], colours, unit)


def _paint_state(
    painter: QPainter, centre: QPointF, radius: float, state: DiagramState, colours: Colours, unit: float
) -> None:
    disc(painter, centre, radius, colours.lit if state.winner else colours.accent_soft)
    ink = theme.LIGHT.text if state.winner else colours.text
    name = state.name if len(state.name) <= 5 else "…" + state.name[-3:]
    inside = around(centre, radius * 0.95)
    if state.value:
        write(painter, inside.translated(0, -0.4 * radius), name, theme.font(radius * 0.48), ink)
        value_ink = ink if state.winner else colours.exact
        write(painter, inside.translated(0, 0.25 * radius), state.value, theme.bold(radius * 0.66), value_ink)
    else:
        write(painter, inside, name, theme.bold(radius * 0.58), ink)
    below = QRectF(centre.x() - 50 * unit, centre.y() + radius, 100 * unit, 16 * unit)
    write(painter, below, state.winner, theme.bold(12 * unit), colours.text)


def _paint_chip(painter: QPainter, centre: QPointF, text: str, font: QFont, ink: str, paper: str) -> None:
    """A label that hides the line behind it."""
    place = QRectF(0, 0, text_width(text, font) + 5, font.pixelSize() + 1)
    place.moveCenter(centre)
    box(painter, place, 4, paper)
    write(painter, place, text, font, ink)
