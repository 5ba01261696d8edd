"""The designer: the example picker, the controls for this kind of game, and Pin."""

from typing import Any

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ...model.bingo import Bingo
from ...model.game import Game
from ...model.language import tr
from ...model.race import Race
from ...workspace.workspace import Workspace
from ..widgets import theme
from ..widgets.basics import boxed, button, column, laid_out_once, row, scrolling, tip
from ..widgets.later import Later
from .bingo_part import BingoDesigner
from .example_picker import ExamplePicker
from .race_part import RaceDesigner

_MARGIN = 15
_SMALL_MARGIN = 10


class Designer(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._design = workspace.design
        self.picker = ExamplePicker(workspace)
        self._bingo = Later(lambda: BingoDesigner(workspace))
        self._race = Later(lambda: RaceDesigner(workspace.design, workspace.answers))
        self._parts: dict[type[Game], Later[Any]] = {Bingo: self._bingo, Race: self._race}
        pin = button(tr("Pin this curve"), workspace.answers.pin)
        pin.setToolTip(tip(tr("Keep the exact curve on the chart, to compare with the next design (K)")))
        top = row(self.picker)
        self._middle = middle = column(*self._parts.values(), None)
        foot = row(pin)
        self._inset = top, middle, foot
        self.setLayout(column(3, top, 9, scrolling(boxed(middle)), 4, foot, 9, spacing=0))
        for event in workspace.design.changed, workspace.design.refused, workspace.answers.hidden.changed:
            event.connect(self._show)
        self._show()

    @property
    def bingo(self) -> BingoDesigner:
        return self._bingo.made()

    @property
    def race(self) -> RaceDesigner:
        return self._race.made()

    def resizeEvent(self, event: QResizeEvent) -> None:
        margin = _MARGIN if theme.of(self).scale >= 1 else _SMALL_MARGIN
        for layout in self._inset:
            layout.setContentsMargins(margin, 0, margin - 1, 0)

    def showEvent(self, event: QShowEvent) -> None:
        self._show()

    def _show(self) -> None:
        if self.parentWidget() and not self.isVisible():  # as while a night is called
            return
        game = self._design.game
        for kind, part in self._parts.items():
            if shown := part.shown_if(kind is type(game)):
                with laid_out_once(shown.layout(), self._middle):
                    shown.show_game(game)
