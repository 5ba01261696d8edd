"""Editing picked cards where they stand: choose a cell, then type or click the board."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from ...model.bingo import Bingo
from ...model.cards import BLANK, Card, as_grid, read_cell
from ...model.tuples import spliced
from ...workspace.design import Design
from ...workspace.live_round import LiveRound
from ..widgets.basics import label, set_style_flag
from ..widgets.painting import ARROWS, cell_at
from ..widgets.speech import announce
from .cards_view import CardsView

_COMMITS = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab, Qt.Key.Key_Space, Qt.Key.Key_Comma


class CardEditor(QObject):
    def __init__(self, design: Design, live: LiveRound, cards: CardsView, stage: QWidget) -> None:
        super().__init__(cards)
        self._design = design
        self._live = live
        self._cards = cards
        self.box = QLineEdit(cards, maxLength=8, alignment=Qt.AlignmentFlag.AlignCenter)
        self.box.setObjectName("cell")
        self.box.setAccessibleName("Number for this cell")
        self.reason = label(role="bubble", wrap=True)
        self.reason.setParent(stage)
        self._close()
        self.box.textEdited.connect(self._clear_fault)
        for watched in cards, self.box:
            watched.installEventFilter(self)
        cards.arranged.connect(self._track_cursor)

    @property
    def _game(self) -> Bingo | None:
        game = self._design.game
        return game if isinstance(game, Bingo) and game.cards else None

    def enter(self, text: str) -> bool:
        """Put a number in the chosen cell and move on, or mark the cell with the reason why not."""
        if not (game := self._game) or not self._cards.cursor_cell:
            return False
        player, index = self._cards.cursor_cell
        card = game.cards[player]
        number = read_cell(text)
        grid = as_grid(spliced(card.cells, index, number), game.columns)
        if fault := game.form.cell_fault(index, number) or game.form.fault(grid):
            self._open(text)
            self._mark_fault(fault)
            return False
        self._close()
        self._move(0, 1)
        self._design.change("Change a number", cards=spliced(game.cards, player, Card(card.name, grid)))
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._key_in_box(event) if watched is self.box else self._key_on_cards(event)
        if kind == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            event.setAccepted(watched is self.box)
        elif kind == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent) and watched is self._cards:
            self._click(event.position())
        elif kind == QEvent.Type.FocusOut and watched is self.box and self.box.isVisible() and self.reason.isHidden():
            self.enter(self.box.text()) if self.box.text().strip() else self._close()
        elif (
            kind == QEvent.Type.FocusIn and watched is self._cards and not self._cards.cursor_cell and self._cards.faces
        ):
            self._choose(self._cards.faces[0].view.player, 0)
        return False

    def _key_in_box(self, event: QKeyEvent) -> bool:
        if event.key() == Qt.Key.Key_Escape or (event.key() in _COMMITS and not self.box.text().strip()):
            self._close()
        elif event.key() in _COMMITS:
            self.enter(self.box.text())
        else:
            return False
        return True

    def _key_on_cards(self, event: QKeyEvent) -> bool:
        if not self._cards.cursor_cell:
            return False
        if event.key() in ARROWS:
            self._move(*ARROWS[event.key()])
        elif event.text().isdecimal():
            self._open(event.text())
        return event.key() in ARROWS or event.text().isdecimal()

    def _click(self, point: QPointF) -> None:
        for face, place in zip(self._cards.faces, self._cards.places, strict=True):
            shape = self._cards.shape
            if self._game and place.contains(point):
                self._close()
                self._choose(face.view.player, cell_at(shape.cells(place), shape.rows, shape.columns, point) or 0)
                return

    def _move(self, down: int, right: int) -> None:
        """Off the end of one card is the start of the next."""
        if (game := self._game) and self._cards.cursor_cell:
            player, index = self._cards.cursor_cell
            size = game.rows * game.columns
            place = (player * size + index + down * game.columns + right) % (size * game.players)
            while game.cards[place // size].cells[place % size] == BLANK:
                place = (place + (right or down)) % (size * game.players)
            self._choose(*divmod(place, size))

    def _choose(self, player: int, index: int) -> None:
        if game := self._game:
            card = game.cards[player]
            index = min((i for i, cell in enumerate(card.cells) if cell != BLANK), key=lambda i: abs(i - index))
            self._cards.cursor_cell = player, index
            self._live.play(False)
            self._design.choose_card(player)
            row, column = divmod(index, game.columns)
            announce(self._cards, f"{card.name}, row {row + 1}, column {column + 1}: {card.cells[index]}")

    def _track_cursor(self) -> None:
        game = self._game
        cursor = self._cards.cursor_cell
        moment = self._live.shown
        self._cards.setFocusPolicy(Qt.FocusPolicy.StrongFocus if game else Qt.FocusPolicy.NoFocus)
        self._cards.setCursor(Qt.CursorShape.PointingHandCursor if game else Qt.CursorShape.ArrowCursor)
        gone = not game or not cursor or cursor[0] != self._design.card or cursor[1] >= game.rows * game.columns
        if gone or (moment and self._live.incoming) or self._live.playing:
            self._cards.cursor_cell = None
            self._close()
        elif cursor and (place := self._cards.cell_rect(*cursor)):
            self.box.setGeometry(place.toRect())

    def _open(self, text: str) -> None:
        self.box.setText(text)
        self.box.show()
        self.box.setFocus()

    def _close(self) -> None:
        self.box.clear()
        if self.box.hasFocus():
            self._cards.setFocus()
        self.box.hide()
        self._clear_fault()

    def _mark_fault(self, fault: str) -> None:
        set_style_flag(self.box, "wrong", True)
        self.box.selectAll()
        self.reason.setText(fault + ".")
        self.reason.adjustSize()
        stage = self.reason.parentWidget()
        cell = self.box.geometry().translated(self._cards.pos())
        assert stage
        below = cell.bottom() + 4 + self.reason.height() < stage.height()
        left = min(cell.left(), stage.width() - self.reason.width() - 6)
        self.reason.move(left, cell.bottom() + 4 if below else cell.top() - 4 - self.reason.height())
        self.reason.show()
        self.reason.raise_()
        announce(self.box, fault)

    def _clear_fault(self) -> None:
        set_style_flag(self.box, "wrong", False)
        self.reason.hide()
