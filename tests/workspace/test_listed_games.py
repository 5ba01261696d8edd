"""The simulated games, one by one."""

import sqlite3
from collections import Counter
from contextlib import closing

import numpy as np
import pytest

from bingo_gui import load
from bingo_gui.files.exports.game_rows import simulated_sheets
from bingo_gui.files.settings.slot import Slot
from bingo_gui.model.limits import MAX_DRAWS, MAX_SHARING
from bingo_gui.simulation.round_list import RoundList
from bingo_gui.simulation.totals import outcome


def rows_of(desk):
    (sheet,) = simulated_sheets(desk.game, [record.listed for record in desk.settle().simulations.ledger.records])
    return sheet.rows


@pytest.mark.parametrize("example", ["icosahedron", "friday-night", "class-of-30", "penney"])
def test_the_rows_are_the_games_on_the_chart(open_desk, example):
    desk = open_desk(example)
    desk.draw()
    while not desk.shown.over:
        desk.draw()
    desk.simulations.add(4_500)
    rows, names = rows_of(desk), desk.game.player_names
    assert [row[0] for row in rows] == list(range(1, 4_502))
    for prize, record in enumerate(desk.simulations.ledger.records):
        lengths, winners, *who = list(zip(*rows, strict=True))[1 + prize * (2 + bool(names)) :]
        assert (lengths[0], winners[0]) == (desk.shown.wins[prize].draw, len(desk.shown.wins[prize].players))
        assert np.bincount(lengths)[1:].tolist() == record.totals.counts.tolist()
        assert np.bincount(np.minimum(winners, MAX_SHARING))[1:].tolist() == record.totals.sharing.tolist()
        if names:
            assert [who[0].count(name) for name in names] == record.totals.wins.tolist()
            assert Counter(len(each.split(" & ")) for each in who[0]) == Counter(winners)


def test_an_unfinished_game_has_no_length_and_no_winner():
    played = outcome(np.array([MAX_DRAWS + 1, 5]), np.array([[True, False], [True, True]]), named=True).played
    game = load("penney")
    (sheet,) = simulated_sheets(game, [RoundList() + played])
    assert sheet.rows == [(1, None, 0, None), (2, 5, 1, game.player_names[1])]


def test_the_first_100000_outlive_a_restart_and_are_written_once(start, monkeypatch):
    desk = start("two-dice")
    desk.simulations.add(100_100)
    rows = rows_of(desk)
    written, write = [], Slot.write
    monkeypatch.setattr(Slot, "write", lambda slot, parts: (written.extend(parts), write(slot, parts)))
    desk.simulations.add(100)
    desk.settle().close()
    assert (len(rows), set(written)) == (100_000, {"changed", "game: pile"})
    assert rows_of(start()) == rows


@pytest.mark.parametrize(
    "harm",
    [
        "DELETE FROM parts WHERE name LIKE 'game: rounds%'",
        "DELETE FROM parts WHERE name = 'game: rounds 0'",
        """UPDATE parts SET data = CAST('["AAAA"]' AS BLOB) WHERE name = 'game: rounds 1'""",
    ],
)
def test_a_slot_with_no_rows_or_damaged_ones_keeps_its_totals(start, tmp_path, harm):
    desk = start()
    desk.simulations.add(5_000)
    desk.settle().close()
    (slot,) = (tmp_path / "settings" / "workspaces").glob("*.sqlite")
    with closing(sqlite3.connect(slot)) as database, database:
        assert database.execute(harm).rowcount
    again = start()
    again.simulations.add(10)
    assert (len(rows_of(again)), again.simulations.ledger.games) == (10, 5_010)
