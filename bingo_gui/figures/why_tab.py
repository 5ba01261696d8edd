"""Why: where the curve comes from, as a worked count and then as formulas."""

from dataclasses import replace

from ..model.language import tr
from .counts import usual_face
from .figure import Chart, Figure, SampleSpace, Switch, WorkedCount
from .scene import Scene, Tab
from .typeset import typeset
from .why.tree import tree_steps, unanswered
from .why.worked_count import worked_count

MANY_TERMS = Switch("many_terms", tr("200 terms"))


def build(scene: Scene) -> Figure:
    return {"steps": _steps, "tree": _tree, "formulas": _formulas}[scene.view](scene)


def _tree(scene: Scene) -> Figure:
    chosen = scene.chosen(usual_face(scene))
    if not (steps := tree_steps(chosen)):
        return Figure(tr("A tree needs two draws, and this bag has only one ball."))
    if scene.hidden:
        question = scene.to_predict(tr("What goes on each branch?"))
        steps = tuple(replace(unanswered(step), finding=question) for step in steps)
    space = SampleSpace(chosen, takes_several=True) if not (scene.hidden and chosen.device.dice) else None
    changing = tr(
        "A ball stays out, so the fractions change: the second draw is out of {balls}.", balls=chosen.device.total - 1
    )
    verdict = tr("Nothing is kept out, so every fork has the same fractions.") if chosen.device.put_back else changing
    prompt = "" if scene.hidden else tr("Click outcomes at the left to add or remove them.")
    return Figure("", WorkedCount(steps), space=space, verdict="" if scene.hidden else verdict, prompt=prompt).at_step(
        0
    )


def _steps(scene: Scene) -> Figure:
    steps = scene.ask(worked_count, scene.game, scene.prize, scene.card)
    if not steps:
        return Figure(scene.unanswered(tr("What is the quickest way to win, and how likely is it?")))
    return Figure("", WorkedCount(steps)).at_step(0)


def _formulas(scene: Scene) -> Figure:
    found = scene.ask(typeset, scene.game, scene.prize, 200 if scene.is_on(MANY_TERMS) else 20)
    sentence = tr("The mathematics behind the curve.") if found else scene.unanswered(tr("Can you find a formula?"))
    return Figure(sentence, found or Chart(), switches=(MANY_TERMS,))


TAB = Tab(
    "why", tr("Why"), build, lambda game: {"steps": tr("Step by step"), "tree": tr("Tree"), "formulas": tr("Formulas")}
)
