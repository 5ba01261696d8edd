"""The commands on whole sittings: starting, naming, switching, comparing and forgetting classes."""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from ...files.settings.sittings import Listing
from ...model.language import tr
from ...model.sittings.class_cards import same_people
from ...model.sittings.log import Sitting
from ...model.sittings.plan import Kind
from ...model.words import date_text, shortened
from ..events import Event, Notices
from ..history import History
from ..register import Register
from ..state import Origin, State

Load = Callable[[Sequence[str], Callable[[], object]], object]  # files these sittings in the register, and then calls


def label_of(sitting: Listing | Sitting, kind: Kind) -> str:
    """A night is known by its date, and a class by its name."""
    day = date_text(sitting.date)
    if kind == Kind.NIGHT:
        return day
    return f"{name_of(sitting)} · " + (tr("today") if sitting.date == datetime.date.today() else day)


def name_of(sitting: Listing | Sitting) -> str:
    return shortened(sitting.name, 24) or tr("Unnamed class")


class Classes:
    def __init__(self, history: History, register: Register, notices: Notices, load: Load) -> None:
        self.changed: Event[()] = Event()  # the sitting in hand, or the list of them
        self.forgotten: Event[Sequence[Listing]] = Event()
        self._history = history
        self._register = register
        self._notices = notices
        self._load = load
        register.changed.connect(self.changed.emit)

    @property
    def sitting(self) -> Sitting:
        return self._history.state.sitting

    @property
    def others(self) -> list[Listing]:
        """The other sittings of the plan in hand."""
        return [each for each in self._register.of_plan(self._history.state.plan) if each.id != self.sitting.id]

    @property
    def comparable(self) -> list[Listing]:
        """The other classes whose results are of the same rules. A lesson's are filed by each game's rules anyway."""
        plan = self._history.state.plan
        alike = (each for each in self.others if plan.kind == Kind.LESSON or each.rules == plan.rules_digest)
        return [] if plan.kind == Kind.NIGHT else list(alike)

    @property
    def names_elsewhere(self) -> list[str]:
        """The names of the classes that have yet to play the plan in hand."""
        here = {self.sitting.name.casefold(), *(each.name.casefold() for each in self.others)}
        return sorted({each.name for each in self._register.listings if each.name.casefold() not in here} - {""})

    def start(self, name: str = "") -> None:
        """A new class takes the plan in hand. A class of that name that has played it already goes on instead."""
        name = " ".join(name.split())
        if known := self._known_as(name):
            self.switch_to(known.id)
        elif not name or name.casefold() != self.sitting.name.casefold():
            kept = "" if self.sitting.is_empty else tr("The earlier class is kept on this computer.")
            self._history.do(tr("New class"), kept, **self._taking(Sitting(name=name)))

    def switch_to(self, id_: str) -> None:
        """Another class takes the plan in hand."""
        kind = self._history.state.kind

        def switch() -> None:
            self._history.go_to(kind)
            self._history.do(tr("Change class"), **self._taking(self._register.filed[id_].sitting))

        self._load([id_], switch)

    def rename(self, name: str) -> None:
        """Renames the class in hand, in every lesson and game that it has played."""
        name, ids = " ".join(name.split()), {self.sitting.id, *(each.id for each in self.same_class)}

        def renamed(state: State) -> dict[str, Any]:
            return {"sitting": replace(state.sitting, name=name)} if state.sitting.id in ids else {}

        def rename() -> None:
            for id_ in ids:
                filed = self._register.filed[id_]
                self._register.filed[id_] = replace(filed, sitting=replace(filed.sitting, name=name), saved_as="")
            self._history.revise(renamed)

        if self._known_as(name):
            self._notices.say(tr("Another class here is called {name} already.", name=shortened(name, 24)))
        elif name:
            self._load(list(ids), rename)

    def set_date(self, day: datetime.date) -> None:
        self._history.update(sitting=replace(self.sitting, date=day))

    def compare(self, id_: str | None, *, pooled: bool = False) -> None:
        """Show that class's results beside this one's, or together with them. With None, show this one's alone."""

        def show() -> None:
            is_offered = id_ and any(each.id == id_ for each in self.comparable)
            other = self._register.filed[id_].sitting if id_ and is_offered else None
            self._history.update(compared=other, pooled=pooled)

        self._load([id_] if id_ else [], show)

    @property
    def same_class(self) -> list[Listing]:
        """Every sitting of the class in hand. One with no name belongs if it has the pupils of any that does."""
        ours, listings = self.sitting, self._register.listings
        name = ours.name.casefold()
        named = [each for each in listings if each.id == ours.id or (name and each.name.casefold() == name)]
        lists = [ours.pupils, *(each.pupils for each in named)]

        def has_our_pupils(other: Listing) -> bool:
            return not (name and other.name) and any(same_people(pupils, other.pupils) for pupils in lists)

        return [each for each in listings if each in named or has_our_pupils(each)]

    def forget(self) -> None:
        """Removes the class in hand for good. Undo could bring it back, so Undo is emptied too."""
        self._history.land()
        listings = self.same_class
        ids = {each.id for each in listings}

        def without(state: State) -> dict[str, Any]:
            changes: dict[str, Any] = {"pins": tuple(pin for pin in state.pins if pin.sitting_id not in ids)}
            if state.sitting.id in ids:
                changes["sitting"] = Sitting()
            if state.compared and state.compared.id in ids:
                changes["compared"] = None
            if state.origin.sitting_id in ids:
                changes["origin"] = Origin(state.origin.plan)
            return changes

        self._history.revise(without)
        self._history.forget()
        self._register.remove(ids)
        self.forgotten.emit(listings)

    def _known_as(self, name: str) -> Listing | None:
        return next((each for each in self.others if name and each.name.casefold() == name.casefold()), None)

    def _taking(self, sitting: Sitting) -> dict[str, Any]:
        """The changes that put this class in hand. In a lesson, it has not yet seen the step's answer."""
        state = self._history.state
        afresh = {"answered": False, "hidden": state.step.hide} if state.step else {}
        return {"sitting": sitting, "compared": None, "showing_typed": True, **afresh}
