"""The controls under the stage."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QProgressBar, QSizePolicy, QWidget

from ...model.checked import GameError
from ...model.words import counted
from ..document import Document
from ..lab import Lab
from ..stage.real_dice import could_start_a_draw
from ..widgets import theme
from ..widgets.basics import Slider, action_button, boxed, column, label, row, set_style_flag
from .actions import Actions


class DrawBox(QLineEdit):
    """Keeps the focus after Enter, ready for the next draw. Keys that it has no use for stay shortcuts."""

    def __init__(self, document: Document) -> None:
        super().__init__(maxLength=20)
        self.setAccessibleName("What the real device showed")
        self._document = document

    def wants(self, event: QKeyEvent) -> bool:
        return self.isVisible() and could_start_a_draw(self._document.game, event.text())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and not self.text():
            event.setAccepted(self.wants(event))
            return True
        return super().event(event)


class Strip(QWidget):
    def __init__(self, lab: Lab, actions: Actions) -> None:
        super().__init__()
        self.setObjectName("strip")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._lab = lab
        self._present = actions["present"]
        names = "draw", "play", "take_back", "next_game", "add_100", "add_10000", "run", "reset", "pin", "present"
        self.buttons = {name: action_button(actions[name], "primary" if name == "play" else "") for name in names}
        draw, play, back, again, hundred, many, run, reset, pin, present = self.buttons.values()
        self.speed = Slider("Speed of Play", 0, 100)
        self.speed.setToolTip("Speed of Play")
        self.speed.setValue(lab.settings.speed.value)
        self.speed.valueChanged.connect(lab.settings.speed.set)
        self._ends = label("Slow", "hint"), label("Fast", "hint")
        self.entry = DrawBox(lab.document)
        self.entry.returnPressed.connect(self._enter)
        self._random = boxed(row(draw, play, 2, self._ends[0], self.speed, self._ends[1], spacing=6))
        self._real = boxed(row(self.entry, back, spacing=6))
        self.count = label(role="lead")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Simulating")
        tally = boxed(column(None, self.count, self._bar, None, spacing=0))
        tally.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        layout = row(self._random, self._real, again, 8, hundred, many, run, reset, 4, tally, pin, present, spacing=6)
        layout.setStretchFactor(tally, 1)
        self.setLayout(layout)
        settings = lab.settings
        settings.speed.changed.connect(self.speed.show_value)
        settings.real_dice.changed.connect(self._switch_dice)
        for source in settings.restyled, settings.real_dice.changed, settings.keep_drawing.changed:
            source.connect(self._fit)
        for source in lab.experiment.changed, lab.playback.changed, settings.presenting.changed:
            source.connect(self._show)
        self._real.hide()
        self._show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        px = theme.of(self).px
        narrow = self.width() < px(1000)
        set_style_flag(self, "narrow", narrow)
        settings = self._lab.settings
        draws_on = settings.real_dice.value or settings.keep_drawing.value
        room = self.width() - px(100) * draws_on
        self.buttons["next_game"].setVisible(draws_on)
        self.buttons["pin"].setVisible(room > px(700))
        for end in self._ends:
            end.setVisible(room > px(850 if narrow else 1000))
        self.speed.setFixedWidth(px(70 if narrow else 120))
        self.entry.setFixedWidth(px(76 if narrow else 150))
        for name, width in ("play", 68 if narrow else 94), ("run", 50 if narrow else 70):
            self.buttons[name].setFixedWidth(px(width))  # their texts change, and nothing should shift
        self._show()

    def _show(self) -> None:
        experiment = self._lab.experiment
        share = self._lab.experiment.share_done
        text = counted(experiment.ledger.games, "game")
        room = self.count.parentWidget().width() if self.isVisible() else 1000  # type: ignore[union-attr]
        self.count.setText(text if self.count.fontMetrics().horizontalAdvance(text) <= room else text.split()[0])
        self._bar.setVisible(share is not None and share < 1)
        self._bar.setValue(round(100 * (share or 0)))
        shown = self._lab.playback.shown
        set_style_flag(self.buttons["next_game"], "role", "primary" if shown and shown.over else "")
        self._present.setIconText("Leave" if self._lab.settings.presenting.value else "Present")
        self.entry.setPlaceholderText(
            "Type it" if self.property("narrow") else f"Type the {self._lab.document.game.draw_word}"
        )

    def _switch_dice(self, real: bool) -> None:
        self._real.setVisible(real)
        self._random.setVisible(not real)
        if real:
            word = self._lab.document.game.draw_word
            self._lab.document.noted.emit(f"Type each {word}, then Enter. Class, Real dice switches back.", False)
        (self.entry if real else self.parentWidget() or self).setFocus()

    def _enter(self) -> None:
        try:
            if self.entry.text().strip():
                self._lab.playback.enter(self.entry.text())
            self.entry.clear()
        except GameError as error:
            self.entry.selectAll()
            self._lab.document.refuse(str(error))
