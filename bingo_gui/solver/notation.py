"""Mathematics written twice over, as plain text and as LaTeX, in pieces between which a line may break."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from ..model.progress import checkpoint
from ..model.words import superscript


@dataclass(frozen=True)
class Piece:
    text: str
    latex: str


@dataclass(frozen=True)
class FormulaStep:
    """A sentence, and the equations or the list of values that it introduces."""

    words: str
    equations: tuple[tuple[Piece, ...], ...] = ()
    values: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        lines = [" ".join(piece.text for piece in equation) for equation in self.equations]
        return "\n".join(filter(None, [self.words, *lines, ", ".join(self.values)]))

    @property
    def latex(self) -> str:
        lines = [" ".join(piece.latex for piece in equation) for equation in self.equations]
        values = [r",\ ".join(rf"\text{{{value.translate(_LATEX_TEXT)}}}" for value in self.values)]
        return "\n".join([self.words.translate(_LATEX_TEXT), *(rf"\[ {line} \]" for line in lines + values if line)])


_LATEX_TEXT = str.maketrans(
    {mark: "\\" + mark for mark in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "^": r"\^{}", "~": r"\~{}", "×": r"$\times$", "−": "$-$", "ⁿ": "$^n$"}
)


def digits(numbers: Iterable[int]) -> tuple[str, ...]:
    """Whole numbers as text, by a quicker way than `str`, which is slow for thousands of digits."""
    from flint import fmpz

    written = []
    for number in numbers:
        checkpoint()
        written.append(str(fmpz(number)))
    return tuple(written)


def same(text: str) -> Piece:
    return Piece(text.replace("-", "−"), text)


def fraction(value: Fraction) -> Piece:
    if value.denominator == 1:
        return same(str(value))
    return Piece(str(value), rf"\frac{{{value.numerator}}}{{{value.denominator}}}")


def signed_sum(terms: Iterable[tuple[int, Piece]], *, dot: bool = False) -> list[Piece]:
    """Terms with their coefficients and signs, leaving out zeros and needless ones."""
    pieces: list[Piece] = []
    for coefficient, term in terms:
        if coefficient:
            sign = ("- " if coefficient < 0 else "+ ") if pieces else "-" * (coefficient < 0)
            size = "" if abs(coefficient) == 1 and term.text else str(abs(coefficient))
            times = Piece("·", r" \cdot ") if dot and size else same("")
            pieces.append(
                Piece(same(sign).text + size + times.text + term.text, sign + size + times.latex + term.latex)
            )
    return pieces or [same("0")]


def raised(base: Piece, power: int) -> Piece:
    if power <= 1:
        return base if power else same("")
    return Piece(base.text + superscript(power), f"{base.latex}^{{{power}}}")


def polynomial(coefficients: Sequence[int]) -> list[Piece]:
    return signed_sum((coefficient, raised(same("x"), power)) for power, coefficient in enumerate(coefficients))


def joined(pieces: Iterable[Piece]) -> Piece:
    parts = list(pieces)
    return Piece("".join(part.text for part in parts).replace(" ", ""), " ".join(part.latex for part in parts))
