"""What the stage needs of the views for one kind of game."""

from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ...model.game import Game
from ..widgets import theme
from ..widgets.painting import box, inset
from .device import Motion

AGame = TypeVar("AGame", bound=Game)

DEVICE_SHARE = 29  # percent of the stage's width
PART_SHARE = 100 - DEVICE_SHARE


class StageView(QWidget):
    unit = 1.0  # how much to enlarge type and margins, which the stage sets from its own size
    least = 0  # the smallest type that its audience can read


class Diagram(StageView):
    """A view with nothing to press. Tab stops at it, so that a screen reader says its description."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setProperty("leaves_space", True)

    def paint_focus(self, painter: QPainter) -> None:
        if self.hasFocus():
            box(painter, inset(QRectF(self.rect()), 1), 6, None, theme.GOLD, 2)


class StagePart(QObject, Generic[AGame]):
    """The views beside the device. They are the stage's children, so that it can space them all evenly."""

    views: tuple[StageView, ...]
    controls: tuple[QWidget, ...] = ()  # in the order that Tab visits them

    def show_round(self, game: AGame, motion: Motion | None) -> None:
        raise NotImplementedError

    def news(self) -> str:
        """What a screen reader should add to the latest draw."""
        return ""

    def move_on(self, game: AGame, motion: Motion) -> None:
        """Show one frame of a draw."""

    def celebrate(self, won: bool) -> None:
        """A draw has landed, which may have won."""

    def show_score(self, game: AGame) -> None:
        """More games have been played."""

    def shares(self, game: AGame) -> dict[StageView, int]:
        """The views to show, from left to right, with their percentages of the stage's width."""
        raise NotImplementedError

    def width_limits(self, game: AGame, height: int, unit: float) -> dict[StageView, int]:
        """For views that may have no use for all of their share."""
        return {}
