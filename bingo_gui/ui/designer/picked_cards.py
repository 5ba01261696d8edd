"""The players of a game whose cards are picked. Single numbers are edited on the stage."""

from __future__ import annotations

from collections.abc import Sized
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from ...model.bingo import Bingo
from ...model.language import tr, trn
from ...model.limits import MAX_PICKED
from ...model.words import shortened
from ...workspace.design.edits import Design
from ...workspace.sitting.picking import Picking
from ..widgets.basics import Chooser, button, column, row, tip, wrapping_row

if TYPE_CHECKING:
    from ...files.lists.sheets import Source

_LIST_TIP = tr("A row for each pupil: a name, then the card's numbers in reading order.")


class _PupilBox(QLineEdit):
    """Keeps the focus after Enter, ready for the next pupil. What could not be read stays, to be corrected."""

    def __init__(self, picking: Picking) -> None:
        super().__init__()
        self.setAccessibleName(tr("A pupil's name and card"))
        self.setToolTip(tip(tr("Type a name and the card's numbers, then Enter. Write * for a free cell.")))
        self._picking = picking

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or not self.text().strip():
            super().keyPressEvent(event)
        elif self._picking.enter(self.text()):
            self.clear()


class PickedCards(QWidget):
    def __init__(self, design: Design, picking: Picking) -> None:
        super().__init__()
        self._design = design
        self._picking = picking
        self._names: tuple[str, ...] = ()

        self.entry = _PupilBox(picking)
        self.chooser = Chooser(tr("Card"))
        self.chooser.activated.connect(design.choose_card)
        self.name = QLineEdit(placeholderText=tr("Name"))
        self.name.setAccessibleName(tr("Name of the card"))
        self.name.editingFinished.connect(self._rename)
        shuffle = button(tr("Shuffle"), picking.shuffle)
        shuffle.setToolTip(tr("Put this card's numbers in a new order"))
        edits = [
            button(tr("Add"), self._add),
            button(tr("Copy"), picking.copy),
            shuffle,
            button(tr("Remove"), picking.remove),
        ]
        lists = [
            button(tr("Paste class list"), self.paste, role="link"),
            button(tr("Open list…"), self.choose_file, role="link"),
        ]
        for each in lists:
            each.setToolTip(tip(_LIST_TIP))
        naming = row(self.chooser, self.name)
        naming.setStretch(0, 1)
        naming.setStretch(1, 1)
        heading = wrapping_row(*lists, None, spacing=8)
        self.setLayout(column(heading, self.entry, naming, wrapping_row(*edits, spacing=3)))

    def show_game(self, game: Bingo) -> None:
        if game.player_names != self._names:
            self._names = game.player_names
            self.chooser.clear()
            self.chooser.addItems([shortened(name, 30) for name in self._names])
        if game.cards:
            chosen = self._picking.chosen
            between, shown = (", ", 1) if game.draws_with.has_words else (" ", 4)
            # Translators: a pupil's first name, as an example.
            sample = between.join([tr("Amira"), *map(game.draws_with.label_of, game.cards[0].picks[:shown])])
            self.entry.setPlaceholderText(tr("{sample} … then Enter", sample=shortened(sample, 20)))

            self.chooser.setCurrentIndex(self._design.card)
            self.name.setText(chosen.name)
            self.name.setCursorPosition(0)

    def paste(self) -> None:
        self.open_list(QApplication.clipboard().text())

    def choose_file(self) -> None:
        from ..widgets.preview import ask_for_table

        ask_for_table(self.window(), tr("Open a class list"), self.open_list)

    def open_list(self, source: Source) -> None:
        from ..widgets.preview import Preview

        def offer(cards: Sized) -> str:
            if len(cards) > MAX_PICKED:
                return trn("Use {count} bought card", "Use {count} bought cards", len(cards))
            return trn("Use {count} card", "Use {count} cards", len(cards))

        self._picking.take_list(
            source, lambda incoming: Preview(tr("Class list"), offer, self.window(), incoming).open()
        )

    def _add(self) -> None:
        if self._picking.add():
            self.name.setFocus()
            self.name.selectAll()

    def _rename(self) -> None:
        if self.name.isModified() and self.isVisible():
            self.name.setModified(False)
            self._picking.rename(self.name.text())
