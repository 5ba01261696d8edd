"""Planning an evening: its games, its players and its pace."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QLineEdit

from ...model.limits import MAX_PACE, MAX_PLAYERS
from ...model.programme import Step
from ...model.words import shortened
from ...workspace.agenda import Agenda
from ...workspace.workspace import Workspace
from ..widgets.actions import Actions
from ..widgets.basics import button, column, label, row, tip
from ..widgets.stepper import Stepper
from .page import Page
from .step_list import StepList


class PlanPage(Page):
    def __init__(self, workspace: Workspace, actions: Actions) -> None:
        super().__init__(workspace)
        programme = workspace.programme
        self.title = QLineEdit(maxLength=80)
        self.name = QLineEdit(maxLength=80)
        for box, name in (self.title, "The event's title"), (self.name, "This game's name"):
            box.setAccessibleName(name)
            box.editingFinished.connect(self._take_names)
        add = button("Add a game", lambda: programme.add(Step(game=workspace.design.game)))
        add.setToolTip(tip("A copy of this game comes next. Change its rules under Game"))
        self.list = StepList(programme, "game", add, most_rows=8)
        self.players = Stepper("Players in every game", 1, MAX_PLAYERS, programme.set_players)
        self.pace = Stepper("Seconds a call", 0, MAX_PACE, partial(self._set_seconds, "seconds_per_draw"))
        self.pause = Stepper("Seconds a prize", 0, 600, partial(self._set_seconds, "seconds_per_prize"))
        form = QGridLayout()
        form.setVerticalSpacing(5)
        lines = {"Title": self.title, "Players": self.players, "Seconds a call": self.pace}
        for line, (text, control) in enumerate((lines | {"Seconds a prize": self.pause}).items()):
            form.addWidget(label(text, "heading"), line, 0)
            form.addWidget(control, line, 1)
        naming = row(label("This game", "heading"), self.name, spacing=8)
        foot = row(button("Print…", partial(actions.run, "print_cards")), button("Save…", partial(actions.run, "save")))
        self._about = label(role="hint", wrap=True)
        self.setLayout(column(form, 4, self.list, naming, 4, foot, self._about))

    def _set_seconds(self, key: str, seconds: int) -> None:
        self._programme.change("Pace", **{key: float(seconds)})

    def _take_names(self) -> None:
        title, name = (box.text().strip() * box.isModified() for box in (self.title, self.name))
        for box in self.title, self.name:
            box.setModified(False)
        if title and self._programme.agenda:
            self._programme.change("Title", name=title)
        if name and self._programme.step:
            self._workspace.design.change("Name the game", name=name)

    def _is_as_described(self, agenda: Agenda) -> bool:
        return self._programme.whole == agenda.file.saved

    def _show(self, agenda: Agenda) -> None:
        evening = agenda.programme
        self.list.show_steps(agenda, [game.name for game in agenda.games])
        for box, text in (self.title, evening.name), (self.name, agenda.games[agenda.place].name):
            if not box.isModified():
                box.setText(text)
                box.setCursorPosition(0)
        self._about.setText(shortened(" ".join(evening.description.split()), 400) * self._is_as_described(agenda))
        self.name.setEnabled(agenda.on_step)
        self.players.show_value(agenda.games[agenda.place].player_count)
        self.pace.show_value(round(evening.seconds_per_draw), max(MAX_PACE, round(evening.seconds_per_draw)))
        self.pause.show_value(round(evening.seconds_per_prize))
