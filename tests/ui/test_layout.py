"""Nothing is clipped, and everything can be reached and named."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea, QSpinBox, QWidget


def visible(user, kind=QWidget):
    return [widget for widget in user.window.findChildren(kind) if widget.isVisible()]


@pytest.mark.parametrize("size", [(1024, 720), (1366, 768), (1920, 1080)])
@pytest.mark.parametrize("example", ["uk-90", "class-of-30", "penney"])
def test_no_text_is_cut_off(start, example, size):
    user = start(example, size=size)
    user.click("+10,000")
    user.tab("Winners")
    assert (user.window.width(), user.window.height()) == size
    for widget in [*visible(user, QAbstractButton), *visible(user, QLabel), *visible(user, QSpinBox)]:
        if not (isinstance(widget, QLabel) and widget.wordWrap()):
            assert widget.fontMetrics().horizontalAdvance(widget.text()) <= widget.width(), widget.text()
        assert widget.parentWidget().rect().contains(widget.geometry()), widget.text()
    for area in visible(user, QScrollArea):
        assert area.widget().width() <= area.viewport().width()
    assert user.charts.tabs.width() >= user.charts.tabs.sizeHint().width()


@pytest.mark.parametrize("example", ["icosahedron", "class-of-30", "penney"])
def test_tab_reaches_every_control_and_each_has_a_name(start, example):
    user = start(example)
    reached = set()
    while user.window.focusWidget() not in reached:
        reached.add(user.window.focusWidget())
        user.press("Tab")
    controls = {
        w for w in visible(user) if w.isEnabled() and w.focusPolicy() & Qt.FocusPolicy.TabFocus and not w.focusProxy()
    }
    assert controls <= reached
    assert [w for w in reached if not w.accessibleName() and not any(map(str.isalnum, w.property("text") or ""))] == []


def test_a_pattern_can_be_drawn_from_the_keyboard(user):
    for _ in range(60):
        if user.window.focusWidget() is not user.designer.bingo.prizes.editor.pad:
            user.press("Tab")
    user.press("Space", "Right", "Down", "Space")
    assert user.game.prizes[0].patterns == ("X../.X./...",)
