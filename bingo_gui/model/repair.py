"""Make a change to a design, and mend whatever it would break."""

from collections import Counter
from dataclasses import replace
from random import Random
from typing import Any

from .bingo import TWO_DICE_NUMBERS, Bingo, Prize
from .cards import BLANK, Card, CardForm, Cell, Grid, as_grid
from .drawing import revised
from .fixed_cards import keep_to_bands
from .layouts import TICKET_NUMBERS, TICKET_PATTERNS, TICKET_SIZE, column_bands
from .limits import MAX_NUMBER, MAX_PATTERNS
from .patterns import NAMED, expand, fits, picture_of, picture_size, picture_spots
from .words import counted


def repaired(game: Bingo, **changes: Any) -> tuple[Bingo, str]:
    """The changed game, and a note on what else had to change. Raises `GameError` where no repair is obvious."""
    draft = _Draft(game, changes)
    return draft.game(), " ".join(dict.fromkeys(draft.notes))


def filled(form: CardForm, kept: dict[int, Cell], rng: Random) -> Grid:
    """A card that keeps what it can of these cells, and has random numbers in the rest."""
    cells: dict[int, Cell] = dict.fromkeys(form.free, BLANK)
    for index, cell in kept.items():
        if index not in cells and cell in form.numbers and (form.repeats or cell not in cells.values()):
            cells[index] = cell
    used, size = set(cells.values()), form.rows * form.columns
    spare = [number for number in rng.sample(form.numbers, len(form.numbers)) if number not in used]
    every = (cells[i] if i in cells else spare.pop() if spare else rng.choice(form.numbers) for i in range(size))
    return as_grid(every, form.columns)


class _Draft:
    def __init__(self, old: Bingo, changes: dict[str, Any]) -> None:
        self.old, self.notes = old, list[str]()
        self.changes = {key: value for key, value in changes.items() if value != getattr(old, key)}
        self.rows: int = changes.get("rows", old.rows)
        self.columns: int = changes.get("columns", old.columns)
        numbers: tuple[int, int] = changes.get("numbers", old.numbers)
        self.lowest, self.highest = numbers
        self.device: str = changes.get("device", old.device)
        self.layout: str = changes.get("layout", old.layout)
        self.cards: tuple[Card, ...] = changes.get("cards", old.cards)
        self.prizes: tuple[Prize, ...] = changes.get("prizes", old.prizes)

    def game(self) -> Bingo:
        self._settle_ticket()
        self._settle_two_dice()
        self._supply_numbers()
        form = CardForm(
            self.rows,
            self.columns,
            range(self.lowest, self.highest + 1),
            frozenset((row - 1) * self.columns + column - 1 for row, column in self.free),
            self.layout == "ticket",
            self.device != "balls",
        )
        prizes = tuple(self._fitted_prize(prize, form) for prize in self.prizes)
        if self._chose("rows", "columns", "numbers", "device") and any(self._won_at_once(p, form) for p in prizes):
            self.changes["free"] = ()
            self.notes.append("The free cells would have won at once, so they are gone.")
            return self.game()
        if len(self.free) < len(self.changes.get("free", self.old.free)):
            self.notes.append("A free cell has no place on this card, so it is gone.")
        classroom = self.changes.get("classroom", self.old.classroom)
        if form.printed_fault(classroom.printed) or self._leaves_the_bands(classroom.printed):
            classroom = replace(classroom, printed=(), on_paper=None if not self.cards else classroom.on_paper)
            self.notes.append("The printed cards do not fit this design, so it no longer has them.")
        cards = tuple(self._fitted_card(card, form) for card in self.cards)
        settled: dict[str, Any] = {"rows": self.rows, "columns": self.columns, "numbers": (self.lowest, self.highest)}
        settled |= {"device": self.device, "layout": self.layout, "free": self.free, "prizes": prizes}
        settled |= {"cards": cards, "classroom": classroom} | ({"players": len(cards)} if cards else {})
        return replace(self.old, **(self.changes | settled))

    def _leaves_the_bands(self, printed: tuple[str, ...]) -> bool:
        if self.layout != "columns" or not self._chose("layout", "numbers"):
            return False
        return not keep_to_bands(printed, column_bands(self.lowest, self.highest, self.columns))

    def _chose(self, *keys: str) -> bool:
        return any(key in self.changes for key in keys)

    @property
    def free(self) -> tuple[tuple[int, int], ...]:
        """A free centre stays in the centre; other free cells stay while they are on the card."""
        old = self.old
        if self.layout == "ticket":
            return ()
        if "free" not in self.changes and old.free == (((old.rows + 1) / 2, (old.columns + 1) / 2),):
            return (((self.rows + 1) // 2, (self.columns + 1) // 2),) if self.rows % 2 and self.columns % 2 else ()
        return tuple((r, c) for r, c in self.changes.get("free", old.free) if r <= self.rows and c <= self.columns)

    def _settle_ticket(self) -> None:
        if self.layout != "ticket":
            return
        if self._chose("layout"):
            (self.rows, self.columns), (self.lowest, self.highest) = TICKET_SIZE, TICKET_NUMBERS
            self.notes.append("A UK ticket is 3×9, and is dealt from 90 balls.")
            if self.cards:
                self.notes.append("The picked cards are not tickets, so they are gone.")
            self.device, self.cards = "balls", ()
        elif self._chose("rows", "columns", "numbers", "free") or self.device == "two dice":
            self.layout = "any"
            self.notes.append("That is no longer a UK ticket, so the layout is now Any.")

    def _settle_two_dice(self) -> None:
        if self.device != "two dice":
            return
        if self._chose("device"):
            (self.lowest, self.highest), self.layout = TWO_DICE_NUMBERS, "any"
            self.notes.append("Two dice give the numbers 2 to 12.")
        elif self._chose("numbers", "layout") or (self._short_of_numbers() and not self._chose("cards")):
            self.device = "die"
            self.notes.append("Two dice give only 2 to 12, in any place, so there is now one die.")

    def _short_of_numbers(self) -> bool:
        if self.highest < self.lowest:
            return True
        if self.layout == "ticket" or (self.cards and self.device != "balls"):
            return False
        if self.layout == "any" or self.cards:
            return self.rows * self.columns - len(self.free) > self.highest - self.lowest + 1
        free = Counter(column for _, column in self.free)
        bands = column_bands(self.lowest, self.highest, self.columns)
        return any(self.rows - free[column] > len(band) for column, band in enumerate(bands, 1))

    def _supply_numbers(self) -> None:
        """Whichever of the card and the range the user did not just set gives way."""
        size, numbers = (self.rows, self.columns), (self.lowest, self.highest)
        set_highest = self._chose("numbers") and self.highest != self.old.numbers[1]
        if self.device == "two dice" or set_highest or (self._chose("numbers") and self.highest == MAX_NUMBER):
            self.lowest = min(self.lowest, self.highest)
            while self._short_of_numbers() and self.rows * self.columns > 1:
                longest = max(self.rows, self.columns) - 1
                self.rows, self.columns = min(self.rows, longest), min(self.columns, longest)
        while self._short_of_numbers():
            if self.highest < MAX_NUMBER:
                self.highest += 1
            else:
                self.lowest -= 1
        if (self.rows, self.columns) != size:
            pool = counted(self.highest - self.lowest + 1, "number")
            self.notes.append(f"The card is now {self.rows}×{self.columns}, to fit {pool}.")
        if (self.lowest, self.highest) != numbers:
            self.notes.append(f"The numbers now run from {self.lowest} to {self.highest}, to fill the card.")

    def _fitted_prize(self, prize: Prize, form: CardForm) -> Prize:
        old_size, size = (self.old.rows, self.old.columns), (self.rows, self.columns)
        kept = []
        for source in prize.patterns:
            if source not in NAMED and picture_size(source) == old_size != size:  # a fixed pattern stays in its place
                spots = picture_spots(source)
                source = picture_of(spots, *size) if all(r < size[0] and c < size[1] for r, c in spots) else source
            if form.ticket and source not in TICKET_PATTERNS:
                self.notes.append("It is played for rows or the whole card.")
            elif fits(source, *size):
                kept.append(source)
            elif source in NAMED:
                self.notes.append("Diagonals need a square card, so they are off.")
            else:
                self.notes.append("A drawn pattern no longer fits, and is off.")
        patterns = tuple(kept) or ("rows",)
        need = min(prize.need, len(expand(patterns, *size, MAX_PATTERNS)))
        if need < prize.need:
            self.notes.append(f"With fewer patterns, a card now needs {need}.")
        return prize if (patterns, need) == (prize.patterns, prize.need) else revised(prize, patterns, need, *old_size)

    def _won_at_once(self, prize: Prize, form: CardForm) -> bool:
        patterns = expand(prize.patterns, self.rows, self.columns, MAX_PATTERNS)
        return sum(pattern.cells <= form.free for pattern in patterns) >= prize.need

    def _fitted_card(self, card: Card, form: CardForm) -> Card:
        if not form.fault(card.numbers):
            return card
        self.notes.append("Picked cards were changed to fit.")
        rows = enumerate(card.numbers[: self.rows])
        kept = {r * self.columns + c: cell for r, row in rows for c, cell in enumerate(row[: self.columns])}
        return Card(card.name, filled(form, kept, Random(card.name)))
