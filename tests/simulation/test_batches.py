"""Runs of many rounds: repeatable, complete, bounded and easy to stop."""

import os
import threading
import tracemalloc
from dataclasses import replace
from itertools import count

import numpy as np
import pytest

from bingo_gui import Bingo, GameError, Prize, exact, load, simulate
from bingo_gui.model.limits import MAX_DRAWS
from bingo_gui.model.progress import Stopped, checkpoint, watched_by
from bingo_gui.simulation import bingo_batch
from bingo_gui.simulation.batches import play_into
from bingo_gui.simulation.ledger import Ledger
from bingo_gui.simulation.totals import outcome
from tests.simulation.fit import assert_fits
from tests.simulation.games import BINGO, CORNERS, DEALT, GAMES, batched, cards, plain, race

FEW_PATTERNS = {
    "us-75": load("us-75"),
    "a free row": replace(
        load("uk-90"),
        layout="any",
        free=tuple((1, c) for c in range(1, 10)),
        prizes=(Prize("Two", ("rows",), 2), Prize("Full", ("full",))),
    ),
}


def stop_after(checkpoints):
    calls = count()

    def watch(_):
        if next(calls) >= checkpoints:
            raise Stopped

    return watched_by(watch)


@pytest.mark.parametrize("name", BINGO | FEW_PATTERNS)
def test_tallying_plays_the_same_rounds(name):
    game = (BINGO | FEW_PATTERNS)[name]
    for bare, tallied in zip(batched(game, 3_000), batched(game, 3_000, tally=True), strict=True):
        assert (bare.tallied, tallied.tallied) == (0, 3_000)
        for key in "counts", "sharing", "wins":
            assert getattr(bare, key).tolist() == getattr(tallied, key).tolist()


@pytest.mark.parametrize("name", ["die, alone", "two dice"])
def test_ticks_come_from_the_rolls_of_the_round(name):
    (totals,) = batched(replace(DEALT[name], players=1, prizes=(Prize("Full", ("full",)),)), 3_000, tally=True)
    assert totals.tick_draws[-1].tolist() == totals.counts.tolist()


def test_tallies_cover_only_the_first_rounds_of_a_ledger():
    game, ledger, numbers = DEALT["balls"], Ledger(2), count()
    for _ in range(3):
        play_into(ledger, game, 60_000, 1, numbers, tally=True)
    assert ledger.games == 180_000
    assert 100_000 <= ledger.records[0].totals.tallied <= 120_000


@pytest.mark.parametrize("name", ["die, bands", "repeats", "coin"])
def test_counts_depend_on_the_seed_and_not_on_the_threads(name, monkeypatch):
    def run(cores, seed):
        monkeypatch.setattr(os, "cpu_count", lambda: cores)
        return simulate(GAMES[name], 100_001, seed)[0]

    result = run(1, seed=5)
    assert sum(result.counts) == result.games == 100_001
    assert result == run(3, seed=5) == run(None, seed=5)
    assert result.counts != run(1, seed=6).counts


def test_those_who_tie_split_the_prize():
    twins = cards([[1]], [[1]], [[1]], [[2]])
    (result,) = simulate(Bingo(rows=1, columns=1, numbers=(1, 2), device="die", cards=twins), 50_000, 1)
    assert list(result.share.values()) == pytest.approx([result.ties / 150_000] * 3 + [1 - result.ties / 50_000])
    (result,) = simulate(race("HT", "T"), 50_000, 1)
    assert list(result.share.values()) == pytest.approx([result.ties / 100_000, 1 - result.ties / 100_000])
    (totals,) = plain(race("HT", "T"), 20)
    assert totals.shares.tolist() == [totals.ties / 2, 20 - totals.ties / 2]


def test_a_fresh_seed_is_reported_and_the_summary_matches_the_counts():
    game = GAMES["race with ties"]
    (result,) = simulate(game, 1_000)
    assert result == simulate(game, 1_000, result.seed)[0]
    lengths = np.repeat(np.arange(1, len(result.counts) + 1), result.counts)
    assert (result.mean, result.sd) == pytest.approx((lengths.mean(), lengths.std()))
    assert result.ties + sum(result.wins.values()) == 1_000


@pytest.mark.parametrize(("games", "seed", "key"), [(0, 1, "games"), (2.5, 1, "games"), (1, -1, "seed")])
def test_bad_arguments_are_refused(games, seed, key):
    with pytest.raises(GameError, match=key):
        simulate(GAMES["coin"], games, seed)


def test_races_that_outlast_the_limit_are_counted():
    game = race("H" * 16)
    (result,) = simulate(game, 200, 1)
    assert 0 < result.unfinished == 200 - sum(result.counts) == 200 - result.wins["Player 0"]
    assert_fits([result.unfinished], [exact(game)[0].tail], 200)


def test_bingo_that_outlasts_the_limit_is_counted():
    (totals,) = batched(CORNERS["100 repeats of 1,000"], 40, tally=True)
    assert len(totals.counts) <= MAX_DRAWS
    assert totals.finished == totals.patterns[0] == totals.wins[0] == totals.sharing[0]
    assert_fits([totals.finished], [0.513], 40)  # P(Binomial(100,000, 0.001) ≥ 100)


def test_a_run_with_no_finished_round_has_no_mean():
    game = race("H" * 20, weights=(1, 1000))
    (result,) = simulate(game, 3, 1)
    assert (result.unfinished, result.counts, result.mean, result.sd, result.ties) == (3, (), None, None, 0)
    (totals,) = plain(game, 1)
    assert (totals.games, totals.finished, totals.wins.tolist()) == (1, 0, [0])


@pytest.mark.parametrize("play", [plain, batched])
def test_a_one_faced_die(play):
    (dealt,) = play(CORNERS["a one-faced die"], 5)
    assert (dealt.counts.tolist(), dealt.sharing.tolist()) == ([5], [0, 0, 5])
    prizes = (Prize("Row", ("rows",)),)
    (picked,) = play(Bingo(rows=1, columns=3, numbers=(5, 5), device="die", prizes=prizes, cards=cards([[5] * 3])), 5)
    assert picked.counts.tolist() == [0, 0, 5]


def test_the_trail_is_the_running_mean_however_the_rounds_arrive():
    lengths = np.random.default_rng(1).integers(1, 50, 3_000)
    ledger = Ledger(1)
    for part in np.split(lengths, [1, 2, 10, 11, 700]):
        ledger.add([outcome(np.append(part, MAX_DRAWS + 1), None)])
    rounds, means = zip(*ledger.records[0].trail, strict=True)
    assert ledger.games == 3_006
    assert list(rounds) == sorted(set(rounds))
    assert rounds[:3] == (1, 2, 3) and 1_000 in rounds and 2_800 < rounds[-1] <= 3_000
    assert means == pytest.approx([lengths[:n].mean() for n in rounds])


def test_progress_rises_to_the_whole():
    shares = []
    with watched_by(shares.append):
        simulate(DEALT["balls"], 50_000, 1)
    shares = [share for share in shares if share is not None]
    assert len(shares) > 1 and shares == sorted(shares) and shares[-1] == 1


def test_an_endless_run_keeps_whole_batches_when_stopped():
    game, ledger = DEALT["balls"], Ledger(2)

    def watch(_):
        if ledger.games:
            raise Stopped

    with watched_by(watch), pytest.raises(Stopped):
        play_into(ledger, game, None, 1, count())
    assert [record.totals.finished for record in ledger.records] == [bingo_batch.batch_size(game)] * 2


def test_batches_give_up_when_the_caller_is_interrupted(monkeypatch):
    started, gave_up = threading.Event(), threading.Event()

    def batch_numbers():
        yield 0
        started.wait(10)
        raise KeyboardInterrupt

    def long_batch(*_):
        started.set()
        with pytest.raises(Stopped):
            for _ in range(10**7):
                checkpoint()
        gave_up.set()

    monkeypatch.setattr(bingo_batch, "play_batch", long_batch)
    with pytest.raises(KeyboardInterrupt):
        play_into(Ledger(2), DEALT["balls"], None, 1, batch_numbers())
    assert gave_up.is_set()


@pytest.mark.parametrize("name", CORNERS)
def test_a_corner_stops_when_asked_and_stays_small(name, monkeypatch):
    """The gaps between checkpoints are timed by the `simulation_corners` benchmark."""
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    threads = threading.active_count()
    tracemalloc.start()
    try:
        with stop_after(30), pytest.raises(Stopped):
            batched(CORNERS[name], None, tally=True)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 200e6  # so that eight threads stay under 2 GB
    assert threading.active_count() == threads
