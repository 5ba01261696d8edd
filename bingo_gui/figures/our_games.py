"""The class's guesses and game lengths, on Game length."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ..model.counts import games_count
from ..model.language import numeral, tr, trn
from ..model.results import Distribution
from ..model.words import sentences
from ..studies.unusual import independent_gap
from ..workspace.sitting.classes import name_of
from .bins import Bins
from .common import expecting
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
    """The class's games and guesses, as shares. Values past the chart's end are there too, for the table."""

    def games(values: tuple[int, ...], name: Callable[[str], str]) -> Series:
        return bricks(name(games_count(len(values))), *_shares(values, bins), 1 / len(values))

    played, theirs = lengths(scene), scene.data_beside("lengths")
    made = side_by_side(scene, [games(played, scene.whose)] if played else [], games(theirs, str) if theirs else None)
    if guessed := guesses(scene):
        name = tr("Guesses ({count}, mean {mean})", count=len(guessed), mean=numeral(float(np.mean(guessed)), ",.1f"))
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
        length = scene.kind.counted(played[0])
        seen = (
            tr("In our game, {prize} took {length}.", prize=scene.prize_name, length=length)
            if scene.prize_name
            else tr("Our game took {length}.", length=length)
        )
        if not curve:
            return seen, ""
        sooner, later = curve.by(played[0]), 1 - curve.by(played[0] - 1)
        some = about(100 * min(sooner, later))
        if sooner <= later:
            return sentences(seen, tr("Of 100 games, {some} would be that quick or quicker.", some=some)), ""
        return sentences(seen, tr("Of 100 games, {some} would be that long or longer.", some=some)), ""
    seen = scene.kind.choose(
        roll=trn(
            "{count} of our {games} games was over by roll {draw}.",
            "{count} of our {games} games were over by roll {draw}.",
            done,
            games=len(played),
            draw=scene.at(draw),
        ),
        call=trn(
            "{count} of our {games} games was over by call {draw}.",
            "{count} of our {games} games were over by call {draw}.",
            done,
            games=len(played),
            draw=scene.at(draw),
        ),
        spin=trn(
            "{count} of our {games} games was over by spin {draw}.",
            "{count} of our {games} games were over by spin {draw}.",
            done,
            games=len(played),
            draw=scene.at(draw),
        ),
        toss=trn(
            "{count} of our {games} games was over by toss {draw}.",
            "{count} of our {games} games were over by toss {draw}.",
            done,
            games=len(played),
            draw=scene.at(draw),
        ),
    )
    if scene.prize_name:
        seen = tr(
            "{prize} was won by draw {draw} in {count} of our {games} games.",
            prize=scene.prize_name,
            draw=scene.at(draw),
            count=done,
            games=len(played),
        )
    if not curve:
        return seen, ""
    expected = len(played) * curve.by(draw)
    chance_of_gap = independent_gap(done, len(played), curve.by(draw))
    return sentences(seen, expecting(about(expected))), verdict(done - expected, chance_of_gap)


def beside(scene: Scene, draw: int) -> str:
    """The other class's part of the comparison, if one is beside this."""
    if not (scene.beside and (theirs := scene.data_beside("lengths"))):
        return ""
    done = sum(length <= draw for length in theirs)
    return tr(
        "In {group}, it was {count} of {games}.", group=name_of(scene.beside.sitting), count=done, games=len(theirs)
    )
