"""The examples in the README and the manual run as written."""

import re
import shlex
import tomllib
from dataclasses import fields
from pathlib import Path

import pytest

from bingo_gui import Programme
from bingo_gui.cli import main
from bingo_gui.files.games.game_file import dump, parse
from bingo_gui.model.classroom import AwardTable, Classroom, RoundTable
from bingo_gui.model.programme import PinnedCurve, Step

ROOT = Path(__file__).parent.parent
PAGES = {page.name: page.read_text(encoding="utf-8") for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}


def blocks(language):
    fence = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [(f"{name}:{n}", block) for name, page in PAGES.items() for n, block in enumerate(fence.findall(page), 1)]


def each(examples):
    assert examples
    return pytest.mark.parametrize("example", [pytest.param(example, id=place) for place, example in examples])


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """A scratch folder, in which class.csv is the manual's class list."""
    monkeypatch.chdir(tmp_path)
    Path("class.csv").write_text(blocks("csv")[0][1], encoding="utf-8")


@each([(place, line) for place, block in blocks("sh") for line in re.findall(r"(?m)^\S*bingo-odds ([^#>|\n]*)", block)])
def test_commands(example, capsys):
    assert main(shlex.split(example)) == 0
    assert capsys.readouterr().out


@each(blocks("python"))
def test_python(example, capsys):
    """A comment after a call of print is what it prints."""
    exec(example, {})
    printed = capsys.readouterr().out.splitlines()
    assert [line for line in re.findall(r"print\(.*\)  # (.*)", example) if line not in printed] == []


@each([(place, block) for place, block in blocks("toml") if re.search(r"(?m)^(format|rows|game) =", block)])
def test_game_files(example):
    found, stated = parse(example, "Example"), tomllib.loads(example)
    assert parse(dump(found), "Example") == found
    assert isinstance(found, Programme) == ("steps" in stated)
    assert found.name == stated.get("name", "Example")


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    folder = ROOT if name == "README.md" else ROOT / "docs"
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", PAGES[name]):
        target = folder / (path or name)
        assert target.exists()
        if anchor:
            titles = re.findall(r"#+ (.*)", PAGES[target.name])
            assert anchor in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]


@pytest.mark.parametrize("table", [Programme, Step, PinnedCurve, Classroom, RoundTable, AwardTable])
def test_every_key_is_in_the_manual(table):
    page = PAGES["game-files.md"]
    assert [key.name for key in fields(table) if not re.search(rf"`(\[+(\w+\.)?)?{key.name}\]*`", page)] == []
