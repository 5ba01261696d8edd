"""A tree of two or three draws: multiply along the branches, and add down the ends."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from math import prod

from ...model.devices.chosen_faces import ChosenFaces
from ...model.language import numeral, tr
from ...model.words import percent, ratio, sentences, shortened
from .steps import DrawTree, TreePath, WorkedStep

_NAME_LENGTH = 10


def tree_steps(chosen: ChosenFaces) -> tuple[WorkedStep, ...]:
    return tuple(_steps(chosen))


def blank_tree(chosen: ChosenFaces, draws: int) -> DrawTree:
    """A tree with no fractions, for a pupil to fill in."""
    tree = _tree(chosen, draws, lambda _: False)
    return replace(tree, paths=tuple(TreePath(path.hits, ("",) * draws, "") for path in tree.paths))


def unanswered(step: WorkedStep) -> WorkedStep:
    """The step's tree with no path lit, and a question mark for each figure."""
    tree = step.picture
    assert isinstance(tree, DrawTree)
    paths = tuple(replace(path, fractions=("?",) * len(path.hits), product="?", is_lit=False) for path in tree.paths)
    return replace(step, idea="", picture=replace(tree, paths=paths), working="", finding="")


def _steps(chosen: ChosenFaces) -> Iterator[WorkedStep]:
    device, outcome = chosen.device, chosen.label
    along, down = tr("Multiply along the branches."), tr("Multiply along each path, and add down the lit ones.")
    pages: list[tuple[int, Callable[[int], bool], str, str, str]] = [
        (2, lambda hits: hits == 2, tr("Both of two draws"), along, tr("Both draws give {outcome}.", outcome=outcome)),
        (
            2,
            lambda hits: hits == 1,
            tr("Just one of two"),
            down,
            tr("Just one of two draws gives {outcome}.", outcome=outcome),
        ),
        (
            2,
            lambda hits: hits >= 1,
            tr("At least one of two"),
            down,
            tr("At least one of two draws gives {outcome}.", outcome=outcome),
        ),
        (
            3,
            lambda hits: hits == 3,
            tr("All of three draws"),
            along,
            tr("All three draws give {outcome}.", outcome=outcome),
        ),
        (
            3,
            lambda hits: hits >= 2,
            tr("At least two of three"),
            down,
            tr("At least two of three draws give {outcome}.", outcome=outcome),
        ),
    ]
    for draws, is_wanted, title, idea, event in pages:
        if device.put_back or draws <= device.total:
            tree = _tree(chosen, draws, is_wanted)
            ways = [_ways(chosen, path.hits) for path in tree.paths if path.is_lit]
            wanted, every = sum(prod(tops) for tops, _ in ways), prod(ways[0][1])
            added = " + ".join(path.product for path in tree.paths if path.is_lit)
            yield WorkedStep(
                title=title,
                idea=idea,
                picture=tree,
                working=f"{added} = {numeral(wanted)}/{numeral(every)}" if len(ways) > 1 else "",
                finding=sentences(
                    event,
                    tr(
                        "The chance of that is {odds}, or {chance}.",
                        odds=ratio(wanted, every),
                        chance=percent(wanted / every),
                    ),
                ),
            )


def _tree(chosen: ChosenFaces, draws: int, is_wanted: Callable[[int], bool]) -> DrawTree:
    def path(hits: tuple[bool, ...]) -> TreePath:
        tops, bottoms = _ways(chosen, hits)
        fractions = tuple(f"{numeral(top)}/{numeral(bottom)}" for top, bottom in zip(tops, bottoms, strict=True))
        return TreePath(hits, fractions, f"{numeral(prod(tops))}/{numeral(prod(bottoms))}", is_wanted(sum(hits)))

    device = chosen.device
    rest = ChosenFaces(device, tuple(face for face in range(len(device)) if face not in chosen.faces))
    is_short = len(chosen.label) <= _NAME_LENGTH
    names = (
        chosen.label if is_short else tr("Chosen"),
        shortened(rest.label, _NAME_LENGTH) if len(rest.faces) == 1 else tr("Other"),
    )
    return DrawTree(names, tuple(map(path, product((True, False), repeat=draws))), not device.put_back)


def _ways(chosen: ChosenFaces, hits: tuple[bool, ...]) -> tuple[list[int], list[int]]:
    """The top and the bottom of each draw's fraction. Nothing is cancelled, so that the ways can be counted."""
    left, tops, bottoms = {True: chosen.weight, False: chosen.device.total - chosen.weight}, [], []
    for draw, hit in enumerate(hits):
        tops.append(max(left[hit], 0))
        bottoms.append(chosen.device.total - (0 if chosen.device.put_back else draw))
        left[hit] -= not chosen.device.put_back
    return tops, bottoms
