"""What all the stage's devices have in common."""

from dataclasses import dataclass
from random import Random

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from ...simulation.snapshot import Snapshot
from ..widgets.painting import use

SETTLED = 0.85  # the share of an animation after which the device is at rest
_BOUNCE = QEasingCurve(QEasingCurve.Type.OutBounce)


@dataclass(frozen=True)
class Motion:
    """Part of the way from one draw to the next. At rest, both are the same, and `share` is 1."""

    before: Snapshot
    after: Snapshot
    share: float = 1.0
    answered: bool = False  # whether the answer to the latest call may be shown
    variety: int = 0  # so that dice rolled together tumble differently

    @property
    def old_face(self) -> int | None:
        return self.before.draws[-1] if self.before.draws else None

    @property
    def face(self) -> int | None:
        return self.after.draws[-1] if self.after.draws else None

    @property
    def moved(self) -> float:
        return min(self.share / SETTLED, 1.0)

    @property
    def slowing(self) -> float:
        """An easing from 0 to 1, quick at first."""
        return 1 - (1 - self.moved) ** 3

    @property
    def hop(self) -> float:
        """An easing that rises to 1 and bounces back to 0."""
        rise = 0.14
        if self.moved < rise:
            return 1 - (1 - self.moved / rise) ** 2
        return 1 - _BOUNCE.valueForProgress((self.moved - rise) / (1 - rise))

    def flourish(self) -> Random:
        """Varies how a draw looks, never what it is."""
        return Random(f"{len(self.after.draws)} {self.face} {self.variety}")


class DevicePicture:
    def paint(self, painter: QPainter, area: QRectF, motion: Motion) -> None:
        raise NotImplementedError

    def reading(self, motion: Motion) -> str:
        """What someone looking at the picture would read from it."""
        raise NotImplementedError


def shadow(painter: QPainter, foot: QPointF, radius: float, hop: float) -> None:
    use(painter, QColor(0, 0, 0, round(70 - 35 * hop)))
    painter.drawEllipse(foot, radius * (0.76 - 0.15 * hop), radius * 0.085)
