"""Someone has shouted "Bingo!": has their card won, and how lucky was it?"""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from ...model.cards import read_cell
from ...studies.luck import Standing, what_happened
from ...workspace.answers import Asker
from ...workspace.claims import Claim, claimable, luck, what_to_type
from ...workspace.jobs import Task
from ...workspace.workspace import Workspace
from ..stage.card_picture import CANNOT_WIN, CardFace, CardShape, card_picture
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
            across = min(cell * shape.stretch * shape.columns + 2 * side, self.width())
            width = max(round(across), theme.of(self).px(180))
            height = round(cell * shape.rows + top + side)
            with painting(self) as painter:
                painter.drawPixmap(
                    (self.width() - width) // 2, 0, card_picture(shape, face, width, height, self.devicePixelRatio())
                )


class ClaimDialog(Dialog):
    def __init__(self, workspace: Workspace, questions: Asker, parent: QWidget) -> None:
        game, live = workspace.design.bingo, workspace.round
        number = QLineEdit(maxLength=8)
        verdict = label(role="lead", wrap=True)
        how_lucky = label(wrap=True)
        preview = _CardPreview()
        asking = row(label("Card number"), number, spacing=10)
        super().__init__("Check a claim", parent, asking, verdict, how_lucky, preview)
        self.number = number
        self.verdict = verdict
        self.luck = how_lucky
        self.preview = preview
        self._game = game
        self._live = live
        self._questions = questions
        self._hidden = workspace.answers.hidden
        self._standing: Standing | None = None
        self._task = Task()
        live.play(False)
        live.land()
        preview.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        number.setAccessibleName("Card number")
        number.setEnabled(bool(claimable(game)))
        number.textChanged.connect(self._check)
        number.returnPressed.connect(number.selectAll)
        live.changed.connect(self._check)
        questions.answered.connect(self._show_luck)
        self.finished.connect(self._leave)
        self._check()

    def _leave(self) -> None:
        self._task.stop()
        self._live.changed.disconnect(self._check)
        self._questions.answered.disconnect(self._show_luck)
        self._standing = None
        self._show_luck()

    def _check(self) -> None:
        number = read_cell(self.number.text())
        self._task.stop()
        if isinstance(number, int) and 1 <= number <= claimable(self._game):
            self._task = self._live.check(number - 1, self._show)
        else:
            self._standing = None
            self._say(what_to_type(self._game))

    def _show(self, claim: Claim) -> None:
        shape = CardShape.of(self._game, 1.3 * theme.of(self).scale)
        status = "Bingo!" if claim.view.won_on else CANNOT_WIN if claim.view.to_go is None else ""
        self._standing = claim.standing
        self._say(claim.verdict, (shape, CardFace(claim.view, claim.name, status)))

    def _say(self, verdict: str, card: tuple[CardShape, CardFace] | None = None) -> None:
        self.verdict.setText(verdict)
        self.preview.shown = card
        self.preview.update()
        announce(self.verdict, verdict)
        self._show_luck()

    def _show_luck(self) -> None:
        said, card = "", self._standing
        with self._questions.afresh():
            if card and card.draws:
                said = luck(self._questions, self._game, card, hidden=self._hidden.value)
                said = said if card.won_on else f"{what_happened(self._game, card)} {said}"  # the verdict tells a win
        self.luck.setText(said)
