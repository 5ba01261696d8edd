"""Beside the Draws tab: more draws by the computer, or real ones typed in."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from ...model.words import plural
from ...workspace.play.draws import Draws
from ..widgets.basics import button, column, label, row, tip
from ..widgets.segmented import Segmented


class _TypedDraws(QLineEdit):
    def __init__(self, draws: Draws) -> None:
        super().__init__()
        self.setAccessibleName("Real draws to count")
        self.setToolTip(tip("Type or paste results with spaces between, then Enter. 3+4 gives what two dice show."))
        self._draws = draws

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or not self.text().strip():
            super().keyPressEvent(event)
        elif self._draws.enter(self.text()):
            self.clear()


class DrawControls(QWidget):
    def __init__(self, draws: Draws) -> None:
        super().__init__()
        self._draws = draws
        self._heading = label(role="heading")
        self._clear = button("Clear", draws.clear, role="link", name="Clear the tally")
        more = (button(f"+{n:,}", partial(draws.add, n), name=f"{n:,} more draws") for n in (10, 100, 10_000))
        self.typed = _TypedDraws(draws)
        whose = {"typed": "Ours", "computer": "Computer's"}
        self._whose = Segmented("Whose draws", whose, lambda key: draws.show(typed=key == "typed"))
        self.setLayout(column(row(self._heading, None, self._clear), row(*more), self.typed, self._whose))

    def refresh(self, word: str) -> None:
        tallies = self._draws.tallies
        self._heading.setText(f"More {plural(word)}, with no game")
        self.typed.setPlaceholderText(f"Or type real {plural(word)}, then Enter")
        self._clear.setVisible(bool(tallies.typed.draws or tallies.computer.draws))
        self._whose.setVisible(bool(tallies.typed.draws and tallies.computer.draws))
        self._whose.show_value("typed" if tallies.showing_typed else "computer")
