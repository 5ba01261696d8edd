from bingo_gui.figures.tabs import TABS, tab_and_view
from bingo_gui.model.programme import TAB_TITLES


def test_a_lesson_can_ask_for_every_tab_that_shows_in_one():
    assert {tab_and_view(title, "")[0] for title in TAB_TITLES} == {tab.id for tab in TABS if not tab.in_evening}
