"""Why: where the curve comes from, as a worked count and then as formulas."""

from .figure import Chart, Figure, Switch, WorkedCount
from .scene import Scene, Tab
from .typeset import typeset
from .why.worked_count import worked_count

MANY_TERMS = Switch("many_terms", "200 terms")


def build(scene: Scene) -> Figure:
    return _formulas(scene) if scene.view == "formulas" else _steps(scene)


def _steps(scene: Scene) -> Figure:
    steps = scene.ask(worked_count, scene.game, scene.prize, scene.card)
    if not steps:
        return Figure(scene.unanswered("What is the quickest way to win, and how likely is it?"))
    return Figure("", WorkedCount(steps)).at_step(0)


def _formulas(scene: Scene) -> Figure:
    found = scene.ask(typeset, scene.game, scene.prize, 200 if scene.is_on(MANY_TERMS) else 20)
    sentence = "The mathematics behind the curve." if found else scene.unanswered("Can you find a formula?")
    return Figure(sentence, found or Chart(), switches=(MANY_TERMS,))


TAB = Tab("why", "Why", build, lambda game: {"steps": "Step by step", "formulas": "Formulas"})
