"""Open and Save."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ...files.games.game_file import ChangedOutside, example_name, load, load_file, save_file
from ...files.settings.unsaved import Unsaved
from ...model.checked import GameError
from ...model.programme import Document, Programme
from ..design.design import Design
from ..events import Event
from ..history import History
from ..jobs.threads import Jobs
from ..play.live_round import LiveRound
from ..programme.live_programme import LiveProgramme
from ..state import Source


class Named(NamedTuple):
    """The game named on the command line."""

    game: Document
    path: Path | None = None  # None for an example
    fingerprint: str = ""
    example: str = ""

    @classmethod
    def read(cls, name: str) -> "Named":
        if example := example_name(name):
            return cls(load(name), example=example)
        game, fingerprint = load_file(Path(name))
        return cls(game, Path(name).absolute(), fingerprint)


class Saving:
    def __init__(
        self,
        history: History,
        design: Design,
        programme: LiveProgramme,
        live: LiveRound,
        jobs: Jobs,
        unsaved: Unsaved | None,
    ) -> None:
        self.used: Event[Path] = Event()  # a file has been opened or saved
        self.needs_a_name: Event[()] = Event()
        self._history = history
        self._design = design
        self._programme = programme
        self._live = live
        self._jobs = jobs
        self._unsaved = unsaved
        self._sources = {design.source}  # Undo can bring any of them back

    def open(self, path: Path) -> None:
        path = path.absolute()
        self._jobs.start("files", partial(load_file, path), lambda found: self.adopt(path, *found))

    def adopt(self, path: Path, game: Document, fingerprint: str) -> None:
        """Open what was read from a file. A design that was put aside is still unsaved, wherever it is kept."""
        unsaved = bool(self._unsaved and self._unsaved.holds(path))
        if isinstance(game, Programme):
            self._programme.open(game, None if unsaved else path, fingerprint, unsaved=unsaved)
            if not unsaved:
                self.used.emit(path)
        elif unsaved:
            self._design.open(game, unsaved=True)
        else:
            self._design.open(game, path, fingerprint)
            self._seen(self._design.source)

    @property
    def saves_programme(self) -> bool:
        """While one is open, Save is for it, unless the design has been opened from a file of its own since."""
        agenda = self._programme.agenda
        return agenda is not None and (agenda.on_step or not self._design.source.path)

    @property
    def name(self) -> str:
        agenda = self._programme.agenda
        return agenda.programme.name if agenda and self.saves_programme else self._design.game.name

    @property
    def path(self) -> Path | None:
        agenda = self._programme.agenda
        return agenda.file.path if agenda and self.saves_programme else self._design.source.path

    @property
    def modified(self) -> bool:
        state = self._history.state
        return state.programme_modified if self.saves_programme else state.modified

    def save(self) -> None:
        if path := self.path:
            self._write(path, over_any=False)
        else:
            self.needs_a_name.emit()

    def save_as(self, path: Path) -> None:
        """The user has agreed to replace whatever is there."""
        source, game = self._design.source, self._design.game
        if not (self.saves_programme or source.path) and (source.game is None or source.game.rules != game.rules):
            self._design.edit("Name the game", replace(game, name=path.stem))  # it is no longer the example
        self._write(path, over_any=True)

    def _seen(self, source: Source) -> None:
        """Earlier openings of the same file learn what it holds now."""
        assert source.path
        self._sources.add(source)
        for other in self._sources:
            if other.path == source.path:
                other.game, other.round, other.fingerprint = source.game, source.round, source.fingerprint
        self.used.emit(source.path)

    def _write(self, path: Path, *, over_any: bool) -> None:
        self._live.land()
        state, notices = self._history.state, self._design.notices
        source = state.source
        programme = state.whole_programme if self.saves_programme else None
        file = state.agenda.file if state.agenda and programme else source

        def write() -> None:
            # Read and set in the lane, so that a second Save that is already waiting knows of the first.
            file.fingerprint = save_file(programme or state.whole_game, path, None if over_any else file.fingerprint)

        def done(_: None) -> None:
            file.path = path
            if isinstance(file, Source):
                file.game, file.round = state.game, state.paper_round
                self._seen(file)
            else:
                file.saved = programme
                self.used.emit(path)
            self._design.changed.emit()
            notices.say(f"Saved {path.name}.")

        def refused(error: GameError) -> None:
            if isinstance(error, ChangedOutside):
                notices.say(str(error), "Choose where to save yours.")
                self.needs_a_name.emit()
            else:
                notices.say(str(error))

        self._jobs.start("files", write, done, refused=refused)
