"""Colours, type and sizes: one place for the light and dark looks, and for how large everything is."""

import re
from dataclasses import asdict, dataclass
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QMainWindow, QWidget

from ...files.resources import resource
from ...model.language import language


@dataclass(frozen=True)
class Colours:
    window: str
    panel: str
    border: str
    grid: str
    text: str
    muted: str
    faint: str
    accent: str
    accent_soft: str
    on_accent: str
    bars: str
    exact: str
    ours: str
    now: str
    lit: str
    error: str
    series: tuple[str, ...]


LIGHT = Colours(
    window="#f3f4f8",
    panel="#ffffff",
    border="#d5dae4",
    grid="#e8eaf0",
    text="#1b2333",
    muted="#535d72",
    faint="#9aa3b5",
    accent="#2563c9",
    accent_soft="#e1ebfc",
    on_accent="#ffffff",
    bars="#8bb2f2",
    exact="#c84e0c",
    ours="#2f9e77",
    now="#7335c0",
    lit="#ffd24d",
    error="#b3261e",
    series=("#2563c9", "#c84e0c", "#0b8567", "#8a43b8", "#a07800", "#c22f6e", "#0f7f9e", "#6b5b4b", "#535d72"),
)
DARK = Colours(
    window="#0d111b",
    panel="#181e2c",
    border="#364057",
    grid="#272f42",
    text="#eef1f7",
    muted="#aab3c5",
    faint="#69738a",
    accent="#7fb0ff",
    accent_soft="#22365c",
    on_accent="#0d111b",
    bars="#3f6fc0",
    exact="#ffa05c",
    ours="#4fd1ab",
    now="#d2a8ff",
    lit="#ffd24d",
    error="#ff8f87",
    series=("#7fb0ff", "#ffa05c", "#4fd1ab", "#cf9bf2", "#f0cd5a", "#ff8ab9", "#62cdea", "#c9b6a2", "#aab3c5"),
)

# The stage is dark in both looks.
STAGE = "#16213c"
STAGE_CELL = "#222f55"
STAGE_MUTED = "#a9b5d6"
STAGE_CHIP = "#32447a"
WHITE = "#ffffff"
GOLD = "#ffd24d"
DIE = "#e2732a"

SMALLEST_TYPE = 12  # in pixels, at a scale of 1


@dataclass(frozen=True)
class Theme:
    """How one window looks."""

    dark: bool = False
    scale: float = 1.0

    @property
    def colours(self) -> Colours:
        return DARK if self.dark else LIGHT

    def px(self, size: float) -> int:
        return round(size * self.scale)

    def px_for_words(self, width: float) -> int:
        """A width that suits the English. Translations run longer, and get more."""
        return self.px(width * (1.15 if language().catalogue else 1))


class ThemedWindow(QMainWindow):
    """A window whose theme holds for everything in it, and for its dialogs and popups."""

    theme = Theme()

    def set_theme(self, theme: Theme) -> None:
        self.theme = theme
        self.setPalette(_palette(theme.colours))
        self.setStyleSheet(_style_sheet(theme))


def of(widget: QWidget) -> Theme:
    """The theme of the nearest window that holds the widget, or the default while it has none."""
    ancestor: QWidget | None = widget
    while ancestor is not None and not isinstance(ancestor, ThemedWindow):
        ancestor = ancestor.parentWidget()
    return Theme() if ancestor is None else ancestor.theme


def inherit(dialog: QWidget) -> None:
    """Qt hands a dialog its parent's style sheet, but not its palette."""
    palette = _palette(of(dialog).colours)
    dialog.setPalette(palette)
    for box in dialog.findChildren(QAbstractSpinBox):  # or they would take the dialog's background for their own
        box.setPalette(palette)


def prepare(application: QApplication) -> None:
    """Set what is the same in every theme."""
    application.setStyle("Fusion")
    application.setFont(font(14))
    # Without this, a widget under a style sheet takes the application's palette and not its window's.
    application.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)


def font(pixels: float, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    chosen = QFont(_family(), weight=weight)
    chosen.setPixelSize(max(round(pixels), 1))
    chosen.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return chosen


def bold(pixels: float) -> QFont:
    return font(pixels, QFont.Weight.DemiBold)


def blend(colour: str, other: str, share: float) -> QColor:
    """`share` of the way from one colour to the other."""
    one, two = QColor(colour), QColor(other)
    ends = (one.red(), two.red()), (one.green(), two.green()), (one.blue(), two.blue())
    red, green, blue = (round(start + (end - start) * share) for start, end in ends)
    return QColor(red, green, blue)


def _palette(colours: Colours) -> QPalette:
    palette = QPalette(QColor(colours.panel), QColor(colours.window))
    role = QPalette.ColorRole
    for colour, roles in {
        colours.panel: [role.Base, role.AlternateBase],
        colours.text: [role.Text, role.WindowText, role.ButtonText],
        colours.muted: [role.PlaceholderText],
        colours.accent: [role.Highlight, role.Accent, role.Link],
        colours.on_accent: [role.HighlightedText],
    }.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette


def _style_sheet(theme: Theme) -> str:
    sheet = Template(resource("window.qss").read_text(encoding="utf-8")).substitute(
        asdict(theme.colours),
        icons=resource("icons").as_posix(),
        look="dark" if theme.dark else "light",
        stage=STAGE,
        gold=GOLD,
    )
    return re.sub(r"(\d+)px", lambda size: f"{theme.px(int(size[1]))}px", sheet)


@cache
def _family() -> str:
    """A font of our own keeps every label the same size on every system."""
    for path in resource("fonts").glob("*.otf"):
        QFontDatabase.addApplicationFont(str(path))
    return "Inter"
