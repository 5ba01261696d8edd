"""On Winners: which pattern the winners hold, by kind or one by one."""

from dataclasses import replace

import numpy as np

from ..model.arrays import Floats
from ..model.bingo import Bingo
from ..model.language import tr
from ..model.patterns import Pattern
from ..model.words import percent, sentences, share
from ..simulation.totals import PATTERN_KINDS
from ..solver.last_tick import endings, kinds_of
from .common import NO_GAMES, bars_and_dots, chance_axis, fact, facts_header, names_axis, simulated_only
from .figure import Chart, Figure, Switch, Thumbnail
from .scene import Scene

EACH_PATTERN = Switch("each_pattern", tr("Show each pattern"))
_IN_WORDS = dict(
    zip(
        PATTERN_KINDS,
        (tr("A row"), tr("A column"), tr("A diagonal"), tr("The corners"), tr("The whole card"), tr("A drawn pattern")),
        strict=True,
    )
)


def build(scene: Scene) -> Figure:
    game, totals = scene.bingo, scene.totals
    patterns, kinds = game.patterns(scene.prize), kinds_of(game, scene.prize)
    has_choice = 1 < len(kinds) < len(patterns)
    by_kind = len(kinds) > 1 and not (has_choice and scene.is_on(EACH_PATTERN))
    if by_kind:
        shown = [_typical([each for each in patterns if each.kind == kind]) for kind in kinds]
        names = [_IN_WORDS[kind] for kind in kinds]
    else:
        shown, names = list(patterns), [_name(game, each, patterns) for each in patterns]
    found = scene.ask(endings, game.rules, scene.prize, by_kind)
    exact, played = np.array(found.patterns) if found else None, None
    if totals.tallied:
        played = (totals.kinds[[*map(PATTERN_KINDS.index, kinds)]] if by_kind else totals.patterns) / totals.tallied
    series = bars_and_dots(np.arange(len(names), dtype=float), played, exact)
    rows = [
        fact(name, *(None if each is None else percent(each[at]) for each in (exact, played)))
        for at, name in enumerate(names)
    ]
    notes = [tr("A game can be won with several patterns at once."), scene.tally_note]
    notes += [scene.why_estimated] if exact is None and played is not None and not scene.hidden else []
    axis = replace(names_axis(tr("Pattern"), names), pictures=tuple(_picture(game, each) for each in shown))
    return Figure(
        _sentence(scene, names, played if exact is None else exact, is_exact=exact is not None, by_kind=by_kind),
        Chart(axis, chance_axis(series), series, empty="" if scene.pending else NO_GAMES),
        facts=(facts_header(None, tr("Won with")), *rows) if by_kind else (),
        switches=(EACH_PATTERN,) * has_choice,
        footnote=sentences(*notes),
    )


def _sentence(scene: Scene, names: list[str], chances: Floats | None, *, is_exact: bool, by_kind: bool) -> str:
    if chances is None:
        return scene.unanswered(tr("Which pattern wins most often?"))
    most, least = int(chances.argmax()), int(chances.argmin())
    said, best, worst = str if is_exact else simulated_only, share(chances[most]), share(chances[least])
    if chances[most] - chances[least] < 1e-9:
        return said(tr("Each of these wins equally often: in {chance} of games.", chance=best))
    if not by_kind:
        return said(
            tr("Each pattern wins from {least} to {most} of games, depending on where it lies.", least=worst, most=best)
        )
    won = tr(
        "{first} wins in {most} of games. {last} wins in {least}.",
        first=names[most],
        most=best,
        last=names[least],
        least=worst,
    )
    return said(won)


def _typical(patterns: list[Pattern]) -> Pattern:
    return patterns[(len(patterns) - 1) // 2]


def _picture(game: Bingo, pattern: Pattern) -> Thumbnail:
    rows, columns = game.pattern_size
    return Thumbnail(
        rows, columns, frozenset(cell // game.columns * columns + cell % game.columns for cell in pattern.cells)
    )


def _name(game: Bingo, pattern: Pattern, patterns: tuple[Pattern, ...]) -> str:
    row, column = divmod(min(pattern.cells), game.columns)
    lines = {
        "rows": tr("Row {row}", row=row + 1),
        "columns": tr("Column {column}", column=column + 1),
        "diagonals": tr("Diagonal {number}", number=1 + bool(column)),
    }
    if pattern.kind != "drawn":
        return lines.get(pattern.kind) or _IN_WORDS[pattern.kind]
    starting_there = [each for each in patterns if each.kind == "drawn" and min(each.cells) == min(pattern.cells)]
    name = tr("From row {row}, column {column}", row=row + 1, column=column + 1)
    return f"{name} ({starting_there.index(pattern) + 1})" if len(starting_there) > 1 else name
