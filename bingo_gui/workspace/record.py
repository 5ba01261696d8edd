"""Keeping the class's record in step with the games that it plays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any

from ..model.classroom import Classroom, DataKind, Finishes, Round
from ..model.game import Game
from ..model.limits import MAX_CLASS_VALUES
from ..simulation.snapshot import Snapshot


@dataclass(frozen=True)
class Result:
    """What one paper game puts in the record for one prize. Each part is empty until there is something to put."""

    lengths: int = 0
    winners: tuple[str, ...] = ()
    finishes: Finishes = ()


_PLAYED: tuple[DataKind, ...] = "lengths", "winners", "finishes"


def results_after(game: Game, round_: Round, moment: Snapshot, *, just_drawn: bool) -> list[Result]:
    """A result stands when pupils come and go. Only a new win replaces it, as when the first winner was absent."""
    results, drawn = [], len(moment.draws)
    for prize, (win, result) in enumerate(zip(moment.wins, _results_in(round_, len(moment.wins)), strict=False)):
        if win and (not result.lengths or (just_drawn and win.draw == drawn)):
            result = Result(win.draw, tuple(game.player_names[player] for player in win.players if game.player_names))
        played_on = win and just_drawn and drawn > win.draw
        if played_on and moment.finishes and len(moment.finishes[prize]) > 1:
            result = replace(result, finishes=tuple(draw or -drawn for draw in moment.finishes[prize]))
        results.append(result)
    return results


def results_cut_back(round_: Round) -> list[Result]:
    """Without whatever came from draws that the round no longer has."""
    drawn = len(round_.draws)

    def cut(result: Result) -> Result:
        if result.lengths > drawn:
            return Result()
        finishes = (draw if 0 < draw <= drawn else -drawn for draw in result.finishes if result.lengths < drawn)
        return replace(result, finishes=tuple(finishes))

    return list(map(cut, _results_in(round_, len(round_.recorded))))


def with_results(room: Classroom, round_: Round, results: Sequence[Result]) -> tuple[Classroom, Round]:
    """With these, one a prize, in place of any that the round put in the record before."""
    kept = _results_in(round_, len(results))
    for prize, result in enumerate(results):
        for kind in _PLAYED:
            old, new = getattr(kept[prize], kind), getattr(result, kind)
            if new != old:
                entries = _without(room.data(kind, prize), [old])
                new = new if len(entries) < MAX_CLASS_VALUES else getattr(Result(), kind)
                room = room.with_data(kind, prize, (*entries, new) if new else entries)
                kept[prize] = replace(kept[prize], **{kind: new})
    return room, _holding(round_, kept)


def without_later_prizes(round_: Round, prizes: int) -> Round:
    return round_ if len(round_.recorded) <= prizes else _holding(round_, _results_in(round_, prizes)[:prizes])


def with_later_games(game: Game, then: Game, now: Game) -> Game:
    """`game`, with what play has done to the record between `then` and `now`."""
    room = game.classroom
    for kind in _PLAYED:
        for prize in range(len(now.prize_names)):
            before, after = then.classroom.data(kind, prize), now.classroom.data(kind, prize)
            if before != after and (place := _same_prize(prize, now, game)) is not None:
                entries = _without(room.data(kind, place), _without(before, after)) + _without(after, before)
                room = room.with_data(kind, place, entries[:MAX_CLASS_VALUES])
    return game if room is game.classroom else replace(game, classroom=room)


def _results_in(round_: Round, least: int) -> list[Result]:
    marks = zip_longest(range(least), round_.recorded, round_.winners, round_.finishes)
    return [Result(length or 0, winners or (), finishes or ()) for _, length, winners, finishes in marks]


def _holding(round_: Round, results: Sequence[Result]) -> Round:
    def column(kind: DataKind) -> tuple[Any, ...]:
        entries = tuple(getattr(result, kind) for result in results)
        return entries if any(entries) else ()

    return replace(round_, recorded=column("lengths"), winners=column("winners"), finishes=column("finishes"))


def _same_prize(prize: int, game: Game, other: Game) -> int | None:
    """Its place in the other game, where prizes may have been added or removed."""
    names, others = game.prize_names, other.prize_names
    if len(names) == len(others):
        return prize
    return others.index(names[prize]) if names[prize] in others else None


def _without(entries: Sequence[Any], unwanted: Iterable[Any]) -> tuple[Any, ...]:
    """Each of the unwanted takes away the latest of its kind."""
    latest_first = list(reversed(entries))
    for entry in unwanted:
        if entry in latest_first:
            latest_first.remove(entry)
    return tuple(reversed(latest_first))
