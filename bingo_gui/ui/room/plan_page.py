"""Planning a night: its games, its players and its pace."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLineEdit

from ...model.language import tr, trn
from ...model.limits import MAX_INTERVAL, MAX_PACE, MAX_PLAYERS
from ...model.sittings.plan import Kind
from ...model.words import shortened
from ...workspace.state import State
from ...workspace.workspace import Workspace
from ..widgets.amount_box import AmountBox
from ..widgets.basics import boxed, button, column, label, row, tip, wrapping_row
from ..widgets.stepper import Stepper
from .class_commands import ClassCommands, SittingChooser
from .page import Page
from .prize_values import PrizeValues
from .step_list import StepList


class PlanPage(Page):
    kind = Kind.NIGHT

    def __init__(self, workspace: Workspace, classes: ClassCommands, show_designer: Callable[[], object]) -> None:
        super().__init__(workspace)
        programme = workspace.programme
        self.title = QLineEdit(maxLength=80)
        self.name = QLineEdit(maxLength=80)
        for box, name in (self.title, tr("The event's title")), (self.name, tr("This game's name")):
            box.setAccessibleName(name)
            box.editingFinished.connect(self._take_names)
        add = button(tr("Add a game"), lambda: programme.add_game(workspace.state.record.design))
        add.setToolTip(tip(tr("A copy of this game comes next")))
        self.list = StepList(programme, tr("Games"), add, most_rows=6)
        self.players = Stepper(tr("Players in every game"), 1, MAX_PLAYERS, self._set_players)
        self.pace = Stepper(tr("Seconds a call"), 0, MAX_PACE, partial(self._set_seconds, "seconds_per_draw"))
        self.pause = Stepper(tr("Seconds a prize"), 0, 600, partial(self._set_seconds, "seconds_per_prize"))
        self.price = AmountBox(tr("Price of a book"), lambda price: programme.change(tr("Price"), price=price))
        self.values = PrizeValues(workspace)
        self.interval = Stepper(tr("Minutes of interval after this game"), 0, MAX_INTERVAL, self._set_interval)
        self._interval = boxed(wrapping_row(label(tr("Then an interval, minutes"), "heading"), None, self.interval))
        form = QGridLayout()
        form.setVerticalSpacing(5)
        lines = {
            tr("Title"): self.title,
            tr("Players"): self.players,
            tr("A book costs"): self.price,
            tr("Seconds a call"): self.pace,
            tr("Seconds a prize"): self.pause,
        }
        for line, (text, control) in enumerate(lines.items()):
            form.addWidget(label(text, "heading"), line, 0)
            form.addWidget(control, line, 1)
        naming = row(label(tr("This game"), "heading"), self.name, spacing=8)
        rules = row(button(tr("Change this game's rules"), show_designer, role="link"), None)
        self._about = label(role="hint", wrap=True)
        self.sitting = SittingChooser(workspace, classes)
        self.held = label(role="fact", wrap=True)
        self.again = button(tr("Run this night again"), workspace.paper.run_again, role="primary")
        this_game = naming, self.values, self._interval, rules
        self.setLayout(column(self.sitting, self.held, self.again, form, 4, self.list, *this_game, self._about))

    def _set_players(self, players: int) -> None:
        if not self._programme.set_players(players):
            self.refresh()

    def _set_seconds(self, key: str, seconds: int) -> None:
        self._programme.change(tr("Pace"), **{key: float(seconds)})

    def _set_interval(self, minutes: int) -> None:
        self._programme.change_step(tr("Interval"), interval=minutes)

    def _take_names(self) -> None:
        title, name = (box.text().strip() if box.isModified() else "" for box in (self.title, self.name))
        for box in self.title, self.name:
            box.setModified(False)
        if title and self._workspace.state.kind == self.kind:
            self._programme.change(tr("Title"), name=title)
        if name and self._workspace.state.kind == self.kind:
            self._workspace.design.change(tr("Name the game"), name=name)

    def _show(self, state: State) -> None:
        night, game = state.plan.programme, state.record.design
        assert night
        self.list.show_steps(state.place, [each.name for each in night.games])
        for box, text in (self.title, night.name), (self.name, game.name):
            if not box.isModified():
                box.setText(text)
                box.setCursorPosition(0)
        is_as_described = state.plan == state.origin.plan and not state.sitting.has_begun
        self._about.setText(shortened(" ".join(night.description.split()), 400) if is_as_described else "")
        self.players.show_value(game.player_count)
        self.price.show_value(night.price)
        self.values.show_game(game, has_others=len(night.steps) > 1)
        self.interval.show_value(night.steps[state.place].interval)
        self._interval.setVisible(state.place + 1 < len(night.steps))
        self.pace.show_value(round(night.seconds_per_draw), max(MAX_PACE, round(night.seconds_per_draw)))
        self.pause.show_value(round(night.seconds_per_prize))
        winners = sum(len(record.awards) for record in state.records)
        self.held.setText(
            trn(
                "This night has begun, and has {count} winner. Go on with it under Call, or start afresh.",
                "This night has begun, and has {count} winners. Go on with it under Call, or start afresh.",
                winners,
            )
        )
        for part in self.held, self.again:
            part.setVisible(state.sitting.has_begun)
        self.sitting.setVisible(not state.sitting.is_empty or bool(self._workspace.classes.others))
