"""What a room's draws put in the sitting's log, and what taking one back takes out."""

from typing import Any

from ...model.classroom import DataKind
from ...model.limits import MAX_CLASS_VALUES
from ...model.sittings.log import Entry, Result, Round, amended
from ...model.sittings.record import Changes, Record
from ...simulation.snapshot import Snapshot


def results_of_draws(record: Record, round_: Round, moment: Snapshot, *, just_drawn: bool) -> Changes:
    """The round's entry, and its results. Only a new win replaces a result, so one stands when pupils come and go."""
    add: list[Entry] = []
    strike: list[Entry] = []
    names, drawn, logged = record.game.player_names, len(moment.draws), set(round_.logged)
    for prize, win in enumerate(moment.wins):
        if not win:
            continue
        values: dict[DataKind, Any] = {}
        prize_id, old = record.prize_id(prize), record.results_of(round_, prize)
        if prize_id not in logged or (just_drawn and win.draw == drawn):
            logged.add(prize_id)
            values = {"lengths": win.draw, "winners": tuple(names[p] for p in win.players if names), "finishes": ()}
        if just_drawn and drawn > win.draw and moment.finishes and len(moment.finishes[prize]) > 1:
            values["finishes"] = tuple(draw or -drawn for draw in moment.finishes[prize])
        for kind, value in values.items():
            if kind in old:
                add.append(amended(old[kind], value=value)) if value else strike.append(old[kind])
            elif value and len(record.data(kind, prize)) < MAX_CLASS_VALUES:
                add.append(Result(key=record.key, kind=kind, prize=prize_id, value=value, round=round_.mark))
    return [amended(round_, logged=tuple(sorted(logged))), *add], strike


def last_draw_taken_back(record: Record, round_: Round) -> Changes:
    """The round without its last draw, and without any result or tally mark that came of that draw."""
    draws, logged = round_.draws[:-1], set(round_.logged)
    add: list[Entry] = []
    strike: list[Entry] = [*[each for each in record.rolls if each.round == round_.mark][-1:]]
    for prize in range(len(record.game.prize_names)):
        results: dict[DataKind, Any] = record.results_of(round_, prize)
        length, finishes = results["lengths"].value if "lengths" in results else 0, results.get("finishes")
        if length > len(draws):
            logged.discard(record.prize_id(prize))
            strike += results.values()
        elif finishes and length == len(draws):
            strike.append(finishes)
        elif finishes:
            add.append(
                amended(finishes, value=tuple(n if 0 < n <= len(draws) else -len(draws) for n in finishes.value))
            )
    shorter = amended(round_, draws=draws, dice=None, logged=tuple(sorted(logged)))
    return [shorter, *add], strike
