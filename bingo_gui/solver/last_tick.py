"""How the first winners win: by ticking which cell, and holding which patterns."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from ..model.arrays import Floats
from ..model.bingo import Bingo
from ..model.editing.symmetry import Symmetry, symmetries
from ..model.language import tr
from ..model.limits import TooBig
from ..model.progress import as_part
from .budget import WORK, Budget, all_within
from .clocks import clock_of
from .crowd import FirstWin, chance_of_sets, crowd_by_count
from .dealt import dealt_prize
from .draw_states import Alike
from .memory import remembered
from .winning_sets import sets_one_short

_WORK = 4 * WORK  # for a sweep from each cell
_Sets = dict[int | None, Floats]


@dataclass(frozen=True)
class Endings:
    """Several cards may win at once, so neither list need add up to 1."""

    patterns: tuple[float, ...]  # that some winner holds a complete one, for each kind of pattern or each pattern
    cells: tuple[float, ...]  # that the last draw ticks it on some winning card, in reading order


def kinds_of(game: Bingo, prize: int) -> list[str]:
    return list(dict.fromkeys(pattern.kind for pattern in game.patterns(prize)))


@remembered(8)
def endings(game: Bingo, prize: int, by_kind: bool = True) -> Endings:
    """Raises `TooBig` where there is no exact answer."""
    if game.cards or game.holds_strips or game.winners_needed(prize) > 1:
        raise TooBig(tr("that is worked out only for the first win among dealt cards"))
    in_bands = game.callers < game.players and len(game.bands) > 1
    if in_bands and game.card_layout.independent_given is None:
        raise TooBig(tr("tickets that share a caller depend on each other"))
    patterns, kinds = game.patterns(prize), kinds_of(game, prize)
    groups = [kinds.index(pattern.kind) if by_kind else place for place, pattern in enumerate(patterns)]
    members = [frozenset(each.cells for each, its in zip(patterns, groups, strict=True) if its == n) for n in {*groups}]
    alike = [
        (symmetry, [members.index(each) for each in moved])
        for symmetry in symmetries(game, prize, game.free_cells, in_bands=in_bands)
        if {*(moved := [_moved(each, symmetry) for each in members])} == {*members}
    ]
    band_of = {cell: cell % game.columns * in_bands for cell in game.numbered_cells}
    sets = _sets_by_cell(game, prize, groups, band_of, alike, len(game.bands) if in_bands else 1)
    first_cell = {cell: min(symmetry.cells[cell] for symmetry, _ in alike) for cell in band_of}
    first_group = [min(to[group] for _, to in alike) for group in range(len(members))]
    by_cell, by_group = dict.fromkeys(first_cell.values(), 0.0), dict.fromkeys(first_group, 0.0)
    for band, chance_of in enumerate(_by_some_card(game, prize, in_bands=in_bands)):
        cells = [cell for cell in band_of if band_of[cell] == band]
        by_cell |= {cell: chance_of(sets[cell][None]) for cell in cells if cell in by_cell}
        for group in by_group if cells else ():
            by_group[group] += chance_of(np.sum([sets[cell][group] for cell in cells], axis=0))
    rows, columns = game.pattern_size
    places = (row * game.columns + column for row in range(rows) for column in range(columns))
    return Endings(
        tuple(min(by_group[group], 1.0) for group in first_group),
        tuple(min(by_cell[first_cell[cell]], 1.0) if cell in band_of else 0.0 for cell in places),
    )


def _moved(patterns: frozenset[frozenset[int]], symmetry: Symmetry) -> frozenset[frozenset[int]]:
    return frozenset(frozenset(map(symmetry.cells.__getitem__, cells)) for cells in patterns)


def _sets_by_cell(
    game: Bingo,
    prize: int,
    groups: list[int],
    band_of: dict[int, int],
    alike: list[tuple[Symmetry, list[int]]],
    bands: int,
) -> dict[int, _Sets]:
    """The sets that each cell's tick would make win. Only one of the cells that are alike is swept."""
    sets: dict[int, _Sets] = {}
    with all_within(Budget(tr("these patterns overlap in too many ways to count for every cell"), _WORK)):
        for place, cell in enumerate(band_of):
            if cell in sets:
                continue
            with as_part(len(sets), 1, len(band_of)):
                found = sets_one_short(game.goals[prize], place, groups, [*band_of.values()], bands)
            for symmetry, to in alike:
                sets[symmetry.cells[cell]] = {
                    group if group is None else to[group]: each.T if symmetry.reverses_columns else each
                    for group, each in found.items()
                }
    return sets


def _by_some_card(game: Bingo, prize: int, *, in_bands: bool) -> Iterator[Callable[[Floats], float]]:
    """For each band, a function from sets that lack one of its cells to the chance that a winner comes from one."""
    sizes = [len(band) for band in game.bands] if in_bands else [len(game.draws_with)]
    clock = clock_of(game.draws_with)

    def one_card(sets: Floats, band: int) -> Floats:
        left = np.maximum(sizes[band] - np.arange(sizes[band] + 1), 1)  # of which that cell's number is one
        chances = chance_of_sets(sets, [*map(Alike, sizes)])
        chances /= left.reshape(-1, *[1] * (len(sizes) - band - 1))
        if game.callers == 1:
            return chances
        # With a caller each, a move is a draw. The whole curve goes along, so that this one is cut where it is.
        return clock.lengths([chances[:-1], crowd_by_count(game.goals[prize], clock.numbers).ending(1)])[0].chances

    for band, first in enumerate(
        dealt_prize(game, prize, many=game.players > 1, folded=False).crowd.first_wins(game.players)
    ):

        def chance_of(sets: Floats, band: int = band, first: FirstWin = first) -> float:
            return first.by_some_card(one_card(sets, band)) if sets.any() else 0.0

        yield chance_of
