import gc
import os
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from bingo_gui.workspace.jobs.worker import Worker
from tests.languages import TOOLS

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
if sys.platform == "win32":  # offscreen, Qt does not look for the system's fonts
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_configure(config):
    if not hasattr(config, "workerinput"):  # once, before any of xdist's workers starts
        TOOLS["compile_stale"]()


def pytest_collection_finish():
    gc.freeze()  # or every later collection would walk through sympy, scipy and the tests themselves


@pytest.fixture(scope="session", autouse=True)
def settings_of_its_own(tmp_path_factory):
    """Any copy of the app that a test starts inherits these, and so leaves the user's settings alone."""
    folder = tmp_path_factory.mktemp("settings")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BINGO_LAB_SETTINGS", str(folder / "bingo-lab"))
        patch.setenv("XDG_CONFIG_HOME", str(folder))  # where Qt's file dialog keeps its history, on Linux
        patch.setenv("CUPS_SERVER", str(folder / "no-printers"))  # and no test reaches a real printer through CUPS
        patch.setenv("WAKEPY_FAKE_SUCCESS", "1")  # nor the desktop's own screen saver
        yield folder


@pytest.fixture(scope="session")
def worker():
    """Starting one takes longer than most tests, so they share it."""
    worker = Worker()
    yield worker
    worker.close()
