"""On Winners: which pattern the winners hold, by kind or one by one."""

from dataclasses import replace

import numpy as np

from ..model.arrays import Floats
from ..model.bingo import Bingo
from ..model.patterns import Pattern
from ..model.words import percent, plural, sentence_case, share_of
from ..simulation.totals import PATTERN_KINDS
from ..solver.last_tick import endings, kinds_of
from .common import NO_GAMES, bars_and_dots, chance_axis, fact, facts_header, names_axis
from .figure import Chart, Figure, Switch, Thumbnail
from .scene import Scene

EACH_PATTERN = Switch("each_pattern", "Show each pattern")
_IN_WORDS = dict(
    zip(
        PATTERN_KINDS,
        ("a row", "a column", "a diagonal", "the corners", "the whole card", "a drawn pattern"),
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
        names = [sentence_case(_IN_WORDS[kind]) for kind in kinds]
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
    notes = ["A game can be won with several patterns at once.", scene.tally_note]
    notes += [scene.why_estimated] if exact is None and played is not None and not scene.hidden else []
    axis = replace(names_axis("Pattern", names), pictures=tuple(_picture(game, each) for each in shown))
    return Figure(
        _sentence(scene, names, played if exact is None else exact, is_exact=exact is not None, by_kind=by_kind),
        Chart(axis, chance_axis(series), series, empty=NO_GAMES * (not scene.pending)),
        facts=(facts_header(None, "Won with"), *rows) if by_kind else (),
        switches=(EACH_PATTERN,) * has_choice,
        footnote=" ".join(filter(None, notes)),
    )


def _sentence(scene: Scene, names: list[str], chances: Floats | None, *, is_exact: bool, by_kind: bool) -> str:
    if chances is None:
        return scene.unanswered("Which pattern wins most often?")
    game, most, least = scene.bingo, int(chances.argmax()), int(chances.argmin())
    games = "games" if is_exact else "simulated games"
    who = (
        "The card wins"
        if game.players == 1
        else f"Among {game.players:,} {plural(game.card_layout.noun)}, someone wins"
    )
    if chances[most] - chances[least] < 1e-9:
        return f"{who} with each of these equally often: in {share_of(chances[most], games)}."
    if not by_kind:
        span = f"{percent(chances[least])} to {share_of(chances[most], games)}"
        return f"Each pattern wins from {span}, depending on where it lies."
    first, last = names[most].lower(), names[least].lower()
    return f"{who} with {first} in {share_of(chances[most], games)}, and with {last} in {percent(chances[least])}."


def _typical(patterns: list[Pattern]) -> Pattern:
    return patterns[(len(patterns) - 1) // 2]


def _picture(game: Bingo, pattern: Pattern) -> Thumbnail:
    rows, columns = game.pattern_size
    return Thumbnail(
        rows, columns, frozenset(cell // game.columns * columns + cell % game.columns for cell in pattern.cells)
    )


def _name(game: Bingo, pattern: Pattern, patterns: tuple[Pattern, ...]) -> str:
    row, column = divmod(min(pattern.cells), game.columns)
    lines = {"rows": f"Row {row + 1}", "columns": f"Column {column + 1}", "diagonals": f"Diagonal {1 + bool(column)}"}
    if pattern.kind != "drawn":
        return lines.get(pattern.kind) or sentence_case(_IN_WORDS[pattern.kind])
    starting_there = [each for each in patterns if each.kind == "drawn" and min(each.cells) == min(pattern.cells)]
    return f"From row {row + 1}, column {column + 1}" + f" ({starting_there.index(pattern) + 1})" * (
        len(starting_there) > 1
    )
