"""Someone has shouted "Bingo!": has their card won, and how lucky was it?"""

from PySide6.QtCore import QPoint, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from ...model.language import tr
from ...model.limits import MAX_SERIAL
from ...model.sittings.log import Award
from ...model.sittings.plan import Kind
from ...model.words import shortened
from ...studies.luck import Standing, what_happened
from ...workspace.design.answers import Asker
from ...workspace.jobs.threads import Task
from ...workspace.play.claims import (
    Claim,
    Verdict,
    claimable,
    judged_by_numbers,
    luck,
    player_typed,
    what_to_type,
)
from ...workspace.workspace import Workspace
from ..stage.card_picture import CANNOT_WIN, CardFace, CardShape, paint_card
from ..widgets import theme
from ..widgets.basics import Chooser, button, column, label, on_button, row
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
            with painting(self) as painter:
                paint_card(painter, QRectF(self.rect()), *self.shown)


class ClaimDialog(Dialog):
    def __init__(self, workspace: Workspace, questions: Asker, parent: QWidget) -> None:
        game, live = workspace.design.bingo, workspace.round
        by_eye = live.is_checked_by_eye
        prompt = tr("Claimed numbers") if by_eye else tr("Serial number")
        number, prize = QLineEdit(maxLength=2_000 if by_eye else MAX_SERIAL), Chooser(tr("Prize claimed"))
        verdict, how_lucky, preview = label(role="lead", wrap=True), label(wrap=True), _CardPreview()
        give = button("", self._give, role="primary")
        asking = (
            column(label(prompt, "heading"), number, prize) if by_eye else row(label(prompt), number, prize, spacing=10)
        )
        super().__init__(tr("Check a claim"), parent, asking, verdict, how_lucky, preview, row(give, None))
        self.number, self.prize, self.verdict, self.luck, self.preview = number, prize, verdict, how_lucky, preview
        self._button = give
        self._award: Award | None = None
        self._chosen_prize: int | None = None  # until the caller chooses, it is the one that the card suggests
        self._by_eye = by_eye
        self._workspace = workspace
        self._game = game
        self._live = live
        self._questions = questions
        self._standing: Standing | None = None
        self._task = Task()
        live.play(False)
        live.land()
        for each in game.called_prizes:
            prize.addItem(shortened(game.prize_names[each], 24), each)
        prize.setMinimumContentsLength(10)
        prize.setVisible(prize.count() > 1)
        prize.activated.connect(self._choose_prize)
        preview.setVisible(not by_eye)
        preview.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        number.setAccessibleName(prompt)
        number.setEnabled(by_eye or bool(claimable(workspace.state.record)))
        number.textChanged.connect(self._check)
        number.returnPressed.connect(number.selectAll)
        live.changed.connect(self._check)
        questions.answered.connect(self._show_luck)
        self.finished.connect(self._leave)
        self._check()
        if by_eye:  # in the corner, which is clear of the board on the laptop and on the hall's screen
            self.setFixedWidth(theme.of(self).px(300))
            verdict.setMinimumHeight(theme.of(self).px(84))
            self.move(parent.mapToGlobal(QPoint()))

    def _leave(self) -> None:
        self._task.stop()
        self._live.changed.disconnect(self._check)
        self._questions.answered.disconnect(self._show_luck)
        self._standing = None
        self._show_luck()

    def _choose_prize(self) -> None:
        self._chosen_prize = self.prize.currentData()
        self._check()

    def _check(self) -> None:
        state = self._workspace.state
        self._task.stop()
        self._offer(None)
        if self._by_eye:
            self._say(judged_by_numbers(state, self.number.text(), self._chosen_prize))
        elif (player := player_typed(state.record, self.number.text())) is not None:
            self._task = self._live.check(player, self._show, self._chosen_prize)
        else:
            self._standing = None
            in_play = self._live.shown.prize if self._live.shown else 0
            prize = in_play if self._chosen_prize is None else self._chosen_prize
            self._say(Verdict(what_to_type(state.record), prize))

    def _show(self, claim: Claim) -> None:
        shape = CardShape.of(self._game, 1.3 * theme.of(self).scale)
        status = tr("Bingo!") if claim.view.won_on else CANNOT_WIN if claim.view.to_go is None else ""
        self._standing = claim.standing
        self._say(claim.verdict, (shape, CardFace(claim.view, claim.name, status)) if claim.standing else None)

    def _offer(self, award: Award | None) -> None:
        self._award = award
        self._button.setVisible(bool(award))
        if award:
            name, shares = shortened(self._game.prize_names[award.prize], 20), self._workspace.awards.shares(award)
            text = tr("Share {prize}", prize=name) if shares else tr("Give {prize}", prize=name)
            self._button.setText(on_button(text, 40))

    def _give(self) -> None:
        if self._award:
            self._workspace.awards.give(self._award)
            self.accept()

    def _say(self, verdict: Verdict, card: tuple[CardShape, CardFace] | None = None) -> None:
        self.verdict.setText(verdict.text)
        self.prize.setCurrentIndex(max(self.prize.findData(verdict.prize), 0))
        self.preview.shown = card
        self.preview.update()
        self._offer(verdict.award)
        announce(self.verdict, verdict.text)
        self._show_luck()

    def _show_luck(self) -> None:
        said, card = "", self._standing
        with self._questions.afresh():
            if card and card.draws and self._workspace.state.kind != Kind.NIGHT:  # a caller needs no odds
                said = luck(self._questions, self._game, card, hidden=self._workspace.answers.hidden.value)
                said = said if card.won_on else f"{what_happened(self._game, card)} {said}"  # the verdict tells a win
        self.luck.setText(said)
        self.luck.setVisible(self._workspace.state.kind != Kind.NIGHT)
