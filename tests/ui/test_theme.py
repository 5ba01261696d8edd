"""Each window has a theme of its own."""

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QListView

from bingo_gui.ui.widgets import theme


def test_two_windows_show_different_sizes_and_looks_at_once(start):
    small = start()
    before = small.charts.grab().toImage()
    large = start(size=(1920, 1080))
    large.press("Ctrl+D")
    large.settle()
    small.charts.refresh()
    small.settle()
    assert small.charts.grab().toImage() == before
    for user, look, pixels in (small, theme.Theme(), 16), (large, theme.Theme(dark=True, scale=1.25), 20):
        assert theme.of(user.charts.plot) == look
        assert user.charts.summary.sentence.font().pixelSize() == pixels
        assert user.charts.plot.viewport().grab().toImage().pixelColor(1, 1).name() == look.colours.panel


def test_a_dialog_takes_the_theme_of_its_window(user):
    user.press("Ctrl+D", "Ctrl+O")
    assert theme.of(user.dialog).dark
    files = user.dialog.findChild(QListView, "listView")
    assert files.palette().color(QPalette.ColorRole.Base).name() == theme.DARK.panel
