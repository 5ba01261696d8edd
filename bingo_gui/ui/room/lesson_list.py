"""The shipped lessons, to choose from."""

from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from ...files.games.lessons import lessons
from ...model.counts import minutes_count
from ...model.language import tr
from ...model.programme import Programme
from ...model.words import sentences
from ..widgets.basics import button, column, list_button, tip


def particulars(lesson: Programme) -> str:
    parts = (
        tr("Ages {ages}", ages=lesson.ages) if lesson.ages else "",
        minutes_count(lesson.minutes) if lesson.minutes else "",
    )
    return ", ".join(filter(None, parts))


def preparation(lesson: Programme) -> str:
    return sentences(lesson.aim, lesson.materials and tr("You need: {materials}", materials=lesson.materials))


class LessonList(QWidget):
    def __init__(self, open_lesson: Callable[[Programme], object], write_one: Callable[[], object]) -> None:
        super().__init__()
        self._open = open_lesson
        self._list = column(spacing=4)
        self.setLayout(
            column(self._list, button(tr("Write your own, from this game"), write_one, role="link"), spacing=8)
        )

    @cached_property
    def _lessons(self) -> list[Programme]:
        return lessons()

    def open_first(self) -> None:
        self._open(self._lessons[0])

    def offer_over(self, window: QWidget) -> None:
        """Offer the lessons as a menu over the window, for when the panel is out of sight."""
        menu = QMenu(window)
        for lesson in self._lessons:
            menu.addAction(lesson.name, partial(self._open, lesson))
        menu.aboutToHide.connect(menu.deleteLater)
        size = menu.sizeHint()
        menu.popup(window.mapToGlobal(window.rect().center() - QPoint(size.width(), size.height()) / 2))

    def showEvent(self, event: QShowEvent) -> None:
        for lesson in () if self._list.count() else self._lessons:
            choice = list_button(lesson.name, particulars(lesson), partial(self._open, lesson))
            choice.setToolTip(tip(preparation(lesson)))
            self._list.addWidget(choice)
