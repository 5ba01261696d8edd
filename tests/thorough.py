"""Where one check repeats over many cases, a few run always and the rest with `-m thorough`."""

import pytest


def thorough(*values):
    return pytest.param(*values, marks=pytest.mark.thorough)


def quickly(cases, *always):
    """All of `cases`, with those that are not in `always` left for a thorough run."""
    assert all(case in cases for case in always)
    return [case if case in always else thorough(case) for case in cases]
