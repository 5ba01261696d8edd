"""The cards that have just been given a prize, for the hall to see."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from ...model.bingo import Bingo
from ...model.game import prize_name
from ...model.language import tr, trn
from ...model.sittings.log import Award
from ...model.sittings.record import Record
from ...model.words import listed
from ...workspace.play.claims import Claim, claimable
from ...workspace.workspace import Workspace
from ..stage.card_picture import CardFace, CardShape, paint_card
from ..stage.celebration import Celebration
from ..widgets import theme
from ..widgets.painting import grid_cell, inset, painting, write
from ..widgets.settings import Settings

_MOST_ON_SHOW = 2


class HallWinners(QWidget):
    def __init__(self, workspace: Workspace, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Winners"))
        self.headline = ""
        self.faces: list[CardFace] = []
        self._workspace = workspace
        self._design = workspace.design
        self._live = workspace.round
        self._awards: tuple[Award, ...] = ()
        self._celebration = Celebration(settings.animate, parent)
        self.hide()

    def show_awards(self, awards: tuple[Award, ...]) -> None:
        if awards == self._awards or (awards and not self._live.shown):
            return
        self._awards, self.faces = awards, []
        self.setVisible(bool(awards))
        if not awards:
            self._celebration.stop()
            return
        record = self._workspace.state.record
        self.headline = _headline(record, awards)
        self.setAccessibleDescription(self.headline)
        for award in [each for each in awards if each.prize == awards[0].prize][-_MOST_ON_SHOW:]:
            if 0 < award.card <= claimable(record) and award.prize < len(record.game.prize_names):
                self._live.check(award.card - 1, partial(self._add_card, awards, award.prize))
        self._celebration.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, game = theme.of(self), self._design.game
        line = QRectF(0, 0, self.width(), look.px(36) if self.faces else self.height())
        below = QRectF(self.rect()).adjusted(0, line.height(), 0, 0)
        with painting(self) as painter:
            write(painter, line, self.headline, theme.bold(look.px(26 if self.faces else 40)), theme.GOLD)
            if isinstance(game, Bingo):
                for place, face in enumerate(map(self._celebration.lighting, self.faces)):
                    room = inset(grid_cell(below, 1, len(self.faces), place), look.px(3))
                    paint_card(painter, room, CardShape.of(game, look.scale), face)

    def _add_card(self, awards: tuple[Award, ...], prize: int, claim: Claim) -> None:
        if awards is self._awards:
            self.faces.append(CardFace(claim.views[prize], claim.name, tr("Bingo!")))
            self.update()


def _headline(record: Record, awards: tuple[Award, ...]) -> str:
    game = record.game
    prize = listed([*dict.fromkeys(prize_name(game, award.prize) for award in awards)])  # with any jackpot
    awards = tuple(award for award in awards if award.prize == awards[0].prize)
    if len(awards) > 3 or not all(0 < award.card <= claimable(record) for award in awards):
        return trn("{prize}: we have a winner!", "{count} winners share {prize}!", len(awards), prize=prize)
    names = [award.winner or record.card_name(award.card - 1) for award in awards]
    return trn("{names} wins {prize}!", "{names} share {prize}!", len(names), names=listed(names), prize=prize)
