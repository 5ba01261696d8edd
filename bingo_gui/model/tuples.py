"""Games are made of tuples, so an edit makes a new one."""

from typing import TypeVar

Item = TypeVar("Item")


def spliced(items: tuple[Item, ...], index: int, *others: Item) -> tuple[Item, ...]:
    """With `others` in place of one item; with none, it is removed."""
    return (*items[:index], *others, *items[index + 1 :])
