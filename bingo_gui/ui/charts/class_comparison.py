"""Beside a chart of the class's results: this class alone, beside another, or pooled with it."""

from PySide6.QtWidgets import QWidget

from ...model.language import tr
from ...model.words import shortened
from ...workspace.sitting.classes import label_of
from ...workspace.workspace import Workspace
from ..widgets.basics import Chooser, column
from ..widgets.segmented import Segmented


class ClassComparison(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._ids: list[str] = []
        self.modes = Segmented(tr("Classes on the chart"), {}, self._choose)
        self.other = Chooser(tr("The other class"))
        self.other.activated.connect(lambda: self._choose("together" if workspace.state.pooled else "beside"))
        self.setLayout(column(self.modes, self.other, spacing=3))

    def refresh(self) -> None:
        state, others = self._workspace.state, self._workspace.classes.comparable
        labels = [label_of(each, state.kind) for each in others]
        if labels != [self.other.itemText(index) for index in range(self.other.count())]:
            self.other.clear()
            self.other.addItems(labels)
        self._ids = [each.id for each in others]
        if state.compared and state.compared.id in self._ids:
            self.other.setCurrentIndex(self._ids.index(state.compared.id))
        self.other.setVisible(len(others) > 1 and bool(state.compared))
        ours, theirs = (shortened(each.name, 6) for each in (state.sitting, others[self.other.currentIndex()]))
        self.modes.offer(
            {
                "alone": ours or tr("Ours"),
                "beside": tr("Beside {theirs}", theirs=theirs).strip(),
                "together": tr("Together"),
            }
        )
        self.modes.show_value("alone" if not state.compared else "together" if state.pooled else "beside")

    def _choose(self, mode: str) -> None:
        other = None if mode == "alone" else self._ids[self.other.currentIndex()]
        self._workspace.classes.compare(other, pooled=mode == "together")
