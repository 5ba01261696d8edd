"""Random clicks, keys, edits, undos, resizes and restarts, during play and in both windows."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from bingo_gui.figures.length_tab import TAB as LENGTH
from bingo_gui.files.games.examples import EXAMPLES, NIGHTS
from bingo_gui.files.games.game_file import load
from bingo_gui.files.games.lessons import lessons
from bingo_gui.model.words import figure
from bingo_gui.studies.answers import solve
from tests.ui.user import pump, wait

KEYS = "Space P P R K H L G M D B V C C W W T X [ ] ] Tab Tab Return Esc Up Down Left Right Backspace PgDown PgDown PgUp O A F5 Shift+F5 Ctrl+1 Ctrl+N Ctrl+D Ctrl+V Ctrl+C Ctrl+P Ctrl+Backspace"  # noqa: E501
UNSAFE = "quit", "manual"
TEXTS = "1", "2", "3", "4", "7", "10", "12", "0", "90", "999", "H", "T", "<b>", "=1+1"


class Monkey:
    def __init__(self, start, seed):
        """`start` opens the app, each time on the same settings."""
        self.start, self.user, self.rng = start, start(), Random(seed)
        self.checked = self.restarts = 0

    def run(self, steps):
        self.user.press("P")
        acts = {self.click: 50, self.drag: 8, self.key: 22, self.text: 8, self.undo: 6, self.resize: 2}
        acts |= {self.example: 3, self.programme: 1.5, self.command: 4, self.restart: 0.5}
        for step in range(1, steps + 1):
            front = QApplication.activePopupWidget() or self.user.dialog
            if front and (
                self.rng.random() < 0.3 or isinstance(front, QFileDialog | QPrintDialog)
            ):  # nothing is written
                front.close()
            else:
                self.rng.choices(list(acts), list(acts.values()))[0]()
            pump()
            if step % 10 == 0:
                self.check()

    def check(self):
        """The chart belongs to the design shown."""
        user = self.user
        wait(lambda: user.charts.settled)
        game, prize = user.game, user.workspace.design.prize
        assert len(user.workspace.simulations.ledger.records) == len(game.prize_names)
        if user.shown:
            assert all(face < len(game.faces) for face in user.shown.draws)
        facts = {name: values for name, *values in user.charts.figure.facts}
        of_each_pupil = "own" in LENGTH.views(game) and user.charts.viewpoint.views.get(LENGTH.id) == "own"
        if user.charts.tab is LENGTH and not of_each_pupil and facts["Mean"][0] != "–":
            truth = solve(game.rules, prize)
            assert facts["Mean"][0] == figure(truth.mean)
            if user.totals.finished == user.totals.games >= 100 and truth.method == "exact":
                assert user.totals.mean == pytest.approx(truth.mean, abs=6 * truth.sd / user.totals.games**0.5 + 1e-9)
            self.checked += 1

    def _target(self):
        audience = self.user.audience
        windows = [self.user.window, *[audience] * bool(audience and audience.isWindow() and audience.isVisible())]
        front = QApplication.activePopupWidget() or self.user.dialog or self.rng.choice(windows)
        widgets = [w for w in front.findChildren(QWidget) if w.isVisible() and w.window() is front and not w.layout()]
        widgets = [
            w for w in widgets if not w.inherits("QLabel") and not w.inherits("QMenuBar") and not w.size().isEmpty()
        ]
        return self.rng.choice(widgets or [front])

    def _point(self, widget):
        return QPoint(self.rng.randrange(widget.width()), self.rng.randrange(widget.height()))

    def click(self):
        widget = self._target()
        self.user.click(widget, self._point(widget))

    def drag(self):
        widget = self._target()
        self.user.drag(widget, *(self._point(widget) for _ in range(3)))

    def key(self):
        self.user.press(self.rng.choice(KEYS.split()))

    def text(self):
        self.user.type(self.rng.choice(TEXTS) + "\n")

    def undo(self):
        self.user.press(*[self.rng.choice(["Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z"])] * self.rng.randint(1, 3))

    def resize(self):
        if not self.user.window.windowState() & Qt.WindowState.WindowFullScreen:
            self.user.window.resize(self.rng.randint(900, 1920), self.rng.randint(460, 1080))

    def example(self):
        if self._is_free:
            self.user.workspace.saving.open_example(load(self.rng.choice(EXAMPLES)))
            self.user.workspace.answers.hidden.set(False)
            self.user.charts.choose("game length")

    def programme(self):
        if self._is_free:
            self.user.workspace.saving.open_example(self.rng.choice([*lessons(), *map(load, NIGHTS * 3)]))

    def command(self):
        """Any that a menu offers."""
        commands = self.user.window.commands
        offered = [
            a for a in self.user.window.actions() if a.isVisible() and a not in map(commands.__getitem__, UNSAFE)
        ]
        if self._is_free:
            self.rng.choice(offered).trigger()

    def restart(self):
        """Nothing is lost: the design with its record, a paper game's calls, and the programme and its place."""
        if not self._is_free:
            return
        self.user.window.close()
        before = _in_hand(self.user)
        self.user.close()
        self.user = self.start()
        changed = [(old, new) for old, new in zip(before, _in_hand(self.user), strict=True) if old != new]
        assert not changed, changed
        self.restarts += 1

    @property
    def _is_free(self):
        return not (self.user.dialog or QApplication.activePopupWidget())


def _in_hand(user):
    state = user.workspace.state
    return state.game, state.plan, None if state.sitting.is_empty else state.sitting, state.place
