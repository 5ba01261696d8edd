"""A figure as a picture: its plot, table, map, formula or worked count. The laptop and the audience each have one."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from ...figures.figure import Body, Chart, DesignMap, Figure, Formulas, Grid, WorkedCount
from ..widgets import theme
from ..widgets.basics import row
from .page import Page
from .plot import Plot
from .sample_space import SampleSpaceView, can_be_drawn


class FigureView(QWidget):
    turned_to = Signal(int)  # a step of a worked count
    cell_picked = Signal(int, int)  # of a table
    design_picked = Signal(int, int)  # on a map

    def __init__(self, space_share: float = 0.34) -> None:
        """A sample space takes up to `space_share` of the width."""
        super().__init__()
        self._space_share = space_share
        self.figure = Figure("")
        self.plot = Plot()
        self.space = SampleSpaceView()
        self.pages = QStackedWidget()
        self.page: Page = self.plot  # the one on show
        self._pages: dict[type[Body], Any] = {Chart: self.plot}
        self.pages.addWidget(self.plot)
        self.setLayout(row(self.space, self.pages, spacing=10))
        for part in self, self.pages:
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def page_for(self, kind: type[Body]) -> Any:
        """The page that shows this kind of body. It is built when it is first wanted."""
        from .formula_page import FormulaPage
        from .map_page import MapPage
        from .table_page import TablePage
        from .why_page import WhyPage

        if kind not in self._pages:
            builders: dict[type[Body], Callable[[], Any]] = {
                Grid: TablePage,
                Formulas: FormulaPage,
                WorkedCount: partial(WhyPage, self.turned_to.emit),
                DesignMap: MapPage,
            }
            self._pages[kind] = page = builders[kind]()
            self.pages.addWidget(page)
            if kind in (Grid, DesignMap):
                page.picked.connect(self.cell_picked if kind is Grid else self.design_picked)
        return self._pages[kind]

    def show_figure(self, figure: Figure, *, as_table: bool) -> None:
        self.figure, body, space = figure, figure.body, figure.space
        shown = Grid(body.table) if as_table and isinstance(body, Chart | DesignMap) else body
        self.space.setVisible(bool(space and can_be_drawn(space.chosen.device)))
        self._fit()
        if space:
            self.space.show_space(space)
        self.plot.spoken = figure.spoken
        self.page = self.page_for(type(shown))
        self.pages.setCurrentWidget(cast(QWidget, self.page))
        bodies = {type(each): each for each in (body, shown)}  # behind its table, a chart's marker still moves
        for kind, page in self._pages.items():
            page.show_body(bodies.get(kind))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Set the sample space's width. It is narrower beside a run's chart, or beside anything but a chart."""
        share = self._space_share if isinstance(self.figure.body, Chart) and not self.figure.run else 0.22
        self.space.setFixedWidth(min(theme.of(self).px(250), round(self.width() * share)))
