"""Some sets of ticks that win, and some that do not, to draw. The searches are short, so they may miss some."""

from random import Random

from ..model.goal import Goal
from ..model.progress import checkpoint
from .winning_sets import fewest_ticks

Ticks = frozenset[int]
_MOST_STEPS = 400
_TRIES = 12


def completed(goal: Goal, ticks: Ticks) -> list[tuple[int, ...]]:
    return [pattern for pattern in goal.plain.patterns if ticks.issuperset(pattern)]


def quickest_sets(goal: Goal, most: int) -> list[Ticks]:
    """Winning sets of the fewest ticks. Each is a union of patterns, so it is built up a pattern at a time."""
    size, goal = fewest_ticks(goal), goal.plain
    found: list[Ticks] = []
    seen: set[Ticks] = set()
    to_try = [Ticks()]
    while to_try and len(found) < most and len(seen) < _MOST_STEPS:
        checkpoint()
        if (ticks := to_try.pop()) in seen:
            continue
        seen.add(ticks)
        if len(completed(goal, ticks)) >= goal.need:
            found.append(ticks)
        else:
            larger = (more for pattern in goal.patterns if len(ticks) < len(more := ticks.union(pattern)) <= size)
            to_try += reversed(sorted(larger, key=len))  # noqa: C413 - equals are to be tried in reading order
    return found


def large_losing_set(goal: Goal, rng: Random) -> Ticks:
    """From a full card, rub out whichever tick breaks the most patterns, until it no longer wins."""

    def attempt() -> Ticks:
        ticks = Ticks(range(goal.cells))
        while len(patterns := completed(goal, ticks)) >= goal.plain.need:
            checkpoint()
            cells = [cell for pattern in patterns for cell in pattern]
            ticks -= {max(rng.sample(sorted(ticks), len(ticks)), key=cells.count)}
        return ticks

    return max((attempt() for _ in range(_TRIES)), key=len)
