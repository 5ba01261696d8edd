"""Choosing what to print. New cards are kept with the game, so that they can be played and checked."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QFormLayout, QProgressBar, QWidget

from ...files.disk import write_atomically
from ...model.cards import Grid, grid_text
from ...model.checked import GameError
from ...model.fixed_cards import FixedCards
from ...model.limits import MAX_PRINTED
from ...model.words import counted
from ...simulation.dealing import deal_different
from ...workspace.design import Design
from ...workspace.jobs import Jobs, Task
from ...workspace.state import Chance
from ..widgets import theme
from ..widgets.basics import Chooser, button, label
from ..widgets.dialog import Dialog
from ..widgets.segmented import Segmented
from ..widgets.stepper import Stepper
from .card_sheets import PAPERS, Sheets

_NEW = "New cards, all different"
_BLANK = "Blank grids to fill in"
_AGAIN = "The set printed before"
_PICKED = "The picked cards"

# Asks where to save the PDF, in a dialog over the widget, and hands the path to the callable.
AskWhere = Callable[[Callable[[Path], object], QWidget], object]


class PrintDialog(Dialog):
    def __init__(self, design: Design, jobs: Jobs, chance: Chance, ask_where: AskWhere, parent: QWidget) -> None:
        form = QFormLayout()
        hint = label(role="hint", wrap=True)
        bar = QProgressBar(textVisible=False)
        buttons = button("Save PDF…", self._ask_for_file), button("Print…", self._ask_for_printer)
        super().__init__("Print cards", parent, form, hint, bar, buttons=buttons)
        self._design = design
        self._jobs = jobs
        self._chance = chance
        self._ask_where = ask_where
        self._game = game = design.bingo
        self._task = Task()
        self._bar = bar
        self.hint = hint
        self.buttons = buttons
        american = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
        self._choices = {"page": "4", "paper": "Letter" if american else "A4"}
        self.kind = Chooser("What to print")
        self.kind.addItems([_AGAIN] * bool(game.classroom.printed) + [_PICKED if game.cards else _NEW, _BLANK])
        self.kind.currentIndexChanged.connect(self._show)
        self.count = Stepper("Number of cards", 1, MAX_PRINTED, lambda _: self._show(), "card")
        self.count.show_value(min(game.players, MAX_PRINTED) if game.players > 1 else 30)
        self.to_a_page = Segmented("Cards to a page", {n: n for n in "1246"}, lambda n: self._choose("page", n))
        self.paper = Segmented("Paper", {name: name for name in PAPERS}, lambda name: self._choose("paper", name))
        for text, field in (
            ("Print", self.kind),
            ("How many", self.count),
            ("To a page", self.to_a_page),
            ("Paper", self.paper),
        ):
            form.addRow(text, field)
        self.finished.connect(lambda: self._task.stop())
        bar.setAccessibleName("Printing")
        bar.hide()
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance(_NEW) * 2 + 40)
        hint.setMinimumHeight(3 * self.fontMetrics().height())
        self._show()

    def _choose(self, key: str, value: str) -> None:
        self._choices[key] = value
        self._show()

    def _show(self) -> None:
        kind = self.kind.currentText()
        game = self._game
        self.to_a_page.show_value(self._choices["page"])
        self.paper.show_value(self._choices["paper"])
        self.count.setEnabled(kind in (_NEW, _BLANK))
        if kind in (_AGAIN, _PICKED):
            self.count.show_value(len(game.classroom.printed if kind == _AGAIN else game.cards))
        pages = counted(-(-self.count.box.value() // int(self._choices["page"])), "page")
        kept = " They are numbered, and kept with the game, so that a claim can be checked."
        kept += " They replace the set printed before." * bool(game.classroom.printed)
        self.hint.setText(f"{pages}.{kept if kind == _NEW else ''}")

    def _ask_for_file(self) -> None:
        def save(path: Path) -> None:
            self._start(lambda sheets: write_atomically(path, sheets.pdf()), f"Saved {path.name}.")

        self._ask_where(save, self)

    def _ask_for_printer(self) -> None:
        def chosen(accepted: int) -> None:
            if accepted:
                self._start(lambda sheets: sheets.paint(printer), "Sent to the printer.")

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageLayout(Sheets(self._game, (), 1, self._choices["paper"]).page_layout)
        dialog = QPrintDialog(printer, self)
        theme.inherit(dialog)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        dialog.finished.connect(chosen)
        QDialog.open(dialog)  # its own `open` wants a slot by name

    def _start(self, output: Callable[[Sheets], object], done: str) -> None:
        game = self._game
        kind = self.kind.currentText()
        choices = dict(self._choices)
        self.count.box.interpretText()
        count = self.count.box.value()
        rng = self._chance.for_printing()

        def work() -> FixedCards:
            if kind == _PICKED:
                cards = FixedCards(len(game.cards), True, picked=game.cards)
            else:
                new = tuple(map(grid_text, deal_different(game, rng, count))) if kind == _NEW else ()
                cards = FixedCards(len(new or game.classroom.printed), True, printed=new or game.classroom.printed)
            faces: list[tuple[str, Grid | None]] = [("", None)] * count
            if kind != _BLANK:
                faces = [
                    (cards.picked[player].name if cards.picked else "", grid) for player, grid in enumerate(cards.grids)
                ]
            output(Sheets(game, faces, int(choices["page"]), choices["paper"]))
            return cards

        self._set_working(True)
        self._task = self._jobs.start(
            "printing", work, partial(self._finish, kind, done), refused=self._fail, progressed=self._show_progress
        )

    def _show_progress(self) -> None:
        if not self._task.stopped:
            self._bar.setValue(round(100 * (self._task.share_done or 0)))

    def _fail(self, error: GameError) -> None:
        self._set_working(False)
        self.hint.setText(str(error))

    def _finish(self, kind: str, done: str, cards: FixedCards) -> None:
        self.accept()
        if kind == _NEW:
            self._design.use_printed(cards.printed, f"{done} These cards are now on the stage, and B checks a claim.")
            return
        if kind == _PICKED and self._game.callers == 1:
            self._design.play_on_paper(True)
            done += " The stage now waits at each win, and B checks a claim."
        self._design.notices.say(done)

    def _set_working(self, working: bool) -> None:
        self._bar.setVisible(working)
        for each in self.buttons:
            each.setEnabled(not working)
