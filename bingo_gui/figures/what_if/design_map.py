"""Two things varied: a figure for each pair of values."""

from itertools import product

from ...model.counts import players_count
from ...model.editing.variants import Knob, Settings
from ...model.language import tr
from ...model.words import approximately, labelled, sentences, share
from ..common import is_approximate
from ..figure import DesignMap, Figure, Table
from ..scene import Scene
from .survey import Measure, aim_sentence, answers, small_print

_COLUMNS = 8
_ROWS = 5


def build(scene: Scene, across: Knob, down: Knob) -> Figure:
    game, measure = scene.game, Measure.of(scene)
    xs, ys = across.a_few(game, _COLUMNS), down.a_few(game, _ROWS)[::-1]
    now = ys.index(down.value(game)), xs.index(across.value(game)) + 1
    cells = sorted(
        product(range(len(ys)), range(1, len(xs) + 1)), key=lambda cell: abs(cell[0] - now[0]) + abs(cell[1] - now[1])
    )
    designs: dict[tuple[int, int], Settings] = {(r, c): ((across.key, xs[c - 1]), (down.key, ys[r])) for r, c in cells}
    phrases = {(r, c): f"{across.phrase(game, xs[c - 1])} · {down.phrase(game, ys[r])}" for r, c in cells}
    by_design = answers(scene, designs.values(), scene.prize)
    found = {cell: by_design[design] for cell, design in designs.items() if design in by_design}
    values = {cell: value for cell, answer in found.items() if (value := measure.value(answer)) is not None}
    rough = frozenset(cell for cell in values if is_approximate(found[cell]))
    texts = {cell: approximately(measure.text(value), cell in rough) for cell, value in values.items()}
    mended = frozenset(cell for cell in values if found[cell].name)

    def tip(cell: tuple[int, int]) -> str:
        answer = found[cell]
        ties = tr("{chance} of games tie.", chance=share(answer.tie)) if answer.tie and not measure.is_chance else ""
        said = sentences(f"{texts[cell]}.", ties, answer.name) if cell in values else answer.reason
        return labelled(phrases[cell], said or "")

    table = Table(
        (f"{down.title} ↓ {across.title} →", *map(across.label, xs)),
        [(down.label(y), *(values.get((r, c + 1)) for c in range(len(xs)))) for r, y in enumerate(ys)],
        chances=measure.is_chance,
        leads=frozenset(cell for cell in values if measure.meets_aim(found[cell])),
        tips={cell: tip(cell) for cell in found},
    )
    if not values:
        sentence = scene.unanswered(tr("Where on the map will it be greatest?"))
    elif measure.aim:
        sentence = aim_sentence(scene, measure, {phrases[cell]: found[cell] for cell in values})
    else:
        least, most = (texts[extreme(values, key=values.__getitem__)] for extreme in (min, max))
        sentence = measure.runs(least, most)
    notes = small_print(scene, measure, found.values())
    notes += [tr("A blank has no game, or no answer. Point at it to see why.")] if len(values) < len(found) else []
    notes += [tr("* needs another change too. Point at it to see which.")] if mended else []
    caption = f"{across.title}. {_what_is_shown(scene, measure, {across.key, down.key})}"
    shown = DesignMap(table, caption, now, {cell: designs[cell] for cell in values}, rough, down.title, mended)
    return Figure(sentence, shown, prompt=tr("Click a design to play it.") if values else "", footnote=" ".join(notes))


def _what_is_shown(scene: Scene, measure: Measure, varied: set[str]) -> str:
    game = scene.bingo
    parts = [measure.title, scene.prize_name, "" if "players" in varied else players_count(game.players)]
    if measure.in_minutes and not measure.is_chance:
        parts.append(tr("{seconds} s a draw", seconds=game.seconds_per_draw))
    return " · ".join(filter(None, parts))
