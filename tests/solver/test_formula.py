import re
from dataclasses import replace
from fractions import Fraction

import pytest
import sympy
from hypothesis import given, settings
from sympy.parsing.sympy_parser import implicit_multiplication, parse_expr, standard_transformations

from bingo_gui import Bingo, Prize, load
from bingo_gui.files.games.examples import EXAMPLES
from bingo_gui.solver.answers import formula
from tests import brute_force
from tests.brute_force import DRAWS
from tests.strategies import dealt_games, races

x, n = sympy.symbols("x n")


def read(mathematics):
    """Plain text or LaTeX, as sympy understands it."""
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda power: f"**{power[0]} ", mathematics)
    text = re.sub(r"\^\{(.*?)\}", r"**(\1)", text).replace(r"\cdot", "*").replace("^", "**")
    text = re.sub(r"\\frac\{(.*?)\}\{(.*?)\}", r"(\1)/(\2)", text).translate(
        str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹−·", "0123456789-*")
    )
    return parse_expr(text, {"x": x, "n": n}, (*standard_transformations, implicit_multiplication))


def right_sides(found, form):
    lines = (
        " ".join(getattr(piece, form) for piece in equation) for step in found.steps for equation in step.equations
    )
    return dict(reversed([line.split(" = ", 1) for line in lines if " = " in line]))


def generating_function(found, form="text"):
    sides = right_sides(found, form)
    return (read(sides["P(x)"]), read(sides["Q(x)"])) if "P(x)" in sides else sympy.fraction(read(sides["G(x)"]))


def assert_series(found):
    """What is shown expands to the terms, is in lowest terms, and has the recurrence for its denominator."""
    for form in "text", "latex":
        above, below = (sympy.Poly(side, x) for side in generating_function(found, form))
        difference = sympy.Poly([*reversed(found.terms), 0], x) * below - above
        assert not any(difference.nth(power) for power in range(len(found.terms) + 1))
        assert above.gcd(below).degree() == 0
        assert [-c / below.nth(0) for c in below.all_coeffs()[::-1][1:]] == found.recurrence


@settings(max_examples=30)
@given(races())
def test_races(race):
    found, counts = formula(race, 0, 30), brute_force.race_counts(race, 30)
    assert found.terms == [ended.total() for ended in counts]
    assert found.terms_by_winner == {name: [ended[i,] for ended in counts] for i, name in enumerate(race.player_names)}
    assert_series(found)


@settings(max_examples=30)
@given(dealt_games(devices=["die"], players=[1]))
def test_one_card_and_a_die(game):
    found, faces = formula(game, 0, DRAWS), len(game.draws_with.numbers)
    assert found.terms == [chance * faces**draw for draw, chance in enumerate(brute_force.dealt(game).pmf, 1)]
    assert found.terms == [sum(c * base**draw for c, base in found.closed_form) for draw in range(DRAWS)]
    for form in "text", "latex":
        shown = read(right_sides(found, form)["a(n)"])
        assert [shown.subs(n, draw + 1) for draw in range(DRAWS)] == found.terms
    assert_series(found)


def test_a_card_that_holds_every_face_has_base_zero():
    found = formula(Bingo(rows=1, columns=2, numbers=(1, 2), device="die", prizes=[Prize("P", ["full"])]), 0, 4)
    assert (found.closed_form, found.terms, found.recurrence) == ([(2, 1), (-2, 0)], [0, 2, 2, 2], [1])


@settings(max_examples=15)
@given(dealt_games(devices=["balls"], players=[1]))
def test_one_card_and_balls(game):
    chances = enumerate(brute_force.dealt(game).pmf, 1)
    assert formula(game, 0, DRAWS).steps[-1].values == tuple(f"P({draw}) = {p}" for draw, p in chances if p)


def test_abel_and_kain():
    found = formula(load("abel-and-kain"), 0, 8)
    assert right_sides(found, "text")["G(x)"] == "x³(2−x)/((1−x)(1−x−x³))"
    assert found.recurrence == [2, -1, 1, -1]
    assert found.terms_by_winner == {"Abel": [0, 0, 1, 2, 3, 5, 8, 12], "Kain": [0, 0, 1, 1, 1, 2, 3, 4]}
    assert next(step.values for step in found.steps if step.words.startswith("n = 6")) == (
        *(f"{run} (Abel)" for run in ["000110", "001110", "011110", "100110", "111110"]),
        *(f"{run} (Kain)" for run in ["000101", "100101"]),
    )


def test_icosahedron():
    found = formula(load("icosahedron"), 0, 200)
    assert found.closed_form == [(6, 17), (64, 16), (-160, 15), (24, 14), (182, 13), (-152, 12), (36, 11)]
    assert (found.terms[:3], len(found.terms)) == ([0, 0, 48], 200)
    assert right_sides(found, "text")["G(x)"].startswith("48x³")
    assert f"P(3) = {Fraction(48, 20**3)}" in found.steps[-1].values
    assert_series(found)


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_example_has_an_equation_whose_latex_is_balanced(name):
    steps = formula(load(name), 0, 5).steps
    assert any(step.equations for step in steps)
    assert all(step.latex.count("{") == step.latex.count("}") for step in steps)


def test_a_crowd_is_explained_from_one_card_and_claims_no_terms():
    found = formula(replace(load("icosahedron"), players=30), 0, 5)
    assert "(1 − F(m))^30" in found.steps[0].text
    assert found.terms is None
