"""A figure as a picture: its plot, table, map, formula or worked count. The laptop and the audience each have one."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from ...figures.figure import Figure
from ..widgets import theme
from ..widgets.basics import row
from .formula_page import FormulaPage
from .map_page import MapPage
from .plot import Plot
from .sample_space import SampleSpaceView, can_be_drawn
from .table_page import TablePage
from .why_page import WhyPage


class FigureView(QWidget):
    turned_to = Signal(int)  # a step of a worked count

    def __init__(self, space_share: float = 0.34) -> None:
        """A sample space takes up to `space_share` of the width."""
        super().__init__()
        self._space_share = space_share
        self.plot = Plot()
        self.table = TablePage()
        self.formulas = FormulaPage()
        self.map = MapPage()
        self.why = WhyPage(self.turned_to.emit)
        self.space = SampleSpaceView()
        self.pages = QStackedWidget()
        for page in self.plot, self.table, self.formulas, self.why, self.map:
            self.pages.addWidget(page)
        self.setLayout(row(self.space, self.pages, spacing=10))
        for part in self, self.pages:
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_figure(self, figure: Figure, step: int, *, as_table: bool) -> None:
        tabular = bool(figure.grid) or (as_table and not (figure.formula or figure.steps))
        self.space.setVisible(bool(figure.space and can_be_drawn(figure.space.device)))
        if figure.space:
            self.space.show_space(figure.space)
        self.formulas.show_formula(figure.formula)
        self.table.show_table((figure if tabular else Figure(sentence="")).table)
        self.why.show_step(figure.steps, step)
        if figure.design_map:
            self.map.show_map(figure.design_map)
        chart = self.table if tabular else self.map if figure.design_map else self.plot
        self.pages.setCurrentWidget(self.why if figure.steps else self.formulas if figure.formula else chart)
        self.plot.show_figure(figure)
        self.plot.viewport().setCursor(Qt.CursorShape.SplitHCursor if figure.mark else Qt.CursorShape.ArrowCursor)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.space.setFixedWidth(min(theme.of(self).px(250), round(self.width() * self._space_share)))
