"""The window in other languages."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QToolTip

from bingo_gui import load, save
from bingo_gui.files.games.examples import EXAMPLES
from bingo_gui.files.languages import first_known
from bingo_gui.model.cards.names import is_made_up, made_up_name
from bingo_gui.model.language import Language, use_language
from bingo_gui.ui.shell.choose_language import language_of, region_for
from tests.languages import ROOT
from tests.thorough import thorough
from tests.ui.user import wait


@pytest.mark.parametrize("place", [thorough("explore"), thorough("teach"), "night"])
@pytest.mark.parametrize("code", ["made-up", thorough("es"), thorough("de")])
def test_nothing_is_clipped_or_left_in_english(code, place):
    command = [sys.executable, "-m", "tests.ui.walk", code]
    walk = subprocess.run(
        command, cwd=ROOT, env=os.environ | {"WALK": place}, capture_output=True, text=True, encoding="utf-8"
    )
    *faults, screens = walk.stdout.splitlines() or [walk.stderr]
    assert (faults, walk.returncode, "Traceback" in walk.stderr) == ([], 0, False), walk.stderr
    assert int(screens.split()[0]) > 20


@pytest.mark.parametrize(("wanted", "code"), [(["de-AT", "en"], "de"), (["fr-FR", "es-419"], "es"), (["fr"], "en")])
def test_the_first_language_that_there_is(wanted, code):
    assert first_known(wanted) == code


@pytest.mark.parametrize(
    ("code", "system", "mark"),
    [("de", "C", ","), ("de", "en_GB", ","), ("en", "fr_FR", ","), ("es", "es_MX", "."), ("de", "de_CH", ".")],
)
def test_the_region(code, system, mark):
    assert region_for(code, QLocale(system)).decimalPoint() == mark


@pytest.fixture
def speak():
    """Texts that were made on import stay in English."""
    yield lambda code: use_language(language_of(code, QLocale(code)))
    use_language(Language())


def test_a_change_of_language_restarts_with_the_work_and_rewords_only_the_example(start, tmp_path, speak):
    user = start("uk-90", folder=tmp_path)
    user.workspace.design.change_prize("Rename", name="Granny's line")
    user.menu("View", "Language", "Deutsch")
    assert (user.window.restarts, user.window.isVisible()) == (True, False)
    user.close()
    speak("de")
    again = start(folder=tmp_path)
    assert again.settings.language.value == "de"
    assert again.game.prize_names == ("Granny's line", *load("uk-90").prize_names[1:])
    assert "Full house" not in again.game.prize_names


def test_a_file_means_the_same_in_every_language(tmp_path, speak):
    save(load("horse-race"), tmp_path / "race.toml")
    english = load(tmp_path / "race.toml")
    speak("es")
    assert load(tmp_path / "race.toml") == english != load("horse-race")
    assert load("horse-race").rules == english.rules
    name = made_up_name(3)
    speak("en")
    assert name != "Card 3"
    assert is_made_up(name)


@pytest.mark.parametrize("code", ["es", "de"])
def test_every_example_has_the_same_rules_in_each_language(speak, code):
    english = [load(name) for name in EXAMPLES]
    speak(code)
    assert [load(name).rules for name in EXAMPLES] == [game.rules for game in english]
    assert len(set(load("party").labels) & set(english[list(EXAMPLES).index("party")].labels)) < 5


def test_boxes_take_the_regions_numbers_and_ask_about_a_doubtful_one(start, speak):
    speak("de")
    user = start("fair-stall")
    user.charts.choose("winners", "money")
    for typed, price in ("2,5", 2.5), ("3.50", 3.5), ("1,500", 3.5), ("1.500", 1500):
        user.settle().fill(user.charts.money.made().price, typed)
        assert user.game.price == price
        if typed == "1,500":
            wait(lambda: "1,5 oder 1500" in QToolTip.text())
