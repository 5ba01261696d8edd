"""A prize's rule in plain words."""

from dataclasses import replace

from .bingo import Bingo, Prize
from .language import tr, trn
from .patterns import LINES, NAMED
from .words import either, listed, money, shortened

_ONE_OF = {
    # Translators: this and the rest say what a card must complete, after a name and a colon.
    ("rows",): tr("any row"),
    ("columns",): tr("any column"),
    ("diagonals",): tr("any diagonal"),
    ("rows", "columns"): tr("any row or column"),
    ("rows", "diagonals"): tr("any row or diagonal"),
    ("columns", "diagonals"): tr("any column or diagonal"),
    LINES: tr("any row, column or diagonal"),
}
_SINGLE = {"corners": tr("the corners"), "full": tr("the whole card")}
_SEVERAL = {"rows": tr("rows"), "columns": tr("columns"), "diagonals": tr("diagonals"), **_SINGLE}


def rule(prize: Prize) -> str:
    """What a card must complete and, unless it is the first, how many win."""
    whole = card_rule(prize)
    return tr("{rule}, for the first {count} players", rule=whole, count=prize.winners) if prize.winners else whole


def card_rule(prize: Prize) -> str:
    """What a card must complete, such as "any row or column"."""
    if prize.also:
        return tr(
            "{rule}, and also {other}",
            rule=card_rule(replace(prize, also=())),
            other=card_rule(Prize(prize.name, prize.also)),
        )
    if prize.ticks and prize.patterns != ("X",):
        whole = card_rule(replace(prize, ticks=None))
        if prize.need > 1:
            return trn(
                "{rule}, with {count} square ticked in each",
                "{rule}, with {count} squares ticked in each",
                prize.ticks,
                rule=whole,
            )
        return trn("{rule}, with {count} square ticked", "{rule}, with {count} squares ticked", prize.ticks, rule=whole)
    if prize.patterns == ("X",):
        return tr("any number") if prize.need == 1 else tr("any {count} squares", count=prize.need)
    lines = tuple(source for source in LINES if source in prize.patterns)
    is_drawn = any(source not in NAMED for source in prize.patterns)
    if prize.need == 1:
        singles = (words for source, words in _SINGLE.items() if source in prize.patterns)
        return either([*filter(None, [_ONE_OF.get(lines), tr("any pattern shown") if is_drawn else ""]), *singles])
    if prize.patterns == ("rows",):
        return tr("any {count} rows", count=prize.need)
    kinds = [words for source, words in _SEVERAL.items() if source in prize.patterns]
    kinds += [tr("patterns shown, which may overlap")] if is_drawn else []
    return tr("any {count} of these: {patterns}", count=prize.need, patterns=listed(kinds))


def stake(game: Bingo, prize: int) -> str:
    """What a prize pays, and by when. Empty for one with no money."""
    value, within = game.prizes[prize].value, game.prizes[prize].within
    if not within:
        return tr("Pays {amount}", amount=money(value)) if value else ""
    if not value:
        return trn("Pays only within {count} draw", "Pays only within {count} draws", within)
    amount = money(value)
    return game.draw_kind.choose(
        roll=trn("Pays {amount} within {count} roll", "Pays {amount} within {count} rolls", within, amount=amount),
        call=trn("Pays {amount} within {count} call", "Pays {amount} within {count} calls", within, amount=amount),
        spin=trn("Pays {amount} within {count} spin", "Pays {amount} within {count} spins", within, amount=amount),
        toss=trn("Pays {amount} within {count} toss", "Pays {amount} within {count} tosses", within, amount=amount),
    )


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


def rule_in_play(game: Bingo, prize: int) -> str:
    whole = rule(game.prizes[prize])
    return tr("{rule}, on one ticket", rule=whole) if game.holds_strips else whole
