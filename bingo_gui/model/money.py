"""Prices and prizes. Amounts have two decimals at most, and are added up in whole pennies."""

from typing import Annotated

from msgspec import Meta

from .checked import GameError, Wording
from .language import tr
from .limits import MAX_AMOUNT

Amount = Annotated[
    Annotated[float, Meta(ge=0, le=MAX_AMOUNT)] | None,
    Wording,
    Meta(description=tr("an amount from 0 to {most}, with up to two decimals", most=MAX_AMOUNT)),
]


def pennies(amount: float | None) -> int:
    return round(100 * (amount or 0))


def checked_amount(key: str, amount: float | None) -> float | None:
    """The amount as it is stored, where 0 is the same as none."""
    if amount and abs(100 * amount - pennies(amount)) > 1e-6:
        raise GameError(tr("{key} can have up to two decimals; found {amount}", key=key, amount=amount))
    return pennies(amount) / 100 or None
