"""A card, in words for a screen reader."""

from dataclasses import dataclass

from ...model.cards.card import BLANK
from ...model.words import counted
from .card_picture import CardFace, CardShape


def sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


def heading(face: CardFace) -> str:
    share = f"share of the prize {face.odds}" if face.odds else ""
    return sentence(", ".join(filter(None, [face.name, face.status, share])))


@dataclass(frozen=True)
class CardWords:
    shape: CardShape
    face: CardFace
    racing: bool  # whether the card is drawn as a horse

    def whole(self) -> str:
        if self.racing:
            return f"{heading(self.face)} {self._horse()}"
        return " ".join([heading(self.face), *map(self.row, range(self.shape.rows))])

    def row(self, row: int) -> str:
        first = row * self.shape.columns
        return sentence(f"Row {row + 1}: " + ", ".join(map(self._content, range(first, first + self.shape.columns))))

    def cell(self, index: int) -> str:
        """A cell in words. What it holds comes first, so that a quick reader can move on."""
        return self._horse() if self.racing else f"{self._content(index)}, {self._place(index)}."

    def ticks(self, cells: frozenset[int]) -> str:
        if not cells:
            return f"No {'step' if self.racing else 'tick'} for {self.face.name}."
        ticked = "One step" if self.racing else "Ticked " + " and ".join(map(self._place, sorted(cells)))
        return f"{ticked}. {heading(self.face)}"

    def _horse(self) -> str:
        view = self.face.view
        steps = counted(self.shape.columns, "step")
        return f"Moves on {self.shape.text_of(view.cells[0])}, and has gone {len(view.ticked)} of {steps}."

    def _place(self, index: int) -> str:
        row, column = divmod(index, self.shape.columns)
        return f"row {row + 1}, column {self.shape.letters[column : column + 1] or column + 1}"

    def _content(self, index: int) -> str:
        view = self.face.view
        if view.cells[index] == BLANK:
            return "blank" if self.shape.ticket else "free"
        text = self.shape.text_of(view.cells[index])
        if index in view.dead:
            return f"{text} cannot be ticked"
        if index in view.ticked:
            return f"{text} ticked" + " and winning" * (index in view.lit)
        return text + " would win" * (index in view.awaited)
