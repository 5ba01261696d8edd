"""Choosing, naming and forgetting classes, and finding earlier classes and nights."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from ...model.cards.names import is_made_up
from ...model.language import tr
from ...model.sittings.plan import Kind
from ...model.words import labelled, listed, sentences, shortened
from ...workspace.sitting.classes import label_of
from ...workspace.workspace import Workspace
from ..widgets import theme
from ..widgets.basics import button, column, label, on_button
from ..widgets.dialog import Dialog, ask_for_text

_IN_SIGHT = 14


class ClassCommands:
    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        self._workspace = workspace
        self._classes = workspace.classes
        self._window = window

    def ask_for_new(self) -> None:
        ask_for_text(self._window, tr("New class"), tr("What is the class called? For example: 7B"), "", self._start)

    def _start(self, name: str) -> None:
        """A new class begins a lesson at its first step."""
        before = self._classes.sitting.id
        self._classes.start(name)
        if self._workspace.state.kind == Kind.LESSON and self._classes.sitting.id != before:
            self._workspace.programme.go_to(0)

    def _bring_in(self, name: str) -> None:
        """A class that is known from another lesson. What was entered here under no name may be theirs."""
        if self._classes.sitting.name or self._classes.sitting.is_empty:
            self._start(name)
            return
        about = {"name": on_button(name)}
        choices = (
            button(tr("No: {name} starts afresh", **about), partial(self._start, name)),
            button(tr("Yes: they belong to {name}", **about), partial(self._classes.rename, name)),
        )
        question = label(tr("Do the cards and results here belong to {name}?", name=shortened(name, 40)), wrap=True)
        dialog = Dialog(tr("Change class"), self._window, question, buttons=choices)
        for choice in choices:
            choice.clicked.connect(dialog.accept)
        dialog.open()

    def ask_for_name(self) -> None:
        now = self._classes.sitting.name
        ask_for_text(self._window, tr("Name this class"), tr("What is this class called?"), now, self._classes.rename)

    def ask_to_forget(self) -> None:
        """The one command that Undo cannot take back, and so the one that asks."""
        state, sittings = self._workspace.state, self._classes.same_class
        name = shortened(state.sitting.name, 40)
        question = tr("Forget {name} for good?", name=name) if name else tr("Forget this class for good?")
        if state.kind == Kind.NIGHT:
            question = tr("Forget the night of {date} for good?", date=label_of(state.sitting, state.kind))
        titles = listed([f"“{shortened(title, 40)}”" for title in dict.fromkeys(each.title for each in sittings)])
        lead = label(question, "lead", wrap=True)
        what = tr(
            "Its names, cards and results in {titles} will be removed from this computer. Undo cannot bring them back.",
            titles=titles,
        )
        forget = button(tr("Forget"), self._classes.forget)
        warning = label(sentences(what, tr("Files that you saved remain.")), wrap=True)
        dialog = Dialog(tr("Forget"), self._window, lead, warning, buttons=(forget,))
        forget.setDefault(False)  # so that Enter alone forgets nothing
        forget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        dialog.cancel.setFocus()  # and neither does Space, which is also the key for Draw
        forget.clicked.connect(dialog.accept)
        dialog.setMinimumWidth(theme.of(dialog).px(440))
        dialog.open()

    def list_all(self, menu: QMenu) -> None:
        """Every kept sitting, with its plan's name."""
        menu.clear()
        for older in menu.findChildren(QMenu):
            older.deleteLater()
        for place, each in enumerate(self._workspace.register.listings):
            menu = menu.addMenu(tr("Older")) if place and not place % _IN_SIGHT else menu
            text = on_button(labelled(label_of(each, each.kind), shortened(each.title, 40)), 90)
            menu.addAction(text, partial(self._workspace.saving.open_sitting, each.id))
        if menu.isEmpty():
            menu.addAction(tr("None yet")).setEnabled(False)

    def list_for_plan(self, menu: QMenu) -> None:
        """The other sittings of the plan in hand, and what can be done with this one."""
        state, classes = self._workspace.state, self._classes
        is_night, is_empty = state.kind == Kind.NIGHT, state.sitting.is_empty
        menu.clear()
        for each in classes.others[:_IN_SIGHT]:
            go = self._workspace.saving.open_sitting if is_night else classes.switch_to
            menu.addAction(on_button(label_of(each, each.kind), 60), partial(go, each.id))
        for name in () if is_night else classes.names_elsewhere[:_IN_SIGHT]:
            menu.addAction(on_button(name, 40), partial(self._bring_in, name))
        menu.addSeparator()
        if not is_night:
            menu.addAction(tr("New class…"), self.ask_for_new)
            menu.addAction(tr("Name this class…"), self.ask_for_name)
        forget = tr("Forget this night…") if is_night else tr("Forget this class…")
        menu.addAction(forget, self.ask_to_forget).setEnabled(not is_empty)


def ask_to_give_cards(workspace: Workspace, window: QWidget) -> None:
    """A lesson is sent to others, so a name goes into it only if the user says that it is no pupil's."""
    give = workspace.programme.give_cards_to_the_lesson
    names = [name for name in workspace.design.game.player_names if not is_made_up(name)]
    if not names:
        give(keep_names=True)
        return
    what = tr("The lesson's file will hold these cards. They are named {names}.", names=shortened(listed(names), 120))
    choices = (
        button(tr("Number the cards"), partial(give, keep_names=False)),
        button(tr("They are not pupils: keep the names"), partial(give, keep_names=True)),
    )
    dialog = Dialog(tr("Give the cards to the lesson"), window, label(what, wrap=True), buttons=choices)
    for choice in choices:
        choice.clicked.connect(dialog.accept)
    dialog.open()


class SittingChooser(QWidget):
    """Says whose sitting is in hand, and that it is kept. Its menu leads to the others."""

    def __init__(self, workspace: Workspace, commands: ClassCommands) -> None:
        super().__init__()
        self._workspace = workspace
        self.button = button("", role="chooser", name=tr("Class or night in hand"))
        self.button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.button.setMenu(menu := QMenu(self))
        menu.aboutToShow.connect(lambda: commands.list_for_plan(menu))
        self.kept = label(role="hint", wrap=True)
        self.setLayout(column(self.button, self.kept, spacing=2))
        workspace.classes.changed.connect(self._show)

    def showEvent(self, event: QShowEvent) -> None:
        self._show()

    def _show(self) -> None:
        if not self.isVisible():
            return
        state, others = self._workspace.state, self._workspace.classes.others
        named = state.kind == Kind.NIGHT or state.sitting.name or (others and not state.sitting.is_empty)
        whose = label_of(state.sitting, state.kind) if named else tr("A new class") if others else tr("Your class")
        self.button.setText(f"{on_button(whose, 34)}  ▾")
        is_kept = self._workspace.keeper and not state.sitting.is_empty
        self.kept.setText(
            tr("It is kept on this computer.") if is_kept else tr("Earlier ones are in this list.") if others else ""
        )
        self.kept.setVisible(bool(self.kept.text()))
