"""A picked card: how likely its numbers are, and what it waits for."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from ...model.bingo import Bingo
from ...model.cards.card import Card
from ...model.cards.demands import Demand, demands
from ...model.language import tr, trn
from ...model.results import Distribution
from ...model.words import figure, listed, ratio, sentences, shortened
from ...solver.worked import card_alone, demand_wait, number_wait
from .crowds import picked_crowd
from .steps import CardRow, SmallCard, SmallTable, TextRow, WorkedStep
from .wording import draws, equals, spread

_MOST_PATTERNS = 8
_MOST_CHANCES = 6


def picked_steps(game: Bingo, prize: int, card: Card, name: str) -> Iterator[WorkedStep]:
    yield _chances(game, card, name)
    alone = card_alone(game, prize, card)
    yield _patterns(game, prize, card, name, alone) if alone else _hopeless(game, card, name)
    if game.players > 1:
        yield picked_crowd(game, prize, alone)


def _chances(game: Bingo, card: Card, name: str) -> WorkedStep:
    device = game.draws_with
    by_weight: dict[int, list[str]] = defaultdict(list)
    for number in sorted(set(card.picks)):
        weight = device.weights[device.face_of(number)] if device.has(number) else 0
        by_weight[weight].append(shortened(device.label_of(number), 12))
    weights = spread(sorted(by_weight, reverse=True), _MOST_CHANCES)
    waits = (figure(float(number_wait(device, weight))) if weight else tr("never") for weight in weights)
    rows = (
        TextRow(tr("Number"), tuple(_some(by_weight[weight]) for weight in weights), "heading"),
        TextRow(
            tr("Chance"), tuple(f"{weight}/{device.total}" for weight in weights), "result", tuple(map(float, weights))
        ),
        TextRow(tr("Wait, in draws"), tuple(waits)),
    )
    best, worst = (ratio(weight, device.total) for weight in (weights[0], weights[-1]))
    finding = tr(
        "On the first draw, the numbers on {name}'s card have chances from {worst} to {best}.",
        name=name,
        worst=worst,
        best=best,
    )
    if len(weights) == 1:
        finding = tr(
            "On the first draw, every number on {name}'s card has a chance of {chance}.", name=name, chance=best
        )
    working = ""
    if rarest := min(filter(None, weights), default=0):
        extra = 0 if device.put_back else 1
        wait = f"{device.total + extra} ÷ {rarest + extra} {equals(number_wait(device, rarest))}"
        working = tr("The wait for {number}, on average: {wait}", number=by_weight[rarest][0], wait=wait)
    return WorkedStep(
        title=tr("Each number's chance"),
        idea=trn(
            "The first draw can go {count} way, all equally likely. Count the ways that give "
            "each number on the card. The fewer there are, the longer the wait.",
            "The first draw can go {count} ways, all equally likely. Count the ways that give "
            "each number on the card. The fewer there are, the longer the wait.",
            device.total,
        ),
        picture=SmallTable(rows, _drawn(game, card)),
        working=working,
        finding=finding,
        note=""
        if device.put_back
        else tr(
            "Balls are not put back, so add 1 to the balls in the bag and to the balls of that number, then divide."
        ),
    )


def _patterns(game: Bingo, prize: int, card: Card, name: str, alone: Distribution) -> WorkedStep:
    device, goal = game.draws_with, game.goals[prize].plain
    wanted = [
        (pattern, demand)
        for pattern in goal.patterns
        for demand in demands(game.picks(card), replace(goal, patterns=(pattern,)), device)
    ]

    def slowness(demand: Demand) -> float:
        return sum(times / device.weights[device.face_of(number)] for number, times in demand.items())

    likely = sorted(wanted, key=lambda pair: slowness(pair[1]))[:_MOST_PATTERNS]
    shown = sorted(((demand_wait(demand, device), pattern) for pattern, demand in likely), key=lambda x: round(x[0], 6))
    waits = tuple(wait for wait, _ in shown)
    rows = (
        CardRow("", tuple(_drawn(game, card, pattern) for _, pattern in shown)),
        TextRow(tr("Wait"), tuple(map(figure, waits)), "result", waits),
    )
    mean = draws(alone.mean, game.draw_kind)
    if len(wanted) == 1:
        idea = tr("The card waits for every number of this pattern. The last one to come decides how long that takes.")
    else:
        idea = tr(
            "The card waits for any {need} of {count} patterns. Under each is "
            "the number of draws that it takes by itself, on average.",
            need=goal.need,
            count=len(wanted),
        )
    notes = [
        tr("Only {count} are drawn.", count=len(shown)) if len(shown) < len(wanted) else "",
        tr("A number that is on the card twice has to come up twice to tick both.") if card.most_copies > 1 else "",
        tr("With several patterns to hope for, the card beats even its best one.")
        if alone.mean < waits[0] - 0.01 and len(shown) == len(wanted)
        else "",
    ]
    return WorkedStep(
        title=tr("What the card waits for"),
        idea=idea,
        picture=SmallTable(rows),
        working=trn("Whichever comes first: {length}", "Whichever {count} come first: {length}", goal.need, length=mean)
        if len(wanted) > 1
        else "",
        finding=tr("Playing alone, {name}'s card takes {length} to win, on average.", name=name, length=mean),
        note=sentences(*notes),
    )


def _hopeless(game: Bingo, card: Card, name: str) -> WorkedStep:
    missing = [str(number) for number in game.never_drawn(card)]
    return WorkedStep(
        title=tr("What the card waits for"),
        idea=tr("A pattern is never complete if one of its numbers cannot come up."),
        picture=SmallTable((CardRow("", (_drawn(game, card),)),)),
        working=tr("These cannot come up: {numbers}", numbers=listed(missing[:8])),
        finding=tr("{name}'s card can never win.", name=name),
    )


def _some(labels: list[str]) -> str:
    if len(labels) <= 3:
        return ", ".join(labels)
    return trn("{first} and {count} other", "{first} and {count} others", len(labels) - 1, first=labels[0])


def _drawn(game: Bingo, card: Card, pattern: tuple[int, ...] = ()) -> SmallCard:
    cells = dict(enumerate(card.cells))
    empty = frozenset(place for place, cell in cells.items() if isinstance(cell, str))
    labels = tuple(game.draws_with.label_of(cell) if isinstance(cell, int) else "" for cell in cells.values())
    ticket = game.card_layout.has_blanks
    places = tuple(place for place in cells if place not in empty) if ticket else game.numbered_cells
    lit = frozenset(places[cell] for cell in pattern) - empty
    free, blank = (frozenset[int](), empty) if ticket else (empty, frozenset[int]())
    return SmallCard(game.rows, game.columns, free, blank, lit=lit, labels=labels)
