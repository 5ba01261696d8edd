"""A race's states, with a token on the current one."""

from collections import defaultdict

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...model.language import tr
from ...model.race import Race
from ...model.race_states import Winners, race_states
from ...simulation.snapshot import Snapshot
from ..widgets import theme
from ..widgets.painting import LEFT, around, disc, painting, write
from ..widgets.speech import describe
from ..widgets.state_graph import StateGraph
from .device import SETTLED, Motion
from .part import Diagram

MAX_STATES = 12
Node = int | Winners


class StateDiagram(Diagram):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("State diagram"))
        self.fits = False
        self._race: Race | None = None
        self._motion: Motion | None = None

    def show_round(self, race: Race, motion: Motion | None) -> None:
        if race != self._race:
            self._race = race
            self._states = race_states(race)
            self._spelt: dict[Node, str] = dict(enumerate(self._states.prefixes))
            self._spelt |= {end: max((race.players[p].pattern for p in end), key=len) for end in self._states.endings}
            self._edges: dict[tuple[Node, Node], list[str]] = defaultdict(list)
            for state, moves in enumerate(self._states.moves):
                for face, move in zip(race.faces, moves, strict=True):
                    self._edges[state, move].append(face)
            self.fits = len(self._spelt) <= MAX_STATES
        self._motion = motion
        if motion and self.fits:
            spelt = self._spelt[self.node_at(motion.before)]
            describe(self, tr("Now at {place}", place=spelt) if spelt else tr("Now at the start"))
        self.update()

    def node_at(self, moment: Snapshot) -> Node:
        assert self._race
        if win := moment.wins[0]:
            return win.players
        starts = (player.pattern[:done] for player, done in zip(self._race.players, moment.progress, strict=True))
        return self._states.prefixes.index(max(starts, key=len))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (self._race and self.fits):
            return
        area = QRectF(self.rect()).adjusted(0, 30 * self.unit, 0, -8 * self.unit)
        graph = StateGraph(self._spelt, area, 27 * self.unit, self.height() * 0.6)
        radius = graph.radius
        with painting(self) as painter:
            self.paint_focus(painter)
            heading = QRectF(2, 0, self.width(), 20 * self.unit)
            is_coin = len(self._race.faces) == 2
            title = tr("Where the race stands")
            if not is_coin:
                title = tr("Where the race stands. Any other face goes back to the start.")
            write(painter, heading, title, theme.bold(12.5 * self.unit), theme.STAGE_MUTED, LEFT)
            paths = {edge: graph.path(*edge) for edge in self._edges}
            drawn = {edge: path for edge, path in paths.items() if is_coin or edge[1] != 0}
            for edge in drawn:
                graph.paint_arrow(painter, *edge, "#7888bd", theme.STAGE_MUTED, 1.5 * self.unit)
            for edge, path in drawn.items():
                faces = self._edges[edge]
                middle = path.pointAtPercent(0.5)
                disc(painter, middle, radius * 0.36, theme.STAGE)
                write(painter, around(middle, radius), ",".join(faces), theme.bold(radius * 0.52), theme.WHITE)
            here = self.node_at(self._motion.before) if self._motion else 0
            for node, centre in graph.places.items():
                self._paint_node(painter, node, centre, radius, current=node == here)
            if (motion := self._motion) and SETTLED - 0.15 < motion.share < 1:
                travelled = (motion.share - SETTLED + 0.15) / (1.15 - SETTLED)
                if taken := paths.get((here, self.node_at(motion.after))):
                    disc(painter, taken.pointAtPercent(travelled), radius * 0.36, theme.GOLD)

    def _paint_node(self, painter: QPainter, node: Node, centre: QPointF, radius: float, *, current: bool) -> None:
        assert self._race
        ending = isinstance(node, tuple)
        disc(painter, centre, radius, theme.GOLD if current else theme.WHITE if ending else theme.STAGE_CHIP)
        spelt = self._spelt[node]
        ink = theme.LIGHT.text if current or ending else theme.WHITE
        text = (spelt or tr("start")) if len(spelt) <= 5 else "…" + spelt[-3:]
        write(painter, around(centre, radius * 0.9), text, theme.bold(radius * min(0.7, 2.5 / len(text))), ink)
        if isinstance(node, tuple):
            name = self._race.player_names[node[0]] if len(node) == 1 else tr("Tie")
            below = QRectF(centre.x() - 1.8 * radius, centre.y() + radius, 3.6 * radius, radius * 0.7)
            write(painter, below, name, theme.bold(radius * 0.52), theme.GOLD)
