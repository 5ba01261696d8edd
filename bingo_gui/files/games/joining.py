"""From a plan and a sitting to what a file holds."""

from dataclasses import replace
from typing import Any, get_args

from ...model.classroom import AwardTable, Classroom, DataKind, RoundTable, TallyTable
from ...model.game import Game
from ...model.programme import Document, with_pinned_games
from ...model.sittings.log import Award, Round, Sitting
from ...model.sittings.plan import Kind, Plan
from ...model.sittings.record import Record


def joined(plan: Plan, sitting: Sitting) -> Document:
    """A lesson's steps keep their own cards, and the first step of each game has the class's table for it."""
    records, programme = plan.records(sitting), plan.programme
    named: dict[str, Any] = {} if sitting.is_empty else {"name": sitting.name, "date": sitting.date}
    if not programme:
        return replace(records[0].game, classroom=replace(classroom_table(records[0]), **named))
    steps = []
    for place, (step, record) in enumerate(zip(plan.steps, records, strict=True)):
        game, room = record.design, classroom_table(record)
        if record.printing and record.game.deals and record.game.player_count != game.player_count:
            room = replace(room, players=record.game.player_count)
        if plan.kind == Kind.NIGHT and record.pupils:
            game = record.game
        elif record.pupils and record.pupils.key == record.key:
            room = replace(room, cards=record.pupils.cards)
        if record.key not in plan.keys[:place]:
            step = replace(step, game=replace(game, classroom=room))
        steps.append(with_pinned_games(step, map(_pinned_game, plan.pin_records(sitting, place))))
    return replace(programme, steps=tuple(steps), classroom=Classroom(**named))


def _pinned_game(record: Record) -> Game:
    room = replace(record.design.classroom, cards=record.pupils.cards if record.pupils else ())
    return replace(record.design, classroom=room)


def classroom_table(record: Record) -> Classroom:
    data: dict[str, Any] = {kind: record.by_prize(kind) for kind in get_args(DataKind)}
    return Classroom(
        seconds_per_draw=record.design.seconds_per_draw,
        **data,
        printed=record.printed,
        code=record.code,
        serials=record.serials,
        sold=record.seating.sold,
        on_paper=record.seating.on_paper,
        awards=tuple(map(_award_table, record.awards)),
        round=_round_table(record, record.round) if record.round and record.round.draws else None,
        tallies=tuple(TallyTable(name=each.name, counts=each.counts) for each in record.tallies),
        rolls=tuple(number for entry in record.rolls for number in entry.numbers),
    )


def _award_table(award: Award) -> AwardTable:
    kept = {name: getattr(award, name) for name in ("card", "call", "won_on", "round", "winner")}
    return AwardTable(prize=award.prize + 1, **kept)


def _round_table(record: Record, round_: Round) -> RoundTable:
    results = [record.results_of(round_, prize) for prize in range(len(record.design.prize_names))]

    def column(kind: DataKind, none: object) -> tuple[Any, ...]:
        values = tuple(each[kind].value if kind in each else none for each in results)
        return values if any(values) else ()

    return RoundTable(
        seed=round_.seed,
        number=round_.number,
        draws=round_.draws,
        typed=round_.typed,
        aloud=round_.aloud,
        recorded=column("lengths", 0),
        winners=column("winners", ()),
        finishes=column("finishes", ()),
    )
