"""How much of a night is left."""

from ...studies.night import Night, draws_left, night_lengths
from ..design.answers import Answers
from ..events import Event
from ..history import History
from ..jobs.worker import Priority
from ..play.claims import given_in
from .live_programme import LiveProgramme


class NightEnd:
    def __init__(self, history: History, programme: LiveProgramme, answers: Answers) -> None:
        self.changed: Event[()] = Event()  # but not at each call, which moves the end by seconds
        self._history = history
        self._programme = programme
        self._asker = answers.asker()
        for event in self._asker.answered, answers.changed, history.stepped:
            event.connect(self.changed.emit)

    def seconds_left(self) -> float | None:
        """The mean, for the rest of this game and all those after it. It never looks at who has won.

        None until the worker has answered, and with no night's game in hand or no seconds a draw.
        """
        state, programme = self._history.state, self._programme.night
        with self._asker.afresh():
            if not (programme and programme.seconds_per_draw):
                return None
            night = self._asker.ask(Priority.OTHER_CURVE, night_lengths, programme.called_rules)
        if not isinstance(night, Night):
            return None
        place = state.place
        prizes = len({*state.game.called_prizes} - {award.prize for award in given_in(state)})
        draws = draws_left(night.games[place], len(state.round.draws)) if prizes else 0
        later = sum(length.distribution.mean for length in night.games[place + 1 :])
        pauses = prizes * programme.seconds_per_prize + 60 * programme.interval_minutes(place)
        return programme.playing_seconds(draws + later, programme.games[place + 1 :]) + pauses
