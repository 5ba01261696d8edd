"""A box for a typed list, whose bad lines are marked while the others count."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QColor, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from ...files.lists.reading import BadLine
from ...model.language import trn
from . import theme


class ListBox(QPlainTextEdit):
    def __init__(self, name: str, placeholder: str) -> None:
        super().__init__(placeholderText=placeholder, tabChangesFocus=True)
        self.take_paste: Callable[[str], object] = self.insertPlainText  # is given any paste of several lines
        self.setAccessibleName(name)
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)

    def mark_lines(self, numbers: Iterable[int]) -> None:
        marks = []
        for number in numbers:
            mark: Any = QTextEdit.ExtraSelection()
            cursor = QTextCursor(self.document().findBlockByNumber(number - 1))
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            mark.cursor = cursor
            mark.format.setForeground(QColor(theme.of(self).colours.error))
            mark.format.setFontStrikeOut(True)
            marks.append(mark)
        self.setExtraSelections(marks)

    def insertFromMimeData(self, source: QMimeData) -> None:
        text = source.text()
        (self.take_paste if "\n" in text.strip() else self.insertPlainText)(text)


def left_out_lines(bad: Sequence[BadLine]) -> str:
    return trn("{count} line is left out. {first}.", "{count} lines are left out. {first}.", len(bad), first=bad[0])
