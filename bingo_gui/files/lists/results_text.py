"""Winners and pupils' own finishes, as they are typed: a line for each game."""

import re
from collections.abc import Sequence

from ...model.checked import GameError
from ...model.classroom import Finishes
from ...model.limits import MAX_CLASS_VALUES, MAX_DRAWS, MAX_PICKED

_FINISH = re.compile(r"(\d{1,6})(\+?)")


def read_winners(text: str, names: Sequence[str]) -> tuple[tuple[str, ...], ...]:
    """Those who tied share a line, with & between them."""
    known = {name.casefold(): name for name in names}
    games = []
    for number, line in _lines(text):
        typed = [line] if line.casefold() in known else [part.strip() for part in line.split(" & ")]
        if stranger := next((name for name in typed if name.casefold() not in known), None):
            raise GameError(f'Line {number}: nobody in this game is called "{stranger[:24]}".')
        games.append(tuple(dict.fromkeys(known[name.casefold()] for name in typed)))
    return tuple(games)


def winners_text(games: Sequence[Sequence[str]]) -> str:
    return "\n".join(map(" & ".join, games))


def read_finishes(text: str) -> tuple[Finishes, ...]:
    """ "20+" is a pupil who had not finished after 20 draws."""
    games = []
    for number, line in _lines(text):
        game = []
        for entry in re.findall(r"[^\s,;]+", line):
            if not (found := _FINISH.fullmatch(entry)) or not 1 <= int(found[1]) <= MAX_DRAWS:
                raise GameError(f'Line {number}: "{entry[:20]}" is not a whole number from 1 to {MAX_DRAWS:,}.')
            game.append(-int(found[1]) if found[2] else int(found[1]))
        games.append(tuple(game))
    if all(len(game) == 1 for game in games):  # a pasted column is one game
        games = [tuple(draw for game in games for draw in game)]
    if any(len(game) > MAX_PICKED for game in games):
        raise GameError(f"A game can have {MAX_PICKED} pupils at most.")
    return tuple(filter(None, games))


def finishes_text(games: Sequence[Finishes]) -> str:
    return "\n".join(" ".join(str(draw) if draw > 0 else f"{-draw}+" for draw in game) for game in games)


def _lines(text: str) -> list[tuple[int, str]]:
    lines = [(number, line.strip()) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    if len(lines) > MAX_CLASS_VALUES:
        raise GameError(f"That is {len(lines):,} lines, and the limit is {MAX_CLASS_VALUES:,}.")
    return lines
