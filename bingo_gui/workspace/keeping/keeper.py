"""Writes the workspace and every sitting to the settings folder as they change, and keeps plans that are put aside."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from time import monotonic, time_ns
from typing import Any

from ...files.games.splitting import open_file
from ...files.settings.sittings import Filed, Listing, Sittings
from ...files.settings.slot import SET_ASIDE, Parts, Slot
from ...files.settings.unsaved import Unsaved
from ...model.checked import GameError
from ...model.language import tr
from ...model.limits import MAX_UNSAVED
from ...model.programme import Document
from ...model.words import shortened
from ..chance import Chance
from ..events import Notices, Setting
from ..history import History
from ..jobs.threads import Jobs
from ..register import Register
from .parts import encoded, parts_of
from .pile_parts import is_pile_part
from .recall import (
    CHANGED,
    PLACE,
    Recalled,
    as_on_disk,
    left_behind,
    new_slot,
    recall,
    recall_first_release,
    some_set_aside,
)

_PILE_EVERY = 1.0  # seconds, while games are being simulated
_UNKNOWN = object()  # stands for a part that an earlier run wrote


class Keeper:
    def __init__(self, folder: Path, register: Register, jobs: Jobs, notices: Notices) -> None:
        self.unsaved = Unsaved(folder)
        self.unkept: list[Document] = []  # plans that were put aside, and that nothing but Undo holds
        self.failure = Setting("")  # why the latest state is not on disk
        self._folder = folder
        self._register = register
        self._jobs = jobs
        self._notices = notices
        self._warn_of_set_aside = partial(notices.warn, some_set_aside(folder / SET_ASIDE))
        self._sittings = Sittings(folder, lambda: jobs.post(self._warn_of_set_aside))
        self._slot = new_slot(folder)
        self._superseded: list[Path] = []
        self._latest: tuple[dict[str, Any], list[Filed]] = {}, []
        self._untouched: object = None
        self._written: dict[str, Any] = {}
        self._put_aside = deque[Document](maxlen=MAX_UNSAVED // 2)  # so that Undo and Redo do not add them again
        self._kept_at = 0.0

    def recall(self, chance: Chance) -> Recalled | None:
        """The latest workspace that no running copy has. Other copies' work joins the unsaved plans and sittings."""
        found = recall_first_release(self._folder, chance, self._notices)
        for parts in left_behind(self._folder, self._notices):
            if found and found.states:
                self._jobs.start("keeping", partial(self._list, parts), self._tell_of_listed)
                continue
            self._slot = parts.slot
            try:
                found = recall(parts, self._sittings, chance, self._notices)
            except GameError as error:
                self._notices.warn(
                    tr("The work that was kept could not be opened, and is left as it is: {error}.", error=error)
                )
                parts.slot.release()
                self._slot = new_slot(self._folder)
                continue
            self._written = dict.fromkeys(parts.named(""), _UNKNOWN) if found.slot is parts.slot else {}
        if found:
            self._slot, self._superseded = found.slot, found.superseded
            self._register.filed |= {filed.sitting.id: filed for filed in found.others}
            for kind, state in found.states.items():
                self._register.file(state)
                found.states[kind] = as_on_disk(state, chance, self._notices)
        self._jobs.start("keeping", self._list_sittings, self._register.list_more)
        return found if found and found.states else None

    def begin(self, history: History) -> None:
        """Notes the state at the start, so that a copy that starts afresh and is never touched writes nothing."""
        is_afresh = not (self._written or self._superseded)
        self._latest = self._now(history)
        self._untouched = self._latest if is_afresh else None
        if self._superseded or (self._written and not self._slot.path.exists()):
            self._start_writing()

    def keep(self, history: History, *, simulating: bool) -> None:
        (parts, filed), (earlier, filed_before) = self._now(history), self._latest
        changed = _differences(parts, earlier)
        only_piling_up = simulating and all(map(is_pile_part, changed)) and monotonic() - self._kept_at < _PILE_EVERY
        if filed != filed_before or (changed and not only_piling_up):
            self._latest = parts, filed
            self._start_writing()

    def load(self, ids: Sequence[str], then: Callable[[], object]) -> None:
        """Reads those of these sittings that have not been in hand, and then calls `then`."""

        def file(found: list[Filed]) -> None:
            self._register.filed = {filed.sitting.id: filed for filed in found} | self._register.filed
            then()

        def refused(error: GameError) -> None:
            self._notices.say(tr("That class or night could not be opened: {error}.", error=error))

        if wanted := [id_ for id_ in ids if id_ not in self._register.filed]:
            self._jobs.start("keeping", lambda: list(map(self._sittings.take, wanted)), file, refused=refused)
        else:
            then()

    def forget(self, listings: Sequence[Listing], history: History) -> None:
        def work() -> None:
            self._sittings.forget(listings)
            self._write()
            self._slot.scrub()

        def done(_: None) -> None:
            self._notices.say(tr("Their names and results are gone from this computer. Files that you saved remain."))

        self._latest = self._now(history)
        self._jobs.start(
            "keeping",
            work,
            done,
            refused=lambda error: self._notices.warn(tr("Not all could be forgotten: {error}.", error=error)),
        )

    def put_aside(self, plan: Document, *, tell: bool) -> None:
        name = shortened(plan.name, 40)

        def kept(_: None) -> None:
            self.unkept = [other for other in self.unkept if other is not plan]
            if tell:
                self._notices.say(
                    tr("“{name}” has no file yet. It is under File, Open recent.", name=name), undoable=True
                )

        def refused(error: GameError) -> None:
            self._put_aside.clear()
            self._notices.say(
                tr("“{name}” is unsaved, and could not be kept: {error}. Undo brings it back.", name=name, error=error),
                undoable=True,
            )

        if plan not in self._put_aside:
            self._put_aside.append(plan)
            self.unkept.append(plan)
            self._jobs.start("keeping", partial(self.unsaved.add, plan), kept, refused=refused)
        elif tell:
            kept(None)

    def try_again(self) -> list[Filed]:
        """Writes whatever is not on disk yet. It blocks, so it is for closing. Returns the sittings still unkept."""
        try:
            self._jobs.wait_for("keeping", self._write)
            self.failure.set("")
        except GameError as error:
            self.failure.set(str(error))
        for plan in tuple(self.unkept):
            with suppress(GameError):
                self._jobs.wait_for("keeping", partial(self.unsaved.add, plan))
                self.unkept.remove(plan)
        return [filed for filed in self._latest[1] if not self._sittings.is_written(filed)]

    def close(self) -> None:
        self._slot.release()
        self._sittings.close()

    def _now(self, history: History) -> tuple[dict[str, Any], list[Filed]]:
        parts = {name: part for state in history.states.values() for name, part in parts_of(state).items()}
        return parts | {PLACE: history.place}, list(self._register.filed.values())

    def _start_writing(self) -> None:
        self._kept_at = monotonic()
        self._jobs.start(
            "keeping", self._write, lambda _: self.failure.set(""), refused=lambda error: self.failure.set(str(error))
        )

    def _write(self) -> None:
        """Whichever write comes first takes the latest state, so a burst of changes costs one."""
        if (latest := self._latest) is self._untouched:
            return
        parts, sittings = latest
        for filed in sittings:
            self._sittings.write(filed)
        if changed := _differences(parts, self._written):
            data = {name: encoded(part) if name in parts else None for name, part in changed.items()}
            self._slot.write(data | {CHANGED: encoded(time_ns())})
            self._written = parts
        while self._superseded:
            Slot(self._superseded.pop()).delete()

    def _tell_of_listed(self, listed: bool) -> None:
        if listed:
            self._notices.say(tr("Unsaved work from another copy of Bingo Lab is under File, Open recent."))

    def _list(self, parts: Parts) -> bool:
        """Takes over what another copy left. Returns whether it had an unsaved plan."""
        notices, sittings = Notices(), Sittings(self._folder, lambda: None)
        with closing(sittings):
            other = recall(parts, sittings, Chance(), notices)
            for filed in *other.others, *(Filed(each.sitting, each.plan, each.place) for each in other.states.values()):
                sittings.write(filed)
        plans = [state.plan.document for state in other.states.values() if state.plan != state.origin.plan]
        for plan in plans:
            self.unsaved.add(plan)
        for slot in other.slot, *map(Slot, other.superseded):
            slot.delete()
        for warning in notices.warnings.value:
            self._jobs.post(partial(self._notices.warn, warning))
        return bool(plans)

    def _list_sittings(self) -> list[Listing]:
        """Lists the kept sittings, after making one of any class data in an earlier release's unsaved copies."""
        with closing(Sittings(self._folder, lambda: None)) as sittings:
            for design in self.unsaved.designs():
                with suppress(GameError, OSError):
                    if design.may_hold_a_sitting and not (opened := open_file(design.path)).sitting.is_empty:
                        sittings.write(Filed(opened.sitting, opened.plan, changed=design.time.timestamp()))
                        self.unsaved.leave_the_plan(design, opened.plan.document)
        return self._sittings.listings()


def _differences(parts: dict[str, Any], earlier: dict[str, Any]) -> dict[str, Any]:
    """The parts that are new or changed, and None for each that has gone."""
    changed = {name: part for name, part in parts.items() if (name, part) not in earlier.items()}
    return dict.fromkeys(earlier.keys() - parts.keys() - {CHANGED}) | changed
