"""Play many races at once, by looking for the patterns in blocks of draws."""

from collections.abc import Sequence
from math import prod

import numpy as np
from numpy.random import Generator

from ..model.limits import MAX_DRAWS
from ..model.progress import checkpoint
from ..model.race import Race
from .chance import roll
from .totals import Outcome, outcome

_DRAWS_A_BATCH = 20_000_000
_DRAWS_A_BLOCK = 500_000


def batch_size(race: Race) -> int:
    """How many rounds a batch has: fewer where the patterns are rare, so that it stays short."""
    device = race.draws_with
    weight = dict(zip(device.labels, device.weights, strict=True))
    rarity = min(device.total ** len(p.pattern) // prod(map(weight.__getitem__, p.pattern)) for p in race.players)
    return int(min(_DRAWS_A_BATCH // min(rarity, MAX_DRAWS), 32_768))


def play_batch(
    race: Race, rng: Generator, rounds: int, tally: bool = False, after: Sequence[int] = ()
) -> list[Outcome]:
    """The outcome of so many races, which start with the faces in `after`. They have no patterns to `tally`."""
    patterns = [[race.faces.index(face) for face in player.pattern] for player in race.players]
    memory = max(map(len, patterns)) - 1
    lengths = np.full(rounds, MAX_DRAWS + 1)
    winners = np.zeros((len(patterns), rounds), bool)
    active = np.arange(rounds)
    recent = np.full((memory, rounds), len(race.faces), np.uint8)  # at first, a face that no pattern has
    recent = np.concatenate([recent, np.array(after, np.uint8)[:, None].repeat(rounds, axis=1)])[len(after) :]
    drawn = len(after)
    while len(active) and drawn < MAX_DRAWS:
        checkpoint()
        block = min(max(8, _DRAWS_A_BLOCK // len(active)), max(8, 2 * drawn), MAX_DRAWS - drawn)
        draws = np.concatenate([recent, roll(rng, race.draws_with.weights, block, len(active))])
        spelt = np.ones((len(patterns), block, len(active)), bool)
        for spelling, pattern in zip(spelt, patterns, strict=True):
            for back, face in enumerate(reversed(pattern)):
                spelling &= draws[memory - back : memory - back + block] == face
        anyone = spelt.any(axis=0)
        over = anyone.any(axis=0)
        ended = np.flatnonzero(over)
        first = anyone.take(ended, axis=1).argmax(axis=0)
        lengths[active[ended]] = drawn + first + 1
        winners[:, active[ended]] = spelt[:, first, ended]
        active = active[~over]
        recent = draws[block:].compress(~over, axis=1)
        drawn += block
    return [outcome(lengths, winners, named=True, by_winner=True)]
