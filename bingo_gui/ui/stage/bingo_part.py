"""Bingo on the stage: the board of called numbers, and the cards."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from ...model.bingo import Bingo
from ...model.game import card_name, is_horse_race
from ...model.language import tr
from ...model.limits import MAX_PICKED
from ...workspace.design.answers import Asker
from ...workspace.workspace import Workspace
from ..widgets.settings import Settings
from ..widgets.wrapping import cell_stretch
from .board import Board, Called
from .card_editor import CardEditor
from .card_reader import CardReader
from .cards_view import CardsView
from .commentary import Room, next_wins, repeats_count
from .device import Motion
from .luck_bubble import LuckBubble
from .part import PART_SHARE, StagePart, StageView
from .quiz import Quiz

_CALLERS_BOARD = 43  # its share of the stage


class BingoStage(StagePart[Bingo]):
    def __init__(self, workspace: Workspace, settings: Settings, questions: Asker, quiz: Quiz, stage: QWidget) -> None:
        super().__init__(stage)
        self.is_calling = False  # whether a night is being called from this screen
        self._workspace = workspace
        self._design = workspace.design
        self._live = workspace.round
        self._answers = workspace.answers
        self._outlooks = workspace.outlooks
        self._quiz = quiz

        self.board = Board(stage)
        self.cards = CardsView(settings, stage)
        self.reader = CardReader(self.cards, stage)
        self.editor = CardEditor(self._design, self._live, self.cards, self.reader, stage)
        self.luck = LuckBubble(workspace, questions, self.cards, stage)
        self.views = self.board, self.cards
        self.controls = self.cards, self.cards.back, self.cards.forward, self.board
        self.board.clicked.connect(self._pick_number)
        self.cards.turned_to.connect(self._design.choose_card)

    def show_round(self, game: Bingo, motion: Motion | None) -> None:
        moment = self._live.shown and (self._quiz.held or self._live.shown)
        if self.cards.cursor_cell:
            title = tr("Choose its number")
        elif self._live.real_dice.value:
            title = game.draw_kind.tap_each
        else:
            title = tr("Called for {card}", card=card_name(game, 0)) if game.callers > 1 else tr("Called so far")
        draws = moment.draws if moment else ()
        latest = draws[-1] if draws and not self._quiz.held else None
        called = Called(title, draws, latest, repeats_count(game), self._letters(game))
        if moment and self._outlooks.is_on:
            is_instruction = self._live.real_dice.value or self.cards.cursor_cell
            chance = next_wins(game, moment) if draws and not is_instruction else ""
            called = replace(called, awaited=moment.awaited, chance=chance)
        self.board.show_draws(game.draws_with, called, clickable=bool(game.cards) or self._live.real_dice.value)
        outlook = self._outlooks.of(moment, moment.prize) if moment and game.players > 1 else None
        odds, margin = (outlook.shares, outlook.margin) if outlook else ({}, None)
        self.cards.room = Room.of(self._workspace.state)
        self.cards.most_cards = 2 if self.is_calling else MAX_PICKED
        self.cards.shows_awaited = self._outlooks.is_on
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
        if self._live.is_checked_by_eye and (self._live.on_paper or self.is_calling):
            return {self.board: PART_SHARE}
        if is_horse_race(game):  # the track itself shows what has come up
            return {self.cards: PART_SHARE}
        squares = len(game.draws_with) * cell_stretch(game.faces)
        board = 19 if squares <= 30 else 25 if game.players > 1 else 31
        if self._letters(game):
            board = 36 if game.players > 1 else 42
        if cell_stretch(game.faces) > 1:
            board = 13 if squares <= 10 else board if squares <= 60 else 37
        board = max(board, _CALLERS_BOARD) if self.is_calling else board
        return {self.board: board, self.cards: PART_SHARE - board}

    def width_limits(self, game: Bingo, height: int, unit: float) -> dict[StageView, int]:
        if self._live.on_paper or self.is_calling or is_horse_race(game):
            return {}
        side_by_side = game.players * 1.22 * cell_stretch(game.faces) * height * game.columns / (game.rows + 0.4)
        heading = (420 if game.cards else 280) * unit
        return {self.cards: round(max(side_by_side, heading))}

    def _letters(self, game: Bingo) -> str:
        """The letters of the board's rows. A projector's board has none, so that its numbers can be larger."""
        fits = len(game.draws_with) % 5 == 0 and len(game.draws_with) <= 100 and not game.draws_with.has_words
        return game.band_letters if fits and not self.board.least else ""

    def _pick_number(self, number: int) -> None:
        text = self._design.game.draws_with.label_of(number)
        if self._live.real_dice.value and not self.cards.cursor_cell:
            self._live.offer(text)
        elif self.editor.enter(text):
            self.cards.setFocus()
