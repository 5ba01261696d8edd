"""The column beside the chart: a sentence first, then the figures, then the small print."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFrame, QGridLayout, QLabel, QSizePolicy, QWidget

from ...figures.figure import Figure
from ...figures.terms import EXPLANATIONS, Term
from ...model.words import shortened
from ...workspace.workspace import Workspace
from ..widgets import theme
from ..widgets.basics import CheckBox, Slider, boxed, button, column, label, row, set_style_flag, tip
from .comparison import ComparisonTable
from .description import Description

_HEADING_ROLES = {
    Term.EXACT: "exact",
    Term.APPROXIMATE: "exact",
    Term.SIMULATED: "simulated",
    Term.SIMULATED_SHORT: "simulated",
    Term.OURS: "ours",
}


class Summary(QWidget):
    def __init__(
        self,
        switched: Callable[[str, bool], object],
        slid: Callable[[int], object],
        controls: QWidget,
        workspace: Workspace,
    ) -> None:
        super().__init__()
        self._switched = switched
        self._figure = Figure(sentence="")
        self.description = Description(workspace)
        self.comparison = ComparisonTable(workspace.answers)
        self.sentence = label(role="lead", wrap=True)
        self.verdict = label(role="verdict", wrap=True)
        self.footnote = label(role="hint", wrap=True)
        self.sentence.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 6, 0, 6)
        self._grid.setColumnStretch(0, 1)
        self._cells: dict[tuple[int, int], QLabel] = {}
        self._rules: list[QFrame] = []
        self.switches: dict[str, CheckBox] = {}
        self._switch_column = column(spacing=2)
        self.slider = Slider("Draws", 1, 1)
        self._slider_name = label(role="heading")
        self.slider.valueChanged.connect(lambda value: slid(value))
        self._sliding = boxed(column(self._slider_name, self.slider, spacing=0))
        self._copying = boxed(
            row(
                button("Copy as text", lambda: self._copy("text")), button("Copy as LaTeX", lambda: self._copy("latex"))
            )
        )
        self.setLayout(
            column(
                self.sentence,
                self.verdict,
                self.comparison,
                self.description,
                controls,
                self._sliding,
                self._copying,
                self._grid,
                self._switch_column,
                self.footnote,
                None,
                spacing=8,
            )
        )

    def show_figure(self, figure: Figure, switched_on: set[str]) -> None:
        self._figure = figure
        self.sentence.setText(figure.sentence)
        self.verdict.setText(figure.verdict)
        self.verdict.setVisible(bool(figure.verdict))
        self.footnote.setText(figure.footnote)
        self._copying.setVisible(bool(figure.formula))
        self._sliding.setVisible(bool(figure.slider))
        if figure.slider:
            self._slider_name.setText(figure.slider[0])
            self.slider.show_value(figure.slider[2], figure.slider[1])
        for switch in figure.switches:
            if switch.id not in self.switches:
                self.switches[switch.id] = CheckBox(switch.text, partial(self._switched, switch.id))
                self._switch_column.addWidget(self.switches[switch.id])
        offered = {switch.id for switch in figure.switches}
        for switch_id, box in self.switches.items():
            box.setVisible(switch_id in offered)
            box.show_value(switch_id in switched_on)
        self.comparison.show_comparison(figure.comparison)
        self._show_facts(figure.facts)

    def _show_facts(self, facts: tuple[tuple[str, ...], ...]) -> None:
        px = theme.of(self).px
        self._grid.setVerticalSpacing(px(6 if len(facts) + len(self._figure.switches) <= 6 else 3))
        self._grid.setHorizontalSpacing(px(12 if facts and len(facts[0]) < 4 else 9))
        texts = {(r, c): text for r, line in enumerate(facts) for c, text in enumerate(line)}
        for place in texts.keys() - self._cells.keys():
            self._cells[place] = cell = label()
            if place[1]:
                cell.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            else:
                cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            self._grid.addWidget(cell, 2 * place[0], place[1])
        for (r, c), cell in self._cells.items():
            text = texts.get((r, c), "")
            cell.setVisible((r, c) in texts)
            cell.setText(shortened(text, 15 if len(facts[0] if facts else ()) < 4 else 12) if c == 0 else text)
            explanation = text if text != cell.text() else ""
            heading = "heading"
            if isinstance(text, Term):
                explanation = EXPLANATIONS.get(text, explanation)
                heading = _HEADING_ROLES.get(text, heading)
            cell.setToolTip(tip(explanation))
            set_style_flag(cell, "role", heading if r == 0 else "figure" if c == 1 else "fact")
        while len(self._rules) < len(facts) - 1:
            self._rules.append(QFrame())
            self._rules[-1].setObjectName("rule")
            self._grid.addWidget(self._rules[-1], 2 * len(self._rules) - 1, 0, 1, -1)
        for index, rule in enumerate(self._rules):
            rule.setVisible(index < len(facts) - 1)

    def _copy(self, form: str) -> None:
        if self._figure.formula:
            QApplication.clipboard().setText("\n\n".join(getattr(step, form) for step in self._figure.formula[0].steps))
