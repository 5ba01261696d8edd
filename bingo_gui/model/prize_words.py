"""A prize's rule in plain words."""

from dataclasses import replace

from .bingo import Bingo, Prize
from .language import tr
from .patterns import NAMED
from .words import counted, listed, money, plural, shortened

_ONE = {"rows": "row", "columns": "column", "diagonals": "diagonal"}
_SINGLE = {"corners": "the corners", "full": "the whole card"}


def rule(prize: Prize) -> str:
    """What a card must complete and, unless it is the first, how many win."""
    return f"{card_rule(prize)}, for the first {prize.winners:,} players" if prize.winners else card_rule(prize)


def card_rule(prize: Prize) -> str:
    """What a card must complete, such as "any row or column"."""
    if prize.also:
        return f"{card_rule(replace(prize, also=()))}, and also {card_rule(Prize(prize.name, prize.also))}"
    if prize.ticks and prize.patterns != ("X",):
        where = "in each of" if prize.need > 1 else "in"
        return f"{counted(prize.ticks, 'square')} {where} {card_rule(replace(prize, ticks=None))}"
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


def stake(game: Bingo, prize: int) -> str:
    """What a prize pays, and by when. Empty for one with no money."""
    value, within = game.prizes[prize].value, game.prizes[prize].within
    if not within:
        return f"Pays {money(value)}" if value else ""
    draws = counted(within, game.draw_word)
    return f"Pays {money(value)} within {draws}" if value else f"Pays only within {draws}"


def money_line(game: Bingo, prize: int, calls: int) -> str:
    """What a prize and its jackpots pay after so many calls. Empty if they have no value and no limit."""
    lines = []
    for each in (game.prizes[place] for place in (prize, *game.jackpots(prize))):
        about = {"prize": shortened(each.name, 24), "limit": each.within, "amount": money(each.value or 0)}
        if each.within and calls > each.within:
            lines.append(tr("{prize}: not paid after call {limit}.", **about))
        elif each.within and each.value:
            lines.append(tr("{prize}: {amount} if won by call {limit}.", **about))
        elif each.within:
            lines.append(tr("{prize}: only if won by call {limit}.", **about))
        elif each.value:
            lines.append(tr("It pays {amount}.", **about))
    return " ".join(lines)
