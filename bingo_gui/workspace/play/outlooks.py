"""How the game on the stage stands: the rest of its curve, and each card's share of the prize. No draw waits for it."""

from collections.abc import Callable

from ...model.bingo import Bingo
from ...model.position import Position
from ...simulation.snapshot import Snapshot
from ...studies.from_here import Outlook, played_outlook, solved_outlook
from ..design.answers import Answers
from ..events import Event
from ..history import History
from ..jobs.worker import Priority
from .estimates import PATIENCE
from .live_round import LiveRound

_REMEMBERED = 6  # a view may lag a draw behind, as while a sum waits for its answer


class Outlooks:
    def __init__(self, history: History, live: LiveRound, answers: Answers, seed: int) -> None:
        self.changed: Event[()] = Event()
        self.is_wanted: Callable[[], bool] = lambda: False  # the window says, and calls `follow` when that changes
        self._history = history
        self._live = live
        self._answers = answers
        self._seed = seed
        self._asker = answers.asker()
        self._known: dict[tuple[Position, int], Outlook] = {}
        self._told: object = None
        for event in live.changed, answers.changed, self._asker.answered:
            event.connect(self.follow)

    @property
    def is_on(self) -> bool:
        """Whether anything may be said of the game in progress. A hall's own cards are not the stage's."""
        return self.is_wanted() and not (self._answers.hidden.value or self._live.is_checked_by_eye)

    @property
    def waiting(self) -> bool:
        return self._asker.waiting

    def is_open(self, moment: Snapshot | None, prize: int) -> bool:
        """Whether the prize is in mid-game, and so has an outlook or will have."""
        return bool(self.is_on and moment and moment.draws and not moment.spent and moment.wins[prize:][:1] == (None,))

    def of(self, moment: Snapshot | None, prize: int) -> Outlook | None:
        if not (self.is_on and moment and moment.position):
            return None
        game = self._history.state.game
        if not moment.draws and game.player_names and (whole := self._answers.exact(game, prize)) and whole.share:
            return Outlook(whole, dict(enumerate(whole.share.values())))
        return self._known.get((moment.position, prize))

    def follow(self) -> None:
        """Asks about the draw in the air as well, so that its answer is ready when it lands."""
        shown, state = self._live.shown, self._history.state
        with self._asker.afresh():
            for moment in filter(None, (shown, self._live.incoming)):
                for prize in {moment.prize, state.prize}:
                    if moment.position and self._is_needed(moment, prize):
                        self._ask(moment.position, prize)
        now = shown and [(shown.position, bool(self.of(shown, prize))) for prize in (shown.prize, state.prize)]
        if (now, self.is_on, self.waiting) != self._told:
            self._told = now, self.is_on, self.waiting
            self.changed.emit()

    def _is_needed(self, moment: Snapshot, prize: int) -> bool:
        """Before the first draw, only picked cards differ, and their shares are usually the whole game's."""
        game = self._history.state.game
        if moment.draws:
            return self.is_open(moment, prize)
        whole = self._answers.exact(game, prize)
        return self.is_on and len(game.picked) > 1 and bool(whole and whole.reason and not whole.share)

    def _ask(self, position: Position, prize: int) -> None:
        rules, found = self._history.state.game.rules, None
        whole = self._answers.exact(rules, prize)
        is_exact = not (whole and whole.reason) and rules.winners_needed(prize) == 1
        is_solvable = is_exact and (not rules.deals or (len(position.players) == 1 and not rules.holds_strips))
        if is_solvable:
            answer = self._asker.ask(Priority.LIVE_ODDS, solved_outlook, rules, prize, position)
            found = answer if isinstance(answer, Outlook) and not answer.answer.reason else None
            is_solvable = answer is None
        if not found and isinstance(rules, Bingo):
            found = self._asker.estimate(PATIENCE * is_solvable, played_outlook, rules, prize, position, self._seed)
        if found and self._known.get((position, prize)) is not found:
            self._known = dict([*self._known.items(), ((position, prize), found)][-_REMEMBERED:])
            self._told = None
