"""Who beats whom when only two play: picked cards, and coin patterns."""

from collections.abc import Sequence
from dataclasses import replace

from ..model.race import Race, Racer
from ..model.results import SDS_IN_MARGIN
from ..model.words import counted, percent, shortened
from ..simulation.estimates import duels
from ..solver.picked import head_to_head
from ..solver.races import all_patterns, pattern_table
from ..workspace.design.edits import Design
from .common import chance_margin
from .figure import Chart, Figure, Grid, Table
from .scene import Scene

_FULL_TABLE = 8
_LONGEST_PATTERN = 5
_EVEN = 1e-12


def cards(scene: Scene) -> Figure:
    names = scene.game.player_names
    chosen = scene.card
    everyone = range(len(names))
    question = scene.game.rules, scene.prize, tuple(everyone) if len(names) <= _FULL_TABLE else (chosen,)
    beats, even = scene.ask(head_to_head, *question), _EVEN
    how, small_print = "Exact", ""
    if not beats and (estimate := scene.estimate(duels, *question, scene.seed)):
        beats, games = estimate
        even = SDS_IN_MARGIN / games**0.5  # a smaller lead could be luck
        how = "Simulated"
        small_print = f" They are from {games:,} games, and good to {chance_margin(games)}. {scene.why_estimated}"
    if not beats:
        blanks = _to_predict(names) if scene.hidden and len(names) <= _FULL_TABLE else Chart()
        return Figure(scene.unanswered("Who beats whom, when only two play?"), blanks)
    margins = {other: beats[chosen, other] - beats[other, chosen] for other in everyone if other != chosen}
    better, worse = (sum(side * margin > even for margin in margins.values()) for side in (1, -1))
    name = shortened(names[chosen], 24)
    lead = "In simulated games" if small_print else "Head to head"
    sentence = (
        f"{lead}, {name} is favourite against {counted(better, 'rival')}, and the outsider against {worse or 'none'}."
    )
    if not (better or worse):
        sentence = f"{lead}, {name} is {'about ' * bool(small_print)}level with every rival."
    if len(names) > _FULL_TABLE:
        rivals = sorted(margins, key=margins.__getitem__, reverse=True)
        rows = [
            (names[r], beats[chosen, r], beats[r, chosen], _tie(beats[chosen, r], beats[r, chosen])) for r in rivals
        ]
        leads = {(row, 1 if margins[r] > 0 else 2) for row, r in enumerate(rivals) if abs(margins[r]) > even}
        grid = Table(("Against", f"{names[chosen]} wins", "Rival wins", "Tie"), list(rows), leads=frozenset(leads))
        return Figure(sentence, Grid(grid), footnote=f"{how} chances.{small_print} Click a rival to see their table.")
    grid = Table(
        ("Beats", *names),
        [(names[one], *(beats.get((one, other)) for other in everyone)) for one in everyone],
        leads=frozenset(
            (one, other + 1) for (one, other), chance in beats.items() if chance > beats[other, one] + even
        ),
    )
    note = f"{how} chances that the card at the left beats the one on top, if only they play. ▲ marks the better."
    return Figure(sentence, Grid(grid), footnote=note + small_print)


def patterns(scene: Scene) -> Figure:
    race = scene.game
    assert isinstance(race, Race)
    length = min(max(len(race.players[0].pattern), 2), _LONGEST_PATTERN)
    coin = replace(race.rules, players=(Racer("A", race.faces[0]),))  # the table does not depend on the players
    chances = scene.ask(pattern_table, coin, length)
    every = all_patterns(race, length)
    if not chances:
        blanks = _to_predict(every) if scene.hidden else Chart()
        return Figure(scene.unanswered("Is there a pattern that nothing beats?"), blanks)
    cells = {
        (row, column + 1): chances[one, other]
        for row, one in enumerate(every)
        for column, other in enumerate(every)
        if one != other
    }
    safest = max(every, key=lambda one: min(chances[one, other] for other in every if other != one))
    worst = min(chances[safest, other] for other in every if other != safest)
    grid = Table(
        ("Beats", *every),
        [(one, *(None if one == other else float(chances[one, other]) for other in every)) for one in every],
        leads=frozenset(cell for cell, chance in cells.items() if 2 * chance > 1),
        tips={
            (row, column): f"{every[row]} beats {every[column - 1]}: {chance}"
            for (row, column), chance in cells.items()
        },
    )
    return Figure(
        f"Every pattern of {length} can be beaten. At worst, {safest} still wins {percent(float(worst))}."
        if 2 * worst < 1
        else f"No pattern of {length} beats {safest}.",
        Grid(grid),
        footnote="The exact chance that the pattern at the left beats the one on top. Click a cell to load that race.",
    )


def _tie(wins: float, loses: float) -> float:
    """What is left. Where that is only rounding, a tie cannot happen."""
    return 1 - wins - loses if 1 - wins - loses > 1e-9 else 0.0


def _to_predict(names: Sequence[str]) -> Grid:
    """The table with its chances hidden, so that a class can see what it is asked about."""
    return Grid(Table(("Beats", *names), [(a, *(None if a == b else "?" for b in names)) for a in names]))


def pick(design: Design, table: Table, row: int, column: int) -> None:
    game = design.game
    left = str(table.rows[row][0])
    if isinstance(game, Race):
        if column and left != table.header[column]:
            names = (*game.player_names[:2], "B" if game.player_names[0].strip() != "B" else "A")
            design.change("Load a race", players=(Racer(names[0], left), Racer(names[1], table.header[column])))
    elif left in game.player_names:
        design.choose_card(game.player_names.index(left))
