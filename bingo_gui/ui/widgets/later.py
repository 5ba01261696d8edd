"""Building a widget only when it is first wanted, so that the window opens sooner."""

from collections.abc import Callable
from typing import Generic, TypeVar, cast

from PySide6.QtWidgets import QLayout, QWidget

Made = TypeVar("Made", bound=QWidget)


class Later(QWidget, Generic[Made]):
    """An unseen stand-in, which keeps a widget's place in a layout until it is built."""

    def __init__(self, build: Callable[[], Made]) -> None:
        super().__init__()
        self._build = build
        self._made: Made | None = None
        self.hide()

    @property
    def is_on(self) -> bool:
        return bool(self._made and not self._made.isHidden())

    def made(self) -> Made:
        """The widget, which starts hidden."""
        if self._made is None:
            self._made = made = self._build()
            parent = cast(QWidget, self.parentWidget())
            cast(QLayout, parent.layout()).replaceWidget(self, made)
            made.stackUnder(self)  # a screen reader takes children in their stacking order
            made.hide()
        return self._made

    def shown_if(self, wanted: object) -> Made | None:
        """Shows or hides the widget, and returns it if it shows."""
        if wanted or self._made:
            self.made().setVisible(bool(wanted))
        return self._made if wanted else None
