"""A slider that edits the design: a drag is one step to undo, and is paced so that answers keep up with it."""

from collections.abc import Callable

from PySide6.QtCore import QTimer

from ..document import Document
from ..widgets.basics import Slider


class EditSlider(Slider):
    def __init__(self, name: str, lowest: int, highest: int, document: Document, edit: Callable[[int], object]) -> None:
        super().__init__(name, lowest, highest)
        self._document, self._edit = document, edit
        self._pace = QTimer(self, singleShot=True, interval=50)
        self._pace.timeout.connect(self._catch_up)
        self._behind = False
        self.valueChanged.connect(self._moved)
        self.sliderPressed.connect(document.begin_drag)
        self.sliderReleased.connect(self._released)

    def _moved(self) -> None:
        self._behind = True
        if not (self._pace.isActive() and self.isSliderDown()):
            self._catch_up()

    def _catch_up(self) -> None:
        if self._behind and self.isVisible():
            self._pace.start()
            self._edit(self.value())
        self._behind = False

    def _released(self) -> None:
        self._catch_up()
        self._document.end_drag()
