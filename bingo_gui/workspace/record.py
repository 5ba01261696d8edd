"""Keeping the class's record in step with the games that it plays."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, repeat, zip_longest

from ..model.classroom import Classroom, Round
from ..model.game import Game
from ..model.limits import MAX_CLASS_VALUES
from ..simulation.snapshot import Snapshot


def lengths_after(round_: Round, moment: Snapshot, *, just_drawn: bool) -> list[int]:
    """What the round should have in the record for each prize.

    A length stands when pupils come and go later. Only a new win replaces it, as when the first winner was absent.
    """
    lengths = []
    for win, recorded in zip(moment.wins, chain(round_.recorded, repeat(0)), strict=False):
        is_news = win and (not recorded or (just_drawn and win.draw == len(moment.draws)))
        lengths.append(win.draw if win and is_news else recorded)
    return lengths


def with_wins(room: Classroom, round_: Round, won_on: Sequence[int]) -> tuple[Classroom, Round]:
    """With these lengths, one a prize, in place of any that the round put in the record before. 0 is no win."""
    recorded = list(round_.recorded) + [0] * (len(won_on) - len(round_.recorded))
    for prize, length in enumerate(won_on):
        if length != recorded[prize]:
            lengths = _without(room.data("lengths", prize), [recorded[prize]])
            recorded[prize] = length if len(lengths) < MAX_CLASS_VALUES else 0
            room = room.with_data("lengths", prize, (*lengths, length) if recorded[prize] else lengths)
    return room, replace(round_, recorded=tuple(recorded) if any(recorded) else ())


def with_later_games(game: Game, then: Game, now: Game) -> Game:
    """`game`, with what play has done to the record between `then` and `now`."""
    if then.classroom.lengths == now.classroom.lengths:
        return game
    room = game.classroom
    for prize, (before, after) in enumerate(zip_longest(then.classroom.lengths, now.classroom.lengths, fillvalue=())):
        place = _same_prize(prize, now, game)
        if place is None:
            continue
        lengths = _without(room.data("lengths", place), (Counter(before) - Counter(after)).elements())
        lengths += _without(after, before)
        room = room.with_data("lengths", place, lengths[:MAX_CLASS_VALUES])
    return replace(game, classroom=room)


def _same_prize(prize: int, game: Game, other: Game) -> int | None:
    """Its place in the other game, where prizes may have been added or removed."""
    names, others = game.prize_names, other.prize_names
    if len(names) == len(others):
        return prize
    return others.index(names[prize]) if prize < len(names) and names[prize] in others else None


def _without(lengths: Sequence[int], unwanted: Iterable[int]) -> tuple[int, ...]:
    """Each of the unwanted takes away the latest of its kind."""
    latest_first = list(reversed(lengths))
    for length in unwanted:
        if length in latest_first:
            latest_first.remove(length)
    return tuple(reversed(latest_first))
