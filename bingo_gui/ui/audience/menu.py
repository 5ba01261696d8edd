"""The commands that are too rare for a button of their own."""

from collections.abc import Iterable

from PySide6.QtWidgets import QMenu, QPushButton

from ...model.language import tr
from ..widgets.actions import Actions
from ..widgets.basics import button


def more_button(actions: Actions, groups: Iterable[Iterable[str]], role: str = "") -> QPushButton:
    """A button whose menu has the named actions, with a line between each group and the next."""
    made = button("•••", role=role, name=tr("More"))
    menu = QMenu(made)
    for group in groups:
        menu.addActions([actions[name] for name in group])
        menu.addSeparator()
    made.setMenu(menu)
    return made
