"""Shows a typeset formula. Each piece is a picture in running text, so long formulas wrap."""

import html
from typing import Any

from PySide6.QtCore import QSize, QSizeF, Qt, QUrl, QXmlStreamReader
from PySide6.QtGui import QTextCursor, QTextOption

from ...figures.figure import Formulas
from ...model.language import tr
from ...model.words import shortened
from ...solver.notation import FormulaStep, Piece
from ..widgets import theme
from ..widgets.speech import SpokenPage
from .formula_strokes import strokes, tinted
from .page import Painting

_PARAGRAPH = 1_000  # characters; Qt lays out a long text a paragraph at a time
_LARGEST_EXPORT = QSize(4000, 8000)
_CUT_SHORT = tr("The formula goes on. Copy as text gives all of it.")


class FormulaPage(SpokenPage):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Formulas"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.setTabChangesFocus(True)
        self._shown: tuple[object, ...] = ()
        self._pictures: list[bytes] = []

    def show_body(self, typeset: Formulas | None) -> None:
        shown = typeset, theme.of(self)
        if shown != self._shown:
            self._shown = shown
            self._pictures = []
            self.clear()
            if typeset:
                self.setHtml("".join(self._step(step, typeset.pictures) for step in typeset.formula.steps))
                self.moveCursor(QTextCursor.MoveOperation.Start)
            self.spoken = (
                " ".join(shortened(step.text, _PARAGRAPH) for step in typeset.formula.steps) if typeset else ""
            )

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        picture = self._pictures[int(QUrl(name).fileName())]
        return tinted(picture, self._size(picture) * self.devicePixelRatio(), theme.of(self).colours.text)

    def for_export(self) -> Painting:
        whole = self.document().size().toSize()
        size = whole.boundedTo(_LARGEST_EXPORT)
        drawn = list(strokes(self.document(), self._pictures, theme.of(self).colours.text, size.height()))
        note = _CUT_SHORT if whole.height() > size.height() else ""
        return Painting(size, lambda painter: [stroke(painter) for stroke in drawn], in_any_thread=True, note=note)

    def _step(self, step: FormulaStep, pictures: dict[str, bytes]) -> str:
        px = theme.of(self).px
        indent = f'<p style="margin: 3px 0 0 {px(14)}px">'
        parts = [
            f'<p style="margin: {px(10)}px 0 0 0; color: {theme.of(self).colours.muted}">{html.escape(step.words)}</p>'
        ]
        parts += [indent + " ".join(self._piece(piece, pictures) for piece in line) + "</p>" for line in step.equations]
        each = max(_PARAGRAPH // max(map(len, step.values), default=1), 1)
        for start in range(0, len(step.values), each):
            values = (html.escape(value).replace(" ", "&nbsp;") for value in step.values[start : start + each])
            parts.append(indent + ", &nbsp;".join(values) + ("," if start + each < len(step.values) else "") + "</p>")
        return "".join(parts)

    def _piece(self, piece: Piece, pictures: dict[str, bytes]) -> str:
        if piece.latex not in pictures:
            return html.escape(piece.text) + ("</p><p>" if len(piece.text) > 100 else "")
        self._pictures.append(pictures[piece.latex])
        size = self._size(self._pictures[-1])
        place = f'width="{size.width()}" height="{size.height()}" style="vertical-align: middle"'
        return f'<img src="{len(self._pictures) - 1}" {place}>'

    def _size(self, picture: bytes) -> QSize:
        """A picture's size, from its first tag alone: to parse hundreds of pictures whole would stall the window."""
        reader = QXmlStreamReader(picture.decode())
        reader.readNextStartElement()
        *_, width, height = reader.attributes().value("viewBox").split()
        return (QSizeF(float(width), float(height)) * theme.of(self).scale).toSize()
