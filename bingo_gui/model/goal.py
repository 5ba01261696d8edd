"""What a card must do for a prize, in terms of its numbered cells alone."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, combinations, product
from math import comb

from .language import tr
from .limits import MAX_COMBINATIONS, TooBig

Cells = tuple[int, ...]


@dataclass(frozen=True)
class Goal:
    cells: int
    patterns: tuple[Cells, ...]
    need: int
    parts: int = 1  # the cells are those of so many cards, of which any one may win; `patterns` are the first's
    also: tuple[Cells, ...] = ()  # one of these is needed as well
    spare: tuple[int, ...] = ()  # how many cells of each pattern may stay unticked; empty if none may

    @property
    def one_part(self) -> "Goal":
        return replace(self, cells=self.cells // self.parts, parts=1)

    @property
    def with_spares(self) -> list[tuple[Cells, int]]:
        return list(zip(self.patterns, self.spare or (0,) * len(self.patterns), strict=True))

    @property
    def is_plain(self) -> bool:
        return not (self.also or self.spare)

    def is_won(self, ticked: Collection[int]) -> bool:
        """Whether these ticks win, on one part."""

        def missing(cells: Cells) -> int:
            return sum(cell not in ticked for cell in cells)

        complete = sum(missing(cells) <= spare for cells, spare in self.with_spares)
        return complete >= self.need and (not self.also or 0 in map(missing, self.also))

    @cached_property
    def plain(self) -> "Goal":
        """The same goal as whole patterns alone. Raises `TooBig` if that takes too many."""
        if self.is_plain:
            return self
        patterns, need = self.patterns, self.need
        if self.spare and len(patterns) == 1 and self.spare[0] < len(patterns[0]):
            patterns, need = tuple((cell,) for cell in patterns[0]), len(patterns[0]) - self.spare[0]
        elif self.spare:
            _require_few(sum(comb(len(cells), spare) for cells, spare in self.with_spares))
            choices = [list(combinations(cells, len(cells) - spare)) for cells, spare in self.with_spares]
            patterns, need = _unions(chain.from_iterable(product(*some) for some in combinations(choices, need))), 1
        if len(self.also) > 1:
            patterns, need = _unions((*some, extra) for some in combinations(patterns, need) for extra in self.also), 1
        elif self.also:
            patterns = tuple(tuple(sorted({*cells, *self.also[0]})) for cells in patterns)
        return Goal(self.cells, patterns, need, self.parts)

    @property
    def one_short(self) -> "Goal":
        """The goal of having won, or being one tick from it. Raises `TooBig` if the ways to win are too many."""
        goal = self
        if self.also or self.need > 1:
            goal = replace(self.plain, patterns=_unions(combinations(self.plain.patterns, self.plain.need)), need=1)
        return replace(goal, spare=tuple(min(spare + 1, len(cells)) for cells, spare in goal.with_spares))


def _unions(groups: Iterable[Iterable[Cells]]) -> tuple[Cells, ...]:
    found: dict[Cells, None] = {}
    for count, group in enumerate(groups, 1):
        _require_few(count)
        found[tuple(sorted(set(chain(*group))))] = None
    return tuple(found)


def _require_few(ways: int) -> None:
    if ways > MAX_COMBINATIONS:
        raise TooBig(
            tr("this prize can be won in more than {most} ways, which are too many to list", most=MAX_COMBINATIONS)
        )
