"""What sets one design apart from another, in a few words."""

from collections.abc import Callable
from typing import Any

from ..bingo import Bingo
from ..counts import free_cells_count, players_count, winners_count
from ..devices.naming import device_name
from ..game import Game
from ..language import tr
from ..patterns import NAMED
from ..prize_words import card_rule
from ..race import Race
from ..words import span

_Traits = dict[str, tuple[object, str]]  # for each, a value to compare and the words for it


def differences(game: Game, prize: int, other: Game, other_prize: int) -> list[str]:
    """The traits of `game` that `other` does not share, each in a few words."""
    ours, theirs = _TRAITS[game.family](game, prize), _TRAITS[other.family](other, other_prize)
    differing = [words for key, (value, words) in ours.items() if theirs.get(key, [None])[0] != value]
    if game.family is not other.family or (len(differing) > 2 and game.name != other.name):
        return [game.name, game.prize_names[prize]] if len(game.prize_names) > 1 else [game.name]
    return [*dict.fromkeys(filter(None, differing))] or [tr("the same")]


def _free_cells(game: Bingo) -> str:
    if len(game.free) != 1:
        return free_cells_count(len(game.free)) if game.free else tr("no free cell")
    ((row, column),) = game.free
    if (2 * row, 2 * column) == (game.rows + 1, game.columns + 1):
        return tr("free centre")
    return tr("free at row {row}, column {column}", row=row, column=column)


def _race_traits(race: Race, prize: int) -> _Traits:
    patterns = " – ".join(player.pattern for player in race.players)
    odds = ":".join(map(str, race.weights)) if not race.draws_with.even else ""
    return {
        "patterns": (patterns, patterns),
        "faces": (len(race.faces), tr("{count} faces", count=len(race.faces))),
        "odds": (odds, tr("odds {odds}", odds=odds) if odds else tr("fair")),
    }


def _bingo_traits(game: Bingo, prize: int) -> _Traits:
    chosen = game.prizes[prize]
    is_drawn = any(some != ("X",) and set(some) - set(NAMED) for some in (chosen.patterns, chosen.also))
    return {
        "size": ((game.rows, game.columns), f"{game.rows}×{game.columns}"),
        "numbers": (game.numbers, span(*game.numbers)),
        "device": (device_name(game.draws_with), device_name(game.draws_with)),
        "layout": (game.layout, game.card_layout.title),
        "free": (game.free, _free_cells(game)),
        "players": (game.players, players_count(game.players)),
        "caller": (game.caller, tr("one caller") if game.caller == "shared" else tr("a caller each")),
        "cards": (
            tuple(card.numbers for card in game.cards),
            tr("its picked cards") if game.cards else tr("dealt cards"),
        ),
        "prize": (
            (set(chosen.patterns), chosen.need, set(chosen.also), chosen.ticks),
            chosen.name if is_drawn else card_rule(chosen),
        ),
        "winners": (chosen.winners, winners_count(chosen.winners or 1)),
    }


_TRAITS: dict[type[Game], Callable[[Any, int], _Traits]] = {Bingo: _bingo_traits, Race: _race_traits}
