"""A deck of words or questions, turned over one at a time."""

from functools import lru_cache
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPixmap, QPolygonF

from ...model.devices.device import Device
from ...model.language import tr
from ..widgets import theme
from ..widgets.painting import blank_pixmap, box, inset, painting, use, write
from ..widgets.wrapping import write_wrapped
from .device import DevicePicture, Motion

_PAPER = "#fffaf0"
_CREAM = "#ffe2b8"
_THICKEST = 6  # cards drawn in a full pile


def answer_place(card: QRectF) -> QRectF:
    return card.adjusted(card.width() * 0.1, card.height() * 0.66, -card.width() * 0.1, -card.height() * 0.08)


def card_place(area: QRectF) -> QRectF:
    """Where the card that has been turned over lies."""
    width = min(area.width() * 0.68, area.height() * 1.05)
    height = min(area.height() * 0.94, width * 1.3)
    return QRectF(area.center().x() - width * 0.29, area.center().y() - height / 2, width, height)


@lru_cache(maxsize=4)
def _back(width: int, height: int, ratio: float) -> QPixmap:
    pixmap = blank_pixmap(width, height, ratio)
    card = QRectF(0, 0, width, height)
    with painting(pixmap) as painter:
        box(painter, inset(card, 1), width / 12, _CREAM, theme.STAGE, 1)
        box(painter, inset(card, width / 16), width / 20, theme.DIE)
        for size, fill in (0.34, _CREAM), (0.28, theme.DIE), (0.14, _CREAM):
            use(painter, fill)
            tips = (0, -height), (width, 0), (0, height), (-width, 0)
            painter.drawPolygon(QPolygonF([card.center() + QPointF(x, y) * size for x, y in tips]))
    return pixmap


@lru_cache(maxsize=8)
def _front(text: str, answer: str | None, width: int, height: int, ratio: float) -> QPixmap:
    """`answer` is None for a plain word, and empty while it is kept back."""
    pixmap = blank_pixmap(width, height, ratio)
    card = QRectF(0, 0, width, height)
    words = inset(card, width / 11)
    with painting(pixmap) as painter:
        box(painter, card, width / 14, _PAPER)
        box(painter, inset(card, width / 26), width / 24, None, theme.DIE, width / 90)
        if answer is not None:
            words.setBottom(answer_place(card).top() - height / 40)
        if answer:
            box(painter, answer_place(card), width / 24, theme.GOLD)
            write_wrapped(painter, inset(answer_place(card), width / 50), answer, height / 5, theme.LIGHT.text)
        write_wrapped(painter, words, text, height / (2.6 if len(text) <= 5 else 4.4), theme.LIGHT.text)
    return pixmap


class Deck(DevicePicture):
    def __init__(self, device: Device) -> None:
        self._device = device

    def paint(self, painter: QPainter, area: QRectF, motion: Motion) -> None:
        card = card_place(area)
        size = QSizeF(card.width() * 0.33, card.width() * 0.46)
        pile = QRectF(QPointF(card.left() - card.width() * 0.4, card.center().y() - size.height() / 2), size)
        self._paint_pile(painter, pile, len(motion.after.draws))
        if motion.face is None or motion.moved < 1:
            self._paint_card(painter, card, card, motion.old_face, answered=True)
        if motion.face is None:
            return
        gone = (1 - cos(pi * motion.moved)) / 2
        place = QRectF(QPointF(), pile.size() + (card.size() - pile.size()) * gone)
        place.setWidth(place.width() * abs(cos(pi * gone)))
        lift = QPointF(0, card.height() * 0.08 * sin(pi * gone))
        place.moveCenter(pile.center() + (card.center() - pile.center()) * gone - lift)
        if gone < 0.5:
            self._paint_back(painter, place, pile)
        else:
            self._paint_card(painter, place, card, motion.face, answered=motion.answered)

    def reading(self, motion: Motion) -> str:
        face = motion.face if motion.moved >= 0.5 else motion.old_face
        device = self._device
        return "" if face is None else (device.labels if motion.answered or not device.calls else device.calls)[face]

    def _paint_pile(self, painter: QPainter, pile: QRectF, drawn: int) -> None:
        device = self._device
        left = device.total if device.put_back else device.total - drawn
        box(painter, inset(pile, 1), pile.width() / 12, None, theme.STAGE_CHIP, 2)
        for depth in reversed(range(min(-(-left * _THICKEST // device.total), left))):
            self._paint_back(painter, pile.translated(0, depth * pile.height() / 45), pile)
        below = QRectF(pile.left() - 4, pile.top() + pile.height() * 1.15, pile.width() + 8, pile.height() / 4)
        # Translators: says that a drawn card goes back in the deck.
        count = tr("Put back") if device.put_back else tr("{left} left", left=left)
        write(painter, below, count, theme.font(pile.width() / 5), theme.STAGE_MUTED)

    def _paint_back(self, painter: QPainter, place: QRectF, full: QRectF) -> None:
        picture = _back(round(full.width()), round(full.height()), painter.device().devicePixelRatio())
        painter.drawPixmap(place, picture, QRectF(picture.rect()))

    def _paint_card(self, painter: QPainter, place: QRectF, full: QRectF, face: int | None, *, answered: bool) -> None:
        """The picture is made once at the size of `full`, and scaled."""
        if face is None:
            box(painter, inset(place, 1), place.width() / 14, theme.STAGE_CELL, theme.STAGE_CHIP, 2)
            return
        label, calls = self._device.labels[face], self._device.calls
        text, answer = (calls[face], label if answered else "") if calls else (label, None)
        picture = _front(text, answer, round(full.width()), round(full.height()), painter.device().devicePixelRatio())
        painter.drawPixmap(place, picture, QRectF(picture.rect()))
