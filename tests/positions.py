"""Picked cards after some numbers, as the window would ask about them."""

from bingo_gui.model.position import Position
from bingo_gui.studies.from_here import played_outlook, solved_outlook


def after(game, drawn):
    return Position.of(game, [[game.draws_with.face_of(number) for number in numbers] for numbers in drawn])


def live_odds(game, prize, drawn):
    return list(solved_outlook(game, prize, after(game, drawn)).shares.values())


def live_shares(game, prize, drawn, seed):
    outlook = played_outlook(game, prize, after(game, drawn), seed)
    return list(outlook.shares.values()), outlook.answer.games
