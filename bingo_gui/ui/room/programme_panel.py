"""Above the designer: the lessons to choose from, or the lesson or evening in hand."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QSizePolicy

from ...model.words import shortened
from ...workspace.workspace import Workspace
from ..charts.panel import Charts
from ..widgets.actions import Actions
from ..widgets.basics import boxed, button, column, label, row
from ..widgets.fitted_scroll import FittedScroll
from ..widgets.segmented import Segmented
from ..widgets.settings import Settings
from .call_page import CallPage
from .lesson_list import LessonList
from .plan_page import PlanPage
from .steps_page import StepsPage
from .teach_page import TeachPage

_OF_A_LESSON = {"teach": "Teach", "steps": "Edit steps"}
_OF_AN_EVENING = {"plan": "Plan", "game": "Game", "call": "Call"}


class ProgrammePanel(QFrame):
    turned = Signal()  # to another page, or to none

    def __init__(self, workspace: Workspace, charts: Charts, settings: Settings, actions: Actions) -> None:
        super().__init__()
        self.setObjectName("lesson")
        self._workspace = workspace
        self._programme = workspace.programme
        self._file: object = None  # of the programme that the page was chosen for
        self._page = ""
        self.title = label(role="lead", wrap=True)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._tabs = Segmented("Page", {}, self.turn_to)
        self.lessons = LessonList(workspace.programme.open, partial(self.add_step, to_a_new_lesson=True))
        self.teach = TeachPage(workspace, settings, actions)
        self.steps = StepsPage(workspace, charts, actions)
        self.plan = PlanPage(workspace, actions)
        self.call = CallPage(workspace, actions)
        self._pages = {name: getattr(self, name) for name in ("lessons", "teach", "steps", "plan", "call")}
        top = row(self.title, button("×", self._close, role="quiet", name="Close the lesson or night"))
        top.setStretch(0, 1)
        content = column(top, self._tabs, *self._pages.values(), spacing=6)
        content.setContentsMargins(15, 8, 12, 10)
        self.setLayout(column(FittedScroll(boxed(content)), None, spacing=0))
        for event in workspace.programme.changed, workspace.design.changed:
            event.connect(self._follow)
        self._follow()
        self.turn_to(self._page)

    @property
    def needs_the_column(self) -> bool:
        """Whether the designer should make way."""
        return self._page in ("lessons", "plan", "call")

    @property
    def is_calling(self) -> bool:
        return self._page == "call"

    def toggle_lessons(self) -> None:
        self.turn_to(self._usual_page() if self._page == "lessons" else "lessons")

    def go_on(self) -> None:
        self.lessons.open_first() if self._page == "lessons" else self._workspace.teaching.go_on()

    def add_step(self, *, to_a_new_lesson: bool = False) -> None:
        self.steps.add(to_a_new_lesson=to_a_new_lesson)
        self.turn_to("steps")
        self.steps.ask_for_question()

    def plan_night(self) -> None:
        if not self._programme.evening:
            self._programme.start_evening()
        self.turn_to("plan")

    def turn_to(self, page: str) -> None:
        self._page = page
        self.setVisible(bool(page))
        for name, each in self._pages.items():
            each.setVisible(name == page)
        self._tabs.offer(_OF_A_LESSON if page in _OF_A_LESSON else _OF_AN_EVENING)
        self._tabs.setVisible(page != "lessons")
        self._tabs.show_value(page)
        self._show_title()
        self.turned.emit()

    def _close(self) -> None:
        self.toggle_lessons() if self._page == "lessons" else self._programme.close()

    def _usual_page(self) -> str:
        agenda = self._programme.agenda
        if not agenda:
            return ""
        return "teach" if agenda.is_lesson else "call" if self._workspace.history.state.paper_round else "plan"

    def _follow(self) -> None:
        agenda = self._programme.agenda
        if (file := agenda and agenda.file) is not self._file:
            self._file = file
            self.turn_to(self._usual_page())
        self._show_title()

    def _show_title(self) -> None:
        agenda = self._programme.agenda
        self.title.setText(shortened(agenda.programme.name, 60) if agenda and self._page != "lessons" else "Lessons")
