"""Both simulators with devices of every kind, against brute force, or the solver where they are too big for that."""

from collections import Counter
from itertools import product

import numpy as np
import pytest
from scipy.stats import geom, nbinom, nhypergeom

from bingo_gui import Bingo, Card, Prize, exact
from bingo_gui.model.devices.device import Device
from bingo_gui.model.devices.dice import Dice
from bingo_gui.simulation import rank_draws
from bingo_gui.simulation.bingo_batch import batch_size
from bingo_gui.simulation.callers import Callers
from bingo_gui.simulation.chance import generator
from bingo_gui.solver.dealt import ticks_after
from tests import brute_force
from tests.devices import SMALL_DEVICES, bingo_with
from tests.simulation.fit import assert_alike, assert_fits
from tests.simulation.games import CORNERS, DEVICES, PRIZES, batched, cards, filled_by_its_device, plain
from tests.thorough import thorough

ROW = (Prize("Row", ("rows",)),)


def check(game, answer):
    """Returns the totals of both simulators."""
    both = plain(game, 300)[0], batched(game, 20_000, tally=True)[0]
    for totals in both:
        assert_fits(totals.counts[: brute_force.DRAWS], list(map(float, answer.pmf)), totals.games)
        assert_fits([totals.ties], [float(answer.tie)], totals.games)
    return both


@pytest.mark.parametrize("name", SMALL_DEVICES)
def test_dealt_cards(name):
    game = bingo_with(SMALL_DEVICES[name], rows=2, columns=2, players=3, prizes=ROW)
    few, many = check(game, brute_force.dealt(game))
    assert_alike(few.tick_draws[-1], many.tick_draws[-1])
    assert batched(game, 20_000)[0].counts.tolist() == many.counts.tolist()


@pytest.mark.parametrize("name", SMALL_DEVICES)
@pytest.mark.parametrize(
    ("caller", "twice"), [("shared", False), thorough("shared", True), thorough("separate", False)]
)
def test_picked_cards(name, caller, twice):
    device = SMALL_DEVICES[name]
    a, b, c, d = device.numbers[:4]
    cards = (Card("Ada", [[a, b]]), Card("Bo", [[c, c if twice and device.repeats else d]]))
    game = bingo_with(device, rows=1, columns=2, cards=cards, caller=caller, prizes=ROW)
    answer = brute_force.picked(game)
    for totals in check(game, answer):
        assert_fits(totals.wins, [float(answer.alone(player)) for player in range(2)], totals.games)


@pytest.mark.parametrize("faces", [8, 17, 33, 64, 65])
@pytest.mark.parametrize("kind", [Device.spinner, Device.bag])
def test_many_faces_with_a_caller_each(kind, faces):
    device = kind(range(0, 3 * faces, 3), [1 + face % 3 for face in range(faces)])
    prizes = (Prize("Cell", ("X",)),)
    game = bingo_with(device, rows=3, columns=2, players=2, caller="separate", prizes=prizes)
    assert_fits(batched(game, 5_000)[0].counts, exact(game)[0].pmf, 5_000)


@pytest.mark.parametrize("kind", [Device.spinner, Device.bag])
def test_more_faces_than_a_byte_holds(kind):
    device = kind(range(300), [1 + face % 3 for face in range(300)])
    game = bingo_with(device, rows=1, columns=1)
    waits = [geom(w / 600) if device.put_back else nhypergeom(600, 600 - w, 1, loc=1) for w in (1, 2, 3)]
    chances = np.mean([wait.pmf(np.arange(1, 601)) for wait in waits], axis=0)
    assert_fits(batched(game, 5_000)[0].counts[:600], chances, 5_000)


@pytest.mark.parametrize("name", DEVICES)
def test_picked_cards_with_every_kind_of_device(name):
    game = filled_by_its_device(Bingo(rows=2, columns=2, prizes=ROW, **DEVICES[name]), 3)
    (answer,), (totals,) = exact(game), batched(game, 5_000)
    assert_fits(totals.counts, answer.pmf, totals.games)
    assert_fits(totals.wins, list(answer.win.values()), totals.games)


@pytest.mark.parametrize("name", DEVICES)
def test_a_dealt_cell_waits_for_its_number_on_every_kind_of_device(name):
    game = Bingo(rows=1, columns=1, **DEVICES[name])
    device, draws = game.draws_with, np.arange(1, 1_001)[:, None]
    weights, total = np.array(device.weights), device.total
    wait = geom(weights / total) if device.put_back else nhypergeom(total, total - weights, 1, loc=1)
    games = 500 if name == "6d100 added" else 5_000
    assert_fits(batched(game, games)[0].counts[:1_000], wait.pmf(draws).mean(axis=1), games)


def test_callers_in_several_heats(monkeypatch):
    monkeypatch.setattr(rank_draws, "_FACES_AT_ONCE", 12 * 2 * 5_000)
    game = Bingo(rows=2, columns=2, players=5, caller="separate", prizes=PRIZES, **DEVICES["bag of 30"])
    for totals, answer in zip(batched(game, 5_000, tally=True), exact(game), strict=True):
        assert_fits(totals.counts, answer.pmf, 5_000)
        assert_fits([totals.ties], [answer.tie], 5_000)
        assert_fits(totals.ticks_at_win, answer.ticks_pmf, 5_000)
        assert_fits(totals.tick_draws[2, :30], np.diff(ticks_after(game, 30)[:, 3:].sum(axis=1)), 5_000)


def test_long_waits_for_copies_of_a_rare_number():
    game = Bingo(rows=1, columns=3, numbers=(1, 2), device="die", weights=(1, 299), prizes=ROW, cards=cards([[1] * 3]))
    assert_fits(batched(game, 3_000)[0].counts, nbinom(3, 1 / 300, loc=3).pmf(np.arange(1, 20_000)), 3_000)


def test_rare_numbers_shorten_a_batch_only_if_they_hold_up_the_rounds():
    sliver = Bingo(rows=3, columns=3, **DEVICES["spinner, one sliver"])
    assert batch_size(sliver) > 100_000
    assert batch_size(CORNERS["rare sums"]) < 500


def test_ticks_at_a_win_beyond_the_limit_are_still_counted():
    game = bingo_with(Device.spinner(range(5), (10**12, 1, 1, 1, 1)), rows=2, columns=2, prizes=ROW)
    (totals,) = batched(game, 40, tally=True)
    assert totals.finished == 0
    assert_fits(totals.ticks_at_win, [0, 1 / 3, 2 / 3], 40)


def test_rounds_that_wait_for_a_very_rare_number_are_unfinished():
    game = bingo_with(Device.spinner((1, 2), (1, 10**12)), rows=1, columns=2, prizes=ROW)
    (totals,) = batched(game, 3)
    assert (totals.games, totals.finished) == (3, 0)


def test_each_die_is_really_rolled():
    dice = Dice(((1, 2), (0, 3, 5), (1, 4)), "product")
    device = Device.of_dice(dice)
    callers, shown = Callers(device, generator(1, "round", 0), 2), Counter()
    for face in [*range(len(device)), *[None] * 1_200]:
        drawn = callers.draw(face)[0]
        assert face in (None, drawn)
        assert np.prod(callers.dice) == device.numbers[drawn]
        shown[callers.dice] += face is None
    assert_fits([shown[roll] for roll in product(*dice.faces)], np.full(12, 1 / 12), 1_200)
