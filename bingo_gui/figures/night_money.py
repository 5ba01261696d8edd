"""Plan ▸ Money: a night's takings, payout and profit, and the risk that each jackpot is paid."""

from collections.abc import Mapping
from math import ceil
from typing import cast

import numpy as np

from ..model.bingo import Bingo
from ..model.language import tr, trc, trn
from ..model.limits import MAX_PLAYERS
from ..model.programme import Programme
from ..model.sittings.accounts import Limited, NightBudget
from ..model.words import figure, money, percent, shortened
from ..studies.answers import solve
from .common import fact, is_approximate
from .figure import Axis, Chart, Figure, Ink, Mark, Series, Style
from .scene import Scene


def build(scene: Scene, night: Programme) -> Figure:
    budget = NightBudget.of(night)
    payouts = (
        {tr("No jackpot"): budget.sure, tr("Jackpot"): budget.most} if budget.most > budget.sure else {"": budget.sure}
    )
    needed = [budget.break_even(payout) for payout in payouts.values()]
    rows = [
        fact(tr("Takings"), *(_written(budget.takings) for _ in payouts)),
        fact(trc("money paid", "Prizes"), *map(_written, payouts.values())),
        fact(tr("Profit"), *(_written(budget.takings - payout) for payout in payouts.values())),
        # Translators: how many books must be sold to cover the prizes. Keep it short.
        fact(tr("Break-even"), *map(figure, needed)),
    ]
    return Figure(
        _sentence(budget),
        _chart(budget, payouts),
        verdict=" ".join(_risk(scene, night, each) for each in budget.limited),
        facts=(("", *payouts), *rows),
        footnote=tr("Break-even is in books. Each player buys one, until you type the sold numbers under Call."),
    )


def _sentence(budget: NightBudget) -> str:
    if not budget.price:
        return tr("Give the price of a book and each prize's value, under Plan.")
    profit = budget.takings - budget.sure
    amounts = {"takings": _written(budget.takings), "amount": _written(abs(profit))}
    if profit < 0:
        said = trn(
            "{count} book takes {takings}, and the night loses {amount}.",
            "{count} books take {takings}, and the night loses {amount}.",
            budget.books,
            **amounts,
        )
    else:
        said = trn(
            "{count} book takes {takings}, and the night makes {amount}.",
            "{count} books take {takings}, and the night makes {amount}.",
            budget.books,
            **amounts,
        )
    return said if budget.most == budget.sure else f"{said} " + tr("That is if no jackpot is won.")


def _risk(scene: Scene, night: Programme, limited: Limited) -> str:
    game = night.games[limited.place]
    assert isinstance(game, Bingo)
    # A jackpot ends with the prize that it is on top of, whose answer the Jackpot view has asked for too.
    called = [prize for prize in game.called_prizes if limited.prize in (prize, *game.jackpots(prize))]
    answer = scene.ask(solve, night.called_rules[limited.place], game.called_prizes.index(called[0]))
    about = {
        "game": limited.place + 1,
        "prize": shortened(game.prize_names[limited.prize], 24),
        "limit": limited.within,
    }
    if not answer or answer.method == "unavailable":
        return tr("Game {game}: {prize} is paid up to call {limit}.", **about)
    about["chance"] = percent(answer.distribution.by(limited.within))
    if is_approximate(answer):
        return tr(
            "Game {game}: {prize} was won by call {limit} in {chance} of {count} simulated games.",
            count=answer.games,
            **about,
        )
    return tr("Game {game}: the chance that {prize} is won by call {limit} is {chance}.", **about)


def _chart(budget: NightBudget, payouts: Mapping[str, int]) -> Chart:
    most = min(ceil(1.2 * max(budget.books, budget.break_even(budget.most) or 0, 5)), 2 * MAX_PLAYERS)
    books = np.unique(np.linspace(0, most, min(most + 1, 400)).round())
    series = [Series(tr("Takings"), "line", Ink("accent"), books, books * budget.price / 100, shape=-1)]
    names = (trc("money paid", "Prizes"), tr("Prizes and jackpot"))[: len(payouts)]
    for name, payout, style in zip(names, payouts.values(), ("line", "dashed"), strict=False):
        series.append(
            Series(name, cast(Style, style), Ink("exact"), books, np.full(len(books), payout / 100), shape=-1)
        )
    top = 1.08 * max(float(each.y.max()) for each in series) or 1
    mark = Mark(budget.books, trn("{count} book", "{count} books", budget.books))
    return Chart(Axis(tr("Books sold"), 0, most, "whole"), Axis("", 0, top, "count"), series, mark)


def _written(pennies: int) -> str:
    return money(pennies / 100)
