"""The tab: which view to build, and what a click on it adopts."""

from ...model.checked import GameError
from ...model.editing.variants import KNOBS, PATTERN, Settings, knobs_for, repaired_variant
from ...model.game import Game
from ...model.language import tr
from ...model.limits import MAX_PLAYERS
from ...workspace.design.edits import Design
from ...workspace.viewpoint import Viewpoint
from ..figure import Figure
from ..scene import Scene, Tab
from . import curves, design_map, patterns, shapes
from .survey import chosen_knobs, varies_pattern


def views(game: Game) -> dict[str, str]:
    offered = {"mean": tr("Mean"), "sd": tr("Spread"), "stack": tr("Shapes")}
    if game.has_cards:
        return offered | {"ties": tr("Ties")}
    return ({"wins": tr("Who wins")} if game.player_count > 1 else {}) | offered


def build(scene: Scene) -> Figure:
    if varies_pattern(scene.game, scene.what_if, scene.view):
        return patterns.build(scene)
    first, second = chosen_knobs(scene.game, scene.what_if)
    if scene.view == "stack":
        return shapes.build(scene, first)
    return design_map.build(scene, first, second) if second else curves.build(scene, first)


def adopt(design: Design, settings: Settings) -> None:
    try:
        if settings[0][0] == PATTERN:
            design.edit(tr("Pattern"), patterns.varied(design.bingo, design.prize, settings[0][1]))
        else:
            text = " · ".join(KNOBS[key].phrase(design.game, value) for key, value in settings)
            design.edit(text, *repaired_variant(design.game, settings))
    except GameError as error:  # the design has changed since the chart was drawn
        design.refuse(str(error))


def _point(design: Design, viewpoint: Viewpoint, shown: Figure, x: float) -> None:
    if shown.chart.x.kind == "log":
        two_figures = float(f"{min(max(x, 1), MAX_PLAYERS):.2g}")
        design.change(tr("Players"), players=round(two_figures))
    elif designs := shown.chart.designs:
        adopt(design, designs[min(designs, key=lambda place: abs(place - x))])


TAB = Tab("what if", tr("What if"), build, views, lambda game: bool(knobs_for(game)), _point)
