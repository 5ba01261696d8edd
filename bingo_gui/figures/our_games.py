"""The class's guesses and game lengths, on Game length."""

from dataclasses import replace

import numpy as np

from ..model.results import Distribution
from ..model.words import counted, plural
from ..studies.unusual import independent_gap
from .bins import Bins
from .comparing import about, bricks, verdict
from .figure import Ink, Series
from .scene import Scene

_STAR = 6


def lengths(scene: Scene) -> tuple[int, ...]:
    return scene.game.classroom.data("lengths", scene.prize)


def guesses(scene: Scene) -> tuple[int, ...]:
    return scene.game.classroom.data("guesses", scene.prize)


def distribution(values: tuple[int, ...]) -> Distribution:
    return Distribution(np.bincount(values)[1:] / len(values))


def series(scene: Scene, bins: Bins) -> list[Series]:
    """Shares, as the other series are. Values past the chart's end are there too, for the table."""
    made = []
    if played := lengths(scene):
        made.append(bricks(f"Our {counted(len(played), 'game')}", *_shares(played, bins), 1 / len(played)))
    if guessed := guesses(scene):
        name = f"Guesses ({len(guessed):,}, mean {np.mean(guessed):,.1f})"
        made.append(Series(name, "dots", Ink(3), *_shares(guessed, bins), shape=_STAR, brick=1 / len(guessed)))
    return made


def _shares(values: tuple[int, ...], bins: Bins) -> tuple[np.ndarray, np.ndarray]:
    wide = replace(bins, count=max(bins.count, -(-max(values) // bins.step)))
    chances = distribution(values).chances
    held = replace(wide, cumulative=False).of(chances) > 0
    return wide.x[held], wide.of(chances)[held]


def comparison(scene: Scene, curve: Distribution | None, draw: int) -> tuple[str, str]:
    """A sentence, and whether chance alone would often give its gap. Separate games are independent."""
    played = lengths(scene)
    done = sum(length <= draw for length in played)
    if len(played) == 1:
        seen = f"Our game took {counted(played[0], scene.word)}."
        if not curve:
            return seen, ""
        sooner, later = curve.by(played[0]), 1 - curve.by(played[0] - 1)
        side, chance = ("quick or quicker", sooner) if sooner <= later else ("long or longer", later)
        return f"{seen} Of 100 games, {about(100 * chance)} would be that {side}.", ""
    seen = (
        f"{done:,} of our {len(played):,} {plural('game')} {'was' if done == 1 else 'were'} over by {scene.at(draw)}."
    )
    if not curve:
        return seen, ""
    expected = len(played) * curve.by(draw)
    return f"{seen} We would expect {about(expected)}.", verdict(
        done - expected, independent_gap(done, len(played), curve.by(draw))
    )
