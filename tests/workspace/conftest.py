from functools import partial

import pytest

from bingo_gui.workspace.worker import Worker
from tests.workspace.desk import Desk


@pytest.fixture(scope="module")
def worker():
    worker = Worker()
    yield worker
    worker.close()


@pytest.fixture
def open_desk(worker):
    desks = []

    def opened(*arguments, **options):
        desks.append(Desk(worker, *arguments, **options))
        return desks[-1]

    yield opened
    for desk in desks:
        desk.close()


@pytest.fixture
def start(open_desk, tmp_path):
    """Each call is a start of the app, with the same settings folder."""
    return partial(open_desk, folder=tmp_path / "settings")
