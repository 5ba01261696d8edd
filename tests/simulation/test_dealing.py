from collections import Counter
from dataclasses import replace
from itertools import product
from math import comb, prod

import numpy as np
import pytest

from bingo_gui import Bingo, GameError, load
from bingo_gui.model.cards.card import text_grid
from bingo_gui.model.cards.layouts.layout import NO_NUMBER
from bingo_gui.model.cards.layouts.ticket_dealing import shapes, shapes_of, ticket_count
from bingo_gui.simulation.chance import generator
from bingo_gui.simulation.dealing import as_dealt, deal_different, grid_of
from tests.devices import SMALL_DEVICES, bingo_with
from tests.simulation.fit import assert_fits, assert_uniform
from tests.tickets import BANDS, is_ticket

BANDED = Bingo(rows=2, columns=2, numbers=(0, 4), device="balls", layout="columns", free=((1, 1),))


@pytest.fixture
def rng():
    return generator(1, "print", 0)


@pytest.fixture(scope="module")
def tickets():
    """[row, column, ticket]"""
    return load("uk-90").card_layout.deal(generator(1, "print", 0), 200_000).reshape(3, 9, -1)


@pytest.mark.parametrize(
    ("game", "cells"),
    [
        (BANDED, [[NO_NUMBER], range(2, 5), range(2), range(2, 5)]),
        (Bingo(rows=1, columns=3, numbers=(995, 999), device="die"), [range(995, 1000)] * 3),
    ],
)
def test_every_valid_card_is_equally_likely(rng, game, cells):
    valid = [card for card in product(*cells) if len(set(card)) == len(card)]
    dealt = Counter(map(tuple, game.card_layout.deal(rng, 20_000).T.tolist()))
    assert sorted(dealt) == valid
    assert_fits(list(dealt.values()), np.full(len(valid), 1 / len(valid)))


@pytest.mark.parametrize(
    "game", [BANDED, replace(BANDED, layout="any"), bingo_with(SMALL_DEVICES["loaded spinner"], rows=2, columns=2)]
)
def test_a_layout_counts_the_cards_that_it_deals(rng, game):
    layout = game.card_layout
    dealt = {tuple(card) for card in layout.deal(rng, 2_000).T.tolist()}
    assert len(dealt) == layout.card_count()
    assert {number for card in dealt for number in card} - {NO_NUMBER} == set(game.draws_with.numbers)


def test_dealt_tickets_keep_the_rules(tickets):
    assert all(is_ticket(grid_of(card, 9)) for card in tickets.reshape(27, -1).T[:200].tolist())
    valid = "1 10 20 30 40 * * * * / 2 * * * * 50 60 70 80 / 3 11 21 31 49 * * * *"
    assert is_ticket(text_grid(valid))
    falling, off_band, six_in_a_row = ("1 10", "4 10"), ("70 80", "70 79"), ("49 *", "49 51")
    empty_column = ("* 50 60", "42 * 60")
    for change in falling, off_band, six_in_a_row, empty_column:
        assert not is_ticket(text_grid(valid.replace(*change, 1)))


def test_the_known_numbers_of_layouts_and_tickets():
    assert len(set(shapes()[0].tolist())) == 735_210
    assert ticket_count() == 3_669_688_706_217_187_500


def test_each_layout_has_a_serial_for_each_of_its_tickets():
    codes, tickets = shapes()
    ends = np.cumsum(tickets)
    assert np.array_equal(shapes_of(ends - tickets), codes)
    assert np.array_equal(shapes_of(ends - 1), codes)


def test_tickets_are_valid(tickets):
    used = tickets != NO_NUMBER
    assert (used.sum(axis=1) == 5).all() and used.any(axis=0).all()
    for column, band in enumerate(BANDS):
        assert np.unique(tickets[:, column]).tolist() == [NO_NUMBER, *band]
    for upper, lower in (0, 1), (0, 2), (1, 2):
        assert (tickets[upper] < tickets[lower])[used[lower]].all()


def test_columns_are_filled_as_often_as_their_tickets_require(tickets):
    def ways(counts, rows_left=(5, 5, 5)):
        """To place the blanks, by brute force."""
        states = Counter([rows_left])
        for count in counts:
            before, states = states, Counter()
            for (left, paths), rows in product(before.items(), product((0, 1), repeat=3)):
                if sum(rows) == count:
                    states[tuple(n - used for n, used in zip(left, rows, strict=True))] += paths
        return states[0, 0, 0]

    fillings = [counts for counts in product((1, 2, 3), repeat=9) if sum(counts) == 15]
    blanks = {shape: ways(shape) for shape in {tuple(sorted(counts)) for counts in fillings}}
    weights = [blanks[tuple(sorted(counts))] * prod(map(comb, map(len, BANDS), counts)) for counts in fillings]
    seen = Counter(map(tuple, (tickets != NO_NUMBER).sum(axis=0).T.tolist()))
    assert_fits([seen[counts] for counts in fillings], np.array(weights) / sum(weights), tickets.shape[2])


@pytest.mark.parametrize("column", [0, 4, 8])
def test_a_column_takes_any_rows_and_numbers_alike(tickets, column):
    cells = tickets[:, column].astype(int)
    for count in 1, 2, 3:
        chosen = cells[:, (cells != NO_NUMBER).sum(axis=0) == count]
        kinds = np.unique([10_000, 100, 1] @ (chosen + 1), return_inverse=True)[1]
        assert_uniform(kinds, comb(3, count) * comb(len(BANDS[column]), count))


def test_different_cards_can_use_up_the_design(rng):
    assert len(set(deal_different(BANDED, rng, 12))) == 12
    with pytest.raises(GameError, match="only 12 different cards"):
        deal_different(BANDED, rng, 13)


@pytest.mark.parametrize("name", ["us-75", "uk-90", "icosahedron"])
def test_kept_cards_fit_their_game_and_can_be_played(rng, name):
    game = load(name)
    grids = deal_different(game, rng, 50)
    assert len(set(grids)) == 50
    assert [game.form.fault(grid) for grid in grids] == [None] * 50
    assert [grid_of(card, game.columns) for card in as_dealt(grids).T.tolist()] == grids
