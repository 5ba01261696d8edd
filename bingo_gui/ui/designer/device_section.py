"""What draws the numbers."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QWidget

from ...model.bingo import Bingo
from ...model.devices.naming import chances_in_words
from ...model.language import tr, trc
from ...model.limits import MAX_NUMBER
from ...workspace.design.edits import Design
from ...workspace.events import Setting
from ...workspace.jobs.threads import Jobs
from ..widgets.basics import boxed, button, column, label, row, wrapping_row
from ..widgets.later import Later
from ..widgets.segmented import Segmented
from ..widgets.stepper import Stepper
from .chance_bars import ChanceBars
from .dice_editor import DiceEditor
from .weights_editor import WeightsEditor

if TYPE_CHECKING:
    from .words_editor import WordsEditor

# Translators: one die. This and the next three are buttons in a narrow row.
_KINDS = {"die": tr("Die"), "dice": tr("Dice"), "spinner": tr("Spinner"), "balls": tr("Balls")}


class DeviceSection(QWidget):
    def __init__(self, design: Design, hidden: Setting[bool], jobs: Jobs) -> None:
        super().__init__()
        self._design = design
        self._hidden = hidden
        self.kinds = Segmented(tr("Device"), _KINDS, self._choose)
        self.lowest = Stepper(tr("Lowest number"), 0, MAX_NUMBER, lambda n: self._set_range(n, design.bingo.numbers[1]))
        self.highest = Stepper(
            tr("Highest number"), 0, MAX_NUMBER, lambda n: self._set_range(design.bingo.numbers[0], n)
        )
        ends = row(self.lowest, label(trc("between the lowest and highest number", "to"), "hint"), self.highest)
        ends.setStretch(0, 1)
        ends.setStretch(2, 1)
        self._range = boxed(ends)
        self._dice = Later(lambda: DiceEditor(design))
        self.bars = ChanceBars()
        self._weights = Later(lambda: WeightsEditor(design))
        self._words = Later(lambda: _words_editor(design, jobs))
        self.hint = label(role="hint", wrap=True)
        self._several = button("", self._toggle_several, role="link")
        self._wording = button("", self._toggle_words, role="link")
        self._wording.setToolTip(tr("Words, emoji or sums instead of numbers"))
        heading = wrapping_row(label(tr("Numbers"), "heading"), None, self._several, self._wording, spacing=3)
        self.setLayout(
            column(heading, self._range, self._words, self.kinds, self._dice, self.bars, self._weights, self.hint)
        )

    @property
    def dice(self) -> DiceEditor:
        return self._dice.made()

    @property
    def weights(self) -> WeightsEditor:
        return self._weights.made()

    @property
    def words(self) -> WordsEditor:
        return self._words.made()

    def show_game(self, game: Bingo) -> None:
        device = game.draws_with
        kind = _kind_of(game)
        self.kinds.show_value(kind)
        self.lowest.show_value(game.numbers[0])
        self.highest.show_value(game.numbers[1])
        if wording := self._words.is_on:
            self.words.show_game(game)
        if self._dice.shown_if(device.dice) and device.dice:
            self.dice.show_dice(device.dice)
            self.bars.show_device(device)
        if self._weights.shown_if(game.weights):
            self.weights.show_device(device)
        self._range.setVisible(not (device.dice or game.labels or wording))
        is_secret = bool(device.dice) and self._hidden.value  # which totals come most is for the class to predict
        self.bars.setVisible(bool(device.dice) and not is_secret)
        self._several.setVisible(kind == "balls" and game.layout == "any")
        self._several.setText(tr("One of each") if game.weights else tr("More of each…"))
        self._wording.setText(tr("Done") if wording else tr("Edit words…") if game.labels else tr("Use words…"))
        self.hint.setText("" if is_secret else chances_in_words(device))

    def _choose(self, kind: str) -> None:
        game = cast(Bingo, self._design.start_of_run({"device", "weights"}))
        if kind == _kind_of(game):
            self._design.change(tr("Device"), device=game.device, weights=game.weights)
        elif kind == "spinner":
            count = len(game.labels) or game.numbers[1] - game.numbers[0] + 1
            self._design.change(tr("Device"), device="die", weights=game.weights or (1,) * count)
        else:
            self._design.change(tr("Device"), device=kind, weights=game.weights if kind == "balls" else ())

    def _set_range(self, lowest: int, highest: int) -> None:
        self._design.change(tr("Numbers"), numbers=(lowest, highest))

    def _toggle_several(self) -> None:
        game = self._design.bingo
        self._design.change(tr("Balls of each"), weights=() if game.weights else (1,) * len(game.faces))

    def _toggle_words(self) -> None:
        if self.words.isHidden():
            self.words.show_game(self._design.bingo)
            self.words.open()
        else:
            self.words.finish()
        self.show_game(self._design.bingo)


def _words_editor(design: Design, jobs: Jobs) -> WordsEditor:
    from .words_editor import WordsEditor

    return WordsEditor(design, jobs)


def _kind_of(game: Bingo) -> str:
    if game.draws_with.dice:
        return "dice"
    if not game.draws_with.put_back:
        return "balls"
    return "spinner" if game.weights else "die"
