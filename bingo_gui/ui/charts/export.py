"""The chart on show, as a picture or a table."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from hypothesis.stateful import rule
from PySide6.QtCore import QBuffer, QLocale, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from ...figures.figure import Figure, Table
from ...files.exports.tables import ExportSheet, Punctuation, writable
from ...model.bingo import Bingo
from ...model.devices.naming import device_name
from ...model.game import Game
from ...model.words import counted, shortened
from ..widgets import theme
from ..widgets.painting import CENTRE, LEFT, box, painting, text_width, write
from .formula_page import FormulaPage
from .panel import Charts

_MARGIN = 16
_LARGEST_FORMULA = QSize(4000, 8000)
_CUT_SHORT = "The formula goes on. Copy as text gives all of it."
_WRAP = Qt.TextFlag.TextWordWrap
_POINT_AND_SEMICOLON = QLocale.Country.Switzerland, QLocale.Country.Liechtenstein


@dataclass(frozen=True)
class _Body:
    size: QSize
    paint: Callable[[QPainter], object]
    in_any_thread: bool = False  # it paints with no help from a widget


class Export:
    """The whole chart, even where the window has to scroll, between its sentence and its footnote."""

    def __init__(self, charts: Charts, title: str) -> None:
        self._resolution = charts.logicalDpiX()
        self._figure = charts.figure
        self._theme = theme.of(charts)
        page = charts.pages.currentWidget()
        footnote = self._figure.footnote
        if page is charts.formulas:
            self._body = _formula_body(charts.formulas)
            if charts.formulas.document().size().height() > _LARGEST_FORMULA.height():
                footnote = f"{_CUT_SHORT} {footnote}".strip()
        elif page is charts.why:
            self._body = _Body(charts.why.export_size(), charts.why.paint_for_export)
        elif page is charts.map:
            self._body = _Body(charts.map.size(), charts.map.paint)
        elif page is charts.table:
            self._body = _table_body(self._figure.table, self._theme.colours)
        else:
            self._body = _Body(charts.plot.viewport().size(), charts.plot.paint_for_export)
        if charts.space.isVisibleTo(charts):
            self._body = _side_by_side(_Body(charts.space.size(), charts.space.paint), self._body)
        if compared := self._figure.comparison:
            table = Table(("", *compared.header), [(row.name, *row.cells) for row in compared.rows])
            self._body = _side_by_side(self._body, _table_body(table, self._theme.colours))
        width = max(self._body.size.width(), 420)
        measure = round(0.87 * width)  # an SVG may be shown in a wider font
        self._lines: list[tuple[QRect, str, QFont, str]] = []
        px, colours = self._theme.px, self._theme.colours

        def add_line(top: int, words: str, font: QFont, colour: str) -> int:
            """Returns the top of whatever follows."""
            if not words:
                return top
            words = writable(words)
            height = QFontMetrics(font).boundingRect(QRect(0, 0, measure, 0), _WRAP, words).height()
            self._lines.append((QRect(_MARGIN, top, measure, height), words, font, colour))
            return top + height + 4

        top = add_line(_MARGIN, title, theme.bold(px(13)), colours.muted)
        top = add_line(top, self._figure.sentence, theme.bold(px(16)), colours.text)
        top = add_line(top, self._figure.verdict, theme.font(px(14)), colours.text)
        self._body_top = top + 4
        top = add_line(top + self._body.size.height() + 10, footnote, theme.font(px(12)), colours.muted)
        self._size = QSize(width + 2 * _MARGIN, top + _MARGIN // 2)

    @property
    def in_any_thread(self) -> bool:
        return self._body.in_any_thread

    def encoder(self, kind: str) -> Callable[[], bytes]:
        """Whatever needs the GUI thread is painted now. The result does the rest, in any thread."""
        if self.in_any_thread:
            return (lambda: png(self.image())) if kind == "png" else self.svg
        return partial(png, self.image()) if kind == "png" else partial(bytes, self.svg())

    def image(self) -> QImage:
        ratio = 2 if self._size.height() < 3000 else 1
        image = QImage(self._size * ratio, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)  # unlike scaling, this thickens the lines too
        with painting(image) as painter:
            self._paint(painter)
        return image

    def svg(self) -> bytes:
        buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # which can clip
        generator.setOutputDevice(buffer)
        generator.setResolution(self._resolution)  # at any other, the axes are scaled apart from the data
        generator.setSize(self._size)
        generator.setViewBox(QRect(QPoint(), self._size))
        generator.setTitle(self._figure.sentence)
        generator.setDescription(self._figure.footnote)
        with painting(generator) as painter:
            self._paint(painter)
        text = writable(bytes(buffer.data().data()).decode(errors="replace"))
        # Few readers have the window's font, so name a stand-in.
        return text.replace('font-family="Inter"', 'font-family="Inter, Arial, sans-serif"').encode()

    def _paint(self, painter: QPainter) -> None:
        painter.fillRect(QRect(QPoint(), self._size), QColor(self._theme.colours.panel))
        for place, words, font, colour in self._lines:
            painter.setFont(font)
            painter.setPen(QColor(colour))
            painter.drawText(place, _WRAP, words)
        painter.translate(_MARGIN, self._body_top)
        self._body.paint(painter)


def heading(game: Game, prize: int) -> str:
    """What the game is, for a reader who has only the picture."""
    device = game.draws_with
    if isinstance(game, Bingo):
        players = counted(game.players, "player")
        if game.players > 1:
            players += ", one caller" if game.callers == 1 else ", a caller each"
        numbers = counted(len(device), "word") if device.has_words else "{} to {}".format(*game.numbers)
        chosen = game.prizes[prize]
        facts = [
            players,
            f"{game.rows}×{game.columns} {'picked ' * bool(game.cards)}cards",
            counted(len(game.free), "free cell") if game.free else "",
            f"{device_name(device)}, {numbers}",
            f"{shortened(chosen.name, 24)}: {rule(chosen)}",
        ]
    else:
        facts = [" v ".join(player.pattern for player in game.players)]
        facts += [] if device.even else [f"odds {':'.join(map(str, device.weights))} for {':'.join(game.faces)}"]
    return " · ".join(filter(None, [shortened(game.name, 60), *facts]))


def sheet_of(figure: Figure) -> ExportSheet:
    table = figure.table
    return ExportSheet("Table", table.header, table.rows, table.chances)


def punctuation_of(locale: QLocale) -> Punctuation:
    if locale.decimalPoint() == ",":
        return Punctuation(";", ",")
    return Punctuation(";" if locale.territory() in _POINT_AND_SEMICOLON else ",", ".")


def png(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _formula_body(page: FormulaPage) -> _Body:
    size = page.document().size().toSize().boundedTo(_LARGEST_FORMULA)
    strokes = page.strokes_for_export(size.height())

    def paint(painter: QPainter) -> None:
        for stroke in strokes:
            stroke(painter)

    return _Body(size, paint, in_any_thread=True)


def _side_by_side(left: _Body, right: _Body) -> _Body:
    step = left.size.width() + _MARGIN

    def paint(painter: QPainter) -> None:
        painter.save()
        left.paint(painter)
        painter.restore()
        painter.translate(step, 0)
        right.paint(painter)

    return _Body(QSize(step + right.size.width(), max(left.size.height(), right.size.height())), paint)


def _table_body(table: Table, colours: theme.Colours) -> _Body:
    font = theme.font(13)
    line = 24
    lines = [[shortened(text, 32) for text in table.header]]
    lines += [
        [shortened(table.text(r, c), 32) + " ▲" * ((r, c) in table.leads) for c in range(len(row))]
        for r, row in enumerate(table.rows)
    ]
    widths = [text_width(max(texts, key=len), theme.bold(13)) + 22 for texts in zip(*lines, strict=True)]

    def paint(painter: QPainter) -> None:
        for r, texts in enumerate(lines):
            for c, text in enumerate(texts):
                cell = QRectF(sum(widths[:c]), r * line, widths[c], line)
                if r and c:
                    box(
                        painter,
                        cell,
                        0,
                        colours.accent_soft if (r - 1, c) in table.leads else None,
                        colours.grid,
                    )
                write(painter, cell, text, font if r and c else theme.bold(13), colours.text, CENTRE if c else LEFT)

    return _Body(QSize(round(sum(widths)), line * len(lines)), paint)
