"""One round of bingo, draw by draw."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np
from numpy.random import Generator

from ..model.arrays import Flags, Ints
from ..model.bingo import Bingo
from ..model.cards.card import BLANK, Grid
from ..model.cards.layouts.layout import NO_NUMBER
from ..model.limits import MAX_DRAWS, MAX_PICKED
from ..model.position import Position
from .callers import Callers
from .chance import roll
from .dealing import as_dealt
from .prize_in_play import OUT_OF_REACH, PrizeInPlay
from .prize_times import prize_time
from .snapshot import CardView, Snapshot, Win
from .totals import Outcome, outcome, with_patterns, with_ticks

_NEAREST = 48  # cards in a snapshot of many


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
        self._caller_count = 1 if cards else game.callers
        self._callers = Callers(game.draws_with, rng, self._caller_count)
        self._players = np.flatnonzero(self._present[:: self._parts])
        by_player = self._numbers[:, game.numbered_cells].reshape(len(self._numbers) // self._parts, -1)
        self._picks = by_player[self._players]
        self._contests = [
            PrizeInPlay(game, prize, self._unticked, min(game.winners_needed(prize), len(self._players)))
            for prize in range(len(game.prizes))
        ]
        self._is_a_class = 0 < len(cards or game.cards) <= MAX_PICKED and self._parts == 1 and not absent
        self._draws: list[int] = []
        self._latest: Ints = np.zeros(0, int)
        self._heard: list[Ints] = []  # the faces of each draw, by caller

    @property
    def over(self) -> bool:
        return all(contest.win for contest in self._contests) or len(self._draws) >= MAX_DRAWS

    def draw(self, face: int | None = None) -> None:
        """Replaying a round's faces from the same generator gives the same round, and the same draws after them."""
        faces = self._callers.draw(face)
        self._draws.append(int(faces[0]))
        self._latest = self._number_of[faces]
        self._heard.append(faces.astype(np.int16))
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
        to_go = np.where(self._present, by_card, OUT_OF_REACH).reshape(-1, self._parts).min(axis=1)
        shown = np.arange(len(to_go)) if len(to_go) <= MAX_PICKED else np.lexsort((contest.won_on, to_go))[:_NEAREST]
        shown = shown[self._present[shown * self._parts]]
        heard = np.array(self._heard, np.int16).reshape(-1, self._caller_count).T
        winning = contest.winning_cells(self._tickable() & (not contest.win))
        awaited, next_wins = self._awaited(winning, heard)
        return Snapshot(
            draws=tuple(self._draws),
            wins=wins,
            over=self.over,
            spent=self._callers.empty or len(self._draws) >= MAX_DRAWS,
            prize=prize,
            dice=self._callers.dice,
            cards=tuple(self._view(player, prize, by_card, winning) for player in shown.tolist()),
            counts_patterns=counts_patterns,
            away=tuple(np.bincount(to_go[to_go != OUT_OF_REACH]).tolist()),
            finishes=tuple(tuple(each.won_on.tolist()) for each in self._contests if self._is_a_class),
            winners=int(np.count_nonzero(contest.won_on)),
            awaited=awaited,
            next_wins=next_wins,
            position=Position(heard, self._picks, self._players),
        )

    def _tickable(self) -> Flags:
        """The cells that the next draw could tick. Of several that hold one number, that is the first."""
        cells = self._unticked & ~self._dead & self._present[:, None]
        if self._game.cards:
            same = self._numbers[:, :, None] == self._numbers[:, None]
            cells &= ~np.tril(same & self._unticked[:, None], -1).any(axis=2)
        return np.asarray(cells)

    def _awaited(self, winning: Flags, heard: Ints) -> tuple[frozenset[int], Fraction | float]:
        """The first caller's faces that would make a winner, and the chance that the next draw makes one."""
        device = self._game.draws_with
        cards, cells = np.nonzero(winning)
        faces = np.searchsorted(self._number_of, self._numbers[cards, cells])
        callers, faces = np.divmod(np.unique(cards // self._parts % len(heard) * len(device) + faces), len(device))
        weights, total = np.take(device.weights, faces), device.total
        if not device.put_back:
            weights -= np.count_nonzero(heard[callers] == faces[:, None], axis=1)
            total = max(total - heard.shape[1], 1)
        first = frozenset(faces[callers == 0].tolist())
        if len(heard) == 1:
            return first, Fraction(int(weights.sum()), total)
        return first, 1 - float(np.prod(1 - np.bincount(callers, weights) / total))

    def view(self, player: int, prize: int) -> CardView:
        to_go, _ = self._contests[prize].to_go(self._unticked, self._dead)
        return self._view(player, prize, to_go)

    def _view(self, player: int, prize: int, to_go: Ints, winning: Flags | None = None) -> CardView:
        """A player's card as it stands; of a strip, the ticket that is nearest to winning."""
        first = player * self._parts
        card = first + int(to_go[first : first + self._parts].argmin())
        contest, places = self._contests[prize], self._places[card]
        numbers = self._numbers[card][np.argsort(places)].tolist()
        won_on = int(contest.won_on[player])
        lacking = contest.lacking[card]
        complete = [p.cells for p, n in zip(contest.with_also, lacking, strict=True) if n <= 0] if won_on else []
        return CardView(
            player,
            cells=tuple(BLANK if number == NO_NUMBER else number for number in numbers),
            ticked=frozenset(places[(self._numbers[card] != NO_NUMBER) & ~self._unticked[card]].tolist()),
            lit=frozenset(int(places[cell]) for cells in complete for cell in cells if not self._unticked[card, cell]),
            to_go=None if to_go[card] == OUT_OF_REACH else int(to_go[card]),
            won_on=won_on or None,
            last_draw=int(self._latest[player]) if len(self._latest) > 1 else None,
            dead=frozenset(places[self._dead[card]].tolist()),
            awaited=frozenset(() if winning is None else places[winning[card]].tolist()),
        )

    def outcomes(self) -> list[Outcome]:
        results = []
        first_card = None if self._game.cards else self._first_card_to_the_end()
        for prize, contest in enumerate(self._contests):
            win = contest.win or Win(MAX_DRAWS + 1, ())
            winners = np.isin(np.arange(len(contest.won_on)), win.players)[:, None]
            result = outcome(np.array([win.draw]), winners, contest.needed, named=bool(self._game.cards))
            last_ticks = contest.last_ticks[list(self._game.numbered_cells), None]
            result = with_patterns(result, contest.patterns, contest.held[:, None], last_ticks)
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
