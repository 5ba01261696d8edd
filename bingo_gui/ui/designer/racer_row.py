"""One player of a race: a name, and a pattern spelt in coins."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from ...model.language import tr
from ...model.limits import MAX_RUN
from ...model.race import Race, Racer
from ...model.tuples import spliced
from ...workspace.design.edits import Design
from ..widgets.basics import boxed, button, column, on_button, row, set_style_flag
from ..widgets.flow import Flow
from ..widgets.sectors import ink_on, sector_colours

_MOST_CLICKABLE = 6  # with more faces than this, typing is quicker


class RacerRow(QWidget):
    def __init__(self, design: Design, index: int) -> None:
        super().__init__()
        self._design = design
        self._index = index
        self.name = QLineEdit()
        self.word = QLineEdit(maxLength=MAX_RUN, placeholderText=tr("Type a pattern"))
        self.name.setAccessibleName(tr("Name of player {index}", index=index + 1))
        self.word.setAccessibleName(tr("Pattern of player {index}", index=index + 1))
        self.name.editingFinished.connect(self._take_typing)
        self.word.editingFinished.connect(self._take_typing)
        self.remove = button("×", self._replace, role="quiet", name=tr("Remove this player"))
        self.coins = [button("", partial(self._flip, place), role="coin") for place in range(MAX_RUN)]
        self.shorter = button("−", lambda: self._spell(self._pattern[:-1]), role="quiet", name=tr("Shorter pattern"))
        self.longer = button(
            "+", lambda: self._spell(self._pattern + self._race.faces[0]), role="quiet", name=tr("Longer pattern")
        )
        self._coins = boxed(Flow(*self.coins, self.shorter, self.longer, spacing=3))
        self.setLayout(column(row(self.name, self.remove), self._coins, self.word))

    def show_game(self, race: Race, *, is_spinner: bool) -> None:
        colours = sector_colours(race.faces)
        self._race = race
        self._pattern = race.players[self._index].pattern
        self.name.setText(race.players[self._index].name)
        self.word.setText(self._pattern)
        self.word.setVisible(len(race.faces) > _MOST_CLICKABLE)
        self._coins.setVisible(len(race.faces) <= _MOST_CLICKABLE)
        for place, coin in enumerate(self.coins):
            coin.setVisible(place < len(self._pattern))
        for place, (coin, face) in enumerate(zip(self.coins, self._pattern, strict=False), 1):
            coin.setText(on_button(face))
            coin.setAccessibleName(tr("Face {place} of the pattern: {face}", place=place, face=face))
            coin.setToolTip(tr("Click to change"))
            if is_spinner:
                colour = colours[race.faces.index(face)]
                coin.setStyleSheet(f"background: {colour}; border-color: {colour}; color: {ink_on(colour)}")
            else:
                coin.setStyleSheet("")
                set_style_flag(coin, "face", str(race.faces.index(face) % 2))
        self.remove.setEnabled(len(race.players) > 1)
        self.shorter.setEnabled(len(self._pattern) > 1)
        self.longer.setEnabled(len(self._pattern) < MAX_RUN)

    def _replace(self, *others: Racer) -> None:
        self._design.change(tr("Players"), players=spliced(self._race.players, self._index, *others))

    def _spell(self, pattern: str) -> None:
        self._replace(Racer(self._race.players[self._index].name, pattern))

    def _flip(self, place: int) -> None:
        self._design.change(tr("Players"), players=self._race.turned(self._index, place))

    def _take_typing(self) -> None:
        if (self.name.isModified() or self.word.isModified()) and self.isVisible() and self._design.game is self._race:
            self.name.setModified(False)
            self.word.setModified(False)
            if name := self.name.text().strip():
                self._replace(Racer(name, self.word.text()))
            else:
                self._design.refuse(tr("A player needs a name"))
