"""The manual, the list of keys, About, and what is shown when something goes wrong."""

import html

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMenu, QMessageBox, QWidget

from ...model.language import APP_NAME, tr
from ..widgets import theme
from ..widgets.actions import Actions, key_text
from ..widgets.dialog import Dialog
from ..widgets.speech import SpokenPage

_OTHER_KEYS = {
    tr("Next control"): tr("Tab"),
    tr("Back to the stage"): tr("Enter"),
    tr("Move the chart's marker"): "← →",
    tr("More or fewer players"): "↑ ↓",
    tr("Leave Present"): tr("Esc"),
}


MODEL_MADE = tr("The translations were made by a language model, and no native speaker has checked them.")


def show_manual(window: QWidget) -> None:
    from .manual import Manual  # most runs never ask for it

    manual = window.findChild(Manual) or Manual(window)
    manual.show()
    manual.raise_()
    manual.activateWindow()


def show_keys(window: QWidget, actions: Actions) -> None:
    def section(title: str, keys: dict[str, str]) -> str:
        rows = "".join(
            f"<tr><td style='white-space: pre'><b>{html.escape(key)}</b>  </td><td>{html.escape(text)}</td></tr>"
            for text, key in keys.items()
        )
        return f'<p style="color: {theme.of(window).colours.accent}"><b>{title}</b></p><table>{rows}</table>'

    sections = {name: section(menu.title().replace("&", ""), _keys_in(menu)) for name, menu in actions.menus.items()}
    sections["elsewhere"] = section(tr("Elsewhere"), _OTHER_KEYS)
    columns = ("game", "edit"), ("class", "elsewhere"), ("view", "file")
    cells = "".join(f"<td>{sections[upper]}{sections[lower]}</td>" for upper, lower in columns)
    page = SpokenPage()
    every_key = (_OTHER_KEYS, *map(_keys_in, actions.menus.values()))
    page.spoken = " ".join(f"{text}: {key}." for keys in every_key for text, key in keys.items())
    page.setTabChangesFocus(True)
    page.setAccessibleName(tr("Keys"))
    page.setHtml(f'<table width="100%" cellpadding="8"><tr>{cells}</tr></table>')
    dialog = Dialog(tr("Keys"), window, page)
    px = theme.of(window).px
    dialog.resize(min(px(900), window.width()), min(px(470), window.height()))
    dialog.open()


def _keys_in(menu: QMenu) -> dict[str, str]:
    """The text of Undo and Redo changes with each step, so their object names stand in for it."""
    with_keys = filter(key_text, menu.actions())
    return {action.objectName() or action.text().rstrip("…"): key_text(action) for action in with_keys}


def _message(window: QWidget, title: str, text: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.NoIcon, title, text, QMessageBox.StandardButton.Close, window)
    theme.inherit(box)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def show_about(window: QWidget) -> None:
    from importlib.metadata import version  # slow to import

    paragraphs = [
        " ".join([APP_NAME, version("bingo-lab")]),
        tr("Simulated games, under the exact distribution."),
        tr("Built with Qt for Python, pyqtgraph, NumPy and FLINT, and set in Inter."),
        MODEL_MADE,
    ]
    text = "\n\n".join(paragraphs)
    _message(window, tr("About Bingo Lab"), text).open()


def show_error(window: QWidget, details: str) -> None:
    """Show an error, unless one is on show already, since a fault in painting would repeat."""
    if window.findChild(QMessageBox, "error"):
        return
    box = _message(window, APP_NAME, tr("Something went wrong. Your design is safe, and you can carry on."))
    box.setObjectName("error")
    box.setDetailedText(details)
    copy = box.addButton(tr("Copy details"), QMessageBox.ButtonRole.ActionRole)
    copy.clicked.connect(lambda: QApplication.clipboard().setText(details))
    box.open()
