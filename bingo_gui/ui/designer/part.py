"""What the designer needs of the controls for one kind of game."""

from typing import Generic, TypeVar

from PySide6.QtWidgets import QPushButton, QWidget

from ...model.game import Game

AGame = TypeVar("AGame", bound=Game)


class DesignerPart(QWidget, Generic[AGame]):
    foot_button: QPushButton  # the designer puts it under the scrolling controls, where it is always in view

    def show_game(self, game: AGame) -> None:
        raise NotImplementedError
