"""The dark panel: the device at the left, and beside it the board and cards, or the lanes and diagram."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ...model.bingo import Bingo
from ...model.race import Race
from ...simulation.snapshot import Snapshot
from ...solver.picked import live_odds
from ...workspace.worker import NoAnswer, Priority
from ..jobs import Questions
from ..lab import Lab
from ..widgets import theme
from ..widgets.painting import box, inset, painting
from ..widgets.speech import announce
from .board import Board
from .card_editor import CardEditor
from .cards_view import CardsView
from .commentary import caption, card_name
from .device import Motion
from .device_view import DeviceView
from .lanes import Lanes
from .state_diagram import StateDiagram


class Stage(QWidget):
    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self.setAccessibleName("Stage")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._lab, self._tabbed_to = lab, False
        self.questions = Questions(lab.jobs, self)
        self.device, self.board, self.cards = DeviceView(self), Board(self), CardsView(self)
        self.lanes, self.diagram = Lanes(self), StateDiagram(self)
        self.editor = CardEditor(lab, self.cards, self)
        self.board.clicked.connect(self._pick_number)
        self.cards.turned_to.connect(lab.document.choose_card)
        self._dealing = QTimer(self, singleShot=True, interval=100)  # a quick deal need not blank the stage
        self._dealing.timeout.connect(self._show)
        settings = lab.settings
        for source in (
            lab.playback.changed,
            lab.document.changed,
            settings.live_odds.changed,
            settings.hide_exact.changed,
        ):
            source.connect(self._refresh)
        self.questions.answered.connect(self._refresh)
        lab.experiment.changed.connect(self._show_score)
        lab.playback.moved.connect(self._move_on)
        self._show()

    def paintEvent(self, event: QPaintEvent) -> None:
        px = theme.of(self).px
        with painting(self) as painter:
            box(painter, QRectF(self.rect()), px(12), theme.STAGE)
            if self._tabbed_to:
                box(painter, inset(QRectF(self.rect()), 3), px(9), None, theme.GOLD, 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._tabbed_to = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._tabbed_to = False
        self.update()

    @property
    def _motion(self) -> Motion | None:
        playback = self._lab.playback
        if not playback.shown:
            return None
        return Motion(
            playback.shown, playback.incoming or playback.shown, playback.progress if playback.incoming else 1
        )

    def _pick_number(self, number: int) -> None:
        if self.editor.enter(str(number)):
            self.cards.setFocus()

    def _refresh(self) -> None:
        if self._lab.playback.shown:
            self._show()
        elif not self._dealing.isActive():
            self._dealing.start()

    def _show(self) -> None:
        self._dealing.stop()
        game, playback = self._lab.document.game, self._lab.playback
        moment, printed = playback.shown, bool(playback.printed)
        said = caption(game, moment, printed=printed) if moment else "Dealing…"
        if moment and not moment.draws and playback.incoming:
            said = f"{game.draw_word.capitalize()} 1…"
        if moment and moment.draws and said != self.device.caption:
            announce(self, said)
        self.device.show_round(game.rules, self._motion, said)
        with self.questions.afresh():
            if isinstance(game, Bingo):
                title = (
                    f"Called for {card_name(game, 0, printed=False)}"
                    if game.callers > 1 and not printed
                    else "Called so far"
                )
                self.board.show_draws(game.pool, moment.draws if moment else (), title, clickable=bool(game.cards))
                odds = self._odds(game, moment)
                self._odds(game, playback.incoming)  # asked now, so that they are ready when the draw lands
                self.cards.show_round(game, moment, odds, self._lab.document.card, printed=printed)
            else:
                self.diagram.show_round(game, self._motion)
                self._show_score()
        self._lay_out()

    def _odds(self, game: Bingo, moment: Snapshot | None) -> list[float]:
        settings = self._lab.settings
        if not moment or moment.wins[moment.prize] or not moment.all_draws or game.players < 2:
            return []
        if settings.hide_exact.value or not settings.live_odds.value:
            return []
        if (exact := self._lab.experiment.exact(game, moment.prize)) and exact.method == "unavailable":
            return []
        odds = self.questions.ask(Priority.LIVE_ODDS, live_odds, game.rules, moment.prize, moment.all_draws)
        return [] if odds is None or isinstance(odds, NoAnswer) else list(odds.tolist())

    def _show_score(self) -> None:
        if isinstance(race := self._lab.document.game, Race):
            self.lanes.show_round(race, self._lab.playback.shown, self._lab.experiment.ledger.records[0].totals)

    def _move_on(self) -> None:
        if motion := self._motion:
            self.device.move_on(motion)
            if isinstance(race := self._lab.document.game, Race):
                self.diagram.show_round(race, motion)

    def _lay_out(self) -> None:
        game = self._lab.document.game
        shares: dict[DeviceView | Board | CardsView | Lanes | StateDiagram, float] = {self.device: 29}
        if isinstance(game, Bingo):
            board = 19 if len(game.pool) <= 30 else 25 if game.players > 1 else 31
            shares |= {self.board: board, self.cards: 71 - board}
        else:
            shares |= {self.lanes: 29, self.diagram: 42} if self.diagram.fits else {self.lanes: 71}
        unit = max(min(self.height() / 296, self.width() / 960), 0.88)
        margin, gap = round(11 * unit), round(16 * unit)
        room, height = self.width() - 2 * margin - gap * (len(shares) - 1), self.height() - 2 * margin + 2
        widths = {part: round(room * share / 100) for part, share in shares.items()}
        if isinstance(game, Bingo) and not self._lab.playback.printed:  # a card or two need not take all their share
            filled = game.players * 1.22 * height * game.columns / (game.rows + 0.4)
            widths[self.cards] = min(widths[self.cards], round(max(filled, (420 if game.cards else 280) * unit)))
        spare = (room - sum(widths.values())) // (len(widths) + 1)
        left = margin + spare
        for part in self.device, self.board, self.cards, self.lanes, self.diagram:
            part.setVisible(part in widths)
            if part in widths:
                part.unit = unit
                part.setGeometry(left, margin - 2, widths[part], height)
                left += widths[part] + gap + spare
