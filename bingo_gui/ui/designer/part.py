"""What the designer needs of the controls for one kind of game."""

from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from ...model.game import Game

AGame = TypeVar("AGame", bound=Game)


class DesignerPart(QWidget, Generic[AGame]):
    def show_game(self, game: AGame) -> None:
        raise NotImplementedError
