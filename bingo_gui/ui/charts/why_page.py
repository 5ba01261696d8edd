"""Shows a worked count, a step at a time."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...figures.figure import WorkedCount
from ...figures.why.steps import Branch, Diagram, DrawTree, Gallery, SmallTable, WorkedStep
from ...model.language import tr
from ..widgets import theme
from ..widgets.basics import button, row
from ..widgets.draw_tree import paint_draw_tree
from ..widgets.painting import LEFT, around, box, disc, painting, text_width, write
from ..widgets.segmented import Segmented
from ..widgets.speech import describe, say
from .page import Painting
from .why_cards import paint_gallery, paint_table
from .why_races import paint_diagram, paint_tree

_TURNS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_ROOMY = QSize(740, 300)  # in a smaller page, everything shrinks
_SMALLEST = 0.8
_LAPTOP_SCALE = 1.3  # a theme that is larger than this is a projector's
_LEGIBLE = 0.9  # of its scale, for words
_LEAST_PICTURE = 150  # high, at a scale of 1


class WhyPage(QWidget):
    def __init__(self, turned: Callable[[int], object]) -> None:
        """`turned` is given the step that the user asks for, from 0."""
        super().__init__()
        self.setAccessibleName(tr("Worked count"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._turned = turned
        self._steps: tuple[WorkedStep, ...] = ()
        self._index = 0
        self._back = button("‹", lambda: self._turn(-1), name=tr("Step before"))
        self._next = button("›", lambda: self._turn(1), name=tr("Step after"))
        self._numbers = Segmented(tr("Step"), {}, lambda key: turned(int(key)))
        for part in self._back, self._numbers, self._next:
            part.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        turning = row(None, self._back, self._numbers, self._next, spacing=3)
        turning.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(turning)

    def show_body(self, count: WorkedCount | None) -> None:
        steps, index = (count.steps, count.index) if count else ((), -1)
        has_turned = index != self._index
        self._steps = steps
        self._index = index
        self._numbers.offer({str(place): str(place + 1) for place in range(len(steps))})
        self._numbers.show_value(str(index))
        for arrow, usable in (self._back, index > 0), (self._next, index < len(steps) - 1):
            if arrow.hasFocus() and not usable:
                self.setFocus()
            arrow.setEnabled(usable)
        lines = []
        if steps:
            step = steps[index]
            heading = tr("Step {index} of {count}: {title}", index=index + 1, count=len(steps), title=step.title)
            lines = [heading, *step.lines]
        describe(self, "\n".join(lines))
        if has_turned and steps and self.hasFocus():  # the summary says the finding
            say("\n".join(line for line in lines if line != steps[index].finding))
        self.update()

    def for_export(self) -> Painting:
        size = self.size().expandedTo(_ROOMY * theme.of(self).scale)
        return Painting(size, lambda painter: self._paint(painter, size, 0))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._paint(painter, self.size(), self.width() - self._back.x())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _TURNS:
            self._turn(_TURNS[event.key()])
        else:
            super().keyPressEvent(event)

    def _turn(self, by: int) -> None:
        if 0 <= self._index + by < len(self._steps):
            self._turned(self._index + by)

    def _paint(self, painter: QPainter, size: QSize, for_buttons: int) -> None:
        if not self._steps:
            return
        step, look = self._steps[self._index], theme.of(self)
        room = min(size.width() / _ROOMY.width(), size.height() / _ROOMY.height())
        unit = min(max(room, _SMALLEST), 1.25 * look.scale)
        area = QRectF(1, 0, size.width() - 2, size.height() - 2)
        words = max(unit, _LEGIBLE * look.scale) if look.scale > _LAPTOP_SCALE else unit
        heading = QRectF(area.left(), 0, area.width() - for_buttons, max(self._back.height(), 26 * words))
        self._paint_title(painter, heading, step.title, words)
        area.setTop(heading.bottom() + 3 * unit)
        if words == unit or area.height() > _ROOMY.height() * words:  # or the teacher says it, and the picture has room
            area.setTop(self._paint_idea(painter, area, step.idea, words) + 6 * unit)
        if step.working and (words == unit or not isinstance(step.picture, DrawTree) or not step.picture.paths[4:]):
            area.setBottom(self._paint_working(painter, area, step.working, words * 0.9) - 4 * unit)
        unit = max(unit, min(words, area.height() / _LEAST_PICTURE))
        match step.picture:
            case Gallery():
                paint_gallery(painter, area, step.picture, look.colours, unit)
            case SmallTable():
                paint_table(painter, area, step.picture, look.colours, unit)
            case Branch():
                paint_tree(painter, area, step.picture, look.colours, unit)
            case DrawTree():
                paint_draw_tree(painter, area, step.picture, look.colours, 15 * words)
            case Diagram():
                paint_diagram(painter, area, step.picture, look.colours, unit)

    def _paint_title(self, painter: QPainter, area: QRectF, title: str, unit: float) -> None:
        colours = theme.of(self).colours
        centre = QPointF(area.left() + 11 * unit, area.center().y())
        disc(painter, centre, 11 * unit, colours.accent)
        write(painter, around(centre, 11 * unit), str(self._index + 1), theme.bold(14 * unit), colours.on_accent)
        write(painter, area.adjusted(30 * unit, 0, -4, 0), title, theme.bold(16 * unit), colours.text, LEFT)

    def _paint_idea(self, painter: QPainter, area: QRectF, idea: str, unit: float) -> float:
        """Paint the step's idea at the top of the area. Returns the y at which it ends."""
        font, wrap = theme.font(13.4 * unit), Qt.TextFlag.TextWordWrap
        painter.setFont(font)
        painter.setPen(QColor(theme.of(self).colours.text))
        painter.drawText(area, wrap, idea)
        return QFontMetricsF(font).boundingRect(area, wrap, idea).bottom()

    def _paint_working(self, painter: QPainter, area: QRectF, working: str, unit: float) -> float:
        """Paint the step's sum at the foot of the area. Returns the y at which it starts."""
        colours, font = theme.of(self).colours, theme.bold(15 * unit)
        width = min(text_width(working, font) + 32 * unit, area.width())
        place = QRectF(area.center().x() - width / 2, area.bottom() - 30 * unit, width, 30 * unit)
        box(painter, place, 8 * unit, colours.accent_soft)
        write(painter, place.adjusted(6, 0, -6, 0), working, font, colours.text)
        return place.top()
