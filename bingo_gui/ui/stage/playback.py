"""The stage's clock. The generator decides each draw first; the animation only replays it."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from math import ceil
from time import monotonic

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from ...model.bingo import Bingo
from ...model.checked import GameError
from ...model.game import player_count
from ...simulation.snapshot import Snapshot
from ...simulation.totals import Outcome
from ..document import Document
from ..experiment import Experiment
from ..jobs import Jobs, Task
from ..settings import Settings
from .real_dice import read_draw, with_game, without_game
from .staged_round import Move, StagedRound

_SLOWEST, _FASTEST = 4.0, 0.001  # seconds a draw
_SHORTEST_STEP = 1 / 40  # quicker draws than this come several at a time
_BY_HAND, _LONGEST_MOTION, _SHORTEST_MOTION = 0.8, 1.5, 0.05


class Playback(QObject):
    changed = Signal()
    moved = Signal()  # a frame of the animation

    def __init__(self, document: Document, experiment: Experiment, jobs: Jobs, settings: Settings) -> None:
        super().__init__(document)
        self.shown: Snapshot | None = None  # None while the cards are being dealt
        self.incoming: Snapshot | None = None  # decided, and on its way
        self.progress = 0.0
        self.playing = False
        self._document, self._experiment, self._jobs, self._settings = document, experiment, jobs, settings
        self._numbers = count()
        self._task: Task | None = None
        self._wanted: deque[int | None] = deque()
        self._outcomes: list[Outcome] | None = None
        self._started = self._duration = 0.0
        self._round: StagedRound
        self._under_way: list[int | None] = []
        self._real = False  # real dice and paper cards make class data, not simulation
        self._wants_printed = True
        self._put_aside: tuple[StagedRound, tuple[int, ...]] | None = None
        self.frames = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self.frames.timeout.connect(self._animate)
        self._rest = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._rest.timeout.connect(self._proceed)
        document.rules_changed.connect(self._change_game)
        document.changed.connect(self._change_game)
        settings.real_dice.changed.connect(self._change_dice)
        settings.speed.changed.connect(self._hurry)
        self.deal()

    @property
    def busy(self) -> bool:
        return bool(self._task or self.incoming or self._wanted)

    @property
    def printed(self) -> tuple[str, ...]:
        """The printed cards, if they are in play. They are only while the charts are for that many cards."""
        game = self._document.game
        suits = isinstance(game, Bingo) and not game.cards and game.callers == 1
        matched = suits and player_count(game) == len(game.classroom.printed)
        return game.classroom.printed if self._wants_printed and matched else ()

    def play_printed(self, wanted: bool, printed: tuple[str, ...] = ()) -> None:
        """`printed` is a new set, in place of the game's."""
        self._wants_printed, classroom = wanted, self._document.game.classroom
        if wanted:
            classroom = replace(classroom, printed=printed or classroom.printed)
            players = len(classroom.printed)
            self._document.change("Printed cards", players=players, caller="shared", classroom=classroom)
        self._change_game()

    def deal(self) -> None:
        """Drop whatever is under way, and start the next game."""
        self._wanted.clear()
        self._next_round()

    def draw(self) -> None:
        self.play(False)
        self._want(None)

    def play(self, playing: bool) -> None:
        if playing != self.playing:
            self.playing = playing
            self._rest.stop()
            self.changed.emit()
            self._proceed()

    def enter(self, text: str) -> None:
        """Take what a real device showed as the next draw."""
        game = self._document.game
        if isinstance(game, Bingo) and game.callers > 1 and not self.printed:
            raise GameError("What you type is heard by every card, so choose One caller first")
        latest = self.incoming or self.shown
        drawn = [*(latest.draws if latest and not latest.spent else ()), *self._under_way, *self._wanted]
        self._want(read_draw(game, text, drawn))

    def take_back(self) -> None:
        """Undo the latest typed draw, and with it any result that it gave."""
        if self.incoming:
            self._land()
        if self.busy or not (self.shown and self.shown.draws and self._real):
            return
        draws, wins = self.shown.draws, self.shown.wins
        if self.shown.over and max(win.draw if win else 0 for win in wins) == len(draws):
            self._document.change("Take back a game", classroom=without_game(self._document.game.classroom, wins))
        self._round = again = replace(self._round)
        self._fetch(lambda: again.replay(draws[:-1]), 0)

    @property
    def _seconds_a_draw(self) -> float:
        return float(_SLOWEST * (_FASTEST / _SLOWEST) ** (self._settings.speed.value / 100))

    def _next_round(self) -> None:
        self._begin(StagedRound(self._document.game.rules, self._experiment.seed, next(self._numbers), self.printed))

    def _begin(self, staged: StagedRound, draws: tuple[int, ...] = ()) -> None:
        self._round, self._real = staged, bool(staged.printed or draws)
        self.shown = self.incoming = self._outcomes = None
        self.frames.stop()
        self._rest.stop()
        self._fetch(lambda: staged.replay(draws), 0)
        self.changed.emit()

    def _change_dice(self) -> None:
        self.play(False)
        if not self._real and (self.busy or (self.shown and self.shown.draws)):
            self.deal()

    def _change_game(self) -> None:
        """A game with a real class cannot be played again, so it comes back if its design does."""
        design = self._document.game.rules, self.printed
        if design == (self._round.game, self._round.printed):
            return
        self._wanted.clear()
        earlier = self._put_aside
        if self._real and self.shown and self.shown.draws:
            self._put_aside = self._round, self.shown.draws
            self._document.note_later("The game in progress is put aside. It returns if the design changes back.")
        if earlier and design == (earlier[0].game, earlier[0].printed):
            self._put_aside = None if self._put_aside is earlier else self._put_aside
            self._begin(replace(earlier[0]), earlier[1])
        else:
            self._next_round()

    def _want(self, face: int | None) -> None:
        self._wanted.append(face)
        if self.incoming:
            self._land()  # an impatient press finishes the last draw at once
        else:
            self._proceed()

    def _proceed(self) -> None:
        if self._task or self.incoming or not self.shown or not (self._wanted or self.playing):
            return
        typed = bool(self._wanted) and self._wanted[0] is not None
        # Paper cards are out of sight, so only Next game can say that the whole class has finished.
        if self.shown.spent or (self.shown.over and not (typed or self._settings.keep_drawing.value)):
            if self._wanted and not typed:
                self._wanted.popleft()
            self._next_round()
            return
        seconds, staged = self._seconds_a_draw, self._round
        if self._wanted:
            faces, motion = [self._wanted.popleft()], _BY_HAND / (2 if typed else 1)
            self._real |= typed
        else:
            several = ceil(_SHORTEST_STEP / seconds)
            several = max(several, len(self.shown.draws)) if several > 10 else several  # long games speed up
            faces, motion = [None] * (1 if self.shown.over else several), min(0.75 * seconds, _LONGEST_MOTION)
        self._fetch(lambda: staged.draw(faces), motion, faces)

    def _fetch(self, work: Callable[[], Move], motion: float, faces: list[int | None] | None = None) -> None:
        if self._task:
            self._task.stop()
        self._under_way, self._started = faces or [], monotonic()
        self._duration = motion if self._settings.animate.value and motion >= _SHORTEST_MOTION else 0.0
        self._task = self._jobs.start("stage", work, self._arrive)

    def _arrive(self, move: Move) -> None:
        self._task, self._under_way, self.progress = None, [], 0.0
        self.incoming, self._outcomes = move
        if self._duration and not self._wanted:
            self._started = monotonic()
            self.frames.start()
            self.changed.emit()
        else:
            self._land()

    def _animate(self) -> None:
        self.progress = (monotonic() - self._started) / self._duration
        if self.progress < 1:
            self.moved.emit()
        else:
            self._land()

    def _land(self) -> None:
        self.frames.stop()
        self.shown, self.incoming, outcomes, self._outcomes = self.incoming, None, self._outcomes, None
        if outcomes and self._real:
            self.playing = False  # the class needs time to check the cards
            self._add_to_class_data()
        elif outcomes:
            self._experiment.record(outcomes)
        self.changed.emit()
        if self._wanted:
            self._proceed()
        elif self.playing:
            self._rest.start(round(1000 * self._pause()))

    def _pause(self) -> float:
        """Before the next draw of Play. A win stays up a little longer, and fresh cards a little less."""
        assert self.shown
        seconds, drawn = self._seconds_a_draw, len(self.shown.draws)
        if any(win and win.draw == drawn for win in self.shown.wins):
            return min(max(3 * seconds, 0.08), 4.0)
        return max((max(seconds, _SHORTEST_STEP) if drawn else seconds / 3) - (monotonic() - self._started), 0.0)

    def _hurry(self) -> None:
        if self._rest.isActive():
            self._rest.start(min(self._rest.remainingTime(), round(1000 * self._pause())))

    def _add_to_class_data(self) -> None:
        assert self.shown
        try:
            classroom = with_game(self._document.game.classroom, self.shown.wins)
        except GameError:
            self._document.refuse("The class data is full, so this game was not added")
        else:
            note = "Games with the printed cards go into the class data." if self.printed else ""
            self._document.edit("Add a game to the class data", replace(self._document.game, classroom=classroom), note)
