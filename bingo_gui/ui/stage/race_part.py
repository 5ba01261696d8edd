"""A race on the stage: the lanes, and the state diagram if it is small enough to read."""

from PySide6.QtWidgets import QWidget

from ...model.language import tr
from ...model.race import Race
from ...workspace.workspace import Workspace
from .commentary import next_wins
from .device import Motion
from .lanes import Lanes
from .part import PART_SHARE, StagePart, StageView
from .state_diagram import StateDiagram

_DIAGRAM_SHARE = 42


class RaceStage(StagePart[Race]):
    def __init__(self, workspace: Workspace, stage: QWidget) -> None:
        super().__init__(stage)
        self._design = workspace.design
        self._live = workspace.round
        self._simulations = workspace.simulations
        self._outlooks = workspace.outlooks
        self.lanes = Lanes(stage)
        self.diagram = StateDiagram(stage)
        self.views = self.lanes, self.diagram
        self.controls = (self.diagram,)
        self.lanes.tapped.connect(self._turn_coin)

    def show_round(self, game: Race, motion: Motion | None) -> None:
        self.diagram.show_round(game, motion)
        self.show_score(game)

    def news(self) -> str:
        return self.lanes.progress_in_words

    def move_on(self, game: Race, motion: Motion) -> None:
        self.diagram.show_round(game, motion)

    def show_score(self, game: Race) -> None:
        moment = self._live.shown
        outlook = self._outlooks.of(moment, 0) if moment and moment.draws and game.player_count > 1 else None
        self.lanes.odds = outlook.shares if outlook else {}
        self.lanes.chance = next_wins(game, moment) if moment and self._outlooks.is_open(moment, 0) else ""
        self.lanes.show_round(game, moment, self._simulations.ledger.records[0].totals)

    def shares(self, game: Race) -> dict[StageView, int]:
        if self.diagram.fits:
            return {self.lanes: PART_SHARE - _DIAGRAM_SHARE, self.diagram: _DIAGRAM_SHARE}
        return {self.lanes: PART_SHARE}

    def _turn_coin(self, player: int, place: int) -> None:
        race = self._design.game
        if not isinstance(race, Race) or self._live.real_dice.value:
            return
        if player < len(race.players) and place < len(race.players[player].pattern):
            self._design.change(tr("Players"), players=race.turned(player, place))
