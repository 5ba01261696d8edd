"""The cards that a search chooses among: every numbered cell holds a number that can come up."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, combinations, product
from random import Random

from ..model.devices.device import Device
from ..model.goal import Goal

Faces = tuple[int, ...]  # a card, as the face in each numbered cell
Move = tuple[str, int, int]
_MOST_RENAMED = 20


@dataclass(frozen=True)
class Candidates:
    device: Device
    goal: Goal
    contested: frozenset[int] = frozenset()  # the faces on the cards of rivals who hear the same draws

    @cached_property
    def faces(self) -> list[int]:
        """The faces worth using, likeliest first. Of two faces that no rival holds, the likelier is never worse."""
        likeliest = sorted(range(len(self.device)), key=lambda face: -self.device.weights[face])
        uncontested = [face for face in likeliest if face not in self.contested]
        useful = self.contested.union(uncontested[: self.goal.cells])
        return [face for face in likeliest if face in useful]

    @cached_property
    def is_full_card(self) -> bool:
        """Whether every cell is needed, so that their order does not matter."""
        patterns = self.goal.patterns
        return self.goal.need == len(patterns) and len(set(chain(*patterns))) == self.goal.cells

    def room(self, face: int) -> int:
        """How many cells may hold this face."""
        return self.goal.cells if self.device.put_back else self.device.weights[face]

    def allows(self, card: Faces) -> bool:
        return self.device.put_back or all(copies <= self.room(face) for face, copies in Counter(card).items())

    def every_card(self) -> Iterator[Faces]:
        """One of each kind. Faces of one weight that no rival holds are alike, so they are brought in in order."""
        last_of_weight: dict[int, int] = {}
        follows: dict[int, int | None] = {}
        for face in self.faces:
            if face not in self.contested:
                follows[face] = last_of_weight.get(self.device.weights[face])
                last_of_weight[self.device.weights[face]] = face

        def extended(card: Faces, first: int) -> Iterator[Faces]:
            if len(card) == self.goal.cells:
                yield card
                return
            room_left = sum(map(self.room, self.faces[first:])) - sum(map(card.count, self.faces[first : first + 1]))
            for place, face in enumerate(self.faces[first:], first):
                if self.is_full_card and room_left < self.goal.cells - len(card):
                    return
                room = self.room(face) - card.count(face)
                room_left -= room
                if room and (follows.get(face) is None or follows[face] in card):
                    yield from extended((*card, face), place if self.is_full_card else 0)

        return extended((), 0)

    @cached_property
    def moves(self) -> list[Move]:
        """Change one cell, swap two cells, or let two faces trade all of their places."""
        cells = range(self.goal.cells)
        changes = [("change", cell, face) for cell, face in product(cells, self.faces)]
        swaps = [] if self.is_full_card else [("swap", *pair) for pair in combinations(cells, 2)]
        trades = [("trade", *pair) for pair in combinations(self.faces[:_MOST_RENAMED], 2)]
        return changes + swaps + trades

    def moved(self, card: Faces, move: Move) -> Faces:
        """The card after the move, or as it was if the move would break the rules."""
        kind, one, other = move
        cells = list(card)
        if kind == "change":
            cells[one] = other
        elif kind == "swap":
            cells[one], cells[other] = cells[other], cells[one]
        else:
            cells = [other if face == one else one if face == other else face for face in card]
        after = self._tidy(cells)
        return after if self.allows(after) else card

    def likeliest_in_busiest_cells(self) -> Faces:
        """Different numbers, as far as they go."""
        patterns_through = Counter(chain(*self.goal.patterns))
        busiest = sorted(range(self.goal.cells), key=lambda cell: -patterns_through[cell])
        return self.completed({}, busiest)

    def completed(self, kept: dict[int, int], order: Iterable[int]) -> Faces:
        """Give the other cells, in this order, the least used face; the likeliest of several."""
        cells, copies = dict(kept), Counter(kept.values())
        kept_faces, enough = set(copies), self.faces[: self.goal.cells]
        for cell in order:
            if cell not in cells:
                usable = (face for face in enough if copies[face] < self.room(face))
                # A face that is kept comes last, since another copy might take its tick.
                cells[cell] = min(usable, key=lambda face: (face in kept_faces, copies[face]))
                copies[cells[cell]] += 1
        return self._tidy([cells[cell] for cell in sorted(cells)])

    def random_card(self, rng: Random) -> Faces:
        """A card filled by the device itself; on an even device, with different numbers."""
        cells, weights = self.goal.cells, [self.device.weights[face] for face in self.faces]
        if self.device.even and cells <= len(self.faces):
            return self._tidy(rng.sample(self.faces, cells))
        if self.device.put_back:
            return self._tidy(rng.choices(self.faces, weights, k=cells))
        return self._tidy(rng.sample(self.faces, cells, counts=weights))

    def _tidy(self, cells: Sequence[int]) -> Faces:
        return tuple(sorted(cells) if self.is_full_card else cells)
