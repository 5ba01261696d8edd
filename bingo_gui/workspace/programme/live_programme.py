"""The commands that go through a programme, and that write one."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...model.bingo import Bingo
from ...model.checked import GameError
from ...model.classroom import Award, Classroom, Serials
from ...model.editing.repair import repaired
from ...model.fixed_cards import with_printed, with_sold
from ...model.game import Game
from ...model.limits import MAX_STEPS
from ...model.programme import Programme, Step
from ...model.tuples import spliced
from ...simulation.tally import Tally
from ..agenda import Agenda, Held, ProgrammeFile
from ..consequences import redesigned
from ..events import Event, Notices
from ..history import History
from ..play.staged_round import round_fault
from ..state import Chance, Source, State, Tallies, with_round

_USUAL_DRAW, _USUAL_PRIZE = 8.0, 60.0  # seconds, for a new evening


class LiveProgramme:
    def __init__(self, history: History, chance: Chance, notices: Notices, land: Callable[[], object]) -> None:
        self.changed: Event[()] = Event()
        self.entered: Event[Step] = Event()  # the window is to be set up for this step
        self._history = history
        self._chance = chance
        self._notices = notices
        self._land = land

    @property
    def agenda(self) -> Agenda | None:
        return self._history.state.agenda

    @property
    def whole(self) -> Programme | None:
        """With all that the room has put into its steps."""
        return self._history.state.whole_programme

    @property
    def has_evening(self) -> bool:
        """Quicker than `evening`, which has to be put together again after every call."""
        return self.agenda is not None and not self.agenda.is_lesson

    @property
    def evening(self) -> Programme | None:
        return self.whole if self.has_evening else None

    @property
    def step(self) -> Step | None:
        """The one whose game is in hand."""
        return self.agenda.step if self.agenda and self.agenda.on_step else None

    def open(
        self, programme: Programme, path: Path | None = None, fingerprint: str = "", *, unsaved: bool = False
    ) -> None:
        """An evening opens at the last game that has calls."""
        self._land()
        faults = [round_fault(game) for game in programme.games]
        games = (with_round(game, None) if fault else game for game, fault in zip(programme.games, faults, strict=True))
        programme = programme.with_games(tuple(games))
        file = ProgrammeFile(None if unsaved else programme, path, fingerprint)
        agenda = Agenda.of(programme, file, is_lesson=programme.is_lesson)
        begun = [place for place, game in enumerate(programme.games) if game.classroom.round and not agenda.is_lesson]
        notes = (f"Step {n}'s game in progress was left out: {fault}." for n, fault in enumerate(faults, 1) if fault)
        self._enter("Open", self._with_class_in_hand(agenda), max(begun, default=0), " ".join(notes))

    def start_lesson(self, step: Step) -> None:
        self._start("Write a lesson", Programme(name="My lesson", steps=(step,)), is_lesson=True)

    def start_evening(self) -> None:
        self._land()
        game = self._history.state.whole_game
        pace = game.seconds_per_draw or _USUAL_DRAW
        steps = (Step(game=game),)
        evening = Programme(name="Bingo night", seconds_per_draw=pace, seconds_per_prize=_USUAL_PRIZE, steps=steps)
        self._start("Plan a night", evening, is_lesson=False)

    def close(self) -> None:
        """The game stays in hand."""
        if self.agenda:
            self._history.step("Close", replace(self._history.state, agenda=None))

    def go_to(self, place: int, text: str = "Go to a step", note: str = "") -> None:
        self._land()
        if (agenda := self._history.state.filed_agenda) and 0 <= place < len(agenda.held):
            self._enter(text, agenda, place, note)

    def add(self, step: Step) -> None:
        """After this one. A lesson's new step is the window as it stands; an evening's has no cards or calls yet."""
        self._land()
        state = self._history.state
        agenda = self._filed()
        if len(agenda.held) == MAX_STEPS:
            self._notices.say(f"A programme holds up to {MAX_STEPS} steps.")
            return
        place = agenda.place + 1
        if not agenda.is_lesson and agenda.on_step:
            step = replace(step, game=replace(step.game, classroom=Classroom()))
        steps, held = agenda.programme.steps, agenda.held
        new = Held(state.whole_game if agenda.is_lesson or not agenda.on_step else step.game)
        agenda = _with_steps(agenda, (*steps[:place], step, *steps[place:]), (*held[:place], new, *held[place:]))
        if agenda.is_lesson:
            self._commit("Add a step", replace(agenda, place=place, on_step=True))
        else:
            self._enter("Add a game", agenda, place, self._about_the_books())

    def swap_game(self, game: Game) -> None:
        """This step plays another game, for as many players. Once it has cards or calls, the other comes after it."""
        self._land()
        agenda = self._filed()
        old = agenda.games[agenda.place]
        if isinstance(game, Bingo) and not game.cards:
            game = repaired(game, players=old.player_count)[0]
        step = Step(game=replace(game, description=""))
        if old.classroom.printed or old.classroom.round or old.classroom.awards:
            self.add(step)
        else:
            steps, held = (
                spliced(agenda.programme.steps, agenda.place, step),
                spliced(agenda.held, agenda.place, Held(step.game)),
            )
            self._enter("Choose a game", _with_steps(agenda, steps, held), agenda.place)

    def retake(self, step: Step) -> None:
        """This step becomes the window as it stands."""
        agenda = self._filed()
        held = spliced(agenda.held, agenda.place, Held(self._history.state.whole_game))
        steps = spliced(agenda.programme.steps, agenda.place, step)
        self._commit("Update the step", replace(_with_steps(agenda, steps, held), on_step=True), "The step is updated.")

    def change_step(self, text: str, **changes: Any) -> None:
        agenda = self._filed()
        self.change(text, steps=spliced(agenda.programme.steps, agenda.place, replace(agenda.step, **changes)))

    def change(self, text: str, **changes: Any) -> None:
        agenda = self._filed()
        if (programme := replace(agenda.programme, **changes)) != agenda.programme:
            self._commit(text, replace(agenda, programme=programme))

    def move(self, by: int) -> None:
        agenda = self._filed()
        order = list(range(len(agenda.held)))
        if (place := agenda.place + by) in order:
            order.insert(place, order.pop(agenda.place))
            steps = tuple(agenda.programme.steps[old] for old in order)
            moved = _with_steps(agenda, steps, tuple(agenda.held[old] for old in order))
            self._commit("Move a step", replace(moved, place=place), self._about_the_books())

    def remove(self) -> None:
        self._land()
        agenda = self._filed()
        if (place := agenda.place) or len(agenda.held) > 1:
            shorter = _with_steps(agenda, spliced(agenda.programme.steps, place), spliced(agenda.held, place))
            note = f"Number {place + 1} is removed. {self._about_the_books()}".strip()
            self._enter("Remove a step", shorter, min(place, len(shorter.held) - 1), note)

    def set_players(self, players: int) -> None:
        """For every game that deals its cards."""

        def crowded(_: int, game: Bingo) -> Bingo:
            """Other cards would be dealt, so a game that has calls but no printed cards is left alone."""
            return game if game.classroom.round and not game.classroom.printed else repaired(game, players=players)[0]

        if any(game.classroom.sold for game in self._filed().games):
            self._notices.say("The sold numbers say who plays. Change them under Call.")
            self.changed.emit()  # puts the control back
        else:
            self._change_games("Players", crowded)

    def sell(self, sold: Serials) -> None:
        self._change_games("Sold", lambda _, game: with_sold(game, sold) if game.classroom.printed else game)

    def take_back(self, place: int, award: Award) -> None:
        """A prize of any of the games."""

        def without(at: int, game: Bingo) -> Bingo:
            awards = tuple(each for each in game.classroom.awards if at != place or each is not award)
            return replace(game, classroom=replace(game.classroom, awards=awards))

        self._change_games("Take a prize back", without, "The prize is taken back.", picked_too=True)

    def use_printed(self, sets: dict[int, tuple[str, ...]], note: str = "") -> None:
        """By the step's place. Each is the game's whole set, new or grown."""
        self._change_games(
            "Printed cards", lambda place, game: with_printed(game, sets[place]) if place in sets else game, note
        )

    def follow(self, before: State) -> None:
        state = self._history.state
        if state.source is not before.source and self.step:
            self.entered.emit(self.step)
        if state.agenda is not before.agenda:
            self.changed.emit()

    def _filed(self) -> Agenda:
        agenda = self._history.state.filed_agenda
        assert agenda
        return agenda

    def _about_the_books(self) -> str:
        printed = self.has_evening and any(game.classroom.printed for game in self._filed().games)
        return "What you have printed still has the old list of games." * printed

    def _start(self, text: str, programme: Programme, *, is_lesson: bool) -> None:
        self._commit(text, Agenda.of(programme, ProgrammeFile(None), is_lesson=is_lesson))

    def _commit(self, text: str, agenda: Agenda, note: str = "") -> None:
        self._history.step(text, replace(self._history.state, agenda=agenda), note)

    def _change_games(
        self, text: str, change: Callable[[int, Bingo], Bingo], note: str = "", *, picked_too: bool = False
    ) -> None:
        self._land()
        state, agenda = self._history.state, self._filed()
        try:
            games = tuple(
                change(place, game) if isinstance(game, Bingo) and (picked_too or not game.cards) else game
                for place, game in enumerate(agenda.games)
            )
            agenda.programme.with_games(games)  # refuses more cards than a file holds
        except GameError as error:
            self._notices.explain(str(error))
            return
        if games != agenda.games:
            held = tuple(replace(old, game=game) for old, game in zip(agenda.held, games, strict=True))
            if agenda.on_step:
                state = redesigned(state, with_round(games[agenda.place], None), self._chance)
            self._history.step(text, replace(state, agenda=replace(agenda, held=held)), note)

    def _with_class_in_hand(self, agenda: Agenda) -> Agenda:
        """Cards that the class has put into an example go on into the steps that ask for them."""
        state = self._history.state
        for place, step in enumerate(agenda.programme.steps):
            if step.keep_edits and state.modified and not state.agenda and step.game.name == state.game.name:
                return replace(agenda, place=place).holding(state.whole_game, state.tallies.typed)
        return agenda

    def _enter(self, text: str, agenda: Agenda, place: int, note: str = "") -> None:
        """Simulated games and the computer's draws start afresh, so that none can give an answer away."""
        held = agenda.held[place]
        game = with_round(held.game, None)
        device = game.draws_with
        typed = held.typed if held.typed and len(held.typed.counts) == len(device) else Tally.empty(len(device))
        step = agenda.programme.steps[place]
        state = State(
            game,
            Source.holding(step.game, None, ""),
            held.game.classroom.round or self._chance.new_round(),
            self._chance.new_pile(game),
            Tallies(device, typed, Tally.empty(len(device)), showing_typed=bool(typed.draws)),
            prize=min(step.prize, len(game.prize_names)) - 1,
            agenda=replace(agenda, place=place, on_step=True),
        )
        self._history.step(text, state, note, swaps_round=True)


def _with_steps(agenda: Agenda, steps: tuple[Step, ...], held: tuple[Held, ...]) -> Agenda:
    return replace(agenda, programme=replace(agenda.programme, steps=steps), held=held)
