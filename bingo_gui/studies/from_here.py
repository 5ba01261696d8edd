"""The rest of a game, given its draws so far. Lengths still count from the first draw."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..model.bingo import Bingo
from ..model.checked import GameError
from ..model.game import Game
from ..model.language import tr
from ..model.limits import MAX_DRAWS
from ..model.position import Position
from ..model.progress import checkpoint
from ..model.race import Race
from ..model.results import SDS_IN_MARGIN, Distribution, Exact, Report, Simulated
from ..simulation import race_batch
from ..simulation.batches import checked_run, report_of
from ..simulation.bingo_round import BingoRound
from ..simulation.chance import generator
from ..simulation.estimates import play_on
from ..simulation.race_round import RaceRound
from ..simulation.snapshot import Win
from ..simulation.totals import Outcome, Totals, outcome
from ..solver import answers as solver
from .answers import from_play, games_for_margins


class Outlook(NamedTuple):
    answer: Exact
    shares: dict[int, float]  # of the prize, by player

    @property
    def margin(self) -> float | None:
        """The 95% margin of each share, if they are simulated."""
        return SDS_IN_MARGIN / 2 / self.answer.games**0.5 if self.answer.games else None


def solved_outlook(game: Game, prize: int, position: Position) -> Outlook:
    answer = solver.solve_from(game, prize, position)
    return Outlook(answer, dict(enumerate(answer.share.values())))


def played_outlook(game: Bingo, prize: int, position: Position, seed: int) -> Outlook:
    """From as many games as a moment allows."""
    totals = sum((batch.totals for batch in play_on(game, prize, position, seed)), Totals())
    shares = zip(position.players.tolist(), (totals.shares / totals.games).tolist(), strict=True)
    return Outlook(from_play(totals, tr("these cards are too much to follow exactly")), dict(shares))


def exact_after(game: Game, draws: Sequence[str]) -> Report[Exact]:
    position, wins = _replayed(game, draws)

    def answer(prize: int) -> Exact:
        if win := wins[prize]:
            return _already_won(game, prize, win)
        found = solver.solve_from(game.rules, prize, position)
        if found.method == "unavailable" and game.winners_needed(prize) > 1:
            found = _later_winners(game, prize, position, found.reason or "")
        return solver.with_names(found, game)

    return solver.each_prize(game, lambda prize: solver.with_money(answer(prize), game, prize))


def simulate_after(game: Game, draws: Sequence[str], games: int, seed: int | None) -> Report[Simulated]:
    games, seed = checked_run(games, seed)
    position, wins = _replayed(game, draws)

    def totals(prize: int) -> Totals:
        if win := wins[prize]:
            winners = np.isin(np.arange(game.player_count), win.players)[:, None]
            once = outcome(np.array([win.draw]), winners, game.winners_needed(prize), named=True).totals
            return Totals(games, once.counts * games, once.sharing * games, once.wins * games, once.shares * games)
        return sum((batch.totals for batch in _batches(game, prize, position, seed, games)), Totals())

    return report_of(game, list(map(totals, range(len(wins)))), seed)


def _batches(game: Game, prize: int, position: Position, seed: int, games: int) -> Iterator[Outcome]:
    if isinstance(game, Bingo):
        yield from play_on(game, prize, position, seed, games)
        return
    size, drawn = race_batch.batch_size(game), position.drawn[0].tolist()
    for number, played in enumerate(range(0, games, size)):
        checkpoint(played / games)
        yield race_batch.play_batch(game, generator(seed, "batch", number), min(size, games - played), after=drawn)[0]


def _later_winners(game: Game, prize: int, position: Position, why: str) -> Exact:
    totals, winners = Totals(), 0
    while (more := games_for_margins([totals]) - totals.games) > 0:
        for batch in _batches(game, prize, position, totals.games, more):
            assert batch.played.winners is not None
            totals, winners = totals + batch.totals, winners + int(batch.played.winners.sum())
    share = dict(zip(game.player_names, (totals.shares / totals.games).tolist(), strict=True))
    return from_play(totals, why, expected_winners=winners / totals.games, share=share)


def _already_won(game: Game, prize: int, win: Win) -> Exact:
    share = {name: (place in win.players) / len(win.players) for place, name in enumerate(game.player_names)}
    return Exact.of(
        Distribution(np.eye(1, win.draw, win.draw - 1)[0]),
        tie=float(len(win.players) > game.winners_needed(prize)),
        expected_winners=float(len(win.players)),
        win={} if game.has_later_winners(prize) else {name: float(part == 1) for name, part in share.items()},
        share=share,
    )


def _replayed(game: Game, draws: Sequence[str]) -> tuple[Position, tuple[Win | None, ...]]:
    """Raises `GameError` unless the draws alone decide how the game stands, and can all be made."""
    if game.deals or game.callers > 1:
        raise GameError(tr("--after is for a race, or for picked cards with one caller"))
    if len(draws) >= MAX_DRAWS:
        raise GameError(tr("--after takes fewer than {most} draws", most=MAX_DRAWS))
    rng = generator(0, "round", 0)
    round_ = RaceRound(game, rng) if isinstance(game, Race) else BingoRound(game, rng)
    for text in draws:
        round_.draw(_face(game, text.strip()))
    moment = round_.snapshot()
    assert moment.position
    return moment.position, moment.wins


def _face(game: Game, text: str) -> int:
    if isinstance(game, Race):
        if (face := game.face_for(text)) is None:
            raise GameError(
                tr('--after: "{text}" is not one of the faces {names}', text=text[:20], names=", ".join(game.faces))
            )
        return game.faces.index(face)
    if not (text.isascii() and text.isdecimal() and len(text) < 9 and game.draws_with.has(int(text))):
        raise GameError(tr('--after: "{text}" is not a number that can come up', text=text[:20]))
    return game.draws_with.face_of(int(text))
