from hypothesis import given
from hypothesis import strategies as st

from bingo_gui.model.serials import Numbering, as_runs, numbers_in

serials = st.integers(1, 12)


@given(st.lists(st.tuples(serials, serials).map(sorted).map(tuple)))
def test_runs_may_overlap_and_come_in_any_order(runs):
    assert numbers_in(tuple(runs)) == {number for first, last in runs for number in range(first, last + 1)}


@given(st.permutations(["9", "010", "11", "A-1", "a 2", "A-10", "500"]), st.sets(st.integers(1, 7)))
def test_bought_serials_read_back_as_they_are_written(own, places):
    bought = Numbering(len(own), tuple(own))
    assert numbers_in(bought.read(bought.text(as_runs(places)))) == places
