from dataclasses import asdict

import numpy as np

from bingo_gui.model.results import Distribution, Exact


def test_landmarks():
    spread = Distribution(np.array([0.1, 0.35, 0.35, 0.1]))
    assert (spread.mode, spread.quantile(0.45), spread.quantile(0.8), spread.quantile(0.95)) == (2, 2, 3, None)
    assert (spread.on(0), spread.on(1), spread.on(5), spread.by(0), spread.by(1)) == (0, 0.1, 0, 0, 0.1)
    assert spread.by(99) == spread.by(4)
    assert Distribution(np.zeros(3)).mode is None


def test_moments_come_from_the_chances_unless_they_are_given():
    whole = Distribution(np.array([0.5, 0, 0.5]))
    assert (whole.mean, whole.sd, whole.survival.tolist()) == (2, 1, [1, 0.5, 0.5, 0])
    cut = Distribution(np.array([0.5, 0.25]), 0.25, moments=(2, 2))
    assert (cut.mean, cut.variance, cut.survival.tolist()) == (2, 2, [1, 0.5, 0.25])


def test_an_answer_gives_its_distribution_back_without_gaining_a_field():
    answer = Exact.of(Distribution(np.array([0.5, 0, 0.5, 0])))
    before = asdict(answer)
    assert answer.distribution is answer.distribution
    assert (answer.pmf, answer.distribution.quantile(0.9), answer.distribution.mean) == ((0.5, 0, 0.5), 3, 2)
    assert asdict(answer) == before
    assert Exact(method="unavailable").distribution.mode is None
