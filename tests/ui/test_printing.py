import ctypes
import os
import subprocess
import sys
import threading
from dataclasses import replace
from pathlib import Path

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QLocale
from PySide6.QtGui import QPicture
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit

from bingo_gui import Bingo, GameError, Prize, Programme, Step, load
from bingo_gui.ui.paper import card_order, card_sheets, paper_dialog
from bingo_gui.ui.paper.printer import send
from bingo_gui.ui.paper.printout import page_area
from tests.ui.paper import ask_for, cards_on, numbers_of, retype, save_pdf, short_night, words
from tests.ui.user import wait

ROOT = Path(__file__).parents[2]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems have a print dialog of their own")


@pytest.fixture
def organiser(start):
    user = start()
    user.workspace.saving.open_example(short_night())
    return user.settle()


@pytest.fixture
def printer_file(monkeypatch, tmp_path):
    """Print… finds a printer, which prints to this file."""

    def to_file(mode):
        printer = QPrinter(mode)
        printer.setOutputFileName(str(path))
        return printer

    path = tmp_path / "printer" / "job.pdf"
    path.parent.mkdir()
    to_file.PrinterMode, to_file.DuplexMode = QPrinter.PrinterMode, QPrinter.DuplexMode
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["Hall"])
    monkeypatch.setattr(paper_dialog, "QPrinter", to_file)
    return path


def send_to_printer(user):
    user.click("Print…")
    assert isinstance(user.dialog, QPrintDialog)
    user.click("&Print")


def sets_of(user):
    return [game.classroom.printed for game in user.whole.games]


def test_the_preview_follows_the_controls_and_shows_the_very_cards(user, tmp_path):
    dialog = ask_for(user, 9)
    first = dialog.preview.sheet.image
    assert (dialog.preview.place.text(), dialog.hint.text()[:18]) == ("Page 1 of 3", "9 cards (1 to 9). ")
    user.click("Next page")
    assert (user.settle().dialog.preview.place.text(), dialog.preview.sheet.image == first) == ("Page 2 of 3", False)
    user.click("6")
    assert user.settle().dialog.preview.place.text() == "Page 1 of 2"
    user.click("4")
    save_pdf(user, tmp_path / "cards.pdf")
    assert ask_for(user).preview.sheet.image == first  # now of the set that was kept


@pytest.mark.thorough
def test_4320_tickets_are_all_printed(start, tmp_path):
    user = start("uk-90", layout="strip")
    assert ask_for(user, 720).preview.place.text() == "Page 1 of 720"
    user.click("2")
    pdf = save_pdf(user, tmp_path / "strips.pdf")
    printed = user.room.printed
    assert (len(set(printed)), user.game.players, len(pdf.pages)) == (4320, 720, 360)
    assert cards_on(pdf.pages[-1])[720] == numbers_of(*printed[-6:])


@pytest.mark.parametrize(
    ("layout", "count", "said"),
    [
        ("ticket", 10_001, "A game's set holds up to 10,000 cards. There is room for 10,000."),
        ("strip", 1_667, "up to 10,000 tickets, which is 1,666 strips. There is room for 1,666."),
    ],
)
def test_past_the_limit_the_dialog_says_so(start, layout, count, said):
    user = start("uk-90", layout=layout)
    dialog = ask_for(user, count)
    assert dialog.hint.text().endswith(said)
    assert not any(button.isEnabled() for button in dialog.buttons)
    retype(user, dialog.count.box, "5")
    assert all(button.isEnabled() for button in dialog.buttons)


def test_a_file_that_would_hold_too_many_is_refused_beforehand(start):
    user = start()
    user.workspace.saving.open_example(Programme(steps=(Step(game=load("us-75")),) * 20))
    assert ask_for(user.settle(), 5_001).hint.text().endswith("up to 100,000 cards. There is room for 5,000.")


def test_more_cards_join_the_set_in_mid_game_and_differ_from_it(start, tmp_path):
    user = start(rows=1, columns=1, prizes=[Prize("One", ["full"])])
    ask_for(user, 12)
    save_pdf(user, tmp_path / "first.pdf")
    user.draw()
    first, calls = user.room.printed, user.shown.draws
    assert "only 20 different cards, so 21" in ask_for(user, 9, "More for the set").hint.text()
    ask_for(user, 8)
    pdf = save_pdf(user, tmp_path / "more.pdf")
    printed = user.room.printed
    assert (printed[:12], len(set(printed)), user.shown.draws, user.game.players) == (first, 20, calls, 20)
    assert cards_on(pdf.pages[0]) | cards_on(pdf.pages[1]) == {n: numbers_of(printed[n - 1]) for n in range(13, 21)}


def test_lost_cards_are_printed_again(user, tmp_path):
    ask_for(user, 9)
    save_pdf(user, tmp_path / "first.pdf")
    game, dialog = user.whole, ask_for(user)
    retype(user, dialog.serials, "10")
    assert dialog.hint.text().startswith("10 is not in the set")
    retype(user, dialog.serials, "7-8, 2")
    (page,) = save_pdf(user, tmp_path / "again.pdf").pages
    assert cards_on(page) == {n: numbers_of(game.classroom.printed[n - 1]) for n in (2, 7, 8)}
    assert user.whole == game


def test_six_tickets_on_a_page_are_always_a_true_strip(start, tmp_path):
    user = start("uk-90")
    dialog = ask_for(user)
    assert [each.text() for each in dialog.to_a_page.findChildren(QAbstractButton)] == ["1", "2", "4"]
    user.click("Use true strips of six instead")
    ask_for(user, 3)
    for serial, page in enumerate(save_pdf(user, tmp_path / "strips.pdf").pages, 1):
        assert sorted(cards_on(page)[serial]) == list(range(1, 91))
    assert (user.game.layout, user.game.players, serial) == ("strip", 3, 3)


def test_a_book_has_a_page_for_each_game_under_one_number(organiser, tmp_path):
    ask_for(organiser, 2)
    pages = list(save_pdf(organiser, tmp_path / "books.pdf").pages)
    ask_for(organiser, 1, "More for the set")
    pages += save_pdf(organiser, tmp_path / "more.pdf").pages
    night, sets = organiser.whole, sets_of(organiser)
    assert (len(pages), len(set(sum(sets, ())))) == (9, 54)
    for index, page in enumerate(pages):
        book, game = divmod(index, 3)
        assert cards_on(page) == {book + 1: numbers_of(*sets[game][6 * book : 6 * book + 6])}
        for part in night.name, f"Game {game + 1} of 3", night.games[game].name, "Name", "Full house: the whole card.":
            assert part in words(page)


def test_books_that_share_pages_come_apart_with_one_cut(organiser, tmp_path):
    ask_for(organiser, 3)
    organiser.click("2")
    pages = save_pdf(organiser, tmp_path / "books.pdf").pages
    assert [list(cards_on(page)) for page in pages] == [[1, 2]] * 3 + [[3]] * 3


def test_no_number_is_given_twice_when_one_game_has_more(organiser, tmp_path):
    ask_for(organiser)
    organiser.click("This game")
    ask_for(organiser, 2)
    save_pdf(organiser, tmp_path / "one.pdf")
    assert list(map(len, sets_of(organiser))) == [12, 0, 0]
    assert "sets run from 0 to 2" in ask_for(organiser, kind="More for the set").hint.text()


def test_a_mixed_night_prints_books_while_a_race_is_on_the_stage(user, tmp_path):
    games = load("penney"), load("us-75"), load("two-dice"), replace(load("uk-90"), layout="strip")
    user.workspace.saving.open_example(Programme(steps=tuple(Step(game=game) for game in games)))
    assert "picked cards are left out" in ask_for(user.settle(), 2).hint.text()
    assert len(save_pdf(user, tmp_path / "books.pdf").pages) == 4
    assert list(map(len, sets_of(user))) == [0, 2, 0, 12]
    ask_for(user, kind="The caller’s sheet")
    assert "A HHT, B THH" in words(save_pdf(user, tmp_path / "caller.pdf").pages[0])


def test_the_callers_sheet_lists_the_games_with_a_board_each(organiser, tmp_path):
    organiser.fill(organiser.window.programmes["plan"].interval.box, 15)
    ask_for(organiser, kind="The caller’s sheet")
    text = " ".join(map(words, save_pdf(organiser, tmp_path / "caller.pdf").pages))
    games = short_night().games
    assert all(f"Game {place} of 3 · {game.name}" in text for place, game in enumerate(games, 1))
    assert text.count(" ".join(map(str, range(1, 91)))) == 3
    assert text.count("Won by") == sum(len(game.prizes) for game in games)
    assert (text.count("interval"), "90 Now a 15-minute interval. Game 2 of 3" in text) == (1, True)
    assert sets_of(organiser) == [(), (), ()]


def test_several_prizes_each_have_a_line_in_type_that_can_be_read(start, tmp_path):
    user = start("tambola")
    ask_for(user, 1)
    starts = {}

    def note(text, outer, inner, font, size):
        starts[" ".join(text.split(":")[0].split())] = (
            size * abs(outer[0] * inner[0]),
            outer[4] + inner[4],
            outer[5] + inner[5],
        )

    save_pdf(user, tmp_path / "cards.pdf").pages[0].extract_text(visitor_text=note)
    rules = [starts[name] for name in user.game.prize_names]
    assert all(9 <= points <= 13 for points, *_ in rules)
    assert len(set(rules)) == 6


def test_rules_that_cannot_be_read_at_a_size_are_not_printed_at_it(start):
    user = start("us-75", prizes=[Prize(f"Prize {n}", ["XX/XX", "XXX"], also=["rows"]) for n in range(8)])
    assert max(ask_for(user)._cuts) < 4
    assert user.settle().dialog.preview.place.text() == "Page 1 of 30"


def test_words_and_markup_are_printed_as_typed(start, tmp_path):
    labels = ["<b>Cat", "Brown bear", "A & B", "Łoś"]
    user = start(Bingo(name="<i>Zoo", rows=2, columns=2, device="balls", labels=labels))
    ask_for(user, 1)
    text = words(save_pdf(user, tmp_path / "cards.pdf").pages[0])
    assert all(part in text for part in ("<i>Zoo", *labels))


@pytest.mark.parametrize(
    ("region", "size"),
    [("en_CA", (612, 792)), ("fr_CA", (612, 792)), ("es_MX", (612, 792)), ("en_US", (612, 792)), ("es_ES", (595, 842))],
)
def test_the_paper_follows_the_region(user, tmp_path, monkeypatch, region, size):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(region))
    ask_for(user, 1)
    box = save_pdf(user, tmp_path / "cards.pdf").pages[0].mediabox
    assert (round(box.width), round(box.height)) == size


def test_no_control_is_cut_off_on_a_small_screen(organiser, tmp_path):
    ask_for(organiser, 2)
    save_pdf(organiser, tmp_path / "books.pdf")
    dialog = ask_for(organiser)
    organiser.click("2")
    for kind in map(dialog.kind.itemText, range(dialog.kind.count())):
        ask_for(organiser, kind=kind)
        dialog.resize(940, 480)
        assert organiser.settle().dialog.size().toTuple() == (940, 480)
        for control in (each for form in (QAbstractButton, QComboBox, QLabel) for each in dialog.findChildren(form)):
            if control.isVisible():
                assert control.visibleRegion().boundingRect() == control.rect()
                assert control.height() >= max(control.minimumSizeHint().height(), 1)
        assert dialog.hint.height() >= dialog.hint.heightForWidth(dialog.hint.width())


def test_cards_are_dealt_and_painted_off_the_gui_thread(user, tmp_path, monkeypatch):
    threads = {}

    def watched(work):
        return lambda *given, **named: (
            threads.setdefault(work, []).append(threading.get_ident()) or work(*given, **named)
        )

    monkeypatch.setattr(card_order, "dealt_set", watched(card_order.dealt_set))
    monkeypatch.setattr(card_sheets, "paint_grid", watched(card_sheets.paint_grid))
    ask_for(user, 2)
    save_pdf(user, tmp_path / "cards.pdf")
    assert [threading.get_ident() in each for each in threads.values()] == [False, False]


@pytest.mark.parametrize("button", ["Stop", "Cancel"])
@pytest.mark.parametrize("where", ["file", pytest.param("printer", marks=on_linux)])
def test_a_print_that_is_stopped_leaves_nothing(user, printer_file, where, button):
    dialog = ask_for(user, 10_000)
    user.click("1")
    if where == "printer":
        send_to_printer(user)
    else:
        user.click("Save PDF…")
        user.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(printer_file))
        user.press("Return")
    wait(lambda: dialog.bar.value() > 0)
    user.click(button)
    user.workspace.jobs.wait_for("printing", lambda: None)
    assert (user.settle().room.printed, list(printer_file.parent.iterdir())) == ((), [])
    assert user.dialog is None if button == "Cancel" else dialog.hint.text().startswith("Stopped")


def test_a_pdf_that_cannot_be_saved_keeps_no_cards(user, tmp_path):
    dialog = ask_for(user, 2)
    user.click("Save PDF…")
    user.dialog.fileSelected.emit(str(tmp_path / "gone" / "cards.pdf"))
    user.dialog.reject()
    assert ("cannot be saved" in user.settle().dialog.hint.text(), user.room.printed) == (True, ())
    assert all(button.isEnabled() for button in dialog.buttons)


def test_with_no_printer_the_dialog_says_so(user, monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    dialog = ask_for(user)
    user.click("Print…")
    assert (user.dialog, dialog.hint.text()[:20]) == (dialog, "No printer is set up")


@on_linux
def test_a_printer_gets_the_cards_that_are_kept(user, printer_file):
    ask_for(user, 5)
    send_to_printer(user)
    printed = user.settle().room.printed
    first, second = map(cards_on, PdfReader(printer_file).pages)
    assert first | second == {n: numbers_of(printed[n - 1]) for n in range(1, 6)}
    assert user.note.startswith("Sent to job.pdf.")


@on_linux
def test_a_printer_that_gives_up_is_reported_and_no_cards_are_kept(user, printer_file, monkeypatch):
    monkeypatch.setattr(QPrinter, "newPage", lambda self: False)
    dialog = ask_for(user, 5)
    send_to_printer(user)
    assert (user.settle().room.printed, user.note) == ((), "")
    assert "did not take the pages: it gave up at page 2." in dialog.hint.text()


@on_linux
def test_a_refusal_that_only_cups_knows_of_is_reported(qapp, tmp_path, monkeypatch):
    """Qt hands over the job as the painter ends. Here no CUPS server is listening."""
    assert os.environ["CUPS_SERVER"].endswith("no-printers")
    path, printer = tmp_path / "job.pdf", QPrinter()
    printer.setOutputFileName(str(path))
    hand_over = ctypes.CDLL("libcups.so.2").cupsPrintFile
    monkeypatch.setattr(QPrinter, "outputFormat", lambda _: QPrinter.OutputFormat.NativeFormat)
    monkeypatch.setattr(QPrinterInfo, "state", lambda _: QPrinter.PrinterState.Idle)
    monkeypatch.setattr(QPrinter, "printerState", lambda _: hand_over(b"Hall", bytes(path), b"Cards", 0, None))
    with pytest.raises(GameError, match="did not take the pages") as refusal:
        send([QPicture()], page_area("A4"), printer)
    assert ": it " not in str(refusal.value)  # the reason is in the words of CUPS


# Prints three books, and then calls a number at each line that it is sent.
ORGANISER = """
import sys
from pathlib import Path
from bingo_gui.workspace.jobs.worker import Worker
from tests.ui.paper import ask_for, save_pdf, short_night
from tests.ui.user import User, wait

folder = Path(sys.argv[1])
user = User(worker=Worker(), folder=folder / "settings")
user.workspace.saving.open_example(short_night())
ask_for(user.settle(), 3)
save_pdf(user, folder / "books.pdf")
user.workspace.programme.go_to(1)
print("printed", flush=True)
for _ in sys.stdin:
    user.settle().draw()
    print(user.workspace.round.shown.draws[-1], flush=True)
"""


def test_a_strip_read_from_the_pdf_wins_and_its_claim_is_upheld_after_the_app_is_killed(start, tmp_path):
    command = [sys.executable, "-c", ORGANISER, tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=ROOT) as app:

        def call():
            print(file=app.stdin, flush=True)
            return numbers[int(app.stdout.readline())]

        numbers = short_night().games[1].draws_with.numbers
        try:
            assert app.stdout.readline() == "printed\n"
            strip = cards_on(PdfReader(tmp_path / "books.pdf").pages[4])[2]  # the second book's second game
            rows, called = [set(strip[first : first + 5]) for first in range(0, 90, 5)], []
            while not any(row <= set(called) for row in rows):
                called.append(call())
            call()  # the claim is late, and the last call is the only one that a kill may lose
        finally:
            app.kill()
    user = start(folder=tmp_path / "settings", seed=2)
    claims = []
    user.workspace.round.check(1, claims.append)
    wait(lambda: claims)
    assert user.workspace.state.place == 1
    assert f"Strip 2 completed Line on call {len(called)}" in claims[0].verdict.text
