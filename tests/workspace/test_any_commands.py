"""Every command, in random order, with restarts from disk. Nothing is lost, and the stage and claims agree."""

import shutil
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import count

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from hypothesis.stateful import run_state_machine_as_test as run

from bingo_gui import Bingo, GameError, Prize, Programme, load
from bingo_gui.model.fixed_cards import fixed_cards
from bingo_gui.model.programme import Step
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
EVENING = Programme(seconds_per_draw=5, steps=tuple(Step(game=game) for game in (GAMES[0], GAMES[0], GAMES[1])))
in_evening = precondition(lambda self: self.desk.state.in_evening)
is_bingo = precondition(lambda self: isinstance(self.desk.game, Bingo))


def in_hand(desk):
    totals = [record.totals for record in desk.settle().simulations.ledger.records]
    games = [(each.games, each.counts.tolist(), each.wins.tolist(), each.tick_draws.tolist()) for each in totals]
    state = desk.state
    games += [tally.counts.tolist() for tally in (state.tallies.typed, state.tallies.computer)]
    return state.game, state.round, state.prize, state.source.path, desk.shown, games, desk.answers.pins


def record(desk):
    return Counter((prize, length) for prize, lengths in enumerate(desk.lengths) for length in lengths)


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
        own = Counter(enumerate(round_.recorded if round_ else ()))
        for _ in range(times):  # with no pause, as when a key is pressed twice
            self.desk.round.draw()
        assert earlier - own <= record(self.desk)
        assert earlier.total() <= record(self.desk).total()
        state, shown = self.desk.state, self.desk.shown
        if state.paper_round not in (None, round_) and shown.won_just_now and state.is_recorded:
            assert (len(shown.draws) in state.round.recorded) != state.in_evening  # a night's record is its awards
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
            if self.desk.shown.won_just_now and self.desk.round.on_paper and not self.desk.state.in_evening:
                assert not self.desk.round.playing
        self.desk.round.play(False)

    @rule()
    def take_back(self):
        round_, earlier = self.desk.state.round, record(self.desk)
        self.desk.round.take_back()
        assert earlier - record(self.desk) <= Counter(enumerate(round_.recorded))

    @rule(undone=st.booleans())
    def next_game(self, undone):
        before, earlier = in_hand(self.desk), record(self.desk)
        self.desk.round.next_game()
        assert (self.desk.shown.draws, record(self.desk)) == ((), earlier)
        if undone and before[1].draws:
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

    @precondition(lambda self: self.desk.round.cards or self.desk.game.classroom.printed)
    @rule(wanted=st.booleans())
    def use_paper(self, wanted):
        self.desk.design.play_on_paper(wanted)

    @rule(guess=st.integers(1, 9))
    def guess(self, guess):
        room = self.desk.game.classroom
        self.desk.design.change("Class data", classroom=room.with_data("guesses", 0, (*room.data("guesses", 0), guess)))

    @rule()
    def choose(self):
        self.desk.design.next_prize()
        self.desk.design.choose_card(1)
        self.desk.answers.hidden.set(not self.desk.answers.hidden.value)

    @rule(again=st.booleans())
    def undo(self, again):
        before, could = in_hand(self.desk), self.desk.history.undo_text
        self.desk.history.undo()
        if again and could:
            self.nothing_leaves_the_stage_unkept()
            self.desk.history.redo()
            assert in_hand(self.desk)[3:] == before[3:] or not before[1].draws or not self.desk.round.on_paper
            assert self.desk.game.rules == before[0].rules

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
        self.desk.design.open(game)

    @rule(reopen=st.booleans())
    def save(self, reopen):
        path = self.folder / "game.toml"
        self.desk.saving.save_as(path)
        before = in_hand(self.desk)
        assert not self.desk.state.modified
        self.before = self.desk.state, self.desk.shown  # the file holds it now
        if reopen and self.desk.state.paper_round:
            self.desk.design.open(GAMES[1])
            self.desk.saving.open(path)
            assert in_hand(self.desk)[:2] == before[:2]
            assert self.desk.shown == before[4]
        self.desk.design.source.path = None if reopen else path

    @precondition(lambda self: self.desk.state.paper_round)
    @rule(crash=st.booleans())
    def restart_in_mid_game(self, crash):
        self.restart(crash)

    @rule(crash=st.booleans())
    def restart(self, crash):
        self.desk.answers.pin()
        changed_outside = self.desk.design.source.path and load(self.folder / "game.toml") != self.saved
        before, folder = in_hand(self.desk), self.desk.keeper.unsaved._folder.parent
        if crash:  # the files as they are now, with no closing
            folder = shutil.copytree(folder, self.folder / f"crash {next(self.starts)}")
        self.desk.close()
        self.desk = Desk(self.worker, folder=folder, seed=100 + next(self.starts))
        assert changed_outside or in_hand(self.desk) == before
        self.seen["restarts in mid-game"] += bool(self.desk.state.paper_round)
        self.before = self.desk.state, self.desk.shown

    @property
    def saved(self):
        source = self.desk.design.source
        return source.game and replace(source.game, classroom=replace(source.game.classroom, round=source.round))

    @invariant()
    def nothing_leaves_the_stage_unkept(self):
        (before, shown), now = self.before, self.desk.settle().state
        other_round = (before.round.seed, before.round.number) != (now.round.seed, now.round.number)
        in_mid_game = before.paper_round and not shown.over and other_round
        if before.modified and (in_mid_game or before.source is not now.source):
            draws = before.paper_round.draws if before.paper_round else ()
            kept = [game.classroom for game in self.desk.unsaved() if game.rules == before.game.rules]
            kept = [room for room in kept if room.printed == before.game.classroom.printed]
            finished_meanwhile = before.source is now.source and now.game.classroom != before.game.classroom
            assert finished_meanwhile or any((r.round.draws if r.round else ())[: len(draws)] == draws for r in kept)
            self.seen["designs put aside"] += 1
        self.before = now, self.desk.shown

    @invariant()
    def the_stage_the_claims_the_paper_and_the_record_agree(self):
        desk = self.desk.settle()
        game, cards, shown, numbers = desk.game, desk.round.cards, desk.shown, desk.state.round.draws
        assert len(shown.draws) == len(numbers)
        assert (desk.state.pile.rules, desk.state.tallies.device) == (game.rules, game.draws_with)
        for kind in "winners", "finishes":
            marks = zip(range(len(game.prize_names)), getattr(desk.state.round, kind), strict=False)
            assert all(mark in game.classroom.data(kind, prize) for prize, mark in marks if mark)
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
            if desk.state.in_evening:
                assert {player: desk.claim(player).views[prize].won_on for player in playing} == wins
            elif prize == shown.prize:
                assert {player: desk.claim(player).view.won_on for player in playing} == wins
            if win and desk.state.is_recorded and not desk.state.in_evening:
                recorded = desk.state.round.recorded[prize]  # not `win.draw`, if pupils have come or gone since
                assert recorded in game.classroom.data("lengths", prize)
                self.seen["paper wins"] += 1


def calls_and_prizes(game):
    room = game.classroom
    return room.printed, room.awards, room.round and room.round.draws


class AnyEvening(AnyCommands):
    """The same commands, and a caller's too."""

    @initialize(cards=st.sampled_from([3, 4, 0]))
    def start(self, cards):
        self.desk = Desk(self.worker, GAMES[0], folder=self.folder / "settings")
        self.open_evening(cards)
        self.before = self.desk.state, self.desk.shown

    @precondition(lambda self: not self.desk.state.in_evening)
    @rule(cards=st.sampled_from([3, 0]))
    def open_evening(self, cards):
        self.desk.programme.open(EVENING)
        for place in (2, 1, 0) if cards else ():
            self.desk.programme.go_to(place)
            self.desk.print(cards)
        self.desk.settle()
        self.before = self.desk.state, self.desk.shown

    @precondition(lambda self: self.desk.programme.evening)
    @rule(place=st.integers(0, 2), back=st.booleans())
    def go_to(self, place, back):
        programme, (before, shown) = self.desk.programme, self.before
        programme.go_to(place)
        assert programme.evening == before.whole_programme
        if back and before.in_evening:
            self.desk.settle().programme.go_to(before.agenda.place)
            assert self.desk.settle().state.whole_game == before.whole_game
            assert self.desk.shown.draws == shown.draws

    @in_evening
    @rule(first=st.integers(1, 3), more=st.integers(0, 2))
    def sell(self, first, more):
        before = self.desk.programme.evening
        self.desk.programme.sell(((first, first + more),))
        after = self.desk.settle().programme.evening
        for old, new in zip(before.games, after.games, strict=True):
            assert calls_and_prizes(old)[:2] == calls_and_prizes(new)[:2]
            assert not fixed_cards(old) or calls_and_prizes(old) == calls_and_prizes(new)

    @in_evening
    @rule(players=st.integers(1, 4))
    def set_players(self, players):
        before = self.desk.programme.evening
        self.desk.programme.set_players(players)
        after = self.desk.settle().programme.evening
        if any(game.classroom.sold for game in before.games):
            assert after == before
        else:
            assert all(game.players == players or game.classroom.round for game in after.games)

    @in_evening
    @rule(
        calls=st.sampled_from([5, 0, 2]),
        player=st.integers(0, 3),
        then=st.sampled_from(["", "restart", "take back", "slip"]),
    )
    def award(self, calls, player, then):
        self.desk.draw(calls)
        desk, cards = self.desk, self.desk.round.cards
        claim = desk.claim(player % cards.count) if cards else None
        for _, award in desk.awards.offers(claim)[:1]:
            if cards:
                assert award.card in (cards.sold or [award.card])
                assert award.won_on == won_on(
                    desk.game, cards.grids[award.card - 1], desk.state.round.draws, award.prize - 1
                )
            before = desk.state.round
            desk.awards.give(award)
            assert award in desk.settle().awards.given
            assert desk.state.round == before
            self.seen["prizes given"] += 1
            if then == "restart":
                self.restart(crash=True)
            elif then:
                self.take_a_prize_back()
            if then == "slip":
                self.take_back()

    @precondition(lambda self: self.desk.awards.given)
    @rule()
    def take_a_prize_back(self):
        *others, last = self.desk.awards.given
        before = self.desk.state.round
        self.desk.programme.take_back(self.desk.programme.agenda.place, last)
        assert (self.desk.settle().awards.given, self.desk.state.round) == (others, before)
        self.seen["prizes taken back"] += 1

    @in_evening
    @rule(reopen=st.booleans())
    def save(self, reopen):
        path, evening = self.folder / "evening.toml", self.desk.programme.evening
        self.desk.saving.save_as(path)
        assert not self.desk.settle().saving.modified
        assert load(path) == evening
        if reopen:
            self.desk.saving.open(path)
            assert self.desk.settle().programme.evening == evening

    @rule(crash=st.booleans())
    def restart(self, crash):
        def standing():
            agenda = self.desk.programme.agenda
            return self.desk.programme.evening, agenda and agenda.place, self.desk.round.for_hall.value

        before = standing()
        self.seen["restarts after a prize"] += bool(self.desk.awards.given)
        super().restart(crash)
        assert standing() == before

    @invariant()
    def nothing_leaves_the_stage_unkept(self):
        """No command touches the calls or prizes of a game that is not in hand."""
        before, now = self.before[0], self.desk.settle().state
        if before.agenda and now.agenda and before.agenda.file is now.agenda.file:
            games = zip(before.whole_programme.games, now.whole_programme.games, strict=True)
            for place, (old, new) in enumerate(games):
                in_hand_throughout = before.in_evening and now.in_evening and before.agenda.place == now.agenda.place
                if not (in_hand_throughout and place == now.agenda.place):
                    assert calls_and_prizes(old) == calls_and_prizes(new)
        self.before = now, self.desk.shown

    @invariant()
    def only_an_evening_is_called_to_a_hall(self):
        assert self.desk.round.for_hall.value == self.desk.state.in_evening


def test_any_evening_loses_nothing(worker, tmp_path_factory):
    seen = Counter()
    run(
        lambda: AnyEvening(worker, lambda: tmp_path_factory.mktemp("desk"), seen),
        settings=settings(max_examples=40, stateful_step_count=40, phases=[Phase.generate]),
    )
    assert min(seen[what] for what in ("prizes given", "prizes taken back", "restarts after a prize")) >= 3, seen


def test_any_commands_lose_nothing(worker, tmp_path_factory):
    seen = Counter()
    run(
        lambda: AnyCommands(worker, lambda: tmp_path_factory.mktemp("desk"), seen),
        settings=settings(max_examples=60, stateful_step_count=40),
    )
    assert min(seen[what] for what in ("paper wins", "restarts in mid-game", "designs put aside")) >= 10, seen
