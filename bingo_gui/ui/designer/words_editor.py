"""The list of words that stand in place of numbers. The game follows it as it is typed or pasted."""

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from ...files.lists.word_list import read_words, words_text
from ...model.bingo import Bingo
from ...model.checked import GameError
from ...model.words import counted
from ...workspace.design.edits import Design
from ..widgets import theme
from ..widgets.basics import column, label, set_style_flag

_PLACEHOLDER = "One word to a line.\nOr a call and its answer:\n7 × 8 = 56\nColumns can be pasted."


class WordsEditor(QWidget):
    def __init__(self, design: Design) -> None:
        super().__init__()
        self._design = design
        self._shown: tuple[tuple[str, ...], tuple[str, ...]] = (), ()
        self.box = QPlainTextEdit(placeholderText=_PLACEHOLDER, tabChangesFocus=True)
        self.box.setAccessibleName("Words")
        self.box.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.reading = label(role="hint", wrap=True)
        self.pause = QTimer(self, singleShot=True, interval=400)  # so that half a word is no step
        self.pause.timeout.connect(self._use)
        self.box.textChanged.connect(self.pause.start)
        self.setLayout(column(self.box, self.reading, spacing=3))
        self.hide()

    def open(self) -> None:
        self.box.setFixedHeight(theme.of(self).px(132))
        self.show()
        self.box.setFocus()
        self._say(counted(len(self._shown[0]), "word") if self._shown[0] else "")

    def finish(self) -> None:
        """Use the list and close. If it is too short for the card, the card is made smaller."""
        if self._use(finally_=True):
            self.hide()

    def show_game(self, game: Bingo) -> None:
        if (game.labels, game.calls) != self._shown:
            self._shown = game.labels, game.calls
            self.pause.stop()
            with QSignalBlocker(self.box):
                self.box.setPlainText(words_text(game.faces if game.calls else game.labels, game.calls))
            self._say("")

    def _use(self, *, finally_: bool = False) -> bool:
        self.pause.stop()
        game = self._design.game
        if not isinstance(game, Bingo):
            return True
        try:
            labels, calls = read_words(self.box.toPlainText())
        except GameError as error:
            self._say(str(error), "error")
            return False
        needed = len(game.faces) if game.cards else len(game.numbered_cells)
        if labels and len(labels) < needed and not finally_:
            self._say(f"{counted(len(labels), 'word')} so far. The cards need {needed}; with fewer, Done changes them.")
            return False
        self._shown = labels, calls
        self._say(f"{counted(len(labels), 'word')}{', each with its call' * bool(calls)}." if labels else "")
        example = self._design.example
        borrowed_name = labels and not game.labels and example and example.name == game.name
        name = "Word bingo" if borrowed_name else game.name  # it is printed on the cards
        return self._design.change("Words", labels=labels, calls=calls, name=name)

    def _say(self, text: str, role: str = "hint") -> None:
        self.reading.setText(text)
        self.reading.setVisible(bool(text))
        set_style_flag(self.reading, "role", role)
