"""The nights to start from, and those that were held before."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ...files.games.examples import NIGHTS, example_table
from ...files.games.lessons import example_night
from ...model.counts import games_count
from ...model.language import tr
from ...model.sittings.plan import Kind
from ...workspace.sitting.classes import label_of
from ...workspace.workspace import Workspace
from ..widgets.basics import button, column, label, list_button

_MOST_EARLIER = 6


class NightList(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._earlier = column(spacing=4)
        self._heading = label(tr("Earlier nights"), "heading")
        examples = [
            list_button(table["name"], games_count(len(table["steps"])), partial(self._open, name))
            for name, table in zip(NIGHTS, map(example_table, NIGHTS), strict=True)
        ]
        own = button(tr("Plan your own, from this game"), workspace.programme.start_night, role="link")
        self.setLayout(column(*examples, own, 6, self._heading, self._earlier, spacing=4))
        workspace.register.changed.connect(self._list_earlier)

    def showEvent(self, event: QShowEvent) -> None:
        self._list_earlier()

    def _open(self, name: str) -> None:
        self._workspace.saving.open_example(example_night(name))

    def _list_earlier(self) -> None:
        while item := self._earlier.takeAt(0):
            if old := item.widget():
                old.hide()
                old.deleteLater()
        nights = [each for each in self._workspace.register.listings if each.kind == Kind.NIGHT][:_MOST_EARLIER]
        for night in nights:
            reopen = partial(self._workspace.saving.open_sitting, night.id)
            self._earlier.addWidget(list_button(night.title, label_of(night, night.kind), reopen))
        self._heading.setVisible(bool(nights))
