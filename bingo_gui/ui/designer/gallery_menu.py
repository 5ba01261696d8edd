"""A menu of patterns. Pointing at one shows its curve."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from ...model.bingo import Prize
from ...model.checked import GameError
from ...model.limits import MAX_PATTERNS
from ...model.patterns import expand
from ...workspace.design.answers import Answers
from ...workspace.design.edits import Design
from ...workspace.state import Pin
from ..widgets import theme
from .thumbnails import pattern_icon


class GalleryMenu(QMenu):
    def __init__(self, design: Design, answers: Answers, fill: Callable[[], object], parent: QWidget) -> None:
        """`fill` is to `offer` the patterns, each time that the menu opens."""
        super().__init__(parent)
        self.setObjectName("gallery")
        self._design = design
        self._answers = answers
        self._prizes: dict[QAction, Prize] = {}
        self._pointed_at: QAction | None = None
        self.aboutToShow.connect(self.clear)
        self.aboutToShow.connect(lambda: self._prizes.clear())
        self.aboutToShow.connect(fill)
        self.aboutToHide.connect(lambda: answers.preview(None))
        self.hovered.connect(self._preview)

    def offer(self, prize: Prize, chosen: Callable[[], object]) -> None:
        size = self._design.bingo.pattern_size
        own, also = (expand(sources, *size, MAX_PATTERNS) for sources in (prize.patterns, prize.also))
        cells = frozenset[int]().union(*(pattern.cells for pattern in own[: prize.need] + also[-1:]))
        self._prizes[self.addAction(pattern_icon(*size, cells, theme.of(self).colours), prize.name, chosen)] = prize

    def _preview(self, action: QAction) -> None:
        prize, shown = self._prizes.get(action), self._answers.previewed
        if prize and shown and action is self._pointed_at:
            return
        self._pointed_at, design = action, None
        with suppress(GameError):  # as when the free cells alone would win it
            design = Pin(replace(self._design.bingo.rules, prizes=(prize,)), 0, prize.name) if prize else None
        self._answers.preview(design)
