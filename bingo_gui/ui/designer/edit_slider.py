"""A slider that edits the design: a drag is one step to undo, and is paced so that answers keep up with it."""

from collections.abc import Callable

from PySide6.QtCore import QTimer

from ...workspace.design.answers import Answers
from ...workspace.design.edits import Design
from ..widgets.basics import Slider

_LONGEST_WAIT = 0.4  # seconds


class EditSlider(Slider):
    def __init__(
        self, name: str, lowest: int, highest: int, design: Design, answers: Answers, edit: Callable[[int], object]
    ) -> None:
        super().__init__(name, lowest, highest)
        self._design = design
        self._answers = answers
        self._edit = edit
        self._pace = QTimer(self, singleShot=True, interval=20)
        self._pace.timeout.connect(self._catch_up_if_answered)
        self._behind = False
        self.valueChanged.connect(self._moved)
        self.sliderPressed.connect(design.begin_drag)
        self.sliderReleased.connect(self._released)

    def _moved(self) -> None:
        self._behind = True
        if not (self._pace.isActive() and self.isSliderDown()):
            self._catch_up()

    def _catch_up_if_answered(self) -> None:
        """An edit drops the answer that is on its way, so a drag that never waited would never show one."""
        if self._answers.ready or self._answers.questions.seconds_waited > _LONGEST_WAIT:
            self._catch_up()
        else:
            self._pace.start()

    def _catch_up(self) -> None:
        if self._behind and self.isVisible():
            self._pace.start()
            self._edit(self.value())
        self._behind = False

    def _released(self) -> None:
        self._catch_up()
        self._design.end_drag()
