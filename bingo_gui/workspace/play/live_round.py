"""The round in progress. The generator decides each draw first; a view may animate it before it lands."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ...model.bingo import Bingo
from ...model.checked import GameError
from ...model.fixed_cards import FixedCards
from ...model.limits import MAX_PACE
from ...model.words import plural
from ...simulation.snapshot import Snapshot
from ...simulation.totals import Outcome
from ..consequences import same_round
from ..events import Event, Notices, Setting
from ..history import History
from ..jobs.threads import Jobs, Task
from ..record import results_after, results_cut_back, with_results
from ..sitting.awards import given_in, open_prize
from ..state import Chance, State
from .claims import Claim, judged
from .staged_round import Move, StagedRound
from .typed_draws import Typed, read_draw


class LiveRound:
    def __init__(self, history: History, chance: Chance, jobs: Jobs, notices: Notices) -> None:
        self.shown: Snapshot | None = None  # None while the cards are being dealt
        self.playing = False
        self.real_dice = Setting(bool(history.state.paper_round) and history.state.round.typed)
        self.keep_drawing = Setting(False)
        self.for_hall = Setting(False)  # a win stops nothing, since the hall must not learn of it
        self.changed: Event[()] = Event()
        self.finished: Event[list[Outcome]] = Event()  # the computer has played a whole game on the stage
        self.drawn: Event[list[int], bool] = Event()  # faces that have just landed, and whether they were typed
        self.taken_back: Event[int] = Event()
        self.animate: Callable[[bool], bool] = lambda typed: False  # a view that says True calls `land` later
        self._history = history
        self._chance = chance
        self._jobs = jobs
        self._notices = notices
        self._wanted = deque[Typed | None]()  # None is a random draw
        self._under_way: Sequence[Typed | None] = ()
        self._task: Task | None = None
        self._decided: Move | None = None
        self._landing = False
        self._shows_an_old_prize = False
        self.real_dice.changed.connect(self._change_dice)
        self.for_hall.changed.connect(self._follow_prize)
        self._restage()

    @property
    def incoming(self) -> Snapshot | None:
        """Decided, and on its way."""
        return self._decided.snapshot if self._decided else None

    @property
    def busy(self) -> bool:
        return bool(self._task or self._decided or self._wanted)

    @property
    def cards(self) -> FixedCards | None:
        return self._history.state.cards

    @property
    def on_paper(self) -> bool:
        return self._history.state.on_paper

    @property
    def is_checked_by_eye(self) -> bool:
        """Whether a hall has cards of its own, so that the dealt ones are nobody's."""
        return self.for_hall.value and not self.cards

    @property
    def is_over(self) -> bool:
        """Whether every prize is won; in a hall, given."""
        if self.for_hall.value:
            return open_prize(self._history.state) is None
        return bool(self.shown and self.shown.over)

    @property
    def is_typed(self) -> bool:
        """Whether a game with a real device is under way."""
        return self._history.state.round.typed

    @property
    def pace(self) -> float:
        """The seconds from call to call that a hall's caller has chosen, or 0."""
        state = self._history.state
        planned = state.agenda.programme.seconds_per_draw if state.agenda and state.in_evening else 0
        return min(planned or state.game.seconds_per_draw, MAX_PACE) if self.for_hall.value else 0

    def draw(self) -> None:
        """In a hall, a press during Play is someone's shout, so it only stops."""
        stopping = self.playing and self.for_hall.value
        self.play(False)
        if stopping:
            self.land()
        else:
            self._want(None)

    def enter(self, text: str) -> None:
        """Take what a real device showed as the next draw."""
        state = self._history.state
        if isinstance(state.game, Bingo) and state.game.callers > 1:
            raise GameError("What you type is heard by every card, so choose One caller first")
        self.land()
        made = () if self.shown and self.shown.spent else self._history.state.round.draws
        coming = [typed.face for typed in (*self._under_way, *self._wanted) if typed]
        self._want(read_draw(state.game, text, [*map(state.game.draws_with.face_of, made), *coming]))

    def offer(self, text: str) -> bool:
        """As `enter`, but a refusal becomes a notice."""
        try:
            self.enter(text)
        except GameError as error:
            self._notices.explain(str(error))
            return False
        return True

    def play(self, playing: bool) -> None:
        """While it plays, a view sets the pace by calling `play_on`."""
        if playing != self.playing:
            self.playing = playing
            self.changed.emit()

    def play_on(self, draws: int) -> None:
        if self.playing and self.shown and not self.busy:
            self._advance([None] * (1 if self.on_paper or self.for_hall.value or self.shown.over else draws))

    def land(self) -> None:
        move, self._decided = self._decided, None
        if not move:
            return
        self.shown, typed = move.snapshot, any(face is not None for face in self._under_way)
        self._under_way = ()
        new_faces = list(move.snapshot.draws[len(self._history.state.round.draws) :])
        self._write_down(move.snapshot, typed)
        self.drawn.emit(new_faces, typed)
        if self.on_paper and move.snapshot.won_just_now and not self.for_hall.value:
            # The room needs time to shout, and to check the card.
            self.playing = False
            self._wanted = deque(face for face in self._wanted if face is not None)
        elif move.outcomes and not self.on_paper:
            self.finished.emit(move.outcomes)
        self.changed.emit()
        self._proceed()

    def next_game(self) -> None:
        self.land()
        self._wanted.clear()
        self._deal(undoable=True)

    def take_back(self) -> None:
        """Undo the latest draw of a paper game, and with it any result that it gave."""
        self.land()
        state = self._history.state
        if self._under_way or self._wanted or not state.paper_round:
            return
        if any(award.call == len(state.round.draws) for award in given_in(state)):
            self._notices.say("A prize was given on that call. Take the prize back first.")
            return
        draws = state.round.draws[:-1]
        shorter = replace(state.round, draws=draws, typed=state.round.typed and bool(draws))
        room, shorter = with_results(state.game.classroom, shorter, results_cut_back(shorter))
        if state.round.typed:
            self.taken_back.emit(state.game.draws_with.face_of(state.round.draws[-1]))
        self._history.update(game=replace(state.game, classroom=room), round=shorter)

    def check(self, player: int, then: Callable[[Claim], object]) -> Task:
        """A claim is judged by the very round that the stage shows."""
        state, staged, prize = self._history.state, self._staged, self._called_prize
        return self._jobs.start("stage", lambda: judged(state.game, player, *staged.card(player), prize), then)

    def follow(self, before: State) -> None:
        state = self._history.state
        if not self._landing and (state.round is not before.round or not same_round(before.game, state.game)):
            typed = [face for face in (*self._under_way, *self._wanted) if face is not None]
            self._wanted = deque(typed if state.round is before.round else ())
            self.playing &= not self.on_paper
            self._restage()
            if state.round.typed and state.round.mark != before.round.mark:  # it goes on as it began
                self.real_dice.set(True)
        self._follow_prize()

    @property
    def _called_prize(self) -> int | None:
        """In a hall, the one being played for, or the last. Elsewhere the wins decide."""
        if not self.for_hall.value:
            return None
        state = self._history.state
        still_open = open_prize(state)
        return len(state.game.prize_names) - 1 if still_open is None else still_open

    def _follow_prize(self) -> None:
        if self._staged.prize != self._called_prize:
            self._staged.prize = self._called_prize
            self._shows_an_old_prize = True
            self._proceed()

    def _change_dice(self) -> None:
        self.play(False)
        if not self.on_paper and (self.busy or self._history.state.round.draws):
            self.next_game()

    def _deal(self, *, undoable: bool) -> None:
        state, waiting = self._history.state, list(self._wanted)
        if undoable and state.round.draws:
            note = f"A new game. Undo goes back to {state.game.draw_word} {len(state.round.draws):,} of the last."
            fresh = replace(state, round=self._chance.new_round())
            self._history.step("Next game", fresh, note if state.on_paper else "", swaps_round=True)
        else:
            self._history.update(round=self._chance.new_round())
        self._wanted.extend(waiting)

    def _restage(self) -> None:
        state = self._history.state
        self._staged = StagedRound(state.game, state.round)
        self._staged.prize = self._called_prize
        self.shown = self._decided = None
        self._start(self._staged.replay, (), self._show_replay)
        self.changed.emit()

    def _show_replay(self, move: Move) -> None:
        self.shown = move.snapshot
        self._write_down(move.snapshot, typed=False, replayed=True)
        self.changed.emit()
        self._proceed()

    def _want(self, face: Typed | None) -> None:
        self._wanted.append(face)
        self.land()  # an impatient press finishes the last draw at once
        self._proceed()

    def _proceed(self) -> None:
        if not self.shown or self._task or self._decided:
            return
        if self._shows_an_old_prize:
            self._shows_an_old_prize = False
            self._start(self._staged.look, (), self._show_replay)
        elif self._wanted:
            self._advance([self._wanted.popleft()])

    def _advance(self, faces: list[Typed | None]) -> None:
        assert self.shown
        typed = faces[0] is not None
        # Paper cards are out of sight, so only Next game can say that the whole room has finished.
        if not self.shown.spent and (typed or self.keep_drawing.value or not self.is_over):
            self._start(partial(self._draw_once_kept, self._staged, faces), faces, self._arrive)
        elif self.on_paper and not typed:
            self._wanted.clear()
            self.play(False)
            self._notices.say(self._why_it_waits())
        else:
            self._wanted.extendleft(faces if typed else ())
            self._deal(undoable=self.on_paper or (bool(self.cards) and not self.playing))

    def _draw_once_kept(self, staged: StagedRound, faces: list[Typed | None]) -> Move:
        """So that a crash can lose only the draw that is being made."""
        self._jobs.wait_for("keeping", lambda: None)
        return staged.draw(faces)

    def _why_it_waits(self) -> str:
        if self.shown and self.shown.spent:
            return f"There are no more {plural(self._history.state.game.draw_word)}. Next game starts another."
        if self.for_hall.value:
            return "Every prize has been given. Next game starts another."
        return "This game is won. Next game starts another; Class, Keep drawing after a win goes on with it."

    def _start(self, work: Callable[[], Move], faces: Sequence[Typed | None], then: Callable[[Move], None]) -> None:
        def done(move: Move) -> None:
            self._task = None
            then(move)

        def recover() -> None:
            """The engine may have got half way, so it starts again from the draws that had landed."""
            if self._task is task:
                self._task = None
                self._wanted.clear()
                self.playing = False
                if faces:
                    self._restage()
                else:
                    self.changed.emit()

        if self._task:
            self._task.stop()
        self._under_way = faces
        self._task = task = self._jobs.start("stage", work, done, finally_=recover)

    def _arrive(self, move: Move) -> None:
        self._decided = move
        if self._wanted or not self.animate(self._under_way[0] is not None):
            self.land()
        else:
            self.changed.emit()

    def _write_down(self, moment: Snapshot, typed: bool, *, replayed: bool = False) -> None:
        """Put the draws in the state, and a paper game's wins in the record."""
        state = self._history.state
        game, round_ = state.game, state.round
        if not replayed:
            draws = tuple(game.draws_with.numbers[face] for face in moment.draws)
            round_ = replace(round_, draws=draws, typed=round_.typed or typed)
            if self.for_hall.value and not state.on_paper:
                round_ = replace(round_, aloud=True)
        if (typed or state.is_recorded) and not state.in_evening:  # a night's record is its awards
            results = results_after(game, round_, moment, just_drawn=not replayed)
            room, round_ = with_results(game.classroom, round_, results)
            game = game if room == game.classroom else replace(game, classroom=room)
            if moment.won_just_now and len(moment.draws) not in round_.recorded:
                self._notices.say("The class data is full, so this game was not added.")
        if (game, round_) != (state.game, state.round):
            self._landing = True
            try:
                self._history.update(game=game, round=round_)
            finally:
                self._landing = False
