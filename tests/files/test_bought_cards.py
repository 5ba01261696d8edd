"""Sets that were printed elsewhere, and lists of cards that can be read two ways."""

from dataclasses import replace

import numpy as np
import pytest

from bingo_gui import load
from bingo_gui.files.lists.bought_cards import bought_reader, bought_set
from bingo_gui.files.lists.class_list import list_reader, with_class_list
from bingo_gui.files.lists.reading import Choices
from bingo_gui.model.cards.card import grid_text
from bingo_gui.model.checked import GameError
from bingo_gui.simulation.dealing import deal_different

US, DICE = load("us-75"), load("two-dice")
GRIDS = deal_different(US, np.random.default_rng(1), 3)


def lines(rows):
    return "\n".join(",".join(map(str, row)) for row in rows)


def flat(grid):
    return [cell for row in grid for cell in row]


def by_column(grid):
    return flat(zip(*grid, strict=True))


def zeroed(row):
    return [0 if cell == "*" else cell for cell in row]


@pytest.mark.parametrize(
    "rows",
    [
        [[501 + n, *flat(grid)] for n, grid in enumerate(GRIDS)],
        [[*"BINGO", "Number"], *([*zeroed(row), 501 + n] for n, grid in enumerate(GRIDS) for row in grid)],
        [[501 + n if not at else "", *row] for n, grid in enumerate(GRIDS) for at, row in enumerate(grid)],
        [
            ["Serial", *(f"{letter}{row}" for letter in "BINGO" for row in range(1, 6))],
            *([501 + n, *by_column(grid)] for n, grid in enumerate(GRIDS)),
        ],
    ],
    ids=["a row each", "serial column", "serial on the first row", "lettered columns"],
)
def test_the_forms_that_sets_come_in(rows):
    bought = bought_set(US, bought_reader(US, lines(rows))(Choices()).certain())
    assert (bought.cards, bought.serials) == (tuple(map(grid_text, GRIDS)), ("501", "502", "503"))
    assert [card.numbers for card in with_class_list(US, lines(rows)).cards] == GRIDS


def test_cards_that_are_listed_down_their_columns_are_asked_about():
    text = lines([f"Card {n}", *by_column(grid)] for n, grid in enumerate(GRIDS))
    read = bought_reader(US, text)
    assert [card.numbers for card in read(read(Choices()).question.answers["Column by column"]).certain()] == GRIDS
    with pytest.raises(GameError, match="column by column"):
        with_class_list(US, text)


def test_strips_are_known_by_their_shared_serials():
    game = replace(load("uk-90"), layout="strip")
    tickets = deal_different(game, np.random.default_rng(1), 2)
    text = lines([f"S{n // 6}", *zeroed(flat(grid))] for n, grid in enumerate(tickets))
    bought = bought_set(load("uk-90"), bought_reader(game, text)(Choices()).certain())
    assert (bought.game.layout, bought.serials, bought.cards) == ("strip", ("S0", "S1"), tuple(map(grid_text, tickets)))


def test_a_repeated_serial_is_a_bad_row_and_the_limit_is_stated():
    reading = bought_reader(US, lines([serial, *flat(GRIDS[0])] for serial in ("7", "8", "007")))(Choices())
    assert ([card.name for card in reading.values], reading.having("bad")[0].row.number) == (["7", "8"], 3)
    with pytest.raises(GameError, match="limit is 200 cards; the window reads larger sets"):
        with_class_list(US, lines([1000 + n, *flat(GRIDS[0])] for n in range(201)))


def names_across(count):
    names = [f"Kid{letter}" for letter in "abcdefghijk"[:count]]
    columns = np.random.default_rng(count).integers(2, 13, (count, 9)).tolist()
    return lines([names, *zip(*columns, strict=True)]), list(zip(names, map(tuple, columns), strict=True))


def test_a_square_table_is_asked_about_and_refused_by_the_command():
    text, pupils = names_across(9)
    read = list_reader(DICE, text)
    cards = read(read(Choices()).question.answers["Down each column"]).certain()
    assert [(card.name, card.cells) for card in cards] == pupils
    with pytest.raises(GameError, match="reads both ways"):
        with_class_list(DICE, text)


@pytest.mark.parametrize("count", [8, 10, 11])
def test_names_across_the_top(count):
    text, pupils = names_across(count)
    assert [(card.name, card.cells) for card in with_class_list(DICE, text).cards] == pupils
