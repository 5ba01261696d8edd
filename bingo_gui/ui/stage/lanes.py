"""In a race: each player's progress along their pattern, and the score."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...model.language import numeral, tr, trn
from ...model.race import Race
from ...model.words import percent
from ...simulation.snapshot import Snapshot
from ...simulation.totals import Totals
from ..widgets import theme
from ..widgets.painting import LEFT, RIGHT, around, box, disc, painting, write
from .part import StageView

_INK = theme.LIGHT


class Lanes(StageView):
    tapped = Signal(int, int)  # a player, and a place in their pattern

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Players' progress and scores"))
        self._shown: tuple[Race, tuple[int, ...], list[int], int] | None = None
        self.coins: dict[tuple[int, int], QRectF] = {}  # as last painted
        self.odds: dict[int, float] = {}  # each player's share of the prize from here
        self.chance = ""  # that the next draw wins, in words

    @property
    def progress_in_words(self) -> str:
        if not self._shown:
            return ""
        race, progress, *_ = self._shown
        lanes = zip(race.players, progress, strict=True)
        return " ".join(
            tr("{name} has {done} of {count}.", name=player.name, done=done, count=len(player.pattern))
            for player, done in lanes
        )

    def show_round(self, race: Race, moment: Snapshot | None, totals: Totals) -> None:
        progress = moment.progress if moment else (0,) * len(race.players)
        wins = totals.wins.tolist() or [0] * len(race.players)
        self._shown = race, progress, wins, totals.ties
        lines = zip(race.players, progress, wins, strict=True)
        self.setAccessibleDescription(
            "; ".join(
                tr("{name}: {done} of {pattern}, {won} wins", name=p.name, done=done, pattern=p.pattern, won=won)
                for p, done, won in lines
            )
        )
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if coin := next((coin for coin, place in self.coins.items() if place.contains(event.position())), None):
            self.tapped.emit(*coin)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.coins = {}
        if not self._shown:
            return
        (race, progress, wins, ties) = self._shown
        unit = self.unit
        step = min((self.height() - 20 * unit) / len(race.players), 124 * unit)
        with painting(self) as painter:
            line = QRectF(2, 0, self.width() - 4, 20 * unit)
            font = theme.bold(12.5 * unit)
            heading = tr("Wins ({ties} tied)", ties=ties) if ties else tr("Wins")
            taken = write(painter, line, heading, font, theme.STAGE_MUTED, RIGHT)
            line.setWidth(line.width() - taken - 10 * unit)
            ink = theme.GOLD if self.chance else theme.STAGE_MUTED
            write(painter, line, self.chance or tr("First to spell their pattern"), font, ink, LEFT)
            for index, (player, done) in enumerate(zip(race.players, progress, strict=True)):
                lane = QRectF(2, 25 * unit + index * step, self.width() - 4, step * 0.92 - 3 * unit)
                won = done == len(player.pattern)
                fill, edge = ("#fff3cc", theme.GOLD) if won else (theme.WHITE, theme.WHITE)
                box(painter, lane, 6 * unit, fill, edge, 2 * unit)
                lane.adjust(10 * unit, 0, -10 * unit, 0)
                font = theme.bold(min(lane.height() * 0.62, 17 * unit))
                tall = lane.height() > 70 * unit
                words = QRectF(lane.left(), lane.top(), lane.width(), 34 * unit if tall else lane.height())
                name = QRectF(words.left(), words.top(), words.width() * (0.6 if tall else 0.22), words.height())
                text = trn("{who} wins!", "{who} tie!", 1, who=player.name) if won and tall else player.name
                taken = write(painter, name, text, font, _INK.text, LEFT)
                if index in self.odds and (beside := name.adjusted(taken + 8 * unit, 0, 0, 0)).width() > 44 * unit:
                    write(painter, beside, percent(self.odds[index]), font, _INK.exact, LEFT)
                score = words.adjusted(words.width() * (0.62 if tall else 0.84), 0, 0, 0)
                write(painter, score, numeral(wins[index]), font, _INK.accent, RIGHT)
                track = (
                    lane.adjusted(0, 30 * unit, 0, -6 * unit)
                    if tall
                    else lane.adjusted(name.width() + 4, 1, -score.width() - 4, -1)
                )
                pitch = min(track.height(), track.width() / max(len(other.pattern) for other in race.players))
                for place, face in enumerate(player.pattern):
                    centre = QPointF(track.left() + (place + 0.5) * pitch, track.center().y())
                    self.coins[index, place] = around(centre, pitch / 2)
                    spelt = place < done
                    coin, rim = (_INK.accent, None) if spelt else (_INK.window, _INK.faint)
                    disc(painter, centre, pitch * 0.44, coin, rim)
                    if self.chance and place == done == len(player.pattern) - 1:
                        box(painter, around(centre, pitch * 0.44), pitch * 0.44, None, theme.GOLD, 3 * unit)
                    ink = theme.WHITE if spelt else _INK.muted
                    write(painter, around(centre, pitch / 2), face, theme.bold(pitch * 0.55), ink)
