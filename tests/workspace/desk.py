"""A workspace with no window: commands are called, and results are taken from a queue."""

from dataclasses import replace
from itertools import chain
from queue import SimpleQueue
from random import Random

from bingo_gui import load
from bingo_gui.files.games.joining import joined
from bingo_gui.model.cards.card import Card, text_grid
from bingo_gui.model.cards.filling import filled_by_device
from bingo_gui.workspace.sitting.paper import dealt_set, new_code
from bingo_gui.workspace.workspace import Workspace
from tests.rooms import HasRoom


class Desk(Workspace, HasRoom):
    def __init__(self, worker, game="icosahedron", *, folder=None, seed=1, **changes):
        self._posted = SimpleQueue()
        self.notes = []
        game = replace(load(game), **changes) if isinstance(game, str) else game
        super().__init__(game, seed, worker, self._posted.put, folder)
        self.notices.posted.connect(lambda text, _: self.notes.append(text))
        self.settle()

    game = property(lambda self: self.design.game)
    warnings = property(lambda self: " ".join(self.settle().notices.warnings.value))
    shown = property(lambda self: self.settle().round.shown)
    lengths = property(lambda self: self.settle().room.lengths)
    note = property(lambda self: "".join(self.settle().notes[-1:]))

    def settle(self):
        while self.busy or not self._posted.empty():
            self.take_a_result()
        return self

    def take_a_result(self):
        self._posted.get(timeout=60)()

    def print(self, count):
        cards = dealt_set(self.game, (), count, rng := self.paper.for_printing())
        self.paper.use_printed({self.state.place: cards}, new_code(rng))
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
        return tuple(chain.from_iterable(text_grid(self.room.printed[player])))

    def unsaved(self):
        return [load(design.path) for design in self.settle().keeper.unsaved.designs()]

    def kept(self):
        """Every sitting that is listed, the latest first, as a file would hold it."""
        ids = [listing.id for listing in self.settle().register.listings]
        self.keeper.load(ids, lambda: None)
        return [joined(filed.plan, filed.sitting) for filed in map(self.settle().register.filed.get, ids)]

    def paste(self, *names):
        """A class list with a card for each name."""
        cards = tuple(Card(name, filled_by_device(self.game.form, Random(name))) for name in names)
        self.design.change("Class list", cards=cards, class_list=True)
        return self.settle()
