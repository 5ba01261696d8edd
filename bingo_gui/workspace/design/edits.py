"""The commands that change the game in hand. A class's cards go to the sitting, and all else to the plan."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ...model.bingo import Bingo
from ...model.cards.names import is_made_up
from ...model.checked import GameError
from ...model.editing.repair import repaired
from ...model.game import Game
from ...model.language import tr
from ...model.sittings.class_cards import same_people, with_cards, without_class
from ...model.sittings.log import Award, Entry, PrizeRemoved, Pupils, Result, Sitting
from ...model.sittings.plan import Kind
from ...model.sittings.record import Record
from ...model.tuples import spliced
from ...model.words import sentences
from ..events import Event, Notices
from ..history import History

# Changes in a row to the same of these keys all start from one design, so choosing the old value again restores it.
_RUNS = {"rows", "columns"}, {"device", "weights"}, {"layout"}, {"numbers"}, {"faces"}
_NEW_CLASS = tr("These are other pupils, so they start a new class. The earlier class is kept.")


class Design:
    def __init__(self, history: History, notices: Notices) -> None:
        self.changed: Event[()] = Event()
        self.rules_changed: Event[()] = Event()  # first, when answers no longer hold
        self.refused: Event[()] = Event()  # a control that asked for something else must show the design again
        self.edited: Event[Game, int] = Event()  # the game and prize from before an edit
        self.notices = notices
        self._history = history

        self._warned_of: list[Result] = []
        self._run: tuple[set[str], Game, Game] | None = None  # its keys, the design at its start, and the design now

    @property
    def game(self) -> Game:
        return self._history.state.game

    @property
    def bingo(self) -> Bingo:
        """For controls that exist only while the game is bingo."""
        assert isinstance(self.game, Bingo)
        return self.game

    @property
    def prize(self) -> int:
        return self._history.state.prize

    @property
    def card(self) -> int:
        """The chosen one of the named players."""
        return max(min(self._history.state.card, len(self.game.player_names) - 1), 0)

    @property
    def subject(self) -> object:
        """A token for the game in hand. It changes when another is opened or gone to, but not with an edit."""
        state = self._history.state
        return state.origin, state.place, state.view

    @property
    def example(self) -> Game | None:
        """The example, or the programme's game, that the design started as; None if it is the user's own."""
        state = self._history.state
        if state.step:
            return state.step.game
        return state.origin.plan.games[0] if state.origin.plan and not state.origin.path else None

    def choose_prize(self, prize: int) -> None:
        self._history.update(prize=prize)

    def next_prize(self) -> None:
        self.choose_prize((self.prize + 1) % len(self.game.prize_names))

    def choose_card(self, card: int) -> None:
        self._history.update(card=card)

    def edit(
        self,
        text: str,
        game: Game,
        note: str = "",
        prize: int | None = None,
        *,
        class_list: bool = False,
        add: Sequence[Entry] = (),
        keeps_draws: bool = False,
    ) -> None:
        """Make this the game as it is played. With `class_list`, its cards are a whole class's."""
        state = self._history.state
        if game == state.game and not add and (state.record.pupils or not class_list):
            self.refused.emit()
            return
        changes: dict[str, Any] = {} if prize is None else {"prize": prize}
        if keeps_draws:
            changes["round_alone"] = state.round_alone
        record, notes = state.record, [note]
        if class_list and state.sitting.pupils and not same_people(game.picked, state.sitting.pupils):
            changes |= {"sitting": Sitting(), "compared": None}
            record = replace(record, sitting=changes["sitting"])
            notes.append(_NEW_CLASS)
        if self._outdates_description(game) and not record.pupils and not class_list:
            game = replace(game, description="")
        if game.rules != state.game.rules and self._outdates_results(record, game):
            self._warned_of = record.entries(Result)
            notes.append(tr("The class's results are from the earlier rules."))
        design, entries, struck = _divided(record, game, in_lesson=state.kind == Kind.LESSON, class_list=class_list)
        if record.printing and game.deals and game.player_count != record.game.player_count:
            entries.append(record.reseated(players=game.player_count, sold=()))
            if record.seating.sold:
                notes.append(tr("The list of sold numbers is cleared, so the first so many play."))
        elif record.printing and game.deals and state.kind == Kind.NIGHT:
            design = with_cards(design, (), record.design.player_count) or design  # the plan keeps its own players
        changes |= state.designing(design)
        self._history.do(text, sentences(*notes), add=[*entries, *add], strike=struck, **changes)
        self.edited.emit(state.game, state.prize)

    def change(
        self,
        text: str,
        prize: int | None = None,
        note: str = "",
        *,
        class_list: bool = False,
        add: Sequence[Entry] = (),
        **changes: Any,
    ) -> bool:
        """Set some of the game's fields, repairing what clashes. If that cannot be done, say why."""
        run = next((keys for keys in _RUNS if keys <= changes.keys()), set[str]())
        game = self.start_of_run(run)
        try:
            changed, repairs = repaired(game, **changes) if isinstance(game, Bingo) else (replace(game, **changes), "")
        except GameError as error:
            self.refuse(str(error))
            return False
        self.edit(text, changed, sentences(note, repairs), prize, class_list=class_list, add=add)
        self._run = (run, game, self.game) if run else None
        return True

    def start_of_run(self, keys: set[str]) -> Game:
        """The design that the next change to these keys will be made to."""
        return self._run[1] if self._run and (self._run[0], self._run[2]) == (keys, self.game) else self.game

    def adopt(self, text: str, game: Game, prize: int | None = None, *, class_list: bool = False) -> None:
        """Take up another design just as it is, at the pace in hand."""
        self.edit(text, game.paced(self.game.seconds_per_draw), prize=prize, class_list=class_list)

    def set_pace(self, seconds_per_draw: float) -> None:
        self.edit(tr("Seconds per draw"), self.game.paced(seconds_per_draw))

    def change_prize(self, text: str, **changes: Any) -> None:
        """Set some fields of the prize on show."""
        prizes = self.bingo.prizes
        self.change(text, prizes=spliced(prizes, self.prize, replace(prizes[self.prize], **changes)))

    def remove_prize(self) -> None:
        """Removes the prize on show. Its results stay in the log, and do not pass to the prize that takes its place."""
        record, prizes = self._history.state.record, spliced(self.bingo.prizes, self.prize)
        has_results = bool(record.entries(Result)) or bool(record.entries(Award))
        removal = [PrizeRemoved(key=record.key, prize=record.prize_id(self.prize))] if has_results else []
        self.change(tr("Remove a prize"), prizes=prizes, add=removal)

    def begin_drag(self) -> None:
        """Until `end_drag`, edits make one step."""
        self._history.begin_drag()

    def end_drag(self) -> None:
        self._history.end_drag()

    def refuse(self, reason: str) -> None:
        self.refused.emit()
        self.notices.explain(reason)

    @property
    def description(self) -> str:
        """The game's description. An example's is left out once the rules differ, as with a class's cards."""
        return "" if self._outdates_description(self.game) else self.game.description

    def _outdates_description(self, game: Game) -> bool:
        example = self.example
        if not example or game.description != example.description:
            return False
        return (game.rules, game.faces, game.stakes) != (example.rules, example.faces, example.stakes)

    def _outdates_results(self, record: Record, game: Game) -> bool:
        """Whether to warn that the results are of other rules. Pupils who come and go do not count as a change."""
        same_set = record.cards and record.cards.printed and game.prize_names == self.game.prize_names
        return record.has_data and record.entries(Result) != self._warned_of and not same_set


def _divided(record: Record, game: Game, *, in_lesson: bool, class_list: bool) -> tuple[Game, list[Entry], list[Entry]]:
    """The plan's part of an edited game, and the entries to add and to strike for the class's cards."""
    own, pupils, cards = record.design, record.pupils, game.picked
    if not (cards and isinstance(game, Bingo)):
        return game, [Pupils(key=record.key)] if pupils else [], []
    named = any(not (is_made_up(card.name) or card.name in own.player_names) for card in cards)
    reshaped = not (isinstance(own, Bingo) and game.rules.form == own.rules.form)
    if not (pupils or class_list or named or (in_lesson and cards != own.picked and not reshaped)):
        return game, [], []
    design = without_class(game, own.picked, own.player_count)
    if pupils and cards == pupils.cards:
        return design, [], []
    if pupils and reshaped:  # the pupils' cards for this shape are better than repaired ones
        earlier = (entry.cards for entry in reversed(record.entries(Pupils)) if entry is not pupils)
        alike = (each for each in earlier if [card.name for card in each] == list(game.player_names))
        cards = next((each for each in alike if with_cards(design, each, 0)), cards)
    personal = class_list or named or bool(pupils and pupils.personal)
    replaced = pupils and pupils.key == record.key and not reshaped
    return design, [Pupils(key=record.key, cards=cards, personal=personal)], [pupils] if pupils and replaced else []
