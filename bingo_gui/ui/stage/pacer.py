"""The stage's clock. The live round decides each draw; this only says when it lands, and when Play draws again."""

from math import ceil
from time import monotonic

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from ...workspace.play.live_round import LiveRound
from ...workspace.state import Policy
from ..widgets.settings import Settings
from .device import Motion

# All in seconds.
_SLOWEST_DRAW = 4.0
_FASTEST_DRAW = 0.001
_SHORTEST_STEP = 1 / 40  # quicker draws than this come several at a time
_MOTION_BY_HAND = 0.8
_LONGEST_MOTION = 1.5
_SHORTEST_MOTION = 0.05
_LEISURELY = 0.4


class Pacer(QObject):
    moved = Signal()  # a frame of the animation

    def __init__(self, live: LiveRound, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._live = live
        self._settings = settings
        self._was_playing = False
        self._started = 0.0
        self._duration = 0.0
        self._share = 0.0
        self._frames = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._next_frame)
        self._rest = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._rest.timeout.connect(self._play_on)
        live.animate = self._start_motion
        live.changed.connect(self._follow)
        settings.speed.changed.connect(self._hurry)

    @property
    def motion(self) -> Motion | None:
        shown, incoming = self._live.shown, self._live.incoming
        return Motion(shown, incoming or shown, self._share if incoming else 1) if shown else None

    @property
    def is_hurried(self) -> bool:
        """Whether draws come too fast to read anything about each."""
        return self._live.playing and self._seconds_a_draw < _LEISURELY

    @property
    def has_time_to_celebrate(self) -> bool:
        """Whether to celebrate a win. In a hall, a win counts only once it is claimed."""
        return not (self.is_hurried or self._live.policy is Policy.HALL)

    @property
    def _seconds_a_draw(self) -> float:
        by_slider = _SLOWEST_DRAW * (_FASTEST_DRAW / _SLOWEST_DRAW) ** (self._settings.speed.value / 100)
        return self._live.pace or float(by_slider)

    def _start_motion(self, typed: bool) -> bool:
        by_hand = _MOTION_BY_HAND / (2 if typed else 1)
        self._duration = min(0.75 * self._seconds_a_draw, _LONGEST_MOTION) if self._live.playing else by_hand
        if not self._settings.animate.value or self._duration < _SHORTEST_MOTION:
            return False
        self._started = monotonic()
        self._share = 0.0
        self._frames.start()
        return True

    def _next_frame(self) -> None:
        self._share = (monotonic() - self._started) / self._duration
        if self._share < 1:
            self.moved.emit()
        else:
            self._live.land()

    def _follow(self) -> None:
        live = self._live
        just_pressed = live.playing and not self._was_playing
        self._was_playing = live.playing
        if not live.incoming:
            self._frames.stop()
        if not (live.playing and live.shown) or live.busy:
            self._rest.stop()
        elif not self._rest.isActive():
            self._rest.start(0 if just_pressed else self._pause_ms())

    def _play_on(self) -> None:
        self._started = monotonic()
        several = ceil(_SHORTEST_STEP / self._seconds_a_draw)
        drawn = len(self._live.shown.draws) if self._live.shown else 0
        self._live.play_on(max(several, drawn) if several > 10 else several)  # long games speed up

    def _pause_ms(self) -> int:
        """Before the next draw of Play. A win stays up a little longer, and fresh cards a little less."""
        shown, seconds = self._live.shown, self._seconds_a_draw
        if shown and shown.won_just_now and self._live.policy is not Policy.HALL:
            return round(1000 * min(max(3 * seconds, 0.08), 4.0))
        step = max(seconds, _SHORTEST_STEP) if shown and shown.draws else seconds / 3
        return round(1000 * max(step - (monotonic() - self._started), 0.0))

    def _hurry(self) -> None:
        if self._rest.isActive():
            self._rest.start(min(self._rest.remainingTime(), self._pause_ms()))
