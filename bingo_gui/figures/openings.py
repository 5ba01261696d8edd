"""The chart on which each example makes its point, and on which each kind of class data shows."""

from typing import NamedTuple


class Opening(NamedTuple):
    tab: str = "game length"
    view: str = ""
    games: int = 0  # to simulate, where the chart has no exact part


OPENINGS = {
    "bingo-paradox": Opening("winners", "patterns", 1_000),
    "friday-night": Opening("what if", "mean"),
    **dict.fromkeys(("uk-night", "us-night"), Opening("plan")),
    "product-dice": Opening("draws"),
    "loaded-spinner": Opening("draws"),
    "card-cycle": Opening("winners", "duels"),
    **dict.fromkeys(
        ("two-dice", "difference-dice", "horse-race", "class-of-30", "penney", "abel-and-kain"),
        Opening("winners", "chances"),
    ),
}

OPENINGS_FOR_DATA = {
    "guesses": Opening("game length", "on"),
    "lengths": Opening("game length", "on"),
    "winners": Opening("winners", "chances"),
    "finishes": Opening("game length", "own"),
    "draws": Opening("draws", "tally"),
}
