"""Making up cards for people to keep."""

from collections import Counter
from random import Random

from .card import BLANK, Cell, Grid, as_grid
from .form import CardForm


def filled(form: CardForm, kept: dict[int, Cell], rng: Random) -> Grid:
    """A card that keeps what it can of these cells. The rest are random, and differ as far as they can."""
    device = form.device
    cells: dict[int, Cell] = dict.fromkeys(form.free, BLANK)
    copies = Counter[int]()
    for index, cell in kept.items():
        if cell == BLANK:
            cells[index] = BLANK
        elif index not in cells and isinstance(cell, int) and device.can_give(cell, copies[cell] + 1):
            cells[index] = cell
            copies[cell] += 1
    spare = [number for number in rng.sample(device.numbers, len(device)) if not copies[number]]
    for index in range(form.rows * form.columns):
        if index not in cells:
            if spare:
                number = spare.pop()
            else:  # a bag that is too small has no repeat to give, and the game's own check then says so
                repeats = [each for each in device.numbers if device.can_give(each, copies[each] + 1)]
                number = rng.choice(repeats or device.numbers)
            cells[index] = number
            copies[number] += 1
    return as_grid((cells[index] for index in sorted(cells)), form.columns)


def filled_by_device(form: CardForm, rng: Random) -> Grid:
    """As if a pupil wrote down one draw in each cell."""
    device, size = form.device, form.rows * form.columns
    wanted = size - len(form.free)
    if device.put_back:
        draws = rng.choices(device.numbers, device.weights, k=wanted)
    else:
        draws = rng.sample(device.numbers, wanted, counts=device.weights)
    return as_grid((BLANK if index in form.free else draws.pop() for index in range(size)), form.columns)
