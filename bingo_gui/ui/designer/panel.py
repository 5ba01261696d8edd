"""The designer: the example picker, the controls for this kind of game, and the buttons under them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ...files.game_file import EXAMPLES, load
from ...model.bingo import Bingo
from ...model.words import shortened
from ..lab import Lab
from ..widgets.basics import Chooser, boxed, button, column, row, scrolling, tip
from .card_section import CardSection
from .picked_cards import PickedCards
from .players_section import PlayersSection
from .prize_section import PrizeSection
from .race_section import RaceSection

_MARGIN = 15


class Designer(QWidget):
    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self._lab, self._examples = lab, [load(name) for name in EXAMPLES]
        self.picker = Chooser("Example")
        self.picker.setObjectName("picker")
        self.picker.addItems([example.name for example in self._examples])
        self.picker.activated.connect(lambda index: lab.document.open(self._examples[index]))
        self.card, self.players = CardSection(lab.document), PlayersSection(lab)
        self.picked, self.prizes = PickedCards(lab), PrizeSection(lab.document)
        self.race = RaceSection(lab)
        self._bingo = boxed(column(self.card, 7, self.players, self.picked, self.players.callers, 7, self.prizes))
        self._pick = button("", self.picked.toggle)
        pin = button("Pin this curve", lab.experiment.pin)
        pin.setToolTip(tip("Keep the exact curve on the chart, to compare with the next design (K)"))
        top, middle, foot = (
            row(self.picker),
            column(self._bingo, self.race, None),
            row(pin, self._pick, self.race.reply),
        )
        for part in top, middle, foot:
            part.setContentsMargins(_MARGIN, 0, _MARGIN - 1, 0)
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
        is_bingo = isinstance(game, Bingo)
        for widget in self._bingo, self._pick:
            widget.setVisible(is_bingo)
        for widget in self.race, self.race.reply:
            widget.setVisible(not is_bingo)
        if isinstance(game, Bingo):
            self._pick.setText("Deal the cards" if game.cards else "Pick own cards")
            for section in self.card, self.players, self.picked, self.prizes:
                section.show_game(game)
        else:
            self.race.show_game(game)
