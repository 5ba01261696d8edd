"""The commands on picked cards."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, count
from random import Random
from typing import TYPE_CHECKING

import numpy as np

from ...model.bingo import Bingo
from ...model.cards.card import BLANK, Card, Grid, as_grid
from ...model.cards.filling import filled, filled_by_device
from ...model.cards.names import made_up, made_up_name
from ...model.checked import GameError
from ...model.language import tr, trn
from ...model.limits import MAX_PICKED, MAX_PRINTED
from ...model.tuples import spliced
from ...model.words import sentences, shortened
from ...simulation.dealing import deal_different
from ..design.edits import Design
from ..jobs.threads import Jobs
from ..play.live_round import LiveRound
from .paper import Paper

if TYPE_CHECKING:
    from ...files.lists.reading import Reading
    from ...files.lists.sheets import Source
    from ..jobs.importing import Import

CLASS_SIZE = 30
_FULL = tr("At most {most} cards can be picked", most=MAX_PICKED)


class Picking:
    def __init__(self, design: Design, live: LiveRound, paper: Paper, jobs: Jobs, seed: int) -> None:
        self._paper = paper
        self._design = design
        self._live = live
        self._jobs = jobs
        self._rng = Random(seed)
        self._stand_ins: tuple[Card, ...] = ()  # dealt ones that were kept; typed pupils take their places

    @property
    def chosen(self) -> Card:
        return self._design.bingo.cards[self._design.card]

    def pick_own(self) -> None:
        """Turns the dealt cards on the stage into picked ones."""
        game = self._design.bingo
        if game.holds_strips:
            self._design.refuse(tr("Strips are always dealt. To pick tickets, untick “Each player has a strip of six”"))
            return
        self._live.play(False)
        self._live.land()
        wanted = min(game.players, MAX_PICKED)
        cards, shown = self._live.cards, self._live.shown
        grids = cards.grids if cards else [as_grid(view.cells, game.columns) for view in (shown.cards if shown else ())]
        grids = grids[:wanted] + [self._dealt() for _ in range(wanted - len(grids))]
        self._stand_ins = tuple(Card(made_up_name(number), grid) for number, grid in enumerate(grids, 1))
        note = ""
        if wanted < game.players:
            note = tr(
                "At most {most} cards can be picked, so there are now {players} players.",
                most=MAX_PICKED,
                players=wanted,
            )
        goes_on = wanted == game.players and game.callers == 1 and not self._live.on_paper
        if shown and shown.draws and not (goes_on or self._live.on_paper):
            note = sentences(note, tr("A new game starts, and Undo goes back to the last."))
        picked = replace(game, cards=self._stand_ins, players=wanted)
        self._design.edit(tr("Pick own cards"), picked, note, keeps_draws=goes_on)

    def deal_instead(self) -> None:
        self._design.change(
            tr("Deal the cards"), cards=(), note=tr("The picked cards are gone; each game now deals new ones.")
        )

    def add(self) -> bool:
        return self.append(tr("Add a card"), self._new_cards(self._numbered(), [self._dealt()]))

    def add_a_class(self) -> None:
        """Adds a class's worth of random cards. Without bands the device fills them, so likely numbers come more."""
        game = self._design.bingo
        wanted = min(CLASS_SIZE, MAX_PICKED - len(game.cards)) or 1
        grids = [self._dealt() if game.bands else filled_by_device(game.form, self._rng) for _ in range(wanted)]
        names = (made_up(tr("Random {number}", number=number)) for number in count(1))
        self.append(trn("Add {count} card", "Add {count} cards", wanted), self._new_cards(names, grids))

    def copy(self) -> None:
        self.append(tr("Copy a card"), [self.named_anew(self.chosen.name, self.chosen.numbers)])

    def shuffle(self) -> None:
        card = self.chosen
        picks = iter(self._rng.sample(card.picks, len(card.picks)))
        shuffled = as_grid((cell if cell == BLANK else next(picks) for cell in card.cells), len(card.numbers[0]))
        self._replace(tr("Shuffle a card"), self._design.card, Card(card.name, shuffled))

    def remove(self) -> None:
        self._replace(tr("Remove a card"), self._design.card)

    def rename(self, text: str) -> None:
        """Renames the chosen card. If the text holds a whole card, its numbers change too."""
        from ...files.lists.typed_card import read_typed_card

        name, numbers = text.strip(), self.chosen.numbers
        if sum(word.isdecimal() for word in name.replace(",", " ").split()) > 1:
            try:
                typed_name, numbers = read_typed_card(self._design.bingo, name)
            except GameError as error:
                self._design.refuse(str(error))
                return
            name = typed_name or self.chosen.name
        if name:
            self._replace(tr("Name a card"), self._design.card, Card(name, numbers))
        else:
            self._design.refuse(tr("A card needs a name"))

    def enter(self, text: str) -> bool:
        """A pupil's name and card. A name that is there already has its card corrected."""
        from ...files.lists.typed_card import read_typed_card

        game = self._design.bingo
        try:
            name, numbers = read_typed_card(game, text)
        except GameError as error:
            self._design.refuse(str(error))
            return False
        card = Card(name, numbers) if name else self._new_cards(self._numbered(), [numbers])[0]
        if name in game.player_names:
            note = tr("{name} had a card already, and now has this one.", name=shortened(name, 24))
            return self._replace(tr("Enter a card"), game.player_names.index(name), card, note=note)
        place = next((place for place, other in enumerate(game.cards) if other in self._stand_ins), None)
        if place is None or (game.never_drawn(card) and len(game.cards) == 1):  # someone must be able to win
            return self.append(tr("Enter a card"), [card])
        return self._replace(tr("Enter a card"), place, card)

    def named_anew(self, name: str, numbers: Grid) -> Card:
        return self._new_cards(chain([name], (f"{name} ({number})" for number in count(2))), [numbers])[0]

    def append(self, text: str, more: list[Card], note: str = "") -> bool:
        cards = self._design.bingo.cards
        if len(cards) + len(more) > MAX_PICKED:
            self._design.refuse(_FULL)
            return False
        if added := self._design.change(text, cards=(*cards, *more), note=note):
            self._design.choose_card(len(cards))
        return added

    def take_list(self, source: Source, preview: Callable[[Import[Card]], object]) -> None:
        from ...files.lists.class_list import Wanted, list_reader
        from ..jobs.importing import start_import

        game = self._design.game
        if isinstance(game, Bingo):
            reader = partial(list_reader, game, wanted=Wanted(MAX_PRINTED))
            start_import(self._jobs, source, reader, self._use_list, preview)
        else:
            self._design.refuse(tr("The class list was not used: a race has no cards, so choose a bingo game first"))

    def _use_list(self, reading: Reading[Card]) -> None:
        """More cards than can be picked are a bought set."""
        if len(reading.values) > MAX_PICKED:
            self._paper.use_bought(reading)
            return
        without = ""
        if bad := len(reading.having("bad")):
            without = trn(
                "Left out {count} row that could not be read.", "Left out {count} rows that could not be read.", bad
            )
        note = sentences(
            trn("Read {count} card.", "Read {count} cards.", len(reading.values)),
            without,
            tr("Winners shows who is favourite."),
        )
        if isinstance(self._design.game, Bingo):
            self._design.change(tr("Class list"), cards=reading.values, note=note, class_list=True)

    def _numbered(self) -> Iterator[str]:
        return map(made_up_name, count(len(self._design.game.player_names) + 1))

    def _new_cards(self, names: Iterable[str], grids: list[Grid]) -> list[Card]:
        taken = set(self._design.game.player_names)
        free = (name for name in names if name not in taken)
        return [Card(name, grid) for grid, name in zip(grids, free, strict=False)]

    def _dealt(self) -> Grid:
        game = self._design.bingo
        if game.bands and not game.card_layout.dealing_fault() and len(game.numbered_cells) <= len(game.draws_with):
            return deal_different(game, np.random.default_rng(self._rng.getrandbits(64)), 1)[0]
        return filled(game.form, {}, self._rng)

    def _replace(self, text: str, place: int, *others: Card, note: str = "") -> bool:
        done = self._design.change(text, cards=spliced(self._design.bingo.cards, place, *others), note=note)
        if done and others:
            self._design.choose_card(place)
        return done
