"""What `FigureView` and `Export` ask of the widget that shows one kind of body."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter


@dataclass(frozen=True)
class Painting:
    """A page as it is exported."""

    size: QSize
    paint: Callable[[QPainter], object]
    in_any_thread: bool = False  # it paints with no help from a widget
    note: str = ""  # to go before the footnote


class Page(Protocol):
    def show_body(self, body: Any, /) -> None:
        """Show a body of the page's own kind. None clears the page, so that no hidden answer lingers on it."""

    def for_export(self) -> Painting: ...
