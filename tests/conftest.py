import os

import pytest
from hypothesis import HealthCheck, settings

from bingo_gui.workspace.worker import Worker

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def worker():
    """Starting one takes longer than most tests, so they share it."""
    worker = Worker()
    yield worker
    worker.close()
