"""The stage, laid out for a tall space and for large type."""

from math import ceil

from PySide6.QtCore import QRect
from PySide6.QtGui import QShowEvent

from ...model.bingo import Bingo
from ...model.game import is_horse_race
from ...model.sittings.audience import Audience
from ...workspace.workspace import Workspace
from ..stage.board import Called
from ..stage.card_picture import CardShape
from ..stage.pacer import Pacer
from ..stage.part import StageView
from ..stage.quiz import Quiz
from ..stage.stage import Stage
from ..widgets import theme
from ..widgets.settings import Settings
from ..widgets.wrapping import cell_stretch

_SMALL_BOARD = 12  # squares, which fit under the device
_LEGIBLE_CELL = 25.5
_MOST_FOR_A_CARD = 66  # percent of the height, under the device
_Shares = dict[StageView, int]


class BigStage(Stage):
    def __init__(self, workspace: Workspace, settings: Settings, pacer: Pacer, quiz: Quiz) -> None:
        self._workspace, self._settings = workspace, settings
        super().__init__(workspace, settings, pacer, quiz)
        settings.names.changed.connect(self._refresh)
        self.bingo.cards.arranged.connect(self._make_room_to_edit)

    def showEvent(self, event: QShowEvent) -> None:
        self._show()

    @property
    def _audience(self) -> Audience:
        return self._settings.audience_for(self._workspace.state.record)

    def _refresh(self) -> None:
        if self.isVisible():
            super()._refresh()

    def _show(self) -> None:
        super()._show()
        game, shown = self._design.game, self._live.shown
        if not isinstance(game, Bingo):  # a race has no board of its own, but its tosses need somewhere to be tapped
            called = Called(game.draw_kind.tap_each, latest=shown.draws[-1] if shown and shown.draws else None)
            self.bingo.board.show_draws(game.draws_with, called, clickable=True)

    @property
    def _is_tapped(self) -> bool:
        """Whether a finger needs the board."""
        return self._live.real_dice.value or bool(self.bingo.cards.cursor_cell)

    def _make_room_to_edit(self) -> None:
        if self._is_tapped and self.bingo.board.isHidden():
            self._lay_out()

    def _columns(self) -> list[tuple[int, _Shares]]:
        """From left to right: each column's share of the width, and its views with their shares of the height."""
        game, device, board = self._design.game, self.device, self.bingo.board
        players = self.bingo.cards if isinstance(game, Bingo) else self.race.lanes
        across, down = self._card_needs(game) if isinstance(game, Bingo) and not is_horse_race(game) else (0, 0)
        beside = board if self._is_tapped else device
        if self.width() < 1.3 * self.height():
            if across > 97 or down > _MOST_FOR_A_CARD or is_horse_race(game):  # V gives the cards the whole screen
                return [(100, {beside: 100})]
            return [(100, {beside: 100 - max(down, 52), players: max(down, 52)})]
        if not across:
            return [(30, {beside: 100}), (70, {players: 100})]
        squares = len(game.draws_with) * cell_stretch(game.faces)
        if squares <= _SMALL_BOARD:
            return [(34, {device: 58, board: 42}), (66, {players: 100})]
        board_share = 27 if squares <= 40 else 43
        if across > 74 - board_share and down <= _MOST_FOR_A_CARD:
            across, down = min(across + 2, 55), max(down, 45)
            return [(across, {device: 100 - down, players: down}), (100 - across, {board: 100})]
        return [(26, {device: 100}), (board_share, {board: 100}), (74 - board_share, {players: 100})]

    def _card_needs(self, game: Bingo) -> tuple[int, int]:
        """The percentages of the width and of the height at which one card can be read."""
        px = theme.of(self).px
        shape = CardShape.of(game, theme.of(self).scale, banded=game.layout == "columns")
        (side, top), cell = shape.margins, px(_LEGIBLE_CELL)
        width = game.columns * cell * shape.stretch + 2 * side + px(14)
        height = game.rows * cell + top + side + px(34)
        return ceil(100 * width / max(self.width(), 1)), ceil(100 * height / max(self.height(), 1))

    def _lay_out(self) -> None:
        look = theme.of(self)
        gap = look.px(7)
        places: dict[StageView, QRect] = {}
        columns = self._columns()
        left = gap
        for share, views in columns:
            width = (self.width() - gap * (len(columns) + 1)) * share // 100
            top = gap // 2
            for view, part in views.items():
                height = (self.height() - gap * len(views)) * part // 100
                places[view] = QRect(left, top, width, height)
                top += height + gap
            left += width + gap
        for view in self.device, *self.bingo.views, *self.race.views:
            view.unit, view.least = look.scale, look.px(theme.SMALLEST_TYPE)
            view.setVisible(view in places)
        for view, place in places.items():
            view.setGeometry(place)
