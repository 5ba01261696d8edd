"""The states of a race: the longest start of any pattern that the latest draws spell."""

from collections.abc import Sequence
from dataclasses import dataclass

from .race import Race

Winners = tuple[int, ...]


@dataclass(frozen=True)
class RaceStates:
    prefixes: tuple[str, ...]  # the first is the start, ""
    moves: tuple[tuple[int | Winners, ...], ...]  # from each state, for each face: the next state, or who wins

    def after(self, faces: Sequence[int]) -> int:
        """The state after these draws, which do not end the race."""
        state: int | Winners = 0
        for face in faces:
            assert isinstance(state, int)
            state = self.moves[state][face]
        assert isinstance(state, int)
        return state

    @property
    def endings(self) -> list[Winners]:
        return sorted({move for row in self.moves for move in row if isinstance(move, tuple)})


def race_states(race: Race) -> RaceStates:
    """Only the states that a race can reach."""
    patterns = [player.pattern for player in race.players]
    starts = {pattern[:length] for pattern in patterns for length in range(len(pattern))}
    whole = set(patterns)
    index = {"": 0}
    prefixes = [""]

    def moves_from(prefix: str) -> tuple[int | Winners, ...]:
        begun = [prefix[cut:] for cut in range(len(prefix) + 1) if prefix[cut:] in starts]  # the longest first
        return tuple(move([start + face for start in begun]) for face in race.faces)

    def move(runs: list[str]) -> int | Winners:
        if not whole.isdisjoint(runs):
            return tuple(player for player, pattern in enumerate(patterns) if pattern in runs)
        prefix = next(filter(starts.__contains__, runs), "")
        if prefix not in index:
            index[prefix] = len(prefixes)
            prefixes.append(prefix)
        return index[prefix]

    moves = tuple(map(moves_from, prefixes))  # the list grows as it goes
    return RaceStates(tuple(prefixes), moves)
