"""What the two commands share in reading their arguments."""

import argparse
import re
from collections.abc import Callable
from typing import NoReturn

from ..model.limits import MAX_SWEEP

GAME_HELP = "a game file, or the name of an example such as icosahedron"


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See {self.prog} --help\n")


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.strip().replace("_", "")
        if not digits.isdecimal() or int(digits) < least or (most is not None and int(digits) > most):
            limits = f"from {least}" + (f" to {most:,}" if most else "")
            raise argparse.ArgumentTypeError(f"must be a whole number {limits}; found {text}")
        return int(digits)

    return read


def number_list(text: str) -> list[int]:
    """Numbers and ranges, with commas between: 9,12,20..30."""
    numbers: list[int] = []
    for part in text.split(","):
        found = re.fullmatch(r"\s*(-?\d{1,12})\s*(?:\.\.\s*(-?\d{1,12})\s*)?", part)
        if not found:
            raise argparse.ArgumentTypeError(f'must be whole numbers such as 9,12,20 or 10..90; found "{part}"')
        span = range(int(found[1]), int(found[2] or found[1]) + 1)
        if not span:
            raise argparse.ArgumentTypeError(f"a range must start with its lower end; found {part}")
        if len(numbers) + len(span) > MAX_SWEEP:
            raise argparse.ArgumentTypeError(f"at most {MAX_SWEEP:,} values")
        numbers += span
    return numbers
