"""A globe of mixing balls, which empties as they roll out."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import cos, pi, sin, sqrt

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPixmap, QPolygonF, QRadialGradient

from ...model.bingo import Bingo
from ...model.cards.layouts.columns import column_bands
from ..widgets import theme
from ..widgets.painting import around, blank_pixmap, disc, painting, use, write
from ..widgets.sectors import sector_colours
from .device import DevicePicture, Motion

BAND_COLOURS = (
    "#3b82f6",
    "#ef4d4d",
    "#a8b1c4",
    "#22b573",
    "#f5b82e",
    "#a566e8",
    "#f07f2e",
    "#25b7cf",
    "#ec6aaa",
    "#8fbf2f",
)
_MOST_IN_GLOBE = 100
_RELEASED = 0.45  # the share of the motion after which the ball is in the chute


def colour_bands(game: Bingo) -> Sequence[range]:
    """The runs of numbers whose balls share a colour."""
    return game.bands or column_bands(*game.numbers, min(max(round(len(game.draws_with) / 10), 3), 9))


@lru_cache(maxsize=32)
def _plain_ball(colour: str, radius: int, ratio: float) -> QPixmap:
    pixmap = blank_pixmap(2 * radius, 2 * radius, ratio)
    centre = QPointF(radius, radius)
    gloss = QRadialGradient(centre * 0.65, radius * 1.5)
    gloss.setStops([(0, QColor(colour).lighter(135)), (0.5, QColor(colour)), (1, QColor(colour).darker(170))])
    with painting(pixmap) as painter:
        disc(painter, centre, radius, QBrush(gloss))
        disc(painter, centre, radius * (0.7 if radius > 20 else 0.56), theme.WHITE)
    return pixmap


@lru_cache(maxsize=400)
def _ball(colour: str, number: str, letter: str, radius: int, ratio: float) -> QPixmap:
    pixmap = _plain_ball(colour, radius, ratio).copy()
    centre = QPointF(radius, radius)
    with painting(pixmap) as painter:
        if letter and radius > 20:
            above = around(centre - QPointF(0, radius * 0.43), radius / 2)
            write(painter, above, letter, theme.bold(radius * 0.34), theme.LIGHT.muted)
            centre += QPointF(0, radius * 0.13)
        write(painter, around(centre, radius * 0.62), number, theme.bold(radius * 0.74), theme.LIGHT.text)
    return pixmap


@lru_cache(maxsize=4)
def _heap(count: int) -> tuple[float, list[tuple[float, float]]]:
    """The radius of a ball, and where the balls rest, lowest first, in a globe of radius 1."""
    radius = min(0.74 / sqrt(count), 0.17)
    steps = np.linspace(-1, 1, 81)
    free = (steps - 1j * steps[:, None]).ravel()  # lowest first
    free = free[abs(free) <= 0.985 - radius]
    places = []
    for _ in range(count):
        place = free[0]
        places.append((float(place.real), float(place.imag)))
        free = free[abs(free - place) > 1.93 * radius]
    return radius, places


class BallMachine(DevicePicture):
    def __init__(self, game: Bingo) -> None:
        device = game.draws_with
        self._pool = device.numbers
        self._letters = game.band_letters
        self._band = [index for index, band in enumerate(colour_bands(game)) for _ in band]
        by_number = device.several_balls and not game.bands
        self._colours = sector_colours(device.labels) if by_number else [BAND_COLOURS[band] for band in self._band]
        balls = [(face, copy) for face, copies in enumerate(device.weights) for copy in range(copies)]
        self._mixed = sorted(enumerate(balls), key=lambda ball: ball[0] * 0.618034 % 1)

    def paint(self, painter: QPainter, area: QRectF, motion: Motion) -> None:
        radius = min(area.height() / 2.28, area.width() / 3.35)
        centre = area.center() + QPointF(-radius * 0.62, -radius * 0.1)
        cup = centre + QPointF(radius * 1.66, radius * 0.5)
        large = radius * 0.6
        chute = QPainterPath(centre + QPointF(0, radius * 0.85))
        chute.cubicTo(
            centre + QPointF(0, radius * 1.15), centre + QPointF(radius * 0.4, radius * 1.13), cup + QPointF(0, large)
        )
        self._paint_stand(painter, centre, radius, chute)
        self._paint_globe(painter, centre, radius, motion)
        rolled = (motion.moved - _RELEASED) / (1 - _RELEASED)
        if rolled < 0 or motion.face is None:
            disc(painter, cup, large * 0.97, None, theme.STAGE_CHIP, 2)
            if motion.old_face is not None:
                painter.setOpacity(max(1 - motion.moved * 4, 0))
                self._paint_ball(painter, motion.old_face, cup, large, large)
                painter.setOpacity(1)
        else:
            size = large * (0.2 + 0.8 * rolled**2)
            place = chute.pointAtPercent(min(sin(rolled * pi / 2), 1)) - QPointF(0, size)
            self._paint_ball(painter, motion.face, place, size, large, turned=-360 * (1 - rolled) ** 2)

    def reading(self, motion: Motion) -> str:
        face = motion.face if motion.moved >= _RELEASED else motion.old_face
        return "" if face is None else str(self._pool[face])

    def _paint_stand(self, painter: QPainter, centre: QPointF, radius: float, chute: QPainterPath) -> None:
        use(painter, theme.STAGE_CHIP, theme.STAGE_CHIP, radius / 16)
        corners = (-0.3, 0.9), (0.3, 0.9), (0.55, 1.19), (-0.55, 1.19)
        painter.drawPolygon(QPolygonF([centre + QPointF(x, y) * radius for x, y in corners]))
        use(painter, None, "#6577b0", radius / 22)
        painter.drawPath(chute)
        disc(painter, centre, radius, theme.STAGE_CELL)

    def _paint_globe(self, painter: QPainter, centre: QPointF, radius: float, motion: Motion) -> None:
        gone = Counter((motion.after if motion.moved >= _RELEASED else motion.before).draws)
        size, places = _heap(min(len(self._mixed), _MOST_IN_GLOBE))
        left = [(ball, face) for ball, (face, copy) in self._mixed if copy >= gone[face]]
        stirred = sin(pi * motion.moved) ** 0.7 if motion.moved < 1 else 0
        clock = 7 * motion.moved + len(motion.after.draws)
        for (ball, face), (x, y) in zip(left, places[: -(-len(left) * len(places) // len(self._mixed))], strict=False):
            reach = (0.96 - size) * sqrt(0.5 + 0.5 * sin(ball * 12.9 + clock * 0.9))
            angle = ball * 2.4 + clock * (1.4 if ball % 2 else -1.1)
            place = QPointF(x + (reach * cos(angle) - x) * stirred, y + (reach * sin(angle) - y) * stirred)
            self._paint_ball(painter, face, centre + place * radius, size * radius, size * radius)
        disc(painter, centre, radius, None, theme.STAGE_MUTED, radius / 36)
        use(painter, None, QColor(255, 255, 255, 70), radius / 16)
        painter.drawArc(around(centre, radius * 0.85), 16 * 105, 16 * 42)

    def _paint_ball(
        self, painter: QPainter, face: int, centre: QPointF, radius: float, full: float, turned: float = 0
    ) -> None:
        """The picture is made once at radius `full`, and scaled."""
        band = self._band[face]
        letter = self._letters[band : band + 1]
        ball = _ball(
            self._colours[face], str(self._pool[face]), letter, max(round(full), 1), painter.device().devicePixelRatio()
        )
        if radius == full and not turned:  # unscaled and on whole pixels, it is only copied
            painter.drawPixmap(round(centre.x()) - round(full), round(centre.y()) - round(full), ball)
            return
        painter.save()
        painter.translate(centre)
        painter.rotate(turned)
        painter.drawPixmap(around(QPointF(), radius), ball, ball.rect())
        painter.restore()
