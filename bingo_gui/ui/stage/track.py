"""Cards that are each one number over and over, drawn as a horse race."""

from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap

from ...model.language import tr
from ..widgets import theme
from ..widgets.painting import LEFT, RIGHT, blank_pixmap, box, disc, inset, painting, use, write
from ..widgets.sectors import ink_on
from ..widgets.wrapping import write_wrapped
from .card_picture import CardFace, CardShape

_OUT = "#69738a"  # the colour of a horse that cannot win

# A horse at full gallop, in a box of 100 by 68. Each outline is a start, then curves of three points.
_BODY = (
    (24, 26),
    *((30, 20), (42, 25), (54, 23)),
    *((62, 20), (66, 10), (76, 7)),
    *((77, -1), (79, -1), (82, 7)),
    *((88, 10), (93, 18), (98, 24)),
    *((100, 29), (94, 32), (91, 29)),
    *((87, 27), (83, 26), (80, 23)),
    *((77, 28), (77, 34), (74, 40)),
    *((70, 49), (58, 48), (50, 47)),
    *((44, 46), (40, 44), (36, 46)),
    *((24, 49), (17, 35), (24, 26)),
)
_TAIL = (26, 26), (16, 15), (10, 26), (0, 21), (4, 37), (16, 33), (23, 31)
_MANE = (77, 7), (66, 1), (58, 12), (50, 21), (60, 25), (68, 14), (77, 7)
_FAR_LEGS = ((65, 42), (77, 53), (68, 63)), ((33, 40), (35, 54), (23, 65))
_NEAR_LEGS = ((69, 40), (84, 46), (96, 56)), ((28, 38), (20, 52), (4, 59))


def lanes_in(area: QRectF, count: int, unit: float) -> list[QRectF]:
    height = max(int(min(area.height() / count, 64 * unit)), 1)
    return [QRectF(area.left(), int(area.top()) + lane * height, area.width(), height) for lane in range(count)]


def number_place(lane: QRectF, shape: CardShape) -> QRectF:
    return QRectF(lane.left(), lane.top(), _type_size(lane) * 2.1 * shape.stretch, lane.height())


def paint_lane(painter: QPainter, lane: QRectF, shape: CardShape, face: CardFace, colour: str, steps: float) -> None:
    """Paint one horse's lane, with its nose on the line of its latest step."""
    ratio = painter.device().devicePixelRatio()
    colour = _OUT if face.cannot_win else colour
    painter.drawPixmap(lane.topLeft(), _ground(shape, face, colour, round(lane.width()), round(lane.height()), ratio))
    course = _course(lane, shape)
    nose = course.left() + course.width() * steps / shape.columns
    horse = _horse(colour, _horse_length(lane), ratio)
    if steps:
        trail = QRectF(course.left(), lane.center().y() - lane.height() * 0.14, 0, lane.height() * 0.28)
        trail.setRight(max(nose - _horse_length(lane) * 1.04, trail.left()))
        box(painter, trail, trail.height() / 2, colour)
    painter.drawPixmap(QPointF(nose - _horse_length(lane), lane.bottom() - horse.height() / ratio), horse)


def _type_size(lane: QRectF) -> float:
    return min(lane.height() * 0.8, lane.width() / 30)


def _horse_length(lane: QRectF) -> int:
    return round(min(lane.height() * 1.75, lane.width() / 10))


def _course(lane: QRectF, shape: CardShape) -> QRectF:
    """The part of a lane from the start to the finish line."""
    size = _type_size(lane)
    return lane.adjusted(number_place(lane, shape).width() + size * 5.4 + _horse_length(lane), 0, -size * 5.4, 0)


@lru_cache(maxsize=64)
def _ground(shape: CardShape, face: CardFace, colour: str, width: int, height: int, ratio: float) -> QPixmap:
    pixmap = blank_pixmap(width, height, ratio)
    lane = QRectF(0, 0, width, height)
    course, size, number = _course(lane, shape), _type_size(lane), number_place(lane, shape)
    won = bool(face.view.won_on)
    ink = theme.GOLD if won else theme.STAGE_MUTED if face.cannot_win else theme.WHITE
    with painting(pixmap) as painter:
        box(painter, lane.adjusted(0, 1, 0, -1), size / 4, "#57502f" if won else theme.STAGE_CELL)
        box(painter, number.adjusted(0, 1, 0, -1), size / 4, colour)
        write_wrapped(painter, inset(number, 1), shape.text_of(face.view.cells[0]), size, ink_on(colour))
        name = QRectF(number.right() + size * 0.4, 0, size * 4.9, height)
        write(painter, name, face.name, theme.bold(max(size * 0.9, shape.least)), ink, LEFT)
        for step in range(shape.columns):
            use(painter, None, theme.STAGE if step else theme.STAGE_MUTED, 1.5)
            x = course.left() + course.width() * step / shape.columns
            painter.drawLine(QLineF(x, 0, x, height))
        for row in range(4):
            for column in range(2):
                square = QRectF(course.right() + column * size / 3, row * height / 4, size / 3, height / 4)
                painter.fillRect(square, QColor(theme.WHITE if (row + column) % 2 else theme.STAGE))
        if face.cannot_win:
            font = theme.font(max(size * 0.85, shape.least))
            write(painter, course.adjusted(size / 2, 0, 0, 0), face.status, font, ink, LEFT)
        result = QRectF(course.right() + size, 0, size * 4.1, height)
        write(painter, result, tr("Wins!") if won else face.odds, theme.bold(size), theme.GOLD, RIGHT)
    return pixmap


@lru_cache(maxsize=64)
def _horse(colour: str, length: int, ratio: float) -> QPixmap:
    pixmap = blank_pixmap(length, length * 0.68, ratio)
    coat, shade = QColor(colour).lighter(118), QColor(colour).darker(112)
    with painting(pixmap) as painter:
        painter.scale(length / 100, length / 100)
        for legs, paint in (_FAR_LEGS, shade), (_NEAR_LEGS, coat):
            for hip, knee, hoof in legs:
                for start, end, thickness in (hip, knee, 8), (knee, hoof, 5):
                    use(painter, None, paint, thickness)
                    painter.drawLine(*start, *end)
        for outline, paint in (_TAIL, shade), (_BODY, coat), (_MANE, shade):
            painter.fillPath(_curved(outline), paint)
        box(painter, QRectF(41, 23, 16, 14), 4, theme.WHITE)
        disc(painter, QPointF(85, 15), 1.6, theme.STAGE)
    return pixmap


def _curved(outline: tuple[tuple[int, int], ...]) -> QPainterPath:
    start, *points = (QPointF(x, y) for x, y in outline)
    path = QPainterPath(start)
    for first, second, end in zip(points[::3], points[1::3], points[2::3], strict=True):
        path.cubicTo(first, second, end)
    return path
