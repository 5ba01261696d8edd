"""Bingo on the stage: the board of called numbers, and the cards."""

from PySide6.QtWidgets import QWidget

from ...figures.common import SDS_IN_MARGIN
from ...model.bingo import Bingo
from ...model.game import card_name
from ...simulation.estimates import live_shares
from ...simulation.snapshot import Snapshot
from ...solver.picked import live_odds
from ...workspace.design.answers import Asker
from ...workspace.jobs.worker import NoAnswer, Priority
from ...workspace.play.estimates import PATIENCE
from ...workspace.workspace import Workspace
from ..widgets.settings import Settings
from ..widgets.wrapping import cell_stretch
from .board import Board, Called
from .card_editor import CardEditor
from .card_reader import CardReader
from .cards_view import CardsView
from .commentary import repeats_count
from .device import Motion
from .luck_bubble import LuckBubble
from .part import PART_SHARE, StagePart, StageView
from .quiz import Quiz
from .track import is_horse_race


class BingoStage(StagePart[Bingo]):
    def __init__(self, workspace: Workspace, settings: Settings, questions: Asker, quiz: Quiz, stage: QWidget) -> None:
        super().__init__(stage)
        self._design = workspace.design
        self._live = workspace.round
        self._answers = workspace.answers
        self._live_odds = settings.live_odds
        self._questions = questions
        self._quiz = quiz
        self._seed = workspace.chance.seed
        self.board = Board(stage)
        self.cards = CardsView(settings, stage)
        self.reader = CardReader(self.cards, stage)
        self.editor = CardEditor(self._design, self._live, self.cards, self.reader, stage)
        self.luck = LuckBubble(workspace, questions, self.cards, stage)
        self.views = self.board, self.cards
        self.controls = self.cards, self.cards.back, self.cards.forward
        self.board.clicked.connect(self._pick_number)
        self.cards.turned_to.connect(self._design.choose_card)

    def show_round(self, game: Bingo, motion: Motion | None) -> None:
        moment = self._live.shown and (self._quiz.held or self._live.shown)
        title = f"Called for {card_name(game, 0)}" if game.callers > 1 else "Called so far"
        title = f"Tap each {game.draw_word}" if self._live.real_dice.value else title
        title = "Choose its number" if self.cards.cursor_cell else title
        draws = moment.draws if moment else ()
        latest = draws[-1] if draws and not self._quiz.held else None
        called = Called(title, draws, latest, repeats_count(game), self._letters(game))
        self.board.show_draws(game.draws_with, called, clickable=bool(game.cards) or self._live.real_dice.value)
        odds, margin = self._odds(game, moment)
        self._odds(game, self._live.incoming)  # asked now, so that they are ready when the draw lands
        self.cards.is_secretive = self._answers.hidden.value
        self.cards.can_edit = not self._live.real_dice.value
        self.cards.show_round(game, moment, odds, self._design.card, margin)

    def news(self) -> str:
        return "" if self._live.is_checked_by_eye else self.reader.news

    def celebrate(self, won: bool) -> None:
        self.cards.celebration.start() if won else self.cards.celebration.stop()

    def move_on(self, game: Bingo, motion: Motion) -> None:
        if not game.draws_with.calls:
            self.cards.move_on(motion)

    def shares(self, game: Bingo) -> dict[StageView, int]:
        if self._live.is_checked_by_eye and self._live.on_paper:
            return {self.board: PART_SHARE}
        if is_horse_race(game):  # the track itself shows what has come up
            return {self.cards: PART_SHARE}
        squares = len(game.draws_with) * cell_stretch(game.faces)
        board = 19 if squares <= 30 else 25 if game.players > 1 else 31
        if self._letters(game):
            board = 36 if game.players > 1 else 42
        if cell_stretch(game.faces) > 1:
            board = 13 if squares <= 10 else board if squares <= 60 else 37
        return {self.board: board, self.cards: PART_SHARE - board}

    def width_limits(self, game: Bingo, height: int, unit: float) -> dict[StageView, int]:
        if self._live.on_paper or is_horse_race(game):
            return {}
        side_by_side = game.players * 1.22 * cell_stretch(game.faces) * height * game.columns / (game.rows + 0.4)
        heading = (420 if game.cards else 280) * unit
        return {self.cards: round(max(side_by_side, heading))}

    def _letters(self, game: Bingo) -> str:
        """For the board's rows. A projector's board is tall, and keeps the largest numbers that it can."""
        fits = len(game.draws_with) % 5 == 0 and len(game.draws_with) <= 100 and not game.draws_with.has_words
        return game.band_letters if fits and not self.board.least else ""

    def _pick_number(self, number: int) -> None:
        text = self._design.game.draws_with.label_of(number)
        if self._live.real_dice.value and not self.cards.cursor_cell:
            self._live.offer(text)
        elif self.editor.enter(text):
            self.cards.setFocus()

    def _odds(self, game: Bingo, moment: Snapshot | None) -> tuple[list[float], float | None]:
        """Each card's share from here, and the margin if that is simulated."""
        if not moment or moment.wins[moment.prize] or not moment.all_draws or game.players < 2:
            return [], None
        if not self._live_odds.value:
            return [], None
        question = game.rules, moment.prize, moment.all_draws
        whole_game = self._answers.exact(game, moment.prize)
        beyond_reach = bool(whole_game and whole_game.tie is None and whole_game.reason)
        odds = None if beyond_reach else self._questions.ask(Priority.LIVE_ODDS, live_odds, *question)
        if odds is not None and not isinstance(odds, NoAnswer):
            return odds.tolist(), None
        if estimate := self._questions.estimate(0 if beyond_reach else PATIENCE, live_shares, *question, self._seed):
            shares, games = estimate
            return shares.tolist(), SDS_IN_MARGIN / 2 / games**0.5
        return [], None
