"""As many cards as can be read, under the winning rule."""

from dataclasses import replace
from math import ceil, inf

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ...model.bingo import Bingo
from ...model.game import card_name, is_horse_race
from ...model.language import numeral, tr, trn
from ...model.limits import MAX_PICKED
from ...model.sittings.audience import ranked_in_public
from ...model.words import approximately, labelled, percent, shortened
from ...simulation.snapshot import CardView, Snapshot
from ..widgets import theme
from ..widgets.basics import button
from ..widgets.painting import LEFT, RIGHT, box, cell_at, grid_cell, inset, painting, text_width, write
from ..widgets.sectors import sector_colours
from ..widgets.settings import Settings
from .card_picture import CANNOT_WIN, CardFace, CardShape, card_picture
from .card_places import card_places
from .celebration import Celebration
from .commentary import Room, the_rest, winning_rule
from .device import SETTLED, Motion
from .part import StageView
from .rule_picture import RulePicture
from .track import lanes_in, number_place, paint_lane


def _to_go(view: CardView) -> float:
    return inf if view.to_go is None else view.to_go


def _steps(moment: Snapshot) -> list[float]:
    return [len(view.ticked) for view in moment.cards]


class CardsView(StageView):
    turned_to = Signal(int)  # the first player on another page
    arranged = Signal()

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Cards"))
        self.faces: list[CardFace] = []
        self.places: list[QRectF] = []
        self.heading = self.aside = self._rule_words = ""
        self.rule = RulePicture(settings, self)
        self.celebration = Celebration(settings.animate, self)
        self.cursor_cell: tuple[int, int] | None = None  # the player and cell being edited
        self.reading: tuple[int, int] | None = None  # the player and cell that the keyboard is on
        self._shown: tuple[Bingo, Snapshot, dict[int, float], int] | None = None
        self.room = Room()
        self.most_cards = MAX_PICKED
        self.can_edit = True
        self.shows_awaited = False  # the cells that would win
        self.is_secretive = False  # that a card cannot win is for the class to find out
        self.spares_pupils = False  # once play has begun, only the leaders are named
        self._leaders: list[int] = []
        self.racing = False  # whether the cards are drawn as horses
        self._steps: list[float] = []  # of each horse
        self._odds_margin: float | None = None
        self._page_turns = (0, 0)
        self.back = button(
            "‹", lambda: self.turned_to.emit(self._page_turns[0]), role="stage", name=tr("Earlier cards")
        )
        self.forward = button(
            "›", lambda: self.turned_to.emit(self._page_turns[1]), role="stage", name=tr("Later cards")
        )
        for each in self.back, self.forward:
            each.setParent(self)
            each.hide()

    def show_round(
        self,
        game: Bingo,
        moment: Snapshot | None,
        odds: dict[int, float],
        chosen: int,
        odds_margin: float | None = None,
    ) -> None:
        """`odds` are each card's share of the prize from here. With a margin, they are simulated."""
        self._shown = (game, moment, odds, chosen) if moment else None
        self._odds_margin = odds_margin
        self.racing = is_horse_race(game)
        self._arrange()

    @property
    def won_moment(self) -> Snapshot | None:
        """The moment on show, once a prize is won. From then on a card can be asked how lucky it was."""
        return self._shown[1] if self._shown and any(self._shown[1].wins) else None

    def is_spared(self, player: int) -> bool:
        """Whether nothing may be said of how this player is doing."""
        return self.spares_pupils and player not in self._leaders

    @property
    def picked(self) -> bool:
        return bool(self._shown and self._shown[0].cards)

    @property
    def drawn(self) -> int:
        return len(self._shown[1].draws) if self._shown else 0

    @property
    def players(self) -> list[int]:
        """The players whose cards can be read, on show or not."""
        return sorted(view.player for view in self._shown[1].cards) if self._shown else []

    def face_of(self, player: int) -> CardFace | None:
        views = self._shown[1].cards if self._shown else ()
        return next((self._face(view) for view in views if view.player == player), None)

    def mark_reading(self, reading: tuple[int, int] | None) -> None:
        """The card being read stays on show, however far it is from winning."""
        self.reading = reading
        self._arrange()

    def move_on(self, motion: Motion) -> None:
        """A horse takes its step as soon as the device is at rest."""
        if self.racing and self.faces and motion.share > SETTLED:
            stride = (motion.share - SETTLED) / (1 - SETTLED)
            ends = zip(_steps(motion.before), _steps(motion.after), strict=True)
            self._steps = [old + (new - old) * stride for old, new in ends]
            self.update()

    def cell_under(self, point: QPointF) -> tuple[int, int] | None:
        """The player and the cell. A horse's lane counts as its first cell."""
        for face, place in zip(self.faces, self.places, strict=True):
            if place.contains(point):
                cell = cell_at(self.shape.cells(place), self.shape.rows, self.shape.columns, point)
                return face.view.player, 0 if self.racing else cell or 0
        return None

    def cell_rect(self, player: int, cell: int) -> QRectF | None:
        for face, place in zip(self.faces, self.places, strict=True):
            if face.view.player == player and self.racing:
                return number_place(place, self.shape)
            if face.view.player == player:
                return grid_cell(self.shape.cells(place), self.shape.rows, self.shape.columns, cell)
        return None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        line = QRectF(2, 0, self.back.x() - 8 if self.back.isVisible() else self.width() - 2, 20 * self.unit)
        with painting(self) as painter:
            line.setLeft(self.rule.width() + 2 if self.rule.isVisible() else 2)
            small = theme.font(12.5 * self.unit)
            spare = line.width() - 0.8 * text_width(self._rule_words, theme.bold(12.5 * self.unit)) - 12
            explains_odds = self.aside == self._odds_heading
            if text_width(self.aside, small) <= spare or self.back.isVisible() or explains_odds:
                line.setWidth(
                    line.width() - write(painter, line, self.aside, small, theme.WHITE, RIGHT, least=self.least) - 12
                )
            write(painter, line, self.heading, theme.bold(12.5 * self.unit), theme.STAGE_MUTED, LEFT, least=self.least)
            self._paint_track(painter) if self.racing else self._paint_cards(painter)
            if (cursor := self.cursor_cell or self.reading) and (cell := self.cell_rect(*cursor)):
                box(painter, inset(cell, 1), 4, None, theme.WHITE if self.racing else theme.LIGHT.text, 2.5 * self.unit)

    def _paint_cards(self, painter: QPainter) -> None:
        for face, place in zip(map(self.celebration.lighting, self.faces), self.places, strict=True):
            picture = card_picture(
                self.shape, face, round(place.width()), round(place.height()), self.devicePixelRatio()
            )
            painter.drawPixmap(place.topLeft(), picture)

    def _paint_track(self, painter: QPainter) -> None:
        colours = sector_colours([self.shape.text_of(face.view.cells[0]) for face in self.faces])
        for face, lane, colour, steps in zip(self.faces, self.places, colours, self._steps, strict=False):
            paint_lane(painter, lane, self.shape, face, colour, steps)

    def _arrange(self) -> None:
        self.faces = []
        self.places = []
        self.heading = ""
        self.aside = ""
        paged = bool(self._shown) and self._choose_cards()
        self.rule.setVisible(bool(self._shown) and not self.racing)
        self.rule.unit = self.unit
        self.rule.setGeometry(2, 0, self.rule.wanted_width, round(22 * self.unit))
        for step, each in enumerate([self.forward, self.back], 1):
            each.setVisible(paged)
            each.setGeometry(
                self.width() - step * round(30 * self.unit), 0, round(27 * self.unit), round(20 * self.unit)
            )
        self.arranged.emit()
        self.update()

    def _choose_cards(self) -> bool:
        """Choose which cards to show. Returns whether there are pages to turn."""
        assert self._shown
        game, moment, odds, chosen = self._shown
        banded = game.card_layout.has_full_bands and not game.cards
        self.shape = CardShape.of(game, self.unit, banded=banded, least=self.least)
        views = list(moment.cards)
        area = QRectF(self.rect()).adjusted(0, 24 * self.unit, 0, 0)
        if self.racing:
            self.places = lanes_in(area, len(views), self.unit)
        else:
            wanted = min(len(views), self.most_cards)
            self.places = card_places(self.shape, area.width(), area.height(), area.top(), wanted, picked=self.picked)
        self._steps = _steps(moment) if self.racing else []
        is_ranked = self.spares_pupils and moment.draws
        hopeful = sorted((view for view in views if is_ranked and view.to_go is not None), key=_to_go)
        ahead = ranked_in_public(game.players)
        self._leaders = [view.player for rank, view in enumerate(hopeful) if rank < ahead or view.won_on]
        room = len(self.places)
        editable = bool(game.cards) and not moment.draws
        invites = editable and self.can_edit and not self.least  # large type leaves no room
        self._rule_words = winning_rule(game, moment, self.room)
        self.heading, invitation = self._rule_words, tr("Click a cell to change it")
        if self.racing:
            self.heading = tr("First to {count} steps wins", count=game.columns)
            invitation = tr("Click a lane to change its number")
        if invites:
            self.heading += f". {invitation}"
        self.rule.show_rule(game, moment.prize)
        paged = editable and room < len(views)
        read = [view for view in views if self.reading and view.player == self.reading[0]]
        if paged:
            first = (read[0].player if read and not self.cursor_cell else chosen) // room * room
            self._page_turns = (
                (first - room) % (ceil(len(views) / room) * room),
                first + room if first + room < len(views) else 0,
            )
            self.aside = tr(
                "{first}–{last} of {count}", first=first + 1, last=min(first + room, len(views)), count=len(views)
            )
            views = views[first : first + room]
        else:

            def interest(view: CardView) -> tuple[bool, float, int, float]:
                """While a prize waits for more winners, those that it has make way."""
                is_old_news = not moment.wins[moment.prize] and (view.won_on or inf) < len(moment.draws)
                return is_old_news, _to_go(view), view.won_on or 0, -odds.get(view.player, 0)

            nearest = sorted(views, key=lambda view: (self.is_spared(view.player), interest(view)))
            views = views if room == len(views) == game.players else nearest[:room]
            views = views[:-1] + read if read and read[0] not in views else views
            shown_to_go = [view.to_go for view in views if view.to_go is not None]
            self.aside = the_rest(moment, shown_to_go) or (self._odds_heading if odds else "")
            winners_are_on_show = self.won_moment and moment.over and moment.away[0] == shown_to_go.count(0)
            if winners_are_on_show and self.room.given is None:
                self.aside = tr("Lucky? Click a lane") if self.racing else tr("Lucky? Click a card")
        self.places = self.places[: len(views)]
        meaning = tr("each card's share of the prize from here, on average, when a tie splits it")
        invitation = tr("Click a card to see how lucky it was") if self.won_moment else ""
        self.setToolTip(labelled(self._odds_heading, meaning) if odds else invitation)
        self.faces = [self._face(view) for view in views]
        return paged

    def _face(self, view: CardView) -> CardFace:
        assert self._shown
        game, moment, odds, _ = self._shown
        editable = bool(game.cards) and not moment.draws
        view = view if self.shows_awaited else replace(view, awaited=frozenset())
        if self.is_spared(view.player):
            return CardFace(view, "" if moment.draws else card_name(game, view.player), "", secretive=True)
        hopeful = view.to_go is not None and bool(odds) and (bool(game.cards) or odds[view.player] >= 0.005)
        chance = approximately(self._share(odds[view.player]), self._odds_margin is not None) if hopeful else ""
        status = "" if chance and editable else self._status(view, moment, brief=bool(chance))
        name = card_name(game, view.player, self.room.serials)
        name = tr("{strip}: best ticket", strip=name) if game.holds_strips else name
        return CardFace(view, name, status, chance, self.is_secretive)

    @property
    def _odds_heading(self) -> str:
        if self._odds_margin is None:
            return tr("Exact share of the prize")
        return tr("Simulated share, ±{margin}%", margin=max(ceil(round(100 * self._odds_margin, 6)), 1))

    def _share(self, share: float) -> str:
        """A share of the prize as text. A simulated one has no more figures than its margin supports."""
        if (self.least or self.racing) and 0 < share < 0.001:
            return "<" + numeral(0.001, ".1%")
        return percent(share) if self._odds_margin is None else numeral(share, ".0%")

    def _status(self, view: CardView, moment: Snapshot, *, brief: bool) -> str:
        own_draw = "" if view.last_draw is None else f"[{shortened(self.shape.text_of(view.last_draw), 12)}] "
        if view.won_on and self.room.given is not None:
            is_given = any((award.prize, award.card) == (moment.prize, view.player + 1) for award in self.room.given)
            return tr("Bingo!") if is_given else tr("Not claimed")
        if view.won_on and view.won_on == len(moment.draws):
            return own_draw + tr("Bingo!")
        if view.won_on:
            return tr("Won on {won_on}", won_on=view.won_on)
        if view.to_go is None:
            return "" if self.is_secretive else CANNOT_WIN
        lacking = (
            trn("{count} pattern to go", "{count} patterns to go", view.to_go)
            if moment.counts_patterns
            else tr("{count} to go", count=view.to_go)
        )
        return own_draw if brief and own_draw else own_draw + lacking
