"""The controls for bingo."""

from ...model.bingo import Bingo
from ...workspace.workspace import Workspace
from ..widgets.basics import button, column
from .card_section import CardSection
from .part import DesignerPart
from .picked_cards import PickedCards
from .players_section import PlayersSection
from .prize_section import PrizeSection


class BingoDesigner(DesignerPart[Bingo]):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.card = CardSection(workspace.design)
        self.players = PlayersSection(workspace.design, workspace.answers)
        self.picked = PickedCards(workspace.design, workspace.round, workspace.jobs, workspace.chance.seed)
        self.prizes = PrizeSection(workspace.design)
        self.foot_button = button("", self.picked.toggle)
        self.setLayout(column(self.card, 7, self.players, self.picked, self.players.callers, 7, self.prizes))

    def show_game(self, game: Bingo) -> None:
        self.foot_button.setText("Deal the cards" if game.cards else "Pick own cards")
        for section in self.card, self.players, self.picked, self.prizes:
            section.show_game(game)
