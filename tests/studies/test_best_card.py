from collections import Counter
from dataclasses import replace
from itertools import product
from math import sqrt
from random import Random

import numpy as np
import pytest
from pytest import approx

from bingo_gui import Bingo, Card, GameError, Prize, exact, load
from bingo_gui.model.cards.card import as_grid
from bingo_gui.model.cards.filling import filled_by_device
from bingo_gui.model.devices.device import Device
from bingo_gui.model.progress import Stopped, watched_by
from bingo_gui.studies import best_card as module
from bingo_gui.studies.best_card import best_card
from bingo_gui.studies.candidates import Candidates
from bingo_gui.studies.effort import SECOND, Effort
from bingo_gui.studies.trials import FREE, NEVER, Match, Trials
from bingo_gui.studies.waiting import Waiting
from tests import brute_force
from tests.devices import bingo_with

FULL = Prize("Full", ["full"])
LINE = Prize("Line", ["rows", "columns", "diagonals"])
PRIZES = [
    FULL,
    Prize("Row", ["rows"]),
    Prize("Two", ["rows", "columns"], 2),
    Prize("Bottom", ["../XX"]),
    Prize("Any three", ["X"], 3),
]


def tiny(seed, rivals=1, caller="shared"):
    """A 2×2 game on three numbers, which the brute-force twin can play."""
    rng = Random(seed)
    weights = [2, 2, 2] if seed % 5 == 4 else [rng.randint(2, 5), rng.randint(1, 3), rng.randint(1, 2)]
    device = (Device.spinner, Device.bag)[seed % 2]((1, 2, 3), weights)
    first = Card("A", ((1, 1), (2, 3)))
    game = bingo_with(device, rows=2, columns=2, caller=caller, prizes=(rng.choice(PRIZES),), cards=(first,))
    cards = tuple(Card(str(place), filled_by_device(game.form, rng)) for place in range(rivals))
    return replace(game, cards=cards, players=rivals)


def every_card(game):
    cards = product(game.draws_with.numbers, repeat=4)
    return [card for card in cards if all(game.draws_with.can_give(*pair) for pair in Counter(card).items())]


def true_mean(game, card):
    return float(brute_force.picked(game, [card]).mean)


def true_share(game, card):
    outcomes = brute_force.picked(game, [card, *(rival.picks for rival in game.cards)]).outcomes
    return float(sum(chance / len(winners) for winners, chance in outcomes.items() if 0 in winners))


def picks(best):
    return Card("Best", best.numbers).picks


def faces(game, card):
    return tuple(map(game.draws_with.face_of, card))


def played_alone(game, best):
    return exact(replace(game, cards=[Card("Best", best.numbers)], players=1))[0]


@pytest.fixture
def only_climbing(monkeypatch):
    for way in "by_symmetry", "by_partitions", "by_exhaustion":
        monkeypatch.setattr(module._Study, way, lambda *_: None)


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr(module, "_QUICK", module._Pace(0.04 * SECOND, 2, 500))
    monkeypatch.setattr(module, "_THOROUGH", module._Pace(0.08 * SECOND, 4, 1000))


@pytest.mark.parametrize("seed", range(14))
def test_alone_every_mean_is_right_and_the_least_is_proven(seed):
    game = tiny(seed)
    means = {card: true_mean(game, card) for card in every_card(game)}
    waiting = Waiting(game.draws_with, game.goals[0], Effort(1))
    assert [waiting.mean(faces(game, card)) for card in means] == approx(list(means.values()), rel=1e-11)
    best = best_card(game, 0, True, False)
    assert [best.mean, means[picks(best)]] == approx([min(means.values())] * 2)
    assert (best.proven, best.share) == (True, None)
    assert not best.all_equal or max(means.values()) == approx(best.mean)


@pytest.mark.parametrize(("seed", "rivals", "caller"), [*product(range(5), [2], ["shared"]), (1, 1, "separate")])
def test_against_rivals_the_greatest_share_is_proven(seed, rivals, caller):
    game = tiny(seed, rivals, caller)
    shares = {card: true_share(game, card) for card in every_card(game)}
    best = best_card(game, 0, False)
    assert [best.share, shares[picks(best)]] == approx([max(shares.values())] * 2)
    assert (best.proven, best.share_games) == (True, None)


@pytest.mark.parametrize("seed", range(5, 9))
def test_climbing_finds_what_exhaustion_does(seed, only_climbing):
    game = tiny(seed, 2)
    alone, against = best_card(game, 0, True, False), best_card(game, 0, False, False)
    assert alone.mean == approx(min(true_mean(game, card) for card in every_card(game)))
    assert true_share(game, picks(against)) == approx(max(true_share(game, c) for c in every_card(game)), abs=0.005)
    assert not alone.proven and not against.proven


@pytest.mark.parametrize(("seed", "caller"), [*product(range(4), ["shared", "separate"])])
def test_trials_play_by_the_rules(seed, caller):
    game, games = tiny(seed, 2 if caller == "shared" else 1, caller), 100_000
    card = Random(seed).choice(every_card(game))
    rivals = tuple(faces(game, rival.picks) for rival in game.cards)
    for against, truth in (rivals, true_share(game, card)), ((), -true_mean(game, card)):
        match = Match(game.draws_with, game.goals[0], against, bool(against) and caller == "separate")
        results = Trials(match, games, np.random.default_rng(seed), Effort(1)).results(faces(game, card))
        assert results.mean() == approx(truth, abs=4 * float(results.std()) / sqrt(games) + 1e-6)


def test_the_steadier_score_agrees_with_the_games():
    game = tiny(0, 3, "separate")
    match = Match(game.draws_with, game.goals[0], tuple(faces(game, rival.picks) for rival in game.cards), True)
    trials = Trials(match, 50_000, np.random.default_rng(0), Effort(1), in_draws=False)
    assert trials.score((0, 1, 0, 2)) == approx(float(trials.results((0, 1, 0, 2)).mean()), abs=0.01)


@pytest.mark.parametrize("own_callers", [False, True])
def test_a_rival_may_have_free_cells_and_numbers_that_never_come(own_callers):
    game = Bingo(rows=1, columns=2, device="die", numbers=(1, 2), prizes=[FULL])

    def share(*rivals):
        match = Match(game.draws_with, game.goals[0], rivals, own_callers)
        return Trials(match, 40_000, np.random.default_rng(0), Effort(1)).score((0, 1))

    assert share((0, NEVER)) == 1
    assert share((FREE, 0), (NEVER, 1)) == approx(1 / 4, abs=0.01)


@pytest.mark.parametrize("prize", PRIZES)
@pytest.mark.parametrize("device", ["die", "balls"])
def test_on_an_even_device_different_numbers_are_best_for_every_prize(device, prize):
    game = Bingo(rows=2, columns=2, device=device, numbers=(1, 4), weights=[2] * 4, prizes=[prize])
    best = best_card(game, 0, True)
    waiting = Waiting(game.draws_with, game.goals[0], Effort(1))
    assert best.mean == approx(min(waiting.mean(faces(game, card)) for card in every_card(game)))
    assert (best.proven, best.any_different, best.all_equal) == (True, True, False)


@pytest.mark.parametrize("name", ["us-75", "uk-90", "loteria-names"])
def test_with_even_balls_any_card_will_do(name):
    game = load(name)
    best = best_card(game, 0, False)
    assert (best.proven, best.all_equal, best.share) == (True, True, None)
    assert best.mean == approx(exact(replace(game, players=1))[0].mean)
    assert game.form.fault(best.numbers) is None


def test_with_a_caller_each_and_even_balls_all_share_alike():
    game = replace(load("card-cycle"), device="balls", caller="separate")
    best = best_card(game, 0, False)
    assert (best.all_equal, best.share) == (True, approx(1 / (game.players + 1)))


def test_published_best_cards():
    game = Bingo(rows=3, columns=3, device="two dice", prizes=[FULL, LINE, Prize("Corners", ["corners"])])
    full, line, corners = (best_card(game, prize, False, False) for prize in range(3))
    assert (sorted(picks(full)), full.mean) == ([4, 5, 6, 6, 7, 7, 8, 8, 9], approx(26.43045214728537, rel=1e-11))
    assert line.mean == approx(6.388647835350122, rel=1e-11)
    assert [best.proven for best in (full, line, corners)] == [True, False, True]


@pytest.mark.parametrize(("side", "prize"), [(10, FULL), (4, replace(LINE, need=2))])
@pytest.mark.parametrize("device", ["die", "balls"])
def test_the_mean_of_a_large_card_is_the_solvers(side, prize, device, hurried):
    keys = {"device": device, "numbers": (1, 5), "weights": [70, 40, 30, 25, 9], "prizes": [prize]}
    game = Bingo(rows=side, columns=side, cards=[Card("A", as_grid([1, 2, 3, 4] * (side**2 // 4), side))], **keys)
    quick, thorough = best_card(game, 0, True, False), best_card(game, 0, True, True)
    assert thorough.mean == approx(played_alone(game, thorough).mean, rel=1e-9)
    assert thorough.mean <= quick.mean < exact(game)[0].mean


def test_few_cards_are_left_to_try_where_numbers_are_alike():
    game = Bingo(rows=2, columns=2, device="die", numbers=(0, 999), prizes=[LINE, FULL])
    assert [len([*Candidates(game.draws_with, goal).every_card()]) for goal in game.goals] == [15, 8]


@pytest.mark.parametrize(("name", "pupils"), [("uk-90", 5), ("us-75", 3), ("product-dice", 200)])
def test_the_card_can_join_its_class_and_is_the_same_each_time(name, pupils, hurried):
    game = load(name)
    dealt = game.card_layout.deal(np.random.default_rng(1), pupils).T.tolist()
    grids = [as_grid((number if number >= 0 else "*" for number in card), game.columns) for card in dealt]
    game = replace(game, cards=[Card(str(place), grid) for place, grid in enumerate(grids)], players=pupils)
    best = best_card(game, 0, False)
    assert game.form.fault(best.numbers) is None
    assert len(picks(best)) == len(game.numbered_cells)
    assert best.share > 0.7 / (pupils + 1)
    assert best_card(game, 0, False) == best


def test_a_bag_too_small_to_fill_a_card_is_refused():
    keys = {"device": "balls", "numbers": (1, 2), "weights": [2, 1], "prizes": [FULL]}
    game = Bingo(rows=2, columns=2, cards=[Card("A", [[1, 1], [2, "*"]])], **keys)
    with pytest.raises(GameError, match="4 cells, but the bag has 3"):
        best_card(game, 0, False)


def test_progress_only_rises_and_the_search_can_be_stopped(hurried):
    game, seen = load("class-of-30"), []
    with watched_by(seen.append):
        best_card(game, 0, False)
    assert seen == sorted(seen) and 0 < seen[len(seen) // 2] < seen[-1] == 1

    def stop(share_done):
        if share_done > 0.1:
            raise Stopped

    with watched_by(stop), pytest.raises(Stopped):
        best_card(game, 0, False)
