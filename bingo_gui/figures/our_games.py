"""The class's guesses and game lengths, on Game length."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ..model.results import Distribution
from ..model.words import counted, plural
from ..studies.unusual import independent_gap
from ..workspace.sitting.classes import name_of
from .bins import Bins
from .comparing import about, bricks, side_by_side, verdict
from .figure import Ink, Series
from .scene import Scene

_STAR = 6


def lengths(scene: Scene) -> tuple[int, ...]:
    return scene.data("lengths")


def guesses(scene: Scene) -> tuple[int, ...]:
    return scene.data("guesses")


def distribution(values: tuple[int, ...]) -> Distribution:
    return Distribution(np.bincount(values)[1:] / len(values))


def series(scene: Scene, bins: Bins) -> list[Series]:
    """Shares, as the other series are. Values past the chart's end are there too, for the table."""

    def games(values: tuple[int, ...], name: Callable[[str], str]) -> Series:
        return bricks(name(counted(len(values), "game")), *_shares(values, bins), 1 / len(values))

    played, theirs = lengths(scene), scene.data_beside("lengths")
    made = side_by_side(scene, [games(played, scene.whose)] if played else [], games(theirs, str) if theirs else None)
    if guessed := guesses(scene):
        name = f"Guesses ({len(guessed):,}, mean {np.mean(guessed):,.1f})"
        made.append(
            Series(name, "dots", Ink(5 if theirs else 3), *_shares(guessed, bins), shape=_STAR, brick=1 / len(guessed))
        )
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
        took = counted(played[0], scene.word)
        seen = f"In our game, {scene.prize_name} took {took}." if scene.prize_name else f"Our game took {took}."
        if not curve:
            return seen, ""
        sooner, later = curve.by(played[0]), 1 - curve.by(played[0] - 1)
        side, chance = ("quick or quicker", sooner) if sooner <= later else ("long or longer", later)
        return f"{seen} Of 100 games, {about(100 * chance)} would be that {side}.", ""
    seen = (
        f"{done:,} of our {len(played):,} {plural('game')} {'was' if done == 1 else 'were'} over by {scene.at(draw)}."
    )
    if scene.prize_name:
        seen = f"{scene.prize_name} was won by {scene.at(draw)} in {done:,} of our {len(played):,} games."
    if not curve:
        return seen, ""
    expected = len(played) * curve.by(draw)
    return f"{seen} We would expect {about(expected)}.", verdict(
        done - expected, independent_gap(done, len(played), curve.by(draw))
    )


def beside(scene: Scene, draw: int) -> str:
    """The other class's part of the comparison, if one is beside this."""
    if not (scene.beside and (theirs := scene.data_beside("lengths"))):
        return ""
    done = sum(length <= draw for length in theirs)
    by_then = "had it won" if scene.prize_name else "was over" if done == 1 else "were over"
    return f"In {name_of(scene.beside.sitting)}, {done:,} of {len(theirs):,} {by_then} by {scene.at(draw)}."
