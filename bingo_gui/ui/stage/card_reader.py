"""Reading the cards by keyboard and screen reader: a cell, a row or a card at a time."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from ...model.language import tr
from ...simulation.snapshot import CardView
from ..widgets.painting import ARROWS
from ..widgets.speech import describe, say
from .card_words import CardWords, heading
from .cards_view import CardsView

_HINT = tr("The arrow keys read cells and rows.")
_CROWD_HINT = tr("Control with an arrow key goes to another card.")
_BY_KEYBOARD = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason


def turns_card(event: QKeyEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)


class CardReader(QObject):
    """The reader keeps its place while the focus is elsewhere, and tells what each draw does to that card."""

    def __init__(self, cards: CardsView, stage: QWidget) -> None:
        super().__init__(cards)
        self._cards = cards
        self._stage = stage
        self._player = 0
        self._cell = 0
        self._in_use = False  # whether the keyboard has ever come to the cards
        self._view: CardView | None = None  # the card as it last stood
        self._new_ticks = frozenset[int]()
        self._drawn = 0
        cards.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        cards.installEventFilter(self)
        cards.arranged.connect(self._follow)

    @property
    def news(self) -> str:
        """What the latest draw did to the card being read."""
        words = self._words
        return words.ticks(self._new_ticks) if words and self._in_use else ""

    def place(self, player: int, cell: int) -> None:
        self._player = player
        self._cell = cell
        self._cards.mark_reading((player, cell) if self._cards.reading else None)

    def read(self, player: int, cell: int, *, whole: bool = False) -> None:
        """Go to a cell and say it, with its row if that is another, and its card's name if that is."""
        left = self._player, self._cell
        self.place(player, cell)
        if not (words := self._words):
            return
        row = cell // words.shape.columns
        if whole or (words.racing and player != left[0]):
            say(words.whole())
        elif player != left[0]:
            say(f"{heading(words.face)} {words.cell(cell)} {words.row(row)}")
        elif row != left[1] // words.shape.columns:
            say(f"{words.cell(cell)} {words.row(row)}")
        else:
            say(words.cell(cell))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isValid(self._cards):  # the focus passes through them as the window is deleted
            return False
        kind = event.type()
        if kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and event.key() in ARROWS and self._words:
            self._start()
            self._move(*ARROWS[event.key()], whole=turns_card(event))
            return True
        if kind == QEvent.Type.FocusIn and isinstance(event, QFocusEvent):
            if event.reason() in _BY_KEYBOARD:
                self._start()
            elif event.reason() == Qt.FocusReason.MouseFocusReason and not self._cards.picked:
                self._stage.setFocus()  # after a click, the arrow keys still move the chart's marker
        elif kind == QEvent.Type.FocusOut:
            self._cards.mark_reading(None)
        return False

    @property
    def _words(self) -> CardWords | None:
        face = self._cards.face_of(self._player)
        return CardWords(self._cards.shape, face, self._cards.racing) if face else None

    def _start(self) -> None:
        self._in_use = True
        self._cards.mark_reading((self._player, self._cell))

    def _move(self, down: int, right: int, *, whole: bool) -> None:
        """The edge of a card stops the arrows, so that nobody strays on to a neighbour's."""
        shape = self._cards.shape
        if whole or self._cards.racing:
            players = self._cards.players
            self.read(players[(players.index(self._player) + down + right) % len(players)], 0, whole=True)
            return
        row, column = divmod(self._cell, shape.columns)
        inside = 0 <= row + down < shape.rows and 0 <= column + right < shape.columns
        if not inside:
            say(tr("Edge of the card."))
        self.read(self._player, self._cell + (down * shape.columns + right) * inside)

    def _follow(self) -> None:
        cards = self._cards
        if not cards.faces:
            describe(cards, "")
            return
        lost = not cards.face_of(self._player)
        if lost or self._cell >= cards.shape.rows * cards.shape.columns:
            self.place(cards.faces[0].view.player if lost else self._player, 0)
        words = self._words
        assert words
        another = self._note_ticks(words.face.view)
        others = (heading(face) for face in cards.faces if face.view.player != self._player)
        hints = [_HINT, _CROWD_HINT] if len(cards.players) > 1 else [_HINT]
        describe(cards, " ".join([words.whole(), *hints, *others]))
        if cards.reading and (lost or (another and not cards.cursor_cell)):
            say(tr("Now reading {words}", words=words.whole()))

    def _note_ticks(self, view: CardView) -> bool:
        """Returns whether this player now holds other numbers."""
        last = self._view
        same_player = last is not None and last.player == view.player
        same_card = last is not None and same_player and last.cells == view.cells
        before = last.ticked if last and same_card else frozenset[int]()
        if self._drawn != self._cards.drawn or view.ticked != before:
            self._new_ticks = view.ticked - before
        self._view = view
        self._drawn = self._cards.drawn
        return same_player and not same_card
