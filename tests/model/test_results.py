import numpy as np

from bingo_gui.model.results import Distribution


def test_landmarks():
    spread = Distribution(np.array([0.1, 0.35, 0.35, 0.1]))
    assert (spread.mode, spread.quantile(0.45), spread.quantile(0.8), spread.quantile(0.95)) == (2, 2, 3, None)
    assert (spread.on(0), spread.on(1), spread.on(5), spread.by(0), spread.by(1)) == (0, 0.1, 0, 0, 0.1)
    assert spread.by(99) == spread.by(4)
    assert Distribution(np.zeros(3)).mode is None
