"""A user who knows where things are, and so needs no word of English to visit every screen."""

import re

from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QLabel,
    QLineEdit,
    QScrollArea,
    QScrollBar,
    QStyle,
    QStyleOptionButton,
    QWidget,
)

from bingo_gui import load
from bingo_gui.figures.tabs import TABS
from bingo_gui.files.games.lessons import lessons
from bingo_gui.workspace.play.claims import judged_by_numbers
from tests.ui.test_layout import too_wide
from tests.ui.user import User, pump

EXAMPLES = "icosahedron", "class-of-30", "uk-90", "penney", "loaded-spinner", "party", "fair-stall"
DIALOGS = "print_cards", "check_claim", "nicknames", "export_data", "seconds_per_draw"


class Walker(User):
    def __init__(self, worker, size, pictures):
        super().__init__(worker=worker, size=size)
        self.texts, self.faults, self.screens = set(), set(), 0
        self._pictures = pictures
        draw_text = QPainter.drawText

        def noting(painter, *arguments):
            self.texts.update(each for each in arguments if isinstance(each, str))
            return draw_text(painter, *arguments)

        QPainter.drawText = noting

    def walk(self, places):
        for place in places:
            getattr(self, place)()
        self.texts.update(action.text() for action in self.window.findChildren(QAction))

    def explore(self):
        for name in EXAMPLES:
            self.workspace.saving.open_example(load(name))
            self.settle().workspace.simulations.add(100)
            self.settle().draw(3)
            self.every_view(name)
        self.workspace.saving.open_example(load("us-75"))
        self.settle().click(self.designer.bingo.prizes.more)
        self.look("unfolded")
        self.press("G")
        self.look("results")
        self.press("Esc")
        self.dialogs()

    def teach(self):
        self.press("Alt+2")
        self.look("lessons")
        for number, lesson in enumerate(lessons(), 1):
            self.workspace.saving.open_example(lesson)
            for place in range(len(lesson.steps)):
                self.settle().workspace.programme.go_to(place)
                self.look(f"lesson {number} step {place + 1}")
                self.present(self.window.size().toTuple())
                self.workspace.teaching.reveal()
                self.look(f"lesson {number} step {place + 1} answered")
                self.press("Esc")
        for page in "game", "steps":
            self.window.programmes.turn_to(page)
            self.look(f"lesson {page}")

    def night(self):
        self.press("Alt+3")
        self.look("nights")
        self.workspace.saving.open_example(load("us-night"))
        self.workspace.programme.change("", price=5)
        self.workspace.programme.set_jackpot(20)
        self.every_view("plan")
        for page in "print", "call":
            self.window.programmes.turn_to(page)
            self.look(page)
        self.draw(5)
        self.workspace.awards.give(judged_by_numbers(self.state, "").award)
        self.look("called")
        self.dialogs()
        self.present(self.window.size().toTuple())
        self.draw()
        self.look("hall")
        self.press("Esc")

    def dialogs(self):
        for name in DIALOGS:
            self.window.commands.run(name)
            self.look(name)
            self.dialog.reject()
            pump()

    def every_view(self, name):
        for tab in (tab for index, tab in enumerate(TABS) if self.settle().charts.tabs.isTabVisible(index)):
            self.tab(tab.title)
            for view in tab.offered_views(self.state.record) or [""]:
                self.look(f"{name} {tab.id} {view}")
                self.press("W")

    def look(self, name):
        self.screens += 1
        front = self.settle().dialog or self.window
        picture = front.grab()
        if self._pictures:
            picture.save(str(self._pictures / f"{name.strip()}.png"))
        for widget in filter(QWidget.isVisible, front.findChildren(QWidget)):
            texts = widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()
            self.texts.update(texts, [widget.text()] if isinstance(widget, QAbstractButton | QLabel) else [])
            self.texts.add(widget.placeholderText() if isinstance(widget, QLineEdit) else "")
            if fault := self.fault_of(widget):
                self.faults.add(f"{fault}: {type(widget).__name__} {widget.property('text') or ''}")
        if self.charts.isVisible() and self.charts.tabs.width() < self.charts.tabs.sizeHint().width():
            self.faults.add("The tabs are cut off")

    def fault_of(self, widget):
        if isinstance(widget, QScrollArea) and widget.widget().width() > widget.viewport().width():
            return f"Too wide {too_wide(widget.widget(), widget.viewport().width())[-3:]}"
        if isinstance(widget, QScrollBar) and self.audience and self.audience.isAncestorOf(widget):
            return "It scrolls on the projector"
        if not isinstance(widget, QAbstractButton | QLabel) or not widget.text():
            return ""
        if not widget.parentWidget().rect().contains(widget.geometry()):
            return "Outside its parent"
        wraps = isinstance(widget, QLabel) and widget.wordWrap()
        if wraps and widget.heightForWidth(widget.width()) > widget.height() + 2:
            return "Too low"
        unbroken = re.split(r"[\s-]" if wraps else "\n", widget.text().replace("&&", "&"))
        widest = max(map(widget.fontMetrics().horizontalAdvance, unbroken))
        if widget.inherits("QPushButton"):
            option = QStyleOptionButton()
            option.initFrom(widget)
            room = widget.style().subElementRect(QStyle.SubElement.SE_PushButtonContents, option, widget).width()
            return "Clipped" if widest > room + 2 else ""
        return "Clipped" if widest + 20 * widget.inherits("QCheckBox") > widget.width() else ""
