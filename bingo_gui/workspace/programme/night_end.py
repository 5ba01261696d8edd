"""How much of an evening is left."""

from ...model.tuples import spliced
from ...studies.night import Night, draws_left, night_lengths
from ..design.answers import Answers
from ..events import Event
from ..history import History
from ..jobs.worker import Priority
from ..play.live_round import LiveRound
from ..sitting.awards import given_in
from .live_programme import LiveProgramme


class NightEnd:
    def __init__(self, history: History, programme: LiveProgramme, live: LiveRound, answers: Answers) -> None:
        self.changed: Event[()] = Event()
        self._history = history
        self._asker = answers.asker()
        for event in self._asker.answered, answers.changed, programme.changed, live.changed:
            event.connect(self.changed.emit)

    def seconds_left(self) -> float | None:
        """The mean, for the rest of this game and all those after it. It never looks at who has won.

        None until the worker has answered, and with no evening's game in hand or no seconds a draw.
        """
        state = self._history.state
        with self._asker.afresh():
            if not (state.agenda and state.in_evening and state.agenda.programme.seconds_per_draw):
                return None
            place = state.agenda.place
            games = spliced(state.agenda.games, place, state.game)
            night = self._asker.ask(Priority.OTHER_CURVE, night_lengths, tuple(game.rules for game in games))
        if not isinstance(night, Night):
            return None
        evening = state.agenda.programme
        prizes = len(state.game.prize_names) - len({award.prize for award in given_in(state)})
        draws = draws_left(night.games[place], len(state.round.draws)) if prizes else 0
        later = sum(length.distribution.mean for length in night.games[place + 1 :])
        return evening.seconds(draws + later, games[place + 1 :]) + prizes * evening.seconds_per_prize
