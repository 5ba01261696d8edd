"""How many dealt cards there are, and who calls for them."""

from bisect import bisect_left

from PySide6.QtWidgets import QWidget

from ...model.bingo import Bingo
from ...model.counts import players_count
from ...model.language import tr
from ...model.limits import MAX_PLAYERS
from ...workspace.design.answers import Answers
from ...workspace.design.edits import Design
from ...workspace.sitting.picking import Picking
from ..widgets.basics import boxed, button, column, label, row, tip, wrapping_row
from ..widgets.segmented import Segmented
from ..widgets.stepper import Stepper
from .edit_slider import EditSlider

_STOPS = sorted({round(m * 10**power) for power in range(5) for m in (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10)})


class PlayersSection(QWidget):
    def __init__(self, design: Design, answers: Answers, picking: Picking) -> None:
        super().__init__()
        self.count = Stepper(
            tr("Players"), 1, MAX_PLAYERS, lambda players: design.change(tr("Players"), players=players)
        )
        self.slider = EditSlider(
            tr("Players, from few to many"),
            0,
            len(_STOPS) - 1,
            design,
            answers,
            lambda stop: design.change(tr("Players"), players=_STOPS[stop]),
        )
        callers = {"shared": tr("One caller"), "separate": tr("One each")}
        self.callers = Segmented(tr("Caller"), callers, lambda caller: design.change(tr("Caller"), caller=caller))
        self.callers.setToolTip(
            tip(tr("One caller: everyone hears the same numbers.\nOne each: every player draws their own."))
        )
        self._heading = label(role="heading")
        self._pick = button(tr("Pick own cards"), picking.pick_own, role="link")
        self._deal = button(tr("Deal the cards"), picking.deal_instead, role="link")
        self._dealt = boxed(row(self.count, 8, self.slider))
        self.setLayout(column(wrapping_row(self._heading, None, self._pick, self._deal), self._dealt))

    def show_game(self, game: Bingo) -> None:
        self._heading.setText(players_count(game.players) if game.cards else tr("Players"))
        self._dealt.setVisible(game.deals)
        self._pick.setVisible(game.deals and not game.holds_strips)
        self._deal.setVisible(not game.deals)
        self.callers.setVisible(game.players > 1)
        self.count.show_value(game.players)
        self.slider.show_value(bisect_left(_STOPS, game.players))
        self.callers.show_value(game.caller)
