"""As many cards as can be read, under the winning rule."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ...model.bingo import Bingo
from ...model.words import counted, percent
from ...simulation.snapshot import CardView, Snapshot
from ..widgets import theme
from ..widgets.basics import button
from ..widgets.painting import LEFT, RIGHT, box, grid_cell, inset, painting, thumbnail, write
from .card_picture import CardFace, CardShape, card_picture
from .commentary import card_name, the_rest, winning_rule
from .part import StageView

_LEGIBLE_CELL = 25
_NARROWEST_CARD = 118
_LARGEST_CELL = 90


class CardsView(StageView):
    turned_to = Signal(int)  # the first player on another page
    arranged = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("Cards")
        self.faces: list[CardFace] = []
        self.places: list[QRectF] = []
        self.heading = self.aside = ""
        self.patterns: list[frozenset[int]] = []  # those that were drawn, beside the rule
        self.cursor_cell: tuple[int, int] | None = None  # the player and cell being edited
        self._shown: tuple[Bingo, Snapshot, Sequence[float], int] | None = None
        self._page_turns = (0, 0)
        self.back = button("‹", lambda: self.turned_to.emit(self._page_turns[0]), role="stage", name="Earlier cards")
        self.forward = button("›", lambda: self.turned_to.emit(self._page_turns[1]), role="stage", name="Later cards")
        for each in self.back, self.forward:
            each.setParent(self)
            each.hide()

    def show_round(self, game: Bingo, moment: Snapshot | None, odds: Sequence[float], chosen: int) -> None:
        self._shown = (game, moment, odds, chosen) if moment else None
        self._arrange()

    def cell_rect(self, player: int, cell: int) -> QRectF | None:
        for face, place in zip(self.faces, self.places, strict=True):
            if face.view.player == player:
                return grid_cell(self.shape.cells(place), self.shape.rows, self.shape.columns, cell)
        return None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        line = QRectF(2, 0, self.back.x() - 8 if self.back.isVisible() else self.width() - 2, 20 * self.unit)
        with painting(self) as painter:
            aside = write(painter, line, self.aside, theme.font(12.5 * self.unit), theme.WHITE, RIGHT)
            line.setWidth(line.width() - aside - 12)
            for cells in self.patterns:
                place = QRectF(line.left(), 0, 22 * self.unit * self.shape.columns / self.shape.rows, 22 * self.unit)
                if place.right() < self.width() / 3:
                    thumbnail(painter, place, self.shape.rows, self.shape.columns, cells, theme.GOLD, theme.STAGE_CHIP)
                    line.setLeft(place.right() + 5 * self.unit)
            write(painter, line, self.heading, theme.bold(12.5 * self.unit), theme.STAGE_MUTED, LEFT)
            for face, place in zip(self.faces, self.places, strict=True):
                picture = card_picture(
                    self.shape, face, round(place.width()), round(place.height()), self.devicePixelRatio()
                )
                painter.drawPixmap(place.topLeft(), picture)
            if self.cursor_cell and (cell := self.cell_rect(*self.cursor_cell)):
                box(painter, inset(cell, 1), 4, None, theme.LIGHT.text, 2.5 * self.unit)

    def _arrange(self) -> None:
        self.faces = []
        self.places = []
        self.patterns = []
        self.heading = ""
        self.aside = ""
        paged = bool(self._shown) and self._choose_cards()
        for step, each in enumerate([self.forward, self.back], 1):
            each.setVisible(paged)
            each.setGeometry(
                self.width() - step * round(30 * self.unit), 0, round(27 * self.unit), round(20 * self.unit)
            )
        self.setAccessibleDescription(
            "; ".join(f"{face.name}: {face.status} {face.odds}".strip() for face in self.faces)
        )
        self.arranged.emit()
        self.update()

    def _choose_cards(self) -> bool:
        """Returns whether there are pages to turn."""
        assert self._shown
        game, moment, odds, chosen = self._shown
        banded = game.layout == "columns" and not game.cards
        self.shape = CardShape(
            game.rows, game.columns, game.layout == "ticket", banded, game.band_letters * banded, self.unit
        )
        views = list(moment.cards)
        self.places = self._places(len(moment.cards))
        room = len(self.places)
        editable = bool(game.cards) and not moment.draws
        self.heading = "Click a cell, then type or use the board" if editable else winning_rule(game, moment)
        self.patterns = game.drawn_patterns(moment.prize)
        paged = editable and room < len(views)
        if paged:
            first = chosen // room * room
            self._page_turns = (
                (first - room) % (ceil(len(views) / room) * room),
                first + room if first + room < len(views) else 0,
            )
            self.aside = f"{first + 1}–{min(first + room, len(views))} of {len(views)}"
            views = views[first : first + room]
        else:
            nearest = sorted(views, key=lambda view: (view.to_go, view.won_on or 0, -odds[view.player] if odds else 0))
            views = views if room == len(views) == sum(moment.away) else nearest[:room]
            self.aside = the_rest(moment, [view.to_go or 0 for view in views]) or (
                "Exact chance to win alone" if odds else ""
            )
        self.places = self.places[: len(views)]
        self.setToolTip("The percentage is each card's exact chance of winning alone, from here" if odds else "")
        for view in views:
            chance = percent(odds[view.player]) if odds else ""
            status = "" if chance and editable else self._status(view, moment, brief=bool(chance))
            self.faces.append(CardFace(view, card_name(game, view.player), status, chance))
        return paged

    @staticmethod
    def _status(view: CardView, moment: Snapshot, *, brief: bool) -> str:
        own_draw = "" if view.last_draw is None else f"[{view.last_draw}] "
        if view.won_on:
            return own_draw + "Bingo!" if view.won_on == len(moment.draws) else f"Won on {view.won_on}"
        lacking = view.to_go if moment.to_go_unit == "tick" else counted(view.to_go or 0, moment.to_go_unit)
        return own_draw if brief and own_draw else f"{own_draw}{lacking} to go"

    def _places(self, wanted: int) -> list[QRectF]:
        """The grid that holds the most legible cards, up to the number wanted, and of those the largest."""
        shape = self.shape
        unit = self.unit
        gap = 8 * self.unit
        area = QRectF(self.rect()).adjusted(0, 24 * unit, 0, 0)
        (side, top) = shape.margins
        narrowest = _NARROWEST_CARD * unit * (1.3 if self._shown and self._shown[0].cards else 1)

        def card_size(down: int, across: int) -> tuple[float, float, float]:
            width, height = (area.width() + gap) / across - gap, (area.height() + gap) / down - gap
            cell = min((width - 2 * side) / shape.columns, (height - top - side) / shape.rows, _LARGEST_CELL * unit)
            width = min(width, max(cell * (1.8 if down > 1 else 1.3) * shape.columns + 2 * side, narrowest))
            return cell, width, min(height, cell * 1.45 * shape.rows + top + side)

        def merit(grid: tuple[int, int]) -> tuple[int, float, int]:
            cell, width, _ = card_size(*grid)
            legible = cell >= _LEGIBLE_CELL * unit and width >= narrowest
            return min(grid[0] * grid[1], wanted) if legible else 0, cell, -grid[0] * grid[1]

        down, across = max(((down, across) for down in range(1, 5) for across in range(1, 9)), key=merit)
        _, width, height = card_size(down, across)
        count = min(down * across, wanted)
        width, height = max(int(width), 1), max(int(height), 1)
        corners = ((n % across * (width + gap), area.top() + n // across * (height + gap)) for n in range(count))
        return [QRectF(int(x), int(y), width, height) for x, y in corners]
