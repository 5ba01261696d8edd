"""A workspace as the parts of a slot, and back. Later releases must read these parts, so they change only by adding."""

import zlib
from base64 import b64decode
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import numpy as np

from ...files.games.game_file import fingerprint_of, load_file
from ...files.games.game_table import as_table, from_table, read_toml
from ...files.games.programme_table import programme_as_table, programme_from_table
from ...model.checked import GameError
from ...model.classroom import Round
from ...model.game import Game
from ...model.programme import Programme
from ...simulation.ledger import Ledger, Record
from ...simulation.round_list import PAGES, RoundList
from ...simulation.tally import Tally
from ...simulation.totals import Totals
from ..agenda import Agenda, Held, ProgrammeFile
from ..consequences import opened
from ..design.answers import Pin
from ..play.staged_round import round_fault
from ..state import Chance, Pile, Source, State, Tallies, with_round

_DAMAGED = ValueError, KeyError, TypeError, AttributeError, RecursionError, OSError, msgspec.MsgspecError
_PAGES = tuple(f"rounds {page}" for page in range(PAGES))
PILE_PARTS = frozenset({"pile", *_PAGES})
Value = TypeVar("Value")


@dataclass(frozen=True)
class Recalled:
    state: State
    pins: tuple[Pin, ...] = ()


def parts_of(state: State, pins: tuple[Pin, ...]) -> dict[str, Any]:
    """Values that do not change later, so that they can be compared and written on another thread."""
    source, pile, tallies, agenda = state.source, state.pile, state.tallies, state.agenda
    records = pile.ledger.records
    return {
        "game": state.game,
        "source": (source.game, source.path and str(source.path), source.fingerprint, source.round),
        "round": state.round,
        "prize": state.prize,
        "aside": state.aside,
        "agenda": agenda and (agenda.programme, agenda.is_lesson, agenda.held, agenda.place, agenda.on_step),
        "agenda's file": agenda
        and (agenda.file.saved, agenda.file.path and str(agenda.file.path), agenda.file.fingerprint),
        "pins": tuple((pin.game, pin.prize, pin.name, pin.look) for pin in pins),
        "tallies": (tallies.typed, tallies.computer, tallies.showing_typed),
        "pile": (records, pile.seed, pile.next_batch),
        **{name: tuple(record.listed.page(page) for record in records) for page, name in enumerate(_PAGES)},
    }


def encoded(part: Any) -> bytes:
    return msgspec.json.encode(_plain(part))


def _plain(value: Any) -> Any:
    if isinstance(value, Game):
        return as_table(value)
    if isinstance(value, Programme):
        return programme_as_table(value)
    if isinstance(value, Held):
        return _plain((value.game, value.typed))
    if isinstance(value, Record):
        totals = {field.name: _plain(getattr(value.totals, field.name)) for field in fields(Totals)}
        return {"totals": totals, "trail": value.trail}
    if isinstance(value, Tally):
        return _plain((value.counts, value.trail))
    if isinstance(value, bytes):
        return zlib.compress(value, 1)
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else value


def recalled(parts: Mapping[str, bytes], chance: Chance) -> Recalled | None:
    """A damaged part counts as missing, and costs no other."""

    def read(name: str, convert: Callable[[Any], Value]) -> Value | None:
        with suppress(*_DAMAGED):
            return convert(msgspec.json.decode(parts[name]))
        return None

    if not (game := read("game", from_table)):
        return None
    state = State(
        game,
        source=read("source", _source) or Source(None),
        round=read("round", lambda table: _round(table, game)) or chance.new_round(),
        pile=read("pile", lambda kept: _pile(game, *kept)) or chance.new_pile(game),
        tallies=read("tallies", lambda kept: _tallies(game, *kept)) or Tallies.of(game),
        prize=read("prize", lambda prize: range(len(game.prize_names))[prize]) or 0,
        aside=read("aside", from_table),
        agenda=read("agenda", lambda kept: _agenda(read("agenda's file", _file) or ProgrammeFile(None), *kept)),
    )
    _relist(state.pile, [read(name, _page) for name in _PAGES])
    pins = read("pins", lambda pins: tuple(Pin(from_table(table), *others) for table, *others in pins))
    return Recalled(_as_on_disk(state, chance), pins or ())


def _source(kept: list[Any]) -> Source:
    game, path, fingerprint, round_ = kept
    return Source(game and from_table(game), path and Path(path), fingerprint, round_ and Round(**round_))


def _file(kept: list[Any]) -> ProgrammeFile:
    saved, path, fingerprint = kept
    return ProgrammeFile(saved and programme_from_table(saved), path and Path(path), fingerprint)


def _agenda(file: ProgrammeFile, table: Any, is_lesson: bool, kept: list[Any], place: int, on_step: bool) -> Agenda:
    programme = programme_from_table(table)
    pairs = zip(kept, programme.steps, strict=True)
    held = tuple(Held(from_table(game), typed and _tally(*typed)) for (game, typed), _ in pairs)
    return Agenda(programme, file, is_lesson, held, range(len(held))[place], on_step)


def _tally(counts: list[int], trail: list[list[int]]) -> Tally:
    return Tally(np.array(counts), tuple(map(np.array, trail)))


def _round(table: dict[str, Any], game: Game) -> Round:
    round_ = Round(**table)
    if fault := round_fault(with_round(game, round_)):
        raise GameError(fault)
    return round_


def _pile(game: Game, records: list[dict[str, Any]], seed: int, next_batch: int) -> Pile:
    def record(kept: dict[str, Any]) -> Record:
        totals: dict[str, Any] = {
            name: np.array(value) if isinstance(value, list) else value
            for name, value in kept["totals"].items()
            if value != []
        }
        return Record(Totals(**totals), tuple(map(tuple, kept["trail"])))

    ledger = Ledger(len(game.prize_names))
    ledger.records = tuple(record(kept) for kept, _ in zip(records, ledger.records, strict=True))
    return Pile(game.rules, ledger, seed, next_batch)


def _page(kept: list[str]) -> list[bytes] | None:
    with suppress(zlib.error):
        return [zlib.decompress(b64decode(text)) for text in kept]
    return None


def _relist(pile: Pile, pages: list[list[bytes] | None]) -> None:
    """Give the pile its rounds one by one, unless a page is damaged or the slot has none."""
    ledger, players = pile.ledger, len(pile.rules.player_names)
    with suppress(ValueError):
        by_prize = zip(*(page or () for page in pages), strict=True)
        lists = [RoundList.of_pages(kept, players) for kept in by_prize]
        if len(counts := {each.count for each in lists}) == 1 and counts.pop() <= ledger.games:
            pairs = zip(ledger.records, lists, strict=True)
            ledger.records = tuple(replace(record, listed=listed) for record, listed in pairs)


def _tallies(game: Game, typed: list[Any], computer: list[Any], showing_typed: bool) -> Tallies:
    if not len(typed[0]) == len(computer[0]) == len(game.draws_with):
        raise ValueError("a tally of another device")
    return Tallies(game.draws_with, _tally(*typed), _tally(*computer), showing_typed)


def _as_on_disk(state: State, chance: Chance) -> State:
    """A saved design whose file has changed since comes back as the file now is."""
    source = state.source
    if not source.path or (fingerprint := fingerprint_of(source.path)) == source.fingerprint:
        return state
    if fingerprint and not state.modified:
        with suppress(GameError):
            game, fingerprint = load_file(source.path)
            if isinstance(game, Game) and not round_fault(game):
                return opened(state, game, Source.holding(game, source.path, fingerprint), chance)
    source.game = None  # no file holds it now
    return state


@dataclass
class _InHand:
    game: str
    path: str
    modified: bool


def recalled_from_first_release(file: Path, chance: Chance) -> Recalled | None:
    """That release kept only the design, in one JSON file."""
    try:
        kept = msgspec.json.decode(file.read_bytes(), type=_InHand)
        game = from_table(read_toml(kept.game))
    except _DAMAGED:
        return None
    source = Source(None if kept.modified or kept.path else game)
    if kept.path and not (path := Path(kept.path)).is_relative_to(file.parent):
        with suppress(GameError, OSError):
            on_disk, fingerprint = load_file(path)
            if isinstance(on_disk, Programme):
                raise GameError("it is no longer a game")
            seen = not kept.modified or path.stat().st_mtime <= file.stat().st_mtime
            source = Source.holding(on_disk, path, fingerprint if seen else "")
            game = game if kept.modified else with_round(on_disk, None)
    return Recalled(State(game, source, chance.new_round(), chance.new_pile(game), Tallies.of(game)))
