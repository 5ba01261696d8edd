"""The kinds of game. `BaseGame` says what they all offer."""

from collections.abc import Sequence

from .bingo import Bingo
from .language import tr
from .race import Race
from .words import shortened

Game = Bingo | Race
KINDS: dict[str, type[Game]] = {"bingo": Bingo, "race": Race}
_MOST_LANES = 16


def card_name(game: Game, player: int, serials: Sequence[str] = ()) -> str:
    """A player's own name, or else their card's serial. Bought cards have `serials` of their own."""
    if player < len(game.player_names):
        return shortened(game.player_names[player], 24)
    return serial_name(game, serials[player] if player < len(serials) else str(player + 1))


def serial_name(game: Game, serial: str) -> str:
    return tr("Strip {serial}", serial=serial) if game.holds_strips else tr("Card {serial}", serial=serial)


def prize_name(game: Game, prize: int) -> str:
    """The prize's name, or its number if the game has lost it, as when it takes up a pinned design."""
    return game.prize_names[prize] if prize < len(game.prize_names) else tr("Prize {prize}", prize=prize + 1)


def is_horse_race(game: Game) -> bool:
    """Whether each card is one number several times over, which the stage draws as a lane."""
    return (
        isinstance(game, Bingo)
        and 0 < len(game.cards) <= _MOST_LANES
        and game.rows == 1 < game.columns
        and all(card.picks == card.picks[:1] * game.columns == card.cells for card in game.cards)
        and all(len(pattern) == game.columns for goal in game.goals for pattern in goal.patterns)
    )
