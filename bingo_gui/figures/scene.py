"""Everything a tab may know. While answers are hidden none is handed out, so none can show."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from ..model.bingo import Bingo
from ..model.classroom import DataKind
from ..model.devices.chosen_faces import ChosenFaces
from ..model.game import Game
from ..model.language import numeral, tr, trn
from ..model.results import Exact
from ..model.sittings.audience import Audience
from ..model.sittings.record import Record
from ..model.words import duration, labelled, listed, sentences, shortened
from ..workspace.design.answers import Asker
from ..workspace.design.edits import Design
from ..workspace.jobs.worker import NoAnswer, Priority
from ..workspace.play.estimates import PATIENCE
from ..workspace.sitting.classes import name_of
from ..workspace.state import Tallies, typed_tally
from ..workspace.viewpoint import Viewpoint
from ..workspace.workspace import Workspace
from .common import margin
from .figure import Figure, Switch, Table

Answer = TypeVar("Answer")

_FEWEST_FOR_AN_ESTIMATE = 30


class Scene:
    def __init__(self, workspace: Workspace, asker: Asker, view: str, audience: Audience = Audience.LAPTOP) -> None:
        design, simulations, state = workspace.design, workspace.simulations, workspace.state
        viewpoint = state.view
        self.game = audience.naming(design.game)
        self.prize = design.prize
        self.spares_pupils = audience is not Audience.LAPTOP
        self.card = design.card
        if self.spares_pupils and not self.bingo.can_win(self.game.picked[self.card], self.prize):
            self.card = next(at for at, card in enumerate(self.game.picked) if self.bingo.can_win(card, self.prize))
        self.kind = self.game.draw_kind
        self.records = workspace.estimates.ledger.records
        self.totals = self.records[self.prize].totals
        self.latest = simulations.latest[self.prize].totals if simulations.latest else None  # from the stage
        self.pins = workspace.answers.pins
        self.previewed = workspace.answers.previewed
        self.seed = workspace.chance.seed
        self.hidden = workspace.answers.hidden.value
        self.view = view
        self.marker = viewpoint.marker
        self.slider = viewpoint.slider
        self.faces = tuple(face for face in viewpoint.faces if face < len(self.game.draws_with))
        self.in_draws = viewpoint.in_draws
        self.count_marker = viewpoint.count_marker
        self.runs = viewpoint.runs
        self.hovered = viewpoint.hovered
        self.what_if = viewpoint.what_if
        self.night = viewpoint.night
        self.programme = workspace.programme.night
        self.place = state.place
        self.drawn = len(state.round.draws)  # on the stage
        other = state.plan.record(state.compared, state.place, state.draft) if state.compared else None
        self.ours = [state.record, other] if other and state.pooled else [state.record]  # the classes shown as one
        self.beside = None if state.pooled else other
        self.has_other_classes = bool(workspace.classes.comparable)
        self.pending = False  # something was asked for that has not come yet
        self.failure = ""
        self._state = state
        self._outlooks = workspace.outlooks
        self.follows_games = self._outlooks.is_on
        shown = workspace.round.shown
        self.moment = shown if self._outlooks.is_open(shown, self.prize) else None  # the stage's, in mid-game
        self._switches = viewpoint.switches
        self._answers = workspace.answers
        self._asker = asker

    def data(self, kind: DataKind) -> tuple[Any, ...]:
        """The class's results for the prize on show, with those of any class that is pooled with it."""
        step = self._state.step
        if self.moment and step and step.show == "both" and not step.enter:  # the step is about the game in progress
            return ()
        values = tuple(value for record in self.ours for value in record.data(kind, self.prize))
        if kind != "winners":
            return values
        shown = dict(zip(self._state.game.player_names, self.game.player_names, strict=True))
        return tuple(tuple(shown.get(name, name) for name in winners) for winners in values)

    def data_beside(self, kind: DataKind) -> tuple[Any, ...]:
        return self.beside.data(kind, self.prize) if self.beside else ()

    @cached_property
    def tallies(self) -> Tallies:
        """The class's real draws, with those of any class that is pooled with it, and the computer's."""
        return Tallies(typed_tally(*self.ours), self._state.tally, self._state.showing_typed)

    def chosen(self, usual: int) -> ChosenFaces:
        """The outcomes that were clicked or that the step names, or else the `usual` face."""
        return ChosenFaces(self.game.draws_with, self.faces or (usual,))

    @property
    def prize_name(self) -> str:
        """The prize on show, where the game has several. A sentence about it is then not about the whole game."""
        names = self.game.prize_names
        return shortened(names[self.prize], 24) if len(names) > 1 else ""

    def whose(self, what: str) -> str:
        """The name of the class's own series, such as "Ours: 12 games"."""
        if self.beside or len(self.ours) > 1:
            return labelled(listed([name_of(record.sitting) for record in self.ours]), what)
        # Translators: the class's own results, beside exact and simulated ones.
        return labelled(tr("Ours"), what)

    def is_on(self, switch: Switch) -> bool:
        return switch.id in self._switches

    @property
    def bingo(self) -> Bingo:
        assert isinstance(self.game, Bingo)
        return self.game

    def exact(self, prize: int | None = None, game: Game | None = None) -> Exact | None:
        """The main answer for a prize or a pin, if there is one to show."""
        answer = self._answers.exact(game or self.game, self.prize if prize is None else prize)
        chosen = game is None and prize in (None, self.prize)
        self.pending |= answer is None and game is None and not self.hidden
        if answer and answer.method == "unavailable":
            self.failure = (answer.reason or "") if chosen else self.failure
            return None
        return answer

    def ask(
        self,
        function: Callable[..., Answer],
        *arguments: Any,
        exact: bool = True,
        priority: Priority = Priority.ASKED_FOR,
    ) -> Answer | None:
        """The worker's answer to any other question. None while it is pending or hidden, or if it has failed."""
        answer = self._asker.ask(priority, function, *arguments, exact=exact)
        self.pending |= answer is None and not (self.hidden and exact)
        if isinstance(answer, NoAnswer):
            self.failure = answer.reason
            return None
        return answer

    def outlook(self) -> Exact | None:
        """The rest of the game on the stage."""
        found = self._outlooks.of(self.moment, self.prize)
        self.pending |= bool(self.moment and not found and self._outlooks.waiting)
        return found.answer if found else None

    def winners(self) -> Exact | None:
        """The main answer, once it says who wins. That can take longer than the curve, or be out of reach."""
        answer = self.exact()
        if answer and answer.tie is None:
            self.failure = answer.reason or ""
            self.pending |= not answer.reason
            return None
        return answer

    def estimate(self, function: Callable[..., Answer], *arguments: Any, after: float = PATIENCE) -> Answer | None:
        """A short simulation, in place of an exact answer that is slow or cannot be had."""
        answer = self._asker.estimate(0 if self.failure else after, function, *arguments)
        self.pending |= answer is None and not self.hidden
        return answer

    def estimated(self, exact: object) -> bool:
        """Whether simulated games stand in for this answer."""
        return exact is None and not self.hidden and self.totals.finished >= _FEWEST_FOR_AN_ESTIMATE

    @property
    def why_estimated(self) -> str:
        if self.failure:
            return tr("There is no exact answer: {reason}.", reason=self.failure)
        return tr("The exact answer is on its way.")

    def played_note(self, answer: Exact | None) -> str:
        """Why an answer is approximate, and how good it is. Empty for any other."""
        if not (answer and answer.games and answer.sd is not None):
            return ""
        return tr(
            "Approximate: {reason}. Its mean is good to {margin}, 19 times in 20.",
            reason=answer.reason,
            margin=margin(answer.sd, answer.games),
        )

    def unanswered(self, question: str) -> str:
        """What to say where an exact answer would stand."""
        if self.hidden:
            return self.to_predict(question)
        return self.why_estimated if self.failure else tr("Working out the exact answer…")

    def to_predict(self, question: str = "", seen: str = "") -> str:
        """What to say while answers are hidden. A lesson's step has asked its own question, so it gets no second."""
        if self._state.step and self._state.step.question:
            return seen
        return sentences(tr("Predict first."), seen, question)

    def at(self, draw: float) -> str:
        """A draw, with the time that it takes to get there."""
        seconds = self.game.seconds_per_draw
        return f"{numeral(draw)} ({duration(draw * seconds)})" if seconds else numeral(draw)

    def by(self, draw: int) -> str:
        """A marker's label, such as "By roll 12"."""
        return self.kind.choose(
            roll=tr("By roll {draw}", draw=self.at(draw)),
            call=tr("By call {draw}", draw=self.at(draw)),
            spin=tr("By spin {draw}", draw=self.at(draw)),
            toss=tr("By toss {draw}", draw=self.at(draw)),
        )

    def named(self, prize: int, what: str) -> str:
        """A series' name, led by its prize's where the game has several."""
        names = self.game.prize_names
        return f"{shortened(names[prize], 20)} · {what}" if len(names) > 1 else what

    @property
    def unfinished_note(self) -> str:
        totals = self.totals
        if totals.finished == totals.games:
            return ""
        return trn(
            "The simulated figures are of the {count} game that ended within the limit.",
            "The simulated figures are of the {count} games that ended within the limit.",
            totals.finished,
        )

    @property
    def tally_note(self) -> str:
        tallied = self.totals.tallied
        if not tallied:
            return ""
        if tallied < self.totals.games:
            return trn(
                "The simulated figures cover the first {count} game.",
                "The simulated figures cover the first {count} games.",
                tallied,
            )
        return trn("The simulated figures cover {count} game.", "The simulated figures cover {count} games.", tallied)


@dataclass(frozen=True)
class Tab:
    id: str
    title: str
    build: Callable[[Scene], Figure]
    views: Callable[[Game], Mapping[str, str]] = lambda game: {}  # the text for each key
    suits: Callable[[Game], bool] = lambda game: True
    point: Callable[[Design, Viewpoint, Figure, float], None] | None = None  # a click or drag at this x
    pick: Callable[[Design, Table, int, int], None] | None = None  # a click on a row and column of its grid
    slide: Callable[[Viewpoint, int], None] | None = None  # its slider moves something other than `Viewpoint.slider`
    in_night: bool | None = None  # True shows it only while a night is open, and False never then

    class_views: Mapping[str, DataKind] = field(default_factory=dict)  # views that show only with results of a kind

    def offered_views(self, record: Record) -> dict[str, str]:
        views = self.views(record.game).items()
        return {
            key: text for key, text in views if key not in self.class_views or record.by_prize(self.class_views[key])
        }


def until_won(scene: Scene, prize: str) -> str:
    """The title of an axis of draws."""
    return scene.kind.choose(
        roll=tr("Rolls until {prize} is won", prize=prize),
        call=tr("Calls until {prize} is won", prize=prize),
        spin=tr("Spins until {prize} is won", prize=prize),
        toss=tr("Tosses until {prize} is won", prize=prize),
    )
