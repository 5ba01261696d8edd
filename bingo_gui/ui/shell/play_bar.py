"""The controls under the stage."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from ...model.counts import games_count
from ...model.language import numeral, tr
from ...model.sittings.plan import Kind
from ...model.words import labelled
from ...workspace.state import Policy
from ...workspace.workspace import Workspace
from ..stage.draw_box import DrawBox
from ..widgets import theme
from ..widgets.actions import Actions
from ..widgets.basics import Slider, action_button, boxed, column, label, row, set_style_flag
from ..widgets.painting import text_width
from ..widgets.settings import Settings


class PlayBar(QWidget):
    def __init__(self, workspace: Workspace, settings: Settings, actions: Actions) -> None:
        super().__init__()
        self.setObjectName("strip")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._workspace = workspace
        self._design = workspace.design
        self._live = workspace.round
        self._simulations = workspace.simulations
        names = "draw", "play", "take_back", "next_game", "add_100", "add_10000", "run", "reset", "present"
        self.buttons = {name: action_button(actions[name], "primary" if name == "play" else "") for name in names}
        draw, play, back, again, hundred, many, run, reset, present = self.buttons.values()
        self.speed = Slider(tr("Speed of Play"), 0, 100)
        self.speed.setToolTip(tr("Speed of Play"))
        self.speed.setValue(settings.speed.value)
        self.speed.valueChanged.connect(settings.speed.set)

        self.entry = DrawBox(self._design, self._live)
        self._random = boxed(row(draw, play, 2, self.speed, spacing=6))
        self._real = boxed(row(self.entry, back, spacing=6))
        for controls in self._random, self._real:
            controls.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        keeps_its_room = self.speed.sizePolicy()  # or +100 would move from under the pointer as Play begins
        keeps_its_room.setRetainSizeWhenHidden(True)
        self.speed.setSizePolicy(keeps_its_room)
        self._has_played = False
        self.count = label(role="lead")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(tr("Simulating"))
        tally = boxed(column(None, self.count, self._bar, None, spacing=0))
        tally.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        simulating = row(8, hundred, many, run, reset, 4, tally, spacing=6)
        simulating.setStretchFactor(tally, 1)
        self.simulating = boxed(simulating)
        layout = row(self._random, self._real, again, self.simulating, None, present, spacing=6)
        layout.setStretchFactor(self.simulating, 1)
        self.setLayout(layout)
        settings.speed.changed.connect(lambda: self.speed.show_value(settings.speed.value))
        self._live.real_dice.changed.connect(self._switch_dice)
        workspace.programme.changed.connect(self._show)
        for event in settings.restyled, self._live.real_dice.changed, self._live.keep_drawing.changed:
            event.connect(self._fit)
        for part in self._design, self._simulations, self._live, self._live.in_hall, workspace.classes:
            part.changed.connect(self._show)
        self._show_dice()
        self._fit()

    @property
    def _waits_at_the_end(self) -> bool:
        live = self._live
        return live.on_paper or live.policy is Policy.HALL or live.real_dice.value or live.keep_drawing.value

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        px = theme.of(self).px
        narrow = self.width() < px(1000)
        set_style_flag(self, "narrow", narrow)
        self.buttons["next_game"].setVisible(self._waits_at_the_end)
        self.speed.setFixedWidth(px(70 if narrow else 110))
        self.entry.setFixedWidth(theme.of(self).px_for_words(76 if narrow else 150))
        texts = {"play": ("▶  " + tr("Play"), tr("Pause")), "run": (tr("Run"), tr("Stop"))}
        for name, width in ("play", 68 if narrow else 94), ("run", 50 if narrow else 70):
            words = max(text_width(text, theme.bold(px(14))) for text in texts[name])
            # Their texts change, and nothing should shift.
            self.buttons[name].setFixedWidth(max(px(width), round(words) + px(19 if narrow else 39)))
        self._show()

    def _show(self) -> None:
        if self.buttons["next_game"].isHidden() == self._waits_at_the_end:
            self._fit()
        self._has_played |= self._live.playing
        self.speed.setVisible(self._has_played and not self._live.pace)  # a hall's caller has chosen the seconds
        set_style_flag(self.buttons["next_game"], "role", "primary" if self._live.is_over else "")
        prompt = self._design.game.draw_kind.choose(
            roll=tr("Type the roll"), call=tr("Type the call"), spin=tr("Type the spin"), toss=tr("Type the toss")
        )
        self.entry.setPlaceholderText(tr("Type it") if self.property("narrow") else prompt)
        if not self.simulating.isHidden():
            self._show_count()

    def show_simulating(self, wanted: bool) -> None:
        self.simulating.setVisible(wanted)
        self._show()

    def _show_count(self) -> None:
        for name in "run", "reset":
            self.buttons[name].setVisible(bool(self._simulations.ledger.games or self._simulations.running))
        share = self._simulations.share_done
        simulated = self._simulations.ledger.games
        ours = len(self._workspace.state.record.data("lengths", self._design.prize))
        texts = [games_count(simulated), numeral(simulated)]
        if ours and simulated:
            texts = [tr("{simulated} + our {ours}", simulated=simulated, ours=ours)]
        elif ours:
            texts = [labelled(tr("Ours"), games_count(ours)), games_count(ours)]
        room = self.count.parentWidget().width() if self.isVisible() else 1000  # type: ignore[union-attr]
        fitting = (text for text in texts if self.count.fontMetrics().horizontalAdvance(text) <= room)
        self.count.setText(next(fitting, texts[-1] if not (ours and simulated) else numeral(simulated + ours)))
        self._bar.setVisible(share is not None and share < 1)
        self._bar.setValue(round(100 * (share or 0)))

    def _show_dice(self) -> None:
        self._real.setVisible(self._live.real_dice.value)
        self._random.setVisible(not self._live.real_dice.value)

    def _switch_dice(self) -> None:
        real = self._live.real_dice.value
        self._show_dice()
        if real and self._workspace.state.kind != Kind.NIGHT:
            self._design.notices.say(
                tr("Type each draw and Enter, or click it on the board. Game, Real dice switches back.")
            )
        (self.entry if real else self.parentWidget() or self).setFocus()
