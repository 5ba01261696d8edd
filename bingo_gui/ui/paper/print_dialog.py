"""Choosing what to print. New cards are kept with the game, so that they can be played and checked."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLocale, QTimer
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QFormLayout, QProgressBar, QWidget

from ...files.disk import write_atomically
from ...model.cards import Grid, grid_text, text_grid
from ...model.checked import GameError
from ...model.limits import MAX_PRINTED
from ...model.words import counted
from ...simulation.chance import generator
from ...simulation.dealing import deal_different
from ..jobs import Task
from ..lab import Lab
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
    def __init__(self, lab: Lab, ask_where: AskWhere, parent: QWidget) -> None:
        form = QFormLayout()
        hint = label(role="hint", wrap=True)
        bar = QProgressBar(textVisible=False)
        buttons = button("Save PDF…", self._ask_for_file), button("Print…", self._ask_for_printer)
        super().__init__("Print cards", parent, form, hint, bar, buttons=buttons)
        self._lab = lab
        self._ask_where = ask_where
        self._game = game = lab.document.bingo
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
        self._watch = QTimer(self, interval=100)
        self._watch.timeout.connect(lambda: bar.setValue(round(100 * (self._task.share_done or 0))))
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
        rng = generator(self._lab.experiment.seed, "print", self._lab.document.history.count())

        def work() -> tuple[str, ...] | GameError:
            try:
                printed = (
                    tuple(map(grid_text, deal_different(game, rng, count))) if kind == _NEW else game.classroom.printed
                )
                cards: list[tuple[str, Grid | None]] = [("", None)] * count
                if kind != _BLANK:
                    cards = (
                        [(c.name, c.numbers) for c in game.cards]
                        if kind == _PICKED
                        else [("", text_grid(text)) for text in printed]
                    )
                output(Sheets(game, cards, int(choices["page"]), choices["paper"]))
            except GameError as error:
                return error
            return printed

        self._set_working(True)
        self._task = self._lab.jobs.start("printing", work, lambda result: self._finish(result, done))

    def _finish(self, printed: tuple[str, ...] | GameError, done: str) -> None:
        self._set_working(False)
        if isinstance(printed, GameError):
            self.hint.setText(str(printed))
            return
        document = self._lab.document
        self.accept()
        if printed != document.game.classroom.printed:
            self._lab.playback.play_printed(True, printed)
            done += " These cards are now on the stage. B checks a claim; Save keeps the set."
        document.noted.emit(done, False)

    def _set_working(self, working: bool) -> None:
        self._bar.setVisible(working)
        self._watch.start() if working else self._watch.stop()
        for each in self.buttons:
            each.setEnabled(not working)
