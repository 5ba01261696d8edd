"""Make a change to a design, and mend whatever it would break."""

from collections import Counter
from dataclasses import replace
from random import Random
from typing import Any

from ..bingo import Bingo, Prize
from ..cards.card import BLANK, Card
from ..cards.filling import filled, filled_by_device
from ..cards.form import CardForm
from ..cards.layouts import LAYOUTS
from ..cards.layouts.columns import column_bands
from ..cards.layouts.ticket import TICKET_NUMBERS
from ..cards.layouts.ticket_dealing import TICKET_ROW, TICKET_SIZE
from ..cards.names import made_up_name
from ..checked import GameError
from ..devices.device import Device
from ..devices.keys import TWO_DICE, Die, are_dice, device_of
from ..language import tr, trn
from ..limits import MAX_BALLS, MAX_NUMBER, MAX_PATTERNS, MAX_PICKED
from ..patterns import NAMED, expand, fits, picture_of, picture_size, picture_spots
from .drawing import revised

_DEVICE_KEYS = "numbers", "device", "dice", "combine", "weights", "labels"
_CLASS_SIZE = 30


def repaired(game: Bingo, **changes: Any) -> tuple[Bingo, str]:
    """The changed game, and a note on what else had to change. Raises `GameError` where no repair is obvious."""
    draft = _Draft(game, changes)
    return draft.game(), " ".join(dict.fromkeys(draft.notes))


class _Draft:
    def __init__(self, old: Bingo, changes: dict[str, Any]) -> None:
        self.old, self.notes = old, list[str]()
        self.changes = {key: value for key, value in changes.items() if value != getattr(old, key)}
        self.rows: int = changes.get("rows", old.rows)
        self.columns: int = changes.get("columns", old.columns)
        numbers: tuple[int, int] = changes.get("numbers", old.numbers)
        self.lowest, self.highest = numbers
        self.device: str = changes.get("device", old.device)
        self.dice: tuple[Die, ...] = changes.get("dice", old.dice)
        self.combine: str = changes.get("combine", old.combine)
        self.weights: tuple[int, ...] = changes.get("weights", old.weights)
        self.labels: tuple[str, ...] = changes.get("labels", old.labels)
        self.calls: tuple[str, ...] = changes.get("calls", old.calls)
        self.layout: str = changes.get("layout", old.layout)
        self.cards: tuple[Card, ...] = changes.get("cards", old.cards)
        self.prizes: tuple[Prize, ...] = changes.get("prizes", old.prizes)

    def game(self) -> Bingo:
        self._settle_ticket()
        self._settle_dice()
        self._settle_words()
        self._settle_weights()
        self._supply_numbers()
        self.weights = self._weights_for_the_numbers()
        free = frozenset((row - 1) * self.columns + column - 1 for row, column in self.free)
        form = CardForm(self.rows, self.columns, self._device(), free, self._on_tickets)
        if self._short_of_numbers() and self._can_pick_instead:
            self._pick_instead(form)
        prizes = tuple(self._fitted_prize(prize, form) for prize in self.prizes)
        if self._chose("rows", "columns", *_DEVICE_KEYS) and any(self._won_at_once(p, form) for p in prizes):
            self.changes["free"] = ()
            self.notes.append(tr("The free cells would have won at once, so they are gone."))
            return self.game()
        if len(self.free) < len(self.changes.get("free", self.old.free)):
            self.notes.append(tr("A free cell has no place on this card, so it is gone."))

        cards = tuple(self._fitted_card(card, form) for card in self.cards)
        settled: dict[str, Any] = {"rows": self.rows, "columns": self.columns, "numbers": (self.lowest, self.highest)}
        settled |= {"device": self.device, "layout": self.layout, "free": self.free, "prizes": prizes}
        settled |= {key: getattr(self, key) for key in ("dice", "combine", "weights", "labels", "calls")}
        settled |= {"nicknames": self._nicknames(form.device)}
        settled |= {"cards": cards} | ({"players": len(cards)} if cards else {})
        return replace(self.old, **(self.changes | settled))

    def _nicknames(self, device: Device) -> tuple[str, ...]:
        """The nicknames for the new device. Each stays with its number or word."""
        old = self.old
        by_label = dict(zip(old.faces, self.changes.get("nicknames", old.nicknames), strict=False))
        nicknames = tuple(by_label.get(label, "") for label in device.labels)
        return nicknames if any(nicknames) else ()

    @property
    def _on_tickets(self) -> bool:
        return LAYOUTS[self.layout].has_blanks

    def _pattern_size(self, form: CardForm) -> tuple[int, int]:
        return self.rows, TICKET_ROW if form.ticket else self.columns

    def _chose(self, *keys: str) -> bool:
        return any(key in self.changes for key in keys)

    @property
    def free(self) -> tuple[tuple[int, int], ...]:
        """A free centre stays in the centre; other free cells stay while they are on the card."""
        old = self.old
        if self._on_tickets:
            return ()
        if "free" not in self.changes and old.free == (((old.rows + 1) / 2, (old.columns + 1) / 2),):
            return (((self.rows + 1) // 2, (self.columns + 1) // 2),) if self.rows % 2 and self.columns % 2 else ()
        return tuple((r, c) for r, c in self.changes.get("free", old.free) if r <= self.rows and c <= self.columns)

    def _settle_ticket(self) -> None:
        if not self._on_tickets:
            return
        if self._chose("layout") and self.old.card_layout.has_blanks:
            self.notes += [tr("Strips are always dealt, so the picked cards are gone.")] if self.cards else []
            self.cards = ()
        elif self._chose("layout"):
            (self.rows, self.columns), (self.lowest, self.highest) = TICKET_SIZE, TICKET_NUMBERS
            self.notes.append(tr("A UK ticket is 3×9, and is dealt from 90 balls."))
            if self.cards:
                self.notes.append(tr("The picked cards are not tickets, so they are gone."))
            self.device = "balls"
            self.cards = self.weights = ()
            self._drop_words()
        elif self._chose("rows", "columns", "numbers", "free", "labels", "weights") or are_dice(self.device):
            self.layout = "any"
            self.notes.append(tr("That is no longer a UK ticket, so the layout is now Any."))

    def _device(self) -> Device:
        numbers = self.lowest, self.highest
        return device_of(self.device, numbers, self.dice, self.combine, self.weights, self.labels, self.calls)

    def _settle_dice(self) -> None:
        if are_dice(self.device) and self._chose("device", "dice", "combine"):
            self.device, self.dice, self.combine = "dice", self.dice or TWO_DICE, self.combine or "sum"
            self.layout, self.weights = "any", ()
            self._drop_words()
            numbers = self._device().numbers
            self.lowest, self.highest = numbers[0], numbers[-1]
        elif are_dice(self.device) and self._chose("numbers", "layout", "labels"):
            self.device = "die"
            self.notes.append(tr("Dice decide their own numbers, in any place, so there is now one die."))
        if self.device != "dice":
            self.dice, self.combine = (), ""

    def _settle_words(self) -> None:
        if self.labels and (self._chose("labels") or are_dice(self.old.device)) and not are_dice(self.device):
            self.lowest, self.highest = 1, len(self.labels)
        elif self._chose("numbers"):
            self._drop_words()

    def _drop_words(self) -> None:
        if self.labels:
            self.notes.append(tr("The words are gone, and numbers are back."))
        self.labels = self.calls = ()

    def _settle_weights(self) -> None:
        if self.weights and self._chose("weights") and not self._chose("device", "numbers") and not self.labels:
            self.highest = min(self.lowest + len(self.weights) - 1, MAX_NUMBER)  # as many numbers as were typed
            self.changes["numbers"] = self.lowest, self.highest
        uneven = len(set(self.weights)) > 1
        if uneven and self._chose("layout") and self.layout != "any":
            self.weights = ()
            self.notes.append(tr("Column bands need equally likely numbers, so now they are."))
        elif uneven and self.layout != "any":
            self.layout = "any"
            self.notes.append(tr("The numbers are no longer equally likely, so the layout is now Any."))
        if self.device == "balls" and self._chose("device") and sum(self.weights) > MAX_BALLS:
            self.weights = ()
            self.notes.append(tr("A bag holds at most {most} balls, so it has one of each.", most=MAX_BALLS))

    def _weights_for_the_numbers(self) -> tuple[int, ...]:
        """Each number keeps its weight, and a new one gets 1."""
        numbers = range(self.lowest, self.highest + 1)
        if not self.weights or (self._chose("weights") and (self.labels or len(self.weights) == len(numbers))):
            return self.weights
        weight_of = dict(enumerate(self.weights, self.lowest if self._chose("weights") else self.old.numbers[0]))
        return tuple(weight_of.get(number, 1) for number in numbers)

    @property
    def _range_is_fixed(self) -> bool:
        return are_dice(self.device) or bool(self.labels)

    @property
    def _can_pick_instead(self) -> bool:
        """A larger card on the same numbers must repeat some, and only picked cards can."""
        wants_size = self._chose("rows", "columns", "free") and not self._chose(*_DEVICE_KEYS)
        return wants_size and self._range_is_fixed and self.device != "balls"

    def _pick_instead(self, form: CardForm) -> None:
        count = self.old.players if self.old.players <= MAX_PICKED else _CLASS_SIZE
        self.cards = tuple(Card(made_up_name(n), filled_by_device(form, Random(n))) for n in range(1, count + 1))
        self.notes.append(
            trn(
                "There is only {count} number, so the cards are now picked, with repeats.",
                "There are only {count} numbers, so the cards are now picked, with repeats.",
                len(form.device),
            )
        )

    @property
    def _supply(self) -> int:
        """How many cells a card can have without a repeat that its device cannot give."""
        if are_dice(self.device):
            return len(self._device())
        if self.cards and self.weights:
            return sum(self._weights_for_the_numbers())
        return self.highest - self.lowest + 1

    def _short_of_numbers(self) -> bool:
        if self.highest < self.lowest:
            return True
        if self._on_tickets or (self.cards and self.device != "balls"):
            return False
        if self.layout == "any" or self.cards:
            return self.rows * self.columns - len(self.free) > self._supply
        free = Counter(column for _, column in self.free)
        bands = column_bands(self.lowest, self.highest, self.columns)
        return any(self.rows - free[column] > len(band) for column, band in enumerate(bands, 1))

    def _supply_numbers(self) -> None:
        """Whichever of the card and the range the user did not just set gives way."""
        size, numbers = (self.rows, self.columns), (self.lowest, self.highest)
        set_highest = self._chose("numbers") and self.highest != self.old.numbers[1]
        if self._can_pick_instead:
            return
        if self.labels and self._chose("rows", "columns", "free", "layout") and self._short_of_numbers():
            cells = self.rows * self.columns - len(self.free)
            raise GameError(
                tr(
                    "That card needs {cells} different words, but there are only {supply}",
                    cells=cells,
                    supply=self._supply,
                )
            )
        if self._range_is_fixed or set_highest or (self._chose("numbers") and self.highest == MAX_NUMBER):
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
            size_now, count = f"{self.rows}×{self.columns}", self._supply
            if self.labels:
                note = trn(
                    "The card is now {size}, to fit {count} word.",
                    "The card is now {size}, to fit {count} words.",
                    count,
                    size=size_now,
                )
            else:
                note = trn(
                    "The card is now {size}, to fit {count} number.",
                    "The card is now {size}, to fit {count} numbers.",
                    count,
                    size=size_now,
                )
            self.notes.append(note)
        if (self.lowest, self.highest) != numbers:
            self.notes.append(
                tr(
                    "The numbers now run from {lowest} to {highest}, to fill the card.",
                    lowest=self.lowest,
                    highest=self.highest,
                )
            )

    def _fitted_prize(self, prize: Prize, form: CardForm) -> Prize:
        size = self._pattern_size(form)
        patterns = self._fitted_patterns(prize.patterns, size) or ("rows",)
        need = min(prize.need, len(expand(patterns, *size, MAX_PATTERNS)))
        if need < prize.need:
            self.notes.append(tr("With fewer patterns, a card now needs {need}.", need=need))
        if (patterns, need) != (prize.patterns, prize.need):
            prize = revised(prize, patterns, need, *self.old.pattern_size)
        smallest = min(len(each.cells) for each in expand(patterns, *size, MAX_PATTERNS))
        if prize.ticks and prize.ticks > smallest:
            self.notes.append(
                trn(
                    "A pattern has only {count} cell, so whole patterns are needed again.",
                    "A pattern has only {count} cells, so whole patterns are needed again.",
                    smallest,
                )
            )
            prize = replace(prize, ticks=None)
        return replace(prize, also=self._fitted_patterns(prize.also, size)) if prize.also else prize

    def _fitted_patterns(self, sources: tuple[str, ...], size: tuple[int, int]) -> tuple[str, ...]:
        becomes_a_ticket = self._on_tickets and not self.old.card_layout.has_blanks
        kept = []
        for source in sources:
            if source not in NAMED and picture_size(source) == self.old.pattern_size != size:  # it stays in its place
                spots = picture_spots(source)
                source = picture_of(spots, *size) if all(r < size[0] and c < size[1] for r, c in spots) else source
            if becomes_a_ticket and source == "columns":
                self.notes.append(tr("A ticket is not usually played for columns, so they are off."))
            elif fits(source, *size):
                kept.append(source)
            elif source in NAMED:
                self.notes.append(tr("Diagonals need a square card, so they are off."))
            else:
                self.notes.append(tr("A drawn pattern no longer fits, and is off."))
        return tuple(kept)

    def _won_at_once(self, prize: Prize, form: CardForm) -> bool:
        def free_ones(sources: tuple[str, ...], ticks: int | None = None) -> int:
            patterns = expand(sources, *self._pattern_size(form), MAX_PATTERNS)
            return sum(len(each.cells & form.free) >= (ticks or len(each.cells)) for each in patterns)

        return free_ones(prize.patterns, prize.ticks) >= prize.need and (not prize.also or free_ones(prize.also) > 0)

    def _fitted_card(self, card: Card, form: CardForm) -> Card:
        old = self.old
        outlawed = any(old.draws_with.has(n) and not form.device.has(n) for n in card.picks)
        freed = old.free_cells - form.free or (old.rows, old.columns) != (self.rows, self.columns)
        had_blanks = (old.free_cells and freed) or (old.form.ticket and not form.ticket)
        if not (form.fault(card.numbers) or outlawed or had_blanks):
            return card
        self.notes.append(tr("Picked cards were changed to fit."))
        rows = enumerate(card.numbers[: self.rows])
        kept = {r * self.columns + c: cell for r, row in rows for c, cell in enumerate(row[: self.columns])}
        if had_blanks:  # those were the game's, not the card's own
            kept = {index: cell for index, cell in kept.items() if cell != BLANK}
        return Card(card.name, filled(form, kept, Random(card.name)))
