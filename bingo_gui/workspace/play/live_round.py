"""The round in progress. The generator decides each draw first; a view may animate it before it lands."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from ...model.checked import GameError
from ...model.language import tr
from ...model.limits import MAX_CLASS_VALUES, MAX_PACE
from ...model.sittings.log import Entry, Rolls, amended
from ...model.sittings.plan import Kind
from ...model.sittings.record import FixedCards, device_key
from ...simulation.snapshot import Snapshot
from ...simulation.totals import Outcome
from ..chance import Chance
from ..events import Event, Notices
from ..history import Flag, History, new_round
from ..jobs.threads import Jobs, Task
from ..state import Policy, State
from .claims import Claim, called_prize, given_in, judged, open_prize
from .round_log import last_draw_taken_back, results_of_draws
from .staged_round import Move, StagedRound
from .typed_draws import Typed, read_draw


class LiveRound:
    def __init__(self, history: History, chance: Chance, jobs: Jobs, notices: Notices) -> None:
        self.shown: Snapshot | None = None  # None while the cards are being dealt
        self.playing = False
        self.real_dice: Flag = _RealDice(history, self)
        self.keep_drawing = Flag(history, "keep_drawing")
        self.in_hall = Flag(history, "in_hall")
        self.changed: Event[()] = Event()
        self.finished: Event[list[Outcome]] = Event()  # the computer has played a whole game on the stage
        self.drawn: Event[list[int]] = Event()  # faces that have just landed
        self.animate: Callable[[bool], bool] = lambda typed: False  # a view that says True calls `land` later
        self._history = history
        self._chance = chance
        self._jobs = jobs
        self._notices = notices
        self._wanted = deque[Typed | None]()  # None is a random draw
        self._under_way: Sequence[Typed | None] = ()
        self._task: Task | None = None
        self._decided: Move | None = None
        self._shows_an_old_prize = False
        self._restage()

    @property
    def policy(self) -> Policy:
        return self._history.state.policy

    @property
    def incoming(self) -> Snapshot | None:
        """The round after a draw that is decided, and has not landed yet."""
        return self._decided.snapshot if self._decided else None

    @property
    def busy(self) -> bool:
        return bool(self._task or self._decided or self._wanted)

    @property
    def cards(self) -> FixedCards | None:
        return self._history.state.record.cards

    @property
    def on_paper(self) -> bool:
        """Whether a room is playing. Its game cannot be played again, and is never among the simulated ones."""
        return bool(self._history.state.paper_round) or self._history.state.holds_cards

    @property
    def is_checked_by_eye(self) -> bool:
        """Whether a hall has cards of its own, so that the dealt ones are nobody's."""
        return self.policy is Policy.HALL and not self.cards

    @property
    def is_over(self) -> bool:
        """Whether every prize is won; in a hall, given."""
        if self.policy is Policy.HALL:
            return open_prize(self._history.state) is None
        return bool(self.shown and self.shown.over)

    @property
    def pace(self) -> float:
        """The seconds from call to call that a hall's caller has chosen, or 0."""
        state = self._history.state
        planned = state.plan.document.seconds_per_draw
        return min(planned or state.game.seconds_per_draw, MAX_PACE) if self.policy is Policy.HALL else 0

    def draw(self) -> None:
        """In a hall, a press during Play is someone's shout, so it only stops."""
        stopping = self.playing and self.policy is Policy.HALL
        self.play(False)
        if stopping:
            self.land()
        else:
            self._want(None)

    def enter(self, text: str) -> None:
        """Take what a real device showed as the next draw."""
        state = self._history.state
        if state.game.callers > 1:
            raise GameError(tr("What you type is heard by every card, so choose One caller first"))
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
            self._advance([None] * (draws if self.policy is Policy.ALONE and not self.shown.over else 1))

    def land(self) -> None:
        move, self._decided = self._decided, None
        if not move:
            return
        self.shown, typed = move.snapshot, any(face is not None for face in self._under_way)
        self._under_way = ()
        new_faces = list(move.snapshot.draws[len(self._history.state.round.draws) :])
        self._write_down(move.snapshot, new_faces, typed)
        self.drawn.emit(new_faces)
        if self.policy is not Policy.HALL and move.snapshot.won_just_now:  # an impatient press must not hide a win
            self._wanted = deque(face for face in self._wanted if face is not None)
            self.playing &= self.policy is Policy.ALONE  # a class needs time to shout, and to check the card
        if move.outcomes and self.policy is Policy.ALONE:
            self.finished.emit(move.outcomes)
        self.changed.emit()
        self._proceed()

    def next_game(self) -> None:
        self.land()
        self._wanted.clear()
        self._deal(undoable=True)

    def take_back(self) -> None:
        """Undo the latest draw of a paper game, and any result of it. With no draws, return to the last game."""
        self.land()
        state = self._history.state
        round_ = state.record.round
        if self._under_way or self._wanted or not round_:
            return
        if not round_.draws:
            self._history.do(tr("Back to the last game"), strike=[round_])
        elif any(award.call == len(round_.draws) for award in given_in(state)):
            self._notices.say(tr("A prize was given on that call. Take the prize back first."))
        else:
            add, strike = last_draw_taken_back(state.record, round_)
            self._history.update(add=add, strike=strike)

    def check(self, player: int, then: Callable[[Claim], object], prize: int | None = None) -> Task:
        """A claim is judged by the very round that the stage shows."""
        state, staged = self._history.state, self._staged
        return self._jobs.start("stage", lambda: judged(state, player, *staged.card(player), prize), then)

    def unstage(self) -> None:
        """The next change of state deals the round again, even if it is the same one."""
        self._on_stage: tuple[object, ...] = (None,)

    def follow(self) -> None:
        """Puts the state's round on the stage, unless it is there already."""
        state = self._history.state
        if (wanted := _staging(state)) != self._on_stage:
            typed = [face for face in (*self._under_way, *self._wanted) if face is not None]
            self._wanted = deque(typed if wanted[1:] == self._on_stage[1:] else ())
            self.playing &= not self.on_paper
            self._restage()
        self._follow_prize()

    @property
    def _called_prize(self) -> int | None:
        """In a hall, the prize being played for, or the last. None elsewhere, where the wins decide."""
        return called_prize(self._history.state) if self.policy is Policy.HALL else None

    def _follow_prize(self) -> None:
        if self._staged.prize != self._called_prize:
            self._staged.prize = self._called_prize
            self._shows_an_old_prize = True
            self._proceed()

    def _deal(self, *, undoable: bool) -> None:
        state, waiting = self._history.state, list(self._wanted)
        fresh = new_round(state, self._chance)
        ended = [state.record.stamped(fresh)] if state.paper_round else []
        if state.paper_round or (undoable and state.round.draws):
            note = tr("A new game. Undo goes back to draw {draw} of the last.", draw=len(state.round.draws))
            self._history.do(tr("Next game"), note if state.paper_round else "", add=ended, round_alone=fresh)
        else:
            self._history.update(round_alone=fresh)
        self._wanted.extend(waiting)

    def _restage(self) -> None:
        state = self._history.state
        self._on_stage = _staging(state)
        self._staged = StagedRound(state.game, state.record.cards, state.round, self._chance.for_calls(state.round))
        self._staged.prize = self._called_prize
        self.shown = self._decided = None
        self._start(self._staged.replay, (), self._show_replay)
        self.changed.emit()

    def _show_replay(self, move: Move) -> None:
        self.shown = move.snapshot
        if self._history.state.paper_round:  # a prize may have been added, and be won already
            self._write_down(move.snapshot, [], typed=False)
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
            self._deal(undoable=bool(self.cards) and not self.playing)

    def _draw_once_kept(self, staged: StagedRound, faces: list[Typed | None]) -> Move:
        """Draws once the earlier draws are on disk, so that a crash can lose only this one."""
        self._jobs.wait_for("keeping", lambda: None)
        return staged.draw(faces)

    def _why_it_waits(self) -> str:
        if self.shown and self.shown.spent:
            return tr("There is nothing left to draw. Next game starts another.")
        if self.policy is Policy.HALL:
            return tr("Every prize has been given. Next game starts another.")
        return tr("This game is won. Next game starts another; Game, Keep drawing after a win goes on with it.")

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

    def _write_down(self, moment: Snapshot, new_faces: list[int], typed: bool) -> None:
        """Puts the draws in the state. A room's go in the sitting's log, with the results that they give."""
        state = self._history.state
        record, numbers = state.record, state.game.draws_with.numbers
        new = tuple(numbers[face] for face in new_faces)
        round_ = amended(state.round, draws=state.round.draws + new, dice=moment.dice)
        self._on_stage = state.dealing, state.sitting.id, record.key, round_.mark, round_.draws
        changes: dict[str, Any] = {"showing_typed": typed} if new else {}
        is_tallied = state.game.draws_with.put_back  # a game's balls are no independent draws
        if new and not typed and is_tallied:
            changes["tally"] = state.tally.plus(new_faces)
        if state.policy is Policy.ALONE and not typed:
            self._history.update(round_alone=round_, **changes)
            return
        typed_before, serial = round_.typed, record.round.serial if record.round else 0
        has_results = typed or typed_before or state.holds_cards
        round_ = record.stamped(amended(round_, serial=serial, typed=typed or typed_before, aloud=not has_results))
        add: list[Entry] = [round_]
        strike: list[Entry] = []
        if has_results and state.kind != Kind.NIGHT:  # a night's results are its awards
            add, strike = results_of_draws(record, round_, moment, just_drawn=bool(new))
            if new and moment.won_just_now and len(record.data("lengths", moment.prize)) == MAX_CLASS_VALUES:
                self._notices.say(tr("The class's results are full, so this game was not added."))
        if typed and is_tallied and state.kind != Kind.NIGHT:
            add.append(Rolls(key=device_key(state.game), numbers=new, round=round_.mark))
        if not state.paper_round:
            changes["round_alone"] = amended(state.round_alone, draws=(), dice=None)
        if not state.sitting.has_begun and state.sitting.date < date.today():  # a night planned ahead is held today
            changes["sitting"] = replace(state.sitting, date=date.today())
        if new or add != [state.paper_round]:
            self._history.update(add=add, strike=strike, **changes)


class _RealDice(Flag):
    """Changing the dice stops Play, and ends a game that the computer was playing."""

    def __init__(self, history: History, live: LiveRound) -> None:
        super().__init__(history, "real_dice")
        self._live = live

    def set(self, value: bool) -> None:
        if value != self.value:
            self._live.play(False)
            if not self._live.on_paper and (self._live.busy or self._history.state.round.draws):
                self._live.next_game()
            super().set(value)


def _staging(state: State) -> tuple[object, ...]:
    """All that decides what the stage shows: first the cards and rules, and then which round it is."""
    return state.dealing, state.sitting.id, state.record.key, state.round.mark, state.round.draws
