"""The statistics beside the chart, which a screen reader can take a row at a time."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QSizePolicy, QWidget

from ...figures.terms import EXPLANATIONS, Term
from ...model.language import tr
from ...model.words import labelled, shortened
from ..widgets import theme
from ..widgets.basics import label, set_style_flag, tip
from ..widgets.painting import ARROWS, box, inset, painting
from ..widgets.speech import describe, say
from ..widgets.theme import Theme

Facts = tuple[tuple[str, ...], ...]  # the first row holds the headings

_HEADING_ROLES = {
    Term.EXACT: "exact",
    Term.APPROXIMATE: "exact",
    Term.SIMULATED: "simulated",
    Term.SIMULATED_SHORT: "simulated",
    Term.OURS: "ours",
    Term.THIS_GAME: "now",
}


def _in_words(facts: Facts) -> list[str]:
    """Each row, with every figure after its heading."""
    rows = []
    for name, *values in facts[1:]:
        headed = zip(facts[0][1:], values, strict=False)
        figures = [f"{heading} {value}".strip() for heading, value in headed if value.strip("–")]
        rows.append(labelled(name, ", ".join(figures) or tr("no figure yet")) + ".")
    return rows


class FactsTable(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Statistics"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 6, 0, 6)
        self._grid.setColumnStretch(0, 1)
        self._cells: dict[tuple[int, int], QLabel] = {}
        self._rules: list[QFrame] = []
        self._rows: list[str] = []
        self._row = -1  # the one last read

    def show_facts(self, facts: Facts, *, roomy: bool) -> None:
        px = theme.of(self).px
        self._rows = _in_words(facts)
        describe(self, " ".join(self._rows))
        self.setVisible(bool(facts))
        self._grid.setVerticalSpacing(px(6 if roomy else 3))
        self._grid.setHorizontalSpacing(px(12 if facts and len(facts[0]) < 4 else 9))
        texts = {(r, c): text for r, line in enumerate(facts) for c, text in enumerate(line)}
        new_places = texts.keys() - self._cells.keys()
        for place in new_places:
            self._cells[place] = cell = label()
            if place[1]:
                cell.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            else:
                cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
                cell.setWordWrap(True)
            self._grid.addWidget(cell, 2 * place[0], place[1])
        for place in sorted(self._cells) if new_places else ():
            self._cells[place].raise_()  # a screen reader takes children in their stacking order
        longest_name = Theme().px_for_words(12 if facts and len(facts[0]) >= 4 else 14)
        room = theme.of(self).px_for_words(84)
        for (r, c), cell in self._cells.items():
            text = texts.get((r, c), "")
            cell.setVisible((r, c) in texts)
            cell.setText(text if c or isinstance(text, Term) else shortened(text, longest_name))
            if cell.text().endswith("…"):  # some scripts have wide letters
                cell.setText(cell.fontMetrics().elidedText(cell.text(), Qt.TextElideMode.ElideRight, room))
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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS and self._rows:
            self._row = min(max(self._row + sum(ARROWS[event.key()]), 0), len(self._rows) - 1)
            say(self._rows[self._row])
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._row = -1
        super().focusOutEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with painting(self) as painter:
                box(painter, inset(QRectF(self.rect()), 0.5), 4, None, theme.of(self).colours.text)
