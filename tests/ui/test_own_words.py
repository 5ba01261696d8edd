"""People's own words, from the clipboard to paper."""

import pytest
from pypdf import PdfReader
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QApplication

from bingo_gui import Bingo
from bingo_gui.files.disk import file_stem
from bingo_gui.ui.paper.printer import is_stopped, send
from bingo_gui.ui.paper.printout import Printout, page_area, usual_paper
from bingo_gui.ui.widgets.wrapping import fitted
from tests.ui.paper import ask_for, save_pdf

PHRASES = [f"Somebody at table {n} says that they will be brief and then is not brief at all" for n in range(30)]
JAPANESE = [f"道ばたのたんぽぽの花を見つけて写真をとる{n}" for n in range(30)]
LONG_WORDS = [f"Donaudampfschifffahrtsgesellschaft{n}" for n in range(30)]


def paste_words(user, text):
    user.click("Use words…")
    QApplication.clipboard().setText(text)
    user.press("Ctrl+V")
    return user.settle().designer.bingo.device.words


def test_a_plain_paste_is_used_at_once(user):
    paste_words(user, "\n".join(PHRASES))
    assert (user.dialog, user.game.labels) == (None, tuple(PHRASES))


def test_a_table_or_a_bad_row_is_previewed(user):
    paste_words(user, "text;odds\n" + "\n".join(f"{phrase};{n % 3}" for n, phrase in enumerate([*PHRASES, "x" * 121])))
    assert user.dialog.message.text() == "1 row cannot be read (row 32). The rest can be used."
    user.click("Use 30 words")
    assert user.game.labels == tuple(PHRASES)


def test_json_never_reaches_the_cards(user):
    paste_words(user, '[\n{"name": "Oak"},\n{"name": "Elm"}\n]')
    assert ("this is JSON" in user.note, user.game.labels) == (True, ())


@pytest.mark.parametrize("text", [JAPANESE[0], LONG_WORDS[0], "👩‍👩‍👧" * 12, "ราชอาณาจักรไทยเป็นประเทศในเอเชีย"])
def test_text_wraps_in_any_script(user, text):
    size, lines = fitted(text, 200, 200, 60, 26)
    assert (size >= 26, len(lines) > 1, "".join(lines).replace(" ", "")) == (True, True, text)
    assert not any(line.startswith("\u200d") or line.endswith("\u200d") for line in lines)


def type_sizes(page):
    sizes = []
    page.extract_text(
        visitor_text=lambda text, cm, tm, _, size: text.strip() and sizes.append(abs(size * cm[0] * tm[0]))
    )
    return sizes


@pytest.mark.parametrize(
    ("labels", "most"), [(PHRASES, 2), (JAPANESE, 6), (LONG_WORDS, 6)], ids=["phrases", "kana", "long"]
)
def test_nothing_prints_under_seven_points(start, tmp_path, labels, most):
    user = start(Bingo(rows=5, columns=5, device="balls", labels=labels, name="A long title " * 6))
    offered = max(ask_for(user, 6)._cuts)
    assert offered <= most
    user.click(str(offered))
    page = save_pdf(user, tmp_path / "cards.pdf").pages[0]
    assert min(type_sizes(page)) >= 7
    assert "".join(page.extract_text().split()).count("…") <= offered  # only titles are cut short


def test_paper_follows_lc_paper(monkeypatch):
    monkeypatch.delenv("LC_ALL", raising=False)
    for name, paper in ("de_DE.UTF-8", "A4"), ("en_US.UTF-8", "Letter"):
        monkeypatch.setenv("LC_PAPER", name)
        assert usual_paper() == paper


def test_copies_reach_a_file(user, tmp_path):
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "copies.pdf"))
    printer.setCopyCount(3)
    send(Printout("", "A4", [lambda painter, area: painter.drawRect(area)] * 2).pictures(), page_area("A4"), printer)
    assert len(PdfReader(tmp_path / "copies.pdf").pages) == 6


@pytest.mark.parametrize(("system", "stopped"), [("win32", False), ("linux", True)])
def test_low_toner_on_windows_does_not_block_printing(monkeypatch, system, stopped):
    monkeypatch.setattr("sys.platform", system)
    assert is_stopped(QPrinter.PrinterState.Error) == stopped


def test_an_apostrophe_stays_in_a_files_name():
    assert file_stem("St Mary's fête") == "St Mary's fête"
