"""One round of bingo, draw by draw."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import comb

import numpy as np
from numpy.random import Generator

from ..model.arrays import Flags, Ints
from ..model.bingo import Bingo
from ..model.cards import BLANK, Grid
from ..model.layouts import NO_NUMBER
from ..model.limits import MAX_DRAWS, MAX_PATTERNS, MAX_PICKED
from ..model.progress import checkpoint
from .callers import Callers
from .chance import roll
from .dealing import as_dealt
from .snapshot import CardView, Snapshot, Win
from .totals import Outcome, outcome, with_patterns, with_ticks

_NEAREST = 48  # cards in a snapshot of many
_MOST_UNIONS = 5_000
_MOST_DISTANCES = 4_000_000
_OUT_OF_REACH = np.int16(MAX_PATTERNS + 1)  # farther than any card that can win


class _Contest:
    """One prize in one round."""

    def __init__(self, game: Bingo, prize: int, unticked: Flags) -> None:
        checkpoint()
        self.patterns, self.need = game.patterns(prize), game.prizes[prize].need
        self.covers = _covers(tuple(pattern.cells for pattern in self.patterns), 1, unticked.shape[1])
        self.lacking = _lacking(unticked, self.covers)  # [card, pattern]
        self.won_on = np.zeros(len(unticked), np.int32)
        self.win: Win | None = None
        self.held = np.zeros(len(self.patterns), bool)  # the patterns that the first winners had

    def tick(self, cards: Ints, cells: Ints, draw: int) -> None:
        self.lacking[cards] -= self.covers[cells]
        winners = cards[((self.lacking[cards] == 0).sum(axis=1) >= self.need) & (self.won_on[cards] == 0)]
        self.won_on[winners] = draw
        if len(winners) and self.win is None:
            self.win = Win(draw, tuple(winners.tolist()))
            self.held = (self.lacking[winners] == 0).any(axis=0)

    def to_go(self, unticked: Flags, dead: Flags) -> tuple[Ints, str]:
        """The ticks that each card lacks; or the patterns, where there are too many ways to combine them."""
        if self.need == 1:
            return _fewest(self.lacking, dead, self.covers), "tick"
        if comb(len(self.patterns), self.need) > min(_MOST_UNIONS, _MOST_DISTANCES // len(unticked)):
            patterns = np.maximum(self.need - (self.lacking == 0).sum(axis=1), 0)
            if dead.any():
                patterns[(_lacking(dead, self.covers) == 0).sum(axis=1) < self.need] = _OUT_OF_REACH
            return patterns, "pattern"
        unions = _covers(tuple(pattern.cells for pattern in self.patterns), self.need, unticked.shape[1])
        return _fewest(_lacking(unticked, unions), dead, unions), "tick"


@lru_cache(maxsize=32)
def _covers(patterns: tuple[frozenset[int], ...], together: int, cells: int) -> Ints:
    """Whether each cell is in each union of so many patterns."""
    unions = [frozenset[int]().union(*some) for some in combinations(patterns, together)]
    return np.array([[cell in union for union in unions] for cell in range(cells)], np.uint8)


def _lacking(unticked: Flags, covers: Ints) -> Ints:
    return (unticked.astype(np.float32) @ covers.astype(np.float32)).astype(np.uint8)  # floats multiply far faster


def _fewest(lacking: Ints, dead: Flags, covers: Ints) -> Ints:
    """The least that each card lacks, among the ways to win that need none of its dead cells."""
    if dead.any():
        lacking = np.where(_lacking(dead, covers), _OUT_OF_REACH, lacking)
    return np.asarray(lacking.min(axis=1))


class BingoRound:
    def __init__(self, game: Bingo, rng: Generator, cards: Sequence[Grid] = ()) -> None:
        """`cards`, if given, are played with one caller in place of the game's own."""
        self._game, self._rng = game, rng
        kept = cards or [card.numbers for card in game.cards]
        dealt = as_dealt(kept) if kept else game.card_layout.deal(rng, game.players)
        self._numbers = np.ascontiguousarray(dealt.T)  # [card, cell]
        self._number_of = np.array(game.draws_with.numbers, np.int16)  # by face
        self._unticked = self._numbers != NO_NUMBER
        self._dead = np.zeros_like(self._unticked)
        if game.cards:
            self._dead = self._unticked & ~np.isin(self._numbers, self._number_of)
        self._callers = Callers(game.draws_with, rng, 1 if cards else game.callers)
        self._contests = [_Contest(game, prize, self._unticked) for prize in range(len(game.prizes))]
        self._draws: list[int] = []
        self._latest: Ints = np.zeros(0, int)
        self._all_draws: list[list[int]] = [[] for _ in range(game.callers if game.cards and not cards else 0)]

    @property
    def over(self) -> bool:
        return all(contest.win for contest in self._contests) or len(self._draws) >= MAX_DRAWS

    def draw(self, face: int | None = None) -> None:
        """Replaying a round's faces from the same generator gives the same round, and the same draws after them."""
        faces = self._callers.draw(face)
        self._draws.append(int(faces[0]))
        self._latest = self._number_of[faces]
        for drawn, number in zip(self._all_draws, self._latest[:MAX_PICKED].tolist(), strict=False):
            drawn.append(number)
        hits = (self._numbers == self._latest[:, None]) & self._unticked
        cards = np.flatnonzero(hits.any(axis=1))
        if len(cards):
            cells = hits[cards].argmax(axis=1)
            self._unticked[cards, cells] = False
            for contest in self._contests:
                contest.tick(cards, cells, len(self._draws))

    def snapshot(self) -> Snapshot:
        wins = tuple(contest.win for contest in self._contests)
        # The prize just won stays up for that draw; otherwise the first that is still open, or the last to be won.
        ends = [win.draw if win else MAX_DRAWS + 1 for win in wins]
        prize = ends.index(len(self._draws) if len(self._draws) in ends else max(ends))
        contest = self._contests[prize]
        to_go, unit = contest.to_go(self._unticked, self._dead)
        shown = np.arange(len(to_go)) if len(to_go) <= MAX_PICKED else np.lexsort((contest.won_on, to_go))[:_NEAREST]
        return Snapshot(
            draws=tuple(self._draws),
            wins=wins,
            over=self.over,
            spent=self._callers.empty or len(self._draws) >= MAX_DRAWS,
            prize=prize,
            dice=self._callers.dice,
            cards=tuple(self._view(player, prize, int(to_go[player])) for player in shown.tolist()),
            to_go_unit=unit,
            away=tuple(np.bincount(to_go[to_go != _OUT_OF_REACH]).tolist()),
            all_draws=tuple(map(tuple, self._all_draws)),
        )

    def view(self, player: int, prize: int) -> CardView:
        to_go, _ = self._contests[prize].to_go(self._unticked, self._dead)
        return self._view(player, prize, int(to_go[player]))

    def _view(self, player: int, prize: int, to_go: int) -> CardView:
        contest, numbers = self._contests[prize], self._numbers[player].tolist()
        won_on = int(contest.won_on[player])
        complete = (
            [p.cells for p, n in zip(contest.patterns, contest.lacking[player], strict=True) if not n] if won_on else []
        )
        unticked = self._unticked[player].tolist()
        return CardView(
            player,
            cells=tuple(BLANK if number == NO_NUMBER else number for number in numbers),
            ticked=frozenset(cell for cell, number in enumerate(numbers) if number != NO_NUMBER and not unticked[cell]),
            lit=frozenset[int]().union(*complete),
            to_go=None if to_go == _OUT_OF_REACH else to_go,
            won_on=won_on or None,
            last_draw=int(self._latest[player]) if len(self._latest) > 1 else None,
            dead=frozenset(np.flatnonzero(self._dead[player]).tolist()),
        )

    def outcomes(self) -> list[Outcome]:
        results = []
        first_card = None if self._game.cards else self._first_card_to_the_end()
        for prize, contest in enumerate(self._contests):
            win = contest.win or Win(MAX_DRAWS + 1, ())
            winners = np.isin(np.arange(len(self._numbers)), win.players)[:, None]
            result = outcome(np.array([win.draw]), winners, named=bool(self._game.cards))
            result = with_patterns(result, contest.patterns, contest.held[:, None])
            if first_card is not None:
                goal = self._game.goals[prize]
                own_win = sorted(max(first_card[list(cells)], default=0) for cells in goal.patterns)[goal.need - 1]
                result = with_ticks(result, np.sort(first_card)[:, None], np.array([np.sum(first_card <= own_win)]))
            results.append(result)
        return results

    def _first_card_to_the_end(self) -> Ints:
        """The draw that ticks each of the first card's numbers, if its caller carries on.

        Past the limit on draws, only their order is played out.
        """
        device = self._game.draws_with
        rng = self._rng.spawn(1)[0]  # so that asking does not change what the round draws next
        faces = np.searchsorted(self._number_of, self._numbers[0][self._numbers[0] != NO_NUMBER])
        draws = np.array(self._draws, int)
        if not device.put_back:
            left = np.array(device.weights) - np.bincount(draws, minlength=len(device))
            draws = np.append(draws, rng.permutation(np.repeat(np.arange(len(device)), left)))
        while len(draws) < MAX_DRAWS and not np.isin(faces, draws).all():
            draws = np.append(draws, roll(rng, device.weights, 1, max(8 * len(device), len(draws))))
        seen, first = np.unique(draws[:MAX_DRAWS], return_index=True)
        waits = rng.exponential(size=len(device)) / device.weights
        first_draw = MAX_DRAWS + 1 + waits.argsort().argsort()
        first_draw[seen] = first + 1
        return np.asarray(first_draw[faces])
