"""Keeps the screen from going dark while a room is watching."""

from threading import Event, Thread

_PATIENCE = 2.0  # seconds


class StayAwake:
    """The system is asked in a thread, since it may be slow to answer, and Windows ties the request to one."""

    def __init__(self) -> None:
        self._held: tuple[Thread, Event] | None = None

    def set(self, wanted: bool) -> None:
        if wanted and not self._held:
            release = Event()
            self._held = Thread(target=_hold, args=(release,), name="stay awake", daemon=True), release
            self._held[0].start()
        elif self._held and not wanted:
            self._held[1].set()
            self._held = None

    def close(self) -> None:
        held = self._held
        self.set(False)
        if held:
            held[0].join(_PATIENCE)


def _hold(release: Event) -> None:
    from wakepy import keep

    with keep.presenting(on_fail="pass"):
        release.wait()
