"""The manual, read from the copy that came with the program. The README's table is its list of pages."""

import re
from pathlib import Path

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QKeySequence
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from ...files.resources import resource
from ...model.language import tr
from ..widgets import theme
from ..widgets.basics import button, column, row, tip
from ..widgets.dialog import Dialog
from ..widgets.markdown_page import MarkdownPage
from ..widgets.speech import say

_HOME = resource().parent  # the README and docs/ stand beside the resources, however it was installed
_README = _HOME / "README.md"
_CONTENTS = re.compile(r"^#+ The manual$.*?(?:^\|[^\n]*\n?)+", re.MULTILINE | re.DOTALL)
_PAGE = re.compile(r"^\| *\[(.+?)\]\((.+?)\) *\| *(.*?) *\|$", re.MULTILINE)


def _text_of(path: Path) -> str:
    """A page's Markdown. Of the README, it is only the list of pages."""
    try:
        text = path.read_text(encoding="utf-8")
    except (OSError, UnicodeDecodeError):
        return tr(
            "# This page is missing\n\n`{path}` could not be read. Installing Bingo Lab again will bring it back.",
            path=path,
        )
    contents = _CONTENTS.search(text) if path == _README else None
    return "# " + contents[0].lstrip("# ") if contents else text


class Manual(Dialog):
    def __init__(self, window: QWidget) -> None:
        back = button(tr("‹ Back"), self._go_back, name=tr("Back"))
        pages = QListWidget()
        page = MarkdownPage()
        super().__init__(tr("Bingo Lab manual"), window, row(column(back, pages), page, spacing=10))
        self.back = back
        self.pages = pages
        self.page = page
        self.path = _README
        self._trail: list[tuple[Path, int]] = []  # the pages left behind, and how far each was scrolled
        self._paths = [_README]
        pages.addItem(tr("Contents"))
        for title, target, covers in _PAGE.findall(_text_of(_README)):
            self._paths.append(_HOME / target)
            QListWidgetItem(title, pages).setToolTip(tip(covers.replace("`", "")))
        pages.setObjectName("pages")
        pages.setAccessibleName(tr("Pages"))
        pages.setWordWrap(True)
        pages.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        pages.currentRowChanged.connect(lambda index: self._go(self._paths[index]))
        page.anchorClicked.connect(self._follow)
        back.setShortcut(QKeySequence("Alt+Left"))
        self._restyle()
        px = self._look.px
        self.resize(window.size().boundedTo(window.screen().availableSize()).boundedTo(QSize(px(1040), px(760))) * 0.94)
        page.setFocus()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.StyleChange and self.isVisible() and theme.of(self) != self._look:
            self._restyle()
        return super().event(event)

    def _restyle(self) -> None:
        self._look = theme.of(self)
        theme.inherit(self)
        self.pages.setFixedWidth(self._look.px(190))
        self._show(self.path, self.page.verticalScrollBar().value())

    def _follow(self, link: QUrl) -> None:
        if link.isRelative():
            self._go((self.path.parent / link.path()).resolve() if link.path() else self.path, link.fragment())
        else:
            QDesktopServices.openUrl(link)

    def _go(self, path: Path, anchor: str = "") -> None:
        self._trail.append((self.path, self.page.verticalScrollBar().value()))
        self._show(path)
        if anchor:
            self.page.go_to(anchor)
        if not self.pages.hasFocus():
            say(self.page.textCursor().block().text())

    def _go_back(self) -> None:
        self._show(*self._trail.pop())

    def _show(self, path: Path, scrolled: int = 0) -> None:
        self.path = path
        self.page.show_text(_text_of(path), path.parent)
        self.page.verticalScrollBar().setValue(scrolled)
        self.back.setEnabled(bool(self._trail))
        with QSignalBlocker(self.pages):
            self.pages.setCurrentRow(self._paths.index(path) if path in self._paths else -1)
