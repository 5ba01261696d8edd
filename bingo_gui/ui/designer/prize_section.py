"""The prizes: choosing, adding, naming and removing them."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QScrollArea, QWidget

from ...model.bingo import Bingo, Prize
from ...model.editing.drawing import named_apart, usual_prizes
from ...model.language import tr
from ...model.limits import MAX_PRIZES
from ...workspace.design.answers import Answers
from ...workspace.design.edits import Design
from ..widgets.basics import boxed, button, column, label, on_button, wrapping_row
from ..widgets.dialog import ask_for_text
from ..widgets.flow import Flow
from ..widgets.segmented import Choice
from .pattern_editor import PatternEditor
from .pattern_gallery import PatternGallery

_WIDEST_NAME = 185  # in pixels, since a count of letters says little in some scripts


class PrizeSection(QWidget):
    def __init__(self, design: Design, answers: Answers) -> None:
        super().__init__()
        self._design = design
        self.choices = [Choice(partial(design.choose_prize, prize)) for prize in range(MAX_PRIZES)]
        self.add = button("+", self._offer_prizes, role="small", name=tr("Add a prize"))
        self._gallery = PatternGallery(design, answers, self.add)
        self.more = button("", self._unfold, role="link")
        self._is_unfolded = False
        self._removal = button(tr("Remove"), design.remove_prize, role="link", name=tr("Remove this prize"))
        self._renaming = button(tr("Rename…"), self._rename, role="link", name=tr("Rename this prize"))
        heading = wrapping_row(
            label(tr("To win"), "heading"), None, self._removal, self._renaming, self.more, spacing=3
        )
        self.editor = PatternEditor(design, answers)
        self._chips = boxed(Flow(*self.choices, self.add))
        self.setLayout(column(heading, self._chips, self.editor))

    def show_game(self, game: Bingo) -> None:
        for prize, choice in enumerate(self.choices):
            choice.setVisible(prize < len(game.prizes))
            name = game.prizes[prize].name if prize < len(game.prizes) else ""
            choice.setText(on_button(choice.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, _WIDEST_NAME)))
            choice.show_value(prize == self._design.prize)
        unfolded = self.editor.is_unfolded = self._is_unfolded
        self._chips.setVisible(unfolded or len(game.prizes) > 1)
        self.add.setVisible(unfolded and len(game.prizes) < MAX_PRIZES)
        self._removal.setVisible(unfolded and len(game.prizes) > 1)
        self._renaming.setVisible(unfolded)
        # Translators: hides the rarer controls again.
        self.more.setText(tr("Fewer") if unfolded else tr("More ways…"))
        self.more.setToolTip(
            "" if unfolded else tr("More prizes, several winners, free cells, two lines, and a gallery")
        )
        self.editor.show_game(game)

    def _unfold(self) -> None:
        self._is_unfolded = not self._is_unfolded
        self.show_game(self._design.bingo)
        QTimer.singleShot(0, self, self._come_into_view)

    def _come_into_view(self) -> None:
        area = self.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if isinstance(area, QScrollArea):
            area.ensureWidgetVisible(self, 0, 0)

    def _offer_prizes(self) -> None:
        self._gallery.offer([(prize, partial(self._add, prize)) for prize in usual_prizes(self._design.bingo)])

    def _add(self, prize: Prize) -> None:
        prizes = self._design.bingo.prizes
        self._design.change(tr("Add a prize"), len(prizes), prizes=(*prizes, named_apart(prize, prizes)))

    def _rename(self) -> None:
        name = self._design.bingo.prizes[self._design.prize].name
        ask_for_text(self, tr("Rename the prize"), tr("Name"), name, self._name)

    def _name(self, name: str) -> None:
        if name.strip():
            self._design.change_prize(tr("Rename a prize"), name=name.strip())
