from itertools import permutations
from types import SimpleNamespace

import numpy as np
import pytest

from bingo_gui.model.uniform import different, uniform_below
from bingo_gui.simulation.chance import generator, highest_of_different, roll
from tests.simulation.fit import assert_fits, assert_uniform

EDGES = [1, 2, 90, 254, 255, 256, 257, 1000]


@pytest.fixture
def rng():
    return generator(1, "batch", 0)


def test_each_seed_use_and_index_has_its_own_stream():
    keys = [(seed, use, index) for seed in (0, 1) for use in ("batch", "round", "print") for index in (0, 1)]
    assert len({generator(*key).integers(2**60) for key in keys * 2}) == len(keys)


@pytest.mark.parametrize("bound", [*EDGES, 36_000])
def test_below_is_uniform(rng, bound):
    for row in uniform_below(rng, [bound] * 5, 200_001):
        assert_uniform(row, bound)


def test_numbers_cut_from_one_word_are_independent(rng):
    bounds = [3, 1, 7, 2, 5, 4, 3]
    assert_uniform(np.ravel_multi_index(uniform_below(rng, bounds, 200_000), bounds), np.prod(bounds))


@pytest.mark.parametrize("bound", [90, 254, 255, 257, 1000])
def test_words_past_the_last_whole_lap_are_drawn_again(bound):
    """The bias that they would bring is too slight for any sample to show."""
    lap = bound**2
    end = 2**32 // lap * lap
    words = np.array([end - 2, end - 1, end, 2**32 - 1], np.uint32)
    source = SimpleNamespace(random_raw=lambda _: words.view(np.uint64))
    rng = SimpleNamespace(bit_generator=source, integers=lambda spans: spans // 2)
    low, high = uniform_below(rng, [bound, bound], 4).astype(int)
    assert (high * bound + low).tolist() == [lap - 2, lap - 1, lap // 2, lap // 2]


@pytest.mark.parametrize("numbers", EDGES)
@pytest.mark.parametrize("most_cells", [30, 300])
def test_different_numbers_differ_and_are_uniform(rng, numbers, most_cells):
    cells = min(numbers, most_cells)
    values = different(rng, numbers, cells, 10_000)
    assert values.shape == (cells, 10_000)
    assert np.diff(np.sort(values.astype(int), axis=0), axis=0).all()
    for cell in 0, cells // 2, -1:
        assert_uniform(values[cell], numbers)


def test_every_order_is_equally_likely(rng):
    orders, counts = np.unique(different(rng, 6, 4, 50_000).T, axis=0, return_counts=True)
    assert list(map(tuple, orders)) == list(permutations(range(6), 4))
    assert_fits(counts, np.full(360, 1 / 360))


@pytest.mark.parametrize("numbers", [8, 255, 256, 1000])
def test_the_highest_of_groups_are_those_of_the_whole_deal(numbers):
    groups = [(0, 3, 7), (7,), (1, 2, 5), (0, 1), ()]
    values = different(generator(1, "batch", 0), numbers, 8, 5_000).astype(int) + 1
    highest = highest_of_different(generator(1, "batch", 0), numbers, 8, 5_000, groups)
    assert np.array_equal(highest, [values[list(group)].max(axis=0, initial=0) for group in groups])


@pytest.mark.parametrize("weights", [(1,), (4, 4, 4), (5, 1, 2), (1000,) * 35 + (1,), (3 * 10**11, 1, 7 * 10**11)])
def test_rolls_follow_their_weights_and_not_each_other(rng, weights):
    first, second = roll(rng, weights, 2, 100_001).astype(int)
    chances = np.array(weights) / sum(weights)
    assert_fits(np.bincount(first * len(weights) + second), np.outer(chances, chances).ravel())
