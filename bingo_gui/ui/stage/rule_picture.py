"""One small card that steps through every way to win."""

from collections.abc import Iterator
from itertools import combinations
from math import comb

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QFont, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...model.bingo import Bingo
from ...model.goal import Cells, Goal
from ...model.language import tr
from ...model.limits import TooBig
from ...model.words import figure
from ..widgets import theme
from ..widgets.painting import LEFT, painting, text_width, thumbnail, write
from ..widgets.settings import Settings
from .part import StageView

_STEP_MS = 1_200


def _ways(game: Bingo, prize: int) -> tuple[tuple[Cells, ...], int]:
    """Sets of the card's cells, free ones too, and how many win. If they are too many, one for each pattern."""
    chosen = game.prizes[prize]
    own, also = (
        tuple(tuple(sorted(each.cells)) for each in some) for some in (game.patterns(prize), game.also_patterns(prize))
    )
    spare = tuple(len(cells) - chosen.ticks for cells in own) if chosen.ticks else ()
    try:
        goal = Goal(game.rows * game.columns, own, chosen.need, also=also, spare=spare).plain
    except TooBig:
        return tuple(cells[: chosen.ticks] + (*also, ())[0] for cells in own), chosen.need
    return goal.patterns, goal.need


class RulePicture(StageView):
    def __init__(self, settings: Settings, parent: QWidget, *, stacked: bool = False) -> None:
        """If it is `stacked`, the picture fills it, over the count."""
        super().__init__(parent)
        self._stacked = stacked
        self.setAccessibleName(tr("Ways to win"))
        self.setToolTip(tr("Click for the next way to win"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.cells = frozenset[int]()
        self.place = 0  # from 1
        self.count = 1
        self._rule: object = None
        self._size = (1, 1)
        self._columns = 1
        self._ways: tuple[tuple[Cells, ...], int] = (), 0
        self._ahead: Iterator[tuple[Cells, ...]] = iter(())
        self._animate = settings.animate
        self._timer = QTimer(self, interval=_STEP_MS)
        self._timer.timeout.connect(self.step)
        settings.animate.changed.connect(self._keep_time)

    def show_rule(self, game: Bingo, prize: int) -> None:
        rule = game.prizes[prize], game.pattern_size, game.columns
        if rule != self._rule:
            self._rule = rule
            self._size, self._columns = game.pattern_size, game.columns
            self._ways = patterns, need = _ways(game, prize)
            self.place = self.count = comb(len(patterns), need)
            self.step()
            self._keep_time()

    def step(self) -> None:
        if self.place == self.count:
            self.place, self._ahead = 0, combinations(*self._ways)
        self.place += 1
        spots = (divmod(cell, self._columns) for pattern in next(self._ahead) for cell in pattern)
        self.cells = frozenset(row * self._size[1] + column for row, column in spots)
        self.update()

    @property
    def wanted_width(self) -> int:
        widest = text_width(self._counter(min(self.count, 999)), self._font)
        return round(self._picture.width() + widest + 8 * self.unit)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            thumbnail(painter, self._picture, *self._size, self.cells, theme.GOLD, theme.STAGE_CHIP)
            if self._stacked:
                under = QRectF(self.rect()).adjusted(0, self._picture.height(), 0, 0)
                way = tr("Way {place}", place=self._counter(self.place)) if self.count > 1 else ""
                write(painter, under, way, self._font, theme.STAGE_MUTED)
            else:
                beside = QRectF(self.rect()).adjusted(self._picture.width() + 4 * self.unit, 0, 0, -2 * self.unit)
                write(painter, beside, self._counter(self.place), self._font, theme.STAGE_MUTED, LEFT)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.step()
        self._keep_time()

    @property
    def _font(self) -> QFont:
        return theme.font(theme.SMALLEST_TYPE * self.unit)

    @property
    def _picture(self) -> QRectF:
        if self._stacked:
            return QRectF(self.rect()).adjusted(0, 0, 0, -20 * self.unit)
        rows, columns = self._size
        return QRectF(0, 0, 22 * self.unit * min(columns / rows, 3), 22 * self.unit)

    def _counter(self, place: int) -> str:
        return tr("{place} of {count}", place=place, count=figure(self.count)) if self.count > 1 else ""

    def _keep_time(self) -> None:
        self._timer.start() if self._animate.value and self.count > 1 else self._timer.stop()
