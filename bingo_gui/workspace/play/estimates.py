"""No dead ends: where the exact answer is slow or cannot be had, games are simulated unasked."""

from dataclasses import replace

from ...model.bingo import Bingo
from ...model.game import Game
from ...model.limits import MAX_DRAWS
from ...model.progress import pause
from ...simulation.batches import play_into
from ...simulation.ledger import Ledger
from ...solver.dealt import are_dependent
from ..chance import Pile
from ..design.answers import Answers
from ..history import History
from ..jobs.threads import Jobs, Task
from .simulations import Simulations

PATIENCE = 0.3  # seconds that the exact answer gets to itself
_WORK = 60_000_000  # cells or draws, in all the games of one estimate
_FIRST_GAMES = 30  # which are enough for a first figure
_FEWEST_GAMES = 100
_MOST_GAMES = 10_000


class Estimates:
    def __init__(self, history: History, answers: Answers, simulations: Simulations, jobs: Jobs) -> None:
        self._history = history
        self._answers = answers
        self._simulations = simulations
        self._jobs = jobs
        self._task = Task()
        self._stopgap: Pile | None = None  # the pile's own first games, played aside while the solver works
        self._simulated_for: Game | None = None
        answers.changed.connect(self._follow)
        self._follow()

    @property
    def ledger(self) -> Ledger:
        """The games to show."""
        pile, stopgap = self._history.state.pile, self._stopgap
        if not stopgap or stopgap.rules != pile.rules or self._answers.hidden.value:
            return pile.ledger
        return stopgap.ledger if stopgap.ledger.games > pile.ledger.games else pile.ledger

    def _follow(self) -> None:
        state = self._history.state
        rules = state.game.rules
        answer = self._answers.exact(state.game, state.prize)
        waiting = not self._answers.ready
        if self._stopgap and not (waiting and self._stopgap.rules == rules):
            self._task.stop()
            self._stopgap = None
        if waiting and not self._stopgap and state.view.tab != "plan":  # the plan needs the cores, and no pile
            self._play_aside(state.pile)
        beyond_reach = answer and answer.tie is None and answer.reason
        if self._simulated_for != rules:
            self._simulated_for = rules if beyond_reach else None
            if beyond_reach and (wanted := _games_for(rules) - state.pile.ledger.games) > 0:
                self._simulations.add(wanted)

    def _play_aside(self, pile: Pile) -> None:
        self._stopgap = aside = replace(pile, ledger=Ledger(len(pile.ledger.records)), latest=None)
        show, rules = self._simulations.changed.emit, pile.rules
        will_be_played = isinstance(rules, Bingo) and rules.deals and are_dependent(rules, self._history.state.prize)

        def work() -> None:
            pause(0 if will_be_played else PATIENCE)
            for games in _FIRST_GAMES, _games_for(rules) - _FIRST_GAMES:
                play_into(aside.ledger, rules, games, aside.seed, aside, tally=True, spare_cores=1)  # for the solver
                self._jobs.post(show)

        self._task = self._jobs.start("estimating", work, lambda _: show(), progressed=show)


def _games_for(game: Game) -> int:
    if not isinstance(game, Bingo):
        return _FEWEST_GAMES
    device = game.draws_with
    draws = min(device.total // min(device.weights), MAX_DRAWS) * game.callers
    work = max(game.players * game.rows * game.columns, draws)
    return min(max(int(float(f"{_WORK / work:.0e}")), _FEWEST_GAMES), _MOST_GAMES)
