"""What a screen reader says aloud.

Orca 43 ignores Qt's announcements, but every Orca reads out a change in the description of the control with the focus.
So that control lends its description to the latest news, and has its own back when the focus leaves.
"""

import sys
from functools import cache

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent, QFocusEvent
from PySide6.QtWidgets import QApplication, QTabBar, QTextBrowser, QWidget
from shiboken6 import isValid

_GATHER_MS = 80  # things said together must not cut each other off
_ARRIVAL_MS = 500  # Orca hears nothing from a new window until it has followed the focus there


def announce(widget: QWidget, text: str) -> None:
    """Say `text`, and keep it as the widget's description."""
    describe(widget, text)
    say(text)


def describe(widget: QWidget, text: str) -> None:
    """Give a widget its description in silence."""
    _voice().describe(widget, text)


def say(text: str) -> None:
    """Say `text`, wherever the focus is."""
    _voice().add(text)


def has_finished() -> bool:
    return not _voice().news


class SpokenPage(QTextBrowser):
    """Orca takes a read-only page for a label, and gives only its name. This one speaks when it gets the focus."""

    spoken = ""

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        QTimer.singleShot(_ARRIVAL_MS, self, lambda: say(self.spoken) if self.hasFocus() else None)


class _Voice(QObject):
    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        self.news: list[str] = []
        self._owed: dict[QWidget, tuple[str, str]] = {}  # the description that each has now, and the one it is owed
        self._speaking = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._speaking.timeout.connect(self._speak)
        self._leaving = QTimer(self, singleShot=True, interval=0)  # Orca must hear first that the focus has gone
        self._leaving.timeout.connect(self._settle_up)
        application.focusChanged.connect(self._follow_focus)

    def add(self, text: str) -> None:
        if text and text not in self.news:
            self.news.append(text)
        if self.news and not self._speaking.isActive():
            self._speaking.start()

    def describe(self, widget: QWidget, text: str) -> None:
        """Orca would read out a new description of the focus or of anything around it, so there it is held back."""
        if widget in self._owed or _holds_focus(widget):
            self._owed[widget] = widget.accessibleDescription(), text
        else:
            widget.setAccessibleDescription(text)

    def _speak(self) -> None:
        text = " ".join(self.news)
        self.news.clear()
        if not (focus := QApplication.focusWidget()):
            return
        self._owed[focus] = text, self._own_description(focus)
        if isinstance(focus, QTabBar):  # Orca listens to the tab, which has no description
            _name_tab(focus, text)
        else:
            focus.setAccessibleDescription(text)
        if not QAccessible.isActive():
            return
        if sys.platform != "linux":  # later Orcas would say it twice
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(focus, text))
        elif not (QApplication.activePopupWidget() or isinstance(focus, QTabBar)):
            # Orca follows a tab that a key has turned, and must be called back.
            QAccessible.updateAccessibility(QAccessibleEvent(focus, QAccessible.Event.Focus))

    def _follow_focus(self, _: QWidget | None, focus: QWidget | None) -> None:
        if focus in self._owed:
            self._give_back(focus)
        self._leaving.start()

    def _settle_up(self) -> None:
        self._owed = {widget: owed for widget, owed in self._owed.items() if isValid(widget)}
        for widget in [widget for widget in self._owed if not _holds_focus(widget)]:
            self._give_back(widget)

    def _give_back(self, widget: QWidget) -> None:
        widget.setAccessibleDescription(self._own_description(widget))
        if isinstance(widget, QTabBar):
            _name_tab(widget, "")
        del self._owed[widget]

    def _own_description(self, widget: QWidget) -> str:
        """The description that a widget is owed, or the one that it has if it has set another since."""
        now = widget.accessibleDescription()
        left, owed = self._owed.get(widget, (now, now))
        return owed if now == left else now


@cache
def _voice() -> _Voice:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return _Voice(application)


def _holds_focus(widget: QWidget) -> bool:
    focus = QApplication.focusWidget()
    return focus is not None and widget.isAncestorOf(focus)


def _name_tab(tabs: QTabBar, text: str) -> None:
    """Give the current tab this name, and clear the others'. A tab with no name goes by its title."""
    for index in range(tabs.count()):
        name = text if index == tabs.currentIndex() else ""
        if name != tabs.accessibleTabName(index):
            tabs.setAccessibleTabName(index, name)
