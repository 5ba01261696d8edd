"""The states of a race: the longest start of any pattern that the latest draws spell."""

from dataclasses import dataclass

from .race import Race

Winners = tuple[int, ...]


@dataclass(frozen=True)
class RaceStates:
    prefixes: tuple[str, ...]  # the first is the start, ""
    moves: tuple[tuple[int | Winners, ...], ...]  # from each state, for each face: the next state, or who wins

    @property
    def endings(self) -> list[Winners]:
        return sorted({move for row in self.moves for move in row if isinstance(move, tuple)})


def race_states(race: Race) -> RaceStates:
    """Only the states that a race can reach."""
    patterns = [player.pattern for player in race.players]
    starts = {pattern[:length] for pattern in patterns for length in range(len(pattern))}
    index = {"": 0}
    prefixes = [""]

    def move(run: str) -> int | Winners:
        if winners := tuple(player for player, pattern in enumerate(patterns) if run.endswith(pattern)):
            return winners
        prefix = next(run[cut:] for cut in range(len(run) + 1) if run[cut:] in starts)
        if prefix not in index:
            index[prefix] = len(prefixes)
            prefixes.append(prefix)
        return index[prefix]

    moves = tuple(tuple(move(prefix + face) for face in race.faces) for prefix in prefixes)  # grows as it goes
    return RaceStates(tuple(prefixes), moves)
