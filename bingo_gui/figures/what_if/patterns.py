"""The pattern varied, over the gallery: a dot and a picture for each, the quickest first."""

from dataclasses import replace

import numpy as np

from ...model.bingo import Bingo
from ...model.editing.drawing import named_apart, sample_cells, usual_prizes
from ...model.editing.variants import PATTERN, Variant
from ...model.language import tr
from ...model.results import Exact
from ...model.tuples import spliced
from ...model.words import shortened
from ...studies.what_if import solved
from ...workspace.jobs.worker import Priority
from ..common import bars_and_dots, names_axis
from ..figure import Axis, Chart, Figure, Mark, Thumbnail
from ..scene import Scene
from .curves import aim_series, is_rough
from .survey import Measure, aim_sentence, small_print


def varied(game: Bingo, prize: int, pattern: int) -> Bingo:
    """The game with the gallery's pattern at that place for this prize. Raises `GameError` if that is no game."""
    chosen = named_apart(usual_prizes(game)[pattern], spliced(game.prizes, prize))
    return replace(game, prizes=spliced(game.prizes, prize, chosen))


def build(scene: Scene) -> Figure:
    game, measure = scene.bingo, Measure.of(scene)
    prizes = usual_prizes(game)
    keys = Variant.of(game.rules, ()).keys
    found: dict[int, Exact] = {}
    for place, prize in enumerate(prizes):
        variant = Variant(Bingo, tuple((key, (prize,) if key == "prizes" else value) for key, value in keys))
        answer = scene.ask(solved, variant, 0, priority=Priority.VARIANTS)
        if answer and measure.value(answer) is not None:
            found[place] = answer
    if not found:
        return Figure(scene.unanswered(tr("Which pattern will take the longest?")))
    order = sorted(found, key=lambda place: round(found[place].mean or 0, 9))
    values = np.array([measure.value(found[place]) for place in order])
    x, rough = np.arange(len(order), dtype=float), is_rough(found)
    series = bars_and_dots(x, None, values, approximate=rough)
    if measure.aim:
        series += aim_series(measure, {at: found[place] for at, place in enumerate(order)}, [-1, len(order)])
        sentence = aim_sentence(scene, measure, {prizes[place].name: found[place] for place in order})
    else:
        least, most = (
            f"{measure.text(values[at])} ({prizes[order[at]].name})" for at in (values.argmin(), values.argmax())
        )
        sentence = measure.runs(least, most)
    pictures = tuple(Thumbnail(*game.pattern_size, sample_cells(prizes[place], *game.pattern_size)) for place in order)
    own = game.prizes[scene.prize]
    now = next((at for at, place in enumerate(order) if replace(prizes[place], name=own.name) == own), None)
    chart = Chart(
        replace(names_axis(tr("Pattern"), [prizes[place].name for place in order]), pictures=pictures),
        Axis(
            measure.title,
            0,
            max(values.max(), measure.aim or 0, 0.01) * 1.1,
            "percent" if measure.is_chance else "number",
        ),
        series,
        None if now is None else Mark(now, f"{shortened(own.name, 24)}: {measure.text(values[now])}"),
        designs={float(at): ((PATTERN, place),) for at, place in enumerate(order)},
    )
    notes = small_print(scene, measure, found.values())
    return Figure(sentence, chart, prompt=tr("Click a pattern to play it."), footnote=" ".join(notes))
