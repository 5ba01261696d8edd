"""Every sitting on this computer: those in hand, and those that the settings folder lists."""

from collections.abc import Iterable

from ..files.settings.sittings import Filed, Listing
from ..model.sittings.log import Sitting
from ..model.sittings.plan import Plan
from .events import Event
from .state import State


class Register:
    def __init__(self) -> None:
        self.filed: dict[str, Filed] = {}  # every one that has been in hand since the start, as it last stood
        self.listed: dict[str, Listing] = {}  # those that the settings folder had at the start
        self.changed: Event[()] = Event()

    @property
    def listings(self) -> list[Listing]:
        """The latest first."""
        at_hand = (filed.listing for filed in self.filed.values() if not filed.sitting.is_empty)
        on_disk = (listing for listing in self.listed.values() if listing.id not in self.filed)
        return sorted([*at_hand, *on_disk], key=lambda listing: (listing.date, listing.changed), reverse=True)

    def of_plan(self, plan: Plan) -> list[Listing]:
        """The sittings of this plan, which is known by its name or by its rules."""
        of_kind = (each for each in self.listings if each.kind == plan.kind)
        return [each for each in of_kind if each.title == plan.name or each.rules == plan.rules_digest]

    def latest(self, sitting: Sitting) -> Sitting:
        return self.filed[sitting.id].sitting if sitting.id in self.filed else sitting

    def file(self, state: State) -> None:
        saved_as = state.origin.fingerprint if state.sitting_is_saved and state.plan == state.origin.plan else ""
        filed = Filed(state.sitting, state.plan, state.place, saved_as)
        if filed != self.filed.get(state.sitting.id):
            self.filed[state.sitting.id] = filed

    def list_more(self, listings: Iterable[Listing]) -> None:
        self.listed |= {listing.id: listing for listing in listings}
        self.changed.emit()

    def remove(self, ids: Iterable[str]) -> None:
        for id_ in ids:
            self.filed.pop(id_, None)
            self.listed.pop(id_, None)
        self.changed.emit()
