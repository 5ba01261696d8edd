"""The column beside the chart: a sentence first, then the figures, then the small print."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from ...figures.figure import Figure, Formulas
from ...model.language import tr
from ...model.words import sentences
from ...workspace.workspace import Workspace
from ..widgets.basics import CheckBox, Slider, WrappingCheckBox, boxed, button, column, label
from ..widgets.flow import Flow
from ..widgets.speech import say
from .comparison import ComparisonTable
from .description import Description
from .facts_table import FactsTable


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
        self._figure = Figure("")
        self.description = Description(workspace)
        self.comparison = ComparisonTable(workspace.answers)
        self.sentence = label(role="lead", wrap=True)
        self.verdict = label(role="verdict", wrap=True)
        self.footnote = label(role="hint", wrap=True)
        self.sentence.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.facts = FactsTable()
        self._topic: object = None
        self._words = ""
        self._simulations = workspace.simulations
        self._was_running = False
        workspace.simulations.changed.connect(self._note_running)
        self.switches: dict[str, CheckBox] = {}
        self._switch_column = column(spacing=2)
        self.slider = Slider(tr("Draws"), 1, 1)
        self._slider_name = label(role="heading")
        self.slider.valueChanged.connect(lambda value: slid(value))
        self._sliding = boxed(column(self._slider_name, self.slider, spacing=0))
        self.offer = button("", lambda: self._figure.offer and self._figure.offer[1](workspace), role="primary")
        self._copying = boxed(
            Flow(
                button(tr("Copy as text"), lambda: self._copy("text")),
                button(tr("Copy as LaTeX"), lambda: self._copy("latex")),
            )
        )
        self.setLayout(
            column(
                self.sentence,
                self.verdict,
                self.comparison,
                controls,
                self._sliding,
                self.offer,
                self._copying,
                self.facts,
                self._switch_column,
                self.description,
                self.footnote,
                None,
                spacing=8,
            )
        )

    def show_figure(self, figure: Figure, switched_on: set[str]) -> None:
        self._figure = figure
        self.description.refresh()
        self.sentence.setText(figure.sentence)
        self.verdict.setText(figure.verdict)
        self.verdict.setVisible(bool(figure.verdict))
        self.footnote.setText(sentences(figure.prompt, figure.footnote))
        self._copying.setVisible(isinstance(figure.body, Formulas))
        self.offer.setVisible(bool(figure.offer))
        self.offer.setText(figure.offer[0] if figure.offer else "")
        self._sliding.setVisible(bool(figure.slider))
        if figure.slider:
            self._slider_name.setText(figure.slider[0])
            self.slider.setAccessibleName(figure.slider[0])
            self.slider.show_value(figure.slider[2], figure.slider[1])
        for switch in figure.switches:
            if switch.id not in self.switches:
                self.switches[switch.id] = WrappingCheckBox(switch.text, partial(self._switched, switch.id))
                self.switches[switch.id].setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                self._switch_column.addWidget(self.switches[switch.id])
                self.footnote.raise_()  # a screen reader takes children in their stacking order
        offered = {switch.id for switch in figure.switches}
        for switch_id, box in self.switches.items():
            box.setVisible(switch_id in offered)
            box.show_value(switch_id in switched_on)
        self.comparison.show_comparison(figure.comparison)
        self.facts.show_facts(figure.facts, roomy=len(figure.facts) + len(figure.switches) <= 6)

    def say_if_new(self, title: str, topic: object) -> None:
        """Speak the sentence for each new `topic` and at the end of a run, but not as the games pile up."""
        run_has_ended = self._was_running and not self._simulations.running
        words = f"{title}. {self._figure.spoken}"
        if run_has_ended or (self._topic not in (None, topic) and words != self._words):
            say(words)
        self._topic = topic
        self._words = words
        self._was_running = self._simulations.running

    def _note_running(self) -> None:
        self._was_running |= self._simulations.running

    def _copy(self, form: str) -> None:
        if isinstance(body := self._figure.body, Formulas):
            QApplication.clipboard().setText("\n\n".join(getattr(step, form) for step in body.formula.steps))
