import os

from tests.ui.monkey import Monkey


def test_a_monkey_breaks_nothing(start):
    """Any exception or Qt warning fails it. MONKEY_STEPS and MONKEY_SEED make a longer run, or another."""
    monkey = Monkey(start(animate=True), int(os.environ.get("MONKEY_SEED", "1")))
    monkey.run(int(os.environ.get("MONKEY_STEPS", "300")))
    assert monkey.checked
