"""The best card for a prize: the least mean wait alone, or the greatest share against the picked cards."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, islice
from math import isclose, sqrt
from random import Random

import numpy as np

from ..model.bingo import Bingo
from ..model.cards.card import BLANK, Card, Grid, as_grid
from ..model.checked import GameError
from ..model.language import tr
from ..model.limits import TooBig
from ..model.progress import checkpoint
from ..solver import own_callers
from ..solver.contest import Contest
from ..solver.one_caller import OneCaller
from ..solver.picked import solver_alone
from .candidates import Candidates, Faces
from .climbing import Climber, Score
from .effort import SECOND, Effort
from .trials import FREE, NEVER, Match, Trials
from .waiting import Waiting

_SAME = 1e-10  # exact figures that differ by less than this part are equal
_FINALISTS = 6
_CLEARLY = 2  # standard errors
_FRESH_GAMES = 200_000
_CLIMB_EXACTLY_BELOW = 400_000  # of work for one card's mean
_FEWEST_GAMES_A_RIVAL = 5
_SOLVING_OVERHEAD = 2e6
_MOST_FOR_A_MEAN = 3 * SECOND
_READING_WORK = 1_200  # for each cell of each pattern of each card
_LISTING_WORK = 5_000  # for each card and face


@dataclass(frozen=True, kw_only=True)
class BestCard:
    name: str  # the prize's
    numbers: Grid
    mean: float | None  # exact, playing alone; None where that is beyond reach
    share: float | None = None  # against the picked cards
    share_games: int | None = None  # the fresh games that the share is from, unless it is exact
    proven: bool = False  # no card with a number in every cell can do better
    all_equal: bool = False  # every such card is as good as any other
    any_different: bool = False  # every card of different numbers is as good as this


@dataclass(frozen=True)
class _Pace:
    work: float  # for the climbs; each other step has a part of this
    climbs: int
    games: int  # to climb on


_QUICK = _Pace(0.6 * SECOND, 16, 4_000)
_THOROUGH = _Pace(4 * SECOND, 60, 24_000)


@dataclass(frozen=True)
class _Found:
    card: Faces
    proven: bool = False
    all_equal: bool = False
    any_different: bool = False


def best_card(game: Bingo, prize: int, alone: bool, thorough: bool = True) -> BestCard:
    """The picked cards are the rivals, unless `alone`. The same question always gets the same card."""
    paces = (_QUICK, _THOROUGH) if thorough else (_QUICK,)
    study = _Study(game, prize, alone, Effort(2 * sum(pace.work for pace in paces)))
    found = study.by_symmetry() or study.by_partitions(paces[-1]) or study.by_exhaustion(paces[-1])
    if not found:
        card = study.by_climbing(_QUICK, None)
        found = _Found(study.by_climbing(_THOROUGH, card) if thorough else card)
    share, share_games = study.share(found.card, paces[-1])
    best = BestCard(
        name=game.prize_names[prize],
        numbers=study.grid(found.card),
        mean=study.mean(found.card, paces[-1]),
        share=share,
        share_games=share_games,
        proven=found.proven,
        all_equal=found.all_equal,
        any_different=found.any_different,
    )
    checkpoint(1.0)
    return best


class _Study:
    def __init__(self, game: Bingo, prize: int, alone: bool, effort: Effort) -> None:
        self._game = game
        self._prize = prize
        self._effort = effort
        self._device = device = game.draws_with
        if game.winners_needed(prize) > 1 or (game.prizes[prize].winners and not alone and game.cards):
            raise GameError(tr("the best card is found only for a prize that the first winner takes"))
        try:
            self._goal = goal = game.goals[prize].plain
        except TooBig as reason:
            raise GameError(tr("the best card cannot be found: {reason}", reason=reason)) from None
        if not device.put_back and device.total < goal.cells:
            raise GameError(
                tr(
                    "no card can be filled: it has {cells} cells, but the bag has {total} balls",
                    cells=goal.cells,
                    total=device.total,
                )
            )
        self._rivals = rivals = () if alone else tuple(map(self._faces_on, game.cards))
        self._shared_draws = bool(rivals) and game.caller == "shared"
        contested = frozenset(face for face in chain(*rivals) if face >= 0 and self._shared_draws)
        self._candidates = Candidates(device, goal, contested)
        self._match = Match(device, goal, rivals, bool(rivals) and not self._shared_draws)
        self._waiting = Waiting(device, goal, effort)
        self._rng = Random(0)

    # The ways to find it, surest first.

    def by_symmetry(self) -> _Found | None:
        """On an even device, a cell that waits behind another copy is never ticked sooner than one that does not."""
        if self._shared_draws or not self._device.even or self._goal.cells > len(self._device):
            return None
        all_equal = not self._device.repeats or self._goal.cells == 1
        return _Found(self._dealt(), proven=True, all_equal=all_equal, any_different=True)

    def by_partitions(self, pace: _Pace) -> _Found | None:
        """Alone, where every pattern is needed: fill their cells as a full card, and keep the rest out of the way."""
        if self._rivals or self._goal.need < len(self._goal.patterns):
            return None
        if not (best := self._built_round(sorted(set(chain(*self._goal.patterns))), pace.work)):
            return None
        card, least = best
        if not isclose(self._waiting.mean(card), least, rel_tol=_SAME):
            return None
        one_way = len(self._device) == 1 or (not self._device.put_back and self._device.total == len(card))
        return _Found(card, proven=True, all_equal=one_way and self._candidates.is_full_card)

    def by_exhaustion(self, pace: _Pace) -> _Found | None:
        first = self._candidates.likeliest_in_busiest_cells()
        work = 3 * _SOLVING_OVERHEAD if self._rivals else self._waiting.work(first)
        most = int(pace.work / 2 / (work + _LISTING_WORK * len(self._candidates.faces)))
        cards = list(islice(self._candidates.every_card(), most + 1))
        if len(cards) > most:
            return None
        scores, until = [], self._effort.spent + pace.work / 2
        for card in cards:
            score = self._exact_share(card, until - self._effort.spent) if self._rivals else -self._waiting.mean(card)
            if score is None:
                return None
            scores.append(score)
        # With dice, a card with more cells than there are numbers might gain from one that cannot come up.
        complete = self._candidates.is_full_card or not self._device.dice or len(first) <= len(self._device)
        none_left_out = self._device.even or len(self._candidates.faces) == len(self._device)
        all_equal = complete and none_left_out and isclose(min(scores), max(scores), rel_tol=_SAME)
        return _Found(cards[scores.index(max(scores))], proven=complete, all_equal=all_equal)

    def by_climbing(self, pace: _Pace, earlier: Faces | None) -> Faces:
        """On exact means where those are quick, else on simulated games. An `earlier` find is the card to beat."""
        starts = [*filter(None, [earlier]), *self._starts()]
        if not self._rivals and max(map(self._waiting.work, starts)) < _CLIMB_EXACTLY_BELOW:
            return self._climber(self._shortness, pace.work).peaks(starts, pace.climbs)[0]
        match = self._match
        if match.games_within(pace.work / 4, 20) < _FEWEST_GAMES_A_RIVAL * len(self._rivals):
            match = replace(match, rivals=(), own_callers=False)  # too few wins to learn from, so look for a fast card
        games = min(match.games_within(pace.work / 4, 20), pace.games)
        peaks = self._climber(self._trials(match, games, in_draws=False).score, pace.work).peaks(starts, pace.climbs)
        finalists = list(dict.fromkeys([starts[0], *peaks[:_FINALISTS], *starts[1:3]]))
        if not self._rivals and sum(map(self._waiting.work, finalists)) < pace.work / 2:
            return self._climber(self._shortness, pace.work / 2).peaks(finalists, 1)[0]
        if match.own_callers and not earlier:
            return peaks[0]  # the few games that are left to judge by would be less sure than the climb
        return self._judged(match, finalists, pace, _CLEARLY if earlier else 0)

    # What is said of it.

    def grid(self, card: Faces) -> Grid:
        game = self._game
        numbers = [self._device.numbers[face] for face in card]
        cells = _ticket_cells(game, numbers) if game.card_layout.has_blanks else game.numbered_cells
        held = dict(zip(cells, numbers, strict=True))
        return as_grid((held.get(cell, BLANK) for cell in range(game.rows * game.columns)), game.columns)

    def mean(self, card: Faces, pace: _Pace) -> float | None:
        if self._waiting.work(card) < _QUICK.work / 8:
            return self._waiting.mean(card)
        left = self._effort.expected - self._effort.spent
        with suppress(TooBig), self._effort.solving(min(max(left, pace.work / 3), _MOST_FOR_A_MEAN)):
            return OneCaller(Contest.of(self._game, self._prize, [self._as_card(card)])).lengths.mean
        return None

    def share(self, card: Faces, pace: _Pace) -> tuple[float | None, int | None]:
        """The card's share, and the games played for it unless it is exact. Those are new, so as not to flatter it."""
        if not self._rivals:
            return None, None
        if (exact := self._exact_share(card, 0.6 * pace.work)) is not None:
            return exact, None
        games = self._match.games_within(pace.work / 4, 1)
        games = min(round(games, -2), _FRESH_GAMES)
        return float(self._trials(self._match, games).results(card).mean(dtype=float)), games

    # The steps.

    def _starts(self) -> list[Faces]:
        candidates = self._candidates
        shortest = min(filter(None, self._goal.patterns), key=len)
        built = self._built_round(shortest, _QUICK.work / 20)
        random = [candidates.random_card(self._rng) for _ in range(4)]
        return [candidates.likeliest_in_busiest_cells(), *([built[0]] if built else []), *random]

    def _built_round(self, cells: Sequence[int], work: float) -> tuple[Faces, float] | None:
        """A card with the best numbers for these cells, and the least mean wait for them that any card can have."""
        if not (best := self._waiting.best_copies(self._candidates.faces, len(cells), work)):
            return None
        faces, least = best
        return self._candidates.completed(dict(zip(cells, faces, strict=True)), range(self._goal.cells)), least

    def _judged(self, match: Match, finalists: Sequence[Faces], pace: _Pace, margin: float) -> Faces:
        """The best on new games. The first keeps its place unless it is beaten by this many standard errors."""
        games = min(match.games_within(pace.work / 5, len(finalists)), _FRESH_GAMES)
        trials = self._trials(match, games)
        results = [trials.results(card) for card in finalists]
        best = int(np.argmax([result.mean() for result in results]))
        gain = results[best] - results[0]
        return finalists[best if gain.mean() > margin * gain.std() / sqrt(games) else 0]

    def _trials(self, match: Match, games: int, in_draws: bool = True) -> Trials:
        return Trials(match, games, np.random.default_rng(self._rng.getrandbits(64)), self._effort, in_draws)

    def _climber(self, score: Score, work: float) -> Climber:
        return Climber(self._candidates, score, self._rng, self._effort, work)

    def _shortness(self, card: Faces) -> float:
        return -self._waiting.mean(card)

    def _exact_share(self, card: Faces, work: float) -> float | None:
        """The card's share, or None if it is too much work. Caches are bypassed, as they would change the work done."""
        cards = [self._as_card(card), *self._game.cards]
        reading = _SOLVING_OVERHEAD + _READING_WORK * len(cards) * (len(card) + sum(map(len, self._goal.patterns)))
        if reading > work / 2:
            return None
        self._effort.spend(reading)
        with suppress(TooBig), self._effort.solving(work - reading):
            if self._shared_draws:
                chances = OneCaller(Contest.of(self._game, self._prize, cards)).chances
            else:
                chances = own_callers.race([solver_alone(self._game, self._prize, each) for each in cards])[1]
            return min(float(chances.share[0]), 1.0)
        return None

    def _as_card(self, card: Faces) -> Card:
        return Card(tr("Best"), self.grid(card))

    def _dealt(self) -> Faces:
        """A card of different numbers; one that the game might deal, if it can."""
        layout = self._game.card_layout
        if layout.dealing_fault():
            return self._candidates.likeliest_in_busiest_cells()
        numbers = layout.deal(np.random.default_rng(0), 1)[:, 0].tolist()
        return tuple(self._device.face_of(number) for number in numbers if number >= 0)

    def _faces_on(self, card: Card) -> Faces:
        device = self._device
        picks = self._game.picks(card)
        return tuple(FREE if pick is None else device.face_of(pick) if device.has(pick) else NEVER for pick in picks)


def _ticket_cells(game: Bingo, numbers: Sequence[int]) -> list[int]:
    """Where a ticket's numbers stand: in their order, and each as near to its own column as that allows."""
    in_row = len(numbers) // game.rows
    cells: list[int] = []
    for index, number in enumerate(numbers):
        row, place = divmod(index, in_row)
        own = next(column for column, band in enumerate(game.bands) if number in band)
        cell = row * game.columns + min(own, game.columns - in_row + place)
        cells.append(max(cell, cells[-1] + 1) if cells else cell)
    return cells
