"""The buttons under a class's screen. Each shows only where it can matter."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...model.language import numeral, tr
from ...workspace.workspace import Workspace
from ..charts.panel import Charts
from ..stage.draw_box import DrawBox
from ..widgets.actions import Actions
from ..widgets.basics import action_button, button, row, set_style_flag
from .menu import more_button

_MORE = (
    ("turn_layout", "next_chart", "next_view", "next_prize"),
    ("real_dice", "keep_drawing", "next_game", "undo"),
    ("predict_first", "lessons", "names", "for_hall", "speak", "leave"),
)


class ClassBar(QWidget):
    def __init__(self, workspace: Workspace, actions: Actions, charts: Charts) -> None:
        super().__init__()
        self.setObjectName("bar")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._workspace = workspace
        self._charts = charts
        self._showing = "both"
        self._back = button("‹", actions["previous_step"].trigger, name=tr("Previous step"))
        self._draw = button("", actions["draw"].trigger)
        self._play = action_button(actions["play"])
        self.entry = DrawBox(workspace.design, workspace.round)
        # Translators: in a box with room for eight letters.
        self.entry.setPlaceholderText(tr("or type"))
        self._take_back = action_button(actions["take_back"])
        self._next_game = action_button(actions["next_game"])
        self._few = button("+10", lambda: self._add(10))
        self._many = button(f"+{numeral(10_000)}", lambda: self._add(10_000))
        self._add_card = action_button(actions["add_card"])
        self._reply = action_button(actions["best_reply"])
        self._results = button(tr("Our results"), actions["our_results"].trigger, name=tr("Our results"))
        more = more_button(actions, _MORE)
        self._reveal = button(tr("Reveal"), workspace.teaching.reveal, role="primary")
        self._next = button(tr("Next ›"), lambda: workspace.teaching.turn(1))
        playing = self._draw, self._play, self.entry, self._take_back, self._next_game, self._few, self._many
        editing = self._add_card, self._reply, self._results
        self.setLayout(row(self._back, *playing, *editing, more, None, self._reveal, self._next, spacing=6))
        live = workspace.round
        for part in workspace.design, workspace.programme, live, live.real_dice:
            part.changed.connect(self._show)
        for setting in workspace.answers.hidden, workspace.teaching.answered:
            setting.changed.connect(self._show)

    def suit(self, showing: str) -> None:
        self._showing = showing
        self._show()

    def showEvent(self, event: QShowEvent) -> None:
        self._show()

    @property
    def _counts_draws(self) -> bool:
        return self._showing != "stage" and self._charts.figure.takes_draws

    def _add(self, count: int) -> None:
        (self._charts.draw_controls if self._counts_draws else self._workspace.simulations).add(count)

    def _show(self) -> None:
        if not self.isVisible():
            return
        workspace = self._workspace
        game, live, state = workspace.design.game, workspace.round, workspace.state
        stage, chart = self._showing != "chart", self._showing != "stage"
        real = live.real_dice.value
        waits = live.on_paper and bool(live.shown and live.shown.draws)
        can_edit = stage and not (chart or real)
        step = workspace.programme.step
        takes_cards = bool(game.picked) and (not step or step.keep_edits or not step.part)
        guessing = workspace.answers.hidden.value or workspace.teaching.can_reveal
        awaited = step.enter if step else ""
        set_style_flag(self._results, "role", "asked" if awaited else "")
        self._draw.setText(game.draw_kind.command)
        for control, wanted in (
            (self._back, bool(step)),
            (self._draw, not real),
            (self._play, not real),
            (self.entry, real),
            (self._take_back, real),
            (self._next_game, stage and (real or waits)),
            (self._few, chart and not (stage and (real or waits))),
            (self._many, (chart and not (stage and real)) or (not game.has_cards and not real)),
            (self._add_card, can_edit and takes_cards and (not waits or bool(step and step.keep_edits))),
            (self._reply, can_edit and not game.has_cards and not guessing),
            (self._reveal, workspace.teaching.can_reveal),
            (self._next, bool(step)),
        ):
            control.setVisible(wanted)
        self._back.setEnabled(state.place > 0)
        self._next.setEnabled(state.place + 1 < len(state.plan.steps))
