"""Reads the work that earlier releases left in the settings folder, where class data was part of each game."""

import datetime
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct

from ...model.checked import GameError
from ...model.classroom import RoundTable
from ...model.game import Game
from ...model.programme import Document, Programme
from ...model.sittings.class_cards import with_cards
from ...model.sittings.log import Round
from ...model.sittings.plan import Kind, Plan
from ...model.tuples import spliced
from ..games.game_file import document_from_table, load_file
from ..games.game_table import from_table, read_toml
from ..games.programme_table import programme_from_table
from ..games.splitting import Opened, split
from .slot import Parts

Table = dict[str, Any]


@dataclass(frozen=True)
class LeftWork:
    """One game, lesson or night that was in hand."""

    opened: Opened
    saved: Document | None  # as its file or example had it
    modified: bool
    place: int = 0
    on_stage: bool = False
    was_put_aside: bool = False
    draft: Game | None = None  # a lesson's game, as the teacher had changed it
    round: Round | None = None  # one that the computer was playing


class _InHand(Struct):
    game: str
    path: str
    modified: bool


def first_release_work(file: Path) -> LeftWork:
    """That release kept only the design, in one JSON file. Raises `GameError` if it cannot be read."""
    try:
        kept = msgspec.json.decode(file.read_bytes(), type=_InHand)
    except (OSError, msgspec.MsgspecError) as error:
        raise GameError(str(error)) from None
    game = from_table(read_toml(kept.game))
    work = LeftWork(split(game), None if kept.modified or kept.path else game, kept.modified, on_stage=True)
    if kept.path and not (path := Path(kept.path)).is_relative_to(file.parent):
        with suppress(GameError, OSError):
            on_disk, fingerprint, _ = load_file(path)
            seen = not kept.modified or path.stat().st_mtime <= file.stat().st_mtime
            opened = split(game if kept.modified else on_disk, mixed=True)
            return replace(work, opened=replace(opened, path=path, fingerprint=fingerprint * seen), saved=on_disk)
    return work


def second_release_work(parts: Parts) -> list[LeftWork]:
    """The programme and the design that a slot holds, after any paper game that was put aside."""
    game, agenda = parts.get("game", Table, from_table), parts.get("agenda", list[Any] | None, _agenda)
    round_ = parts.get("round", Table, lambda table: RoundTable(**table)) or RoundTable()
    typed = parts.get("tallies", list[Any], lambda kept: _rolls(game, kept[0])) or ()
    source = parts.get("source", list[Any], lambda kept: _origin(*kept)) or (None, None, "")
    file = parts.get("agenda's file", list[Any] | None, lambda kept: kept and _origin(*kept)) or (None, None, "")
    aside = parts.get("aside", Table | None, lambda table: table and from_table(table))

    date = datetime.date.fromtimestamp(parts.slot.path.stat().st_mtime)
    alone = None
    if game:
        cards = split(game).plan.record(split(game).sitting, 0).cards
        on_paper = round_.draws and (round_.typed or round_.aloud or (cards and cards.on_paper))
        game = _with(game, round=round_ if on_paper else None, rolls=typed)
        alone = None if on_paper else Round(seed=round_.seed, number=round_.number, draws=round_.draws)

    def work(document: Document, origin: tuple[Document | None, Path | None, str], **more: Any) -> LeftWork:
        saved, path, fingerprint = origin
        opened = replace(split(document, mixed=True, date=date), path=path, fingerprint=fingerprint)
        as_saved = saved is not None and Plan.of(saved).document == Plan.of(document).document
        return LeftWork(opened, saved, not as_saved, **more)

    found = [work(aside, (None, None, ""), was_put_aside=True)] if aside else []
    if agenda:
        programme, place, on_step = agenda
        if on_step and game:
            step = programme.games[place]
            has_paper = game.classroom.printed or game.classroom.round or programme.kind == Kind.NIGHT
            is_draft = not has_paper and _dealt_rules(game) != _dealt_rules(step)
            filed = replace(step, classroom=game.classroom) if is_draft else game
            programme = programme.with_games(spliced(programme.games, place, filed))
            draft = split(game).plan.games[0] if is_draft else None
            return [*found, work(programme, file, place=place, on_stage=True, draft=draft, round=alone)]
        found.append(work(programme, file, place=place))
    return [*found, work(game, source, on_stage=True, round=alone)] if game else found


def _dealt_rules(game: Game) -> Game:
    return (with_cards(game, (), 1) or game).rules


def _with(game: Game, **room: Any) -> Game:
    return replace(game, classroom=replace(game.classroom, **room))


def _origin(
    table: Table | None, path: str | None, fingerprint: str, round_: Table | None = None
) -> tuple[Document | None, Path | None, str]:
    saved = document_from_table(table, "") if table else None
    if round_ and isinstance(saved, Game):
        saved = _with(saved, round=RoundTable(**round_))
    return saved, Path(path) if path else None, fingerprint


def _agenda(kept: list[Any] | None) -> tuple[Programme, int, bool] | None:
    if not kept:
        return None
    table, is_lesson, held, place, on_step = kept
    games = [(from_table(game), typed) for game, typed in held]
    programme = replace(programme_from_table(table), kind="lesson" if is_lesson else "night")
    with_rolls = tuple(_with(game, rolls=_rolls(game, typed)) if typed else game for game, typed in games)
    return programme.with_games(with_rolls), range(len(games))[place], on_step


def _rolls(game: Game, tally: list[Any]) -> tuple[int, ...]:
    """Draws in an order that gives this tally, which has its counts at the end and at some moments before."""
    counts, trail = tally
    steps = np.diff([[0] * len(counts), *trail, counts], axis=0).clip(0)
    return tuple(number for step in steps for number in np.repeat(game.draws_with.numbers, step).tolist())
