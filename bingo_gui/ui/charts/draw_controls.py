"""Beside the Draws tab: more draws by the computer, or real ones typed in."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from ...model.language import numeral, tr
from ...model.limits import MAX_IN_DRAWS
from ...workspace.play.draws import Draws
from ...workspace.workspace import Workspace
from ..widgets.basics import boxed, button, column, label, row, tip, wrapping_row
from ..widgets.segmented import Segmented
from ..widgets.stepper import Stepper


class _TypedDraws(QLineEdit):
    def __init__(self, draws: Draws) -> None:
        super().__init__()
        self.setAccessibleName(tr("Real draws to count"))
        self.setToolTip(tip(tr("Type or paste results with spaces between, then Enter. 3+4 gives what two dice show.")))
        self._draws = draws

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or not self.text().strip():
            super().keyPressEvent(event)
        elif self._draws.enter(self.text()):
            self.clear()


class DrawControls(QWidget):
    def __init__(self, workspace: Workspace, changed: Callable[[], object]) -> None:
        super().__init__()
        self._workspace = workspace
        self._draws = draws = workspace.draws
        self._changed = changed
        self._heading = label(role="heading")
        self._clear = button(tr("Clear"), self._clear_them, role="link", name=tr("Clear the tally"))
        more = (
            button(f"+{numeral(n)}", partial(self.add, n), name=tr("{number} more draws", number=n))
            for n in (10, 100, 10_000)
        )
        self.typed = _TypedDraws(draws)
        whose = {"typed": tr("Ours"), "computer": tr("Computer's")}
        self._whose = Segmented(tr("Whose draws"), whose, lambda key: draws.show(typed=key == "typed"))
        self.in_draws = Stepper(tr("Draws in a run"), 1, MAX_IN_DRAWS, self._choose_run)
        self._run = boxed(wrapping_row(label(tr("Draws in a run, n")), self.in_draws, spacing=8))
        self.setLayout(
            column(self._run, wrapping_row(self._heading, None, self._clear), row(*more), self.typed, self._whose)
        )

    def refresh(self, run: tuple[int, int] | None) -> None:
        """`run` is the number of draws in a run and the most allowed, or None where the chart counts single draws."""
        state, tallies = self._workspace.state, self._draws.tallies
        self._run.setVisible(bool(run))
        if run:
            self.in_draws.show_value(*run)
        self._heading.setText(tr("Simulate more runs") if run else tr("More draws, with no game"))
        self.typed.setPlaceholderText(tr("Or type real ones, then Enter"))
        self.typed.setVisible(not run)
        self._clear.setVisible(bool(state.view.runs if run else tallies.shown.draws))
        self._whose.setVisible(bool(tallies.typed.draws and tallies.computer.draws and not run))
        self._whose.show_value("typed" if tallies.shows_typed else "computer")

    def add(self, count: int) -> None:
        """Simulate this many more draws or runs, whichever the chart counts."""
        view = self._workspace.state.view
        view.add_runs(count) if view.counts_runs else self._draws.add(count)
        self._changed()

    def _clear_them(self) -> None:
        view = self._workspace.state.view
        view.clear_runs() if view.counts_runs else self._draws.clear()
        self._changed()

    def _choose_run(self, draws: int) -> None:
        view = self._workspace.state.view
        view.in_draws, view.count_marker = draws, None
        self._changed()
