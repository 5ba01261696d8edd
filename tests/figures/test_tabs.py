from bingo_gui.figures.tabs import TABS
from bingo_gui.model.programme import TAB_IDS


def test_a_lesson_can_ask_for_every_tab_that_shows_in_one():
    assert set(TAB_IDS) == {tab.id for tab in TABS if not tab.in_night}
