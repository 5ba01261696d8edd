"""Bingo on the stage: the board of called numbers, and the cards."""

from PySide6.QtWidgets import QWidget

from ...model.bingo import Bingo
from ...simulation.snapshot import Snapshot
from ...solver.picked import live_odds
from ...workspace.answers import Asker
from ...workspace.worker import NoAnswer, Priority
from ...workspace.workspace import Workspace
from ..widgets.settings import Settings
from .board import Board
from .card_editor import CardEditor
from .cards_view import CardsView
from .commentary import card_name
from .device import Motion
from .part import PART_SHARE, StagePart, StageView


class BingoStage(StagePart[Bingo]):
    def __init__(self, workspace: Workspace, settings: Settings, questions: Asker, stage: QWidget) -> None:
        super().__init__(stage)
        self._design = workspace.design
        self._live = workspace.round
        self._answers = workspace.answers
        self._live_odds = settings.live_odds
        self._questions = questions
        self.board = Board(stage)
        self.cards = CardsView(stage)
        self.editor = CardEditor(self._design, self._live, self.cards, stage)
        self.views = self.board, self.cards
        self.controls = self.cards, self.cards.back, self.cards.forward
        self.board.clicked.connect(self._pick_number)
        self.cards.turned_to.connect(self._design.choose_card)

    def show_round(self, game: Bingo, motion: Motion | None) -> None:
        moment = self._live.shown
        title = f"Called for {card_name(game, 0)}" if game.callers > 1 else "Called so far"
        self.board.show_draws(
            game.draws_with.numbers, moment.draws if moment else (), title, clickable=bool(game.cards)
        )
        odds = self._odds(game, moment)
        self._odds(game, self._live.incoming)  # asked now, so that they are ready when the draw lands
        self.cards.show_round(game, moment, odds, self._design.card)

    def shares(self, game: Bingo) -> dict[StageView, int]:
        board = 19 if len(game.draws_with.numbers) <= 30 else 25 if game.players > 1 else 31
        return {self.board: board, self.cards: PART_SHARE - board}

    def width_limits(self, game: Bingo, height: int, unit: float) -> dict[StageView, int]:
        if self._live.on_paper:
            return {}
        side_by_side = game.players * 1.22 * height * game.columns / (game.rows + 0.4)
        heading = (420 if game.cards else 280) * unit
        return {self.cards: round(max(side_by_side, heading))}

    def _pick_number(self, number: int) -> None:
        if self.editor.enter(str(number)):
            self.cards.setFocus()

    def _odds(self, game: Bingo, moment: Snapshot | None) -> list[float]:
        if not moment or moment.wins[moment.prize] or not moment.all_draws or game.players < 2:
            return []
        if not self._live_odds.value:
            return []
        if (exact := self._answers.exact(game, moment.prize)) and exact.method == "unavailable":
            return []
        odds = self._questions.ask(Priority.LIVE_ODDS, live_odds, game.rules, moment.prize, moment.all_draws)
        return [] if odds is None or isinstance(odds, NoAnswer) else list(odds.tolist())
