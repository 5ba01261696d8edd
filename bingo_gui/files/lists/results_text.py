"""Winners and pupils' own finishes, as they are typed: a line for each game."""

import re
from collections.abc import Mapping, Sequence

from ...model.checked import GameError
from ...model.classroom import Finishes
from ...model.language import tr
from ...model.limits import MAX_CLASS_VALUES, MAX_DRAWS, MAX_PICKED
from ...model.words import shortened
from .cell_kinds import heads_frequencies, is_total
from .reading import BadLine

_WITH_COUNT = re.compile(r"(.+?)\s*(?:[\t,;:×]|\s[x×])\s*(\d{1,4})")
_FINISH = re.compile(r"(\d{1,6})(\+?)")


def read_winners(text: str, names: Sequence[str]) -> tuple[tuple[str, ...], ...]:
    """Those who tied share a line, with & between them. A count after the name stands for so many games."""
    known = {name.casefold(): name for name in names}
    games = list[tuple[str, ...]]()
    for number, line in _lines(text):
        *_, last = cells = re.split(r"\s*[\t,;]\s*", line)
        if line.casefold() not in known and (is_total(cells[0]) or (len(cells) > 1 and heads_frequencies(last))):
            continue
        counted = None if _is_known(line, known) else _WITH_COUNT.fullmatch(line)
        who, times = (counted[1], int(counted[2])) if counted else (line, 1)
        typed = [who] if who.casefold() in known else [part.strip() for part in who.split(" & ")]
        games += [tuple(dict.fromkeys(_player(number, name, known) for name in typed))] * times
        if len(games) > MAX_CLASS_VALUES:
            raise GameError(tr("That is too many games: the limit is {most}.", most=MAX_CLASS_VALUES))
    return tuple(games)


def _is_known(line: str, known: Mapping[str, str]) -> bool:
    return line.casefold() in known or all(part.strip().casefold() in known for part in line.split(" & "))


def _player(number: int, typed: str, known: Mapping[str, str]) -> str:
    """The one with this whole name or, failing that, the only one that has it as a word, such as a first name."""
    if typed.casefold() in known:
        return known[typed.casefold()]
    found = [name for plain, name in known.items() if f" {typed.casefold()} " in f" {plain.replace(',', '')} "]
    if len(found) > 1:
        raise BadLine(
            number,
            tr(
                '"{typed}" could be {one} or {other}.',
                typed=typed[:24],
                one=shortened(found[0], 24),
                other=shortened(found[1], 24),
            ),
        )
    if not found:
        raise BadLine(number, tr('nobody in this game is called "{typed}".', typed=typed[:24]))
    return found[0]


def winners_text(games: Sequence[Sequence[str]]) -> str:
    return "\n".join(map(" & ".join, games))


def read_finishes(text: str) -> tuple[Finishes, ...]:
    """ "20+" is a pupil who had not finished after 20 draws."""
    games = []
    for number, line in _lines(text):
        game = []
        for entry in re.findall(r"[^\s,;]+", line):
            if not (found := _FINISH.fullmatch(entry)) or not 1 <= int(found[1]) <= MAX_DRAWS:
                raise BadLine(
                    number, tr('"{entry}" is not a whole number from 1 to {most}.', entry=entry[:20], most=MAX_DRAWS)
                )
            game.append(-int(found[1]) if found[2] else int(found[1]))
        games.append(tuple(game))
    if all(len(game) == 1 for game in games):  # a pasted column is one game
        games = [tuple(draw for game in games for draw in game)]
    if any(len(game) > MAX_PICKED for game in games):
        raise GameError(tr("A game can have {most} pupils at most.", most=MAX_PICKED))
    return tuple(filter(None, games))


def finishes_text(games: Sequence[Finishes]) -> str:
    return "\n".join(" ".join(str(draw) if draw > 0 else f"{-draw}+" for draw in game) for game in games)


def _lines(text: str) -> list[tuple[int, str]]:
    lines = [(number, line.strip()) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    if len(lines) > MAX_CLASS_VALUES:
        raise GameError(tr("That is {count} lines, and the limit is {most}.", count=len(lines), most=MAX_CLASS_VALUES))
    return lines
