"""What sets one design apart from another, in a few words."""

from hypothesis.stateful import rule

from ..bingo import Bingo
from ..devices.naming import device_name
from ..game import Game
from ..words import counted


def differences(game: Game, prize: int, other: Game, other_prize: int) -> str:
    """The traits of `game` that `other` does not share."""
    ours, theirs = _traits(game, prize), _traits(other, other_prize)
    differing = [words for key, (value, words) in ours.items() if theirs.get(key, [None])[0] != value]
    if type(game) is not type(other) or (len(differing) > 2 and game.name != other.name):
        return game.name + (f", {game.prize_names[prize]}" if len(game.prize_names) > 1 else "")
    return ", ".join(dict.fromkeys(filter(None, differing))) or "this design"


def _traits(game: Game, prize: int) -> dict[str, tuple[object, str]]:
    if not isinstance(game, Bingo):
        patterns = " v ".join(player.pattern for player in game.players)
        odds = ":".join(map(str, game.weights)) if not game.draws_with.even else ""
        return {
            "patterns": (patterns, patterns),
            "faces": (len(game.faces), f"{len(game.faces)} faces"),
            "odds": (odds, f"odds {odds}" if odds else "fair"),
        }
    chosen = game.prizes[prize]
    return {
        "size": ((game.rows, game.columns), f"{game.rows}×{game.columns}"),
        "numbers": (game.numbers, "{} to {}".format(*game.numbers)),
        "device": (device_name(game.draws_with), device_name(game.draws_with)),
        "layout": (game.layout, game.card_layout.title),
        "free": (game.free, counted(len(game.free), "free cell")),
        "players": (game.players, counted(game.players, "player")),
        "caller": (game.caller, "one caller" if game.caller == "shared" else "a caller each"),
        "cards": (tuple(card.numbers for card in game.cards), "its picked cards" if game.cards else "dealt cards"),
        "prize": (
            (set(chosen.patterns), chosen.need, set(chosen.also)),
            chosen.name if "pattern" in rule(chosen) else rule(chosen),
        ),
    }
