"""Games that between them take every path through the simulators, and ways to play them."""

from dataclasses import replace
from itertools import combinations, count, islice

import numpy as np

from bingo_gui import Bingo, Card, Prize, Race, Racer, load
from bingo_gui.model.patterns import picture_of
from bingo_gui.simulation.batches import play_into
from bingo_gui.simulation.bingo_round import BingoRound
from bingo_gui.simulation.chance import generator
from bingo_gui.simulation.ledger import Ledger
from bingo_gui.simulation.race_round import RaceRound


def cards(*grids):
    return tuple(Card(f"Player {number}", grid) for number, grid in enumerate(grids))


def race(*patterns, **keys):
    return Race(players=tuple(Racer(f"Player {number}", run) for number, run in enumerate(patterns)), **keys)


PRIZES = (Prize("Line", ("rows", "columns")), Prize("Two", ("rows", "X./.X", "corners"), 2))
_SMALL = {"rows": 2, "columns": 3, "prizes": PRIZES}
_BALLS, _DIE = ({**_SMALL, "numbers": (0, 9), "device": device} for device in ("balls", "die"))
_TWO_DICE = {"rows": 2, "columns": 2, "numbers": (2, 12), "device": "two dice"}
_DIFFERENT = cards(((0, 1, 2), (3, 4, 5)), ((2, 1, 7), (8, 0, 5)), ((9, 4, 2), (3, 1, 6)))
_REPEATED = cards(((1, 1, 2), (3, 1, 2)), ((2, 3, 4), (2, 4, 4)))
_SUMS = cards(((7, 7), (6, 7)), ((5, 6), (8, 9)), ((7, 8), (8, 2)))

DEALT = {
    "balls": Bingo(**_BALLS, players=8),
    "balls, separate": Bingo(**_BALLS, players=3, caller="separate"),
    "balls, bands": Bingo(**_BALLS, players=4, layout="columns", free=((1, 2),)),
    "die, alone": Bingo(rows=3, columns=3, numbers=(1, 10), device="die", prizes=(Prize("Row", ("rows",)),)),
    "die": Bingo(**_DIE, players=3, free=((1, 1), (2, 2))),
    "die, separate bands": Bingo(**_DIE, players=3, caller="separate", layout="columns"),
    "die, bands": Bingo(**_DIE, players=4, layout="columns"),
    "two dice": Bingo(**_TWO_DICE, players=3),
    "two dice, separate": Bingo(**_TWO_DICE, players=2, caller="separate"),
    "tickets, separate": replace(load("uk-90"), players=2, caller="separate"),
    "also, bands": Bingo(
        rows=3,
        columns=3,
        numbers=(1, 15),
        device="balls",
        layout="columns",
        free=[(2, 2)],
        players=3,
        prizes=[Prize("Both", ["XX/XX"], also=["rows", "diagonals"])],
    ),
    "also, die": Bingo(
        rows=2, columns=3, numbers=(1, 8), device="die", players=2, prizes=[Prize("Both", ["columns"], 2, ["rows"])]
    ),
    "tambola, separate": replace(load("tambola"), players=2, caller="separate", prizes=load("tambola").prizes[:3]),
    "strips, separate": replace(load("uk-90"), layout="strip", players=2, caller="separate"),
    "tickets": replace(load("uk-90"), players=30, prizes=(Prize("Line", ("rows",)),)),
}
PICKED = {
    "picked, balls": Bingo(**_BALLS, cards=_DIFFERENT),
    "picked, die": Bingo(**_DIE, cards=_DIFFERENT),
    "picked, a die each": Bingo(**_DIE, cards=_DIFFERENT, caller="separate"),
    "repeats": Bingo(**_SMALL, numbers=(1, 4), device="die", cards=_REPEATED),
    "repeats, a die each": Bingo(**_SMALL, numbers=(1, 4), device="die", cards=_REPEATED, caller="separate"),
    "repeats, two dice": Bingo(**_TWO_DICE, cards=_SUMS),
    "repeats, two dice each": Bingo(**_TWO_DICE, cards=_SUMS, caller="separate"),
}
_OWN_FREE = cards(((0, "*", 2), (3, 4, 5)), ((2, 1, 7), ("*", 0, 5)), ((9, 4, 2), (3, 1, 6)))
_COPIES = cards(((1, 1, 2), (3, "*", 2)), ((2, 3, 4), (2, 4, 1)))
_DEAD = cards(((7, 1, 8), (6, 7, 5)), ((13, 1, 0), (7, 7, 7)), ((1, 1, 6), (1, 8, 1)), (("*", 4, 9), (2, 6, 8)))
_DEAD_ON_A_DIE = cards(((1, 2, 9), (3, 4, 5)), ((6, 5, 4), (3, 2, 1)))
_BAG = {**_SMALL, "numbers": (1, 5), "device": "balls", "weights": (3, 2, 1, 2, 4)}
_LIBERTIES = {
    "own free cells, balls": Bingo(**_BALLS, cards=_OWN_FREE),
    "own free cells, die": Bingo(**_DIE, cards=_OWN_FREE),
    "dead cells, two dice": Bingo(**_SMALL, device="two dice", cards=_DEAD),
    "dead cells, one die": Bingo(**_SMALL, device="dice", dice=(6,), cards=_DEAD_ON_A_DIE),
    "copies, bag": Bingo(**_BAG, cards=_COPIES),
}
LIBERTIES = _LIBERTIES | {f"{name}, separate": replace(game, caller="separate") for name, game in _LIBERTIES.items()}
RACES = {
    "coin": race("HHT", "THH", "HTHT"),
    "race with ties": race("HTH", "TH", "TTT"),
    "weighted race": race("abca", "cc", faces=("a", "b", "c"), weights=(5, 3, 1)),
}
BINGO = DEALT | PICKED | LIBERTIES
GAMES = BINGO | RACES


DEVICES = {
    "two dice": {"device": "two dice"},
    "d10 + d20": {"device": "dice", "dice": (10, 20)},
    "3d6 multiplied": {"device": "dice", "dice": (6, 6, 6), "combine": "product"},
    "6d100 added": {"device": "dice", "dice": (100,) * 6},
    "highest of 4d20": {"device": "dice", "dice": (20,) * 4, "combine": "highest"},
    "lowest of 2d12": {"device": "dice", "dice": (12, 12), "combine": "lowest"},
    "difference of 2d20": {"device": "dice", "dice": (20, 20), "combine": "difference"},
    "own faces": {"device": "dice", "dice": ((1, 2, 2, 3, 3, 4), (0, 5, 5, 10, 20, 40))},
    "loaded spinner": {"device": "die", "numbers": (1, 12), "weights": tuple(range(1, 13))},
    "spinner, one sliver": {"device": "die", "numbers": (1, 12), "weights": (1, *[1000] * 11)},
    "spinner of 200": {"device": "die", "numbers": (1, 200), "weights": tuple(range(401, 1001, 3))},
    "bag of 30": {"device": "balls", "numbers": (1, 12), "weights": (1, 2, 3, 4) * 3},
    "bag of 1,000": {"device": "balls", "numbers": (1, 20), "weights": (20, 80) * 10},
}


def filled_by_its_device(game, players):
    """The game with picked cards, each holding the first draws of a round of its own."""
    device, rng, shape = game.draws_with, np.random.default_rng(1), (game.rows, game.columns)

    def grid():
        if device.put_back:
            return rng.choice(device.numbers, shape, p=np.array(device.weights) / device.total).tolist()
        return rng.choice(np.repeat(device.numbers, device.weights), shape, replace=False).tolist()

    return replace(game, players=players, cards=cards(*(grid() for _ in range(players))))


def _pictures(side, cells):
    spots = [(row, column) for row in range(side) for column in range(side)]
    return tuple(picture_of(some, side, side) for some in islice(combinations(spots, cells), 256))


_BIG = {"rows": 10, "columns": 10, "numbers": (0, 999)}
_EIGHT = tuple(Prize(f"{need} lines", ("rows", "columns"), need) for need in range(1, 17, 2))
_MANY = tuple(Prize(f"Need {need}", _pictures(10, 50), need) for need in range(121, 129))
_FULL = (Prize("Full", ("full",)),)
_ANY = [np.random.default_rng(seed).permutation(1000)[:100].reshape(10, 10).tolist() for seed in range(200)]
_SEVENS = [[7] * 10] * 10
_TINY = [[[1, 1, 2], [2, 3, 3], [1, 2, 3]]] * 200
_RARE = {"rows": 3, "columns": 3, **DEVICES["6d100 added"]}

CORNERS = {
    "1×1": Bingo(rows=1, columns=1, numbers=(1, 2), device="balls"),
    "a one-faced die": Bingo(rows=1, columns=1, numbers=(5, 5), device="die", players=3),
    "10×10 of 1,000": Bingo(**_BIG, device="die", prizes=_FULL),
    "100,000 with bands": Bingo(**_BIG, device="balls", layout="columns", players=100_000),
    "100,000 dice, 8 prizes": Bingo(**_BIG, device="die", players=100_000, caller="separate", prizes=_EIGHT),
    "8 × 256 patterns": Bingo(**_BIG, device="die", prizes=_MANY),
    "8 × 256 patterns, 100,000": Bingo(**_BIG, device="balls", prizes=_MANY, players=100_000),
    "200 picked": Bingo(**_BIG, device="die", prizes=_EIGHT, cards=cards(*_ANY)),
    "200 picked, 256 patterns": Bingo(
        rows=3,
        columns=3,
        numbers=(1, 3),
        device="die",
        prizes=(Prize("Most", _pictures(3, 4) + _pictures(3, 5), 200),),
        cards=cards(*_TINY),
    ),
    "100 repeats of 1,000": Bingo(**_BIG, device="die", prizes=_FULL, cards=cards(_SEVENS)),
    "the same, 200 dice": Bingo(**_BIG, device="die", prizes=_FULL, cards=cards(*[_SEVENS] * 200), caller="separate"),
    "rare sums": Bingo(**_RARE, prizes=_FULL),
    "rare sums, 100,000 callers": Bingo(**_RARE, players=100_000, caller="separate"),
    "rare sums, 200 picked": Bingo(**_RARE, cards=cards(*[[[6, 7, 8]] * 3] * 200), caller="separate"),
    "100,000 bags of 1,000": Bingo(rows=3, columns=3, **DEVICES["bag of 1,000"], players=100_000, caller="separate"),
    "a race without end": race(*("H" * (20 - tails) + "T" * tails for tails in range(8)), weights=(1, 1000)),
}


def batched(game, games, seed=1, tally=False):
    """The totals of each prize."""
    ledger = Ledger(len(game.prize_names))
    play_into(ledger, game, games, seed, count(), tally=tally)
    return [record.totals for record in ledger.records]


def new_round(game, index=0):
    return (RaceRound if isinstance(game, Race) else BingoRound)(game, generator(1, "round", index))


def finished(round_):
    while not round_.over:
        round_.draw()
    return round_


def plain(game, games):
    """The same, from rounds played draw by draw."""
    ledger = Ledger(len(game.prize_names))
    for index in range(games):
        ledger.add(finished(new_round(game, index)).outcomes())
    return [record.totals for record in ledger.records]
