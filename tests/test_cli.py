import json
import signal
import subprocess
import sys

import pytest

from bingo_gui.cli import main
from bingo_gui.files.game_file import EXAMPLES

EXACT_KEYS = {"name", "method", "pmf", "tail", "mean", "sd", "tie", "expected_winners", "win"}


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
    return subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def test_examples(odds):
    assert tuple(line.split()[0] for line in odds("examples").splitlines()[::3]) == EXAMPLES


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        ("exact icosahedron", EXACT_KEYS | {"ticks_pmf", "fractions"}),
        ("exact uk-90 --players 2", EXACT_KEYS | {"ticks_pmf", "reason"}),
        ("exact card-cycle", EXACT_KEYS),
        ("exact penney", EXACT_KEYS | {"fractions"}),
        ("simulate penney --games 9", {"name", "games", "seed", "counts", "unfinished", "mean", "sd", "ties", "wins"}),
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
    (tmp_path / "class.csv").write_text("Ada,1,2,3,4\nBen,3,4,1,2\n")
    result = json.loads(odds("exact card-cycle --cards class.csv --json"))["results"][0]
    assert (result["win"], result["tie"]) == ({"Ada": 0, "Ben": 0}, pytest.approx(1))
    assert "class.csv: row 1 (Ada)" in odds("exact icosahedron --cards class.csv", status=2)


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
        ("simulate penney --games many", "whole number"),
        ("simulate penney --seed -1", "whole number"),
        ("formula penney --terms 2001", "from 1 to 2,000"),
    ],
)
def test_bad_input_gets_status_2_and_one_message(odds, line, message):
    (error,) = odds(line, status=2).splitlines()
    assert message in error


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
