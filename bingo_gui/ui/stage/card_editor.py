"""Editing picked cards where they stand: choose a cell, then type or click the board."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QWidget
from shiboken6 import isValid

from ...model.bingo import Bingo
from ...model.cards.card import BLANK, Card, as_grid
from ...model.language import tr
from ...model.limits import MAX_LABEL
from ...model.tuples import spliced
from ...workspace.design.edits import Design
from ...workspace.play.live_round import LiveRound
from ..widgets.basics import label, set_style_flag
from ..widgets.painting import ARROWS
from ..widgets.speech import announce
from .card_reader import CardReader, turns_card
from .cards_view import CardsView

_COMMITS = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab
_COMMITS_A_NUMBER = Qt.Key.Key_Space, Qt.Key.Key_Comma


class CardEditor(QObject):
    def __init__(self, design: Design, live: LiveRound, cards: CardsView, reader: CardReader, stage: QWidget) -> None:
        super().__init__(cards)
        self._design = design
        self._live = live
        self._cards = cards
        self._reader = reader
        self._at_the_end = False  # the last cell of the last card has just been filled
        self.box = QLineEdit(cards, maxLength=MAX_LABEL, alignment=Qt.AlignmentFlag.AlignCenter)
        self.box.setObjectName("cell")
        self.box.setAccessibleName(tr("Number or word for this cell"))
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
        number = game.form.read(text)
        cells = (number,) * game.columns if self._cards.racing else spliced(card.cells, index, number)
        grid = as_grid(cells, game.columns)
        fault = tr("That was the last cell. Click a cell to change it") if self._at_the_end else None
        if fault := fault or game.form.cell_fault(index, number) or game.form.fault(grid):
            self._open(text)
            self._mark_fault(fault)
            return False
        self._close()
        self._at_the_end = not self._move(0, 1)
        self._design.change(tr("Change a number"), cards=spliced(game.cards, player, Card(card.name, grid)))
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isValid(self._cards):  # the focus passes through them as the window is deleted
            return False
        kind = event.type()
        if kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._key_in_box(event) if watched is self.box else self._key_on_cards(event)
        if kind == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            if event.key() == Qt.Key.Key_Escape:
                event.setAccepted(watched is self.box or self._takes_words)
            elif watched is self._cards and self._starts_an_entry(event):
                event.accept()
                return True
        elif kind == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent) and watched is self._cards:
            self._click(event.position())
        elif kind == QEvent.Type.FocusOut and watched is self.box and self.box.isVisible() and self.reason.isHidden():
            self.enter(self.box.text()) if self.box.text().strip() else self._close()
        elif (
            kind == QEvent.Type.FocusIn and watched is self._cards and not self._cards.cursor_cell and self._cards.faces
        ):
            self._start()
        return False

    def _start(self) -> None:
        """In the middle of a game the arrow keys only read, so that a stray key cannot change a card."""
        on_show = [face.view.player for face in self._cards.faces]
        if not (self._cards.drawn or self._live.real_dice.value):
            self._choose(self._design.card if self._design.card in on_show else on_show[0], 0, aloud=False)

    @property
    def _takes_words(self) -> bool:
        game = self._game
        return bool(game and self._cards.cursor_cell and not all(label.isdecimal() for label in game.faces))

    def _starts_an_entry(self, event: QKeyEvent) -> bool:
        text = event.text().strip()
        held = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        is_command = held in (Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier)  # both is AltGr
        if not (self._cards.cursor_cell and text and text.isprintable()) or is_command:
            return False
        return text.isdecimal() or text == BLANK or self._takes_words

    def _key_in_box(self, event: QKeyEvent) -> bool:
        commits = event.key() in _COMMITS or (event.key() in _COMMITS_A_NUMBER and not self._takes_words)
        if event.key() == Qt.Key.Key_Escape or (commits and not self.box.text().strip()):
            self._close()
        elif commits:
            self.enter(self.box.text())
        else:
            return False
        return True

    def _key_on_cards(self, event: QKeyEvent) -> bool:
        if (game := self._game) and (cursor := self._cards.cursor_cell) and event.key() in ARROWS:
            down, right = ARROWS[event.key()]
            if turns_card(event):
                self._choose((cursor[0] + down + right) % game.players, 0, whole=True)
            else:
                self._move(down, right)
        elif self._starts_an_entry(event):
            self._open(event.text())
        elif event.key() == Qt.Key.Key_Escape and self._takes_words:  # letters are shortcuts again
            self._cards.cursor_cell = None
            self._cards.update()
        else:
            return False
        return True

    def _click(self, point: QPointF) -> None:
        """While a real die is in play, the board is for its rolls, so a stray tap must not turn it to editing."""
        if self._game and not self._live.real_dice.value and (cell := self._cards.cell_under(point)):
            self._close()
            self._choose(*cell)

    def _open_cells(self, game: Bingo, player: int) -> list[int]:
        """The cells that can be changed: not the game's free cells, nor a ticket's blanks."""
        if self._cards.racing:
            return [0]
        if game.card_layout.has_blanks:
            return [index for index, cell in enumerate(game.cards[player].cells) if cell != BLANK]
        return list(game.numbered_cells)

    def _move(self, down: int, right: int) -> bool:
        """Off the end of one card is the start of the next. Returns whether there was a cell to go to."""
        if not (game := self._game) or not self._cards.cursor_cell:
            return False
        player, index = self._cards.cursor_cell
        size = game.rows * game.columns
        place = player * size + index + down * game.columns + right
        while 0 <= place < size * game.players:
            if place % size in self._open_cells(game, place // size):
                self._choose(*divmod(place, size))
                return True
            place += right or down
        return False

    def _choose(self, player: int, index: int, *, aloud: bool = True, whole: bool = False) -> None:
        if game := self._game:
            index = min(self._open_cells(game, player), key=lambda cell: abs(cell - index))
            self._at_the_end = False
            self._cards.cursor_cell = player, index
            self._live.play(False)
            self._design.choose_card(player)
            self._reader.read(player, index, whole=whole) if aloud else self._reader.place(player, index)

    def _track_cursor(self) -> None:
        game = self._game
        cursor = self._cards.cursor_cell
        moment = self._live.shown
        clickable = game or self._cards.won_moment
        self._cards.setCursor(Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor)
        gone = not game or not cursor or cursor[0] != self._design.card or cursor[1] >= game.rows * game.columns
        if gone or (moment and self._live.incoming) or self._live.playing or self._live.real_dice.value:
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
