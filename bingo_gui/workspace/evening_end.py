"""How much of an evening is left."""

from ..studies.evening import Night, draws_left, night_lengths
from .answers import Answers
from .awards import given_in
from .events import Event
from .history import History
from .live_programme import LiveProgramme
from .live_round import LiveRound
from .worker import Priority


class EveningEnd:
    def __init__(self, history: History, programme: LiveProgramme, live: LiveRound, answers: Answers) -> None:
        self.changed: Event[()] = Event()
        self._history = history
        self._programme = programme
        self._asker = answers.asker()
        for event in self._asker.answered, answers.changed, programme.changed, live.changed:
            event.connect(self.changed.emit)

    def seconds_left(self) -> float | None:
        """The mean, for the rest of this game and all those after it. It never looks at who has won.

        None until the worker has answered, and with no evening's game in hand or no seconds a draw.
        """
        state, evening = self._history.state, self._programme.evening
        with self._asker.afresh():
            if not (state.agenda and state.in_evening and evening and evening.seconds_per_draw):
                return None
            night = self._asker.ask(Priority.OTHER_CURVE, night_lengths, evening.rules)
        if not isinstance(night, Night):
            return None
        place = state.agenda.place
        prizes = len(state.game.prize_names) - len({award.prize for award in given_in(state)})
        draws = draws_left(night.games[place], len(state.round.draws)) if prizes else 0
        later = sum(length.distribution.mean for length in night.games[place + 1 :])
        return evening.seconds(draws + later, evening.games[place + 1 :]) + prizes * evening.seconds_per_prize
