"""Draws that were made by hand and typed in."""

from collections.abc import Sequence

from ..model.bingo import Bingo
from ..model.cards import read_cell
from ..model.checked import GameError
from ..model.game import Game


def could_start_a_draw(game: Game, key: str) -> bool:
    return key.isdecimal() if isinstance(game, Bingo) else game.face_for(key) is not None


def read_draw(game: Game, text: str, drawn: Sequence[int | None]) -> int:
    """The face that was typed, counted from 0."""
    face = str(read_cell(text)) if isinstance(game, Bingo) else game.face_for(text.strip())
    if face not in game.faces:
        allowed = "a number from {} to {}".format(*game.numbers) if isinstance(game, Bingo) else ", ".join(game.faces)
        raise GameError(f'"{text[:20]}" cannot come up. Type {allowed}')
    index = game.faces.index(face)
    if not game.draws_with.put_back and index in drawn:
        raise GameError(f"{face} has been called already, and a ball is drawn only once")
    return index
