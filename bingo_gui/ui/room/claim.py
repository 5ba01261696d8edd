"""Someone has shouted "Bingo!": has their card won?"""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from ...model.cards import read_cell, text_grid
from ...model.words import counted, listed, shortened
from ...simulation.bingo_round import check_claim
from ...simulation.snapshot import CardView, Snapshot
from ..jobs import Task
from ..lab import Lab
from ..stage.card_picture import CardFace, CardShape, card_picture
from ..widgets import theme
from ..widgets.basics import label, row
from ..widgets.dialog import Dialog
from ..widgets.painting import painting
from ..widgets.speech import announce


class _CardPreview(QWidget):
    shown: tuple[CardShape, CardFace] | None = None

    def sizeHint(self) -> QSize:
        px = theme.of(self).px
        return QSize(px(420), px(300))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.shown:
            shape, face = self.shown
            side, top = shape.margins
            cell = min((self.width() - 2 * side) / shape.columns, (self.height() - top - side) / shape.rows)
            width, height = (
                max(round(cell * shape.columns + 2 * side), theme.of(self).px(180)),
                round(cell * shape.rows + top + side),
            )
            with painting(self) as painter:
                painter.drawPixmap(
                    (self.width() - width) // 2, 0, card_picture(shape, face, width, height, self.devicePixelRatio())
                )


class ClaimDialog(Dialog):
    def __init__(self, lab: Lab, parent: QWidget) -> None:
        number = QLineEdit(maxLength=8)
        verdict = label(role="lead", wrap=True)
        preview = _CardPreview()
        super().__init__("Check a claim", parent, row(label("Card number"), number, spacing=10), verdict, preview)
        self._lab = lab
        self.number = number
        self.verdict = verdict
        self.preview = preview
        self._game = game = lab.document.bingo
        self._task: Task | None = None
        self._count = len(game.cards or game.classroom.printed)
        lab.playback.play(False)
        preview.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        number.setAccessibleName("Card number")
        number.setEnabled(bool(self._count))
        number.textChanged.connect(self._check)
        number.returnPressed.connect(number.selectAll)
        lab.playback.changed.connect(self._check)
        self.finished.connect(self._stop)
        self._check()

    def _stop(self) -> None:
        if self._task:
            self._task.stop()

    def _check(self) -> None:
        game = self._game
        moment = self._lab.playback.shown
        number = read_cell(self.number.text())
        self._stop()
        if not self._count:
            self._say("Print cards first, or pick your own, so that each card has a number.")
        elif not moment or isinstance(number, str) or not 1 <= number <= self._count:
            self._say(f"Type a card's number, from 1 to {self._count:,}.")
        else:
            printed = () if game.cards else game.classroom.printed
            draws = moment.draws
            card = text_grid(printed[number - 1]) if printed else game.cards[number - 1].numbers
            if not printed and game.callers > 1:
                draws = tuple(map(game.pool.index, moment.all_draws[number - 1]))
            name = f"Card {number}" if printed else shortened(game.cards[number - 1].name, 24)
            self._task = self._lab.jobs.start(
                "stage", partial(check_claim, game, card, draws), partial(self._judge, name, moment)
            )

    def _judge(self, name: str, moment: Snapshot, views: list[CardView]) -> None:
        """The verdict is on the prize being played for, whatever else the card has won."""
        game = self._game
        word = self._game.draw_word
        view = views[moment.prize]
        prizes = [shortened(prize, 24) for prize in game.prize_names]
        won = [f"{prize} on {word} {each.won_on}" for prize, each in zip(prizes, views, strict=True) if each.won_on]
        if view.won_on:
            verdict = f"Yes! {name} won {listed(won)}."
            first = moment.wins[moment.prize]
            if first and first.draw < view.won_on and (game.cards or self._lab.playback.printed):
                verdict += f" Another card was first, on {word} {first.draw}."
        elif won:
            verdict = f"Not yet for {prizes[moment.prize]}. {name} has won only {listed(won)}."
        else:
            verdict = f"Not yet. {name} has not won after {counted(len(moment.draws), word)}."
        shape = CardShape(game.rows, game.columns, game.layout == "ticket", False, "", 1.3 * theme.of(self).scale)
        self._say(verdict, (shape, CardFace(view, name, "Bingo!" if view.won_on else "")))

    def _say(self, verdict: str, card: tuple[CardShape, CardFace] | None = None) -> None:
        self.verdict.setText(verdict)
        self.preview.shown = card
        self.preview.update()
        announce(self.verdict, verdict)
