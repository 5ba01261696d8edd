"""Card: which cells matter."""

from dataclasses import replace

from ..model.bingo import Bingo
from ..model.editing.variants import Variant
from ..model.game import Game
from ..model.language import numeral, tr, trn
from ..model.results import Exact
from ..model.words import approximately, figure, percent, sentences, share
from ..solver.last_tick import endings
from ..studies.what_if import means_by_free_cell
from . import ticks
from .common import NO_GAMES, is_approximate, simulated_only
from .figure import Chart, DesignMap, Figure, OnCard, Table
from .scene import Scene, Tab

_EQUAL = 1e-9
_Spot = tuple[int, int]  # a row from 0 and a column from 1, as in a table


def views(game: Game) -> dict[str, str]:
    can_be_free = isinstance(game, Bingo) and not game.card_layout.has_blanks and game.rows * game.columns > 1
    offered = {"last": tr("Last tick"), "win": tr("Ticks to win"), "after": tr("After c draws")}
    return {"free": tr("Free cell"), **offered} if can_be_free else offered


def build(scene: Scene) -> Figure:
    builders = {"free": _free_cell, "last": _last_tick, "win": ticks.at_the_win, "after": ticks.after_draws}
    return builders[scene.view](scene)


def _free_cell(scene: Scene) -> Figure:
    game = scene.bingo
    variant = Variant.of(game.rules, (("free", 1),))  # so that moving the free cell asks nothing new
    found = scene.ask(means_by_free_cell, variant, scene.prize)
    means = {cell: each.mean for cell, each in (found or {}).items() if cell is not None and each.mean is not None}
    if not (found and means):
        if reason := next((each.reason for each in (found or {}).values() if each.reason), None):
            return Figure(tr("No cell can be the free one: {reason}.", reason=reason))
        return Figure(scene.unanswered(tr("Which cell is best to have free?")))
    least, most = min(means.values()), max(means.values())
    is_rough = any(map(is_approximate, found.values()))
    digits = 2 if most - least < 1 and most < 100 else 1
    texts = {cell: approximately(numeral(mean, f",.{digits}f"), is_rough) for cell, mean in means.items()}
    shown = _card_map(
        game,
        means,
        {cell: (f"★ {text}" if cell in game.free_cells else text, "") for cell, text in texts.items()},
        {cell: (most - mean) / (most - least) if most - least > _EQUAL else 0 for cell, mean in means.items()},
        {
            cell: scene.kind.amount(texts[cell]) if cell in means else each.reason or ""
            for cell, each in found.items()
            if cell is not None
        },
    )
    without = tr("With no free cell, the mean is {mean}.", mean=figure(found[None].mean)) if found[None].mean else ""
    return Figure(
        _best_cell(scene, means, found),
        replace(
            shown,
            caption=tr("Mean draws to win, if that cell were the only free one"),
            now=_spot(game, min(game.free_cells)) if len(game.free) == 1 else (0, 0),
            designs={_spot(game, cell): (("free", cell + 1),) for cell in means},
        ),
        prompt=tr("Click a cell to make it the free one."),
        footnote=sentences(without, scene.played_note(found[min(means)])),
    )


def _best_cell(scene: Scene, means: dict[int, float], found: dict[int | None, Exact]) -> str:
    game, least = scene.bingo, min(means.values())
    blur = max(2 * ((each.margins or {}).get("mean") or 0) for each in found.values()) + _EQUAL
    best, is_rough = [cell for cell, mean in means.items() if mean <= least + blur], blur > _EQUAL
    if len(best) == len(means):
        if is_rough:
            return tr("No cell is clearly the best to have free.")
        return tr("It makes no difference which cell is free.")
    takes = approximately(scene.kind.amount(figure(least)), is_rough)
    if len(best) > 1:
        return tr(
            "The {count} darkest cells are the best to have free. With one of them, the mean is {length}.",
            count=len(best),
            length=takes,
        )
    patterns = sum(best[0] in each.cells for each in game.patterns(scene.prize))
    return trn(
        "{cell} is the best cell to have free. It lies on {count} pattern, and makes the mean {length}.",
        "{cell} is the best cell to have free. It lies on {count} patterns, and makes the mean {length}.",
        patterns,
        cell=_name(game, best[0]),
        length=takes,
    )


def _last_tick(scene: Scene) -> Figure:
    game, totals = scene.bingo, scene.totals
    rows, columns = game.pattern_size
    places = [row * game.columns + column for row in range(rows) for column in range(columns)]
    found = scene.ask(endings, game.rules, scene.prize)
    exact: dict[int, float] = {}
    played: dict[int, float] = {}
    if found:
        exact = {cell: chance for cell, chance in zip(places, found.cells, strict=True) if cell in game.numbered_cells}
    if totals.tallied and len(totals.last_ticks):
        played = dict(zip(game.numbered_cells, (totals.last_ticks / totals.tallied).tolist(), strict=True))
    if not (chances := exact or played):
        return Figure(
            scene.unanswered(tr("Which cell most often ends the game?")), Chart(empty="" if scene.pending else NO_GAMES)
        )
    most, least = max(chances.values()), min(chances.values())
    under = {cell: tr("sim. {chance}", chance=percent(chance)) for cell, chance in played.items()} if exact else {}
    shown = _card_map(
        game,
        chances,
        {cell: (percent(chances[cell]), under.get(cell, "")) if cell in chances else ("★", "") for cell in places},
        {cell: chance / (most or 1) for cell, chance in chances.items()},
        {cell: f"{percent(chance)} {under.get(cell, '')}" for cell, chance in chances.items()},
    )
    best = [cell for cell, chance in chances.items() if chance > most - _EQUAL]
    if most - least < _EQUAL:
        sentence = tr(
            "Every cell is as likely as another to be a winner's last tick: {chance} of games.", chance=share(most)
        )
    elif len(best) == 1:
        sentence = tr(
            "{cell} is a winner's last tick most often, in {chance} of games.",
            cell=_name(game, best[0]),
            chance=share(most),
        )
    else:
        sentence = tr(
            "The {count} darkest cells are a winner's last tick most often, each in {chance} of games.",
            count=len(best),
            chance=share(most),
        )
    sentence = sentence if exact else simulated_only(sentence)
    notes = [
        tr("Several cards can win at once, so these add up to more than 100%.") if game.players > 1 else "",
        tr("The ticket is drawn without its blanks.") if game.card_layout.has_blanks else "",
        scene.tally_note if played else "",
        scene.why_estimated if not exact and not scene.hidden else "",
    ]
    caption = (
        tr("How often a winner's last tick is there, exactly")
        if exact
        else tr("How often a winner's last tick is there, in simulated games")
    )
    table = replace(shown.table, chances=True)
    return Figure(sentence, replace(shown, table=table, caption=caption), footnote=sentences(*notes))


def _card_map(
    game: Bingo,
    values: dict[int, float],
    texts: dict[int, tuple[str, str]],
    depths: dict[int, float],
    tips: dict[int, str],
) -> DesignMap:
    """The card as a map. All four dictionaries are keyed by the card's cell."""
    rows, columns = game.pattern_size
    spots = {row * game.columns + column: (row, column + 1) for row in range(rows) for column in range(columns)}
    table = Table(
        (tr("Row"), *(tr("Column {column}", column=column + 1) for column in range(columns))),
        [
            (str(row + 1), *(values.get(row * game.columns + column) for column in range(columns)))
            for row in range(rows)
        ],
        chances=False,
        tips={spots[cell]: f"{_name(game, cell)}: {tip}".strip() for cell, tip in tips.items()},
    )
    on_card = OnCard(
        {spot: texts.get(cell, ("", "")) for cell, spot in spots.items()},
        {spots[cell]: depth for cell, depth in depths.items()},
    )
    return DesignMap(table, "", (0, 0), {}, frozenset(), on_card=on_card)


def _spot(game: Bingo, cell: int) -> _Spot:
    return cell // game.columns, cell % game.columns + 1


def _name(game: Bingo, cell: int) -> str:
    (row, column), (rows, columns) = _spot(game, cell), game.pattern_size
    if (2 * row + 1, 2 * column - 1) == (rows, columns):
        return tr("The centre")
    return tr("Row {row}, column {column}", row=row + 1, column=column)


TAB = Tab("card", tr("Card"), build, views, lambda game: game.deals and not game.holds_strips)
