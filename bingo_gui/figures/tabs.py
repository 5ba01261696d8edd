"""The tabs, in the order shown."""

from . import draws_tab, formula_tab, length_tab, settling_tab, ticks_tab, winners_tab
from .scene import Tab
from .what_if import tab as what_if_tab

TABS = length_tab.TAB, draws_tab.TAB, winners_tab.TAB, what_if_tab.TAB, ticks_tab.TAB, settling_tab.TAB, formula_tab.TAB


def tab_titled(title: str) -> Tab:
    """Lesson files name a tab by its title."""
    return {tab.title: tab for tab in TABS}[title]
