"""Choosing which cards to print. New cards are kept with the game, so that they can be played and checked."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import cache, partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLineEdit, QWidget

from ...model.checked import GameError
from ...model.language import tr, trn
from ...model.limits import MAX_PRINTED_IN_FILE
from ...model.serials import numbers_in
from ...model.sittings.plan import Kind
from ...model.sittings.record import Record
from ...model.words import labelled, sentences, shortened, span
from ...workspace.sitting.paper import new_code
from ...workspace.workspace import Workspace
from ..widgets.basics import Chooser, button
from ..widgets.segmented import Segmented
from ..widgets.stepper import Stepper
from .callers_sheet import callers_sheet
from .card_order import Order, game_heading
from .card_sheets import Pack, card_sheets, cuts, stamp
from .paper_dialog import AskWhere, PaperDialog, PrintJob
from .printout import Printout

_CLASS = 30
_LATECOMERS = 10


class PrintDialog(PaperDialog):
    is_one_sided = True

    def __init__(self, workspace: Workspace, ask_where: AskWhere, parent: QWidget) -> None:
        super().__init__(tr("Print cards"), workspace.jobs, ask_where, parent)
        self._workspace = workspace
        self._rng = workspace.paper.for_printing()
        self._new_code = new_code(self._rng)
        self.scope = Segmented(
            tr("Which games"), {"books": tr("Every game"), "game": tr("This game")}, self._choose_scope
        )
        self.kind = Chooser(tr("What to print"))
        self.kind.currentIndexChanged.connect(self._choose_kind)
        self.count = Stepper(tr("How many"), 1, MAX_PRINTED_IN_FILE, lambda _: self.refresh())
        self.count.box.setKeyboardTracking(True)
        self.serials = QLineEdit(placeholderText="1-80, 85")
        self.serials.setAccessibleName(tr("Serial numbers"))
        self.serials.textEdited.connect(self.refresh)
        self.to_a_page = Segmented(tr("Cards to a page"), {}, self._choose_to_a_page)
        self.strips = button(tr("Use true strips of six instead"), self._use_strips)
        for text, field in (
            # Translators: before the choice of every game or this game.
            (tr("For"), self.scope),
            (tr("Print"), self.kind),
            (tr("How many"), self.count),
            (tr("Numbers"), self.serials),
            (tr("To a page"), self.to_a_page),
            ("", self.strips),
            (tr("Paper"), self.paper),
        ):
            self.form.addRow(text, field)
        self._choose_scope("books" if workspace.state.kind == Kind.NIGHT else "game")
        self.kind.setFocus()

    def job(self) -> PrintJob:
        order, kind = self._order, self.kind.currentData()
        say = self._workspace.notices.say
        if kind == "caller":
            hint = tr("The prizes, with room for the winners, and a board to tick as you call.")
            intervals = order.night.intervals if order.books and order.night else ()
            make = partial(callers_sheet, order.title, self._called, intervals, self.paper_name, self._date)
            return PrintJob(hint, order.title, tr("The caller’s sheet"), make, say)
        if kind == "blank":
            count = self.count.box.value()
            hint = trn(
                "{count} blank grid, each with what may be written in it.",
                "{count} blank grids, each with what may be written in it.",
                count,
            )
            return self._cards(hint, range(1, count + 1), dict, say)
        if kind == "picked":
            count = len(order.first.cards)
            hint = trn("{count} card, with the names.", "{count} cards, with the names.", count)
            return self._cards(hint, range(1, count + 1), dict, self._play_picked)
        if kind == "again":
            serials = sorted(numbers_in(order.numbering.read(self.serials.text())))
            if not serials:
                raise GameError(tr("Type the numbers to print again, from {first} to {last}.", **order.numbering.ends))
            sets = {place: record.printed for place, record in order.records.items() if record.printed}
            code = next((record.code for record in order.records.values() if record.code), "")
            hint = labelled(
                tr("Set {code}", code=code) if code else tr("The set in play"), f"{order.counted(len(serials))}."
            )
            return self._cards(hint, serials, lambda: sets, say)
        return self._new_cards(order.new_serials(self.count.box.value(), adding=kind == "more"))

    def _new_cards(self, serials: range) -> PrintJob:
        order = self._order
        dealt = cache(partial(order.dealt, serials, self._rng))
        numbers = span(str(serials[0]), str(serials[-1])) if len(serials) > 1 else serials[0]
        hint = sentences(
            f"{order.counted(len(serials))} ({numbers}).", tr("They are kept, so that a claim can be checked.")
        )
        note = tr("These cards are now on the stage, and B checks a claim.")
        if serials[0] > 1:
            hint = sentences(hint, tr("Those printed before stay in play."))
            if any(record.seating.sold for record in order.records.values()):
                note = tr("The new numbers can win once they are listed as sold.")
        elif self._starts_again:
            hint = sentences(hint, tr("They start a new night. This one is kept, with its winners."))
        elif order.printed_count:
            hint = sentences(hint, tr("They replace the set in play."))

        def keep(done: str) -> None:
            self._workspace.paper.use_printed(dealt(), self._new_code, f"{done} {note}")

        return self._cards(hint, serials, dealt, keep)

    @property
    def _starts_again(self) -> bool:
        return self.kind.currentData() == "new" and self._workspace.paper.would_start_again(self._order.records)

    @property
    def _date(self) -> date:
        """Paper that is printed today is not dated before today, unless it replaces a lost card of a night in play."""
        sitting = self._workspace.state.sitting
        is_reprint = sitting.has_begun and self.kind.currentData() != "new"
        return sitting.date if is_reprint else max(sitting.date, date.today())

    def _cards(
        self,
        hint: str,
        serials: Sequence[int],
        sets: Callable[[], dict[int, tuple[str, ...]]],
        printed: Callable[[str], object],
    ) -> PrintJob:
        """`sets` returns each game's printed set. If it returns none, the cards are picked or blank."""
        order, paper, picked = self._order, self.paper_name, self.kind.currentData() == "picked"
        cut = self._cuts[self._to_a_page]

        is_new, day = self.kind.currentData() == "new", self._date

        def pack(place: int, cards: tuple[str, ...]) -> Pack:
            code = self._new_code if is_new else order.records[place].code
            own = () if is_new else order.records[place].serials
            return Pack(order.games[place], cards, picked, order.heading(place), stamp(day, code if cards else ""), own)

        def make() -> Printout:
            chosen = sets() or dict.fromkeys(order.games, ())
            packs = [pack(place, cards) for place, cards in chosen.items()]
            return card_sheets(order.title, packs, serials, cut, paper)

        if order.books and order.night:
            hint = "\n\n".join([hint, tr("A book has a page for each game, all with one number.")])
            if len(order.games) < len(order.night.steps):
                hint = sentences(hint, tr("Races and games with picked cards are left out."))
            if self._to_a_page > 1:
                hint = sentences(
                    hint,
                    tr(
                        "Print on one side, and cut through each run of pages to get {count} books.",
                        count=self._to_a_page,
                    ),
                )
        ending = tr("books") if order.books else tr("strips") if order.first.holds_strips else tr("cards")
        return PrintJob(hint, order.title, ending, make, printed)

    @property
    def _called(self) -> dict[str, Record]:
        order = self._order
        if order.books and order.night:
            return {game_heading(order.night, at): record for at, record in enumerate(self._workspace.state.records)}
        return {order.heading(at) or shortened(record.game.name, 80): record for at, record in order.records.items()}

    def _choose_scope(self, scope: str) -> None:
        state = self._workspace.state
        books, game = Order.for_books(state), Order.for_game(state)
        order = (books or game) if scope == "books" else (game or books)
        assert order
        self._order = order
        self._cuts = cuts(list(order.games.values()))
        self._to_a_page = 4 if 4 in self._cuts and not order.books else 1
        self.form.setRowVisible(self.scope, bool(books and game))
        self.scope.show_value("books" if order.books else "game")
        self.to_a_page.offer({str(count): str(count) for count in self._cuts})
        self.to_a_page.show_value(str(self._to_a_page))
        self.serials.setText(order.numbering.text(((1, order.printed_count),)))
        with QSignalBlocker(self.kind):
            self.kind.clear()
            for kind, text in self._kinds().items():
                self.kind.addItem(text, kind)
        self._choose_kind()

    def _kinds(self) -> dict[str, str]:
        order = self._order
        picked, strips = bool(order.first.cards), order.first.holds_strips
        new = tr("New strips, all different") if strips else tr("New cards, all different")
        if order.books:
            new = tr("New books, all different")
        is_bought = any(record.serials for record in order.records.values())
        offered = (
            ("again", tr("The set in play"), order.printed_count),
            ("more", tr("More for the set"), order.printed_count and not (picked or is_bought)),
            ("picked", tr("The picked cards"), picked),
            ("new", new, not picked),
            ("blank", tr("Blank grids to fill in"), not (order.books or strips)),
            ("caller", tr("The caller’s sheet"), True),
        )
        return {kind: text for kind, text, wanted in offered if wanted}

    def _choose_kind(self) -> None:
        order, kind = self._order, self.kind.currentData()
        players = max(game.players for game in order.games.values())
        self.count.show_value(_LATECOMERS if kind == "more" else players if players > 1 else _CLASS)
        loose_tickets = kind == "new" and order.first.layout == "ticket" and not (order.books or order.printed_count)
        self.form.setRowVisible(self.count, kind in ("new", "more", "blank"))
        self.form.setRowVisible(self.serials, kind == "again")
        self.form.setRowVisible(self.to_a_page, kind != "caller" and len(self._cuts) > 1)
        self.form.setRowVisible(self.strips, loose_tickets)
        self.refresh()

    def _choose_to_a_page(self, count: str) -> None:
        self._to_a_page = int(count)
        self.to_a_page.show_value(count)
        self.refresh()

    def _use_strips(self) -> None:
        """A strip's tickets depend on each other, so it is another design, with odds of its own."""
        self._workspace.design.change(tr("Layout"), layout="strip", note=tr("Each player now has a strip of six."))
        self._choose_scope("game")

    def _play_picked(self, done: str) -> None:
        if self._order.first.callers == 1:
            self._workspace.paper.play_on_paper(True)
            done = sentences(done, tr("The stage now waits at each win, and B checks a claim."))
        self._workspace.notices.say(done)
