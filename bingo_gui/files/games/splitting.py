"""From what a file holds to a plan and a sitting. `joining.py` goes the other way."""

import datetime
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, get_args

from ...model.bingo import Bingo
from ...model.cards.card import Card
from ...model.cards.names import is_made_up
from ...model.checked import GameError
from ...model.classroom import Classroom, DataKind, RoundTable
from ...model.game import Game
from ...model.language import tr
from ...model.programme import Document, with_pinned_games
from ...model.serials import numbers_in
from ...model.sittings.class_cards import with_cards, without_class
from ...model.sittings.log import Award, Entry, PairTally, Printing, Pupils, Result, Rolls, Round, Sitting, amended
from ...model.sittings.plan import Kind, Plan
from ...model.sittings.record import Record, device_key
from ...model.words import labelled
from .game_file import load_file
from .lessons import shipped_cards

_FIRST_TO_TELL_CARDS_APART = 3  # the format from which a lesson's own cards and a class's have different keys


@dataclass(frozen=True)
class Opened:
    plan: Plan
    sitting: Sitting
    path: Path | None = None  # None for an example
    fingerprint: str = ""
    note: str = ""


def open_file(path: Path) -> Opened:
    """The file's plan and sitting. A large printed set is slow to open, since it is checked now and not later."""
    document, fingerprint, version = load_file(path)
    try:
        changed = datetime.date.fromtimestamp(path.stat().st_mtime)
        opened = split(document, mixed=version < _FIRST_TO_TELL_CARDS_APART, date=changed)
    except (GameError, OSError) as error:
        raise GameError(f"{path}: {error}") from None
    return replace(opened, path=path.absolute(), fingerprint=fingerprint)


def split(document: Document, *, mixed: bool = False, date: datetime.date | None = None) -> Opened:
    """In a `mixed` lesson, a class's cards stand where the lesson's own do. `date` is for a sitting that names none."""
    whole = Plan.of(document)
    is_lesson = whole.kind == Kind.LESSON

    def is_plans(card: Card) -> bool:
        if is_lesson:
            return not mixed or card in shipped_cards()
        return is_made_up(card.name) or card in shipped_cards()

    designs, rooms = zip(*(_parted(game, is_plans) for game in whole.games), strict=True)
    pins = [[_parted(pin.game, is_plans) for pin in step.pins] for step in whole.steps]
    plan = whole.with_games(dict(enumerate(designs)))
    if programme := plan.programme:
        steps = (with_pinned_games(step, (game for game, _ in own)) for step, own in zip(plan.steps, pins, strict=True))
        plan = Plan.of(replace(programme, steps=tuple(steps), classroom=Classroom()))
    keys, tables = _shared(plan.keys, rooms)
    plan, sitting, notes = replace(plan, keys=keys), Sitting(), []
    for key, room in tables.items():
        place = keys.index(key)
        if fault := room.round and draws_fault(designs[place], room.round.draws):
            note = tr("The game in progress was left out: {fault}.", fault=fault)
            notes.append(labelled(tr("Step {number}", number=place + 1), note) if programme else note)
            room = replace(room, round=None)
        sitting = _logged(plan.record(sitting, place), room)
    for place, own in enumerate(pins):
        for record, (_, room) in zip(plan.pin_records(sitting, place), own, strict=True):
            sitting = sitting.changed([Pupils(key=record.key, cards=room.cards, personal=True)] if room.cards else [])
    named = document.classroom
    date = named.date or (date if sitting.entries else None) or sitting.date
    return Opened(plan, replace(sitting, name=named.name, date=date), note=" ".join(notes))


def draws_fault(game: Game, numbers: Iterable[int]) -> str | None:
    """Why these cannot be the draws of one round."""
    device = game.draws_with
    for number, times in Counter(numbers).items():
        if not device.can_give(number, times):
            if not device.has(number):
                return tr("{number} cannot come up", number=number)
            return tr("{number} is called {times} times", number=number, times=times)
    return None


def _parted(game: Game, is_plans: Callable[[Card], bool]) -> tuple[Game, Classroom]:
    """The plan's part of a game, and the sitting's."""
    pace = Classroom(seconds_per_draw=game.seconds_per_draw)
    design = game if game.classroom == pace else replace(game, classroom=pace)
    room = replace(game.classroom, seconds_per_draw=0, name="", date=None)
    if room.printed:
        room = replace(room, players=len(numbers_in(room.sold)) or room.players or game.player_count)
    if isinstance(design, Bingo) and len(own := tuple(filter(is_plans, design.cards))) < len(design.cards):
        return without_class(design, own, design.players), replace(room, cards=room.cards or design.cards)
    return design, room


def _shared(keys: Sequence[str], rooms: Sequence[Classroom]) -> tuple[tuple[str, ...], dict[str, Classroom]]:
    """A key for each step, and a table for each key. Steps of one game share theirs, unless the tables disagree."""
    tables: dict[str, dict[str, Any]] = {}
    found = []
    for key, room in zip(keys, rooms, strict=True):
        given = {name: value for name, value in vars(room).items() if value or value is False}
        while any(tables.get(key, {}).get(name, value) != value for name, value in given.items()):
            key += "+"
        tables[key] = tables.get(key, {}) | given
        found.append(key)
    return tuple(found), {key: Classroom(**table) for key, table in tables.items()}


def _logged(record: Record, room: Classroom) -> Sitting:
    """The record's sitting, with one game's table added to its log."""
    key, design, saved = record.key, record.design, room.round

    def add(*entries: Entry) -> None:
        nonlocal record
        record = replace(record, sitting=record.sitting.changed(entries))

    if room.cards and not with_cards(design, room.cards, 0):
        raise GameError(tr("classroom: cards: they are not cards of this game"))
    if fault := draws_fault(design, set(room.rolls)):
        raise GameError(tr("classroom: rolls: {fault}", fault=fault))
    for number, tally in enumerate(room.tallies, 1):
        if fault := design.draws_with.tally_fault(tally.counts):
            raise GameError(tr("classroom: tallies: number {number}: {fault}", number=number, fault=fault))
    if not record.tallies:
        add(*(PairTally(key=device_key(design), name=each.name, counts=each.counts) for each in room.tallies))
    if room.cards:
        add(Pupils(key=key, cards=room.cards, personal=True))
    if room.printed and isinstance(design, Bingo):
        marks: dict[str, Any] = {"code": room.code, "serials": room.serials, "labels": design.labels}
        add(Printing(key=key, cards=room.printed, parts=design.card_layout.parts, **marks))
    if room.printed or room.on_paper is not None:
        add(record.reseated(players=room.players, sold=room.sold, on_paper=room.on_paper))
    if room.rolls and not record.rolls:
        add(Rolls(key=device_key(design), numbers=room.rolls))
    if saved:
        logged = tuple(prize for prize, length in enumerate(saved.recorded) if length)
        kept = {name: getattr(saved, name) for name in ("seed", "number", "draws", "typed", "aloud")}
        add(record.stamped(Round(**kept, logged=logged)))
    add(*_results(key, room))
    for award in room.awards:
        heard = saved.draws[: award.call] if saved and (saved.seed, saved.number) == award.round else ()
        add(amended(Award(key=key, heard=heard, **vars(award)), prize=award.prize - 1))
    return record.sitting


def _results(key: str, room: Classroom) -> Iterator[Result]:
    """The table's results. Of those that equal what the round in progress recorded, the latest gets its mark."""
    saved = room.round or RoundTable()
    of_round: dict[str, tuple[Any, ...]] = {"lengths": saved.recorded, "winners": saved.winners}
    of_round["finishes"] = saved.finishes
    for kind in get_args(DataKind):
        for prize, values in enumerate(getattr(room, kind)):
            own = of_round.get(kind, ())[prize : prize + 1]
            latest = max((place for place, value in enumerate(values) if value in own), default=None)
            for place, value in enumerate(values):
                mark = (saved.seed, saved.number) if place == latest else None
                yield Result(key=key, kind=kind, prize=prize, value=value, round=mark)
