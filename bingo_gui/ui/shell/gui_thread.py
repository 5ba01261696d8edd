"""Brings the results of other threads back to the window's."""

from collections.abc import Callable

from pyqtgraph.util.garbage_collector import GarbageCollector
from PySide6.QtCore import QObject, Qt, Signal


class GuiThread(QObject):
    _posted = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)
        self._collector = GarbageCollector()  # Python's own could destroy Qt objects on any thread

    def post(self, call: Callable[[], object]) -> None:
        self._posted.emit(call)

    def close(self) -> None:
        """Python's collector stays off: if it ran while Qt was deleting the window, the two could deadlock."""
        self._collector.timer.stop()

    def _call(self, call: Callable[[], object]) -> None:
        call()
