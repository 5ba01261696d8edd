"""The ends of the limits: each gets an answer, or the reason why not."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from math import comb, perm

import pytest
from mpmath import mp

from bingo_gui import Bingo, Card, Prize, exact, load
from bingo_gui.model.progress import Stopped, watched_by
from bingo_gui.solver import answers, face_sweep_winners, own_callers, winning_sets
from bingo_gui.solver.answers import formula
from bingo_gui.solver.picked import head_to_head
from tests.brute_force import close
from tests.positions import live_odds

LARGEST = Bingo(rows=10, columns=10, numbers=(0, 999), device="die", prizes=[Prize("Full", ["full"])])


@pytest.mark.parametrize("device", ["die", "balls"])
@pytest.mark.parametrize("caller", ["shared", "separate"])
def test_one_cell_and_one_number(device, caller):
    result = exact(Bingo(rows=1, columns=1, numbers=(7, 7), device=device, caller=caller, players=100_000))[0]
    assert (result.pmf, result.mean, result.sd, result.tie, result.expected_winners) == ((1,), 1, 0, 1, 100_000)


def test_the_largest_card_collects_coupons():
    result = exact(LARGEST)[0]
    mean = sum(Fraction(1000, left) for left in range(1, 101))
    assert result.fractions["mean"] == str(mean)
    assert [result.mean, result.sd**2] == close([mean, sum((1000 / left) ** 2 for left in range(1, 101)) - mean])


@pytest.mark.parametrize("caller", ["shared", "separate"])
def test_the_largest_crowd_keeps_its_digits(caller):
    players = 100_000
    result = exact(replace(LARGEST, device="balls", caller=caller, players=players))[0]
    with mp.workdps(60):
        waiting = [1 - mp.mpf(comb(drawn, 100)) / comb(1000, 100) for drawn in range(1001)]
        alone = sum(players * (a - b) * b ** (players - 1) for a, b in pairwise(waiting))
        winners = sum(players * (a - b) * a ** (players - 1) for a, b in pairwise(waiting))
        expected = [sum(chance**players for chance in waiting), 1 - alone, winners]
    assert [result.mean, result.tie, result.expected_winners] == close(expected)


def test_the_largest_card_with_two_lines_is_exact():
    prizes = [Prize("Two lines", ["rows", "columns", "diagonals"], 2)]
    result = exact(replace(LARGEST, device="balls", prizes=prizes))[0]
    crossing_pairs = 10 * 10 + 2 * 20
    assert result.method == "exact"
    assert result.pmf[:19] == pytest.approx([0] * 18 + [crossing_pairs * perm(19) / perm(1000, 19)], rel=1e-9, abs=0)


@pytest.mark.parametrize(
    "game",
    [
        replace(load("uk-90"), players=2, prizes=load("uk-90").prizes[:2]),
        replace(LARGEST, layout="columns", device="balls", players=2),
    ],
    ids=["tickets", "big bands"],
)
def test_cards_that_depend_on_each_other_are_labelled_approximate(game):
    for result in exact(game):
        assert (result.method, result.fractions) == ("approximate", None)
        assert f"simulated {result.games:,} times" in result.reason
        assert (result.margins["mean"] <= 0.01 * result.mean, result.margins["tie"] <= 0.01) == (True, True)
    assert exact(replace(game, players=1))[0].method == exact(replace(game, caller="separate"))[0].method == "exact"


def test_tangled_patterns_are_unavailable_and_spare_the_other_prizes(monkeypatch):
    monkeypatch.setattr(winning_sets, "_MAX_STATES", 2_000)
    game = replace(LARGEST, prizes=[Prize("Far apart", ["X..../...../....X", "X.X/.../.../X.."]), *LARGEST.prizes])
    tangled, full = exact(game)
    assert (tangled.method, tangled.pmf, tangled.mean, full.method) == ("unavailable", (), None, "exact")
    assert "overlap in too many ways" in tangled.reason
    assert tangled.reason in formula(game, 0, 5).steps[0].words


def test_the_prizes_of_a_game_share_one_budget(monkeypatch):
    monkeypatch.setattr(answers, "WORK", 1e6)
    monkeypatch.setattr(answers, "_LEAST_FOR_A_PRIZE", 1e6)
    prizes = [Prize("Hard", ["rows", "columns"], 3), Prize("Easy", ["corners"])]
    hard, easy = exact(Bingo(rows=6, columns=7, numbers=(1, 50), device="balls", prizes=prizes))
    assert (hard.method, easy.method) == ("unavailable", "exact")
    assert "a game of its own" in hard.reason


def test_big_picked_cards_are_unavailable_with_one_caller_and_exact_with_one_each():
    cards = [Card(f"P{n}", [[n + 5 * row + column for column in range(5)] for row in range(5)]) for n in range(200)]
    game = Bingo(rows=5, columns=5, numbers=(0, 299), device="balls", cards=cards)
    assert exact(game)[0].method == "unavailable"
    apart = replace(game, caller="separate")
    assert list(exact(apart)[0].win.values()) == close([(1 - exact(replace(apart, cards=()))[0].tie) / 200] * 200)


@pytest.mark.parametrize("faces", [3, 999])  # with many, a late tie of six is lost in rounding
def test_cards_with_a_die_each_share_as_their_closed_form_says(faces, monkeypatch):
    monkeypatch.setattr(own_callers, "_DRAWS_AT_ONCE", 50)
    cards = [Card(f"P{n}", [[1 + n % 3]]) for n in range(12)]
    game = Bingo(rows=1, columns=1, numbers=(1, faces), device="die", cards=cards, caller="separate")
    result, miss = exact(game)[0], 1 - Fraction(1, faces)
    ending = 1 - miss**12
    assert list(result.share.values()) == close([Fraction(1, 12)] * 12)
    assert list(result.win.values()) == close([miss**11 / faces / ending] * 12)
    assert [result.mean, result.expected_winners] == close([1 / ending, Fraction(12, faces) / ending])


def test_working_in_pieces_changes_nothing(monkeypatch):
    game = load("two-dice")
    whole = exact(game)[0]
    monkeypatch.setattr(face_sweep_winners, "_CHANCES_AT_ONCE", 1)
    monkeypatch.setattr(face_sweep_winners, "_ENDINGS_AT_ONCE", 1)
    pieces = exact(replace(game, cards=game.cards[::-1]))[0]
    assert [*pieces.pmf, *pieces.win.values()] == close([*whole.pmf, *reversed(whole.win.values())])


@pytest.mark.parametrize(
    "work",
    [
        lambda: exact(replace(LARGEST, prizes=[Prize("P", ["XX/XX"])])),
        lambda: exact(replace(load("us-75"), players=3)),
        lambda: live_odds(load("class-of-30"), 0, [[1]]),
        lambda: head_to_head(load("class-of-30"), 0, [0]),
        lambda: formula(load("penney"), 0, 2000),
    ],
)
def test_slow_work_can_be_stopped(work):
    def stop(_):
        raise Stopped

    with pytest.raises(Stopped), watched_by(stop):
        work()
