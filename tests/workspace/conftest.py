from functools import partial

import pytest

from tests.workspace.desk import Desk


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
