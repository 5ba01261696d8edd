"""How many dealt cards there are, and who calls for them."""

from bisect import bisect_left

from PySide6.QtWidgets import QWidget

from ...model.bingo import Bingo
from ...model.limits import MAX_PLAYERS
from ...workspace.design.answers import Answers
from ...workspace.design.edits import Design
from ..widgets.basics import column, label, row, tip
from ..widgets.segmented import Segmented
from ..widgets.stepper import Stepper
from .edit_slider import EditSlider

_STOPS = sorted({round(m * 10**power) for power in range(5) for m in (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10)})


class PlayersSection(QWidget):
    def __init__(self, design: Design, answers: Answers) -> None:
        super().__init__()
        self.count = Stepper("Players", 1, MAX_PLAYERS, lambda players: design.change("Players", players=players))
        self.slider = EditSlider(
            "Players, from few to many",
            0,
            len(_STOPS) - 1,
            design,
            answers,
            lambda stop: design.change("Players", players=_STOPS[stop]),
        )
        callers = {"shared": "One caller", "separate": "One each"}
        self.callers = Segmented("Caller", callers, lambda caller: design.change("Caller", caller=caller))
        self.callers.setToolTip(
            tip("One caller: everyone hears the same numbers.\nOne each: every player draws their own.")
        )
        self.setLayout(column(label("Players", "heading"), row(self.count, 8, self.slider)))

    def show_game(self, game: Bingo) -> None:
        self.setVisible(not game.cards)
        self.count.show_value(game.players)
        self.slider.show_value(bisect_left(_STOPS, game.players))
        self.callers.show_value(game.caller)
