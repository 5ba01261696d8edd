import csv
import json
from dataclasses import replace

import pytest

from bingo_gui import exact, load
from bingo_gui.cli import main


def points(capsys, game, what, values, prize=0):
    assert main(["sweep", game, "--vary", what, "--values", values, "--json"]) == 0
    return json.loads(capsys.readouterr().out)["results"][prize]["points"]


@pytest.mark.parametrize(
    ("game", "what", "value", "changes"),
    [
        ("icosahedron", "players", 12, {"players": 12}),
        ("icosahedron", "highest", 12, {"numbers": (1, 12)}),
        ("icosahedron", "size", 4, {"rows": 4, "columns": 4}),
        ("friday-night", "rows", 2, {"rows": 2}),
        ("friday-night", "columns", 3, {"columns": 3}),
        ("us-75", "size", 3, {"rows": 3, "columns": 3, "free": [(2, 2)]}),
        ("us-75", "size", 4, {"rows": 4, "columns": 4, "free": []}),
        ("penney", "bias", 30, {"weights": (3, 7)}),
    ],
)
def test_a_point_is_that_games_exact_answer(capsys, game, what, value, changes):
    answer = exact(replace(load(game), **changes))[0]
    figures = {"mean": answer.mean, "sd": answer.sd, "median": answer.distribution.quantile(0.5), "tie": answer.tie}
    assert points(capsys, game, what, str(value)) == [{"value": value, "method": "exact", **figures}]


@pytest.mark.parametrize(
    ("game", "what", "value", "reason"),
    [
        ("icosahedron", "highest", "8", "needs 9 different numbers"),
        ("icosahedron", "rows", "4", "diagonals need a square card"),
        ("icosahedron", "need", "9", "nobody can win"),
        ("icosahedron", "need", "0", "need"),
        ("icosahedron", "size", "999999999999", "rows"),
        ("two-dice", "players", "5", "one for each"),
        ("product-dice", "highest", "40", "numbers"),
        ("penney", "bias", "0", "weights"),
    ],
)
def test_nothing_is_repaired(capsys, game, what, value, reason):
    (point,) = points(capsys, game, what, value)
    assert (point["method"], point["mean"], reason in point["reason"]) == ("unavailable", None, True)


def test_ranges_as_csv_and_text(capsys):
    main(["sweep", "icosahedron", "--vary", "need", "--values", "1, 7..9", "--csv"])
    rows = list(csv.DictReader(capsys.readouterr().out.splitlines()))
    assert [(row["value"], row["mean"][:5]) for row in rows] == [
        ("1", "14.34"),
        ("7", "56.57"),
        ("8", "56.57"),
        ("9", ""),
    ]
    main(["sweep", "icosahedron", "--vary", "need", "--values", "1"])
    assert "14.34" in capsys.readouterr().out


@pytest.mark.parametrize(("values", "cause"), [("1..1001", "1,000"), ("9..1", "lower end"), ("a", "whole numbers")])
def test_bad_values(capsys, values, cause):
    with pytest.raises(SystemExit, match="2"):
        main(["sweep", "icosahedron", "--vary", "players", "--values", values])
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(("game", "what"), [("penney", "players"), ("icosahedron", "bias")])
def test_a_knob_of_another_kind_of_game_is_refused(capsys, game, what):
    assert main(["sweep", game, "--vary", what, "--values", "2"]) == 2
    assert f"{what} is for" in capsys.readouterr().err
