from hypothesis import given
from hypothesis import strategies as st

from bingo_gui.model.serials import numbers_in

serials = st.integers(1, 12)


@given(st.lists(st.tuples(serials, serials).map(sorted).map(tuple)))
def test_runs_may_overlap_and_come_in_any_order(runs):
    assert numbers_in(tuple(runs)) == {number for first, last in runs for number in range(first, last + 1)}
