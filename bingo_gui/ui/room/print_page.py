"""A night's paper: its date, and the books that have been printed."""

import datetime
from functools import partial

from PySide6.QtCore import QDate, QLocale, QSignalBlocker
from PySide6.QtWidgets import QDateEdit

from ...model.language import language, tr, trn
from ...model.sittings.plan import Kind
from ...model.words import listed, sentences
from ...workspace.state import State
from ...workspace.workspace import Workspace
from ..widgets.actions import Actions
from ..widgets.basics import button, column, label, row, wrapping_row
from .page import Page


class PrintPage(Page):
    kind = Kind.NIGHT

    def __init__(self, workspace: Workspace, actions: Actions) -> None:
        super().__init__(workspace)
        self.date = QDateEdit()
        self.date.setCalendarPopup(True)
        self.date.setKeyboardTracking(False)
        self.date.lineEdit().setReadOnly(True)  # typed over, Qt's date box keeps the old day and says nothing
        self.date.setAccessibleName(tr("The night's date"))
        self.date.setLocale(QLocale(language().code))
        self.date.setDisplayFormat("d MMM yyyy")
        self.date.dateChanged.connect(lambda day: workspace.classes.set_date(datetime.date(*day.getDate())))
        self.books = label(role="fact", wrap=True)
        about = tr(
            "Each book has a page for each game. It carries this date and a set code, so an old one cannot pass."
        )
        self._print = button(tr("Print…"), partial(actions.run, "print_cards"), role="primary")
        dated = row(label(tr("Date"), "heading"), self.date, spacing=8)
        dated.setStretch(1, 1)
        bought = wrapping_row(
            button(tr("Read in cards that you bought…"), partial(actions.run, "bought_cards"), role="link"), None
        )
        self.setLayout(column(dated, self.books, self._print, label(about, "hint", wrap=True), bought, spacing=8))

    def _show(self, state: State) -> None:
        with QSignalBlocker(self.date):
            self.date.setDate(QDate(*state.sitting.date.timetuple()[:3]))
        most = max(state.records, key=lambda record: record.printed_count)
        codes = listed([*dict.fromkeys(record.code for record in state.records if record.code)])
        books = trn("This night has {count} book.", "This night has {count} books.", most.printed_count)
        books = sentences(books, tr("Only set {code} plays.", code=codes) if codes else "")
        if most.serials:
            books = tr("This night plays bought cards, numbered {first} to {last}.", **most.numbering.ends)
        self.books.setText(books if most.printing else tr("No books are printed, so players need cards of their own."))
