"""The commands on the cards that a room holds: printing them, selling them and putting them away."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from numpy.random import Generator

from ...model.bingo import Bingo
from ...model.cards.card import Card, grid_text, keep_to_bands, text_grid
from ...model.game import Game
from ...model.language import tr, trn
from ...model.limits import MAX_PRINTED_IN_FILE
from ...model.progress import checkpoint
from ...model.serials import Serials, as_runs, numbers_in
from ...model.sittings.log import Entry, Printing, Pupils, Round, Seating, Sitting, amended
from ...model.sittings.plan import Kind
from ...model.sittings.record import Record
from ...model.words import sentences
from ...simulation.dealing import deal_different
from ..chance import Chance
from ..events import Notices
from ..history import History
from ..jobs.threads import Jobs
from ..state import State

if TYPE_CHECKING:
    from ...files.lists.bought_cards import BoughtSet
    from ...files.lists.reading import Reading
    from ...files.lists.sheets import Source
    from ..jobs.importing import Import

_CODE_MARKS = "ACDEFHJKMNPRTUVWXY34679"  # none is easily taken for another
_CODE_LENGTH = 4


def new_code(rng: Generator) -> str:
    """A short name for a printed set, by which a card of another set is told apart."""
    return "".join(rng.choice(list(_CODE_MARKS), _CODE_LENGTH))


def dealt_set(game: Bingo, old: tuple[str, ...], more: int, rng: Generator) -> tuple[str, ...]:
    """The old cards, and then those of so many more players, all different. It is slow."""
    checkpoint()
    cards = (*old, *map(grid_text, deal_different(game, rng, more, besides=frozenset(map(text_grid, old)))))
    game.form.printed_fault(cards)  # checking a set is slow only the first time
    if game.card_layout.has_full_bands:
        keep_to_bands(cards, game.bands)
    return cards


class Paper:
    def __init__(self, history: History, chance: Chance, jobs: Jobs, notices: Notices) -> None:
        self._history = history
        self._chance = chance
        self._jobs = jobs
        self._notices = notices

    def for_printing(self) -> Generator:
        printing = self._history.state.record.printing
        return self._chance.for_printing(printing.name if printing else "")

    def use_printed(self, sets: Mapping[int, tuple[str, ...]], code: str = "", note: str = "") -> None:
        """Puts sets in play, each whole, by its game's place. If the night has been called, new books start another."""
        self._history.land()
        state = self._history.state
        if self.would_start_again([place for place, cards in sets.items() if _replaces(state.records[place], cards)]):
            again = tr("They start a new night. The earlier one is kept, with its winners.")
            self._use(replace(state, sitting=Sitting(), place=0), sets, code, sentences(note, again))
        else:
            self._use(state, sets, code, note)

    def would_start_again(self, places: Collection[int]) -> bool:
        """Whether new sets for these games are a whole new set of books, for a night that has been called."""
        state = self._history.state
        has_books = any(record.printing for record in state.records)
        return state.kind == Kind.NIGHT and state.sitting.has_begun and has_books and set(places) == set(_dealt(state))

    def run_again(self) -> None:
        """A new sitting of the night, with as many fresh books as the last had. Bought cards play again."""
        state, rng = self._history.state, self.for_printing()
        code, counts = new_code(rng), {place: state.records[place].printed_count for place in _dealt(state)}
        bought = {place: record.printing for place, record in enumerate(state.records) if record.serials}
        games = {place: game for place, game in _dealt(state).items() if counts[place] and place not in bought}
        again = Sitting().changed(amended(printing, serial=0) for printing in bought.values() if printing)
        seatings = (state.plan.record(again, place).reseated(players=counts[place]) for place in bought)
        again = again.changed(seatings)

        def use(sets: dict[int, tuple[str, ...]]) -> None:
            if (now := self._history.state).plan == state.plan:
                books = tr("Print its fresh books, which are set {code}.", code=code) if sets else ""
                note = sentences(tr("This is a new night, and the earlier one is kept."), books)
                self._use(replace(now, sitting=again, place=0), sets, code, note, tr("Run this night again"))

        self._jobs.start(
            "printing", lambda: {at: dealt_set(game, (), counts[at], rng) for at, game in games.items()}, use
        )

    def take_bought(self, source: Source, preview: Callable[[Import[Card]], object]) -> None:
        from ...files.lists.bought_cards import bought_reader
        from ..jobs.importing import start_import

        if isinstance(game := self._history.state.record.design, Bingo):
            start_import(self._jobs, source, partial(bought_reader, game), self.use_bought, preview)

    def use_bought(self, reading: Reading[Card]) -> None:
        """They play in this game, and in the night's others that they suit and that have no calls or bought set."""
        from ...files.lists.bought_cards import bought_set

        state = self._history.state
        if isinstance(game := state.record.design, Bingo):
            self._jobs.start("files", partial(bought_set, game, reading.values), partial(self._adopt, state.record))

    def _adopt(self, asked_for: Record, bought: BoughtSet) -> None:
        state = self._history.state
        if (state.record.key, state.record.design) != (asked_for.key, asked_for.design):
            self._notices.say(tr("The game has changed, so the cards were not used. Read them in again."))
            return
        designs, room = {state.place: bought.game}, MAX_PRINTED_IN_FILE - len(bought.cards)
        room -= sum(len(record.printed) for record in state.records if record.key != state.record.key)
        for place, game in _dealt(state).items() if state.kind == Kind.NIGHT else ():
            record = state.records[place]
            is_free = place != state.place and not (record.serials or record.entries(Round))
            needs = len(bought.cards) - len(record.printed)
            if is_free and game.form == bought.game.form and needs <= room:
                designs[place], room = replace(game, layout=bought.game.layout), room - needs
        if state.kind == Kind.NIGHT:
            note = trn("These cards play in {count} game.", "These cards play in {count} games.", len(designs))
        else:
            note = tr("These cards are now on the stage, and B checks a claim.")
        sets = dict.fromkeys(designs, bought.cards)
        self._use(state, sets, "", note, tr("Bought cards"), designs, bought.serials)

    def use_books(self, wanted: bool) -> None:
        """Whether the night's printed cards play, or the hall has its own. The calls go on either way."""
        self._history.land()
        entries: list[Entry] = []
        for record in self._history.state.records:
            if record.printing and record.game.deals:
                entries.append(seating := record.reseated(on_paper=None if wanted else False))
                if record.round:
                    entries.append(replace(record, sitting=record.sitting.changed([seating])).stamped(record.round))
        self._history.do(tr("Whose cards"), add=entries)

    def sell(self, sold: Serials) -> None:
        """Only these cards can win, in every game whose set is numbered as this one's is. With none, all play."""
        entries, serials = [], self._history.state.record.serials
        for record in self._history.state.records:
            own = as_runs(serial for serial in numbers_in(sold) if serial <= record.printed_count)
            if record.printing and record.game.deals and record.serials == serials and own != record.seating.sold:
                entries.append(record.reseated(sold=own, players=len(numbers_in(own)) or record.printed_count))
        if entries:
            self._history.do(tr("Sold"), add=entries)

    def play_on_paper(self, wanted: bool) -> None:
        """Whether the room holds the picked or printed cards."""
        state = self._history.state
        record, game = state.record, state.game
        seating = record.reseated(on_paper=None if wanted != bool(game.picked) else wanted)
        design = _with_one_caller(record.design) if wanted else record.design
        if wanted and not game.picked:
            seating = amended(seating, players=min(game.player_count, record.printed_count))
            if reason := replace(record, design=design, sitting=state.sitting.changed([seating])).why_printed_rest:
                self._notices.say(tr("The printed cards cannot play: {reason}.", reason=reason))
                return
        self._history.do(tr("Paper cards"), add=[seating], **state.designing(design))

    def _use(
        self,
        state: State,
        sets: Mapping[int, tuple[str, ...]],
        code: str,
        note: str,
        text: str = tr("Printed cards"),
        fitted: Mapping[int, Bingo] | None = None,
        serials: tuple[str, ...] = (),
    ) -> None:
        """Bought cards come with their `serials`, and with the designs as they were `fitted` to them."""
        add: list[Entry] = []
        strike: list[Entry] = []
        designs: dict[int, Game] = {}
        for place, cards in sets.items():
            record = state.records[place]
            game = fitted[place] if fitted else record.design
            old = None if _replaces(record, cards) or serials != record.serials else record.printing
            assert isinstance(game, Bingo)
            parts, sold = game.card_layout.parts, record.seating.sold if old else ()
            printing = Printing(
                key=record.key,
                cards=cards,
                code=old.code if old else code,
                labels=game.labels,
                parts=parts,
                serials=serials,
            )
            players = len(numbers_in(sold)) or len(cards) // parts
            add += [printing, Seating(key=record.key, printing=printing.name, players=players, sold=sold)]
            add += [Pupils(key=record.key)] if record.pupils else []
            strike += [old] if old else []
            designs[place] = replace(game, caller="shared", players=game.players if state.step else players)
        is_night = state.kind == Kind.NIGHT
        changes = {"plan": state.plan.with_games(designs)} if is_night else state.designing(designs[state.place])
        sitting = replace(state.sitting, date=max(state.sitting.date, date.today()))
        self._history.do(text, note, add=add, strike=strike, sitting=sitting, place=state.place, **changes)


def _replaces(record: Record, cards: tuple[str, ...]) -> bool:
    """Whether these are a new set, and not the one in play with more added."""
    return not record.printed or cards[: len(record.printed)] != record.printed


def _dealt(state: State) -> dict[int, Bingo]:
    """The games that can have books, by their places."""
    games = enumerate(record.game for record in state.records)
    return {place: game for place, game in games if isinstance(game, Bingo) and game.deals}


def _with_one_caller(game: Game) -> Game:
    return replace(game, caller="shared") if isinstance(game, Bingo) else game
