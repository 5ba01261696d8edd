"""The laptop's chart and its sentence, drawn again for the room."""

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QFrame

from ...figures.figure import Chart, Formulas
from ...workspace.workspace import Workspace
from ..charts.figure_view import FigureView
from ..charts.money_controls import MoneyControls
from ..charts.panel import Charts
from ..widgets import theme
from ..widgets.basics import boxed, column, label
from ..widgets.fitted_scroll import FittedScroll

_WORDS_SHARE = 0.27  # of the width, where they stand beside the chart


class BigChart(QFrame):
    def __init__(self, workspace: Workspace, charts: Charts) -> None:
        super().__init__()
        self.setObjectName("charts")
        self._charts = charts
        self.view = FigureView(space_share=0.4)
        self.sentence = label(role="strong", wrap=True)
        self.verdict = label(role="hint", wrap=True)
        self._words = FittedScroll(boxed(column(self.sentence, self.verdict, None, spacing=8)))
        self.money = MoneyControls(workspace)
        self._layout = column(self._words, self.view)
        self._layout.setStretch(1, 1)
        self._whole = column(self.money, self._layout)
        self._whole.setStretch(1, 1)
        self.setLayout(self._whole)
        charts.listen_to(self.view)
        charts.drawn.connect(self._show)

    def restyle(self) -> None:
        px = theme.of(self).px
        self._whole.setContentsMargins(px(8), px(6), px(8), px(4))
        self._layout.setSpacing(px(4))
        self._show()

    def showEvent(self, event: QShowEvent) -> None:
        self._show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _show(self) -> None:
        if self.isVisible():
            figure = self._charts.public_figure
            self.sentence.setText(figure.sentence)
            self.verdict.setText(figure.verdict)
            self.verdict.setVisible(bool(figure.verdict))
            self.money.setVisible(figure.takes_money)
            if figure.takes_money:
                self.money.refresh()
            self._arrange()
            self._charts.show_in(self.view, figure)

    def _arrange(self) -> None:
        """The words go above whatever needs the whole width."""
        figure = self._charts.public_figure
        chart = figure.chart
        needs_width = not isinstance(figure.body, Chart | Formulas) or figure.space or len(chart.x.names) > 4
        self._words.setVisible(bool(figure.sentence or figure.verdict))
        beside = self.width() > theme.of(self).px(620 if needs_width else 500) * (1.3 if needs_width else 1)
        self._layout.setDirection(QBoxLayout.Direction.RightToLeft if beside else QBoxLayout.Direction.TopToBottom)
        self._words.setMinimumWidth(round(self.width() * _WORDS_SHARE) if beside else 0)
        self._words.setMaximumHeight(self.height() if beside else round(self.height() * 0.36))
