import gc
import multiprocessing
import threading

import pytest

from bingo_gui.ui.audience.voice import Voice
from tests.ui.user import User


@pytest.fixture(autouse=True)
def silent_voice(monkeypatch):
    """No test asks the computer's own speech server."""
    monkeypatch.setattr(Voice, "engine", "mock")


@pytest.fixture
def start(qtbot, worker):
    """Opens windows, and checks that closing them leaves no process or thread of their own."""
    users, threads = [], set(threading.enumerate())

    def open_window(*arguments, **options):
        users.append(User(*arguments, worker=worker, **options))
        return users[-1]

    yield open_window
    for user in users:
        user.close()
    gc.enable()  # each window turns it off
    assert set(multiprocessing.active_children()) <= {worker.process}
    assert {t for t in threading.enumerate() if not t.name.startswith("Dummy")} <= threads


@pytest.fixture
def user(start):
    return start()
