"""What the two commands share in reading their arguments."""

import argparse
from collections.abc import Callable
from typing import NoReturn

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
