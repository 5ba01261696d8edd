"""The mathematics behind a curve."""

from dataclasses import dataclass

from .generating_function import GeneratingFunction
from .notation import FormulaStep, digits


@dataclass(frozen=True, kw_only=True)
class Formula:
    name: str = ""
    steps: tuple[FormulaStep, ...]
    terms: list[int] | None = None
    terms_by_winner: dict[str, list[int]] | None = None
    recurrence: list[int] | None = None
    closed_form: list[tuple[int, int]] | None = None


def counting_step(terms: list[int], total: int, word: str) -> FormulaStep:
    words = f"The chance that the game ends on {word} n is a(n) / {total}ⁿ. From n = 1, a(n) is:"
    return FormulaStep(words, values=digits(terms))


def recurrence_steps(function: GeneratingFunction) -> list[FormulaStep]:
    if function.recurrence:
        signature = ", ".join(map(str, function.recurrence)).replace("-", "−")
        named = f", with signature ({signature})," if len(signature) < 80 else ""
        words = f"The shortest recurrence{named} holds from n = {function.holds_from}:"
        recurrence = FormulaStep(words, (function.recurrence_equation(),))
    else:
        recurrence = FormulaStep(f"No game reaches n = {function.holds_from}, so no recurrence is needed.")
    return [
        recurrence,
        FormulaStep("The generating function, the sum of a(n) xⁿ, in lowest terms:", function.equations()),
    ]
