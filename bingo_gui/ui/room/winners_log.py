"""The prizes given so far tonight, latest first."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from ...model.game import Game, card_name, prize_name
from ...model.sittings.log import Award
from ...model.sittings.record import Record
from ...model.words import shortened
from ...workspace.workspace import Workspace
from ..widgets import theme
from ..widgets.basics import button, column, label, row


def _entry(number: int, game: Game, award: Award) -> str:
    winner = card_name(game, award.card - 1) if award.card else "by eye"
    late = " (late)" * (0 < award.won_on < award.call)
    prize = shortened(prize_name(game, award.prize), 14)
    return f"Game {number}, {prize}: {winner}, call {award.won_on or award.call}{late}"


class WinnersLog(QWidget):
    def __init__(self, workspace: Workspace, export: Callable[[], object]) -> None:
        super().__init__()
        self._take_back_award = workspace.awards.take_back
        self._awards: list[tuple[int, Award]] = []  # with the game's place
        self.list = QListWidget()
        self.list.setObjectName("steps")
        self.list.setAccessibleName("Winners")
        self.list.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        back = button("Withdraw", self._take_back, role="link", name="Withdraw the chosen prize")
        heading = row(label("Winners", "heading"), None, back, button("Export…", export, role="link"))
        self.setLayout(column(heading, self.list, spacing=3))

    def show_games(self, records: Sequence[Record]) -> None:
        awards = [(place, award) for place, record in enumerate(records) for award in record.awards][::-1]
        self.setVisible(bool(awards))
        before, self._awards = self._awards, awards
        if awards != before:
            self.list.clear()
            self.list.addItems([_entry(place + 1, records[place].game, award) for place, award in awards])
            self.list.setCurrentRow(0)
            self.list.ensurePolished()
            self.list.setFixedHeight(min(len(awards), 8) * max(self.list.sizeHintForRow(0), 0) + theme.of(self).px(6))

    def _take_back(self) -> None:
        if self._awards:
            self._take_back_award(self._awards[self.list.currentRow()][1])
