import json
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from bingo_gui import exact, load
from bingo_gui.cli import main
from bingo_gui.files.exports import reports
from bingo_gui.files.games.examples import EXAMPLES, NIGHTS
from bingo_gui.model.results import Report
from bingo_gui.studies.best_card import BestCard

EXACT_KEYS = {
    "name",
    "method",
    "pmf",
    "tail",
    "mean",
    "sd",
    "tie",
    "expected_winners",
    "win",
    "share",
    "paid",
    "payout",
}
SIMULATED_KEYS = {"name", "games", "seed", "counts", "unfinished", "mean", "sd", "ties", "wins", "share"}
BEST_KEYS = {"name", "numbers", "mean", "proven", "all_equal", "any_different"}
FULL_CARD = '[[prizes]]\nname = "Full"\npatterns = ["full"]\n'


@pytest.fixture
def odds(capsys):
    def run(line, status=0):
        try:
            found = main(line.split())
        except SystemExit as stop:
            found = stop.code
        output, errors = capsys.readouterr()
        assert (found, output if status else errors) == (status, "")
        return errors if status else output

    return run


def python(code):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", code], **pipes, encoding="utf-8")


def test_examples(odds):
    titles = [line.split(maxsplit=1) for line in odds("examples").splitlines() if not line.startswith(" ")]
    assert titles == [[name, load(name).name] for name in EXAMPLES + NIGHTS]


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        ("exact icosahedron", EXACT_KEYS | {"ticks_pmf", "fractions"}),
        ("exact uk-90 --players 2", EXACT_KEYS | {"ticks_pmf", "reason", "games", "margins"}),
        ("exact card-cycle", EXACT_KEYS),
        ("exact penney", EXACT_KEYS | {"fractions"}),
        ("simulate penney --games 9", SIMULATED_KEYS),
        ("best icosahedron", BEST_KEYS),
        ("formula icosahedron", {"name", "terms", "recurrence", "closed_form", "steps"}),
        ("formula penney", {"name", "terms", "terms_by_winner", "recurrence", "steps"}),
    ],
)
def test_json_keys(odds, line, keys):
    report = json.loads(odds(f"{line} --json"))
    assert (set(report), set(report["results"][0])) == ({"name", "results"}, keys)


def test_tables_for_people(odds):
    assert "14.34 = 1807/126" in odds("exact icosahedron")
    assert "Approximate: tickets" in odds("exact uk-90 --players 2")
    assert "x³(2−x)/((1−x)(1−x−x³))" in odds("formula abel-and-kain")
    table = odds("simulate penney --games 1000 --seed 5")
    assert all(words in table for words in ["Exact", "Simulated", "75.0% = 3/4", "1,000 games, seed 5"])


def test_csv(odds):
    assert odds("exact penney --csv").splitlines()[:4:3] == ["prize,method,draw,chance", "Penney's game,exact,3,0.25"]
    header, *rows = odds("simulate icosahedron --games 500 --csv").splitlines()
    assert (header, sum(int(row.split(",")[2]) for row in rows)) == ("prize,draw,count", 500)


def test_the_seed_that_is_printed_plays_the_same_games_again(odds):
    first = odds("simulate icosahedron --games 500 --json")
    assert odds(f"simulate icosahedron --games 500 --json --seed {json.loads(first)['results'][0]['seed']}") == first


def test_a_class_list_replaces_the_players(odds, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class.csv").write_text("Ada,1,2,4,3\nBen,3,4,1,2\n")
    result = json.loads(odds("exact card-cycle --cards class.csv --json"))["results"][0]
    assert (result["win"], result["tie"]) == ({"Ada": 0, "Ben": 0}, pytest.approx(1))
    assert "class.csv: row 1 (Ada)" in odds("exact icosahedron --cards class.csv", status=2)


def test_a_lists_warnings_and_notes_go_to_standard_error(tmp_path, capsys):
    (tmp_path / "class.csv").write_text("Ada,1,2,3,4\nBen,3,4,1,2\nOlu")
    assert main(["exact", "card-cycle", "--cards", str(tmp_path / "class.csv"), "--json"]) == 0
    printed = capsys.readouterr()
    assert list(json.loads(printed.out)["results"][0]["win"]) == ["Ada", "Ben"]
    assert "warning: row 1 (Ada)" in printed.err
    assert "note: row 3 (Olu)" in printed.err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "required"),
        ("exact nothing.toml", "nothing.toml: there is no such file"),
        ("exact icosahedron --players 0", "from 1 to 100,000"),
        ("exact icosahedron --json --csv", "not allowed"),
        ("exact icosahedron --cards nothing.csv", "nothing.csv: cannot be read"),
        ("exact card-cycle --players 9", "one for each of the 4 cards"),
        ("exact penney --players 3", "for bingo"),
        ("best penney", "a race has no cards"),
        ("best icosahedron --cards nothing.csv", "nothing.csv: cannot be read"),
        ("simulate penney --games many", "whole number"),
        ("simulate penney --seed -1", "whole number"),
        ("formula penney --terms 2001", "from 1 to 2,000"),
    ],
)
def test_bad_input_gets_status_2_and_one_message(odds, line, message):
    (error,) = odds(line, status=2).splitlines()
    assert message in error


@pytest.fixture
def coin_game(tmp_path, monkeypatch):
    """Its card has more cells than there are numbers."""
    monkeypatch.chdir(tmp_path)
    Path("coin.toml").write_text(f'rows = 1\ncolumns = 3\ndevice = "die"\nlabels = ["heads", "tails"]\n{FULL_CARD}')
    Path("class.csv").write_text("Ada,1,1,1\nBen,1,1,1\n")


def test_the_best_card_alone(odds, coin_game):
    (best,) = json.loads(odds("best coin.toml --json"))["results"]
    assert (set(best), best["numbers"], best["mean"]) == (BEST_KEYS, [[1, 1, 2]], pytest.approx(4.5))
    assert all(words in odds("best coin.toml") for words in ["heads  heads  tails", "alone: 4.50", "Proven best."])
    assert "the card needs 3 different numbers" in odds("exact coin.toml", status=2)


def test_the_best_card_against_a_class(odds, coin_game):
    (best,) = json.loads(odds("best coin.toml --cards class.csv --json"))["results"]
    assert (set(best), best["share"]) == (BEST_KEYS | {"share"}, pytest.approx(7 / 8))
    assert "Share against the picked cards: 87.5%\n" in odds("best coin.toml --cards class.csv")


def test_the_best_card_is_never_said_to_be_more_than_it_is(odds):
    guess = BestCard(name="Line", numbers=((7, "*"),), mean=None, share=0.2, share_games=1600)
    text = reports.best_text(Report("Game", (guess,)), load("two-dice").draws_with)
    assert all(words in text for words in ["too much work", "20.0% ± 2.00%, from 1,600", "a better card may exist"])
    assert odds("best uk-90").count("Every card is as good as any other.") == len(load("uk-90").prizes)
    assert "every card of different numbers" in odds("best icosahedron")


def test_those_who_always_tie_have_shares(odds, coin_game):
    for command in "exact", "simulate --games 10":
        result = json.loads(odds(f"{command} coin.toml --cards class.csv --json"))["results"][0]
        assert result["share"] == pytest.approx({"Ada": 0.5, "Ben": 0.5})
    rows = [line.split() for line in odds("simulate coin.toml --cards class.csv --games 10").splitlines()]
    assert ["Ben", "wins", "0%", "0%"] in rows and ["Ben", "share", "50.0%", "50.0%"] in rows


def test_exact_lengths_without_winners():
    answer = replace(exact(load("card-cycle"))[0], tie=None, win={}, share={}, reason="who wins is too much work")
    lines = reports.summary(Report("Game", (answer,))).splitlines()
    assert (lines[-2].split(), lines[-1]) == (["Shared", "prize", "–"], "  Who wins is too much work.")


@pytest.mark.parametrize("command", ["exact", "simulate --games 10", "best"])
def test_a_number_that_cannot_come_up_gets_a_warning(command, coin_game, capsys):
    Path("dice.toml").write_text(f'rows = 1\ncolumns = 2\ndevice = "dice"\ndice = [2, 2]\n{FULL_CARD}')
    Path("class.csv").write_text("Ada,1,13\nBen,2,3\n")
    assert main(f"{command} dice.toml --cards class.csv --json".split()) == 0
    output, errors = capsys.readouterr()
    assert json.loads(output)["results"][0]["share"]
    assert errors == 'bingo-odds: warning: "Ada" holds 1 and 13, which cannot come up\n'


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no device that is always full")
def test_a_full_disk_gets_one_message():
    code = "import sys; from bingo_gui.cli import main; sys.exit(main(['exact', 'icosahedron']))"
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([sys.executable, "-c", code], stdout=full, stderr=subprocess.PIPE, text=True, timeout=60)
    (message,) = done.stderr.splitlines()
    assert (done.returncode, message.startswith("bingo-odds: the output cannot be written")) == (1, True)


def test_qt_is_never_imported():
    code = """
import sys
from bingo_gui.cli import main
for line in "examples", "exact two-dice", "simulate icosahedron --games 9", "formula penney":
    assert main(line.split()) == 0
sys.exit(" ".join(name for name in sys.modules if name.startswith(("PySide", "shiboken", "pyqtgraph"))) or 0)
"""
    with python(code) as process:
        assert (process.communicate(timeout=60)[1], process.returncode) == ("", 0)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl+C to just one process")
def test_ctrl_c_ends_a_simulation_cleanly():
    code = """
import signal, sys
from bingo_gui.cli import main
from bingo_gui.model.progress import watched_by
signal.signal(signal.SIGINT, signal.default_int_handler)  # a test run in the background inherits SIG_IGN
with watched_by(lambda _: print("playing", flush=True)):
    sys.exit(main("simulate friday-night --games 1000000000000".split()))
"""
    with python(code) as process:
        try:
            assert process.stdout.readline().startswith("playing")  # threads may print at once
            process.send_signal(signal.SIGINT)
            assert (process.communicate(timeout=60)[1], process.returncode) == ("", 130)
        finally:
            process.kill()


@pytest.mark.parametrize("command", ["formula", "best", "sweep --vary players --values 2"])
def test_only_exact_and_simulate_take_a_programme(odds, command):
    assert "only exact and simulate take one" in odds(f"{command} uk-night", status=2)


def test_a_programme_has_one_result(odds):
    (solved,) = json.loads(odds("exact uk-night --players 1 --json"))["results"]
    assert set(solved) == EXACT_KEYS
    assert (solved["method"], solved["tie"], solved["win"], solved["expected_winners"]) == ("exact", None, {}, 14)
    assert solved["mean"] == pytest.approx(6 * 77.5349, abs=1e-3)
    (played,) = json.loads(odds("simulate uk-night --players 1 --games 400 --seed 1 --json"))["results"]
    assert (set(played), sum(played["counts"]), played["ties"]) == (SIMULATED_KEYS, 400, None)
    assert played["mean"] == pytest.approx(solved["mean"], abs=4 * solved["sd"] / 20)
    assert "Mean time         87." in odds("exact uk-night")
    assert "--cards is for one game" in odds("exact uk-night --cards class.csv", status=2)
