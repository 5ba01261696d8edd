"""Someone has shouted "Bingo!": has their card won, and how lucky was it?"""

from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from ...model.cards.card import read_cell
from ...model.limits import MAX_PRIZES
from ...model.sittings.log import Award
from ...model.sittings.plan import Kind
from ...studies.luck import Standing, what_happened
from ...workspace.design.answers import Asker
from ...workspace.jobs.threads import Task
from ...workspace.play.claims import Claim, claimable, luck, what_to_type
from ...workspace.state import Policy
from ...workspace.workspace import Workspace
from ..stage.card_picture import CANNOT_WIN, CardFace, CardShape, paint_card
from ..widgets import theme
from ..widgets.basics import boxed, button, label, on_button, row
from ..widgets.dialog import Dialog
from ..widgets.flow import Flow
from ..widgets.painting import painting
from ..widgets.speech import announce


class _CardPreview(QWidget):
    shown: tuple[CardShape, CardFace] | None = None

    def sizeHint(self) -> QSize:
        px = theme.of(self).px
        return QSize(px(420), px(300))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.shown:
            with painting(self) as painter:
                paint_card(painter, QRectF(self.rect()), *self.shown)


class ClaimDialog(Dialog):
    def __init__(self, workspace: Workspace, questions: Asker, parent: QWidget) -> None:
        game, live = workspace.design.bingo, workspace.round
        number = QLineEdit(maxLength=8)
        verdict = label(role="lead", wrap=True)
        how_lucky = label(wrap=True)
        preview = _CardPreview()
        asking = boxed(row(label(f"{game.card_noun.capitalize()} number"), number, spacing=10))
        offers = [button("", partial(self._give, place), role="primary") for place in range(MAX_PRIZES)]
        super().__init__("Check a claim", parent, asking, verdict, how_lucky, preview, boxed(Flow(*offers)))
        self._buttons = offers
        self._offers: list[tuple[str, Award]] = []
        self._awards = workspace.awards
        self._by_eye = live.is_checked_by_eye
        asking.setVisible(not self._by_eye)
        preview.setVisible(not self._by_eye)
        self.number = number
        self.verdict = verdict
        self.luck = how_lucky
        self.preview = preview
        self._workspace = workspace
        self._game = game
        self._record = workspace.state.record
        self._live = live
        self._questions = questions
        self._hidden = workspace.answers.hidden
        self._standing: Standing | None = None
        self._task = Task()
        live.play(False)
        live.land()
        preview.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        number.setAccessibleName("Card number")
        number.setEnabled(bool(claimable(self._record)))
        number.textChanged.connect(self._check)
        number.returnPressed.connect(number.selectAll)
        live.changed.connect(self._check)
        questions.answered.connect(self._show_luck)
        self.finished.connect(self._leave)
        self._check()
        if self._by_eye:  # clear of the board
            self.move(parent.mapToGlobal(QPoint(parent.width() // 3, 0)))

    def _leave(self) -> None:
        self._task.stop()
        self._live.changed.disconnect(self._check)
        self._questions.answered.disconnect(self._show_luck)
        self._standing = None
        self._show_luck()

    def _check(self) -> None:
        number = read_cell(self.number.text())
        self._task.stop()
        self._offer([])
        if self._by_eye:
            self._say("Check the card against the board.")
            self._offer(self._awards.offers(None))
        elif isinstance(number, int) and 1 <= number <= claimable(self._record):
            self._task = self._live.check(number - 1, self._show)
        else:
            self._standing = None
            self._say(what_to_type(self._record))

    def _show(self, claim: Claim) -> None:
        shape = CardShape.of(self._game, 1.3 * theme.of(self).scale)
        status = "Bingo!" if claim.view.won_on else CANNOT_WIN if claim.view.to_go is None else ""
        self._standing = claim.standing
        self._say(claim.verdict, (shape, CardFace(claim.view, claim.name, status)) if claim.standing else None)
        self._offer(self._awards.offers(claim) if self._live.policy is Policy.HALL else [])

    def _offer(self, offers: list[tuple[str, Award]]) -> None:
        self._offers = offers
        for place, each in enumerate(self._buttons):
            each.setVisible(place < len(offers))
            each.setText(on_button(offers[place][0], 30) if place < len(offers) else "")

    def _give(self, place: int) -> None:
        self._awards.give(self._offers[place][1])
        self.accept()

    def _say(self, verdict: str, card: tuple[CardShape, CardFace] | None = None) -> None:
        self.verdict.setText(verdict)
        self.preview.shown = card
        self.preview.update()
        announce(self.verdict, verdict)
        self._show_luck()

    def _show_luck(self) -> None:
        said, card = "", self._standing
        with self._questions.afresh():
            if card and card.draws and self._workspace.state.kind != Kind.NIGHT:  # a caller needs no odds
                said = luck(self._questions, self._game, card, hidden=self._hidden.value)
                said = said if card.won_on else f"{what_happened(self._game, card)} {said}"  # the verdict tells a win
        self.luck.setText(said)
