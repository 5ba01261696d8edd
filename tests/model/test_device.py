from collections import Counter
from itertools import product
from math import prod

import pytest

from bingo_gui import GameError, load
from bingo_gui.model.devices.combinations import COMBINE
from bingo_gui.model.devices.device import Device
from bingo_gui.model.devices.dice import Dice
from tests.devices import SMALL_DEVICES, bingo_with, usual_dice

PLAINLY = {"sum": sum, "product": prod, "difference": lambda r: max(r) - min(r), "highest": max, "lowest": min}


@pytest.mark.parametrize("combine", COMBINE)
@pytest.mark.parametrize("faces", [[(1, 2, 3)], [(0, 1), (5, 2, 2), (1, 3, 4, 9)], [(1, 2, 3)] * 6])
def test_dice_against_every_roll(faces, combine):
    dice, rolls = Dice(tuple(faces), combine), list(product(*faces))
    device = Device.of_dice(dice)
    ways = Counter(map(PLAINLY[combine], rolls))
    assert list(zip(device.numbers, device.weights, strict=True)) == sorted(ways.items())
    for number in device.numbers:
        assert dice.roll_making(number) in rolls
        assert PLAINLY[combine](dice.roll_making(number)) == number


@pytest.mark.parametrize(("combine", "faces", "rarest"), [("sum", 595, 1), ("difference", 100, 100)])
def test_six_d100s(combine, faces, rarest):
    device = usual_dice(*[100] * 6, combine=combine)
    assert (len(device), device.total, min(device.weights)) == (faces, 10**12, rarest)


def test_a_die_of_noughts_ends_a_product_of_any_size():
    assert Dice((*[tuple(range(900, 1000))] * 5, (0, 0)), "product").ways == {0: 2 * 100**5}


def test_a_typed_sum_is_shown_as_the_most_level_pair():
    dice = load("two-dice").draws_with.dice
    assert [dice.roll_making(total) for total in range(2, 13)] == [(n // 2, n - n // 2) for n in range(2, 13)]


@pytest.mark.parametrize(
    ("example", "faces", "even", "repeats"),
    [("us-75", 75, True, False), ("icosahedron", 20, True, True), ("two-dice", 11, False, True)],
)
def test_what_the_devices_of_files_do(example, faces, even, repeats):
    device = load(example).draws_with
    assert (len(device), device.even, device.repeats, device.put_back) == (faces, even, repeats, repeats)


def test_a_race_draws_its_faces():
    assert load("penney").draws_with == Device((0, 1), (1, 1), ("H", "T"))


def test_a_bag_with_several_balls_of_a_number_repeats():
    assert SMALL_DEVICES["even bag"].repeats


def test_faces_skip_the_gaps():
    device = SMALL_DEVICES["loaded spinner"]
    assert [device.face_of(number) for number in (0, 3, 4, 9)] == [0, 1, 2, 3]
    for number in 2, 10:
        with pytest.raises(ValueError, match="cannot come up"):
            device.face_of(number)


def test_bands_need_an_even_device():
    with pytest.raises(GameError, match='needs layout "any"'):
        bingo_with(SMALL_DEVICES["loaded spinner"], rows=1, columns=2, layout="columns")
