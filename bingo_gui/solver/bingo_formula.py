"""The formulas for one card, and how other games follow from them."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from math import comb

from ..model.bingo import Bingo
from ..model.cards.card import Card
from ..model.goal import Goal
from ..model.language import tr, trn
from ..model.limits import TooBig
from ..model.progress import checkpoint
from ..model.words import sentences
from .dealt import are_dependent
from .formula import Formula, counting_step, recurrence_steps
from .generating_function import GeneratingFunction, denominator_with_roots
from .notation import FormulaStep, Piece, same, signed_sum
from .winning_sets import ways_to_have_won, winning_sets


def bingo_formula(game: Bingo, prize: int, count: int) -> Formula:
    if (needed := game.winners_needed(prize)) > 1:
        return Formula(steps=(_later_winners(game, needed),))
    if not all(_like_a_dealt_card(game, card) for card in game.cards):
        return Formula(steps=_picked_steps(game, prize))
    try:
        one = _one_card(game, game.goals[prize], count)
    except TooBig as reason:
        return Formula(steps=(FormulaStep(tr("There is no formula to show: {reason}.", reason=reason)),))
    if game.players == 1:
        return one
    return Formula(steps=(_from_one_card(game, prize), FormulaStep(tr("For one card, playing alone:")), *one.steps))


def _later_winners(game: Bingo, needed: int) -> FormulaStep:
    if game.cards or (game.callers == 1 and not game.card_layout.independent_given):
        return FormulaStep(tr("There is no formula to show for later winners among these cards."))
    k = game.players
    return FormulaStep(
        tr(
            "The cards are independent once we know the state s of the draws. With F(s) one card's chance of "
            "having won by then, the game goes on while fewer than {needed} of the {players} have:",
            needed=needed,
            players=k,
        ),
        _equation(
            f"P(T > n) = Σ Pₙ(s) P(Binomial({k}, F(s)) < {needed})",
            rf"P(T > n) = \sum_s P_n(s) \, P(\text{{Binomial}}({k}, F(s)) < {needed})",
        ),
    )


def _like_a_dealt_card(game: Bingo, card: Card) -> bool:
    """Whether it has a different number in every cell, and each is as likely as any other."""
    different = set(filter(game.draws_with.has, card.picks))
    return game.draws_with.even and len(different) == len(game.numbered_cells)


def _picked_steps(game: Bingo, prize: int) -> tuple[FormulaStep, ...]:
    words = tr("Let k count how often each number has come in n draws.")
    if game.draws_with.put_back:
        words = sentences(words, tr("With p_j the chance of number j:"))
        counts = _equation("Pₙ(k) = n! Π p_j^k_j / k_j!", r"P_n(k) = n! \prod_j \frac{p_j^{k_j}}{k_j!}")
    else:
        balls = game.draws_with.total
        words = sentences(words, tr("With b_j the balls of number j:"))
        counts = _equation(
            f"Pₙ(k) = Π C(b_j, k_j) / C({balls}, n)",
            rf"P_n(k) = \frac{{\prod_j \binom{{b_j}}{{k_j}}}}{{\binom{{{balls}}}{{n}}}}",
        )
    steps = [FormulaStep(words, counts), _sum_over_counts(game)]
    if game.callers > 1:
        steps.append(_from_one_card(game, prize))
    if hopeless := sum(not game.can_win(card, prize) for card in game.cards):
        steps.append(
            FormulaStep(
                trn(
                    "Numbers that cannot come up leave {count} card with no way to win.",
                    "Numbers that cannot come up leave {count} cards with no way to win.",
                    hopeless,
                )
            )
        )
    return tuple(steps)


def _sum_over_counts(game: Bingo) -> FormulaStep:
    """Where each card has its own caller, it is for card i alone."""
    wait = "T" if game.callers == 1 else "T_i"
    return FormulaStep(
        tr("Add up over every set of counts k with which no card has won yet:")
        if game.callers == 1
        else tr("Add up over every set of counts k with which card i has not won yet:"),
        _equation(f"P({wait} > n) = Σ Pₙ(k)", rf"P({wait} > n) = \sum_k P_n(k)"),
    )


def _one_card(game: Bingo, goal: Goal, count: int) -> Formula:
    device = game.draws_with
    numbers, cells = len(device), goal.cells
    sets = (
        FormulaStep(
            tr("Of the ways to tick k of the card's {cells} numbers, w(k) win:", cells=cells),
            values=tuple(f"w({ticks}) = {ways}" for ticks, ways in enumerate(winning_sets(goal)) if ways),
        ),
        FormulaStep(
            tr("So the chance that the card has won after m different numbers is:"),
            _equation(
                f"F(m) = Σ w(k) C({numbers - cells}, m−k) / C({numbers}, m)",
                rf"F(m) = \sum_k w(k) \frac{{\binom{{{numbers - cells}}}{{m-k}}}}{{\binom{{{numbers}}}{{m}}}}",
            ),
        ),
    )
    if device.even and device.put_back:
        die = _one_card_and_a_die(goal, numbers, count)
        return replace(die, steps=(*die.steps[:-1], *sets, die.steps[-1]))
    if device.repeats:
        words = tr("With D(n, m) the chance that n draws show m different numbers:")
        rolls = _equation("P(T ≤ n) = Σ D(n, m) F(m)", r"P(T \le n) = \sum_m D(n, m) F(m)")
        return Formula(steps=(*sets, FormulaStep(words, rolls)))
    won, cards = ways_to_have_won(goal, numbers)
    return Formula(steps=(*sets, _chances_step([(b - a, cards) for a, b in pairwise(won)][:count])))


def _one_card_and_a_die(goal: Goal, faces: int, count: int) -> Formula:
    closed_form = die_closed_form(goal, faces)

    def term(n: int) -> int:
        checkpoint()
        return int(sum(coefficient * base ** (n - 1) for coefficient, base in closed_form))

    bases = [base for _, base in closed_form]
    function = GeneratingFunction([term(n) for n in range(1, len(bases) + 1)], denominator_with_roots(bases))
    terms = function.terms(count)
    powers = ((c, Piece(f"{base}^(n−1)", f"{base}^{{n-1}}")) for c, base in closed_form)
    steps = (
        FormulaStep(
            tr("Of the {faces}ⁿ runs of n rolls, a(n) win on the last roll. By inclusion and exclusion:", faces=faces),
            ((same("a(n) ="), *signed_sum(powers, dot=True)),),
        ),
        *recurrence_steps(function),
        counting_step(terms, faces),
        _chances_step((ways, faces**n) for n, ways in enumerate(terms, 1)),
    )
    return Formula(steps=steps, terms=terms, recurrence=function.recurrence, closed_form=closed_form)


def die_closed_form(goal: Goal, faces: int) -> list[tuple[int, int]]:
    """Pairs that make a(n) the sum of coefficient × base^(n-1)."""
    cells = goal.cells
    missing = [0] * (cells + 1)  # P(T > n) is the sum of missing[j] × ((faces - j) / faces)ⁿ
    for ticks, winning in enumerate(winning_sets(goal)):
        for left_out in range(ticks + 1):
            missing[cells - ticks + left_out] += (
                (comb(cells, ticks) - winning) * (-1) ** left_out * comb(ticks, left_out)
            )
    return [(j * coefficient, faces - j) for j, coefficient in enumerate(missing) if j * coefficient]


def _chances_step(chances: Iterable[tuple[int, int]]) -> FormulaStep:
    from flint import fmpq

    values = []
    for n, (ways, total) in enumerate(chances, 1):
        checkpoint()
        if ways:
            values.append(f"P({n}) = {fmpq(ways, total)}")
    return FormulaStep(
        tr("The chance of winning on each draw:") if values else tr("The chance of winning on each draw shown is 0."),
        values=tuple(values),
    )


def _equation(text: str, latex: str) -> tuple[tuple[Piece, ...], ...]:
    return ((Piece(text, latex),),)


def _from_one_card(game: Bingo, prize: int) -> FormulaStep:
    k = game.players
    if game.cards and game.callers > 1:
        words = tr("Each card has its own caller, so the game goes on only while each, by itself, has not won:")
        return FormulaStep(words, _equation("P(T > n) = Π P(T_i > n)", r"P(T > n) = \prod_i P(T_i > n)"))
    if game.cards:
        words = tr("Picked cards are followed through every set S of ticks with which no card has won yet:")
        return FormulaStep(words, _equation("P(T > n) = Σ Pₙ(S)", r"P(T > n) = \sum_S P_n(S)"))
    if game.caller == "separate":
        words = tr(
            "Each has their own caller, so the game lasts as long as the shortest of {players} one-card games:",
            players=k,
        )
        return FormulaStep(words, _equation(f"P(T > n) = P(T₁ > n)^{k}", f"P(T > n) = P(T_1 > n)^{{{k}}}"))
    layout = game.card_layout
    if not layout.independent_given and are_dependent(game, prize):
        return FormulaStep(tr("Tickets that share a caller depend on each other, so a crowd is simulated."))
    if layout.bands[1:]:
        words = tr(
            "The cards are independent once we know how many numbers have come from "
            "each band, b. With F(b) one card's chance of having won by then:"
        )
        return FormulaStep(
            words,
            _equation(
                f"P(T > n) = Σ Pₙ(b) (1 − F(b))^{k}",
                rf"P(T > n) = \sum_b P_n(b) (1 - F(b))^{{{k}}}",
            ),
        )
    if not game.draws_with.repeats:
        words = tr(
            "The cards are independent, so the game goes on only while none of the {players} has won:", players=k
        )
        return FormulaStep(words, _equation(f"P(T > n) = (1 − F(n))^{k}", f"P(T > n) = (1 - F(n))^{{{k}}}"))
    words = tr(
        "The cards are independent once we know how many different numbers "
        "have come up. With D(n, m) the chance of m in n draws:"
    )
    return FormulaStep(
        words,
        _equation(f"P(T > n) = Σ D(n, m) (1 − F(m))^{k}", rf"P(T > n) = \sum_m D(n, m) (1 - F(m))^{{{k}}}"),
    )
