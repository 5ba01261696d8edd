"""Several cards: the game goes on only while nobody has won."""

from math import comb, prod

import numpy as np

from ...model.bingo import Bingo
from ...model.draw_kind import DrawKind
from ...model.language import numeral, tr
from ...model.results import Distribution
from ...model.words import figure, percent, sentences
from ...solver import dealt, picked
from ...solver.clocks import clock_of
from ...solver.last_tick import endings, kinds_of
from .steps import CardRow, SmallCard, SmallTable, TextRow, WorkedStep
from .wording import draws, spread

_TITLE = tr("Nobody yet")
_WHY_ADDING = tr("Each time that nobody has won, there is one more draw. That is why these chances add up to the mean.")
_SAME = 1e-10


def dealt_crowd(game: Bingo, prize: int) -> WorkedStep:
    players, kind = game.players, game.draw_kind
    solved = dealt.dealt_prize(game, prize, many=True)
    crowd = solved.lengths([players])[0]
    one = dealt.one_card(game.goals[prize], clock_of(game.draws_with))
    moments = _moments(crowd)
    alone = [_waiting(one, draw) for draw in moments]
    every = range(len(crowd.chances) + 1)
    multiplies = np.abs(crowd.survival - np.array([1 - one.by(draw) for draw in every]) ** players).max() < _SAME
    rows = [_heading(kind, moments), TextRow(tr("One player has not won"), tuple(map(_precisely, alone)))]
    if not multiplies:
        rows.append(
            TextRow(
                tr("Multiplied, for {players}", players=players), tuple(percent(chance**players) for chance in alone)
            )
        )

    return WorkedStep(
        title=_TITLE,
        idea=sentences(
            tr("The game goes on only while all {players} players are waiting.", players=players),
            _whether_to_multiply(game, multiplies=bool(multiplies)),
        ),
        picture=SmallTable((*rows, _nobody(tr("Nobody has won"), crowd, moments))),
        working=_adding(draws(crowd.mean, kind)),
        finding=tr(
            "With {players} players, the first win takes {length} on average. One player takes {alone}.",
            players=players,
            length=draws(crowd.mean, kind),
            alone=draws(one.mean, kind),
        ),
        note=_WHY_ADDING,
    )


def later_winners(game: Bingo, prize: int) -> WorkedStep:
    players, kind = game.players, game.draw_kind
    needed, crowd = game.winners_needed(prize), dealt.lengths(game, prize)
    one = dealt.one_card(game.goals[prize], clock_of(game.draws_with))
    moments = _moments(crowd)
    rows = (
        _heading(kind, moments),
        TextRow(tr("One has won"), tuple(percent(one.by(draw)) for draw in moments)),
        TextRow(
            tr("Winners of {players}, on average", players=players),
            tuple(figure(players * one.by(draw)) for draw in moments),
        ),
        _nobody(tr("Fewer than {needed} have won", needed=needed), crowd, moments),
    )
    return WorkedStep(
        title=tr("Waiting for {needed} winners", needed=needed),
        idea=tr(
            "The game goes on while fewer than {needed} of the {players} players have won. So add "
            "the chances of no winner, of one winner, and so on, up to one too few.",
            needed=needed,
            players=players,
        ),
        picture=SmallTable(rows),
        working=tr(
            "Add up the last row after 0, 1, 2, … draws, and you get the mean: {length}", length=draws(crowd.mean, kind)
        ),
        finding=tr(
            "With {players} players, {needed} wins take {length} on average.",
            players=players,
            needed=needed,
            length=draws(crowd.mean, kind),
        ),
    )


def rows_against_columns(game: Bingo, prize: int) -> WorkedStep:
    """Why rows win more often than columns, in a crowd of square cards in bands."""
    side, sizes = game.rows, [len(band) for band in game.bands]
    starts = comb(sum(sizes), side)
    allowed = prod(sizes) / starts, sum(comb(size, side) for size in sizes) / starts
    held = dict(zip(kinds_of(game, prize), endings(game.rules, prize).patterns, strict=True))
    lines = frozenset(range(side)), frozenset(range(0, side * side, side))
    rows = (
        CardRow("", tuple(SmallCard(side, side, ticked=line, lit=line) for line in lines)),
        TextRow(tr("It needs"), (tr("one from each band"), tr("{side} from one band", side=side))),
        TextRow(tr("The first {side} are like that", side=side), tuple(map(percent, allowed))),
        TextRow(
            tr("A winner has one"),
            (percent(held["rows"]), percent(held["columns"])),
            "result",
            (held["rows"], held["columns"]),
        ),
    )
    return WorkedStep(
        title=tr("Rows against columns"),
        idea=tr(
            "On one card, a row is as likely as a column. But the first draws are usually spread over the "
            "bands, and seldom bunched in one. So in most games, only rows and diagonals can win early."
        ),
        picture=SmallTable(rows),
        working="",
        finding=tr(
            "Among {players} cards, someone wins with a row in {rows} of games, and with a column in {columns}.",
            players=game.players,
            rows=percent(held["rows"]),
            columns=percent(held["columns"]),
        ),
        note=tr("Columns lose no wins overall. Theirs come in bunches: many cards at once, in a few games."),
    )


def one_strip(game: Bingo, prize: int) -> WorkedStep:
    kind, goal, clock = game.draw_kind, game.goals[prize], clock_of(game.draws_with)
    strip, ticket = dealt.one_card(goal, clock), dealt.one_card(goal.one_part, clock)
    moments = _moments(strip)
    alone = TextRow(tr("One ticket has not won"), tuple(_precisely(_waiting(ticket, draw)) for draw in moments))
    return WorkedStep(
        title=tr("Six tickets at once"),
        idea=tr(
            "A strip waits only while all six of its tickets do. They share no number, so the "
            "computer counts the ways to spread the ticks over all six with no win."
        ),
        picture=SmallTable((_heading(kind, moments), alone, _nobody(tr("Nobody has won"), strip, moments))),
        working=_adding(draws(strip.mean, kind)),
        finding=tr("One strip takes {length} to win, on average.", length=draws(strip.mean, kind)),
        note=_WHY_ADDING,
    )


def picked_crowd(game: Bingo, prize: int, alone: Distribution | None) -> WorkedStep:
    kind = game.draw_kind
    crowd = picked.curve(game.rules, prize).distribution  # shared with the main answer
    moments = _moments(crowd)
    own = tuple(_precisely(_waiting(alone, draw) if alone else 1) for draw in moments)
    reason = (
        tr("Each has its own caller, so we multiply their chances of not having won.")
        if game.callers > 1
        else tr("They hear the same draws, so we cannot just multiply. The computer follows them all together.")
    )
    rows = (
        _heading(kind, moments),
        TextRow(tr("This card has not won"), own),
        _nobody(tr("Nobody has won"), crowd, moments),
    )
    return WorkedStep(
        title=_TITLE,
        idea=sentences(
            tr("The game goes on only while all {players} players are waiting.", players=game.players), reason
        ),
        picture=SmallTable(rows),
        working=_adding(draws(crowd.mean, kind)),
        finding=tr(
            "With {players} cards, the first win takes {length} on average.",
            players=game.players,
            length=draws(crowd.mean, kind),
        ),
        note=_WHY_ADDING,
    )


def _whether_to_multiply(game: Bingo, *, multiplies: bool) -> str:
    if game.callers > 1:
        return tr("Each has its own caller, so we multiply one card's chance by itself, once for each player.")

    if multiplies:
        return tr(
            "Here one card's luck tells us nothing about another's, so we "
            "multiply one card's chance by itself, once for each player."
        )
    return sentences(
        tr("Multiplying one chance by itself gives too little, since everyone hears the same draws."),
        tr("Repeats can hold them all up together.") if game.draws_with.repeats else "",
        tr("An unlucky mix of columns can hold them all up together.") if len(game.bands) > 1 else "",
    )


def _moments(crowd: Distribution) -> list[int]:
    """Draws from before hardly any game is over, until nearly all are."""
    end = len(crowd.chances)
    return spread(range((crowd.quantile(0.02) or 1) - 1, (crowd.quantile(0.97) or end) + 1))


def _waiting(lengths: Distribution, draw: int) -> float:
    return min(float(lengths.survival[min(draw, len(lengths.chances))]), 1.0)


def _precisely(chance: float) -> str:
    """A chance as a percentage, with more digits near 100%, since in a crowd the last ones matter."""
    if 0.99 < chance < 1 - 1e-7:
        return numeral(chance, f".{int(-np.log10(1 - chance))}%")
    return percent(chance)


def _heading(kind: DrawKind, moments: list[int]) -> TextRow:
    return TextRow(kind.so_far, tuple(map(numeral, moments)), "heading")


def _nobody(name: str, crowd: Distribution, moments: list[int]) -> TextRow:
    chances = tuple(_waiting(crowd, draw) for draw in moments)
    return TextRow(name, tuple(map(percent, chances)), "result", chances)


def _adding(length: str) -> str:
    return tr("Add up “nobody” after 0, 1, 2, … draws, and you get the mean: {length}", length=length)
