"""Bringing back what the settings folder holds, at the start. Nothing that cannot be read is dropped in silence."""

import os
import secrets
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ...files.disk import readable
from ...files.games.game_file import fingerprint_of
from ...files.games.game_table import from_table
from ...files.games.splitting import draws_fault, open_file, split
from ...files.settings.released import LeftWork, first_release_work, second_release_work
from ...files.settings.sittings import Filed, Sittings
from ...files.settings.slot import SET_ASIDE, Locked, Parts, Slot, set_aside
from ...model.checked import GameError
from ...model.language import tr
from ...model.sittings.plan import Kind, Plan
from ...model.words import sentences
from ..chance import Chance
from ..events import Notices
from ..programme.live_programme import set_up
from ..state import Origin, Pin, State
from .parts import kept_tally, recalled
from .pile_parts import recalled_pile
from .saving import first_state

CHANGED = "changed"  # the part that says when the others were last written
PLACE = "place"


def some_set_aside(folder: Path) -> str:
    return tr(
        "Some kept work is damaged, or from a newer Bingo Lab. What could be read is here; the rest is in {folder}.",
        folder=folder,
    )


@dataclass
class Recalled:
    slot: Slot
    states: dict[Kind, State] = field(default_factory=dict)
    place: Kind = Kind.GAME
    others: list[Filed] = field(default_factory=list)  # sittings that are not in hand, and have no slot yet
    superseded: list[Path] = field(default_factory=list)  # an earlier release's files, to delete once this is kept


def left_behind(folder: Path, notices: Notices) -> list[Parts]:
    """Takes hold of every workspace that no running copy has, the latest first."""
    found = []
    with suppress(OSError):
        for path in (folder / "workspaces").glob("*.sqlite"):
            try:
                found.append(Parts(Slot(path)))
            except Locked:
                notices.warn(
                    tr("Another copy of Bingo Lab, or another program, has some kept work open. It stays there.")
                )
    return sorted(found, key=_when_changed, reverse=True)


def _when_changed(parts: Parts) -> int:
    """When a workspace was last written. The second release's record of that is no JSON, so the file's time serves."""
    return parts.get(CHANGED, int) or parts.slot.path.stat().st_mtime_ns


def recall(parts: Parts, sittings: Sittings, chance: Chance, notices: Notices) -> Recalled:
    """One workspace. If any of it cannot be read, its file is set aside first."""
    found = Recalled(parts.slot)

    def take(id_: str, plan: Plan | None) -> Filed | None:
        try:
            return sittings.take(id_, plan) if sittings.has(id_) else None
        except GameError as error:
            notices.warn(tr("The class or night that was in hand could not be opened: {error}.", error=error))
            return None

    if is_released := "game" in parts or "agenda" in parts:
        _take_up(found, second_release_work(parts), chance, parts)
    else:
        found.states = {kind: state for kind in Kind if (state := recalled(parts, kind, take, chance))}
        found.place = parts.get(PLACE, Kind) or Kind.GAME
    parts.pass_over(CHANGED, "listed")
    if not parts.are_whole:
        parts.slot.set_aside()
        notices.warn(some_set_aside(parts.slot.path.parent.parent / SET_ASIDE))
    elif is_released:
        parts.slot.release()
        found.superseded.append(parts.slot.path)
        found.slot = new_slot(parts.slot.path.parent.parent)
    return found


def recall_first_release(folder: Path, chance: Chance, notices: Notices) -> Recalled | None:
    if not os.path.exists(file := folder / "in-hand.json"):  # noqa: PTH110 - Path.exists raises if access is denied
        return None
    found = Recalled(new_slot(folder), superseded=[file])
    try:
        _take_up(found, [first_release_work(file)], chance)
    except GameError:
        with suppress(GameError):
            set_aside(folder, [file])
        notices.warn(some_set_aside(folder / SET_ASIDE))
        return None
    return found


def set_workspaces_aside(folder: Path) -> str:
    """For kept work that the window could not show. Its sittings stay listed. Returns what to tell the user."""
    with suppress(GameError):
        for parts in left_behind(folder, Notices()):
            parts.slot.set_aside()
        set_aside(folder, folder.glob("in-hand.json"))
    return tr("The work that was kept could not be shown, so it is set aside in {folder}.", folder=folder / SET_ASIDE)


def new_slot(folder: Path) -> Slot:
    return Slot(folder / "workspaces" / f"{secrets.token_hex(6)}.sqlite")


def _take_up(found: Recalled, works: list[LeftWork], chance: Chance, parts: Parts | None = None) -> None:
    for work in works:
        opened = work.opened
        origin = Origin.of(opened)
        if work.modified:
            origin.plan, origin.sitting = split(work.saved, mixed=True).plan if work.saved else None, None
        state = replace(State.of(opened, origin, chance, work.place), draft=work.draft)
        if work.was_put_aside:
            found.others.append(Filed(state.sitting, state.plan))
            continue
        if state.kind == Kind.LESSON:
            state = replace(state, **set_up(state, chance))
        if work.on_stage:
            found.place = state.kind
            state = _with_second_releases_play(state, work, parts) if parts else state
        found.states[state.kind] = replace(state, real_dice=state.real_dice or state.round.typed)


def _with_second_releases_play(state: State, work: LeftWork, parts: Parts) -> State:
    game = state.game

    def pin(table: dict[str, Any], prize: int, name: str, look: int) -> Pin:
        pinned = split(from_table(table))
        whose = state.sitting.id if pinned.sitting.pupils else ""
        return Pin(pinned.plan.record(pinned.sitting, 0).game, prize, name, look, whose)

    tallies = parts.get("tallies", list[Any], lambda kept: (kept_tally(game, kept[1]), kept[2]))
    tally, showing_typed = tallies or (state.tally, False)
    return replace(
        state,
        round_alone=work.round if work.round and not draws_fault(game, work.round.draws) else state.round_alone,
        pile=recalled_pile(parts, "", game) or state.pile,
        pins=parts.get("pins", list[Any], lambda pins: tuple(pin(*each) for each in pins)) or (),
        prize=parts.get("prize", int, range(len(game.prize_names)).__getitem__) or 0,
        tally=tally,
        showing_typed=showing_typed,
    )


def as_on_disk(state: State, chance: Chance, notices: Notices) -> State:
    """The state, unless its file has changed since and it has nothing unsaved: then, the file as it is now."""
    origin = state.origin
    if not origin.path or (fingerprint := fingerprint_of(origin.path)) == origin.fingerprint:
        return state
    name = readable(origin.path.name)
    if fingerprint and state.path and not state.modified:
        with suppress(GameError):
            if (opened := open_file(origin.path)).plan.kind == state.kind:
                notices.warn(
                    tr("{name} has changed since it was last open here, and is shown as it is now.", name=name)
                )
                if opened.sitting.is_empty and not state.saves_sitting:  # the class goes on, with the revised lesson
                    return first_state(replace(opened, sitting=state.sitting), chance, Origin.of(opened))
                return first_state(opened, chance)
    changed = tr("{name} has changed since it was last open here.", name=name)
    what = changed if fingerprint else tr("{name} has gone, or cannot be read.", name=name)
    notices.warn(sentences(what, tr("This is the work that was kept, and no file holds it.")))
    origin.plan = origin.sitting = None
    return state
