"""How each example is presented: its question, the chart that answers it, and whose game it is."""

from typing import NamedTuple

from ..model.language import tr


class Opening(NamedTuple):
    question: str = ""
    tab: str = "game length"
    view: str = ""
    credit: str = ""


_JEHN = tr("Ruediger Jehn's game, OEIS A375294.")

OPENINGS = {
    "icosahedron": Opening(tr("How long until a line?"), credit=_JEHN),
    "two-dice": Opening(tr("Which card would you pick?"), "winners", "chances"),
    "product-dice": Opening(tr("Which products come most?"), "draws"),
    "difference-dice": Opening(tr("Which differences suit a card?"), "winners", "chances"),
    "loaded-spinner": Opening(tr("Should a card be all red?"), "draws"),
    "horse-race": Opening(tr("Which horse would you back?"), "winners", "chances"),
    "class-of-30": Opening(tr("Is every card as good?"), "winners", "chances", _JEHN),
    "card-cycle": Opening(
        tr("Can every card be beaten?"), "winners", "duels", tr("After Donald Knuth's non-transitive bingo.")
    ),
    "times-tables": Opening(tr("How many sums does it take?")),
    "loteria-names": Opening(tr("How many names are called?")),
    "fair-stall": Opening(tr("What should a go cost?"), "winners", "money"),
    "party": Opening(tr("When is the last gift won?")),
    "friday-night": Opening(tr("Does a crowd shorten it?"), "what if", "mean", tr("From Scott Jenkins's study.")),
    "us-75": Opening(tr("How soon is the first bingo?")),
    "tombola": Opening(tr("How soon is two in a row?")),
    "uk-90": Opening(tr("How long to a full house?")),
    "tambola": Opening(tr("Which prize goes first?")),
    "eighty-ball": Opening(tr("When does a line come for 20?")),
    "speed-30": Opening(tr("How quick is speed bingo?")),
    "loteria": Opening(tr("How long do six players wait?")),
    "bingo-paradox": Opening(
        tr("Do rows beat columns?"),
        "winners",
        "patterns",
        tr("After Arthur Benjamin, Joseph Kisenwether and Ben Weiss."),
    ),
    "abel-and-kain": Opening(
        tr("Is 110 better than 101?"), "winners", "chances", tr("OEIS A196382, by Paul Weisenhorn, after Arthur Engel.")
    ),
    "penney": Opening(tr("Does the second player win?"), "winners", "chances", tr("Walter Penney's game.")),
    "double-six": Opening(tr("How long until two sixes?")),
}
CHARTS_FOR_DATA = {  # a tab and a view
    "guesses": ("game length", "on"),
    "lengths": ("game length", "on"),
    "winners": ("winners", "chances"),
    "finishes": ("game length", "own"),
    "draws": ("draws", "tally"),
    "tallies": ("draws", "tally"),
}
