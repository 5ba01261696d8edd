"""A prize's rule in plain words."""

from dataclasses import replace

from .bingo import Prize
from .patterns import NAMED
from .words import listed, plural

_ONE = {"rows": "row", "columns": "column", "diagonals": "diagonal"}
_SINGLE = {"corners": "the corners", "full": "the whole card"}


def rule(prize: Prize) -> str:
    """What a card must complete, such as "any row or column"."""
    if prize.also:
        return f"{rule(replace(prize, also=()))}, and also {rule(Prize(prize.name, prize.also))}"
    if prize.patterns == ("X",):
        return "any number" if prize.need == 1 else f"any {prize.need} squares"
    kinds = [word for source, word in _ONE.items() if source in prize.patterns]
    singles = [words for source, words in _SINGLE.items() if source in prize.patterns]
    drawn = any(source not in NAMED for source in prize.patterns)
    if prize.need == 1:
        kinds += ["pattern shown"] * drawn
        return ("any " if kinds else "") + listed(kinds + singles, "or")
    kinds = [*map(plural, kinds), *["patterns shown"] * drawn]
    if singles:
        return f"any {prize.need} from {listed(kinds + singles)}"
    return f"any {prize.need} {listed(kinds, 'or')}" + (", which may overlap" if drawn else "")
