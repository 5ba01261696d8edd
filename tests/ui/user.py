"""Drives a real window. Clicks and keys enter where the system's would, so Qt decides what they hit."""

from dataclasses import replace
from time import monotonic, sleep

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QAccessible, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLineEdit, QScrollArea
from shiboken6 import isValid

from bingo_gui import load
from bingo_gui.ui.shell.launch import application
from bingo_gui.ui.shell.window import Window
from bingo_gui.ui.widgets import speech
from tests.rooms import HasRoom

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def pump():
    for _ in range(4):  # a change of size reaches one more layout each time
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def handle_of(window):
    """PySide invalidates what `windowHandle` returns as soon as the widget's own wrapper is collected."""
    return next(
        handle for handle in QApplication.topLevelWindows() if handle.isVisible() and handle.winId() == window.winId()
    )


def wait(condition):
    """The limit only keeps a broken test from hanging."""
    end = monotonic() + 90
    pump()
    while not condition():
        assert monotonic() < end, "it never happened"
        sleep(0.001)
        pump()


class User(HasRoom):
    def __init__(self, game="icosahedron", *, worker, seed=1, size=(1366, 768), folder=None, animate=False, **changes):
        application().setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
        game = replace(load(game), **changes) if isinstance(game, str) else game
        self.window = Window(game, seed, worker, folder)
        self.workspace, self.settings = self.window.workspace, self.window.settings
        self.settings.animate.set(animate)
        self.designer, self.stage, self.charts = self.window.designer, self.window.stage, self.window.charts
        self.window.resize(*size)
        self.window.show()
        self.settle()

    game = property(lambda self: self.workspace.design.game)
    state = property(lambda self: self.workspace.state)
    shown = property(lambda self: self.workspace.round.shown)
    totals = property(lambda self: self.workspace.simulations.ledger.records[self.workspace.design.prize].totals)
    figure = property(lambda self: self.settle().charts.figure)
    facts = property(lambda self: {name: values for name, *values in self.figure.facts})
    audience = property(lambda self: self.window.projector.view)
    note = property(lambda self: self.window.note.text.text() if self.window.note.isVisible() else "")
    dialog = property(lambda self: QApplication.activeModalWidget())

    @property
    def heard(self):
        """What a screen reader is given to say about the control with the focus."""
        self.settle()
        wait(speech.has_finished)
        return QAccessible.queryAccessibleInterface(QApplication.focusWidget()).text(QAccessible.Text.Description)

    def settle(self):
        wait(lambda: self.window.settled or self.workspace.jobs.closed)
        pump()
        return self

    def series(self, name):
        return next(series for series in self.figure.chart.series if series.name == name)

    def close(self):
        if not isValid(self.window):  # the test has closed it already
            return
        for dialog in self.window.findChildren(QDialog):
            dialog.reject()
        self.window.close()
        self.window.shut_down()
        self.window.deleteLater()
        pump()

    def find(self, text):
        buttons = (self.dialog or self.window).findChildren(QAbstractButton)
        found = [b for b in buttons if b.isVisible() and text in (b.text().strip("▶▾ "), b.accessibleName())]
        assert found, f"no button {text!r}"
        return found[0]

    def unfold(self):
        self.click("More ways…")
        return self.settle()

    def click(self, target, point=None):
        """A button by its text, or a widget, at a point in it."""
        self.drag(self.find(target) if isinstance(target, str) else target, point)

    def drag(self, widget, *points, each=pump):
        pump()
        points = [QPointF(widget.rect().center() if point is None else point).toPoint() for point in points]
        for area in widget.window().findChildren(QScrollArea):
            if area.widget().isAncestorOf(widget):
                place = widget.mapTo(area.widget(), points[0])
                area.ensureVisible(place.x(), place.y(), 0, 20)
        handle, places = handle_of(widget.window()), [widget.mapTo(widget.window(), point) for point in points]
        # The far end of a widget that is half scrolled away may lie outside the window.
        places[1:] = [QPoint(place.x(), min(max(place.y(), 0), handle.height() - 1)) for place in places[1:]]
        QTest.mousePress(handle, LEFT, PLAIN, places[0])
        for place in places[1:]:
            QTest.mouseMove(handle, place)
            each()
        if not QApplication.activePopupWidget() or widget.window() is QApplication.activePopupWidget():
            QTest.mouseRelease(handle, LEFT, PLAIN, places[-1])
        else:
            QTest.mouseRelease(handle_of(QApplication.activePopupWidget()), LEFT, PLAIN, QPoint(-500, -500))
        pump()

    def press(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(self._front(), combination.key(), combination.keyboardModifiers())
            pump()

    def hold(self, key, repeats=15):
        """As the system sends a key that is held down."""
        combination = QKeySequence(key)[0]
        for repeat in range(repeats):
            QTest.simulateEvent(
                QApplication.focusWidget(), True, combination.key(), combination.keyboardModifiers(), "", repeat > 0
            )
            self.settle()

    def type(self, text):
        for mark in text:
            self.press("Return") if mark == "\n" else QTest.keyClick(self._front(), mark)
        pump()

    def fill(self, box, text):
        self.click(box)
        self.press("Ctrl+A")
        self.type(f"{text}\n")

    def menu(self, *path):
        """From the menu bar or a button, down to an item."""
        bar = self.window.menuBar()
        top = next((action for action in bar.actions() if action.text() == f"&{path[0]}"), None)
        self.click(bar, bar.actionGeometry(top).center()) if top else self.click(path[0])
        for text in path[1:]:
            menu = QApplication.activePopupWidget()
            self.click(menu, menu.actionGeometry(next(a for a in menu.actions() if a.text() == text)).center())

    def pick(self, opener, title):
        """From the grid of pictures that a button opens."""
        self.click(opener)
        grid = QApplication.activePopupWidget()
        item = grid.item([picture.title for picture in grid.pictures].index(title))
        grid.scrollToItem(item)
        self.click(grid.viewport(), grid.visualItemRect(item).center())
        return self.settle()

    def example(self, title):
        return self.pick("Examples", title)

    def night(self, title):
        self.click("Bingo night")
        self.click(title)
        return self.settle()

    def export(self, what, kind, path):
        self.settle().menu("File", "Export the data…")
        self.click(self.find(what), QPoint(10, 8))
        self.click(f"Save as {kind}…")
        self.name_file(path)

    def choose(self, chooser, text):
        self.click(chooser)
        view = chooser.view()
        self.click(view.viewport(), view.visualRect(view.model().index(chooser.findText(text), 0)).center())
        assert not view.isVisible()

    def tab(self, title):
        self.settle()
        tabs = self.charts.tabs
        self.click(tabs, tabs.tabRect(next(i for i in range(tabs.count()) if tabs.tabText(i) == title)).center())
        self.settle()

    def present(self, size=(1024, 768)):
        """As if on a screen of this size."""
        self.press("F5")
        self.window.setWindowState(Qt.WindowState.WindowNoState)
        self.window.resize(*size)
        return self.settle().audience

    def name_file(self, path):
        assert isinstance(self.dialog, QFileDialog)
        self.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        self.press("Return")
        self.settle()

    def draw(self, times=1):
        for _ in range(times):
            self.press("Space")
            self.settle()

    def finish_game(self):
        while not self.shown.over:
            self.draw()

    def _front(self):
        """A dialog may open while the focus is on its way, so each try looks again."""
        for _ in range(100):
            front = QApplication.activePopupWidget() or self.dialog or self.window
            if QApplication.activePopupWidget() or front.isActiveWindow():
                return handle_of(front)
            front.activateWindow()
            sleep(0.005)
            pump()
        raise AssertionError(f"{front}, visible: {front.isVisible()}, lost the keys to {QApplication.focusWindow()}")
