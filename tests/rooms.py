"""A workspace's sitting, as a file would hold it."""

from bingo_gui.files.games.joining import classroom_table, joined
from bingo_gui.files.games.splitting import split


class HasRoom:
    room = property(lambda self: classroom_table(self.state.record))
    whole = property(lambda self: joined(self.state.plan, self.state.sitting))


def record_of(game):
    opened = split(game)
    return opened.plan.record(opened.sitting, 0)
