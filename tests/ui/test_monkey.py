import os
from functools import partial

from tests.ui.monkey import Monkey


def test_a_monkey_breaks_nothing(start, tmp_path):
    """Any exception or Qt warning fails it. MONKEY_STEPS and MONKEY_SEED make a longer run, or another."""
    monkey = Monkey(partial(start, animate=True, folder=tmp_path), int(os.environ.get("MONKEY_SEED", "1")))
    monkey.run(int(os.environ.get("MONKEY_STEPS", "150")))
    assert monkey.checked
