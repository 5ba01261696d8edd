"""The prizes given so far tonight, latest first, and what they come to."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from ...model.game import prize_name
from ...model.language import tr
from ...model.sittings.accounts import NightBudget, amounts, won_on
from ...model.sittings.log import Award
from ...model.sittings.record import Record
from ...model.words import money, shortened
from ...workspace.workspace import Workspace
from ..widgets import theme
from ..widgets.basics import button, column, label, wrapping_row

_MOST_ROWS = 4


class WinnersLog(QWidget):
    def __init__(self, workspace: Workspace, export: Callable[[], object]) -> None:
        super().__init__()
        self._workspace = workspace
        self._awards: list[tuple[Record, Award]] = []
        self._texts: list[str] = []
        self.list = QListWidget()
        self.list.setObjectName("steps")
        self.list.setAccessibleName(tr("Winners"))
        self.list.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(self._show_name)
        self.name = QLineEdit(placeholderText=tr("The winner's name, if you like"), maxLength=60)
        self.name.setAccessibleName(tr("Winner's name"))
        self.name.editingFinished.connect(self._take_name)
        self.accounts = label(role="fact", wrap=True)
        # Translators: take back a prize that was given by mistake.
        back = button(tr("Withdraw"), self._take_back, role="link", name=tr("Withdraw the chosen prize"))
        heading = wrapping_row(label(tr("Winners"), "heading"), None, back, button(tr("Export…"), export, role="link"))
        self.setLayout(column(heading, self.list, self.name, self.accounts, spacing=3))

    def show_games(self, records: Sequence[Record]) -> None:
        entries = [
            (place, record, award, amount)
            for place, record in enumerate(records)
            for award, amount in zip(record.awards, amounts(record), strict=True)
        ][::-1]
        self.setVisible(bool(entries))
        self._awards = [(record, award) for _, record, award, _ in entries]
        if (texts := [_entry(*each) for each in entries]) != self._texts:
            chosen = self.list.currentRow() if len(texts) == len(self._texts) else self._latest_prize()
            self._texts = texts
            self.list.clear()
            self.list.addItems(texts)
            self.list.setCurrentRow(chosen)
            self.list.ensurePolished()
            rows = min(len(texts), _MOST_ROWS)
            self.list.setFixedHeight(rows * max(self.list.sizeHintForRow(0), 0) + theme.of(self).px(6))
        if entries:
            self.accounts.setText(self._accounts(sum(amount for *_, amount in entries)))

    def _latest_prize(self) -> int:
        """The row of the latest prize, which is below those of any jackpots that went with it."""
        rows = enumerate(self._awards)
        return next((at for at, (record, award) in rows if award.prize in record.game.called_prizes), 0)

    def _accounts(self, paid: int) -> str:
        night = self._workspace.programme.night
        if night and (takings := NightBudget.of(night).takings):
            sums = {"takings": takings, "paid": paid, "left": takings - paid}
            written = {name: money(amount / 100) for name, amount in sums.items()}
            return tr("Taken {takings}, paid {paid}, left {left}.", **written)
        return tr("Paid so far: {amount}.", amount=money(paid / 100)) if paid else ""

    def _show_name(self, row: int) -> None:
        self.name.setText(self._awards[row][1].winner if 0 <= row < len(self._awards) else "")

    def _take_name(self) -> None:
        if self._awards and self.name.isModified():
            self.name.setModified(False)
            self._workspace.awards.name_winner(self._awards[self.list.currentRow()][1], self.name.text().strip())

    def _take_back(self) -> None:
        if self._awards:
            self._workspace.awards.take_back(self._awards[self.list.currentRow()][1])


def _entry(place: int, record: Record, award: Award, amount: int) -> str:
    about = {"game": place + 1, "prize": shortened(prize_name(record.game, award.prize), 14), "call": won_on(award)}
    if won_on(award) < award.call:
        first = tr("Game {game}, {prize}, call {call} (late)", **about)
    else:
        first = tr("Game {game}, {prize}, call {call}", **about)
    card = record.card_name(award.card - 1) if award.card else tr("Own card")
    paid = money(amount / 100) if any(record.game.stakes) else ""
    return f"{first}\N{LINE SEPARATOR}{' · '.join(filter(None, [card, paid, award.winner]))}"
