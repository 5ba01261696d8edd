"""A workspace with no window: commands are called, and results are taken from a queue."""

from dataclasses import replace
from itertools import chain
from queue import SimpleQueue

from bingo_gui import load
from bingo_gui.model.cards.card import grid_text, text_grid
from bingo_gui.simulation.dealing import deal_different
from bingo_gui.workspace.workspace import Workspace


class Desk(Workspace):
    def __init__(self, worker, game="icosahedron", *, folder=None, seed=1, **changes):
        self._posted = SimpleQueue()
        self.notes = []
        game = replace(load(game), **changes) if isinstance(game, str) else game
        super().__init__(game, seed, worker, self._posted.put, folder)
        self.notices.posted.connect(lambda text, _: self.notes.append(text))
        self.settle()

    game = property(lambda self: self.design.game)
    state = property(lambda self: self.history.state)
    shown = property(lambda self: self.settle().round.shown)
    lengths = property(lambda self: self.settle().game.classroom.lengths)
    note = property(lambda self: "".join(self.settle().notes[-1:]))

    def settle(self):
        while self.busy:
            self.take_a_result()
        return self

    def take_a_result(self):
        self._posted.get(timeout=60)()

    def print(self, count):
        self.design.use_printed(tuple(map(grid_text, deal_different(self.game, self.chance.for_printing(), count))))
        return self.settle()

    def draw(self, times=1):
        for _ in range(times):
            self.round.draw()
            self.settle()

    def draw_to_a_win(self):
        self.draw()
        while not self.shown.won_just_now:
            self.draw()

    def type(self, *entries):
        for entry in entries:
            self.round.enter(str(entry))
        self.settle()

    def claim(self, player):
        claims = []
        self.round.check(player, claims.append)
        while not claims:
            self.take_a_result()
        return claims[0]

    def printed_cells(self, player):
        return tuple(chain.from_iterable(text_grid(self.game.classroom.printed[player])))

    def unsaved(self):
        return [load(design.path) for design in self.settle().keeper.unsaved.designs()]
