"""Where Qt cannot start, bingo-gui says why."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bingo_gui.ui.shell import display

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    for name in "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM":
        monkeypatch.delenv(name, raising=False)


def complaint():
    code = "import sys; from bingo_gui.ui.shell.app import main; sys.exit(main([]))"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert "--screenshot" in done.stderr and "bingo-odds" in done.stderr
    return done.stderr


def test_no_display():
    assert complaint().startswith("bingo-gui: there is no display")


def test_dead_display(monkeypatch):
    number = next(n for n in range(171, 999) if not Path(f"/tmp/.X11-unix/X{n}").exists())
    monkeypatch.setenv("DISPLAY", f"unix/:{number}")  # a local socket only, and never TCP
    assert complaint().startswith(f"bingo-gui: the display unix/:{number} does not answer")


@pytest.mark.parametrize(
    ("asked", "platform"), [("offscreen:size=1", "offscreen"), ("xcb", None), ("wayland", None), ("xcb;vnc", "vnc")]
)
def test_the_first_platform_that_can_work_is_wanted(monkeypatch, asked, platform):
    monkeypatch.setenv("QT_QPA_PLATFORM", asked)
    assert display.wanted_platform() == platform


def test_missing_libraries_come_with_their_command(monkeypatch):
    missing = ["libEGL.so.1", "libX11-xcb.so.1", "libdbus-1.so.3", "libglib-2.0.so.0", "libgthread-2.0.so.0"]
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.setattr(display, "missing_libraries", lambda _: missing)
    monkeypatch.setattr(shutil, "which", lambda name: name == "apt-get")
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    assert display.obstacle().endswith("sudo apt-get install -y libdbus-1-3 libegl1 libglib2.0-0 libx11-xcb1")
