"""Who beats whom when only two play: picked cards, and coin patterns."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..model.cards.card import grid_text
from ..model.game import is_horse_race
from ..model.language import tr, trn
from ..model.race import Race, Racer
from ..model.results import SDS_IN_MARGIN
from ..model.words import percent, sentences, shortened
from ..simulation.estimates import duels
from ..solver.picked import head_to_head
from ..solver.races import all_patterns, pattern_table
from ..workspace.design.edits import Design
from . import chances
from .common import chance_margin, fitted, simulated_only
from .figure import Chart, Figure, Grid, Table
from .scene import Scene

_FULL_TABLE = 8
_LONGEST_PATTERN = 5
_MOST_CELLS_TOLD = 9
_EVEN = 1e-12


# Translators: the corner of a table of who beats whom.
_BEATS = tr("Beats")


def cards(scene: Scene) -> Figure:
    names = scene.game.player_names
    chosen = scene.card
    everyone = list(range(len(names)))
    if scene.spares_pupils:
        exact, totals = scene.winners(), scene.totals
        everyone = chances.leaders(np.array(list(exact.share.values())) if exact else fitted(totals.shares, len(names)))
        if len(everyone) < 2:
            return Figure(scene.to_predict()) if scene.hidden else chances.build(scene)
        chosen = everyone[0]
    is_whole = len(everyone) <= _FULL_TABLE
    rules, places = scene.bingo.rules, everyone if is_whole else list(range(len(names)))
    contest = replace(rules, cards=tuple(rules.cards[player] for player in places), players=len(places))
    names, chosen, everyone = tuple(names[player] for player in places), places.index(chosen), [*range(len(places))]
    labels = _with_numbers(scene, names)
    question = contest, scene.prize, tuple(everyone) if is_whole else (chosen,)
    beats, even = scene.ask(head_to_head, *question), _EVEN
    small_print = ""
    if not beats and (estimate := scene.estimate(duels, *question, scene.seed)):
        beats, games = estimate
        even = SDS_IN_MARGIN / games**0.5  # a smaller lead could be luck
        small_print = sentences(
            tr("These are from {games} simulated games.", games=games), chance_margin(games), scene.why_estimated
        )
    if not beats:
        blanks = _to_predict(names, labels) if scene.hidden and is_whole else Chart()
        return Figure(scene.unanswered(tr("Who beats whom, when only two play?")), blanks)
    margins = {other: beats[chosen, other] - beats[other, chosen] for other in everyone if other != chosen}
    better, worse = (sum(side * margin > even for margin in margins.values()) for side in (1, -1))
    name = shortened(names[chosen], 24)
    said = simulated_only if small_print else str
    sentence = said(
        trn(
            "Head to head, {name} is favourite against {count} rival, and the outsider against {worse}.",
            "Head to head, {name} is favourite against {count} rivals, and the outsider against {worse}.",
            better,
            name=name,
            worse=worse,
        )
    )
    if not (better or worse):
        sentence = said(tr("Head to head, {name} is level with every rival.", name=name))
    if len(names) > _FULL_TABLE:
        rivals = sorted(margins, key=margins.__getitem__, reverse=True)
        rows = [
            (names[r], beats[chosen, r], beats[r, chosen], _tie(beats[chosen, r], beats[r, chosen])) for r in rivals
        ]
        leads = {(row, 1 if margins[r] > 0 else 2) for row, r in enumerate(rivals) if abs(margins[r]) > even}
        grid = Table(
            (tr("Against"), tr("{name} wins", name=names[chosen]), tr("Rival wins"), tr("Tie")),
            list(rows),
            leads=frozenset(leads),
        )
        return Figure(
            sentence,
            Grid(grid),
            prompt=tr("Click a rival to see their table."),
            footnote=small_print or tr("These chances are exact."),
        )
    beaten_by = [
        [other for other in everyone if beats.get((other, one), 0) > beats.get((one, other), 0) + even]
        for one in everyone
    ]
    if all(beaten_by):
        sentence = said(tr("Head to head, every card has another that beats it."))
    elif champions := [one for one in everyone if sum(one in each for each in beaten_by) == len(names) - 1]:
        sentence = said(
            tr("Head to head, {name} beats every other card here.", name=shortened(names[champions[0]], 24))
        )
    are_ties = any(_tie(chance, beats[other, one]) for (one, other), chance in beats.items())
    grid = Table(
        (_BEATS, *names),
        [(labels[one], *(beats.get((one, other)) for other in everyone)) for one in everyone],
        leads=frozenset(
            (one, other + 1) for (one, other), chance in beats.items() if chance > beats[other, one] + even
        ),
    )
    note = tr("The chance that the card at the left beats the one on top, if only they play. ▲ marks the better.")
    ties = tr("What two rivals' chances leave of 100% is the chance of a tie.") if are_ties else ""
    return Figure(
        sentence, Grid(grid), verdict=ties, footnote=sentences(note, small_print or tr("These chances are exact."))
    )


def _with_numbers(scene: Scene, names: Sequence[str]) -> list[str]:
    """Each name with its card, where cards are small enough to be read out in a line."""
    game = scene.bingo
    if game.rows * game.columns > _MOST_CELLS_TOLD or game.draws_with.has_words or is_horse_race(game):
        return list(names)
    cards = dict(zip(game.player_names, game.cards, strict=True))
    return [f"{shortened(name, 24)}\n{grid_text(cards[name].numbers)}" for name in names]


def patterns(scene: Scene) -> Figure:
    race = scene.game
    assert isinstance(race, Race)
    length = min(max(len(race.players[0].pattern), 2), _LONGEST_PATTERN)
    coin = replace(race.rules, players=(Racer("A", race.faces[0]),))  # the table does not depend on the players
    table = scene.ask(pattern_table, coin, length)
    every = all_patterns(race, length)
    if not table:
        blanks = _to_predict(every, every) if scene.hidden else Chart()
        return Figure(scene.unanswered(tr("Is there a pattern that nothing beats?")), blanks)
    cells = {
        (row, column + 1): table[one, other]
        for row, one in enumerate(every)
        for column, other in enumerate(every)
        if one != other
    }
    safest = max(every, key=lambda one: min(table[one, other] for other in every if other != one))
    worst = min(table[safest, other] for other in every if other != safest)
    grid = Table(
        (_BEATS, *every),
        [(one, *(None if one == other else float(table[one, other]) for other in every)) for one in every],
        leads=frozenset(cell for cell, chance in cells.items() if 2 * chance > 1),
        tips={
            (row, column): tr("{one} beats {other}: {chance}", one=every[row], other=every[column - 1], chance=chance)
            for (row, column), chance in cells.items()
        },
    )
    if 2 * worst < 1:
        sentence = tr(
            "Every pattern of {length} can be beaten. At worst, {pattern} still wins {chance}.",
            length=length,
            pattern=safest,
            chance=percent(float(worst)),
        )
    else:
        sentence = tr("No pattern of {length} beats {pattern}.", length=length, pattern=safest)
    return Figure(
        sentence,
        Grid(grid),
        prompt=tr("Click a cell to load that race."),
        footnote=tr("The exact chance that the pattern at the left beats the one on top."),
    )


def _tie(wins: float, loses: float) -> float:
    """The chance of a tie: what the two leave of 1, or 0 where that is only rounding."""
    return 1 - wins - loses if 1 - wins - loses > 1e-9 else 0.0


def _to_predict(names: Sequence[str], labels: Sequence[str]) -> Grid:
    """The table with its chances hidden, so that a class can see what it is asked about."""
    rows = ((label, *(None if a == b else "?" for b in names)) for a, label in zip(names, labels, strict=True))
    return Grid(Table((_BEATS, *names), list(rows)))


def pick(design: Design, table: Table, row: int, column: int) -> None:
    game = design.game
    left = str(table.rows[row][0])
    if isinstance(game, Race):
        if column and left != table.header[column]:
            names = (*game.player_names[:2], "B" if game.player_names[0].strip() != "B" else "A")
            design.change(tr("Load a race"), players=(Racer(names[0], left), Racer(names[1], table.header[column])))
    elif (name := table.header[row + 1] if table.header[0] == _BEATS else left) in game.player_names:
        design.choose_card(game.player_names.index(name))
