"""add-to-menu, with GLib's own launcher as the menu."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("gio"), reason="it needs GLib's gio")
@pytest.mark.parametrize("name", ["100% bingo", "a=b $HOME `c` \"d\" 'e' \\f:g %f"])
def test_the_entry_starts_the_program_from_a_folder_of_any_name(tmp_path, name):
    bundle = tmp_path / name
    bundle.mkdir()
    for shipped in "packaging/add-to-menu", "packaging/bingo-lab.desktop", "resources/icons/bingo-lab.svg":
        shutil.copy(ROOT / shipped, bundle)
    (bundle / "bingo-gui").write_text('#!/bin/sh\necho "opened $1"\n')
    (bundle / "bingo-gui").chmod(0o755)
    environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    subprocess.run([bundle / "add-to-menu"], env=environment, check=True)
    launch = ["gio", "launch", tmp_path / ".local/share/applications/bingo-lab.desktop", tmp_path / "my game.toml"]
    done = subprocess.run(launch, env=environment, capture_output=True, text=True, timeout=60)
    assert done.stdout == f"opened {tmp_path / 'my game.toml'}\n"
