"""What wins the chosen prize: named patterns, drawn ones, how many are needed, and the free cells."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from ...model.bingo import Bingo, Prize
from ...model.editing.drawing import Drawing, gallery, revised, without
from ...model.language import tr, trn
from ...model.limits import MAX_PATTERNS, MAX_PLAYERS, MAX_SIDE
from ...model.patterns import NAMED, Pattern, expand, fits
from ...model.prize_words import rule
from ...model.tuples import spliced
from ...model.words import sentences, shortened
from ...workspace.design.answers import Answers
from ...workspace.design.edits import Design
from ..widgets import theme
from ..widgets.basics import BOX, CheckBox, boxed, button, column, label, row, show_around, wrapping_row
from ..widgets.picture_grid import Offer
from ..widgets.segmented import Segmented
from ..widgets.stepper import Stepper
from .pattern_gallery import PatternGallery
from .pattern_pad import PatternPad
from .thumbnails import Thumbnails, pattern_icon

_WORDS = dict(zip(NAMED, (tr("Rows"), tr("Columns"), tr("Diagonals"), tr("Corners"), tr("Whole card")), strict=True))
_OPTIONS = {
    "anywhere": (tr("Anywhere"), tr("It wins wherever it fits on the card")),
    # Translators: a pattern also wins when it is rotated.
    "turned": (tr("Turned"), tr("It wins when turned, too")),
    "mirrored": (tr("Mirrored"), tr("Its mirror image wins, too")),
}

_NEEDS_ONE = tr("A prize needs a pattern, so tick or draw another one first")


@dataclass(frozen=True)
class _Sketch:
    """A drawing in progress, and the prize's other patterns."""

    drawing: Drawing
    others: tuple[str, ...]
    alone: bool

    def patterns(self, game: Bingo) -> tuple[str, ...]:
        pictures = self.drawing.pictures(*game.pattern_size)
        return pictures if self.alone and pictures else self.others + pictures


class PatternEditor(QWidget):
    def __init__(self, design: Design, answers: Answers) -> None:
        super().__init__()
        self._design = design
        self._sketch: _Sketch | None = None
        self._freeing = self._marking = self._stroke = False
        self._on_also = False  # whether it is the prize's `also` that is being edited
        self._looking = False  # at a thumbnail that was clicked
        self._shown = 0
        self._subject: object = None
        self.words = {word: CheckBox(text, partial(self._tick, word)) for word, text in _WORDS.items()}
        self.options = {
            key: CheckBox(text, partial(self._set_option, key), why) for key, (text, why) in _OPTIONS.items()
        }
        self.alone = CheckBox(
            tr("No others"), lambda alone: self._redraw(alone=alone), tr("The prize's other patterns no longer win")
        )
        self.is_unfolded = False  # whether the rarer controls are wanted
        self.gallery = button(tr("Gallery…"), self._offer_gallery)
        self._gallery = PatternGallery(design, answers, self.gallery)
        self._words = boxed(column(*self.words.values(), spacing=3))
        self._options = boxed(column(self.gallery, self.alone, *self.options.values(), spacing=1))
        self.pad = PatternPad()
        self.pad.began.connect(self._begin_stroke)
        self.pad.dragged.connect(self._mark)
        self.pad.ended.connect(self._end_stroke)
        # Translators: the small card on which patterns are drawn.
        self.modes = Segmented(tr("Pad"), {"draw": tr("Draw a pattern"), "free": tr("Free cells")}, self._switch_mode)
        self.thumbnails = Thumbnails()
        self.thumbnails.chosen.connect(self._look_at)
        self.thumbnails.unwanted.connect(self._remove)
        self._removal = button(tr("Remove this one"), self._remove, role="link")
        self._also = button("", self._switch_list, role="link", name=tr("And also"))
        self._also.setToolTip(tr("A second thing that a card needs, such as a line as well as a six pack"))
        self.need = Stepper(
            tr("Patterns needed"), 1, MAX_PATTERNS, lambda need: self._set_prize(tr("Patterns needed"), need=need)
        )
        self._any = label(role="hint")
        self._of = label(role="hint", wrap=True)
        counting = row(self._any, self.need, self._of)
        counting.setStretch(2, 1)
        drawing = wrapping_row(self._words, self._options, self.pad)
        self.ticks = Stepper(tr("Cells of a pattern that are needed"), 1, MAX_SIDE**2, self._set_ticks)
        before, after = label(role="hint"), label(role="hint", wrap=True)
        self._ticks = boxed(row(before, self.ticks, after))
        # Translators: here and below, {box} is a number box in the middle of the sentence. Keep the rest short.
        show_around(before, after, tr("It needs {box} of its cells.", box=BOX))
        self.winners = Stepper(
            tr("Winners to play on for"), 1, MAX_PLAYERS, partial(self._set_rule, tr("Winners"), "winners")
        )
        self._until = label(role="hint"), label(role="hint", wrap=True)
        self._winners = boxed(row(self._until[0], self.winners, self._until[1]))
        links = wrapping_row(self._also, None, self._removal)
        self.setLayout(column(drawing, self.modes, 1, self.thumbnails, counting, self._ticks, self._winners, links))

    def show_game(self, game: Bingo) -> None:
        prize = game.prizes[self._design.prize]
        subject = self._design.subject, self._design.prize, game.pattern_size
        if subject != self._subject:
            self._subject = subject
            self._on_also = False
            self._start_afresh()
        sources, patterns = self._sources, self._patterns
        if self._sketch and set(self._sketch.patterns(game) or sources) != set(sources):
            self._sketch = None  # changed from elsewhere, as by Undo
        sketch = self._sketch
        self._shown = max(min(self._shown, len(patterns) - 1), 0)
        self._words.setVisible(not sketch)
        self._options.setVisible(bool(sketch))
        for word, box in self.words.items():
            box.show_value(word in sources)
        marked = frozenset[int]() if self._freeing or not patterns else patterns[self._shown].cells
        if sketch:
            marked = sketch.drawing.cells(game.pattern_size[1])
            self.alone.show_value(sketch.alone)
            for key, box in self.options.items():
                box.show_value(getattr(sketch.drawing, key))
        self.pad.show_card(*game.pattern_size, marked, game.free_cells, bool(sketch) or self._freeing)
        self.pad.setToolTip(
            tr("Click or drag to set free cells") if self._freeing else tr("Click or drag to draw a pattern")
        )
        self.modes.offer(
            {
                "draw": tr("Done") if sketch else tr("Draw a pattern"),
                "free": tr("Done") if self._freeing else tr("Free cells"),
            }
        )
        self.modes.show_value("draw" if sketch else "free" if self._freeing else None)
        self.thumbnails.show_patterns(*game.pattern_size, patterns, self._shown)
        self.modes.setVisible(self.is_unfolded or bool(sketch) or self._freeing)
        self.thumbnails.setVisible(self.is_unfolded)
        self._also.setVisible(self.is_unfolded or bool(prize.also) or self._on_also)
        self._show_counting(prize, len(patterns))
        smallest = self._smallest_pattern
        self.ticks.show_value(prize.ticks or smallest, smallest)
        self._ticks.setVisible(smallest > 1 and not self._on_also and (self.is_unfolded or bool(prize.ticks)))
        self.winners.show_value(prize.winners or 1, max(game.players, prize.winners or 1))
        show_around(
            *self._until, trn("Play until {box} has won.", "Play until {box} have won.", prize.winners or 1, box=BOX)
        )
        self._winners.setVisible(bool(prize.winners) or (self.is_unfolded and game.players > 1))

    @property
    def _smallest_pattern(self) -> int:
        return min(len(pattern.cells) for pattern in self._design.bingo.patterns(self._design.prize))

    def _set_ticks(self, ticks: int) -> None:
        """The top of the box stands for whole patterns, whatever their sizes."""
        self._set_rule(tr("Cells needed"), "ticks", ticks if ticks < self._smallest_pattern else None)

    def _set_rule(self, text: str, key: str, value: Any) -> None:
        self._design.change_prize(text, **{key: value})

    def _show_counting(self, prize: Prize, count: int) -> None:
        own = len(self._design.bingo.patterns(self._design.prize))
        self.need.show_value(prize.need, own)
        counts = count > 1 and not self._on_also and (self.is_unfolded or prize.need > 1)
        self._of.show()
        for part in self._any, self.need:
            part.setVisible(counts)
        if not (counts or self._on_also or prize.also or self.is_unfolded):
            wins = tr("Any one of these {count} patterns wins.", count=count) if count > 1 else tr("This pattern wins.")
            if not (self._sketch or prize.ticks or prize.winners):
                wins = sentences(wins, tr("Draw on the card to make your own."))
            self._of.setText(wins)
        elif self._on_also:
            self._of.setText(
                tr("One of these is needed as well.") if count else tr("Tick or draw what is needed as well.")
            )
        elif not counts:
            self._of.setText(tr("One of these, and also…") if prize.also else tr("This pattern wins."))
        elif prize.also:
            show_around(self._any, self._of, tr("Any {box} of these {count}, and also…", box=BOX, count=count))
        else:
            show_around(self._any, self._of, tr("Any {box} of these {count} patterns wins.", box=BOX, count=count))
        also = f"…{shortened(rule(Prize(prize.name, prize.also)), 22)}" if prize.also else tr("And also…")
        self._also.setText(tr("‹ Back") if self._on_also else also)
        self._removal.setVisible(self._looking and count > 0 and self.is_unfolded)

    @property
    def _sources(self) -> tuple[str, ...]:
        prize = self._design.bingo.prizes[self._design.prize]
        return prize.also if self._on_also else prize.patterns

    @property
    def _patterns(self) -> tuple[Pattern, ...]:
        return expand(self._sources, *self._design.bingo.pattern_size, MAX_PATTERNS)

    def _start_afresh(self) -> None:
        self._sketch = None
        self._freeing = self._looking = False
        self._shown = 0

    def _switch_list(self) -> None:
        self._on_also = not self._on_also
        self._start_afresh()
        self._refresh()

    def _refresh(self) -> None:
        self.show_game(self._design.bingo)

    def _set_prize(self, text: str, patterns: tuple[str, ...] | None = None, need: int | None = None) -> bool:
        game = self._design.bingo
        index = self._design.prize
        prize, others = game.prizes[index], spliced(game.prizes, index)
        if self._on_also and patterns is not None:
            prize, patterns = replace(prize, also=patterns), None
        prize = revised(prize, patterns or prize.patterns, need or prize.need, *game.pattern_size, others)
        return self._design.change(text, prizes=spliced(game.prizes, index, prize))

    def _remove(self) -> None:
        if patterns := self._patterns:
            kept = without(self._sources, patterns[self._shown].cells, *self._design.bingo.pattern_size)
            if kept or self._on_also:
                self._set_prize(tr("Remove a pattern"), kept)
            else:
                self._design.refuse(_NEEDS_ONE)

    def _tick(self, word: str, wanted: bool) -> None:
        game = self._design.bingo
        others = tuple(source for source in self._sources if source != word)
        if not (wanted or others or self._on_also):
            self._design.refuse(_NEEDS_ONE)
        elif not fits(word, *game.pattern_size):
            self._design.refuse(tr("Diagonals need a square card"))
        else:
            self._set_prize(tr("Patterns"), (*others, word) if wanted else others)

    def _switch_mode(self, mode: str) -> None:
        game = self._design.bingo
        if game.card_layout.has_blanks and mode == "free":
            self._design.refuse(tr("A UK ticket has blanks of its own, and no free cells"))
            return
        patterns = self._sources
        # A first drawing replaces the named patterns, so that its own curve shows; later ones join it.
        fresh = _Sketch(Drawing(), patterns, alone=set(patterns) <= set(NAMED))
        self._sketch = fresh if mode == "draw" and not self._sketch else None
        self._freeing = mode == "free" and not self._freeing
        self._refresh()

    def _look_at(self, index: int) -> None:
        game = self._design.bingo
        patterns = self._sources
        source = self._patterns[index].source
        self._looking = True
        self._shown = index
        self._sketch = None
        self._freeing = False
        if source not in NAMED:
            drawing = Drawing.behind(source, patterns, *game.pattern_size)
            own = drawing.pictures(*game.pattern_size)
            self._sketch = _Sketch(drawing, tuple(other for other in patterns if other not in own), alone=False)
        self._refresh()

    def _begin_stroke(self, cell: int) -> None:
        if not self._sketch and not self._freeing:
            self._switch_mode("draw")
        game = self._design.bingo
        if self._sketch:
            self._marking = divmod(cell, game.pattern_size[1]) not in self._sketch.drawing.spots
        else:
            self._marking = cell not in game.free_cells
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
        row, column = divmod(cell, game.pattern_size[1])
        if self._sketch:
            spots = self._sketch.drawing.spots
            spots = spots | {(row, column)} if self._marking else spots - {(row, column)}
            self._redraw(drawing=replace(self._sketch.drawing, spots=spots))
        elif self._freeing:
            others = tuple(spot for spot in game.free if spot != (row + 1, column + 1))
            self._design.change(tr("Free cells"), free=(*others, (row + 1, column + 1)) if self._marking else others)

    def _set_option(self, key: str, value: Any) -> None:
        if self._sketch:
            self._redraw(drawing=replace(self._sketch.drawing, **{key: value}))

    def _redraw(self, **changes: Any) -> None:
        if before := self._sketch:
            game = self._design.bingo
            self._sketch = after = replace(before, **changes)
            cells = after.drawing.cells(game.pattern_size[1])
            if cells and cells <= game.free_cells and not after.drawing.anywhere:
                self._sketch = replace(after, drawing=before.drawing)
                self._design.refuse(tr("A pattern of free cells alone would win at once, so start it on another cell"))
            elif not self._set_prize(tr("Draw a pattern"), after.patterns(game)):
                self._sketch = before
                self._refresh()

    def _offer_gallery(self) -> None:
        game = self._design.bingo
        choices: list[tuple[Prize, Callable[[], object]]] = [
            (Prize(name, drawing.pictures(*game.pattern_size)), partial(self._redraw, drawing=drawing))
            for name, drawing in gallery(*game.pattern_size).items()
        ]
        blank = pattern_icon(*game.pattern_size, frozenset(), theme.of(self).colours)
        # Translators: erase part of a drawn pattern.
        self._gallery.offer(choices, Offer(tr("Rub out"), blank, partial(self._redraw, drawing=Drawing())))
