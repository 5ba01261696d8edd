"""A generating function in lowest terms, and the terms and recurrence that follow from it."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

from ..model.progress import checkpoint
from .notation import Piece, joined, polynomial, raised, same, signed_sum

_WIDEST_FRACTION = 56  # characters; a wider one is written as P(x) / Q(x), which can wrap


class GeneratingFunction:
    """The sum of a(n) xⁿ from n = 1, as a ratio of polynomials with whole coefficients."""

    def __init__(self, first_terms: Sequence[int], denominator: Sequence[int]) -> None:
        """The denominator need not be the least. There are at least as many terms as its degree and the numerator's."""
        from flint import fmpz_poly

        bottom = fmpz_poly(list(denominator))
        top = fmpz_poly((fmpz_poly([0, *first_terms]) * bottom).coeffs()[: len(first_terms) + 1])
        common = top.gcd(bottom)
        sign = int((bottom // common)[0])
        self._numerator = sign * (top // common)
        self._denominator = sign * (bottom // common)

    @property
    def recurrence(self) -> list[int]:
        return [-coefficient for coefficient in _whole(self._denominator)[1:]]

    def terms(self, count: int) -> list[int]:
        recurrence, terms = self.recurrence, list[int]()
        for n in range(1, count + 1):
            checkpoint(n / count)
            from_earlier = sum(c * a for c, a in zip(recurrence, reversed(terms), strict=False))
            terms.append(int(self._numerator[n]) + from_earlier)
        return terms

    @property
    def holds_from(self) -> int:
        """The first n at which the recurrence holds and looks back no further than a(1)."""
        return int(max(self._numerator.degree(), self._denominator.degree())) + 1

    def recurrence_equation(self) -> tuple[Piece, ...]:
        return same("a(n) ="), *signed_sum((c, same(f"a(n-{back})")) for back, c in enumerate(self.recurrence, 1))

    def equations(self) -> tuple[tuple[Piece, ...], ...]:
        if self._denominator.degree() == 0:
            return ((same("G(x) ="), *polynomial(_whole(self._numerator))),)
        top_factors, bottom_factors = _factors(self._numerator), _factors(self._denominator)
        top, bottom = (joined(piece for factor in side for piece in factor) for side in (top_factors, bottom_factors))
        if max(len(top.text), len(bottom.text)) > _WIDEST_FRACTION:
            return (
                (Piece("G(x) = P(x)/Q(x)", r"G(x) = \frac{P(x)}{Q(x)}"),),
                (same("P(x) ="), *(piece for factor in top_factors for piece in factor)),
                (same("Q(x) ="), *(piece for factor in bottom_factors for piece in factor)),
            )
        divisor = f"({bottom.text})" if len(bottom_factors) > 1 else bottom.text
        return ((same("G(x) ="), Piece(f"{top.text}/{divisor}", rf"\frac{{{top.latex}}}{{{bottom.latex}}}")),)


def denominator_with_roots(bases: Sequence[int]) -> list[int]:
    """The product of (1 - base x)."""
    return reduce(lambda p, base: [a - base * b for a, b in zip([*p, 0], [0, *p], strict=True)], bases, [1])


def _whole(poly: Any) -> list[int]:
    return [int(coefficient) for coefficient in poly.coeffs()]


def _factors(poly: Any) -> list[list[Piece]]:
    """Each factor as pieces: first the number and the power of x, then brackets that start with a positive term."""
    content, factors = poly.factor()
    scale, power_of_x, brackets = int(content), 0, []
    for factor, power in sorted(factors, key=lambda pair: (pair[0].degree(), [abs(c) for c in _whole(pair[0])])):
        if factor[0] == 0:
            power_of_x = power
            continue
        if factor[0] < 0:
            factor, scale = -factor, scale * (-1) ** power
        first, *middle, last = polynomial(_whole(factor))
        bracket = [joined([same("("), first]), *middle, raised(Piece(f"{last.text})", f"{last.latex})"), power)]
        brackets.append([joined(bracket)] if len(bracket) == 2 else bracket)
    front = signed_sum([(scale, raised(same("x"), power_of_x))])
    return brackets if front == [same("1")] and brackets else [front, *brackets]
