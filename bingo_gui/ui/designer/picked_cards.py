"""The players of a game whose cards are picked. Their numbers are edited on the stage."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

import numpy as np
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from ...files.class_list import with_class_file, with_class_list
from ...model.bingo import Bingo
from ...model.cards import BLANK, Card, Grid, as_grid
from ...model.checked import GameError
from ...model.filling import filled
from ...model.limits import MAX_PICKED
from ...model.tuples import spliced
from ...model.words import counted, shortened
from ...simulation.dealing import deal_different
from ...workspace.design import Design
from ...workspace.jobs import Jobs
from ...workspace.live_round import LiveRound
from ..widgets.basics import Chooser, button, column, label, row, tip
from ..widgets.dialog import ask_for_file

_CLASS_SIZE = 30
_LIST_TIP = "A row for each pupil: a name, then the card's numbers in reading order."


class PickedCards(QWidget):
    def __init__(self, design: Design, live: LiveRound, jobs: Jobs, seed: int) -> None:
        super().__init__()
        self._live = live
        self._jobs = jobs
        self._design = design
        self._rng = Random(seed)
        self._names: tuple[str, ...] = ()
        self._heading = label(role="heading")
        self.chooser = Chooser("Card")
        self.chooser.activated.connect(design.choose_card)
        self.name = QLineEdit(placeholderText="Name")
        self.name.setAccessibleName("Name of the card")
        self.name.editingFinished.connect(self._rename)
        shuffle = button("Shuffle", self._shuffle)
        shuffle.setToolTip("Put this card's numbers in a new order")
        edits = row(
            button("Add", self._add), button("Copy", self._copy), shuffle, button("Remove", self._remove), spacing=3
        )
        lists = [
            button("Paste class list", self.paste, role="link"),
            button("Open list…", self.choose_file, role="link"),
        ]
        for each in lists:
            each.setToolTip(tip(_LIST_TIP))
        naming = row(self.chooser, self.name)
        naming.setStretch(0, 1)
        naming.setStretch(1, 1)
        self.setLayout(column(row(self._heading, None, *lists, spacing=3), naming, edits))

    def show_game(self, game: Bingo) -> None:
        self.setVisible(bool(game.cards))
        if game.player_names != self._names:
            self._names = game.player_names
            self.chooser.clear()
            self.chooser.addItems([shortened(name, 30) for name in self._names])
        if game.cards:
            self._heading.setText(counted(game.players, "player"))
            self.chooser.setCurrentIndex(self._design.card)
            self.name.setText(self._chosen.name)
            self.name.setCursorPosition(0)

    def toggle(self) -> None:
        """Between dealt cards and picked ones. The cards on the stage are the ones kept."""
        game = self._design.bingo
        if game.cards:
            if self._design.change("Deal the cards", cards=()):
                self._design.notices.say("The picked cards are gone; each game now deals new ones.", undoable=True)
            return
        wanted = game.players if game.players <= MAX_PICKED else _CLASS_SIZE
        grids = (
            [as_grid(view.cells, game.columns) for view in self._live.shown.cards[:wanted]] if self._live.shown else []
        )
        grids += [self._new_numbers() for _ in range(wanted - len(grids))]
        cards = tuple(Card(f"Card {number}", grid) for number, grid in enumerate(grids, 1))
        note = f"At most {MAX_PICKED} cards can be picked, so {wanted} are kept." if wanted < game.players else ""
        self._live.play(False)
        self._design.edit("Pick own cards", replace(game, cards=cards, players=wanted), note)

    def paste(self) -> None:
        self._take_list(partial(with_class_list, text=QApplication.clipboard().text()))

    def choose_file(self) -> None:
        kinds = "Class lists (*.csv *.tsv *.txt);;All files (*)"
        ask_for_file(self.window(), "Open a class list", Path.home(), kinds, self.open_file)

    def open_file(self, path: Path) -> None:
        self._take_list(partial(with_class_file, path=path))

    def _take_list(self, read: Callable[[Bingo], Bingo]) -> None:
        game = self._design.game

        def work() -> Bingo:
            try:
                if not isinstance(game, Bingo):
                    raise GameError("a race has no cards, so choose a bingo game first")
                return read(game)
            except GameError as error:
                raise GameError(f"The class list was not used: {error}") from None

        def use(listed: Bingo) -> None:
            self._design.edit(
                "Class list", listed, f"Read {counted(listed.players, 'card')}. Winners shows who is favourite."
            )

        self._jobs.start("files", work, use)

    @property
    def _chosen(self) -> Card:
        return self._design.bingo.cards[self._design.card]

    def _new_numbers(self) -> Grid:
        game = self._design.bingo
        if game.layout == "any":
            return filled(game.form, {}, self._rng)
        try:
            return deal_different(replace(game, cards=()), np.random.default_rng(self._rng.getrandbits(64)), 1)[0]
        except GameError:  # the bands are too small to deal from
            return filled(game.form, {}, self._rng)

    def _append(self, text: str, names: Iterable[str], numbers: Grid) -> None:
        cards = self._design.bingo.cards
        if len(cards) == MAX_PICKED:
            self._design.refuse(f"At most {MAX_PICKED} cards can be picked")
        elif self._design.change(text, cards=(*cards, Card(next(n for n in names if n not in self._names), numbers))):
            self._design.choose_card(len(cards))

    def _replace(self, text: str, *others: Card) -> None:
        self._design.change(text, cards=spliced(self._design.bingo.cards, self._design.card, *others))

    def _add(self) -> None:
        self._append("Add a card", (f"Card {n}" for n in count(len(self._names) + 1)), self._new_numbers())

    def _copy(self) -> None:
        self._append("Copy a card", (f"{self._chosen.name} ({n})" for n in count(2)), self._chosen.numbers)

    def _shuffle(self) -> None:
        card = self._chosen
        game = self._design.bingo
        picks = iter(self._rng.sample(card.picks, len(card.picks)))
        shuffled = as_grid((cell if cell == BLANK else next(picks) for cell in card.cells), game.columns)
        self._replace("Shuffle a card", Card(card.name, shuffled))

    def _remove(self) -> None:
        self._replace("Remove a card")

    def _rename(self) -> None:
        if self.name.isModified() and self.isVisible():
            self.name.setModified(False)
            if name := self.name.text().strip():
                self._replace("Name a card", Card(name, self._chosen.numbers))
            else:
                self._design.refuse("A card needs a name")
