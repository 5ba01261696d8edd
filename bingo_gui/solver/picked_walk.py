"""Follow a plain contest through every set of faces with which nobody has won yet.

It beats the sweep where those sets are few. A set is a word with a bit for each wanted face.
"""

from math import comb

import numpy as np

from ..model.arrays import Flags, Floats
from .budget import Budget
from .contest import Chances, Contest
from .demand_sets import Rows

MOST_FACES = 64
_MAX_STATES = 4_200_000
_MAX_MOVES = 40_000_000  # by one draw
_SETS_AT_ONCE = 1 << 12


def walk(contest: Contest, budget: Budget) -> tuple[Floats, Chances]:
    """The chance of ending on the first new face, the second, and so on; and who wins."""
    faces = len(contest.weights)
    bits: Rows = np.array([1 << face for face in range(faces)], np.uint32 if faces <= 32 else np.uint64)
    judge = _Judge(contest, bits)
    budget.require(_least_states(contest) <= _MAX_STATES)
    sets = np.zeros(1, bits.dtype)
    found = Chances.none(len(contest.cards))
    endings: list[float] = []
    states = 0
    while len(sets):
        size = len(endings) + 1
        states += len(sets)
        budget.require(states <= _MAX_STATES and len(sets) * (faces - size) <= _MAX_MOVES)
        budget.spend(50_000 + 12 * faces * len(sets))
        reached, ways = np.unique(np.concatenate([sets[sets & bit == 0] | bit for bit in bits]), return_counts=True)
        chances = ways / float(size * comb(faces, size))  # every order of the faces is as likely
        going = np.empty(len(reached), bool)
        for start in range(0, len(reached), _SETS_AT_ONCE):
            some = slice(start, start + _SETS_AT_ONCE)
            won = judge.have_won(reached[some])
            budget.spend(50_000 + judge.work * won.shape[1])
            going[some] = ~won.any(axis=0)
            over = np.flatnonzero(~going[some])
            found += Chances.of(won.take(over, axis=1), chances[some][over])
        endings.append(float(chances[~going].sum()))
        sets = reached[going]
    return _among_all_faces(np.array(endings), faces, contest.total), found


class _Judge:
    def __init__(self, contest: Contest, bits: Rows) -> None:
        self._need = contest.need
        self._bits = bits[:, None]
        always, never = len(bits), len(bits) + 1
        longest = max(len(wants) for card in contest.cards for wants in card)
        self._faces = np.full((len(contest.cards), max(map(len, contest.cards)), longest), never)
        for card, demands in enumerate(contest.cards):
            for pattern, wants in enumerate(demands):
                self._faces[card, pattern] = [face for face, _ in wants] + [always] * (longest - len(wants))
        cards, patterns, _ = self._faces.shape
        self.work = len(bits) + cards * (2 + patterns * (contest.need > 1) / 2) + self._faces.size / 20  # for one set

    def have_won(self, sets: Rows) -> Flags:
        """As [card, set]. Eight sets share each byte while the demands are tested."""
        drawn = np.packbits(sets & self._bits != 0, axis=1)
        drawn = np.vstack([drawn, np.full_like(drawn[0], 255), np.zeros_like(drawn[0])])
        met = np.bitwise_and.reduce(drawn[self._faces], axis=2)
        if self._need == 1:
            return np.unpackbits(np.bitwise_or.reduce(met, axis=1), 1, len(sets)).view(bool)
        return np.asarray(np.unpackbits(met, 2, len(sets)).sum(1, np.uint16) >= self._need)


def _least_states(contest: Contest) -> int:
    """A quick floor under the number of sets with which nobody has won: the subsets of one such set."""
    cards = [[sum(1 << face for face, _ in wants) for wants in card] for card in contest.cards]
    drawn = 0
    for face in reversed(range(len(contest.weights))):
        more = drawn | 1 << face
        if all(sum(more & mask == mask for mask in card) < contest.need for card in cards):
            drawn = more
    return 1 << drawn.bit_count()


def _among_all_faces(endings: Floats, wanted: int, faces: int) -> Floats:
    """From the k-th wanted face to the m-th different face of any kind."""
    found = np.arange(len(endings))
    having = np.eye(1, len(endings))[0]
    spread = np.zeros(faces)
    for seen in range(faces):
        arriving = having * np.minimum((wanted - found) / (faces - seen), 1)
        spread[seen] = arriving @ endings
        having = having - arriving + np.append(0.0, arriving[:-1])
    return spread
