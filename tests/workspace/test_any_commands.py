"""Every command, in random order, with restarts from disk. Nothing is lost, and the stage and claims agree."""

import json
import shutil
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from hypothesis.stateful import run_state_machine_as_test as run

from bingo_gui import Bingo, GameError, Prize, Programme, load
from bingo_gui.model.classroom import Classroom
from bingo_gui.model.programme import Step
from bingo_gui.model.sittings.log import Result, Rolls, Round
from bingo_gui.model.sittings.plan import Kind
from bingo_gui.workspace.play.claims import judged_by_numbers
from bingo_gui.workspace.state import Policy
from tests import brute_force
from tests.workspace.desk import Desk

PRIZES = [Prize("Line", ["rows"]), Prize("Full house", ["full"])]
GAMES = [
    Bingo(name="Balls", rows=2, columns=2, numbers=(1, 8), device="balls", prizes=PRIZES),
    Bingo(name="Die", rows=2, columns=2, numbers=(1, 6), device="die", players=2),
    load("card-cycle"),
    load("penney"),
]
CHANGES = [
    *({"players": players} for players in (1, 2, 3, 5)),
    *({"device": device} for device in ("die", "balls")),
    *({"layout": layout} for layout in ("any", "columns")),
    *({"caller": caller} for caller in ("shared", "separate")),
    *({"prizes": tuple(prizes)} for prizes in (PRIZES, PRIZES[:1], PRIZES[1:])),
    {"rows": 1, "columns": 2},
]
PUPILS = {"7A": ("Amira Okafor", "Zoë Müller"), "7B": ("Bartholomew", "Priya Nair", "Xiaolong")}
LESSON = Programme(
    name="Lesson", steps=tuple(Step(game=game, question="Why?") for game in (GAMES[1], GAMES[1], GAMES[2], GAMES[3]))
)
NIGHT = Programme(seconds_per_draw=5, steps=tuple(Step(game=game) for game in (GAMES[0], GAMES[0], GAMES[1])))
in_night = precondition(lambda self: self.desk.state.kind == Kind.NIGHT)
in_lesson = precondition(lambda self: self.desk.state.kind == Kind.LESSON)
is_bingo = precondition(lambda self: isinstance(self.desk.game, Bingo))


def in_hand(desk):
    totals = [record.totals for record in desk.settle().simulations.ledger.records]
    games = [(each.games, each.counts.tolist(), each.wins.tolist(), each.tick_draws.tolist()) for each in totals]
    state = desk.state
    games += [tally.counts.tolist() for tally in (state.tallies.typed, state.tallies.computer)]
    pins = [(pin.game.rules, pin.prize) for pin in desk.answers.pins]
    return (
        desk.whole,
        state.round.draws,
        state.prize,
        state.path,
        desk.shown,
        games,
        pins,
        state.sitting.id * bool(state.sitting.entries),
    )


def record(desk):
    return Counter((prize, length) for prize, lengths in enumerate(desk.lengths) for length in lengths)


def own_lengths(desk):
    """What the round on the stage has put in the results."""
    return Counter(enumerate(desk.room.round.recorded if desk.room.round else ()))


def is_recorded(state):
    return state.kind != Kind.NIGHT and (state.round.typed or state.holds_cards)  # a night's results are its awards


def won_on(game, grid, numbers, prize):
    """From the paper and the calls alone."""
    game = replace(game, prizes=game.prizes[prize : prize + 1])
    card = [cell for row in grid for cell in row if cell != "*"]
    draws = range(1, len(numbers) + 1)
    return next((n for n in draws if brute_force.wins(game, brute_force.ticks(game, card, numbers[:n]))), None)


class AnyCommands(RuleBasedStateMachine):
    def __init__(self, worker, new_folder, seen):
        super().__init__()
        self.worker, self.folder, self.seen, self.starts = worker, new_folder(), seen, count()
        self.desk = None

    @initialize(game=st.sampled_from(GAMES), cards=st.sampled_from([3, 0]))
    def start(self, game, cards):
        self.desk = Desk(self.worker, game, folder=self.folder / "settings")
        self.desk.answers.pin()  # a copy that is never touched keeps nothing
        if cards and isinstance(game, Bingo) and not game.cards:
            self.desk.print(cards)
        self.before = self.desk.state, self.desk.shown

    def teardown(self):
        if self.desk:
            self.desk.close()

    @rule(times=st.sampled_from([6, 1, 2, 4]))
    def draw(self, times):
        round_, earlier = self.desk.state.paper_round, record(self.desk)
        own = own_lengths(self.desk)
        for _ in range(times):  # with no pause, as when a key is pressed twice
            self.desk.round.draw()
        assert earlier - own <= record(self.desk)
        assert earlier.total() <= record(self.desk).total()
        state, shown = self.desk.state, self.desk.shown
        if state.paper_round not in (None, round_) and shown.won_just_now:
            assert (len(shown.draws) in self.desk.room.round.recorded) == is_recorded(state)
        assert not round_ or self.desk.state.round.draws[: len(round_.draws)] == round_.draws

    @rule(faces=st.lists(st.integers(0, 7), min_size=1, max_size=3))
    def type(self, faces):
        with suppress(GameError):
            for face in faces:
                self.desk.round.enter(self.desk.game.faces[face % len(self.desk.game.faces)])
        self.desk.settle()

    @rule()
    def play(self):
        self.desk.round.play(True)
        for _ in range(6):
            self.desk.round.play_on(2)
            if self.desk.shown.won_just_now and self.desk.round.policy is Policy.CLASS:
                assert not self.desk.round.playing
        self.desk.round.play(False)

    @rule()
    def take_back(self):
        own, earlier = own_lengths(self.desk), record(self.desk)
        self.desk.round.take_back()
        assert earlier - record(self.desk) <= own

    @rule(undone=st.booleans())
    def next_game(self, undone):
        before, earlier = in_hand(self.desk), record(self.desk)
        self.desk.round.next_game()
        assert (self.desk.shown.draws, record(self.desk)) == ((), earlier)
        if undone and before[1]:
            self.desk.history.undo()
            assert in_hand(self.desk) == before

    @rule(name=st.sampled_from(["real_dice", "keep_drawing"]))
    def switch(self, name):
        setting = getattr(self.desk.round, name)
        setting.set(not setting.value)

    @is_bingo
    @rule(changes=st.sampled_from(CHANGES))
    def change(self, changes):
        earlier = record(self.desk)
        self.desk.design.change("Change", **changes)
        assert earlier <= record(self.desk)

    @precondition(lambda self: isinstance(self.desk.game, Bingo) and not self.desk.game.cards)
    @rule(cards=st.integers(1, 4))
    def print(self, cards):
        self.desk.print(cards)

    @precondition(lambda self: self.desk.round.cards or self.desk.room.printed)
    @rule(wanted=st.booleans())
    def use_paper(self, wanted):
        self.desk.paper.play_on_paper(wanted)

    @rule(guess=st.integers(1, 9))
    def guess(self, guess):
        self.desk.results.set("guesses", (*self.desk.state.record.data("guesses", self.desk.design.prize), guess))

    @rule()
    def choose(self):
        self.desk.design.next_prize()
        self.desk.design.choose_card(1)
        self.desk.answers.hidden.set(not self.desk.answers.hidden.value)

    @rule(again=st.booleans())
    def undo(self, again):
        before, could = in_hand(self.desk), self.desk.history.undo_text
        entries = self.desk.state.sitting.entries
        self.desk.history.undo()
        if could == "Change":  # Undo of a design takes away nothing that the room did
            results = [entry for entry in entries if isinstance(entry, Result | Rolls)]
            assert all(entry in self.desk.state.sitting.entries for entry in results)
        if again and could:
            self.nothing_leaves_the_stage_unkept()
            self.desk.history.redo()
            assert in_hand(self.desk)[1:] == before[1:]

    @rule()
    def redo(self):
        self.desk.history.redo()

    @rule(reset=st.booleans())
    def simulate(self, reset):
        games = self.desk.simulations.ledger.games
        self.desk.simulations.add(20)
        before = in_hand(self.desk)
        assert self.desk.simulations.ledger.games == games + 20
        if reset:
            self.desk.simulations.reset()
            assert self.desk.simulations.ledger.games == 0
            self.desk.history.undo()
            assert in_hand(self.desk) == before

    @rule(clear=st.booleans())
    def tally(self, clear):
        self.desk.draws.add(10)
        self.desk.draws.enter(self.desk.game.faces[0])
        before = in_hand(self.desk)
        if clear:
            self.desk.draws.clear()
            self.desk.history.undo()
        assert in_hand(self.desk) == before

    @rule(clear=st.booleans())
    def pin(self, clear):
        self.desk.answers.set_pins() if clear else self.desk.answers.pin()

    @rule(game=st.sampled_from(GAMES))
    def open(self, game):
        self.desk.saving.open_example(game)

    @rule(reopen=st.booleans())
    def save(self, reopen):
        path = self.folder / f"{next(self.starts)}.toml"
        self.desk.saving.save_as(path)
        before, saved = in_hand(self.desk), self.desk.state
        assert not saved.modified
        self.before = saved, self.desk.shown  # the file holds it now
        if reopen and saved.paper_round and saved.saves_sitting:
            self.desk.saving.open_example(GAMES[1])
            self.desk.saving.open(path)
            assert in_hand(self.desk)[:2] == before[:2]
            assert replace(self.desk.shown, dice=None) == replace(before[4], dice=None)

    @precondition(lambda self: self.desk.state.paper_round)
    @rule(crash=st.booleans())
    def restart_in_mid_game(self, crash):
        self.restart(crash)

    @rule(crash=st.booleans())
    def restart(self, crash):
        self.desk.answers.pin()
        before, folder = in_hand(self.desk), self.desk.keeper.unsaved._folder.parent
        if crash:  # the files as they are now, with no closing
            folder = shutil.copytree(folder, self.folder / f"crash {next(self.starts)}")
        self.desk.close()
        self.desk = Desk(self.worker, folder=folder, seed=100 + next(self.starts))
        assert (in_hand(self.desk), self.desk.warnings) == (before, "")
        self.seen["restarts in mid-game"] += bool(self.desk.state.paper_round)
        self.before = self.desk.state, self.desk.shown

    @invariant()
    def nothing_leaves_the_stage_unkept(self):
        before, now = self.before[0], self.desk.settle().state
        if before.kind == now.kind and before.origin is not now.origin and before.plan != before.origin.plan:
            assert before.plan.document in self.desk.unsaved()
            self.seen["designs put aside"] += 1
        if before.paper_round and before.sitting.id != now.sitting.id:
            kept = self.desk.register.filed[before.sitting.id]
            rounds = (entry.draws for entry in kept.sitting.entries if isinstance(entry, Round))
            assert before.paper_round.draws in [draws[: len(before.paper_round.draws)] for draws in rounds]
            assert self.desk.keeper._sittings.is_written(kept)
        self.before = now, self.desk.shown

    @invariant()
    def the_stage_the_claims_the_paper_and_the_record_agree(self):
        desk = self.desk.settle()
        game, cards, shown, numbers = desk.game, desk.round.cards, desk.shown, desk.state.round.draws
        assert len(shown.draws) == len(numbers)
        assert (desk.state.pile.rules, len(desk.state.tally.counts)) == (game.rules, len(game.draws_with))
        assert all(design.classroom == Classroom() for design in desk.state.plan.games)
        if not cards or game.callers > 1:
            return
        playing = [player for player in range(cards.count) if player not in cards.unsold]
        assert [view.cells for view in shown.cards] == [sum(cards.grids[player], ()) for player in playing]
        assert game.cards or [view.cells for view in shown.cards] == list(map(desk.printed_cells, playing))
        for prize, win in enumerate(shown.wins):
            wins = {player: won_on(game, cards.grids[player], numbers, prize) for player in playing}
            first = min(filter(None, wins.values()), default=None)
            assert (win and win.draw) == first
            assert not win or win.players == tuple(player for player, draw in wins.items() if draw == first)
            if desk.state.kind == Kind.NIGHT:
                assert {player: desk.claim(player).views[prize].won_on for player in playing} == wins
            elif prize == shown.prize:
                assert {player: desk.claim(player).view.won_on for player in playing} == wins
            if win and is_recorded(desk.state):
                recorded = desk.room.round.recorded[prize]  # not `win.draw`, if pupils have come or gone since
                assert recorded in desk.state.record.data("lengths", prize)
                self.seen["paper wins"] += 1


def calls_and_prizes(game):
    room = game.classroom
    return room.printed, room.awards, room.round and room.round.draws


class AnyNight(AnyCommands):
    """The same commands, and a caller's too."""

    @initialize(cards=st.sampled_from([3, 4, 0]))
    def start(self, cards):
        self.desk = Desk(self.worker, GAMES[0], folder=self.folder / "settings")
        self.open_night(cards)

    @precondition(lambda self: self.desk.state.kind != Kind.NIGHT)
    @rule(cards=st.sampled_from([3, 0]))
    def open_night(self, cards):
        self.desk.saving.open_example(NIGHT)
        for place in (2, 1, 0) if cards else ():
            self.desk.programme.go_to(place)
            self.desk.print(cards)
        self.before = self.desk.settle().state, self.desk.shown

    @in_night
    @rule(place=st.integers(0, 2), back=st.booleans())
    def go_to(self, place, back):
        before, whole, draws = self.desk.state, self.desk.whole, self.desk.shown.draws
        self.desk.programme.go_to(place)
        assert self.desk.settle().whole == whole
        if back:
            self.desk.programme.go_to(before.place)
            assert (self.desk.shown.draws, self.desk.game) == (draws, before.game)

    @in_night
    @rule(first=st.integers(1, 3), more=st.integers(0, 2))
    def sell(self, first, more):
        before = self.desk.state
        games = self.desk.whole.games
        self.desk.paper.sell(((first, first + more),))
        assert self.desk.state.plan == before.plan
        for old, new, record_ in zip(games, self.desk.settle().whole.games, before.records, strict=True):
            assert calls_and_prizes(old)[:2] == calls_and_prizes(new)[:2]
            assert not record_.cards or calls_and_prizes(old) == calls_and_prizes(new)

    @in_night
    @rule(players=st.integers(1, 4))
    def set_players(self, players):
        before = self.desk.whole
        self.desk.programme.set_players(players)
        after = self.desk.settle().whole
        if any(game.classroom.sold for game in before.games):
            assert after == before
        else:
            assert all(game.players == players or game.classroom.round for game in after.games)

    @in_night
    @rule(
        calls=st.sampled_from([5, 0, 2]),
        player=st.integers(0, 3),
        then=st.sampled_from(["", "restart", "take back", "slip", "again"]),
    )
    def award(self, calls, player, then):
        self.desk.draw(calls)
        desk, cards = self.desk, self.desk.round.cards
        claim = desk.claim(player % cards.count) if cards else None
        if award := (claim.verdict if claim else judged_by_numbers(desk.state, "")).award:
            if cards:
                assert award.card in (cards.sold or [award.card])
                assert award.won_on == won_on(
                    desk.game, cards.grids[award.card - 1], desk.state.round.draws, award.prize
                )
            before = desk.state.round
            desk.awards.give(award)
            given = desk.settle().awards.given[-1]
            assert (given.prize, given.card, given.call, desk.state.round) == (
                award.prize,
                award.card,
                award.call,
                before,
            )
            self.seen["prizes given"] += 1
            if then == "restart":
                self.restart(crash=True)
            elif then == "again":
                self.run_again()
            elif then:
                self.take_a_prize_back()
            if then == "slip":
                self.take_back()

    @precondition(lambda self: self.desk.awards.given)
    @rule()
    def take_a_prize_back(self):
        *others, last = self.desk.awards.given
        before = self.desk.state.round
        self.desk.awards.take_back(last)
        assert (self.desk.settle().awards.given, self.desk.state.round) == (others, before)
        self.seen["prizes taken back"] += 1

    @precondition(lambda self: self.desk.state.kind == Kind.NIGHT and self.desk.state.sitting.has_begun)
    @rule()
    def run_again(self):
        old, whole = self.desk.state, self.desk.whole
        self.desk.paper.run_again()
        new = self.desk.settle().state
        assert (new.sitting.has_begun, new.path, new.place, whole in self.desk.kept()) == (False, None, 0, True)
        for before, after in zip(old.records, new.records, strict=True):
            assert after.printed_count == before.printed_count
            assert not after.printing or after.code != before.code
        self.seen["nights run again"] += 1

    @rule(crash=st.booleans())
    def restart(self, crash):
        before = self.desk.state.place, self.desk.round.policy
        self.seen["restarts after a prize"] += bool(self.desk.awards.given)
        super().restart(crash)
        assert (self.desk.state.place, self.desk.round.policy) == before

    @invariant()
    def nothing_leaves_the_stage_unkept(self):
        """No command touches the calls of a game that is not in hand."""
        before, now = self.before[0], self.desk.settle().state
        if before.kind == Kind.NIGHT and before.sitting.id == now.sitting.id:
            for place, (old, new) in enumerate(zip(before.records, now.records, strict=True)):
                assert place == before.place == now.place or old.entries(Round) == new.entries(Round)
        super().nothing_leaves_the_stage_unkept()

    @invariant()
    def only_a_night_is_called_to_a_hall(self):
        assert (self.desk.round.policy is Policy.HALL) == (self.desk.state.kind == Kind.NIGHT)


def holds_any(data, names):
    return any(name.encode() in data or json.dumps(name).encode() in data for name in names)


class AnyClasses(AnyCommands):
    """The same commands, and those of a teacher with two classes."""

    @initialize()
    def start(self):
        self.desk = Desk(self.worker, GAMES[1], folder=self.folder / "settings")
        self.open_lesson()

    @rule()
    def open_lesson(self):
        self.desk.saving.open_example(LESSON)
        assert not self.desk.settle().room.lengths or self.desk.state.sitting.pupils
        self.before = self.desk.state, self.desk.shown

    @is_bingo
    @rule(name=st.sampled_from(list(PUPILS)), named=st.booleans(), then=st.sampled_from(["step", "forget", "", "pin"]))
    def paste(self, name, named, then):
        self.desk.paste(*PUPILS[name])
        assert self.desk.game.player_names == PUPILS[name]
        assert {card.name for card in self.desk.state.sitting.pupils} == set(PUPILS[name])
        if named:
            self.desk.classes.rename(name)
        self.desk.settle().type(
            self.desk.game.faces[0]
        ) if self.desk.game.callers == 1 and not self.desk.shown.draws else None
        self.desk.answers.pin()
        {"step": self.add_step, "forget": self.forget}.get(then, lambda: None)()

    @in_lesson
    @rule(place=st.integers(0, 3))
    def go_to(self, place):
        self.desk.programme.go_to(place)

    @precondition(lambda self: self.desk.classes.others)
    @rule()
    def switch_class(self):
        other = self.desk.classes.others[-1]
        self.desk.classes.switch_to(other.id)
        assert self.desk.settle().state.sitting.pupils == other.pupils
        self.seen["switches"] += 1

    @rule()
    def add_step(self):
        step = self.desk.teaching.as_step()
        self.desk.programme.add_step(
            step
        ) if Kind.LESSON in self.desk.history.states else self.desk.programme.start_lesson(step)
        self.desk.saving.save_as(path := self.folder / f"{next(self.starts)}.toml")
        self.desk.settle()
        assert not holds_any(path.read_bytes(), chain(*PUPILS.values()))
        self.seen["lessons saved beside a class"] += bool(self.desk.state.sitting.pupils)

    @precondition(lambda self: self.desk.state.sitting.pupils)
    @rule()
    def forget(self):
        desk, names = self.desk, {card.name for card in self.desk.state.sitting.pupils}
        others = [each.id for each in desk.register.listings if not names & {card.name for card in each.pupils}]
        desk.classes.forget()
        files = filter(Path.is_file, desk.settle().keeper.unsaved._folder.parent.rglob("*"))
        assert [file for file in files if holds_any(file.read_bytes(), names)] == []
        assert {each.id for each in desk.register.listings} <= set(others)
        self.seen["classes forgotten"] += 1
        self.before = desk.state, desk.shown


def seen_in(machine, worker, tmp_path_factory, examples):
    seen = Counter()
    run(
        lambda: machine(worker, lambda: tmp_path_factory.mktemp("desk"), seen),
        settings=settings(max_examples=examples, stateful_step_count=40, phases=[Phase.generate]),
    )
    return seen


def test_any_night_loses_nothing(worker, tmp_path_factory):
    seen = seen_in(AnyNight, worker, tmp_path_factory, 40)
    wanted = "prizes given", "prizes taken back", "restarts after a prize", "nights run again"
    assert min(seen[what] for what in wanted) >= 3, seen


def test_no_lesson_names_a_pupil_and_a_forgotten_class_leaves_no_byte(worker, tmp_path_factory):
    seen = seen_in(AnyClasses, worker, tmp_path_factory, 40)
    assert min(seen[what] for what in ("switches", "lessons saved beside a class", "classes forgotten")) >= 3, seen


def test_any_commands_lose_nothing(worker, tmp_path_factory):
    seen = seen_in(AnyCommands, worker, tmp_path_factory, 60)
    assert min(seen[what] for what in ("paper wins", "restarts in mid-game", "designs put aside")) >= 10, seen
