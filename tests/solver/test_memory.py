from dataclasses import replace
from queue import Queue

import numpy as np
import pytest

from bingo_gui import exact, load
from bingo_gui.solver import memory
from bingo_gui.solver.answers import solve
from bingo_gui.workspace.jobs.worker import Priority, Request


@pytest.fixture
def table():
    """A remembered function, which notes each size that it has to work out."""

    @memory.remembered(3)
    def table(size):
        table.made.append(size)
        return {"first": np.zeros(size, np.uint8)}

    table.made = []
    memory.trim(0)
    return table


def test_the_least_recently_used_goes_first_by_count_and_by_size(table):
    for size in 100, 200, 300, 100, 400, 100, 200:
        table(size)
    assert table.made == [100, 200, 300, 400, 200]
    assert memory.trim(350) == 300
    for size in 100, 200, 400:
        table(size)
    assert table.made[5:] == [400]


def test_a_result_is_weighed_again_once_it_has_been_used(table):
    table(100)
    assert memory.trim() == 100
    table(100)["later"] = [np.zeros(1000, np.uint8)[:1]]
    assert memory.trim() == 1100


@pytest.mark.parametrize("name", ["us-75", "two-dice", "penney"])
def test_the_solver_s_tables_are_counted_and_forgetting_them_changes_no_answer(name):
    memory.trim(0)
    first = exact(load(name))
    assert memory.trim() > 1000
    assert memory.trim(0) == 0
    assert exact(load(name)) == first


def test_the_worker_keeps_within_the_cap(worker):
    answers = Queue()

    def ask(function, *arguments):
        worker.submit(Request(function, arguments, Priority.MAIN_CURVE, lambda _, answer: answers.put(answer)))
        return answers.get(timeout=100)

    game = replace(load("us-75"), numbers=(1, 100), players=2)
    stairs = "rows", "XXXX./XXX../XX.../X..../....."  # so that no two bands are alike
    for need in 1, 2:  # each leaves 98 MB, beside 65 MB that they share
        prize = replace(game.prizes[0], patterns=stairs, need=need)
        assert ask(solve, replace(game, prizes=[prize]), 0).method == "exact"
    assert 100e6 < ask(memory.trim, 10**12) <= memory.MOST_BYTES
