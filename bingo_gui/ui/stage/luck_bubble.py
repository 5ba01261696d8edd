"""After a win, a click on a card asks how lucky it was."""

from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from ...simulation.snapshot import Snapshot
from ...studies.luck import Standing, what_happened
from ...workspace.design.answers import Asker
from ...workspace.play.claims import luck
from ...workspace.workspace import Workspace
from ..widgets import theme
from ..widgets.basics import label
from ..widgets.speech import announce
from .cards_view import CardsView


class LuckBubble(QObject):
    """A bubble that says how lucky a card was. It stands beside the card until the next draw or click."""

    def __init__(self, workspace: Workspace, questions: Asker, cards: CardsView, stage: QWidget) -> None:
        super().__init__(cards)
        self._design = workspace.design
        self._live = workspace.round
        self._hidden = workspace.answers.hidden
        self._questions = questions
        self._cards = cards
        self._stage = stage
        self._asked: tuple[Snapshot, int] | None = None  # the moment, and the player
        self.text = label(wrap=True)
        self.text.setParent(stage)
        self.text.hide()
        for watched in cards, self.text:
            watched.installEventFilter(self)
        cards.arranged.connect(self._show)
        self._live.changed.connect(self._show)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent):
            self._click(event.position() if watched is self._cards else None)
        return False

    def _click(self, point: QPointF | None) -> None:
        moment = self._cards.won_moment
        cell = None if point is None else self._cards.cell_under(point)
        asked = (moment, cell[0]) if moment and cell and not self._cards.is_spared(cell[0]) else None
        self._asked = None if asked == self._asked else asked
        if self._asked:
            self._live.play(False)
        self._show()

    def _show(self) -> None:
        cards = self._cards
        if self._asked and self._asked[0] is not self._live.shown:
            self._asked = None
        on_show = [face.view.player for face in cards.faces]
        if not self._asked or self._asked[1] not in on_show:
            self.text.hide()
            return
        moment, player = self._asked
        game = self._design.bingo
        standing = Standing.of(game, cards.faces[on_show.index(player)].view, moment, horse=cards.racing)
        answer = luck(self._questions, game, standing, hidden=self._hidden.value)
        said = f"{what_happened(game, standing)} {answer}".strip()
        if answer and said != self.text.text():
            announce(self.text, said)
        self.text.setText(said)
        self._place(on_show.index(player))

    def _place(self, index: int) -> None:
        """To the left of the card, where the device always leaves room, with a corner that points at it."""
        unit = self._cards.unit
        card = self._cards.places[index].toRect().translated(self._cards.pos())
        self.text.setStyleSheet(
            f"background: {theme.GOLD}; color: {theme.LIGHT.text}; font-size: {round(16 * unit)}px; font-weight: 600;"
            f"padding: {round(10 * unit)}px; border-radius: {round(12 * unit)}px; border-top-right-radius: 0;"
            f"border: {round(3 * unit)}px solid {theme.STAGE};"
        )
        self.text.ensurePolished()
        gap = round(4 * unit)
        width = min(round(285 * unit), card.left() - 2 * gap)
        height = self.text.heightForWidth(width)
        top = min(card.top() + 2 * gap, self._stage.height() - height - gap)
        self.text.setGeometry(card.left() - gap - width, top, width, height)
        self.text.show()
        self.text.raise_()
