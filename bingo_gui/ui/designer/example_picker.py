"""The game's name, which opens a gallery of the examples. Each picture is made from its game's card and curve."""

from functools import cache, lru_cache, partial
from math import ceil

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from ...figures.openings import OPENINGS
from ...files.games.examples import EXAMPLES, example_game
from ...model.bingo import Bingo
from ...model.editing.drawing import sample_cells
from ...model.game import Game
from ...model.language import tr
from ...model.results import Exact
from ...model.sittings.plan import Kind
from ...model.words import shortened
from ...studies.answers import curve
from ...workspace.jobs.worker import Priority
from ...workspace.workspace import Workspace
from ..widgets import theme
from ..widgets.painting import LEFT, RIGHT, blank_pixmap, box, disc, grid_cell, painting, thumbnail, write
from ..widgets.picture_grid import Offer, PictureGrid, beside_the_column

_game = cache(example_game)  # to build them all would slow the launch
_IMAGE = QSize(184, 84)
_TILE = QSize(202, 136)
_BARS = 26


class ExamplePicker(QPushButton):
    opened = Signal(str)  # an example's name

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setObjectName("picker")
        self.setAccessibleName(tr("Examples"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.title = ""
        self.questions = workspace.answers.asker()
        self._workspace = workspace
        self._is_changed = False
        self._grid: PictureGrid | None = None
        self.clicked.connect(self._offer)
        self.questions.answered.connect(self._add_curves)
        workspace.design.changed.connect(self._show)
        self._show()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        look, area = theme.of(self), QRectF(self.rect())
        px, colours = look.px, look.colours
        words = area.adjusted(px(46), 0, -px(24), 0)
        with painting(self) as painter:
            card = QRectF(px(8), area.center().y() - px(15), px(30), px(30))
            _paint_card(painter, card, self._workspace.design.game, colours.accent, colours.border)
            upper, lower = words.translated(0, -px(7)), words.translated(0, px(10))
            write(painter, upper if self._is_changed else words, self.title, theme.bold(px(15)), colours.text, LEFT)
            if self._is_changed:
                write(painter, lower, tr("with your changes"), theme.font(px(12)), colours.muted, LEFT)
            write(painter, area.adjusted(0, 0, -px(10), -px(2)), "›", theme.font(px(20)), colours.muted, RIGHT)

    def _show(self) -> None:
        game, example = self._workspace.design.game, self._workspace.design.example
        self.title = shortened(game.name, 60)
        self._is_changed = example is not None and (example.rules, example.faces) != (game.rules, game.faces)
        self.setAccessibleDescription(self.title)
        self.setToolTip(tr("Choose another example"))
        self.update()

    def _offer(self) -> None:
        self._grid = self._grid or PictureGrid(tr("Examples"), self)
        scale, titles = theme.of(self).scale, [_game(name).name for name in EXAMPLES]
        current = titles.index(self.title) if self.title in titles else -1
        self._grid.pop_up(self._pictures(), _IMAGE * scale, _TILE * scale, beside_the_column(self, 1), current)

    def _add_curves(self) -> None:
        if self._grid and self._grid.isVisible():
            self._grid.pictures = self._pictures()
            self._grid.viewport().update()

    def _pictures(self) -> list[Offer]:
        pictures = []
        for name in EXAMPLES:
            answer = self.questions.ask(Priority.OTHER_CURVE, curve, _game(name).rules, 0)
            icon = _icon(name, _bars(answer) if isinstance(answer, Exact) else ())
            pictures.append(Offer(_game(name).name, icon, partial(self._open, name), OPENINGS[name].question))
        return pictures

    def _open(self, name: str) -> None:
        if self._workspace.state.kind == Kind.NIGHT:  # it takes the place of one of the night's games
            self._workspace.programme.swap_game(_game(name))
        else:
            self._workspace.saving.open_example(_game(name))
            self.opened.emit(name)


def _bars(answer: Exact) -> tuple[float, ...]:
    """The curve's shape, with its highest bar at 1."""
    if not answer.pmf:
        return ()
    chances = np.array(answer.pmf[: answer.distribution.quantile(0.99)])
    step = ceil(len(chances) / _BARS)
    bars = np.add.reduceat(chances, range(0, len(chances), step))
    return tuple((bars / bars.max()).tolist())


@lru_cache(maxsize=64)
def _icon(name: str, bars: tuple[float, ...]) -> QIcon:
    pixmap = blank_pixmap(_IMAGE.width(), _IMAGE.height(), 2.5)
    whole = QRectF(QPointF(), QSizeF(_IMAGE))
    chart = whole.adjusted(88, 12, -8, -10)
    with painting(pixmap) as painter:
        box(painter, whole, 6, theme.STAGE)
        _paint_card(painter, QRectF(8, 10, 72, 64), _game(name), theme.GOLD, theme.LIGHT.accent_soft)
        for place, height in enumerate(bars):
            bar = grid_cell(chart, 1, len(bars), place)
            painter.fillRect(
                bar.adjusted(0, bar.height() * (1 - height), -bar.width() / 5, 0), QColor(theme.LIGHT.bars)
            )
    return QIcon(pixmap)


def _paint_card(painter: QPainter, area: QRectF, game: Game, on: str, off: str) -> None:
    """The card with one way to win or, for a race, each player's pattern."""
    if isinstance(game, Bingo):
        cells = sample_cells(game.prizes[0], *game.pattern_size)
        thumbnail(painter, area, *game.pattern_size, cells, on, off)
        return
    patterns = [player.pattern[:4] for player in game.players[:3]]
    side = min(area.width() / max(map(len, patterns)), area.height() / len(patterns))
    top = area.center().y() - side * len(patterns) / 2
    for line, pattern in enumerate(patterns):
        for place, face in enumerate(pattern):
            coin = QRectF(area.left() + place * side, top + line * side, side, side)
            disc(painter, coin.center(), side * 0.45, on if face == game.faces[0] else off)
            if side > 16:
                write(painter, coin, face, theme.bold(side * 0.5), theme.LIGHT.text)
