"""Open and Save."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from weakref import WeakSet

from ...files.disk import readable
from ...files.games.game_file import ChangedOutside, example_name, load, save_file
from ...files.games.joining import joined
from ...files.games.splitting import Opened, open_file, split
from ...model.checked import GameError
from ...model.language import tr
from ...model.programme import Document, Step
from ...model.sittings.log import Sitting
from ...model.sittings.plan import Kind, lesson_key
from ..chance import Chance
from ..events import Event, Notices
from ..history import History
from ..jobs.threads import Jobs
from ..programme.live_programme import set_up
from ..register import Register
from ..sitting.classes import Load
from ..state import Origin, State


def read_named(name: str) -> Opened:
    """The example or file that is named on the command line."""
    return split(load(name)) if example_name(name) else open_file(Path(name))


def first_state(opened: Opened, chance: Chance, origin: Origin | None = None, place: int | None = None) -> State:
    """How a plan opens: a lesson at its first step, and a night at the last game that has calls."""
    if place is None:
        records = opened.plan.records(opened.sitting) if opened.plan.kind == Kind.NIGHT else []
        place = max((at for at, record in enumerate(records) if record.round and record.round.draws), default=0)
    state = State.of(opened, origin or Origin.of(opened), chance, place)
    state = replace(state, **set_up(state, chance)) if state.step else replace(state, showing_typed=True)
    return replace(state, real_dice=state.real_dice or state.round.typed)


class Saving:
    def __init__(
        self, history: History, register: Register, chance: Chance, jobs: Jobs, notices: Notices, load: Load
    ) -> None:
        self.changed: Event[()] = Event()  # a file has been saved
        self.used: Event[Path] = Event()  # or opened
        self.opened: Event[()] = Event()  # a single game, from a file or an example
        self.needs_a_name: Event[()] = Event()
        self.is_unsaved_copy: Callable[[Path], bool] = lambda path: False
        self._history = history
        self._register = register
        self._chance = chance
        self._jobs = jobs
        self._notices = notices
        self._load = load
        self._origins = WeakSet(state.origin for state in history.states.values())  # Undo can bring any of them back

    def open_example(self, document: Document) -> None:
        self.adopt(split(document))

    def open(self, path: Path) -> None:
        def read() -> Opened:
            opened = open_file(path)
            for record in opened.plan.records(opened.sitting):
                hash(record.game.rules)  # slow for a large class, and remembered, so best done off the window's thread
            return opened

        self._jobs.start("files", read, self.adopt)

    def adopt(self, opened: Opened) -> None:
        """Puts it in hand. If a kept sitting is just what the file holds, that one is used, and not doubled."""

        def use_twin(id_: str) -> None:
            filed = self._register.filed[id_]
            self._show(replace(opened, plan=filed.plan, sitting=filed.sitting))

        twins = (each.id for each in self._register.listings if each.saved_as and each.saved_as == opened.fingerprint)
        if twin := next(twins, None):
            self._load([twin], partial(use_twin, twin))
        else:
            self._show(opened)

    def open_sitting(self, id_: str) -> None:
        """A kept class or night, with the plan that it was last used with."""

        def show() -> None:
            filed, in_hand = self._register.filed[id_], self._history.states
            kind = filed.plan.kind
            if kind in in_hand and in_hand[kind].sitting.id == id_:
                self._history.go_to(kind)
            else:
                self._enter(
                    first_state(Opened(filed.plan, filed.sitting), self._chance, Origin(filed.plan), filed.place)
                )

        self._load([id_], show)

    def save(self) -> None:
        state = self._history.state
        if state.path:
            self._write(state.path, with_sitting=state.saves_sitting, over_any=False)
        else:
            self.needs_a_name.emit()

    def save_as(self, path: Path) -> None:
        """Saves over whatever is at that path, which the user has agreed to."""
        state = self._history.state
        example, design = state.origin.plan, state.record.design
        in_hand = state.game.rules, design.faces
        is_changed = example is None or (example.games[0].rules, example.games[0].faces) != in_hand
        if state.kind == Kind.GAME and not state.origin.path and is_changed:  # it is no longer the example
            described = "" if example and design.description == example.document.description else design.description
            own = replace(design, name=readable(path.stem), description=described)
            self._history.do(tr("Name the game"), **state.designing(own))
        self._write(path, with_sitting=state.saves_sitting, over_any=True)

    def save_class(self, path: Path) -> None:
        """The lesson with this class's sitting, which becomes the open file."""
        self._write(path, with_sitting=True, over_any=True)

    def save_copy(self, path: Path) -> None:
        """The plan alone, to share. The open file stays as it is."""
        note = tr(
            "Saved {name}. It holds the plan alone, with nothing that a class or a hall added.",
            name=readable(path.name),
        )
        plan = self._history.state.plan
        self._jobs.start("files", partial(save_file, plan.document, path), lambda _: self._notices.say(note))

    def _show(self, opened: Opened) -> None:
        """Puts an opened plan in hand. One that was put aside is still unsaved, though it is read from a file."""
        is_copy = bool(opened.path and self.is_unsaved_copy(opened.path))
        origin = Origin(None) if is_copy else Origin.of(opened)
        self._enter(first_state(self._with_class_in_hand(opened), self._chance, origin), opened.note)
        if origin.path:
            self._seen(origin)
        if opened.plan.kind == Kind.GAME:
            self.opened.emit()

    def _enter(self, state: State, note: str = "") -> None:
        """A single game keeps the pins and switches of the one before, and its simulated games if they hold."""
        before = self._history.states[Kind.GAME]
        if state.kind == Kind.GAME:
            kept = ["pins", "hidden", "keep_drawing", "in_hall"]
            kept += ["pile"] if before.pile.rules == state.pile.rules else []
            state = replace(state, **{name: getattr(before, name) for name in kept})
            state = replace(state, real_dice=state.real_dice or before.real_dice, view=replace(before.view))
            state.view.forget_pointing()
        self._history.open(tr("Open"), state, note)

    def _with_class_in_hand(self, opened: Opened) -> Opened:
        """Cards that a class has just put into an example go on into the lesson's steps of that game."""
        state, plan = self._history.state, opened.plan
        if plan.kind != Kind.LESSON or state.kind != Kind.GAME or not (state.record.pupils and opened.sitting.is_empty):
            return opened
        key = lesson_key(Step(game=state.record.design))
        carried = Sitting(name=state.sitting.name).changed(state.sitting.copies("", key))
        return replace(opened, sitting=carried) if key in plan.keys else opened

    def _seen(self, origin: Origin) -> None:
        """Earlier openings of the same file learn what it holds now."""
        assert origin.path
        self._origins.add(origin)
        for other in self._origins:
            if other.path == origin.path and other is not origin:
                other.plan, other.fingerprint, other.sitting = origin.plan, origin.fingerprint, origin.sitting
        self.used.emit(origin.path)

    def _write(self, path: Path, *, with_sitting: bool, over_any: bool) -> None:
        self._history.land()
        state = self._history.state
        origin, plan, sitting = state.origin, state.plan, state.sitting

        def write() -> None:
            document = joined(plan, sitting) if with_sitting else plan.document
            # Read and set in the lane, so that a second Save that is already waiting knows of the first.
            origin.fingerprint = save_file(document, path, None if over_any else origin.fingerprint)

        def done(_: None) -> None:
            origin.plan, origin.path = plan, path
            origin.sitting_id, origin.sitting = (sitting.id, sitting) if with_sitting else ("", None)
            self._seen(origin)
            for each in self._history.states.values():
                self._register.file(each)
            self.changed.emit()
            apart = tr(
                "It holds the lesson alone. The class is kept on this computer, and Save this class… puts it in a file."
            )
            self._notices.say(
                tr("Saved {name}.", name=readable(path.name)), "" if with_sitting or sitting.is_empty else apart
            )

        def refused(error: GameError) -> None:
            if isinstance(error, ChangedOutside):
                self._notices.say(str(error), tr("Choose where to save yours."))
                self.needs_a_name.emit()
            else:
                self._notices.say(str(error))

        self._jobs.start("files", write, done, refused=refused)
