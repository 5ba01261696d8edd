"""After a change of language, the examples and lessons that are in hand follow it."""

from dataclasses import fields, is_dataclass, replace
from typing import Any

from ...files.games.lessons import in_our_language
from ...model.checked import GameError
from ...model.sittings.plan import Plan
from ..state import State


def reworded(state: State) -> dict[str, Any]:
    """The changes to a kept state. Whatever the user wrote stays, and so does a plan that a room has played."""
    old = state.origin.plan
    if state.origin.path or not old or state.sitting.entries or not (shipped := in_our_language(old.document)):
        return {}
    new = Plan.of(shipped)
    try:
        plan = replace(state.plan, document=_merged(state.plan.document, old.document, new.document))
    except GameError:  # as when a new name is one that the user has given to something else
        return {}
    state.origin.plan = new
    return {"plan": plan}


def _merged(mine: Any, old: Any, new: Any) -> Any:
    if mine == old:
        return new
    if is_dataclass(mine) and type(mine) is type(old) is type(new):
        names = (field.name for field in fields(mine))
        return replace(mine, **{name: _merged(*(getattr(each, name) for each in (mine, old, new))) for name in names})  # type: ignore[type-var]
    if all(isinstance(each, tuple) for each in (mine, old, new)) and len(mine) == len(old) == len(new):
        return tuple(map(_merged, mine, old, new))
    return mine
