"""Going from a question to its answer and on to the next, and making a step of the window as it stands."""

from dataclasses import replace

from ...model.language import tr
from ...model.limits import MAX_STEP_GAMES
from ...model.programme import TAB_IDS, PinnedCurve, Step
from ...model.sittings.plan import Kind
from ..events import Notices
from ..history import Flag, History
from ..play.live_round import LiveRound
from .live_programme import LiveProgramme


class Teaching:
    def __init__(self, history: History, programme: LiveProgramme, live: LiveRound, notices: Notices) -> None:
        self.answered = Flag(history, "answered")
        self._history = history
        self._programme = programme
        self._live = live
        self._notices = notices

    @property
    def can_reveal(self) -> bool:
        state = self._history.state
        unanswered = bool(state.step and state.step.answer and not state.answered)
        return unanswered or (state.hidden and not self._still_guessing)

    @property
    def _still_guessing(self) -> bool:
        """Until the class compares, a step's answer is only words, and the exact figures would spoil the next."""
        step = self._programme.step
        return bool(step and step.answer and (step.part in ("predict", "play") or step.show == "stage"))

    @property
    def answer(self) -> str:
        """The step's answer. Once the game is changed, one with figures says that they are of the lesson's own."""
        step = self._programme.step
        if not (step and step.answer):
            return ""
        has_figures = step.part != "predict" and any(map(str.isdecimal, step.answer))  # a prediction gives none away
        game = self._history.state.game
        holds = (step.game.rules, step.game.stakes) == (game.rules, game.stakes) or not has_figures
        return step.answer if holds else tr("In the lesson's own game: {answer}", answer=step.answer)

    def reveal(self) -> None:
        self._history.update(answered=True, hidden=self._history.state.hidden and self._still_guessing)

    def hide(self, hidden: bool) -> None:
        """The teacher's own switch covers the step's answer along with the exact figures."""
        self._history.update(hidden=hidden, answered=not hidden)

    def go_on(self) -> None:
        """One press of a clicker: the answer, and then the next question."""
        if self._history.state.kind == Kind.NIGHT:
            self.next_game()
        elif self._programme.step and self.can_reveal:
            self.reveal()
        else:
            self.turn(1)

    def next_game(self) -> None:
        """In a night, the next on the programme."""
        state = self._history.state
        if state.kind != Kind.NIGHT:
            self._live.next_game()
        elif state.place + 1 < len(state.plan.steps):
            note = "" if self._live.is_over else tr("Game {place} still has a prize to give.", place=state.place + 1)
            self._programme.go_to(state.place + 1, tr("Next game"), note)
        else:
            self._notices.say(tr("This is the night's last game."))

    def turn(self, by: int) -> None:
        """Goes so many steps on or back. From a place with no steps, it returns to the lesson instead."""
        if self._programme.step:
            self._live.play(False)
            self._programme.go_to(self._history.state.place + by)
        elif Kind.LESSON in self._history.states:
            self._history.go_to(Kind.LESSON)

    def as_step(self, step: Step | None = None) -> Step:
        """The workspace as it stands, under that step's words or a first question. No pupil's card is in it."""
        state = self._history.state
        view, pupils = state.view, state.record.pupils
        game = state.record.design if pupils and pupils.personal else state.game
        pins = (pin for pin in state.pins if not pin.sitting_id)
        varied = (view.what_if.first, view.what_if.second) if view.tab == "what if" else ()
        device, is_about_draws = game.draws_with, view.tab == "draws" or view.views.get(view.tab) == "tree"
        names = device.labels if device.has_words else device.numbers
        return replace(
            step or Step(game=game, question=tr("What do you notice?")),
            game=game,
            prize=state.prize + 1,
            hide=state.hidden or bool(step and step.hide),
            games=min(state.pile.ledger.games, MAX_STEP_GAMES),
            draws=min(state.tally.draws, MAX_STEP_GAMES),
            real_dice=state.real_dice,
            pins=tuple(PinnedCurve(game=pin.game, prize=pin.prize + 1, name=pin.name) for pin in pins),
            tab=view.tab if view.tab in TAB_IDS else "",
            view=view.views.get(view.tab, ""),
            switches=tuple(sorted(view.switches)),
            vary=tuple(filter(None, varied)),
            marker=(view.count_marker if view.counts_runs else view.marker) or 0,
            page=view.page + 1 if view.tab == "why" and view.page else 0,
            outcomes=tuple(names[face] for face in view.faces if is_about_draws and face < len(device)),
            in_draws=(view.in_draws or 0) if view.counts_runs else 0,
            runs=len(view.runs) if view.counts_runs else 0,
        )
