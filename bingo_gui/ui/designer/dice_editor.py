"""Which dice are rolled, and what is done with them."""

import re
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from ...model.devices.combinations import COMBINE
from ...model.devices.dice import Dice
from ...model.devices.keys import TWO_DICE, Die
from ...model.devices.naming import die_name
from ...model.language import tr
from ...model.limits import MAX_DICE, MAX_NUMBER, MAX_SIDES
from ...model.tuples import spliced
from ...workspace.design.edits import Design
from ..widgets.basics import Chooser, boxed, button, column
from ..widgets.dialog import ask_for_text
from ..widgets.flow import Flow

_USUAL_SIDES = 2, 4, 6, 8, 10, 12, 20, 100


class DiceEditor(QWidget):
    def __init__(self, design: Design) -> None:
        super().__init__()
        self._design = design
        self.dice = [button("", name=tr("Die {place}", place=place + 1)) for place in range(MAX_DICE)]
        for place, die in enumerate(self.dice):
            die.setMenu(QMenu(self))
            die.menu().aboutToShow.connect(partial(self._offer_dice, place))
        self.add = button("+", self._add, role="small", name=tr("Add a die"))
        self.combine = Chooser(tr("What to do with the dice"))
        for way, combination in COMBINE.items():
            self.combine.addItem(combination.title, way)
        self.combine.activated.connect(
            lambda: design.change(tr("Dice"), device="dice", combine=self.combine.currentData())
        )
        self.setLayout(column(boxed(Flow(*self.dice, self.add)), self.combine))

    def show_dice(self, dice: Dice) -> None:
        for place, die in enumerate(self.dice):
            die.setVisible(place < len(dice.faces))
        for die, faces in zip(self.dice, dice.faces, strict=False):
            die.setText(f"{die_name(faces)}  ▾")
        self.add.setVisible(len(dice.faces) < MAX_DICE)
        self.combine.setVisible(len(dice.faces) > 1)
        self.combine.setCurrentIndex(self.combine.findData(dice.combine))

    @property
    def _dice(self) -> tuple[Die, ...]:
        return self._design.bingo.dice or TWO_DICE

    def _offer_dice(self, place: int) -> None:
        menu = self.dice[place].menu()
        menu.clear()
        for sides in _USUAL_SIDES:
            menu.addAction(tr("d{sides}: 1 to {sides}", sides=sides), partial(self._replace, place, sides))
        menu.addAction(tr("Other sides or faces…"), partial(self._ask_for_faces, place))
        if len(self._dice) > 1:
            menu.addSeparator()
            menu.addAction(tr("Remove this die"), partial(self._replace, place))

    def _add(self) -> None:
        self._replace(len(self._dice), self._dice[-1])

    def _replace(self, place: int, *others: Die) -> None:
        dice = spliced(self._dice, place, *others)
        self._design.change(
            tr("Dice"), device="dice", dice=dice, combine=self._design.bingo.combine if dice[1:] else "sum"
        )

    def _ask_for_faces(self, place: int) -> None:
        def typed(text: str) -> None:
            entries = re.findall(r"[^\s,;]+", text.lower().removeprefix("d"))
            if entries and all(entry.isdecimal() and len(entry) < 9 for entry in entries):
                self._replace(place, tuple(map(int, entries)) if entries[1:] else int(entries[0]))
            else:
                self._design.refuse(
                    tr(
                        "Type a number of sides up to {sides}, or faces from 0 to {highest}",
                        sides=MAX_SIDES,
                        highest=MAX_NUMBER,
                    )
                )

        die = self._dice[place]
        now = str(die) if isinstance(die, int) else " ".join(map(str, die))
        ask_for_text(self, tr("This die"), tr("How many sides? Or list its faces, such as 1 2 2 3 3 4"), now, typed)
