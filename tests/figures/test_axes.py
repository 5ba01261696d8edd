from hypothesis import given
from hypothesis import strategies as st

from bingo_gui.figures.axes import ticks
from bingo_gui.figures.figure import Axis


@given(st.floats(1, 1e6), st.floats(1, 1e6), st.floats(0, 12))
def test_an_axis_has_two_figures_at_least_so_that_it_gives_a_scale(below, above, room):
    assert len(ticks(Axis("Gain", -below, above, "number"), room)) >= 2
