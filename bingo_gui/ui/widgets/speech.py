"""What a screen reader says aloud.

Orca 43 ignores Qt's announcements, but every Orca reads out a change in the description of the control with the focus.
So that control lends its description to the latest news, and has its own back when the focus leaves.
"""

import sys
from functools import cache

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid


def announce(widget: QWidget, text: str) -> None:
    """Say `text`, and keep it as the widget's description."""
    describe(widget, text)
    say(text)


def describe(widget: QWidget, text: str) -> None:
    """Give a widget its description in silence."""
    _voice().describe(widget, text)


def say(text: str) -> None:
    """Wherever the focus is."""
    _voice().add(text)


class _Voice(QObject):
    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        self._news: list[str] = []
        self._owed: dict[QWidget, tuple[str, str]] = {}  # the description that each has now, and the one it is owed
        self._soon = QTimer(self, singleShot=True, interval=0)  # things said together must not cut each other off
        self._soon.timeout.connect(self._speak)
        application.focusChanged.connect(self._give_back)

    def add(self, text: str) -> None:
        if text and text not in self._news:
            self._news.append(text)
            self._soon.start()

    def describe(self, widget: QWidget, text: str) -> None:
        """Orca would read it out from the focus or from anything around it, so there it waits."""
        focus = QApplication.focusWidget()
        if widget in self._owed or (focus and widget.isAncestorOf(focus)):
            self._owed[widget] = widget.accessibleDescription(), text
        else:
            widget.setAccessibleDescription(text)

    def _speak(self) -> None:
        text = " ".join(self._news)
        self._news.clear()
        if not (focus := QApplication.focusWidget()):
            return
        self._owed[focus] = text, self._own_description(focus)
        focus.setAccessibleDescription(text)
        if not QAccessible.isActive():
            return
        if sys.platform != "linux":  # later Orcas would say it twice
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(focus, text))
        elif not QApplication.activePopupWidget():  # Orca follows a turning tab, and must be called back
            QAccessible.updateAccessibility(QAccessibleEvent(focus, QAccessible.Event.Focus))

    def _give_back(self) -> None:
        for widget in filter(isValid, list(self._owed)):
            widget.setAccessibleDescription(self._own_description(widget))
        self._owed.clear()

    def _own_description(self, widget: QWidget) -> str:
        """One that has described itself afresh is owed nothing."""
        now = widget.accessibleDescription()
        left, owed = self._owed.get(widget, (now, now))
        return owed if now == left else now


@cache
def _voice() -> _Voice:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return _Voice(application)
