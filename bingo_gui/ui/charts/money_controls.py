"""Above the Money view: a card's price, the prize's value, and the limit within which it is paid."""

from PySide6.QtWidgets import QWidget

from ...model.language import tr
from ...model.limits import MAX_DRAWS
from ...model.sittings.plan import Kind
from ...model.words import shortened
from ...workspace.workspace import Workspace
from ..widgets import theme
from ..widgets.amount_box import AmountBox
from ..widgets.basics import CheckBox, boxed, label, row
from ..widgets.flow import Flow
from ..widgets.stepper import Stepper

_USUAL_SHARE = 0.1  # of games, within a limit that has just been asked for


class MoneyControls(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        design = workspace.design
        self.price = AmountBox(tr("Price of a card"), lambda price: design.change(tr("Price"), price=price))
        self.value = AmountBox(
            tr("Value of the prize"), lambda value: design.change_prize(tr("Prize's value"), value=value)
        )
        self._priced = boxed(row(label(tr("A card costs")), self.price, 6, spacing=6))
        self._pays = label()
        self._limited = CheckBox(tr("only within"), self._limit)
        self.within = Stepper(tr("Limit"), 1, MAX_DRAWS, lambda within: design.change_prize(tr("Limit"), within=within))
        self._unit = label()
        paying = boxed(row(self._pays, self.value, 4, spacing=6))
        self.setLayout(Flow(self._priced, paying, boxed(row(self._limited, self.within, self._unit, spacing=6))))

    def refresh(self) -> None:
        state, game = self._workspace.state, self._workspace.design.bingo
        prize = game.prizes[state.prize]
        self._priced.setVisible(state.kind != Kind.NIGHT)  # a night prices a book, and not a card
        self.price.show_value(game.price)
        self._pays.setText(tr("{name} pays", name=shortened(prize.name, 14)))
        self.value.show_value(prize.value)
        self._limited.setMinimumHeight(self.value.sizeHint().height())
        self._limited.show_value(bool(prize.within))
        self._limited.setText(tr("only within") if prize.within else tr("with a limit"))
        self.within.show_value(prize.within or 1)
        self.within.setFixedWidth(theme.of(self).px(84 + 9 * len(str(prize.within))))
        self._unit.setText(game.draw_kind.unit)
        for part in self.within, self._unit:
            part.setVisible(bool(prize.within))

    def _limit(self, wanted: bool) -> None:
        design = self._workspace.design
        answer = self._workspace.answers.exact(design.game, design.prize)
        usual = answer and answer.distribution.quantile(_USUAL_SHARE)
        within = (usual or design.game.fewest_draws(design.prize)) if wanted else None
        design.change_prize(tr("Limit"), within=within)
