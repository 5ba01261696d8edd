"""Writes the workspace to the settings folder as it changes, and keeps the designs that are put aside."""

from collections import deque
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any

from ...files.settings.slot import Slot
from ...files.settings.unsaved import Unsaved
from ...model.checked import GameError
from ...model.limits import MAX_UNSAVED
from ...model.programme import Document, Programme
from ..design.answers import Pin
from ..events import Notices
from ..jobs.threads import Jobs
from ..state import Chance, State
from .parts import PILE_PARTS, Recalled, encoded, parts_of, recalled, recalled_from_first_release

_PILE_EVERY = 1.0  # seconds, while games are being simulated
_LISTED = "listed"  # set in a slot whose design is among the unsaved ones already


class Keeper:
    def __init__(self, folder: Path, jobs: Jobs, notices: Notices) -> None:
        self.unsaved = Unsaved(folder)
        self.unkept: list[Document] = []  # designs that were put aside, and that nothing but Undo holds
        self.failure = ""  # why the latest state is not on disk
        self._folder = folder
        self._first_releases = folder / "in-hand.json"
        self._jobs = jobs
        self._notices = notices
        self._slot = Slot.new(folder)
        self._latest: dict[str, Any] = {}
        self._untouched = self._latest
        self._written: dict[str, Any] = {}
        self._put_aside = deque[Document](
            maxlen=MAX_UNSAVED // 2
        )  # so that Undo and Redo do not add the same ones again
        self._migrating = False
        self._kept_at = 0.0

    def recall(self, chance: Chance) -> Recalled | None:
        """The latest workspace that no running copy has. Work that other copies left goes among the unsaved designs."""
        found = recalled_from_first_release(self._first_releases, chance)
        self._migrating = bool(found)
        for slot in Slot.left_behind(self._folder):
            if not found and (found := recalled(slot.parts, chance)):
                self._slot = slot
            else:
                self._jobs.start("keeping", partial(self._list, slot), self._tell_of_listed)
        return found

    def begin(self, state: State, pins: tuple[Pin, ...]) -> None:
        """Nothing is written until this changes, so a copy that is never touched leaves no trace."""
        self._latest = self._untouched = parts_of(state, pins)

    def keep(self, state: State, pins: tuple[Pin, ...], *, simulating: bool) -> None:
        parts = parts_of(state, pins)
        changed = _differences(parts, self._latest).keys()
        only_piling_up = simulating and changed <= PILE_PARTS and monotonic() - self._kept_at < _PILE_EVERY
        if changed and not only_piling_up:
            self._latest = parts
            self._kept_at = monotonic()
            self._jobs.start("keeping", self._write, self._kept, refused=self._not_kept)

    def put_aside(self, game: Document, *, tell: bool) -> None:
        what = "design" if not isinstance(game, Programme) else "lesson" if game.is_lesson else "night"

        def kept(_: None) -> None:
            self.unkept = [other for other in self.unkept if other is not game]
            if tell:
                self._notices.say(f"Your unsaved {what} is under File, Open recent.", undoable=True)

        def refused(error: GameError) -> None:
            self._put_aside.clear()
            self._notices.say(f"Your unsaved {what} could not be kept: {error}. Undo brings it back.", undoable=True)

        if game not in self._put_aside:
            self._put_aside.append(game)
            self.unkept.append(game)
            self._jobs.start("keeping", partial(self.unsaved.add, game), kept, refused=refused)
        elif tell:
            kept(None)

    def try_again(self) -> None:
        """Once more, for whatever is not on disk. It blocks, so it is for closing."""
        try:
            self._jobs.wait_for("keeping", self._write)
            self.failure = ""
        except GameError as error:
            self.failure = str(error)
        for game in tuple(self.unkept):
            with suppress(GameError):
                self._jobs.wait_for("keeping", partial(self.unsaved.add, game))
                self.unkept.remove(game)

    def close(self) -> None:
        self._slot.release()

    def _write(self) -> None:
        """Whichever write comes first takes the latest state, so a burst of changes costs one."""
        parts = self._latest
        if parts is self._untouched:
            return
        if changed := _differences(parts, self._written):
            self._slot.write({_LISTED: b""} | {name: encoded(part) for name, part in changed.items()})
            self._written = parts
            if self._migrating:
                with suppress(OSError):
                    self._first_releases.unlink()

    def _kept(self, _: None) -> None:
        self.failure = ""

    def _not_kept(self, error: GameError) -> None:
        if not self.failure:
            self._notices.say(f"Your work cannot be kept for the next start: {error}. Use File, Save As.")
        self.failure = str(error)

    def _tell_of_listed(self, listed: bool) -> None:
        if listed:
            self._notices.say("Unsaved work from another copy of Bingo Lab is under File, Open recent.")

    def _list(self, slot: Slot) -> bool:
        """The slot stays as it is, for the next time that two copies run."""
        listed = False
        with suppress(GameError):
            if not slot.parts.get(_LISTED) and (other := recalled(slot.parts, Chance(0))):
                for game in filter(None, [other.state.aside, *other.state.unsaved]):
                    self.unsaved.add(game)
                    listed = True
                slot.write({_LISTED: b"yes"}, is_news=False)
        slot.release()
        return listed


def _differences(parts: dict[str, Any], earlier: dict[str, Any]) -> dict[str, Any]:
    return {name: part for name, part in parts.items() if (name, part) not in earlier.items()}
