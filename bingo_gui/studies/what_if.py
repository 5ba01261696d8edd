"""The figures of a design's variants."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..model.bingo import Bingo
from ..model.checked import GameError
from ..model.classroom import Classroom
from ..model.editing.variants import KNOBS, Settings, Variant, repaired_variant
from ..model.game import Game
from ..model.progress import checkpoint, watched_by
from ..model.results import Exact, Method, Report, Simulated
from ..simulation.batches import simulate
from ..solver.answers import solve
from ..solver.dealt import independent_prize
from ..solver.winning_sets import fewest_ticks


@dataclass(frozen=True)
class Point:
    value: int
    method: Method
    reason: str | None
    mean: float | None
    sd: float | None
    median: int | None
    tie: float | None


@dataclass(frozen=True)
class Sweep:
    name: str
    points: tuple[Point, ...]


def solved(variant: Variant, prize: int) -> Exact:
    try:
        return solve(variant.game().rules, prize)
    except GameError as error:
        return Exact(method="unavailable", reason=str(error))


def solved_with_repairs(game: Game, settings: Settings, prize: int) -> Exact:
    """For settings that make no game as they stand. An answer's `name` is the note on what was repaired."""
    try:
        mended, note = repaired_variant(game, settings)
    except GameError as error:
        return Exact(method="unavailable", reason=str(error))
    return replace(solve(mended.rules, prize), name=note)


def sweep(game: Game, key: str, values: Sequence[int]) -> Report[Sweep]:
    knob = KNOBS[key]
    if not isinstance(game, knob.kind) or (key == "bias" and not knob.suits(game)):
        raise GameError("bias is for a race with a coin" if key == "bias" else f"{key} is for bingo, not a race")
    game = replace(game, classroom=Classroom())
    points: list[list[Point]] = [[] for _ in game.prize_names]
    for done, value in enumerate(values):
        checkpoint(done / len(values))
        for prize, found in enumerate(points):
            with watched_by(lambda share_done: None):  # one point's progress is not the sweep's
                found.append(_point(game, key, value, prize))
    return Report(game.name, tuple(map(Sweep, game.prize_names, map(tuple, points))))


def _point(game: Game, key: str, value: int, prize: int) -> Point:
    try:
        exact = solved(Variant.of(game, ((key, value),)), prize)
    except GameError as error:
        exact = Exact(method="unavailable", reason=str(error))
    return Point(value, exact.method, exact.reason, exact.mean, exact.sd, exact.distribution.quantile(0.5), exact.tie)


def games_for(players: int) -> int:
    return min(max(2_000_000 // players, 50), 5_000)


def simulated(variant: Variant, seed: int) -> Report[Simulated] | None:
    try:
        game = variant.game()
    except GameError:
        return None
    return simulate(game, games_for(game.player_count), seed)


def means_if_independent(game: Bingo, prize: int, crowds: tuple[int, ...]) -> list[float]:
    return [length.mean for length in independent_prize(game, prize).lengths(crowds)]


def shortest_game(game: Bingo, prize: int) -> int:
    return fewest_ticks(game.goals[prize])
