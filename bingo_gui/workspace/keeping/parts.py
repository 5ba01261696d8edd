"""One place's state as the parts of a slot, and back. Later releases must read these, so they change only by adding.

No part names a pupil: the sitting has a slot of its own.
"""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct

from ...files.games.game_table import as_table, from_table
from ...files.games.splitting import Opened, draws_fault
from ...files.settings.sittings import Filed, KeptPlan
from ...files.settings.slot import Parts
from ...model.bingo import Bingo
from ...model.cards.card import Card
from ...model.cards.names import made_up_name
from ...model.game import Game
from ...model.race import Race
from ...model.sittings.class_cards import with_cards
from ...model.sittings.log import Round, Sitting
from ...model.sittings.plan import Kind, Plan
from ...simulation.tally import Tally
from ..chance import Chance
from ..state import Origin, Pin, State
from ..viewpoint import Viewpoint
from .pile_parts import pile_parts, plain_pile_part, recalled_pile

Table = dict[str, Any]
_FLAGS = "showing_typed", "hidden", "answered", "real_dice", "keep_drawing", "in_hall"


class _KeptState(Struct, frozen=True, forbid_unknown_fields=True):
    sitting_id: str
    place: int
    prize: int
    flags: tuple[str, ...]  # those that are set
    round_alone: Round


class _KeptOrigin(Struct, frozen=True, forbid_unknown_fields=True):
    path: bytes  # as the system has it, since a name need not be text
    fingerprint: str
    sitting_id: str
    sitting_is_saved: bool


class _KeptPin(Struct, frozen=True, forbid_unknown_fields=True):
    game: Table
    prize: int
    name: str
    look: int
    sitting_id: str


def parts_of(state: State) -> dict[str, Any]:
    """Values that do not change later, so that they can be compared and written on another thread."""
    origin, flags = state.origin, tuple(flag for flag in _FLAGS if getattr(state, flag))
    parts = {
        "plan": state.plan,
        "saved plan": origin.plan,
        "draft": state.draft,
        "state": _KeptState(state.sitting.id, state.place, state.prize, flags, state.round_alone),
        "origin": _KeptOrigin(
            os.fsencode(origin.path or ""), origin.fingerprint, origin.sitting_id, state.sitting_is_saved
        ),
        "pins": state.pins,
        "tally": state.tally,
        **pile_parts(state.pile),
    }
    return {f"{state.kind}: {name}": part for name, part in parts.items()}


def encoded(part: Any) -> bytes:
    return msgspec.json.encode(_plain(part))


def _plain(value: Any) -> Any:
    match value:
        case Plan():
            return KeptPlan.of(value)
        case Bingo() | Race():
            return as_table(value)
        case Pin():
            game = _unnamed(value.game) if value.sitting_id else value.game
            return _KeptPin(as_table(game), value.prize, value.name, value.look, value.sitting_id)
        case Tally():
            return [value.counts.tolist(), [counts.tolist() for counts in value.trail]]
        case tuple():
            return [_plain(item) for item in value]
    return plain_pile_part(value)


def _unnamed(game: Game) -> Game:
    cards = tuple(Card(made_up_name(number), card.numbers) for number, card in enumerate(game.picked, 1))
    return with_cards(game, cards, 0) or game.rules


def recalled(
    parts: Parts, kind: Kind, take: Callable[[str, Plan | None], Filed | None], chance: Chance
) -> State | None:
    """That place's state, as far as it can be read. `take` fetches a sitting."""

    def get(name: str, as_type: Any, convert: Callable[[Any], Any] = lambda value: value) -> Any:
        return parts.get(f"{kind}: {name}", as_type, lambda value: None if value is None else convert(value))

    kept: _KeptState | None = get("state", _KeptState)
    plan: Plan | None = get("plan", KeptPlan, KeptPlan.plan)
    filed = take(kept.sitting_id, plan) if kept else None
    if not (plan := plan or (filed.plan if filed else None)) or plan.kind != kind:
        return None
    sitting = filed.sitting if filed else Sitting()
    origin = Origin(get("saved plan", KeptPlan | None, KeptPlan.plan))
    if file := get("origin", _KeptOrigin):
        was_empty = kept and not filed and file.sitting_id == kept.sitting_id and file.sitting_is_saved
        origin.path, origin.fingerprint = Path(os.fsdecode(file.path)) if file.path else None, file.fingerprint
        origin.sitting_id = sitting.id if was_empty else file.sitting_id
        origin.sitting = sitting if file.sitting_is_saved else None
    state = State.of(Opened(plan, sitting), origin, chance, min(kept.place, len(plan.keys) - 1) if kept else 0)
    state = replace(state, draft=get("draft", Table | None, from_table))
    game = state.game
    if kept:
        alone = state.round_alone if draws_fault(game, kept.round_alone.draws) else kept.round_alone
        flags: dict[str, Any] = {flag: flag in kept.flags for flag in _FLAGS}
        state = replace(state, prize=min(kept.prize, len(game.prize_names) - 1), round_alone=alone, **flags)
    return replace(
        state,
        pile=recalled_pile(parts, f"{kind}: ", game) or chance.new_pile(game),
        tally=get("tally", list[Any], partial(kept_tally, game)) or Tally.empty(len(game.draws_with)),
        pins=get("pins", list[_KeptPin], lambda pins: tuple(_pin(pin, game) for pin in pins)) or (),
        view=Viewpoint.of_step(state.step) if state.step and kind == Kind.LESSON else state.view,
    )


def _pin(kept: _KeptPin, in_hand: Game) -> Pin:
    """A kept pin, read back. If its cards are still in hand, they get their names back."""
    game = from_table(kept.game)
    if kept.sitting_id and game.rules.picked == in_hand.rules.picked:
        game = with_cards(game, in_hand.picked, 0) or game
    return Pin(game, range(len(game.prize_names))[kept.prize], kept.name, kept.look, kept.sitting_id)


def kept_tally(game: Game, kept: list[Any]) -> Tally:
    counts, trail = kept
    if len(counts) != len(game.draws_with):
        raise ValueError("a tally of another device")
    return Tally(np.array(counts), tuple(map(np.array, trail)))
