"""A grid of patterns, over the stage. Pointing at one shows its curve on the chart below."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from ...model.bingo import Bingo, Prize
from ...model.checked import GameError
from ...model.editing.drawing import sample_cells
from ...model.language import tr
from ...workspace.design.answers import Answers
from ...workspace.design.edits import Design
from ...workspace.state import Pin
from ..widgets import theme
from ..widgets.picture_grid import Offer, PictureGrid, beside_the_column
from .thumbnails import pattern_icon


class PatternGallery:
    def __init__(self, design: Design, answers: Answers, button_: QWidget) -> None:
        self._design = design
        self._answers = answers
        self._button = button_
        self._prizes: list[Prize] = []
        self._grid: PictureGrid | None = None

    def offer(self, choices: list[tuple[Prize, Callable[[], object]]], *more: Offer) -> None:
        look, game = theme.of(self._button), self._design.bingo
        if not self._grid:
            self._grid = PictureGrid(tr("Patterns"), self._button)
            self._grid.pointed_at.connect(self._preview)
        self._prizes = [prize for prize, _ in choices]
        size = game.pattern_size
        pictures = [
            Offer(prize.name, pattern_icon(*size, sample_cells(prize, *size), look.colours), chosen)
            for prize, chosen in choices
        ]
        image, tile = QSize(look.px(46), look.px(46)), QSize(look.px(84), look.px(88))
        self._grid.pop_up([*pictures, *more], image, tile, beside_the_column(self._button, 0.48))

    def _preview(self, place: int) -> None:
        design = None
        with suppress(GameError):  # as when the free cells alone would win it
            if 0 <= place < len(self._prizes) and isinstance(game := self._design.game, Bingo):
                design = Pin(replace(game, prizes=(self._prizes[place],)), 0, self._prizes[place].name)
        self._answers.preview(design)
