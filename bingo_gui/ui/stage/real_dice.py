"""Draws that were made by hand and typed in. Their games are class data, never simulation."""

from collections.abc import Collection, Sequence

from ...model.bingo import Bingo
from ...model.cards import read_cell
from ...model.checked import GameError
from ...model.classroom import Classroom
from ...model.game import Game
from ...simulation.snapshot import Win


def could_start_a_draw(game: Game, key: str) -> bool:
    return key.isdecimal() if isinstance(game, Bingo) else game.face_for(key) is not None


def read_draw(game: Game, text: str, drawn: Collection[int | None]) -> int:
    """The face that was typed, counted from 0."""
    face = str(read_cell(text)) if isinstance(game, Bingo) else game.face_for(text.strip())
    if face not in game.faces:
        allowed = "a number from {} to {}".format(*game.numbers) if isinstance(game, Bingo) else ", ".join(game.faces)
        raise GameError(f'"{text[:20]}" cannot come up. Type {allowed}')
    index = game.faces.index(face)
    if isinstance(game, Bingo) and not game.repeats and index in drawn:
        raise GameError(f"{face} has been called already, and a ball is drawn only once")
    return index


def with_game(classroom: Classroom, wins: Sequence[Win | None]) -> Classroom:
    for prize, win in enumerate(wins):
        if win:
            classroom = classroom.with_data("lengths", prize, (*classroom.data("lengths", prize), win.draw))
    return classroom


def without_game(classroom: Classroom, wins: Sequence[Win | None]) -> Classroom:
    for prize, win in enumerate(wins):
        lengths = classroom.data("lengths", prize)
        if win and lengths[-1:] == (win.draw,):
            classroom = classroom.with_data("lengths", prize, lengths[:-1])
    return classroom
