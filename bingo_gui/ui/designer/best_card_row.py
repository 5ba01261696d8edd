"""Filling a class at a click, and finding the best card."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu, QProgressBar, QWidget

from ...model.bingo import Bingo
from ...model.language import tr
from ...workspace.sitting.best_search import BestSearch
from ...workspace.sitting.picking import CLASS_SIZE, Picking
from ..widgets.basics import boxed, button, column, row, tip, wrapping_row


class BestCardRow(QWidget):
    def __init__(self, picking: Picking, search: BestSearch) -> None:
        super().__init__()
        self._search = search
        self._add = button(tr("+{class_size} cards", class_size=CLASS_SIZE), picking.add_a_class)
        self._add.setToolTip(
            tip(
                tr(
                    "Add {class_size} cards, with one draw of this game's own device in each cell",
                    class_size=CLASS_SIZE,
                )
            )
        )
        self._alone = button(tr("Find the best card"), partial(search.start, alone=True))
        self._either = button(tr("Find the best card  ▾"))
        self._either.setMenu(QMenu(self))
        self._either.menu().addAction(tr("Against these cards"), partial(search.start, alone=False))
        self._either.menu().addAction(tr("Playing alone"), partial(search.start, alone=True))
        self._buttons = boxed(wrapping_row(self._add, self._alone, self._either, spacing=3))
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(tr("Looking for the best card"))
        self.progress = boxed(row(self._bar, button(tr("Stop"), search.stop, name=tr("Stop looking")), spacing=8))
        self._watch = QTimer(self, interval=100)
        self._watch.timeout.connect(self._show_progress)
        self.setLayout(column(self._buttons, self.progress))
        search.changed.connect(self._show_progress)
        self._show_progress()

    def show_game(self, game: Bingo) -> None:
        self._add.setVisible(bool(game.cards))
        self._either.setVisible(bool(game.cards))
        self._alone.setVisible(not game.cards)

    def _show_progress(self) -> None:
        running, share = self._search.running, self._search.questions.share_done
        if running:
            self._watch.start()
        else:
            self._watch.stop()
        self._buttons.setVisible(not running)
        self.progress.setVisible(running)
        self._bar.setRange(0, 0 if running and share is None else 100)
        self._bar.setValue(round(100 * (share or 0)))
