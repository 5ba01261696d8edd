"""The figures of a design's variants."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ..model.bingo import Bingo
from ..model.checked import GameError
from ..model.classroom import Classroom
from ..model.editing.symmetry import symmetries
from ..model.editing.variants import KNOBS, Settings, Variant, repaired_variant
from ..model.game import Game
from ..model.language import tr
from ..model.limits import TooBig
from ..model.progress import as_part, checkpoint, watched_by
from ..model.results import Exact, Method, Report, Simulated
from ..simulation.batches import simulate
from ..solver.dealt import independent_prize, lengths
from ..solver.winning_sets import fewest_ticks
from .answers import roughly, solve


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


def solved(variant: Variant, prize: int, answer: Callable[[Game, int], Exact] = roughly) -> Exact:
    try:
        return answer(variant.game().rules, prize)
    except GameError as error:
        return Exact(method="unavailable", reason=str(error))


def solved_with_repairs(game: Game, settings: Settings, prize: int) -> Exact:
    """For settings that make no game as they stand. An answer's `name` is the note on what was repaired."""
    try:
        mended, note = repaired_variant(game, settings)
    except GameError as error:
        return Exact(method="unavailable", reason=str(error))
    return replace(roughly(mended.rules, prize), name=note)


def sweep(game: Game, key: str, values: Sequence[int]) -> Report[Sweep]:
    knob = KNOBS[key]
    if not isinstance(game, knob.kind) or (key == "bias" and not knob.suits(game)):
        raise GameError(
            tr("bias is for a race with a coin") if key == "bias" else tr("{key} is for bingo, not a race", key=key)
        )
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
        exact = solved(Variant.of(game, ((key, value),)), prize, solve)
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


def means_by_free_cell(variant: Variant, prize: int) -> dict[int | None, Exact]:
    """With each cell as the only free one, and under None with none. Cells that are alike are worked out once."""
    keys = dict(variant.keys)
    keys["prizes"], cells = keys["prizes"][prize : prize + 1], keys["rows"] * keys["columns"]
    found: dict[int | None, Exact] = {}
    for cell in None, *range(cells):
        if cell in found:
            continue
        keys["free"] = () if cell is None else ((cell // keys["columns"] + 1, cell % keys["columns"] + 1),)
        try:
            game = Bingo(**keys)
        except GameError as error:
            found[cell] = Exact(method="unavailable", reason=str(error))
            continue
        with as_part(len(found), 1, cells + 1):
            answer = _lengths_alone(game)
        alike = symmetries(game, 0, frozenset(), in_bands=game.callers < game.players and len(game.bands) > 1)
        found |= {None if cell is None else symmetry.cells[cell]: answer for symmetry in alike}
    return found


def _lengths_alone(game: Bingo) -> Exact:
    """The lengths without who wins, which would take as long again to find."""
    try:
        return Exact.of(lengths(game, 0))
    except TooBig:
        return roughly(game, 0)


def means_if_independent(game: Bingo, prize: int, crowds: tuple[int, ...]) -> list[float]:
    return [length.mean for length in independent_prize(game, prize).lengths(crowds, game.prizes[prize].winners or 1)]


def shortest_game(game: Bingo, prize: int) -> int:
    return fewest_ticks(game.goals[prize])
