"""What printing anything shares: the preview, the paper, the PDF or the printer, progress and Stop."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QFormLayout, QProgressBar, QWidget

from ...files.disk import write_atomically
from ...model.checked import GameError
from ...model.language import tr
from ...workspace.jobs.threads import Jobs, Task
from ..widgets import theme
from ..widgets.basics import boxed, button, column, label, row, set_style_flag
from ..widgets.dialog import Dialog
from ..widgets.segmented import Segmented
from ..widgets.speech import announce
from .page_preview import PagePreview
from .printer import require_printer, send
from .printout import PAPERS, Printout, page_area, page_layout, usual_paper

# Asks where to save a PDF of this name and ending, in a dialog over the widget, and hands the path to the callable.
AskWhere = Callable[[str, str, Callable[[Path], object], QWidget], object]
Pages = TypeVar("Pages")


@dataclass(frozen=True)
class PrintJob:
    """What the controls ask for."""

    hint: str
    name: str
    ending: str  # of the file's name, after `name`
    make: Callable[[], Printout]  # in a thread
    printed: Callable[[str], object]  # once the pages are out, with a sentence that says where they went


class PaperDialog(Dialog):
    is_one_sided = False  # whatever the printer usually does, as cards must be

    def __init__(self, title: str, jobs: Jobs, ask_where: AskWhere, parent: QWidget) -> None:
        form = QFormLayout(verticalSpacing=8)
        hint = label(role="verdict", wrap=True)
        bar = QProgressBar(textVisible=False)
        stop = button(tr("Stop"), self._stop)
        controls, progress = boxed(form), boxed(row(bar, stop, spacing=10))
        side = boxed(column(controls, hint, None, progress, spacing=12))
        preview = PagePreview(self._show_page)
        buttons = button(tr("Save PDF…"), self._ask_for_file), button(tr("Print…"), self._ask_for_printer)
        super().__init__(title, parent, row(side, preview, spacing=18), buttons=buttons)
        self.form, self.hint, self.bar, self.preview, self.buttons = form, hint, bar, preview, buttons
        self.paper_name = usual_paper()
        self.paper = Segmented(tr("Paper"), {name: name for name in PAPERS}, self._choose_paper)
        self._jobs = jobs
        self._ask_where = ask_where
        self._controls, self._progress, self._stop_button = controls, progress, stop
        self._previewing = self._making = Task()
        self._working = self._handing_over = False
        self._can_print = True
        self.finished.connect(self._leave)
        bar.setAccessibleName(tr("Printing"))
        progress.hide()
        form.setContentsMargins(0, 0, 0, 0)
        px = theme.of(self).px
        side.setFixedWidth(theme.of(self).px_for_words(340))
        room = self.screen().availableSize() - QSize(20, 60)  # less the window's frame
        self.resize(QSize(px(800), px(600)).boundedTo(room).boundedTo(parent.size()))

    def job(self) -> PrintJob:
        """Raises `GameError` where the controls ask for what cannot be printed."""
        raise NotImplementedError

    def refresh(self) -> None:
        self.paper.show_value(self.paper_name)
        self._previewing.stop()
        try:
            self._job = self.job()
        except GameError as error:
            self._refuse(error)
            return
        self._printout = cache(self._job.make)
        self._can_print = True
        self._say(self._job.hint)
        self._show_page(0)

    def reject(self) -> None:
        """Pages that are on their way out cannot be called back, and their cards must be kept."""
        if not self._handing_over:
            super().reject()

    def _leave(self) -> None:
        self._previewing.stop()
        self._making.stop()

    def _choose_paper(self, name: str) -> None:
        self.paper_name = name
        self.refresh()

    def _show_page(self, page: int) -> None:
        printout = self._printout
        height = round(2 * self.height() * self.devicePixelRatio())  # twice the size, so that it shrinks sharply

        def work() -> tuple[QImage, int, int]:
            pages = len(printout().pages)
            shown = min(page, pages - 1)  # the page may have been turned in the preview before this one
            return printout().image(shown, height), shown, pages

        self._previewing.stop()
        self._previewing = self._jobs.start(
            "printing", work, lambda shown: self.preview.show_page(*shown), refused=self._refuse
        )

    def _refuse(self, error: GameError) -> None:
        self._can_print = False
        self.preview.show_page(QImage(), 0, 0)
        self._fail(error)

    def _fail(self, error: GameError) -> None:
        self._working = self._handing_over = False
        self._say(str(error), "error")

    def _say(self, text: str, role: str = "verdict") -> None:
        self.hint.setText(text)
        set_style_flag(self.hint, "role", role)
        announce(self.hint, text)
        self._progress.setVisible(self._working)
        self._stop_button.setEnabled(not self._handing_over)
        for part in self._controls, self.preview:
            part.setEnabled(not self._working)
        for each in self.buttons:
            each.setEnabled(self._can_print and not self._working)

    def _ask_for_file(self) -> None:
        def save(path: Path) -> None:
            doing, done = tr("Saving {name}…", name=path.name), tr("Saved {name}.", name=path.name)
            self._start(Printout.pdf, partial(write_atomically, path), doing, done)

        self._ask_where(self._job.name, self._job.ending, save, self)

    def _ask_for_printer(self) -> None:
        def chosen(accepted: int) -> None:
            if accepted:
                name = Path(printer.outputFileName()).name or printer.printerName()
                to_printer = partial(send, area=page_area(self.paper_name), printer=printer)
                self._start(
                    Printout.pictures, to_printer, tr("Sending to {name}…", name=name), tr("Sent to {name}.", name=name)
                )

        try:
            require_printer()
        except GameError as error:
            self._fail(error)
            return
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageLayout(page_layout(self.paper_name))
        printer.setDocName(self._job.name)
        if self.is_one_sided:
            printer.setDuplex(QPrinter.DuplexMode.DuplexNone)
        dialog = QPrintDialog(printer, self)
        theme.inherit(dialog)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        dialog.finished.connect(chosen)
        QDialog.open(dialog)  # its own `open` wants a slot by name

    def _start(
        self, render: Callable[[Printout], Pages], out: Callable[[Pages], object], doing: str, done: str
    ) -> None:
        """Nothing leaves the app until every page is made, so Stop leaves neither a file nor a sheet of paper."""
        printout, printed = self._printout, self._job.printed

        def hand_over(pages: Pages) -> None:
            self._handing_over = True
            self._say(doing)
            self._making = self._jobs.start(
                "files", partial(out, pages), finish, refused=self._fail, progressed=self._show_progress
            )

        def finish(_: object) -> None:
            self.accept()
            printed(done)

        self._working = True
        self.bar.setValue(0)
        self._say(tr("Making the pages…"))
        self._stop_button.setFocus()
        self._making = self._jobs.start(
            "printing", lambda: render(printout()), hand_over, refused=self._fail, progressed=self._show_progress
        )

    def _show_progress(self) -> None:
        if not self._making.stopped:
            self.bar.setValue(round(100 * (self._making.share_done or 0)))

    def _stop(self) -> None:
        self._making.stop()
        self._working = False
        self._say(tr("Stopped. Nothing was printed, saved or kept."))
