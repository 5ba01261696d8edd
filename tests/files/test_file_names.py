from dataclasses import replace

import pytest

from bingo_gui import load
from bingo_gui.files.disk import file_stem
from bingo_gui.files.settings.unsaved import Unsaved


@pytest.mark.parametrize("name", ["हिन्दी बिंगो", "บิงโกห้องเรียนที่ 1", "Zoe\u0308 3×3"])
def test_vowel_marks_are_kept(name):
    assert file_stem(name) == name


@pytest.mark.parametrize(("name", "stem"), [('a/\\:*?"<>|\x01b.', "a b"), ("../..", "Game"), ("Con", "Con game")])
def test_what_a_system_would_refuse_is_changed(name, stem):
    assert file_stem(name) == stem


def test_a_long_name_in_wide_letters_can_still_be_kept(tmp_path):
    unsaved = Unsaved(tmp_path)
    unsaved.add(replace(load("icosahedron"), name="𠮷" * 60))
    assert [design.name for design in unsaved.designs()] == ["𠮷" * 45]
