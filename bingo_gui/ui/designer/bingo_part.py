"""The controls for bingo."""

from PySide6.QtWidgets import QWidget

from ...model.bingo import Bingo
from ...workspace.workspace import Workspace
from ..widgets.basics import column
from ..widgets.later import Later
from .best_card_row import BestCardRow
from .card_section import CardSection
from .device_section import DeviceSection
from .picked_cards import PickedCards
from .players_section import PlayersSection
from .prize_section import PrizeSection


class BingoDesigner(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.card = CardSection(workspace.design)
        self.device = DeviceSection(workspace.design, workspace.answers.hidden, workspace.jobs)
        self.players = PlayersSection(workspace.design, workspace.answers, workspace.picking)
        self._picked = Later(lambda: PickedCards(workspace.design, workspace.picking))
        self._best = Later(lambda: BestCardRow(workspace.picking, workspace.best_search))
        self.prizes = PrizeSection(workspace.design, workspace.answers)
        players = self.players, self._picked, self._best, self.players.callers
        self.setLayout(column(self.card, 4, self.device, 4, *players, 4, self.prizes))

    @property
    def picked(self) -> PickedCards:
        return self._picked.made()

    @property
    def best(self) -> BestCardRow:
        return self._best.made()

    def show_game(self, game: Bingo) -> None:
        picked = self._picked.shown_if(game.cards)
        best = self._best.shown_if(game.cards or not game.draws_with.even)  # otherwise every card is as good
        for section in self.card, self.device, self.players, picked, best, self.prizes:
            if section:
                section.show_game(game)
