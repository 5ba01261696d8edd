"""The commands that are too rare for a button of their own."""

from collections.abc import Iterable

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QPushButton

from ...model.language import tr
from ..widgets.basics import button


def more_button(actions: Iterable[QAction | None], role: str = "") -> QPushButton:
    """None stands for a line between two groups."""
    made = button("•••", role=role, name=tr("More"))
    menu = QMenu(made)
    for action in actions:
        menu.addAction(action) if action else menu.addSeparator()
    made.setMenu(menu)
    return made
