"""What a round shows after each draw, against brute force."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from bingo_gui import Bingo, GameError, Prize, load
from bingo_gui.simulation.bingo_round import BingoRound
from bingo_gui.simulation.chance import generator
from bingo_gui.simulation.dealing import deal_different
from bingo_gui.simulation.snapshot import CardView, Win
from tests.devices import SMALL_DEVICES, bingo_with
from tests.simulation.fit import assert_uniform
from tests.simulation.games import BINGO, DEALT, GAMES, PICKED, RACES, cards, finished, new_round, race
from tests.thorough import thorough


class PencilCard:
    def __init__(self, game, cells):
        self.game, self.cells = game, cells
        self.ticked, self.won_on = set(), [None] * len(game.prizes)
        self.dead = {i for i, cell in enumerate(cells) if cell != "*" and cell not in game.draws_with.numbers}

    def hear(self, number, draw):
        self.ticked.update([i for i, cell in enumerate(self.cells) if cell == number and i not in self.ticked][:1])
        self.won_on = [won or (draw if self.to_go(prize) == 0 else None) for prize, won in enumerate(self.won_on)]

    def lacking(self, cells):
        return sum(self.cells[i] != "*" and i not in self.ticked for i in cells)

    def patterns(self, prize):
        """On a ticket, a pattern's columns count only the numbers of each row."""
        patterns, width = [pattern.cells for pattern in self.game.patterns(prize)], self.game.columns
        if self.game.layout != "ticket":
            return patterns
        numbered = [i for i, cell in enumerate(self.cells) if cell != "*"]
        return [{numbered[i // width * 5 + i % width] for i in cells} for cells in patterns]

    def also(self, prize):
        return [pattern.cells for pattern in self.game.also_patterns(prize)]

    def to_go(self, prize):
        choices = combinations(self.patterns(prize), self.game.prizes[prize].need)
        unions = (set().union(also, *some) for some in choices for also in self.also(prize) or [()])
        return min((self.lacking(cells) for cells in unions if not cells & self.dead), default=None)

    def lit(self, prize):
        complete = [cells for cells in self.patterns(prize) + self.also(prize) if not self.lacking(cells)]
        return set().union(*complete) if self.won_on[prize] else set()


def first_win(pencils, prize):
    draw = min((pencil.won_on[prize] for pencil in pencils if pencil.won_on[prize]), default=None)
    return draw and Win(draw, tuple(i for i, pencil in enumerate(pencils) if pencil.won_on[prize] == draw))


@pytest.mark.parametrize(
    "name", [thorough(name) if "tambola" in name else name for name, game in BINGO.items() if game.layout != "strip"]
)
@pytest.mark.parametrize("index", [0, thorough(1)])
def test_snapshots_until_every_card_has_won(name, index):
    """A snapshot has only one ticket of a strip, so strips have a test of their own."""
    game = BINGO[name]
    round_ = new_round(game, index)
    shot = round_.snapshot()
    pencils, heard = [PencilCard(game, card.cells) for card in shot.cards], []
    assert len(pencils) == game.players
    while True:
        wins = [first_win(pencils, prize) for prize in range(len(game.prizes))]
        just_won = [prize for prize, win in enumerate(wins) if win and win.draw == len(heard)]
        still_open = [prize for prize, win in enumerate(wins) if not win]
        prize = (just_won + still_open or [max(range(len(wins)), key=lambda prize: wins[prize].draw)])[0]
        assert (shot.wins, shot.prize, shot.over) == (tuple(wins), prize, all(wins))
        assert shot.spent == (not game.draws_with.put_back and len(heard) == game.draws_with.total)
        assert [game.draws_with.numbers[face] for face in shot.draws] == [numbers[0] for numbers in heard]
        assert np.take(game.draws_with.numbers, shot.position.drawn).T.tolist() == [
            list(each[: game.callers]) for each in heard
        ]
        assert [(card.ticked, card.lit, card.to_go, card.won_on) for card in shot.cards] == [
            (pencil.ticked, pencil.lit(prize), pencil.to_go(prize), pencil.won_on[prize]) for pencil in pencils
        ]
        assert [card.dead for card in shot.cards] == [pencil.dead for pencil in pencils]
        distances = (pencil.to_go(prize) for pencil in pencils)
        assert Counter(dict(enumerate(shot.away))) == Counter(to_go for to_go in distances if to_go is not None)
        if not any(pencil.to_go(prize) for pencil in pencils for prize in range(len(game.prizes))):
            break
        round_.draw()
        shot = round_.snapshot()
        heard.append(
            [card.last_draw if game.callers > 1 else game.draws_with.numbers[shot.draws[-1]] for card in shot.cards]
        )
        for pencil, number in zip(pencils, heard[-1], strict=True):
            pencil.hear(number, len(heard))
    if not game.draws_with.repeats:
        assert all(len(set(numbers)) == len(numbers) for numbers in zip(*heard, strict=True))


def test_a_crowd_shows_the_nearest_cards_with_the_winners_first():
    round_ = finished(new_round(replace(DEALT["balls"], players=1_000, prizes=(Prize("Row", ("rows",)),))))
    shot = round_.snapshot()
    everyone = [to_go for to_go, cards in enumerate(shot.away) for _ in range(cards)]
    assert len(everyone) == 1_000 > len(shot.cards) > 0
    assert [card.to_go for card in shot.cards] == everyone[: len(shot.cards)]
    for _ in range(4):
        round_.draw()
    winners = shot.wins[0].players
    assert tuple(card.player for card in round_.snapshot().cards[: len(winners)]) == winners


def test_too_many_ways_to_win_are_counted_in_patterns():
    prizes = (Prize("Ten", ("X",), 10),)
    round_ = new_round(Bingo(rows=5, columns=5, numbers=(1, 25), device="balls", prizes=prizes))
    for _ in range(3):
        round_.draw()
    shot = round_.snapshot()
    assert (shot.counts_patterns, shot.cards[0].to_go) == (True, 7)


def test_a_card_with_too_few_live_patterns_has_no_distance():
    grids = ([[number] * 5] * 3 + [[7] * 5] * 2 for number in (1, 7))
    game = Bingo(rows=5, columns=5, device="two dice", cards=cards(*grids), prizes=(Prize("Eleven", ("X",), 11),))
    shot = new_round(game).snapshot()
    assert (shot.counts_patterns, [card.to_go for card in shot.cards], sum(shot.away)) == (True, [None, 11], 1)


def test_two_dice_show_their_sum_and_every_pair_alike():
    round_, pairs = new_round(DEALT["two dice, separate"]), []
    for face in [*range(11), *[None] * 1_000]:
        round_.draw(face)
        shot = round_.snapshot()
        assert sum(shot.dice) == shot.draws[-1] + 2 and set(shot.dice) <= {1, 2, 3, 4, 5, 6}
        pairs.append(6 * shot.dice[0] + shot.dice[1] - 7)
    assert shot.draws[:11] == tuple(range(11))
    assert_uniform(pairs[11:], 36)


@pytest.mark.parametrize("name", ["picked, balls", "picked, die"])
def test_typed_in_faces_are_heard_by_all(name):
    round_ = new_round(PICKED[name])
    for face in 2, 8:
        round_.draw(face)
    shot = round_.snapshot()
    assert shot.wins == (Win(2, (1,)), None)
    assert np.take(PICKED[name].draws_with.numbers, shot.position.drawn).tolist() == [[2, 8]] * PICKED[name].callers


def test_a_ball_comes_only_once_whether_typed_or_drawn():
    round_ = new_round(PICKED["picked, balls"])
    round_.draw(7)
    with pytest.raises(GameError, match="7 has been called already"):
        round_.draw(7)
    for _ in range(9):
        round_.draw()
    assert sorted(round_.snapshot().draws) == list(range(10))
    with pytest.raises(GameError, match="Every ball"):
        round_.draw()


@pytest.mark.parametrize("name", ["balls", "die"])
def test_outcomes_and_drawing_on_leave_each_other_alone(name):
    asked, unasked = (finished(new_round(DEALT[name])) for _ in range(2))
    before = asked.outcomes()
    while len(asked.snapshot().draws) < 200 and not asked.snapshot().spent:
        asked.draw()
        unasked.draw()
    assert asked.snapshot() == unasked.snapshot()
    for one, other in zip(before, unasked.outcomes(), strict=True):
        for key in "counts", "sharing", "patterns":
            assert getattr(one.totals, key).tolist() == getattr(other.totals, key).tolist()


def test_printed_cards_replace_the_players_and_share_a_caller():
    grids = [card.numbers for card in PICKED["picked, die"].cards[:2]]
    round_ = BingoRound(DEALT["die, separate bands"], generator(1, "round", 0), grids)
    round_.draw()
    assert [(card.cells, card.last_draw) for card in round_.snapshot().cards] == [(a + b, None) for a, b in grids]


def test_a_claim_is_checked_for_each_prize():
    def check_claim(game, card, faces):
        round_ = BingoRound(game, np.random.default_rng(0), [card])
        for face in faces:
            round_.draw(face)
        return [round_.view(0, prize) for prize in range(len(game.prizes))]

    line, two = check_claim(DEALT["balls, bands"], ((0, "*", 7), (2, 4, 9)), [7, 5, 4, 0])
    cells, ticked = (0, "*", 7, 2, 4, 9), frozenset({0, 2, 4})
    assert line == CardView(0, cells, ticked, lit=frozenset({0, 1, 2, 4}), to_go=0, won_on=3)
    assert two == CardView(0, cells, ticked, lit=frozenset({0, 1, 2, 4}), to_go=0, won_on=4)
    early = check_claim(DEALT["balls, bands"], ((0, "*", 7), (2, 4, 9)), [7, 5])
    assert early == [CardView(0, cells, frozenset({2}), to_go=1), CardView(0, cells, frozenset({2}), to_go=2)]


@pytest.mark.parametrize("name", RACES)
@pytest.mark.parametrize("index", range(5))
def test_race_snapshots(name, index):
    game, round_ = RACES[name], new_round(RACES[name], index)
    patterns = [player.pattern for player in game.players]
    while not round_.over:
        round_.draw()
        shot = round_.snapshot()
        run = "".join(game.faces[face] for face in shot.draws)
        winners = tuple(player for player, pattern in enumerate(patterns) if pattern in run)
        assert shot.wins == (Win(len(run), winners) if winners else None,)
        assert shot.over == shot.spent == bool(winners)
        assert shot.progress == tuple(max(n for n in range(len(p) + 1) if run.endswith(p[:n])) for p in patterns)


REPLAYED = GAMES | {
    name: bingo_with(device, rows=1, columns=3, players=3, caller="separate") for name, device in SMALL_DEVICES.items()
}


def random_draws(round_, most=30):
    """The snapshot after each."""
    shots = []
    while len(shots) < most and not round_.snapshot().spent:
        round_.draw()
        shots.append(round_.snapshot())
    return shots


@pytest.mark.parametrize("name", REPLAYED)
@pytest.mark.parametrize("replayed", [1, 3, 30])
def test_replayed_faces_give_the_same_round_and_the_same_later_draws(name, replayed):
    shots, again = random_draws(new_round(REPLAYED[name])), new_round(REPLAYED[name])
    for number, shot in enumerate(shots):
        again.draw(shot.draws[-1] if number < replayed else None)
        assert again.snapshot() == shot


@pytest.mark.parametrize("name", REPLAYED)
@pytest.mark.parametrize("face", [0, 1])
def test_a_given_face_uses_the_random_numbers_of_a_random_one(name, face):
    game, rngs = REPLAYED[name], [generator(1, "round", 0) for _ in range(2)]
    given, random = (type(new_round(game))(game, rng) for rng in rngs)
    given.draw(face)
    random.draw()
    for _ in range(3):
        given.draw()
        random.draw()
    assert given.snapshot().draws[0] == face
    assert rngs[0].integers(2**30, size=3).tolist() == rngs[1].integers(2**30, size=3).tolist()
    if game.draws_with.put_back:
        assert given.snapshot().draws[1:] == random.snapshot().draws[1:]


def test_a_refused_ball_uses_no_random_numbers():
    refused, plain = (new_round(DEALT["balls"]) for _ in range(2))
    for round_ in refused, plain:
        round_.draw(7)
    with pytest.raises(GameError):
        refused.draw(7)
    assert random_draws(refused) == random_draws(plain)


def test_a_typed_in_race_keeps_its_first_winner():
    round_ = new_round(race("H" * 19 + "T", "TT"))
    for face in [0] * 25 + [1, 1]:
        round_.draw(face)
    assert round_.snapshot().wins == (Win(26, (0,)),)


@pytest.mark.parametrize("index", range(3))
def test_a_strip_wins_with_its_first_ticket_and_shows_its_best(index):
    game, rng = replace(load("uk-90"), layout="strip", players=3), np.random.default_rng(index)
    tickets = deal_different(game, rng, game.players)
    pencils = [PencilCard(replace(game, layout="ticket"), sum(ticket, ())) for ticket in tickets]
    round_ = BingoRound(game, rng, tickets)
    while not round_.over:
        round_.draw()
        shot = round_.snapshot()
        for pencil in pencils:
            pencil.hear(game.draws_with.numbers[shot.draws[-1]], len(shot.draws))
        for view, first in zip(shot.cards, range(0, 18, 6), strict=True):
            strip = pencils[first : first + 6]
            assert view.to_go == min(pencil.to_go(shot.prize) for pencil in strip)
            assert view.won_on == min(filter(None, (pencil.won_on[shot.prize] for pencil in strip)), default=None)
