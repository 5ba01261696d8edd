"""Paints a tree of draws that grows to the right, on a screen or on paper."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from ...figures.why.steps import DrawTree
from . import theme
from .painting import LEFT, box, text_width, use, write
from .theme import Colours


def paint_draw_tree(painter: QPainter, area: QRectF, tree: DrawTree, colours: Colours, size: float) -> None:
    """`size` is that of the type, where there is room for it. An empty fraction gets a box to write in."""
    paths, draws = tree.paths, len(tree.paths[0].hits)
    line = area.height() / len(paths)
    size = min(size, line * 0.72)
    font, bold = theme.font(size), theme.bold(size)
    sums = [f"{' × '.join(path.fractions)} = {path.product}" for path in paths]
    if paths[0].product in ("", "?") or max(text_width(each, bold) for each in sums) > area.width() - 7 * size * draws:
        sums = [f"= {path.product}" for path in paths]
    at_right = max(*(text_width(each, bold) for each in sums), 0 if paths[0].product else area.width() / 4) + size
    node = max(text_width(name, bold) for name in tree.names) + size * 0.8
    step = min((area.width() - at_right) / draws, node + 11 * size)
    left = area.center().x() - (step * draws + at_right) / 2

    def place(level: int, first: int) -> QPointF:
        """The right end of the node from which these paths go on."""
        return QPointF(left + level * step, area.top() + (first + (len(paths) >> level) / 2) * line)

    for level in range(1, draws + 1):
        span = len(paths) >> level
        for first in range(0, len(paths), span):
            path, is_lit = paths[first], any(each.is_lit for each in paths[first : first + span])
            end = place(level, first)
            branch = QLineF(place(level - 1, first - first % (2 * span)), end - QPointF(node, 0))
            use(painter, None, colours.accent if is_lit else colours.faint, size / (6 if is_lit else 11))
            painter.drawLine(branch)
            name = QRectF(branch.x2(), end.y() - size * 0.66, node, size * 1.32)
            is_chosen = path.hits[level - 1]
            box(painter, name, size / 2, colours.lit if is_chosen else colours.grid)
            write(painter, name, tree.names[not is_chosen], bold, theme.LIGHT.text if is_chosen else colours.text)
            fraction, has_changed = path.fractions[level - 1], tree.fractions_change and level > 1
            chip = QRectF(0, 0, text_width(fraction or "00/00", bold) + size / 3, size * (1.1 if fraction else 1.5))
            chip.moveCenter(branch.pointAt(0.6))
            box(painter, chip, size / 4, colours.panel, None if fraction else colours.faint, size / 16)
            write(painter, chip, fraction, bold if has_changed else font, colours.now if has_changed else colours.text)
    for row, (path, text) in enumerate(zip(paths, sums, strict=True)):
        foot = QRectF(left + draws * step + size * 0.7, area.top() + row * line, at_right, line)
        write(painter, foot, text, bold if path.is_lit else font, colours.exact if path.is_lit else colours.muted, LEFT)
