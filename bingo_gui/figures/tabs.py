"""The tabs, in the order shown. Those that a lesson can ask for are also in the model's `TAB_TITLES`."""

from . import draws_tab, length_tab, plan_tab, settling_tab, ticks_tab, why_tab, winners_tab
from .what_if import tab as what_if_tab

TABS = (
    length_tab.TAB,
    draws_tab.TAB,
    winners_tab.TAB,
    what_if_tab.TAB,
    ticks_tab.TAB,
    settling_tab.TAB,
    why_tab.TAB,
    plan_tab.TAB,
)


def tab_and_view(title: str, view: str) -> tuple[str, str]:
    """The ids of what a lesson file asks for. It names a tab by its title, which may be one of format 1's."""
    if title == "formula":
        return why_tab.TAB.id, "formulas"
    return ({tab.title.lower(): tab.id for tab in TABS} | {"players": what_if_tab.TAB.id, "": TABS[0].id})[title], view
