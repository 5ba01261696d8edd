"""Several cards: the game goes on only while nobody has won."""

from math import comb, prod

import numpy as np

from ...model.bingo import Bingo
from ...model.results import Distribution
from ...model.words import figure, percent, plural, sentence_case
from ...solver import dealt, picked
from ...solver.clocks import clock_of
from ...solver.last_tick import endings, kinds_of
from .steps import CardRow, SmallCard, SmallTable, TextRow, WorkedStep
from .wording import draws, ordinal, spread

_TITLE = "Nobody yet"
_SAME = 1e-10


def dealt_crowd(game: Bingo, prize: int) -> WorkedStep:
    players, word, card = game.players, game.draw_word, game.card_layout.noun
    solved = dealt.dealt_prize(game, prize, many=True)
    crowd = solved.lengths([players])[0]
    one = dealt.one_card(game.goals[prize], clock_of(game.draws_with))
    moments = _moments(crowd)
    alone = [_waiting(one, draw) for draw in moments]
    every = range(len(crowd.chances) + 1)
    multiplies = np.abs(crowd.survival - np.array([1 - one.by(draw) for draw in every]) ** players).max() < _SAME
    rows = [_heading(word, moments), TextRow(f"One {card} has not won", tuple(map(_precisely, alone)))]
    if not multiplies:
        rows.append(TextRow(f"Multiplied, for {players:,}", tuple(percent(chance**players) for chance in alone)))

    return WorkedStep(
        title=_TITLE,
        idea=f"The game goes on only while all {players:,} {plural(card)} are waiting. "
        + _whether_to_multiply(game, multiplies=bool(multiplies)),
        picture=SmallTable((*rows, _nobody("Nobody has won", crowd, moments))),
        working=_adding(word, draws(crowd.mean, word)),
        finding=f"With {players:,} {plural(card)}, the first win takes {draws(crowd.mean, word)} on average. "
        f"One {card} takes {draws(one.mean, word)}.",
        note=_why_adding(word),
    )


def later_winners(game: Bingo, prize: int) -> WorkedStep:
    players, word, cards = game.players, game.draw_word, plural(game.card_layout.noun)
    needed, crowd = game.winners_needed(prize), dealt.lengths(game, prize)
    one = dealt.one_card(game.goals[prize], clock_of(game.draws_with))
    moments = _moments(crowd)
    rows = (
        _heading(word, moments),
        TextRow("One has won", tuple(percent(one.by(draw)) for draw in moments)),
        TextRow(f"Winners of {players:,}, on average", tuple(figure(players * one.by(draw)) for draw in moments)),
        _nobody(f"Fewer than {needed:,} have won", crowd, moments),
    )
    return WorkedStep(
        title=f"Waiting for {needed:,} winners",
        idea=f"The game goes on while fewer than {needed:,} of the {players:,} {cards} have won. So add the chances "
        "of no winner, of one winner, and so on, up to one too few.",
        picture=SmallTable(rows),
        working=f"Add up the last row after 0, 1, 2, … {plural(word)}, and you get the mean: {draws(crowd.mean, word)}",
        finding=f"With {players:,} {cards}, the {ordinal(needed)} win takes {draws(crowd.mean, word)} on average.",
    )


def rows_against_columns(game: Bingo, prize: int) -> WorkedStep:
    """For a crowd of square cards in bands, whose prize has both."""
    side, sizes, word = game.rows, [len(band) for band in game.bands], game.draw_word
    starts = comb(sum(sizes), side)
    allowed = prod(sizes) / starts, sum(comb(size, side) for size in sizes) / starts
    held = dict(zip(kinds_of(game, prize), endings(game.rules, prize).patterns, strict=True))
    lines = frozenset(range(side)), frozenset(range(0, side * side, side))
    rows = (
        CardRow("", tuple(SmallCard(side, side, ticked=line, lit=line) for line in lines)),
        TextRow("It needs", ("one from each band", f"{side} from one band")),
        TextRow(f"The first {side} are like that", tuple(map(percent, allowed))),
        TextRow(
            "A winner has one",
            (percent(held["rows"]), percent(held["columns"])),
            "result",
            (held["rows"], held["columns"]),
        ),
    )
    return WorkedStep(
        title="Rows against columns",
        idea=f"On one card, a row is as likely as a column. But the first {plural(word)} are usually spread over the "
        "bands, and seldom bunched in one. So in most games, only rows and diagonals can win early.",
        picture=SmallTable(rows),
        working="",
        finding=f"Among {game.players:,} cards, someone wins with a row in {percent(held['rows'])} of games, "
        f"and with a column in {percent(held['columns'])}.",
        note="Columns lose no wins overall. Theirs come in bunches: many cards at once, in a few games.",
    )


def one_strip(game: Bingo, prize: int) -> WorkedStep:
    word, goal, clock = game.draw_word, game.goals[prize], clock_of(game.draws_with)
    strip, ticket = dealt.one_card(goal, clock), dealt.one_card(goal.one_part, clock)
    moments = _moments(strip)
    alone = TextRow("One ticket has not won", tuple(_precisely(_waiting(ticket, draw)) for draw in moments))
    return WorkedStep(
        title="Six tickets at once",
        idea="A strip waits only while all six of its tickets do. They share no number, so the computer counts the "
        "ways to spread the ticks over all six with no win.",
        picture=SmallTable((_heading(word, moments), alone, _nobody("Nobody has won", strip, moments))),
        working=_adding(word, draws(strip.mean, word)),
        finding=f"One strip takes {draws(strip.mean, word)} to win, on average.",
        note=_why_adding(word),
    )


def picked_crowd(game: Bingo, prize: int, alone: Distribution | None) -> WorkedStep:
    word = game.draw_word
    crowd = picked.curve(game.rules, prize).distribution  # shared with the main answer
    moments = _moments(crowd)
    own = tuple(_precisely(_waiting(alone, draw) if alone else 1) for draw in moments)
    reason = (
        "Each has its own caller, so we multiply their chances of not having won."
        if game.callers > 1
        else f"They hear the same {plural(word)}, so we cannot just multiply. The computer follows them all together."
    )
    rows = _heading(word, moments), TextRow("This card has not won", own), _nobody("Nobody has won", crowd, moments)
    return WorkedStep(
        title=_TITLE,
        idea=f"The game goes on only while all {game.players} cards are waiting. {reason}",
        picture=SmallTable(rows),
        working=_adding(word, draws(crowd.mean, word)),
        finding=f"With {game.players} cards, the first win takes {draws(crowd.mean, word)} on average.",
        note=_why_adding(word),
    )


def _whether_to_multiply(game: Bingo, *, multiplies: bool) -> str:
    multiply = "multiply one card's chance by itself, once for each player"
    if game.callers > 1:
        return f"Each has its own caller, so we {multiply}."

    if multiplies:
        return f"Here one card's luck tells us nothing about another's, so we {multiply}."
    causes = ["repeats"] * game.draws_with.repeats
    causes += ["an unlucky mix of columns"] * (len(game.bands) > 1)
    return (
        f"Multiplying one chance by itself gives too little: everyone hears the same {plural(game.draw_word)}, "
        f"so {' or '.join(causes)} can hold them all up together."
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
        return f"{100 * chance:.{int(-np.log10(1 - chance))}f}%"
    return percent(chance)


def _heading(word: str, moments: list[int]) -> TextRow:
    return TextRow(f"{sentence_case(plural(word))} so far", tuple(f"{draw:,}" for draw in moments), "heading")


def _nobody(name: str, crowd: Distribution, moments: list[int]) -> TextRow:
    chances = tuple(_waiting(crowd, draw) for draw in moments)
    return TextRow(name, tuple(map(percent, chances)), "result", chances)


def _adding(word: str, mean: str) -> str:
    return f"Add up “nobody” after 0, 1, 2, … {plural(word)}, and you get the mean: {mean}"


def _why_adding(word: str) -> str:
    return f"Each time that nobody has won, there is one more {word}. That is why these chances add up to the mean."
