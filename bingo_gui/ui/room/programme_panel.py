"""The left side of Teach and of Bingo night: what there is to open, or the lesson or night in hand."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from ...model.language import tr
from ...model.sittings.plan import Kind
from ...model.words import shortened
from ...workspace.state import Origin
from ...workspace.workspace import Workspace
from ..widgets.actions import Actions
from ..widgets.basics import boxed, button, column, label, row
from ..widgets.fitted_scroll import FittedScroll
from ..widgets.segmented import Segmented
from ..widgets.settings import Settings
from .class_commands import ClassCommands

# Translators: with Teach and Bingo night, one of three buttons in a narrow row.
PLACES = {Kind.GAME: tr("Explore"), Kind.LESSON: tr("Teach"), Kind.NIGHT: tr("Bingo night")}
_TABS = {
    Kind.LESSON: {"teach": tr("Steps"), "game": tr("Game"), "steps": tr("Edit steps")},
    Kind.NIGHT: {"plan": tr("Plan"), "print": tr("Print"), "call": tr("Call")},
}
_LISTS = {Kind.LESSON: "lessons", Kind.NIGHT: "nights"}


class ProgrammePanel(QFrame):
    turned = Signal()  # to another page, or to none

    def __init__(self, workspace: Workspace, settings: Settings, actions: Actions, classes: ClassCommands) -> None:
        super().__init__()
        self.setObjectName("lesson")
        self._workspace, self._settings, self._actions, self._classes = workspace, settings, actions, classes
        self._chosen: dict[Kind, tuple[Origin, str]] = {}  # each place's page, and the plan that it was chosen for
        self._left_calling = "", ""  # the sitting and the game's key, when the Call page was last left
        self.page = ""
        self.title = label(role="lead", wrap=True)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._tabs = Segmented(tr("Page"), {}, self.turn_to)
        self._close = button("×", self._put_away, role="quiet", name=tr("Close the lesson or night"))
        self._pages: dict[str, Any] = {}
        top = row(self.title, self._close)
        top.setStretch(0, 1)
        self._content = column(top, self._tabs, spacing=6)
        self._content.setContentsMargins(15, 8, 12, 10)
        self.setLayout(column(FittedScroll(boxed(self._content)), None, spacing=0))
        workspace.changed.connect(self._follow)
        self.hide()
        self._follow()

    def __getitem__(self, name: str) -> Any:
        """A page is built when it is first wanted."""
        if name not in self._pages:
            self._pages[name] = self._build(name)
            self._pages[name].hide()
            self._content.addWidget(self._pages[name])
        return self._pages[name]

    @property
    def needs_the_column(self) -> bool:
        """Whether the designer should make way."""
        return self.page not in ("", "game", "steps")

    @property
    def is_calling(self) -> bool:
        return self.page == "call"

    def show_lessons(self) -> None:
        """Show the list of lessons or, if it is on show already, go back to the lesson in hand."""
        leaving = self.page == "lessons"
        self._workspace.history.go_to(Kind.LESSON)
        self.turn_to("teach" if leaving else "lessons")

    def go_on(self) -> None:
        self["lessons"].open_first() if self.page == "lessons" else self._workspace.teaching.go_on()

    def add_step(self, *, to_a_new_lesson: bool = False) -> None:
        workspace = self._workspace
        step = workspace.teaching.as_step()
        if to_a_new_lesson or Kind.LESSON not in workspace.history.states:
            workspace.programme.start_lesson(step)
        else:
            workspace.programme.add_step(step)
        self.turn_to("steps")
        self["steps"].ask_for_question()

    def turn_to(self, page: str) -> None:
        state = self._workspace.state
        self._chosen[state.kind] = state.origin, page
        if self.is_calling and page != "call":
            self._left_calling = state.sitting.id, state.record.key
        elif page == "call" and not self.is_calling:
            self._resume_calling()
        self._follow()

    def _resume_calling(self) -> None:
        """Choosing a game in the plan, to edit it, must not skip the hall to that game."""
        state = self._workspace.state
        left = [at for at, key in enumerate(state.plan.keys) if (state.sitting.id, key) == self._left_calling]
        called = [at for at, record in enumerate(state.records) if record.round and record.round.draws]
        if (place := (left or called or [0])[-1]) != state.place:
            self._workspace.programme.go_to(place)

    def _build(self, page: str) -> QWidget:
        from .call_page import CallPage
        from .lesson_list import LessonList
        from .night_list import NightList
        from .plan_page import PlanPage
        from .print_page import PrintPage
        from .steps_page import StepsPage
        from .teach_page import TeachPage

        workspace, actions, classes = self._workspace, self._actions, self._classes
        builders: dict[str, Callable[[], QWidget]] = {
            "lessons": lambda: LessonList(workspace.saving.open_example, partial(self.add_step, to_a_new_lesson=True)),
            "teach": lambda: TeachPage(workspace, self._settings, actions, classes),
            "steps": lambda: StepsPage(workspace, actions),
            "nights": lambda: NightList(workspace),
            "plan": lambda: PlanPage(workspace, classes, partial(self.turn_to, "game")),
            "print": lambda: PrintPage(workspace, actions),
            "call": lambda: CallPage(workspace, actions, partial(self.turn_to, "print")),
        }
        return builders[page]()

    def _put_away(self) -> None:
        self.turn_to("teach") if self.page == "lessons" else self._workspace.history.close()

    def _page_wanted(self) -> str:
        place, state = self._workspace.history.place, self._workspace.state
        if place != state.kind or place == Kind.GAME:
            return _LISTS.get(place, "")
        if self._chosen.get(place, (None,))[0] is not state.origin:
            is_tonights = state.paper_round and date.today() - state.sitting.date <= timedelta(days=1)
            self._chosen[place] = state.origin, "teach" if place == Kind.LESSON else "call" if is_tonights else "plan"
        return self._chosen[place][1]

    def _follow(self) -> None:
        place, state, page = self._workspace.history.place, self._workspace.state, self._page_wanted()
        is_list = page in _LISTS.values()
        titles = {"lessons": tr("Choose a lesson"), "nights": tr("Choose a night")}
        self.title.setText(titles.get(page) or shortened(state.plan.name, 60))
        self._close.setVisible(place == state.kind)
        self._tabs.offer(_TABS.get(place, {}))
        self._tabs.setVisible(not is_list)
        self._tabs.show_value(page)
        if page != self.page:
            self.page = page
            self.setVisible(bool(page))
            shown = self[page] if page not in ("", "game") else None
            for each in self._pages.values():
                each.setVisible(each is shown)
            self.turned.emit()
