"""Help, Manual."""

import re
from pathlib import Path

from PySide6.QtGui import QTextCursor

from bingo_gui.ui.shell import manual as manual_module
from bingo_gui.ui.shell.manual import Manual

ROOT = Path(__file__).parents[2]


def open_manual(user):
    user.menu("Help", "Manual")
    return user.window.findChild(Manual)


def click_page(user, manual, row):
    user.click(manual.pages.viewport(), manual.pages.visualItemRect(manual.pages.item(row)).center())


def test_every_page_opens_with_its_pictures_and_every_link_leads_somewhere(user):
    manual = open_manual(user)
    anchors, links = {}, []
    for row in range(manual.pages.count()):
        click_page(user, manual, row)
        assert "This page is missing" not in manual.page.toPlainText()
        assert not any(picture.isNull() for picture in manual.page.pictures.values())
        anchors[manual.path] = manual.page.anchors
        links += [(manual.path, link) for link in re.findall(r'href="([^":]+)"', manual.page.toHtml())]
    assert anchors.keys() == {ROOT / "README.md", *ROOT.glob("docs/*.md")}
    assert any("#" in link for _, link in links)
    for source, link in links:
        name, _, anchor = link.partition("#")
        target = (source.parent / name).resolve() if name else source
        assert target in anchors and (not anchor or anchor in anchors[target]), (source.name, link)


def test_a_link_is_followed_by_a_click_and_back_returns(user):
    manual = open_manual(user)
    place = manual.page.document().find("Installing")
    place.movePosition(QTextCursor.MoveOperation.Left)
    place.movePosition(QTextCursor.MoveOperation.Right, n=3)
    user.click(manual.page.viewport(), manual.page.cursorRect(place).center())
    assert (manual.path.name, manual.pages.currentItem().text()) == ("install.md", "Installing")
    user.click(manual.back)
    assert (manual.path.name, manual.back.isEnabled()) == ("README.md", False)


def test_a_copy_without_its_manual_says_so(user, monkeypatch, tmp_path):
    monkeypatch.setattr(manual_module, "_README", tmp_path / "README.md")
    assert "This page is missing" in open_manual(user).page.toPlainText()
