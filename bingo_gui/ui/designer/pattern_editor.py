"""What wins the chosen prize: named patterns, drawn ones, how many are needed, and the free cells."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu, QWidget

from ...model.bingo import Bingo
from ...model.drawing import Drawing, gallery, revised
from ...model.layouts import TICKET_PATTERNS
from ...model.limits import MAX_PATTERNS
from ...model.patterns import NAMED, fits
from ...model.tuples import spliced
from ...workspace.design import Design
from ..widgets import theme
from ..widgets.basics import CheckBox, boxed, button, column, label, row
from ..widgets.segmented import Segmented
from ..widgets.stepper import Stepper
from .pattern_pad import PatternPad
from .thumbnails import Thumbnails, pattern_icon

_WORDS = dict(zip(NAMED, ("Rows", "Columns", "Diagonals", "Corners", "Whole card"), strict=True))
_OPTIONS = {
    "anywhere": ("Anywhere", "It wins wherever it fits on the card"),
    "turned": ("Turned", "It wins when turned, too"),
    "mirrored": ("Mirrored", "Its mirror image wins, too"),
}
_TICKET = "A UK ticket is played for rows or the whole card. Choose the layout Any for other patterns"


@dataclass(frozen=True)
class _Sketch:
    """A drawing in progress, and the prize's other patterns."""

    drawing: Drawing
    others: tuple[str, ...]
    alone: bool

    def patterns(self, game: Bingo) -> tuple[str, ...]:
        pictures = self.drawing.pictures(game.rows, game.columns)
        return pictures if self.alone and pictures else self.others + pictures


class PatternEditor(QWidget):
    def __init__(self, design: Design) -> None:
        super().__init__()
        self._design = design
        self._sketch: _Sketch | None = None
        self._freeing = self._marking = self._stroke = False
        self._shown = 0
        self._subject: object = None
        self.words = {word: CheckBox(text, partial(self._tick, word)) for word, text in _WORDS.items()}
        self.options = {
            key: CheckBox(text, partial(self._set_option, key), why) for key, (text, why) in _OPTIONS.items()
        }
        self.alone = CheckBox(
            "No others", lambda alone: self._redraw(alone=alone), "The prize's other patterns no longer win"
        )
        self.gallery = button("Gallery  ▾")
        self.gallery.setMenu(QMenu(self))
        self.gallery.menu().aboutToShow.connect(self._offer_gallery)
        self._words = boxed(column(*self.words.values(), spacing=3))
        self._options = boxed(column(self.gallery, self.alone, *self.options.values(), spacing=1))
        self.pad = PatternPad()
        self.pad.began.connect(self._begin_stroke)
        self.pad.dragged.connect(self._mark)
        self.pad.ended.connect(self._end_stroke)
        self.modes = Segmented("Pad", {"draw": "Draw a pattern", "free": "Free cells"}, self._switch_mode)
        self.thumbnails = Thumbnails()
        self.thumbnails.chosen.connect(self._look_at)
        self.need = Stepper(
            "Patterns needed", 1, MAX_PATTERNS, lambda need: self._set_prize("Patterns needed", need=need)
        )
        self._any = label("Any", "hint")
        self._of = label(role="hint")
        counting = row(self._any, self.need, self._of, None)
        self.setLayout(column(row(self._words, self._options, self.pad), self.modes, 1, self.thumbnails, counting))

    def show_game(self, game: Bingo) -> None:
        prize = game.prizes[self._design.prize]
        patterns = game.patterns(self._design.prize)
        subject = self._design.prize, game.rows, game.columns, game.layout == "ticket"
        if subject != self._subject:
            self._subject = subject
            self._sketch = None
            self._freeing = False
            self._shown = 0
        if self._sketch and set(self._sketch.patterns(game) or prize.patterns) != set(prize.patterns):
            self._sketch = None  # changed from elsewhere, as by Undo
        sketch = self._sketch
        self._shown = min(self._shown, len(patterns) - 1)
        self._words.setVisible(not sketch)
        self._options.setVisible(bool(sketch))
        for word, box in self.words.items():
            box.show_value(word in prize.patterns)
        marked = frozenset[int]() if self._freeing else patterns[self._shown].cells
        if sketch:
            marked = sketch.drawing.cells(game.columns)
            self.alone.show_value(sketch.alone)
            for key, box in self.options.items():
                box.show_value(getattr(sketch.drawing, key))
        self.pad.show_card(game.rows, game.columns, marked, game.free_cells, bool(sketch) or self._freeing)
        self.pad.setToolTip("Click or drag to " + ("set free cells" if self._freeing else "draw a pattern"))
        self.modes.offer(
            {"draw": "Done" if sketch else "Draw a pattern", "free": "Done" if self._freeing else "Free cells"}
        )
        self.modes.show_value("draw" if sketch else "free" if self._freeing else None)
        self.thumbnails.show_patterns(game.rows, game.columns, patterns, self._shown)
        self.need.show_value(prize.need, len(patterns))
        for part in self._any, self.need:
            part.setVisible(len(patterns) > 1)
        self._of.setText(f"of these {len(patterns)} patterns wins." if len(patterns) > 1 else "This pattern wins.")

    def _refresh(self) -> None:
        self.show_game(self._design.bingo)

    def _set_prize(self, text: str, patterns: tuple[str, ...] | None = None, need: int | None = None) -> bool:
        game = self._design.bingo
        index = self._design.prize
        prize = game.prizes[index]
        prize = revised(prize, patterns or prize.patterns, need or prize.need, game.rows, game.columns)
        return self._design.change(text, prizes=spliced(game.prizes, index, prize))

    def _tick(self, word: str, wanted: bool) -> None:
        game = self._design.bingo
        others = tuple(source for source in game.prizes[self._design.prize].patterns if source != word)
        if not wanted and not others:
            self._design.refuse("A prize needs a pattern, so tick or draw another one first")
        elif game.layout == "ticket" and word not in TICKET_PATTERNS:
            self._design.refuse(_TICKET)
        elif not fits(word, game.rows, game.columns):
            self._design.refuse("Diagonals need a square card")
        else:
            self._set_prize("Patterns", (*others, word) if wanted else others)

    def _switch_mode(self, mode: str) -> None:
        game = self._design.bingo
        if game.layout == "ticket":
            self._design.refuse(_TICKET if mode == "draw" else "A UK ticket has blanks of its own, and no free cells")
            return
        patterns = game.prizes[self._design.prize].patterns
        # A first drawing replaces the named patterns, so that its own curve shows; later ones join it.
        fresh = _Sketch(Drawing(), patterns, alone=set(patterns) <= set(NAMED))
        self._sketch = fresh if mode == "draw" and not self._sketch else None
        self._freeing = mode == "free" and not self._freeing
        self._refresh()

    def _look_at(self, index: int) -> None:
        game = self._design.bingo
        patterns = game.prizes[self._design.prize].patterns
        source = game.patterns(self._design.prize)[index].source
        self._shown = index
        self._sketch = None
        self._freeing = False
        if source not in NAMED:
            drawing = Drawing.behind(source, patterns, game.rows, game.columns)
            own = drawing.pictures(game.rows, game.columns)
            self._sketch = _Sketch(drawing, tuple(other for other in patterns if other not in own), alone=False)
        self._refresh()

    def _begin_stroke(self, cell: int) -> None:
        if not self._sketch and not self._freeing:
            self._switch_mode("draw")
        game = self._design.bingo
        marked = divmod(cell, game.columns) in self._sketch.drawing.spots if self._sketch else cell in game.free_cells
        self._marking = not marked
        self._stroke = True
        self._design.begin_drag()
        self._mark(cell)

    def _end_stroke(self) -> None:
        self._stroke = False
        self._design.end_drag()

    def _mark(self, cell: int) -> None:
        game = self._design.game
        if not self._stroke or not isinstance(game, Bingo):
            return
        row, column = divmod(cell, game.columns)
        if self._sketch:
            spots = self._sketch.drawing.spots
            spots = spots | {(row, column)} if self._marking else spots - {(row, column)}
            self._redraw(drawing=replace(self._sketch.drawing, spots=spots))
        elif self._freeing:
            others = tuple(spot for spot in game.free if spot != (row + 1, column + 1))
            self._design.change("Free cells", free=(*others, (row + 1, column + 1)) if self._marking else others)

    def _set_option(self, key: str, value: Any) -> None:
        if self._sketch:
            self._redraw(drawing=replace(self._sketch.drawing, **{key: value}))

    def _redraw(self, **changes: Any) -> None:
        if before := self._sketch:
            game = self._design.bingo
            self._sketch = after = replace(before, **changes)
            cells = after.drawing.cells(game.columns)
            if cells and cells <= game.free_cells and not after.drawing.anywhere:
                self._sketch = replace(after, drawing=before.drawing)
                self._design.refuse("A pattern of free cells alone would win at once, so start it on another cell")
            elif not self._set_prize("Draw a pattern", after.patterns(game)):
                self._sketch = before
                self._refresh()

    def _offer_gallery(self) -> None:
        game = self._design.bingo
        menu = self.gallery.menu()
        menu.clear()
        for name, drawing in gallery(game.rows, game.columns).items():
            icon = pattern_icon(game.rows, game.columns, drawing.cells(game.columns), theme.of(self).colours)
            menu.addAction(icon, name, partial(self._redraw, drawing=drawing))
        menu.addSeparator()
        menu.addAction("Rub out", partial(self._redraw, drawing=Drawing()))
