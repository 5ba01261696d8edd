"""How each example is presented: its question, the chart that answers it, and whose game it is."""

from typing import NamedTuple


class Opening(NamedTuple):
    question: str = ""
    tab: str = "game length"
    view: str = ""
    credit: str = ""


_JEHN = "Ruediger Jehn's game, OEIS A375294."

OPENINGS = {
    "icosahedron": Opening("How long until a line?", credit=_JEHN),
    "two-dice": Opening("Which card would you pick?", "winners", "chances"),
    "product-dice": Opening("Which products come most?", "draws"),
    "difference-dice": Opening("Which differences suit a card?", "winners", "chances"),
    "loaded-spinner": Opening("Should a card be all red?", "draws"),
    "horse-race": Opening("Which horse would you back?", "winners", "chances"),
    "class-of-30": Opening("Is every card as good?", "winners", "chances", _JEHN),
    "card-cycle": Opening(
        "Can every card be beaten?", "winners", "duels", "After Donald Knuth's non-transitive bingo."
    ),
    "times-tables": Opening("How many sums does it take?"),
    "loteria-names": Opening("How many names are called?"),
    "fair-stall": Opening("What should a go cost?", "winners", "money"),
    "party": Opening("When is the last gift won?"),
    "friday-night": Opening("Does a crowd shorten it?", "what if", "mean", "From Scott Jenkins's study."),
    "us-75": Opening("How soon is the first bingo?"),
    "tombola": Opening("How soon is two in a row?"),
    "uk-90": Opening("How long to a full house?"),
    "tambola": Opening("Which prize goes first?"),
    "eighty-ball": Opening("When does a line come for 20?"),
    "speed-30": Opening("How quick is speed bingo?"),
    "loteria": Opening("How long do six players wait?"),
    "bingo-paradox": Opening(
        "Do rows beat columns?", "winners", "patterns", "After Arthur Benjamin, Joseph Kisenwether and Ben Weiss."
    ),
    "abel-and-kain": Opening(
        "Is 110 better than 101?", "winners", "chances", "OEIS A196382, by Paul Weisenhorn, after Arthur Engel."
    ),
    "penney": Opening("Does the second player win?", "winners", "chances", "Walter Penney's game."),
    "double-six": Opening("How long until two sixes?"),
}
CHARTS_FOR_DATA = {  # a tab and a view
    "guesses": ("game length", "on"),
    "lengths": ("game length", "on"),
    "winners": ("winners", "chances"),
    "finishes": ("game length", "own"),
    "draws": ("draws", "tally"),
    "tallies": ("draws", "tally"),
}
