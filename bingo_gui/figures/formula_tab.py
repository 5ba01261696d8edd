"""Formula: the mathematics behind the curve."""

from .figure import Figure
from .scene import Scene, Tab
from .typeset import typeset


def build(scene: Scene) -> Figure:
    found = scene.ask(typeset, scene.game, scene.prize, int(scene.view))
    if not found:
        return Figure(sentence=scene.unanswered("Can you find a formula?"))
    return Figure(sentence="The mathematics behind the curve.", formula=found)


TAB = Tab("formula", "Formula", build, lambda game: {"20": "20 terms", "200": "200 terms"})
