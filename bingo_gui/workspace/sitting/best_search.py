"""Find the best card: a good one is added at once, and a longer search may then better it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from ...model.bingo import Bingo
from ...model.cards.card import Card
from ...model.cards.names import made_up
from ...model.game import Game
from ...model.language import tr
from ...model.tuples import spliced
from ...model.words import figure, percent, sentences
from ..design.answers import Answers
from ..design.edits import Design
from ..events import Event
from ..jobs.worker import NoAnswer, Priority
from .picking import Picking

if TYPE_CHECKING:
    from ...studies.best_card import BestCard


@dataclass(frozen=True)
class _Search:
    rules: Bingo  # as they were before any card was added
    prize: int
    alone: bool
    in_hand: Game  # the rules now; any other change ends the search
    added: Card | None = None


class BestSearch:
    def __init__(self, design: Design, picking: Picking, answers: Answers) -> None:
        self.changed: Event[()] = Event()
        self.questions = answers.asker()
        self._design = design
        self._picking = picking
        self._hidden = answers.hidden
        self._search: _Search | None = None
        for event in self.questions.answered, design.rules_changed, answers.hidden.changed:
            event.connect(self._check)

    @property
    def running(self) -> bool:
        return self._search is not None

    def start(self, *, alone: bool) -> None:
        if self._hidden.value:
            self._design.refuse(tr("The best card is an answer too. Press H to reveal the answers first"))
            return
        rules = self._design.bingo.rules
        self._search = _Search(rules, self._design.prize, alone or not rules.cards, rules)
        self._check()

    def stop(self) -> None:
        if self._search and self._search.added:
            self._design.notices.say(tr("Stopped. The card that was added is the best so far, and is not proven best."))
        self._search = None
        self._check()

    def _check(self) -> None:
        search, found = self._search, None
        if search and (search.in_hand != self._design.game.rules or self._hidden.value):
            search = self._search = None
        with self.questions.afresh():
            if search:
                from ...studies.best_card import best_card  # most runs never ask for it

                thorough = search.added is not None
                found = self.questions.ask(
                    Priority.BEST_CARD, best_card, search.rules, search.prize, search.alone, thorough
                )
        if search and found:
            self._search = None  # so that adding the card is not taken for the user's change
            self._use(search, found)
            self._check()
        else:
            self.changed.emit()

    def _use(self, search: _Search, found: BestCard | NoAnswer) -> None:
        if isinstance(found, NoAnswer):
            self._design.refuse(tr("The search has ended: {reason}", reason=found.reason))
        elif found.all_equal:
            self._design.notices.say(tr("In this game every card is as good as any other, so none was added."))
        elif found.any_different:
            self._design.notices.say(tr("Every card of different numbers is as good as any other, so none was added."))
        elif search.added:
            self._better(search.added, found)
        else:
            self._add(search, found)

    def _add(self, search: _Search, found: BestCard) -> None:
        if not self._design.bingo.cards:
            self._picking.pick_own()
        card = self._picking.named_anew(
            made_up(tr("Best") if search.alone else tr("Best against the class")), found.numbers
        )
        note = (
            self._verdict(found) if found.proven else tr("A good card is added, and the search goes on for a better.")
        )
        if self._picking.append(tr("Add the best card"), [card], note) and not found.proven:
            self._search = replace(search, in_hand=self._design.game.rules, added=card)

    def _better(self, added: Card, found: BestCard) -> None:
        cards = self._design.bingo.cards
        place = max(place for place, card in enumerate(cards) if card.numbers == added.numbers)
        better = Card(cards[place].name, found.numbers)
        self._design.change(tr("A better card"), cards=spliced(cards, place, better))
        self._design.notices.say(self._verdict(found))

    def _verdict(self, found: BestCard) -> str:
        claim = (
            tr("This card is proven best.") if found.proven else tr("This is the best card found, but not proven best.")
        )
        if found.share is not None:
            against = tr("Against the class it takes {chance} of the prize.", chance=percent(found.share))
            return sentences(
                claim,
                against,
                tr("That is from {games} simulated games.", games=found.share_games) if found.share_games else "",
            )
        if found.mean is None:
            return claim
        return sentences(
            claim,
            tr("Alone, it takes {length} on average.", length=self._design.game.draw_kind.amount(figure(found.mean))),
        )
