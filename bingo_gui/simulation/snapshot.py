"""What the stage shows of a round, at one moment."""

from dataclasses import dataclass, field
from fractions import Fraction

from ..model.cards.card import Cell
from ..model.devices.device import Device
from ..model.position import Position


@dataclass(frozen=True)
class Win:
    draw: int
    players: tuple[int, ...]


@dataclass(frozen=True)
class CardView:
    player: int
    cells: tuple[Cell, ...]
    ticked: frozenset[int] = frozenset()
    lit: frozenset[int] = frozenset()  # the cells of its complete patterns, once it has won
    to_go: int | None = None  # None if it can never win the prize
    won_on: int | None = None
    last_draw: int | None = None  # the number, not the face, that a caller of its own drew
    dead: frozenset[int] = frozenset()  # the cells that can never be ticked
    awaited: frozenset[int] = frozenset()  # the cells whose number would make it win on the next draw


@dataclass(frozen=True, kw_only=True)
class Snapshot:
    """A round at one moment. Faces are counted from 0, in the order of the device's `numbers`."""

    draws: tuple[int, ...] = ()  # of the first caller
    wins: tuple[Win | None, ...]  # for each prize
    over: bool = False  # every prize is won, or the round has reached the limit
    spent: bool = False  # there can be no more draws
    prize: int = 0  # the one being played for
    dice: tuple[int, ...] | None = None  # what each die shows, where several make one number
    cards: tuple[CardView, ...] = ()  # all of a few; the nearest to winning of many
    counts_patterns: bool = False  # whether `to_go` and `away` are in patterns, and not in ticks
    away: tuple[int, ...] = ()  # how many cards are 0, 1, 2, ... from winning, of those that can win
    winners: int = 0  # how many players have won so far, where the prize waits for several
    awaited: frozenset[int] = frozenset()  # the faces that would make a winner, from the first caller
    next_wins: Fraction | float = 0.0  # the chance that the next draw makes one
    position: Position | None = field(default=None, compare=False)
    finishes: tuple[tuple[int, ...], ...] = ()  # for a class of fixed cards: [prize][card], its winning draw or 0
    progress: tuple[int, ...] = ()  # in a race: how much of each pattern the latest draws spell

    @property
    def won_just_now(self) -> bool:
        """Whether the latest draw ended a prize, or made one of its several winners."""
        ends = (win.draw for win in self.wins if win)
        return len(self.draws) in ends or (not self.wins[self.prize] and self.latest_win == len(self.draws))

    def ways_left(self, device: Device) -> int:
        """How many equally likely ways the next draw can go."""
        return device.total - (0 if device.put_back else len(self.draws))

    @property
    def latest_win(self) -> int | None:
        return max((card.won_on for card in self.cards if card.won_on), default=None)
