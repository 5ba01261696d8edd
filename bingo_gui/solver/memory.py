"""One cache for all of the solver's large tables, so that together they can be held to a size."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import wraps
from threading import RLock
from typing import Any, ParamSpec, TypeVar

import numpy as np

MOST_BYTES = 250_000_000

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


@dataclass
class _Entry:
    value: Any
    size: int | None = None  # unknown since its last use, as a value may work out more tables when asked


_entries: OrderedDict[tuple[Hashable, ...], _Entry] = OrderedDict()  # the least recently used first
_lock = RLock()


def remembered(most: int) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """As `lru_cache(most)`, but `trim` may forget results too."""

    def decorate(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        @wraps(function)
        def recall(*arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
            key = function, arguments, *named.items()
            entry = _entries.get(key) or _Entry(function(*arguments, **named))
            with _lock:
                entry.size = None
                _entries[key] = entry
                _entries.move_to_end(key)
                for oldest in [each for each in _entries if each[0] is function][:-most]:
                    del _entries[oldest]
            result: Result = entry.value
            return result

        return recall

    return decorate


def trim(most_bytes: int = MOST_BYTES) -> int:
    """Keep the most recently used results that fit. Returns the bytes that their arrays take."""
    held = 0
    with _lock:
        for key, entry in reversed(list(_entries.items())):
            if entry.size is None:
                entry.size = _bytes_in(entry.value)
            if held + entry.size < most_bytes:
                held += entry.size
            else:
                del _entries[key]
    return held


def _bytes_in(value: object) -> int:
    if isinstance(value, np.ndarray):
        return (value.base if isinstance(value.base, np.ndarray) else value).nbytes  # a view keeps the whole alive
    if isinstance(value, dict):
        return sum(map(_bytes_in, value.values()))
    if isinstance(value, tuple) and value and isinstance(value[0], int | tuple):
        return 0  # cards and patterns, which are small but slow to look through
    if isinstance(value, list | tuple):
        return sum(map(_bytes_in, value))
    return _bytes_in(getattr(value, "__dict__", {}))
