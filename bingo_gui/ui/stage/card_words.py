"""A card, in words for a screen reader."""

from dataclasses import dataclass

from ...model.cards.card import BLANK
from ...model.language import tr, trn
from ...model.words import labelled, listed
from .card_picture import CardFace, CardShape


def sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


def heading(face: CardFace) -> str:
    share = tr("share of the prize {odds}", odds=face.odds) if face.odds else ""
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
        cells = ", ".join(map(self._content, range(first, first + self.shape.columns)))
        return sentence(labelled(tr("Row {row}", row=row + 1), cells))

    def cell(self, index: int) -> str:
        """A cell in words. What it holds comes first, so that a quick reader can move on."""
        return self._horse() if self.racing else f"{self._content(index)}, {self._place(index)}."

    def ticks(self, cells: frozenset[int]) -> str:
        name = self.face.name
        if not cells:
            return tr("No step for {name}.", name=name) if self.racing else tr("No tick for {name}.", name=name)
        places = listed([*map(self._place, sorted(cells))])
        ticked = tr("One step") if self.racing else tr("Ticked {cells}", cells=places)
        return f"{ticked}. {heading(self.face)}"

    def _horse(self) -> str:
        view = self.face.view
        return trn(
            "Moves on {number}, and has gone {gone} of {count} step.",
            "Moves on {number}, and has gone {gone} of {count} steps.",
            self.shape.columns,
            number=self.shape.text_of(view.cells[0]),
            gone=len(view.ticked),
        )

    def _place(self, index: int) -> str:
        row, column = divmod(index, self.shape.columns)
        return tr(
            "row {row}, column {column}", row=row + 1, column=self.shape.letters[column : column + 1] or column + 1
        )

    def _content(self, index: int) -> str:
        view = self.face.view
        if view.cells[index] == BLANK:
            return tr("blank") if self.shape.ticket else tr("free")
        text = self.shape.text_of(view.cells[index])
        if index in view.dead:
            return tr("{number} cannot be ticked", number=text)
        if index in view.ticked and index in view.lit:
            return tr("{number} ticked and winning", number=text)
        if index in view.ticked:
            return tr("{number} ticked", number=text)
        return tr("{number} would win", number=text) if index in view.awaited else text
