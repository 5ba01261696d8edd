"""Setting the workspace up for each step, and going from question to answer to the next question."""

from dataclasses import replace

from ...model.limits import MAX_STEP_GAMES
from ...model.programme import PinnedCurve, Step
from ..design.answers import Answers, Pin
from ..design.design import Design
from ..events import Setting
from ..play.draws import Draws
from ..play.live_round import LiveRound
from ..play.simulations import Simulations
from .live_programme import LiveProgramme


class Teaching:
    def __init__(
        self,
        programme: LiveProgramme,
        design: Design,
        live: LiveRound,
        answers: Answers,
        simulations: Simulations,
        draws: Draws,
    ) -> None:
        self.answered = Setting(False)
        self._programme = programme
        self._design = design
        self._live = live
        self._answers = answers
        self._simulations = simulations
        self._draws = draws
        self._hiding = False  # whether it was a step, and not the teacher, that hid the answers
        self._rolling = False  # and likewise for real dice
        self._in_evening = False
        programme.entered.connect(self._set_up)
        programme.changed.connect(self._follow)
        answers.hidden.changed.connect(self._follow_hiding)
        if step := programme.step:
            self._hide_for(step)
        self._follow()

    @property
    def can_reveal(self) -> bool:
        step = self._programme.step
        unanswered = bool(step and step.answer and not self.answered.value)
        return unanswered or (self._answers.hidden.value and not self._still_guessing)

    @property
    def _still_guessing(self) -> bool:
        """Until the class compares, a step's answer is only words, and the exact figures would spoil the next."""
        step = self._programme.step
        return bool(step and step.answer and (step.part in ("predict", "play") or step.show == "stage"))

    @property
    def answer(self) -> str:
        """The step's, whose figures are true only of the step's own game."""
        step = self._programme.step
        if not (step and step.answer):
            return ""
        holds = step.game.rules == self._design.game.rules or not any(map(str.isdecimal, step.answer))
        return step.answer if holds else f"In the lesson's own game: {step.answer}"

    def reveal(self) -> None:
        if not self._still_guessing:
            self._answers.hidden.set(False)
        self.answered.set(True)

    def go_on(self) -> None:
        """One press of a clicker: the answer, and then the next question."""
        if self._in_evening:
            self.next_game()
        elif self._programme.step and self.can_reveal:
            self.reveal()
        else:
            self.turn(1)

    def next_game(self) -> None:
        """In an evening, the next on the programme."""
        agenda = self._programme.agenda
        if not (agenda and agenda.on_step and not agenda.is_lesson):
            self._live.next_game()
        elif agenda.place + 1 < len(agenda.held):
            note = "" if self._live.is_over else f"Game {agenda.place + 1} still has a prize to give."
            self._programme.go_to(agenda.place + 1, "Next game", note)
        else:
            self._design.notices.say("This is the night's last game.")

    def turn(self, by: int) -> None:
        if agenda := self._programme.agenda:
            self._programme.go_to(agenda.place + by * agenda.on_step)

    def as_step(self, step: Step | None = None) -> Step:
        """The workspace as it stands, under that step's words or a first question."""
        game = self._design.game
        return replace(
            step or Step(game=game, question="What do you notice?"),
            game=game,
            prize=self._design.prize + 1,
            hide=self._answers.hidden.value or bool(step and step.hide),
            games=min(self._simulations.ledger.games, MAX_STEP_GAMES),
            draws=min(self._draws.tallies.computer.draws, MAX_STEP_GAMES),
            real_dice=self._live.real_dice.value,
            pins=tuple(PinnedCurve(game=pin.game, prize=pin.prize + 1, name=pin.name) for pin in self._answers.pins),
        )

    def _set_up(self, step: Step) -> None:
        agenda = self._programme.agenda
        if not (agenda and agenda.is_lesson):
            return
        self._hide_for(step)
        self._answers.set_pins(*(Pin(pin.game, pin.prize - 1, pin.name) for pin in step.pins))
        self._live.play(False)
        self._live.real_dice.set(step.real_dice or self._live.is_typed)
        self._rolling = step.real_dice
        if (games := step.games - self._simulations.ledger.games) > 0:
            self._simulations.add(games)
        if (draws := step.draws - self._draws.tallies.computer.draws) > 0:
            self._draws.add(draws)

    def _hide_for(self, step: Step) -> None:
        self._answers.hidden.set(step.hide)
        self._hiding = step.hide
        self.answered.set(False)

    def _follow(self) -> None:
        agenda, step = self._programme.agenda, self._programme.step
        if not step and self._hiding:
            self._answers.hidden.set(False)
        if not step and self._rolling:
            self._rolling = False
            self._live.real_dice.set(self._live.is_typed)
        in_evening = bool(agenda and step and not agenda.is_lesson)
        if in_evening != self._in_evening or (step and self._live.for_hall.value != in_evening):
            self._live.for_hall.set(in_evening)
        self._in_evening = in_evening

    def _follow_hiding(self) -> None:
        if self._hiding or self._answers.hidden.value:
            self.answered.set(not self._answers.hidden.value)
        self._hiding = False
