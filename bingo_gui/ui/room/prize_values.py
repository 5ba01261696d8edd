"""What each prize of one of a night's games is worth."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from ...model.bingo import Bingo
from ...model.game import Game
from ...model.language import tr
from ...model.limits import MAX_PRIZES
from ...model.tuples import spliced
from ...model.words import shortened
from ...workspace.workspace import Workspace
from ..widgets.amount_box import AmountBox
from ..widgets.basics import button, column, label, row


class PrizeValues(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._design = workspace.design
        self.boxes = [AmountBox("", partial(self._set_value, prize)) for prize in range(MAX_PRIZES)]
        self._names = [label(role="heading") for _ in self.boxes]
        self._copy = button(tr("The same in every game"), workspace.programme.copy_values, role="link")
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        for line, (name, box) in enumerate(zip(self._names, self.boxes, strict=True)):
            name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            grid.addWidget(name, line, 0)
            grid.addWidget(box, line, 1)
        grid.setColumnStretch(0, 1)
        self.setLayout(column(grid, row(None, self._copy), spacing=2))

    def show_game(self, game: Game, *, has_others: bool) -> None:
        prizes = game.prizes if isinstance(game, Bingo) else ()
        for place, (name, box) in enumerate(zip(self._names, self.boxes, strict=True)):
            for part in name, box:
                part.setVisible(place < len(prizes))
        for prize, name, box in zip(prizes, self._names, self.boxes, strict=False):
            about = {"prize": shortened(prize.name, 16), "limit": prize.within}
            name.setText(tr("{prize}, by call {limit}", **about) if prize.within else shortened(prize.name, 24))
            box.setAccessibleName(tr("Value of {prize}", **about))
            box.show_value(prize.value)
        self._copy.setVisible(has_others and any(prize.value for prize in prizes))

    def _set_value(self, place: int, value: float) -> None:
        prizes = self._design.bingo.prizes
        self._design.change(tr("Prize values"), prizes=spliced(prizes, place, replace(prizes[place], value=value)))
