"""The list of words that stand in place of numbers. The game follows it as it is typed or pasted."""

from collections.abc import Sized
from functools import partial

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QWidget

from ...files.lists.reading import BadLine, Reading
from ...files.lists.sheets import Source
from ...files.lists.word_list import Word, read_words, word_reader, words_text
from ...model.bingo import Bingo
from ...model.checked import GameError
from ...model.language import tr, trn
from ...model.words import as_sentence
from ...workspace.design.edits import Design
from ...workspace.jobs.importing import Import, start_import
from ...workspace.jobs.threads import Jobs
from ..widgets import theme
from ..widgets.basics import button, column, label, row, set_style_flag
from ..widgets.list_box import ListBox, left_out_lines
from ..widgets.preview import Preview, ask_for_table


class WordsEditor(QWidget):
    def __init__(self, design: Design, jobs: Jobs) -> None:
        super().__init__()
        self._design = design
        self._jobs = jobs
        self._shown: tuple[tuple[str, ...], tuple[str, ...]] = (), ()
        self.box = ListBox(tr("Words"), tr("One word or phrase to a line.\nOr a call and its answer:\n7 × 8 = 56"))
        self.box.take_paste = partial(self.take_list, whole=False)
        self.reading = label(role="hint", wrap=True)
        self.pause = QTimer(self, singleShot=True, interval=400)  # so that half a word is no step
        self.pause.timeout.connect(self._use)
        self.box.textChanged.connect(self.pause.start)
        opening = button(tr("Open a list of words…"), self._choose_file, role="link")
        self.setLayout(column(self.box, row(opening, None), self.reading, spacing=3))
        self.hide()

    def open(self) -> None:
        self.box.setFixedHeight(theme.of(self).px(132))
        self.show()
        self.box.setFocus()
        self._say(_counted(len(self._shown[0])) if self._shown[0] else "")

    def finish(self) -> None:
        """Use the list and close. If it is too short for the card, the card is made smaller."""
        if self._use(finally_=True):
            self.hide()

    def show_game(self, game: Bingo) -> None:
        if (game.labels, game.calls) != self._shown:
            self._shown = game.labels, game.calls
            self.pause.stop()
            words = map(Word, game.faces, game.calls) if game.calls else map(Word, game.labels)
            with QSignalBlocker(self.box):
                self.box.setPlainText(words_text(words))
            self._say("")

    def take_list(self, source: Source, *, whole: bool = True) -> None:
        """A file takes the place of the `whole` list. A plain paste goes in at the cursor, with no preview."""

        def use(reading: Reading[Word]) -> None:
            if whole:
                self.box.selectAll()
            self.box.insertPlainText(words_text(reading.values))
            self._use()

        def show(incoming: Import[Word]) -> None:
            reading = incoming.reading
            has_left_out = "left out" in reading.roles or len(reading.having("used")) < len(reading.lines)
            if whole or not incoming.ready or has_left_out:
                Preview(tr("Words"), _offer, self.window(), incoming).open()
            else:
                incoming.use()

        start_import(self._jobs, source, word_reader, use, show)

    def _choose_file(self) -> None:
        ask_for_table(self.window(), tr("Open a list of words"), self.take_list)

    def _use(self, *, finally_: bool = False) -> bool:
        self.pause.stop()
        game = self._design.game
        if not isinstance(game, Bingo):
            return True
        try:
            reading = read_words(self.box.toPlainText())
            if reading.values and reading.fault:
                raise GameError(reading.fault)
        except GameError as error:
            self._say(as_sentence(str(error)), "error")
            return False
        labels, calls = tuple(word.label for word in reading.values), tuple(w.call for w in reading.values if w.call)
        bad = reading.having("bad")
        self.box.mark_lines(line.row.number for line in bad)
        needed = len(game.faces) if game.cards else len(game.numbered_cells)
        is_short = bool(labels) and len(labels) < needed and not finally_
        said = [_counted(len(labels), calls=bool(calls))] if labels else []
        if is_short:
            said.append(tr("The cards need {needed}; with fewer, Done changes them.", needed=needed))
        if bad:
            said.append(left_out_lines([BadLine(line.row.number, line.remark) for line in bad]))
        self._say(" ".join(said), "error" if bad else "hint")
        if is_short or (bad and not labels):
            return False
        self._shown = labels, calls
        example = self._design.example
        borrowed_name = labels and not game.labels and example and example.name == game.name
        name = tr("Word bingo") if borrowed_name else game.name  # it is printed on the cards
        return self._design.change(tr("Words"), labels=labels, calls=calls, name=name)

    def _say(self, text: str, role: str = "hint") -> None:
        self.reading.setText(text)
        self.reading.setVisible(bool(text))
        set_style_flag(self.reading, "role", role)


def _counted(words: int, *, calls: bool = False) -> str:
    if calls:
        return trn("{count} word, with its call.", "{count} words, each with its call.", words)
    return trn("{count} word.", "{count} words.", words)


def _offer(words: Sized) -> str:
    return trn("Use {count} word", "Use {count} words", len(words))
