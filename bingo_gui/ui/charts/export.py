"""The chart on show, as a picture or a table."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from typing import Any

from PySide6.QtCore import QBuffer, QLocale, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from ...figures.figure import Figure, Table
from ...files.exports.tables import ExportSheet, Punctuation, writable
from ...model.bingo import Bingo
from ...model.counts import free_cells_count, players_count
from ...model.devices.naming import device_name
from ...model.game import Game
from ...model.language import tr, trn
from ...model.prize_words import rule
from ...model.race import Race
from ...model.words import labelled, sentences, shortened, span
from ..widgets import theme
from ..widgets.painting import painting
from .page import Painting
from .panel import Charts
from .table_page import table_painting

_MARGIN = 16
_FILLED_AT_ONCE = 256  # rows of pixels: a fill holds Python's lock, and so stalls the window
_WRAP = Qt.TextFlag.TextWordWrap
_POINT_AND_SEMICOLON = QLocale.Country.Switzerland, QLocale.Country.Liechtenstein


class Export:
    """The whole chart, even where the window has to scroll, between its sentence and its footnote."""

    def __init__(self, charts: Charts, title: str) -> None:
        self._resolution = charts.logicalDpiX()
        self._figure = charts.figure
        self._theme = theme.of(charts)
        self._background = QColor(self._theme.colours.panel)
        self._body = charts.figure_view.page.for_export()
        footnote = sentences(self._body.note, self._figure.footnote)
        if charts.space.isVisibleTo(charts):
            self._body = _side_by_side(Painting(charts.space.size(), charts.space.paint), self._body)
        if compared := self._figure.comparison:
            table = Table(("", *compared.header), [(row.name, *row.cells) for row in compared.rows])
            self._body = _side_by_side(self._body, table_painting(table, self._theme.colours))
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
            for top in range(0, self._size.height(), _FILLED_AT_ONCE):
                painter.fillRect(0, top, self._size.width(), _FILLED_AT_ONCE, self._background)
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
            painter.fillRect(QRect(QPoint(), self._size), self._background)
            self._paint(painter)
        return b"".join(map(_portable, BytesIO(buffer.data().data())))  # by lines, so as not to hold Python's lock

    def _paint(self, painter: QPainter) -> None:
        for place, words, font, colour in self._lines:
            painter.setFont(font)
            painter.setPen(QColor(colour))
            painter.drawText(place, _WRAP, words)
        painter.translate(_MARGIN, self._body_top)
        self._body.paint(painter)


def _portable(line: bytes) -> bytes:
    """A line of an SVG that any reader can show. Few have the window's font, so it names a stand-in."""
    text = writable(line.decode(errors="replace"))
    return text.replace('font-family="Inter"', 'font-family="Inter, Arial, sans-serif"').encode()


def heading(game: Game, prize: int) -> str:
    """What the game is, for a reader who has only the picture."""
    return " · ".join(filter(None, [shortened(game.name, 60), *_FACTS[type(game)](game, prize)]))


def _bingo_facts(game: Bingo, prize: int) -> list[str]:
    device, chosen = game.draws_with, game.prizes[prize]
    callers = tr("one caller") if game.callers == 1 else tr("a caller each")
    numbers = trn("{count} word", "{count} words", len(device)) if device.has_words else span(*game.numbers)
    return [
        f"{players_count(game.players)}, {callers}" if game.players > 1 else players_count(1),
        tr("{rows}×{columns} picked cards", rows=game.rows, columns=game.columns)
        if game.cards
        else tr("{rows}×{columns} cards", rows=game.rows, columns=game.columns),
        free_cells_count(len(game.free)) if game.free else "",
        f"{device_name(device)}, {numbers}",
        labelled(shortened(chosen.name, 24), rule(chosen)),
    ]


def _race_facts(race: Race, prize: int) -> list[str]:
    odds = tr("odds {odds} for {faces}", odds=":".join(map(str, race.weights)), faces=":".join(race.faces))
    return [" – ".join(player.pattern for player in race.players), "" if race.draws_with.even else odds]


_FACTS: dict[type[Game], Callable[[Any, int], list[str]]] = {Bingo: _bingo_facts, Race: _race_facts}


def sheet_of(figure: Figure) -> ExportSheet:
    table = figure.body.table
    return ExportSheet(tr("Table"), table.header, table.rows, table.chances)


def punctuation_of(locale: QLocale) -> Punctuation:
    if locale.decimalPoint() == ",":
        return Punctuation(";", ",")
    return Punctuation(";" if locale.territory() in _POINT_AND_SEMICOLON else ",", ".")


def png(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _side_by_side(left: Painting, right: Painting) -> Painting:
    step = left.size.width() + _MARGIN

    def paint(painter: QPainter) -> None:
        painter.save()
        left.paint(painter)
        painter.restore()
        painter.translate(step, 0)
        right.paint(painter)

    return Painting(QSize(step + right.size.width(), max(left.size.height(), right.size.height())), paint)
