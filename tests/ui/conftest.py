import multiprocessing
import threading

import pytest

from tests.ui.user import User


@pytest.fixture
def start(qtbot):
    """Opens windows, and checks that closing them leaves no process or thread."""
    users, threads = [], set(threading.enumerate())

    def open_window(*arguments, **options):
        users.append(User(*arguments, **options))
        return users[-1]

    yield open_window
    for user in users:
        user.close()
    assert not multiprocessing.active_children()
    assert {t for t in threading.enumerate() if not t.name.startswith("Dummy")} <= threads


@pytest.fixture
def user(start):
    return start()
