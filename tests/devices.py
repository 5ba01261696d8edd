"""Devices that no game file can name, and games that draw with them."""

from functools import cache

from bingo_gui import Bingo
from bingo_gui.model.devices.device import Device
from bingo_gui.model.devices.dice import Dice


def usual_dice(*sides, combine):
    return Device.of_dice(Dice(tuple(tuple(range(1, count + 1)) for count in sides), combine))


SMALL_DEVICES = {
    "loaded spinner": Device.spinner((0, 3, 4, 9), (5, 1, 2, 2)),
    "even spinner with gaps": Device.spinner((2, 5, 6, 900), (3, 3, 3, 3)),
    "heavy spinner": Device.spinner((1, 2, 7, 8), (4 * 10**11, 10**11 + 1, 3 * 10**11, 2 * 10**11)),
    "product": usual_dice(2, 3, combine="product"),
    "difference": usual_dice(3, 4, 2, combine="difference"),
    "bag with gaps": Device.bag((1, 4, 5, 8, 20)),
    "uneven bag": Device.bag((1, 2, 5, 6), (3, 1, 2, 1)),
    "even bag": Device.bag((1, 2, 5, 6), (2, 2, 2, 2)),
}


@cache
def _kind(device):
    return type("BingoWithDevice", (Bingo,), {"draws_with": device, "given_device": device})


def bingo_with(device, **keys):
    numbers = (device.numbers[0], device.numbers[-1])
    return _kind(device)(numbers=numbers, device="die" if device.put_back else "balls", **keys)
