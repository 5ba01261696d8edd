"""The tabs, in the order shown. Those that a lesson can ask for are also in the model's `TAB_IDS`."""

from . import card_tab, draws_tab, length_tab, plan_tab, settling_tab, why_tab, winners_tab
from .what_if import tab as what_if_tab

TABS = (
    length_tab.TAB,
    draws_tab.TAB,
    winners_tab.TAB,
    card_tab.TAB,
    what_if_tab.TAB,
    settling_tab.TAB,
    why_tab.TAB,
    plan_tab.TAB,
)
