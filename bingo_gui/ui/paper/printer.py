"""Handing finished pages to a printer.

Qt cannot abort a job on CUPS: whatever was painted is printed. So the printer is started only once every page is ready.
"""

import ctypes
import sys
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPicture
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo

from ...model.checked import GameError
from ...model.language import tr
from ...model.progress import checkpoint

_FIRST_CUPS_ERROR = 0x400


def require_printer() -> None:
    if not QPrinterInfo.availablePrinterNames():
        raise GameError(tr("No printer is set up on this computer. Save a PDF, and print that somewhere else."))


def is_stopped(state: QPrinter.PrinterState) -> bool:
    """On Windows, Qt calls any warning an error, even low toner, and the queue holds the job until it can print."""
    return state == QPrinter.PrinterState.Error and sys.platform != "win32"


def send(pictures: Sequence[QPicture], area: QRectF, printer: QPrinter) -> None:
    """Each picture covers `area`, which is fitted to whatever paper the printer has."""
    is_real = printer.outputFormat() == QPrinter.OutputFormat.NativeFormat  # its dialog may offer a file instead
    if is_real and is_stopped(QPrinterInfo(printer).state()):
        raise _refusal(printer, tr("it is stopped, or has a fault"))
    if not (is_real and printer.supportsMultipleCopies()):
        pictures = [*pictures] * printer.copyCount()
    painter = QPainter()
    if not painter.begin(printer):
        raise _refusal(printer, tr("it could not be started"))
    fit = min(printer.width() / area.width(), printer.height() / area.height())
    try:
        # Playing a picture scales it from the screen's resolution to the printer's.
        painter.scale(*[fit * pictures[0].logicalDpiX() / printer.logicalDpiX()] * 2)
        for index, picture in enumerate(pictures):
            checkpoint(index / len(pictures))
            if index and not printer.newPage():
                printer.abort()
                raise _refusal(printer, tr("it gave up at page {index}", index=index + 1))
            painter.drawPicture(0, 0, picture)
    finally:
        ended = painter.end()
    if not ended or printer.printerState() in (QPrinter.PrinterState.Error, QPrinter.PrinterState.Aborted):
        raise _refusal(printer, tr("it reported a fault"))
    if sys.platform == "linux" and is_real:
        _ask_cups(printer)


def _ask_cups(printer: QPrinter) -> None:
    """Qt drops the answer that CUPS gave to the job, but CUPS keeps it for this thread."""
    cups = ctypes.CDLL("libcups.so.2")
    cups.cupsLastErrorString.restype = ctypes.c_char_p
    if cups.cupsLastError() >= _FIRST_CUPS_ERROR:
        raise _refusal(printer, (cups.cupsLastErrorString() or b"?").decode(errors="replace").rstrip("."))


def _refusal(printer: QPrinter, reason: str) -> GameError:
    name = printer.outputFileName() or printer.printerName()
    return GameError(
        tr("{name} did not take the pages: {reason}. Choose another printer, or save a PDF.", name=name, reason=reason)
    )
