"""Everything in hand. A view is handed the parts that it needs."""

from functools import partial
from pathlib import Path

from ..files.games.joining import joined
from ..files.games.splitting import Opened, split
from ..model.game import Game
from ..model.language import tr
from ..model.programme import Document
from ..model.sittings.plan import Kind
from .chance import Chance
from .design.answers import Answers
from .design.edits import Design
from .design.remarks import Remarks
from .events import Event, Notices
from .history import History, new_round
from .jobs.threads import Jobs, Post
from .jobs.worker import Worker
from .keeping.keeper import Keeper
from .keeping.saving import Saving, first_state
from .play.draws import Draws
from .play.estimates import Estimates
from .play.live_round import LiveRound
from .play.outlooks import Outlooks
from .play.simulations import Simulations
from .programme.live_programme import LiveProgramme
from .programme.night_end import NightEnd
from .programme.teaching import Teaching
from .register import Register
from .sitting.awards import Awards
from .sitting.best_search import BestSearch
from .sitting.classes import Classes, Load
from .sitting.paper import Paper
from .sitting.picking import Picking
from .sitting.results import Results
from .state import State


class Workspace:
    def __init__(self, game: Game, seed: int | None, worker: Worker, post: Post, folder: Path | None = None) -> None:
        """It starts from what the settings `folder` has kept, or else from the example `game`."""
        self.changed: Event[()] = Event()  # last of all, after any change of state
        self.chance = Chance(seed)
        self.notices = notices = Notices()
        self.jobs = jobs = Jobs(worker, post, lambda error: notices.say(str(error)))
        self.register = register = Register()
        self.keeper = Keeper(folder, register, jobs, notices) if folder else None
        try:
            self._assemble(game)
        except BaseException:  # the slots must be let go, so that they can be set aside
            jobs.close()
            if self.keeper:
                self.keeper.close()
            raise

    def _assemble(self, game: Game) -> None:
        chance, notices, jobs, register = self.chance, self.notices, self.jobs, self.register
        self.recalled = self.keeper and self.keeper.recall(chance)
        states = dict(self.recalled.states) if self.recalled else {}
        if Kind.GAME not in states:
            states[Kind.GAME] = first_state(split(game), chance)
        place = self.recalled.place if self.recalled else Kind.GAME
        load: Load = self.keeper.load if self.keeper else lambda _, then: then()

        self.history = history = History(states.values(), place, chance, register, notices)
        self.design = Design(history, notices)
        self.round = LiveRound(history, chance, jobs, notices)
        self.simulations = Simulations(history, chance, jobs)
        self.answers = Answers(history, self.design, jobs)
        self.estimates = Estimates(history, self.answers, self.simulations, jobs)
        self.outlooks = Outlooks(history, self.round, self.answers, chance.seed)
        self.remarks = Remarks(self.design, self.answers)
        self.paper = Paper(history, chance, jobs, notices)
        self.picking = Picking(self.design, self.round, self.paper, jobs, chance.seed)
        self.best_search = BestSearch(self.design, self.picking, self.answers)
        self.draws = Draws(history, chance, notices)
        self.results = Results(self.design, self.draws, history)
        self.awards = Awards(history)
        self.classes = Classes(history, register, notices, load)
        self.programme = LiveProgramme(history, chance, notices)
        self.teaching = Teaching(history, self.programme, self.round, notices)
        self.night_end = NightEnd(history, self.programme, self.answers)
        self.saving = Saving(history, register, chance, jobs, notices, load)

        history.land = self.round.land
        history.moved.connect(self._tell)
        self.round.finished.connect(self.simulations.record)
        if keeper := self.keeper:
            keeper.begin(history)
            self.saving.is_unsaved_copy = keeper.unsaved.holds
            history.leaving.connect(self._rescue)
            self.classes.forgotten.connect(lambda listings: keeper.forget(listings, history))
            for event in self.simulations.changed, self.saving.changed:
                event.connect(self._keep)

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def busy(self) -> bool:
        return self.simulations.running or self.round.busy or self.jobs.busy("files", "printing", "keeping")

    def start_with(self, opened: Opened) -> None:
        """What was named on the command line. If that very file or programme is in hand, its work goes on."""
        kind = opened.plan.kind
        state = self.history.states.get(kind)
        if opened.path:
            goes_on = state and (state.origin.path, state.origin.fingerprint) == (opened.path, opened.fingerprint)
        else:
            is_it = state and not state.origin.path and state.origin.plan == opened.plan
            goes_on = state and is_it and (kind != Kind.GAME or not (self.recalled and state.modified))
        if goes_on:
            self.history.go_to(kind)
        else:
            self.saving.adopt(opened)
        if not self.recalled:
            self.history.forget()

    def rewind(self) -> None:
        """Make the seed give what it would after a fresh start. Only a paper game in progress goes on."""
        self.chance.rewind()
        state = self.state
        fresh = {"round_alone": new_round(state, self.chance), "pile": self.chance.new_pile(state.game)}
        self.round.unstage()
        if state.pile.ledger.games or state.round_alone.draws:
            self.history.do(tr("Start afresh"), "", add=(), strike=(), **fresh)
        else:
            self.history.update(add=(), strike=(), **fresh)

    def in_danger(self) -> list[Document]:
        """Before closing: the work that could not be kept, and that no file holds."""
        if not self.keeper or self.jobs.closed:
            return []
        self.round.land()
        unsaved = (filed for filed in self.keeper.try_again() if not filed.saved_as)
        sittings = {filed.plan: joined(filed.plan, filed.sitting) for filed in unsaved}
        states = self.history.states.values() if self.keeper.failure.value else ()
        plans = [each.plan.document for each in states if each.plan not in (each.origin.plan, *sittings)]
        return list(dict.fromkeys([*sittings.values(), *plans, *self.keeper.unkept]))

    def close(self) -> None:
        self.round.land()
        self.round.play(False)
        self.simulations.stop()
        self.answers.close()
        self.jobs.close()
        if self.keeper:
            self.keeper.close()

    def _tell(self, before: State) -> None:
        """Brings the parts up to date with a new state, and then tells the views what has changed, each thing once."""
        state, live = self.state, self.round
        switches = self.answers.hidden, self.teaching.answered, live.real_dice, live.keep_drawing, live.in_hall
        switched = [switch.changed for switch in switches if switch.follow()]
        self._keep()
        live.follow()
        if before.pile is not state.pile:
            self.simulations.stop()

        def differ(*names: str) -> bool:
            return any(getattr(before, name) != getattr(state, name) for name in names)

        if before.game.rules != state.game.rules:
            self.design.rules_changed.emit()
        if differ("game", "prize", "pins"):
            self.answers.ask()
        has_other_draws = (before.record.rolls, before.record.tallies) != (state.record.rolls, state.record.tallies)
        entered = state.step if state.kind == Kind.LESSON and differ("view") else None
        if entered:
            self.simulations.top_up(entered.games)
        for event, has_changed in (
            (self.design.changed, differ("game", "prize", "card", "origin", "place", "view")),
            (self.programme.changed, differ("plan", "place", "origin") and bool(before.step or state.step)),
            (self.classes.changed, differ("sitting", "compared", "pooled")),
            (self.awards.changed, before.record.awards != state.record.awards),
            (self.draws.changed, differ("tally", "showing_typed") or has_other_draws),
            *((event, True) for event in switched),
        ):
            if has_changed:
                event.emit()
        if entered:
            self.programme.entered.emit(entered)
        self.changed.emit()

    def _keep(self) -> None:
        if self.keeper:
            self.keeper.keep(self.history, simulating=self.simulations.running)

    def _rescue(self, before: State, after: State | None) -> None:
        """Puts aside an unsaved plan that only Undo would still hold, and says where a sitting has gone."""
        assert self.keeper
        if after and after.origin is before.origin:
            if before.draft and after.place != before.place and before.draft.rules != after.record.design.rules:
                self.keeper.put_aside(before.draft, tell=False)
        elif before.plan != before.origin.plan:
            self.keeper.put_aside(before.plan.document, tell=True)
        elif not (
            before.sitting.is_empty or before.sitting_is_saved or (after and after.sitting.id == before.sitting.id)
        ):
            night = tr("The night is kept under File, Classes and nights.")
            said = night if before.kind == Kind.NIGHT else tr("The class is kept under File, Classes and nights.")
            self.jobs.post(partial(self.notices.say, said))
