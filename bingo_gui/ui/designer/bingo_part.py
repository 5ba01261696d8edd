"""The controls for bingo."""

from ...model.bingo import Bingo
from ...workspace.workspace import Workspace
from ..widgets.basics import column
from .best_card_row import BestCardRow
from .card_section import CardSection
from .device_section import DeviceSection
from .part import DesignerPart
from .picked_cards import PickedCards
from .players_section import PlayersSection
from .prize_section import PrizeSection


class BingoDesigner(DesignerPart[Bingo]):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.card = CardSection(workspace.design)
        self.device = DeviceSection(workspace.design, workspace.answers.hidden, workspace.jobs)
        self.players = PlayersSection(workspace.design, workspace.answers, workspace.picking)
        self.picked = PickedCards(workspace.design, workspace.picking)
        self.best = BestCardRow(workspace.picking, workspace.best_search)
        self.prizes = PrizeSection(workspace.design, workspace.answers)
        players = self.players, self.picked, self.best, self.players.callers
        self.setLayout(column(self.card, 4, self.device, 4, *players, 4, self.prizes))

    def show_game(self, game: Bingo) -> None:

        for section in self.card, self.device, self.players, self.picked, self.best, self.prizes:
            section.show_game(game)
