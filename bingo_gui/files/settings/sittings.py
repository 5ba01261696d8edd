"""Every sitting, in a slot of its own with its plan. No other file of the settings folder holds a pupil's name."""

import datetime
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from time import time
from typing import Any

import msgspec
from msgspec import Struct

from ...model.cards.card import Card
from ...model.cards.names import is_made_up
from ...model.checked import GameError
from ...model.language import tr
from ...model.sittings.log import AnyEntry, Sitting
from ...model.sittings.plan import Kind, Plan
from ..games.examples import EXAMPLES, example_game
from ..games.game_file import document_as_table, document_from_table
from .slot import SET_ASIDE, Locked, Parts, Slot


class Listing(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What it takes to list a sitting without reading its log."""

    id: str
    name: str
    date: datetime.date
    kind: Kind
    title: str  # of its plan
    rules: str  # the digest of its plan's rules
    pupils: tuple[Card, ...] = ()
    saved_as: str = ""  # the fingerprint of a file that holds it just as it is
    changed: float = 0.0  # seconds since the epoch


class KeptPlan(Struct, frozen=True, forbid_unknown_fields=True):
    table: dict[str, Any]
    keys: tuple[str, ...]

    @classmethod
    def of(cls, plan: Plan) -> "KeptPlan":
        return cls(document_as_table(plan.document), plan.keys)

    def plan(self) -> Plan:
        plan = Plan.of(document_from_table(self.table, ""))
        return replace(plan, keys=tuple(key for key, _ in zip(self.keys, plan.keys, strict=True)))


@dataclass(frozen=True)
class Filed:
    """A sitting with the plan that it was last used with."""

    sitting: Sitting
    plan: Plan
    place: int = 0
    saved_as: str = ""
    changed: float = field(default_factory=time, compare=False)

    @cached_property
    def listing(self) -> Listing:
        sitting, plan = self.sitting, self.plan
        return Listing(
            id=sitting.id,
            name=sitting.name,
            date=sitting.date,
            kind=plan.kind,
            title=plan.name,
            rules=plan.rules_digest,
            pupils=sitting.pupils,
            saved_as=self.saved_as,
            changed=self.changed,
        )


class Sittings:
    """It is used by one thread at a time. A sitting that it has read or written stays locked until it closes."""

    def __init__(self, settings_folder: Path, set_aside: Callable[[], object]) -> None:
        """`set_aside` is called for each slot that could not be read whole."""
        self._settings = settings_folder
        self._set_aside = set_aside
        self._slots: dict[str, Slot] = {}
        self._written: dict[str, Filed] = {}

    def listings(self) -> list[Listing]:
        """A listing of each sitting that is not in hand, here or in another copy of the app."""
        found = []
        for id_ in self._others():
            with suppress(GameError):
                parts = Parts(slot := self._slot(id_))
                listing = None if slot.damaged else parts.get("listing", Listing)
                slot.release()
                found.append(listing or self.take(id_).listing)
        return found

    def has(self, id_: str) -> bool:
        return self._slot(id_).path.exists()

    def is_written(self, filed: Filed) -> bool:
        return filed.sitting.is_empty or filed == self._written.get(filed.sitting.id)

    def take(self, id_: str, plan: Plan | None = None) -> Filed:
        """Reads a sitting. If some of it is unreadable, the file is set aside, and the rest goes on, with `plan`."""
        slot = self._slot(id_)
        if not self.has(id_):
            raise GameError(tr("it is no longer on this computer"))
        parts = Parts(slot)
        listing = parts.get("listing", Listing) or Filed(Sitting(id_), plan or Plan(example_game(EXAMPLES[0]))).listing
        plan, place = parts.get("plan", KeptPlan, KeptPlan.plan) or plan, parts.get("place", int) or 0
        entries = [entry for name in parts.named("entry ") if (entry := parts.get(name, AnyEntry))]
        if not (is_whole := parts.are_whole and "plan" in parts):
            slot.set_aside()
            self._set_aside()
        if not plan:
            raise GameError(tr("it is damaged, or from a newer Bingo Lab"))
        sitting = Sitting(id_, listing.name, listing.date).changed(entries)
        filed = Filed(sitting, plan, min(place, len(plan.keys) - 1), listing.saved_as * is_whole, listing.changed)
        for record in plan.records(sitting):
            _ = record.cards  # checking a printed set is slow only the first time
        self._slots[id_] = slot
        if is_whole:
            self._written[id_] = filed
        else:
            self.write(filed)
        return filed

    def write(self, filed: Filed) -> None:
        """Only what has changed since it was last read or written. An empty sitting leaves no file."""
        id_ = filed.sitting.id
        old = self._written.get(id_)
        if filed is old or (filed.sitting.is_empty and not old):
            return
        if filed.sitting.is_empty:
            self._delete(id_)
            return
        before = {entry.serial: entry for entry in (old.sitting.entries if old else ())}
        parts: dict[str, Any] = {"listing": filed.listing, "place": filed.place}
        if not old or old.plan is not filed.plan:
            parts["plan"] = KeptPlan.of(filed.plan)
        for entry in filed.sitting.entries:
            if before.pop(entry.serial, None) is not entry:
                parts[f"entry {entry.serial}"] = entry
        encoded = {name: msgspec.json.encode(part) for name, part in parts.items()}
        self._slots.setdefault(id_, self._slot(id_)).write(encoded | {f"entry {serial}": None for serial in before})
        self._written[id_] = filed

    def forget(self, listings: Sequence[Listing]) -> None:
        """Deletes these sittings, and every file that was set aside with any of them in it."""
        names = (name for each in listings for name in (each.id, each.name, *(card.name for card in each.pupils)))
        traces = {msgspec.json.encode(name) for name in names if name and not is_made_up(name)}
        locked = False
        for id_ in self._others():
            try:
                Parts(slot := self._slot(id_))
                slot.release()
            except Locked:
                locked = True
        for listing in listings:
            with suppress(Locked):
                if listing.id not in self._slots and (slot := self._slot(listing.id)).path.exists():
                    slot.read()
                    self._slots[listing.id] = slot
                self._delete(listing.id)
        try:
            for file in (self._settings / SET_ASIDE).glob("*"):
                data = file.read_bytes()
                if any(each.id in file.name for each in listings) or any(trace in data for trace in traces):
                    file.unlink()
        except OSError as error:
            raise GameError(f"{error.filename}: {error.strerror}") from None
        if locked:
            raise Locked(tr("another copy of Bingo Lab has a class open. Close it, and look for this class again"))

    def close(self) -> None:
        for slot in self._slots.values():
            slot.release()

    def _others(self) -> list[str]:
        return [path.stem for path in (self._settings / "sittings").glob("*.sqlite") if path.stem not in self._slots]

    def _slot(self, id_: str) -> Slot:
        return self._slots.get(id_) or Slot(self._settings / "sittings" / f"{id_}.sqlite")

    def _delete(self, id_: str) -> None:
        if slot := self._slots.get(id_):
            slot.delete()
        self._slots.pop(id_, None)
        self._written.pop(id_, None)
