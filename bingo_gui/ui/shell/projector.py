"""Where the audience's view is: nowhere, filling the one window, or in a window of its own on a second screen."""

from collections.abc import Callable
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QStackedWidget

from ...model.language import tr
from ...workspace.workspace import Workspace
from ..widgets.basics import on_button
from ..widgets.settings import Settings

if TYPE_CHECKING:
    from ..audience.view import AudienceView

_REFOCUS_MS = 250  # some desktops give the keys to any window that fills a screen


class Projector(QObject):
    moved = Signal()

    def __init__(
        self,
        workspace: Workspace,
        settings: Settings,
        build: Callable[[], "AudienceView"],
        pages: QStackedWidget,
        window: QMainWindow,
    ) -> None:
        """`pages` holds the desk, and takes the view in front of it."""
        super().__init__(window)
        self.view: AudienceView | None = None  # built when it is first wanted
        self._workspace = workspace
        self._settings = settings
        self._build = build
        self._pages = pages
        self._window = window
        self._state_before: Qt.WindowState | None = None  # while the window is presenting
        self._chose_hall = False
        settings.presenting.changed.connect(self._present)
        settings.audience_window.changed.connect(self._open_window)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.screenAdded.connect(self._screens_changed)
        application.screenRemoved.connect(self._screens_changed)

    @property
    def showing(self) -> "AudienceView | None":
        return self.view if self._settings.presenting.value or self._settings.audience_window.value else None

    def toggle(self) -> None:
        """Present uses a second screen if there is one, and asks which if there are more."""
        others = self._other_screens()
        if self.showing:
            self.leave()
        elif len(others) < 2:
            (self._settings.audience_window if others else self._settings.presenting).set(True)
        else:
            self._ask_which(others).addAction(tr("On this screen"), partial(self._settings.presenting.set, True))

    def toggle_window(self) -> None:
        is_open, others = self._settings.audience_window.value, self._other_screens()
        if is_open or len(others) < 2:
            self._settings.audience_window.set(not is_open)
        else:
            self._ask_which(others)

    def close(self) -> None:
        """A window that is closed on purpose stays closed at the next start; one that a crash took comes back."""
        self._settings.audience_window.set(False)
        if self.view and not self.view.parentWidget():
            self.view.setParent(self._window)  # to be deleted with it

    def _ask_which(self, screens: list[QScreen]) -> QMenu:
        menu = QMenu(self._window)
        for screen in screens:
            size = f"{screen.size().width()}×{screen.size().height()}"
            menu.addAction(
                on_button(tr("On {screen}, {size}", screen=screen.model() or screen.name(), size=size), 60),
                partial(self._use, screen),
            )
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self._window.geometry().center())
        return menu

    def leave(self) -> None:
        self._settings.presenting.set(False)
        self._settings.audience_window.set(False)

    def other_screen(self) -> QScreen | None:
        others = self._other_screens()
        return next(chain((each for each in others if each.name() == self._settings.screen.value), others), None)

    def _other_screens(self) -> list[QScreen]:
        return [screen for screen in QGuiApplication.screens() if screen is not self._window.screen()]

    def _use(self, screen: QScreen) -> None:
        self._settings.screen.set(screen.name())
        self._settings.audience_window.set(True)

    def follow_screens(self) -> None:
        """A full-screen window whose screen has gone would be put over the laptop's."""
        if not (self.view and self._settings.audience_window.value):
            return
        if self.other_screen():
            self._place()
        elif self.view.isFullScreen():
            self.view.hide()
            self._workspace.notices.say(
                tr("The second screen has gone. Its picture returns when it is plugged in again.")
            )

    def _screens_changed(self) -> None:
        QTimer.singleShot(0, self, self.follow_screens)  # once Qt has moved the windows

    def _present(self) -> None:
        if self._settings.presenting.value:
            self._settings.audience_window.set(False)
        self._place()

    def _open_window(self) -> None:
        if self._settings.audience_window.value:
            self._settings.presenting.set(False)
        self._place()

    def _place(self) -> None:
        presenting, apart = self._settings.presenting.value, self._settings.audience_window.value
        self._choose_audience(shown=presenting or apart)
        if not self.view and (presenting or apart):
            self.view = self._build()
            self.view.closed.connect(lambda: self._settings.audience_window.set(False))
        if view := self.view:
            self._fill_screen(presenting)
            self._pages.setCurrentIndex(0)
            if presenting:
                view.setWindowState(Qt.WindowState.WindowNoState)
                view.setWindowFlags(Qt.WindowType.Widget)
                self._pages.setCurrentIndex(self._pages.addWidget(view))
            elif apart:
                self._set_apart(view)
            else:
                view.hide()
        self.moved.emit()

    def _fill_screen(self, wanted: bool) -> None:
        if wanted and self._state_before is None:
            self._state_before = self._window.windowState()
            # Added to the earlier state: on Wayland, a maximised window that loses that state is closed.
            self._window.setWindowState(self._state_before | Qt.WindowState.WindowFullScreen)
        elif not wanted and self._state_before is not None:
            self._window.setWindowState(self._state_before)
            self._state_before = None

    def _set_apart(self, view: "AudienceView") -> None:
        self._pages.removeWidget(view)
        view.setParent(None, Qt.WindowType.Window)  # an owned window would be minimised with the laptop's
        view.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        view.setWindowIcon(self._window.windowIcon())
        view.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        if screen := self.other_screen():
            view.setScreen(screen)
            view.setGeometry(screen.geometry())
            view.showFullScreen()
            QTimer.singleShot(_REFOCUS_MS, self, self._window.activateWindow)
        else:
            view.resize(self._window.size() * 0.6)
            view.showNormal()
            self._workspace.notices.say(tr("There is one screen. Extend the desktop to the projector, or use Present."))

    def _choose_audience(self, *, shown: bool) -> None:
        """A room that holds printed cards is a hall, unless it is having a lesson."""
        live, programme = self._workspace.round, self._workspace.programme
        if shown and live.cards and live.cards.printed and not (programme.step or live.in_hall.value):
            self._chose_hall = True
            live.in_hall.set(True)
        elif self._chose_hall and not shown:
            self._chose_hall = False
            self._workspace.history.revise(lambda _: {"in_hall": False})
