"""Everything in hand. A view is handed the parts that it needs."""

from dataclasses import replace
from pathlib import Path

from ..model.game import Game
from ..model.programme import Document, Programme
from .consequences import at_risk
from .design.answers import Answers
from .design.design import Design
from .events import Notices
from .history import History
from .jobs.threads import Jobs, Post
from .jobs.worker import Worker
from .keeping.keeper import Keeper
from .keeping.saving import Saving
from .play.draws import Draws
from .play.estimates import Estimates
from .play.live_round import LiveRound
from .play.simulations import Simulations
from .programme.live_programme import LiveProgramme
from .programme.night_end import NightEnd
from .programme.teaching import Teaching
from .sitting.awards import Awards
from .sitting.best_search import BestSearch
from .sitting.picking import Picking
from .state import Chance, Source, State, Tallies


class Workspace:
    def __init__(self, game: Game, seed: int, worker: Worker, post: Post, folder: Path | None = None) -> None:
        """It starts from what the settings `folder` has kept, or else from the example `game`."""
        self.chance = chance = Chance(seed)
        self.notices = notices = Notices()
        self.jobs = jobs = Jobs(worker, post, lambda error: notices.say(str(error)))
        self.keeper = Keeper(folder, jobs, notices) if folder else None
        self.recalled = self.keeper and self.keeper.recall(chance)
        if self.recalled:
            state = self.recalled.state
            chance.go_past(state)
        else:
            state = State(game, Source(game), chance.new_round(), chance.new_pile(game), Tallies.of(game))
        self.history = history = History(state, chance, notices)
        self.design = Design(history, chance, notices)
        self.round = LiveRound(history, chance, jobs, notices)
        self.simulations = Simulations(history, chance, jobs)
        self.answers = Answers(self.design, jobs, self.recalled.pins if self.recalled else ())
        self.estimates = Estimates(history, self.answers, self.simulations, jobs)
        self.picking = Picking(self.design, self.round, jobs, seed)
        self.best_search = BestSearch(self.design, self.picking, self.answers)
        self.draws = Draws(history, chance, notices)
        self.awards = Awards(history, self.design)
        self.programme = LiveProgramme(history, chance, notices, self.round.land)
        self.teaching = Teaching(self.programme, self.design, self.round, self.answers, self.simulations, self.draws)
        self.night_end = NightEnd(history, self.programme, self.round, self.answers)
        unsaved = self.keeper.unsaved if self.keeper else None
        self.saving = Saving(history, self.design, self.programme, self.round, jobs, unsaved)
        self.round.finished.connect(self.simulations.record)
        self.round.drawn.connect(self.draws.count)
        self.round.taken_back.connect(self.draws.take_back)
        if self.keeper:
            self.keeper.begin(state, self.answers.pins)
            history.stepping.connect(self._rescue)
            history.moved.connect(lambda _: self._keep())
            for event in self.design.changed, self.simulations.changed, self.answers.changed, self.draws.changed:
                event.connect(self._keep)
        # The round goes first: it takes the old game off the stage before any view hears of the new one.
        for part in self.round, self.simulations, self.design, self.programme:
            history.moved.connect(part.follow)

    @property
    def busy(self) -> bool:
        return self.simulations.running or self.round.busy or self.jobs.busy("files", "printing", "keeping")

    def start_with(self, game: Document, path: Path | None, fingerprint: str) -> None:
        """What was named on the command line. If that very file is in hand, its work goes on."""
        source, agenda = self.design.source, self.programme.agenda
        if isinstance(game, Programme):
            if not (agenda and (agenda.file.path, agenda.file.saved) == (path, game)):
                if path:
                    self.saving.adopt(path, game, fingerprint)
                else:
                    self.programme.open(game)
        elif path and (path, fingerprint) != (source.path, source.fingerprint):
            self.saving.adopt(path, game, fingerprint)
        elif not path and (game != source.game or source.path or self.history.state.modified):
            self.design.open(game)
        if not self.recalled:
            self.history.forget()

    def rewind(self) -> None:
        """Make the seed give what it would after a fresh start. Only a paper game in progress goes on."""
        state = self.history.state
        self.chance.rewind()
        if state.paper_round or state.game.classroom.printed:
            self.chance.go_past(state)
        round_ = state.paper_round or self.chance.new_round()
        fresh = replace(state, round=round_, pile=self.chance.new_pile(state.game))
        if state.pile.ledger.games or (state.round.draws and not state.paper_round):
            self.history.step("Start afresh", fresh, swaps_round=True)
        else:
            self.history.update(round=fresh.round, pile=fresh.pile)

    def in_danger(self) -> list[Document]:
        """Before closing: the work that could not be kept, and that no file holds."""
        if not self.keeper or self.jobs.closed:
            return []
        self.round.land()
        self.keeper.try_again()
        state = self.history.state
        in_hand = state.unsaved if self.keeper.failure else []
        return in_hand + [game for game in self.keeper.unkept if game not in in_hand]

    def close(self) -> None:
        self.round.land()
        self.round.play(False)
        self.simulations.stop()
        self.answers.close()
        self.jobs.close()
        if self.keeper:
            self.keeper.close()

    def _keep(self) -> None:
        assert self.keeper
        self.keeper.keep(self.history.state, self.answers.pins, simulating=self.simulations.running)

    def _rescue(self, before: State, after: State) -> None:
        assert self.keeper
        for lost in at_risk(before, after, self.round.is_over):
            self.keeper.put_aside(lost, tell=after.source is not before.source or isinstance(lost, Programme))
