"""One round of bingo, draw by draw."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import comb

import numpy as np
from numpy.random import Generator

from ..model.arrays import Flags, Ints
from ..model.bingo import Bingo
from ..model.cards.card import BLANK, Grid
from ..model.cards.layouts.layout import NO_NUMBER
from ..model.limits import MAX_DRAWS, MAX_PATTERNS, MAX_PICKED
from ..model.progress import checkpoint
from .callers import Callers
from .chance import roll
from .dealing import as_dealt
from .prize_times import prize_time
from .snapshot import CardView, Snapshot, Win
from .totals import Outcome, outcome, with_patterns, with_ticks

_NEAREST = 48  # cards in a snapshot of many
_MOST_UNIONS = 5_000
_MOST_DISTANCES = 4_000_000
_OUT_OF_REACH = np.int16(MAX_PATTERNS + 1)  # farther than any card that can win


class _Contest:
    """One prize in one round. A player holds `parts` cards, side by side."""

    def __init__(self, game: Bingo, prize: int, unticked: Flags) -> None:
        checkpoint()
        self.patterns, self.need = game.patterns(prize), game.prizes[prize].need
        self.with_also = self.patterns + game.also_patterns(prize)
        self.ways, self.ways_needed = game.ways(prize)
        self.parts = game.card_layout.parts
        self.covers = _covers(tuple(pattern.cells for pattern in self.with_also), 1, unticked.shape[1])
        self.lacking = _lacking(unticked, self.covers)  # [card, pattern]
        self.won_on = np.zeros(len(unticked) // self.parts, np.int32)  # by player
        self.win: Win | None = None
        self.held = np.zeros(len(self.patterns), bool)  # the patterns that the first winners had

    def tick(self, cards: Ints, cells: Ints, draw: int) -> None:
        self.lacking[cards] -= self.covers[cells]
        winning = cards[(self._short_by(self.lacking[cards]) == 0) & (self.won_on[cards // self.parts] == 0)]
        winners = winning // self.parts
        self.won_on[winners] = draw
        if len(winners) and self.win is None:
            self.win = Win(draw, tuple(np.unique(winners).tolist()))
            self.held = (self.lacking[winning, : len(self.patterns)] == 0).any(axis=0)

    def to_go(self, unticked: Flags, dead: Flags) -> tuple[Ints, bool]:
        """What each card lacks, and whether that is in patterns. It is in ticks, unless those are too slow to find."""
        if self.need == 1 and self.with_also == self.patterns:
            return _fewest(self.lacking, dead, self.covers), False
        if comb(len(self.ways), self.ways_needed) > min(_MOST_UNIONS, _MOST_DISTANCES // len(unticked)):
            patterns = self._short_by(self.lacking)
            if dead.any():
                patterns[self._short_by(_lacking(dead, self.covers)) > 0] = _OUT_OF_REACH
            return patterns, True
        unions = _covers(self.ways, self.ways_needed, unticked.shape[1])
        return _fewest(_lacking(unticked, unions), dead, unions), False

    def _short_by(self, lacking: Ints) -> Ints:
        """How many more patterns each card needs."""
        own, also = np.split(lacking == 0, [len(self.patterns)], axis=1)
        return np.asarray(np.maximum(self.need - own.sum(axis=1), 0) + (also.shape[1] > 0) * ~also.any(axis=1))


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


def _places(game: Bingo, cards: Ints) -> Ints:
    """Where each cell really is, as [card, cell]. A ticket plays with its blanks moved to the right."""
    cells = np.arange(game.rows * game.columns, dtype=np.uint8)
    if not game.card_layout.has_blanks:
        return np.broadcast_to(cells, cards.shape)
    return cells[np.argsort(2 * (cells // game.columns) + (cards == NO_NUMBER), axis=1, kind="stable")]


class BingoRound:
    def __init__(self, game: Bingo, rng: Generator, cards: Sequence[Grid] = (), absent: Sequence[int] = ()) -> None:
        """`cards`, if given, are played with one caller in place of the game's own. `absent` players tick nothing."""
        self._game, self._rng = game, rng
        kept = cards or [card.numbers for card in game.cards]
        dealt = as_dealt(kept) if kept else game.card_layout.deal(rng, game.players)
        self._parts = game.card_layout.parts
        self._places = _places(game, dealt.T)
        self._numbers = np.take_along_axis(dealt.T, self._places, axis=1)  # [card, cell]
        self._number_of = np.array(game.draws_with.numbers, np.int16)  # by face
        self._unticked = self._numbers != NO_NUMBER
        self._dead = np.zeros_like(self._unticked)
        if game.cards:
            self._dead = self._unticked & ~np.isin(self._numbers, self._number_of)
        self._present = ~np.isin(np.arange(len(self._numbers)) // self._parts, absent)  # by card
        self._callers = Callers(game.draws_with, rng, 1 if cards else game.callers)
        self._contests = [_Contest(game, prize, self._unticked) for prize in range(len(game.prizes))]
        self._is_a_class = 0 < len(cards or game.cards) <= MAX_PICKED and self._parts == 1 and not absent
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
        heard = self._latest if len(self._latest) == 1 else self._latest.repeat(self._parts)
        hits = (self._numbers == heard[:, None]) & self._unticked
        cards = np.flatnonzero(hits.any(axis=1) & self._present)
        if len(cards):
            cells = hits[cards].argmax(axis=1)
            self._unticked[cards, cells] = False
            for contest in self._contests:
                contest.tick(cards, cells, len(self._draws))

    def snapshot(self, prize: int | None = None) -> Snapshot:
        wins = tuple(contest.win for contest in self._contests)
        # The prize just won stays up for that draw; otherwise the first that is still open, or the last to be won.
        ends = [win.draw if win else MAX_DRAWS + 1 for win in wins]
        if prize is None:
            prize = ends.index(len(self._draws) if len(self._draws) in ends else max(ends))
        contest = self._contests[prize]
        by_card, counts_patterns = contest.to_go(self._unticked, self._dead)
        to_go = np.where(self._present, by_card, _OUT_OF_REACH).reshape(-1, self._parts).min(axis=1)
        shown = np.arange(len(to_go)) if len(to_go) <= MAX_PICKED else np.lexsort((contest.won_on, to_go))[:_NEAREST]
        shown = shown[self._present[shown * self._parts]]
        return Snapshot(
            draws=tuple(self._draws),
            wins=wins,
            over=self.over,
            spent=self._callers.empty or len(self._draws) >= MAX_DRAWS,
            prize=prize,
            dice=self._callers.dice,
            cards=tuple(self._view(player, prize, by_card) for player in shown.tolist()),
            counts_patterns=counts_patterns,
            away=tuple(np.bincount(to_go[to_go != _OUT_OF_REACH]).tolist()),
            finishes=tuple(tuple(each.won_on.tolist()) for each in self._contests if self._is_a_class),
            all_draws=tuple(map(tuple, self._all_draws)),
        )

    def view(self, player: int, prize: int) -> CardView:
        to_go, _ = self._contests[prize].to_go(self._unticked, self._dead)
        return self._view(player, prize, to_go)

    def _view(self, player: int, prize: int, to_go: Ints) -> CardView:
        """A player's card as it stands; of a strip, the ticket that is nearest to winning."""
        first = player * self._parts
        card = first + int(to_go[first : first + self._parts].argmin())
        contest, places = self._contests[prize], self._places[card]
        numbers = self._numbers[card][np.argsort(places)].tolist()
        won_on = int(contest.won_on[player])
        lacking = contest.lacking[card]
        complete = [p.cells for p, n in zip(contest.with_also, lacking, strict=True) if not n] if won_on else []
        return CardView(
            player,
            cells=tuple(BLANK if number == NO_NUMBER else number for number in numbers),
            ticked=frozenset(places[(self._numbers[card] != NO_NUMBER) & ~self._unticked[card]].tolist()),
            lit=frozenset(places[list(frozenset[int]().union(*complete))].tolist()),
            to_go=None if to_go[card] == _OUT_OF_REACH else int(to_go[card]),
            won_on=won_on or None,
            last_draw=int(self._latest[player]) if len(self._latest) > 1 else None,
            dead=frozenset(places[self._dead[card]].tolist()),
        )

    def outcomes(self) -> list[Outcome]:
        results = []
        first_card = None if self._game.cards else self._first_card_to_the_end()
        for prize, contest in enumerate(self._contests):
            win = contest.win or Win(MAX_DRAWS + 1, ())
            winners = np.isin(np.arange(len(contest.won_on)), win.players)[:, None]
            result = outcome(np.array([win.draw]), winners, named=bool(self._game.cards))
            result = with_patterns(result, contest.patterns, contest.held[:, None])
            if first_card is not None:
                own_win = prize_time(first_card[:, None], self._game.goals[prize])[0]
                result = with_ticks(result, np.sort(first_card)[:, None], np.array([np.sum(first_card <= own_win)]))
            results.append(result)
        return results

    def _first_card_to_the_end(self) -> Ints:
        """The draw that ticks each of the first card's numbers, if its caller carries on.

        Past the limit on draws, only their order is played out.
        """
        device = self._game.draws_with
        rng = self._rng.spawn(1)[0]  # so that asking does not change what the round draws next
        held = self._numbers[: self._parts]
        faces = np.searchsorted(self._number_of, held[held != NO_NUMBER])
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
