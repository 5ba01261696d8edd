"""The mathematics behind a curve."""

from dataclasses import dataclass

from ..model.language import tr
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


def counting_step(terms: list[int], total: int) -> FormulaStep:
    words = tr("The chance that the game ends on draw n is a(n) / {total}ⁿ. From n = 1, a(n) is:", total=str(total))
    return FormulaStep(words, values=digits(terms))


def recurrence_steps(function: GeneratingFunction) -> list[FormulaStep]:
    if function.recurrence:
        signature = ", ".join(map(str, function.recurrence)).replace("-", "−")
        words = tr("The shortest recurrence holds from n = {first}:", first=function.holds_from)
        if len(signature) < 80:
            words = tr(
                "The shortest recurrence, with signature ({signature}), holds from n = {first}:",
                signature=signature,
                first=function.holds_from,
            )
        recurrence = FormulaStep(words, (function.recurrence_equation(),))
    else:
        recurrence = FormulaStep(
            tr("No game reaches n = {holds_from}, so no recurrence is needed.", holds_from=function.holds_from)
        )
    return [
        recurrence,
        FormulaStep(tr("The generating function, the sum of a(n) xⁿ, in lowest terms:"), function.equations()),
    ]
