"""The designer: the example picker, the controls for this kind of game, and the buttons under them."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ...files.game_file import EXAMPLES, load
from ...model.bingo import Bingo
from ...model.game import Game
from ...model.race import Race
from ...model.words import shortened
from ..lab import Lab
from ..widgets.basics import Chooser, boxed, button, column, row, scrolling, tip
from .bingo_part import BingoDesigner
from .part import DesignerPart
from .race_part import RaceDesigner

_MARGIN = 15


class Designer(QWidget):
    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self._lab = lab
        self._examples = [load(name) for name in EXAMPLES]
        self.picker = Chooser("Example")
        self.picker.setObjectName("picker")
        self.picker.addItems([example.name for example in self._examples])
        self.picker.activated.connect(lambda index: lab.document.open(self._examples[index]))
        self.bingo = BingoDesigner(lab)
        self.race = RaceDesigner(lab)
        self._parts: dict[type[Game], DesignerPart[Any]] = {Bingo: self.bingo, Race: self.race}
        pin = button("Pin this curve", lab.experiment.pin)
        pin.setToolTip(tip("Keep the exact curve on the chart, to compare with the next design (K)"))
        top = row(self.picker)
        middle = column(*self._parts.values(), None)
        foot = row(pin, *(part.foot_button for part in self._parts.values()))
        for layout in top, middle, foot:
            layout.setContentsMargins(_MARGIN, 0, _MARGIN - 1, 0)
        self.setLayout(column(10, top, 10, scrolling(boxed(middle)), 4, foot, 10, spacing=0))
        lab.document.changed.connect(self._show)
        lab.settings.hide_exact.changed.connect(self._describe_examples)
        self._describe_examples()

    def _describe_examples(self) -> None:
        """Descriptions quote exact figures."""
        hidden = self._lab.settings.hide_exact.value
        for index, example in enumerate(self._examples):
            self.picker.setItemData(index, "" if hidden else tip(example.description), Qt.ItemDataRole.ToolTipRole)
        self._show()

    def _show(self) -> None:
        document = self._lab.document
        game = document.game
        example = next(
            (i for i, each in enumerate(self._examples) if (each.name, each.rules) == (game.name, game.rules)), -1
        )
        edited = document.source.game is None or document.source.game.rules != game.rules
        self.picker.setPlaceholderText(shortened(game.name, 22) + " *" * edited)
        self.picker.setCurrentIndex(example)
        self.picker.update()
        self.picker.setToolTip("" if self._lab.settings.hide_exact.value else tip(game.description[:1000]))
        current = self._parts[type(game)]
        for part in self._parts.values():
            part.setVisible(part is current)
            part.foot_button.setVisible(part is current)
        current.show_game(game)
