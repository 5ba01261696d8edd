"""The set-up script's decisions. Nothing is really installed here; .ci/run does that."""

import runpy
import subprocess
import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "packaging" / "run.py"


@pytest.fixture
def run(tmp_path, monkeypatch):
    """The script in an empty checkout. Its commands are noted, and fail if they hold a word of `run.failing`."""
    spec = spec_from_file_location("run", SCRIPT)
    run = module_from_spec(spec)
    spec.loader.exec_module(run)
    run.ROOT, run.VENV, run.commands, run.failing = tmp_path, tmp_path / ".venv", [], set()
    (tmp_path / "pyproject.toml").write_text("first")

    def call(command, **_):
        run.commands.append(command)
        if "venv" in command:
            for path in run.program(run.VENV, "python"), run.program(run.VENV, "pip"):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch()
        return int(bool(run.failing & set(command)))

    monkeypatch.setattr(subprocess, "call", call)
    return run


def steps(run):
    run.commands.clear()
    run.set_up(run.VENV, "test")
    return [command[2] for command in run.commands]


def test_installs_once_and_again_when_the_project_changes(run):
    assert steps(run) == ["venv", "pip", "compileall"]
    assert steps(run) == []
    (run.ROOT / "pyproject.toml").write_text("second")
    assert steps(run) == ["pip", "compileall"]


def test_an_install_that_was_cut_short_is_done_again(run):
    run.failing = {"pip"}
    with pytest.raises(SystemExit, match="The install failed"):
        steps(run)
    run.failing = set()
    assert steps(run) == ["pip", "compileall"]


def test_old_python(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"needs Python 3\.11 or later"):
        patch.setattr(sys, "version_info", (3, 10, 0))
        runpy.run_path(str(SCRIPT))


def test_python_without_ensurepip(run):
    run.find_spec = lambda name: name != "ensurepip"
    with pytest.raises(SystemExit, match=r"apt-get install python3\.\d+-venv"):
        steps(run)


def test_a_failed_check_fails_the_run_but_stops_no_other(run, capsys):
    run.failing = {"mypy"}
    assert run.check(Path("python"), ["-x"]) == 1
    assert run.commands[-1][2:] == ["pytest", "-n", "2", "-x"]
    assert "Failed: mypy" in capsys.readouterr().err


def test_root_installs_the_libraries_with_apt(run):
    run.lacking = lambda *_: ("", "") if run.commands else ("libEGL.so.1", "apt-get install -y libegl1")
    run.require_libraries(Path("python"), "offscreen")
    assert [command[1] for command in run.commands] == ["update", "install"]


@pytest.mark.parametrize("command", ["sudo apt-get install -y libegl1", "dnf install libEGL"])
def test_anyone_else_is_told_the_command(run, command):
    run.lacking = lambda *_: ("libEGL.so.1", command)
    with pytest.raises(SystemExit, match=command):
        run.require_libraries(Path("python"), "offscreen")
    assert not run.commands
