"""Every shown text is in the catalogue, and each language has all of it."""

import ast
import re
import subprocess
import sys
from collections import Counter

import pytest

from bingo_gui.files.games.examples import WORDED_KEYS
from bingo_gui.files.lists.class_list import with_class_list
from bingo_gui.model.bingo import Bingo
from bingo_gui.model.language import Language, use_language
from bingo_gui.model.words import duration, figure, money, percent, typed_readings
from tests.languages import ROOT, TOOLS, catalogue_of, template

CODES = sorted(path.stem for path in TOOLS["FOLDER"].glob("*.po"))
# What the commands print stays in English, and so do the messages of a window that cannot start.
IN_ENGLISH = (
    "cli/",
    "files/arguments.py",
    "files/exports/reports.py",
    "ui/shell/app.py",
    "ui/shell/display.py",
    "__init__.py",
)
NOT_SHOWN = re.compile(
    r"game length|what if|settling down|left out|two dice|answer key|saved plan|prize removed|agenda's file|free space"
    r"|Bingo Lab( solver)?|stay awake|worker dispatch|The solver failed:\s*|(\[\*\] – )Bingo Lab|d MMM yyyy|Stand-in"
    r"|(Ctrl|Shift|Alt)\+.*|Ctrl|Meta|Space|Backspace|PgUp|PgDown|Inter|Fusion|Letter|English|Bingo|Race|Programme"
    r"|JavaScript|Relationship|Id|Target|PanicException|Checked|.*; main\(\)"
    r"|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec"
)
FOR_THE_MACHINE = {"compile", "fullmatch", "match", "search", "sub", "findall", "split", "execute", "executescript"}
FOR_THE_MACHINE |= {"TypeVar", "TypeVarTuple", "ParamSpec", "ValueError", "_equation", "setStyleSheet", "cast"}


def name_of(call):
    return getattr(call.func, "id", getattr(call.func, "attr", ""))


def loose_texts(source):
    """The strings that read like words for a person, and are not the message of a `tr`."""
    tree, passed = ast.parse(source), set()
    for node in ast.walk(tree):
        hints = [getattr(node, "returns", None), getattr(node, "annotation", None)]
        hints = [hint for hint in hints if hint and "Annotated" not in ast.unparse(hint)]
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            hints.append(node.value)
        elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) in ("__all__", "_OTHER_FORMATS"):
            hints.append(node)
        elif isinstance(node, ast.Call) and name_of(node) in FOR_THE_MACHINE:
            hints += node.args
        elif isinstance(node, ast.Call) and name_of(node) in ("tr", "trn", "trc"):
            messages = node.args[: 1 if name_of(node) == "tr" else 2]
            yield from (ast.unparse(each) for each in messages if not isinstance(each, ast.Constant))
            hints += messages
        elif isinstance(node, ast.FormattedValue):  # Babel cannot see into an f-string
            yield from re.findall(r"\btr[nc]?\(.*", ast.unparse(node.value))
        passed |= {id(each) for hint in hints for each in ast.walk(hint)}
    for node in ast.walk(tree):
        is_text = isinstance(node, ast.Constant) and isinstance(node.value, str) and id(node) not in passed
        if is_text and re.search(r"[a-z]{2} [a-z]{2}|^[A-Z][a-z]+( \w+)*[.…:!?]?$", node.value):
            is_markup = re.search(r"[<\\]|px\b|: \d|PRAGMA", node.value)
            yield from [] if is_markup or NOT_SHOWN.fullmatch(node.value) else [node.value]


def test_no_shown_text_is_outside_the_catalogue():
    paths = {path.relative_to(ROOT / "bingo_gui").as_posix(): path for path in (ROOT / "bingo_gui").rglob("*.py")}
    shown = {name: path.read_text(encoding="utf-8") for name, path in paths.items() if not name.startswith(IN_ENGLISH)}
    assert [(name, text) for name, source in shown.items() for text in loose_texts(source)] == []


@pytest.mark.parametrize("source", ['label("Hello")', 'say(f"{n} cards have won")', "tr(text)", "f\"{tr('Line')}\""])
def test_that_check_finds_a_loose_text(source):
    assert list(loose_texts(source))


@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_is_complete_and_its_values_match(code):
    catalogue = catalogue_of(code)
    done = {(each.context, each.id) for each in catalogue if TOOLS["is_translated"](each.string) and not each.fuzzy}
    assert {(each.context, each.id) for each in template() if each.id} ^ (done - {(None, "")}) == set()
    assert [each.id for each in TOOLS["mismatches"](catalogue)] == []


def test_a_renamed_value_is_a_mismatch():
    catalogue = TOOLS["Catalog"]("de")
    catalogue.add("Row {row}", "Zeile {zeile}")
    assert len(TOOLS["mismatches"](catalogue)) == 1


def figures_in(text, decimal_mark, group_mark):
    found = re.findall(rf"\d+(?:[{group_mark}]\d{{3}})*(?:[{decimal_mark}]\d+)?", text)
    return Counter(each.replace(group_mark, "").replace(decimal_mark, ".") for each in found)


@pytest.mark.parametrize("code", CODES)
def test_lessons_and_examples_keep_the_figures_that_are_held_to_the_solver(code):
    """test_lessons.py holds the English ones."""
    assert TOOLS["WORDED_KEYS"] == set(WORDED_KEYS)
    shipped = [each for each in catalogue_of(code) if any(place.endswith(".toml") for place, _ in each.locations)]
    assert len(shipped) > 400
    assert [each.string for each in shipped if figures_in(each.id, ".", ",") != figures_in(each.string, ",", ".")] == []


@pytest.fixture
def in_germany():
    use_language(Language("en", b"", ",", ".", "", " €"))
    yield
    use_language(Language())


def test_numbers_follow_the_region(in_germany):
    written = figure(14.341), figure(10_000), percent(0.125), money(1234.5), duration(90)
    assert written == ("14,34", "10.000", "12,5%", "1.234,50 €", "1,5 min")


@pytest.mark.parametrize(
    ("typed", "meanings"),
    [
        ("10.000", [10_000]),
        ("2,5", [2.5]),
        ("2.50", [2.5]),
        ("1.234,5", [1234.5]),
        ("1,500", [1.5, 1500]),
        ("1,2,3", []),
    ],
)
def test_typing_follows_the_region(in_germany, typed, meanings):
    assert typed_readings(typed) == meanings


def test_nothing_makes_a_text_before_the_language_is_chosen():
    script = (
        "from bingo_gui.model import language; language._messages = None\n"
        "import bingo_gui.ui.shell.app, bingo_gui.workspace.jobs.worker, bingo_gui.ui.shell.choose_language"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=ROOT)


@pytest.mark.parametrize(
    "header", ["Nombre;Apellidos;Casilla 1;Casilla 2", "Vorname;Nachname;Feld 1;Feld 2", "Schüler/in;Klasse;1;2"]
)
def test_spanish_and_german_headings_read_like_english_ones(header):
    game = Bingo(rows=1, columns=2, numbers=(1, 9), device="balls")
    rows = ["Ana;;3;4", "Bo;;5;6", "Cem;;fehlt;", "Summe;;8;10"]
    cards = with_class_list(game, "\n".join(["Klasse 7B", header, *rows])).cards
    assert [(card.name, card.cells) for card in cards] == [("Ana", (3, 4)), ("Bo", (5, 6))]
