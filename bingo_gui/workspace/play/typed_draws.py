"""Draws that were made by hand and typed in."""

import re
from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np

from ...model.bingo import Bingo
from ...model.checked import GameError
from ...model.devices.device import Device
from ...model.devices.dice import Dice
from ...model.devices.naming import die_name
from ...model.game import Game
from ...model.language import tr
from ...model.words import listed

_BETWEEN_DICE = re.compile(r"[\s,;+*xX×−-]+")


class Typed(NamedTuple):
    face: int
    dice: tuple[int, ...] | None = None  # what each die showed, if that was typed


def could_start_a_draw(game: Game, key: str) -> bool:
    if not isinstance(game, Bingo):
        return game.face_for(key) is not None
    starts_a_word = key.strip() and any(label.casefold().startswith(key.casefold()) for label in game.labels)
    return key.isdecimal() or bool(starts_a_word)


def read_draw(game: Game, text: str, drawn: Sequence[int]) -> Typed:
    """`drawn` holds the faces so far."""
    device = game.draws_with
    if not isinstance(game, Bingo):
        if (face := game.face_for(text.strip())) is None:
            raise GameError(tr('"{text}" cannot come up. Type {names}', text=text[:20], names=", ".join(game.faces)))
        return Typed(game.faces.index(face))
    parts = _BETWEEN_DICE.split(text.strip())
    if device.dice and len(parts) > 1 and device.face_labelled(text) is None:
        shown = _faces_of(device.dice, parts)
        return Typed(device.face_of(int(device.dice.results(np.array(shown)))), shown)
    number = game.form.read(text)
    if isinstance(number, str) or not device.has(number):
        raise GameError(tr('"{text}" cannot come up. Type {allowed}', text=text[:20], allowed=_what_can(device)))
    if not device.can_give(number, drawn.count(device.face_of(number)) + 1):
        why = tr("the bag has no more") if device.several_balls else tr("a ball is drawn only once")
        raise GameError(tr("{number} has been called already, and {why}", number=device.label_of(number), why=why))
    return Typed(device.face_of(number))


def _faces_of(dice: Dice, parts: list[str]) -> tuple[int, ...]:
    """In the dice's own order, however they were typed."""
    if len(parts) == len(dice.faces) and all(part.isdecimal() for part in parts):
        for shown in permutations(map(int, parts)):
            if all(value in die for value, die in zip(shown, dice.faces, strict=True)):
                return shown
    raise GameError(
        tr("{typed} is no roll of {dice}", typed=listed(parts)[:30], dice=listed([die_name(die) for die in dice.faces]))
    )


def _what_can(device: Device) -> str:
    if device.has_words:
        return tr("one of the words on the board")
    if device.dice:
        sample = " ".join(str(die[-1]) for die in device.dice.faces)
        return tr("a number on the board, or what each die shows, such as {sample}", sample=sample)
    return tr("a number from {lowest} to {highest}", lowest=device.numbers[0], highest=device.numbers[-1])
