from contextlib import contextmanager
from dataclasses import replace

import pytest
from numpy.random import default_rng
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QApplication, QPushButton
from python_calamine import CalamineWorkbook

from bingo_gui import Programme, Step, exact, load
from bingo_gui.files.games.game_file import save
from bingo_gui.model.cards.card import text_grid
from bingo_gui.model.words import money, percent
from bingo_gui.ui.audience.voice import spoken
from bingo_gui.workspace.sitting.paper import dealt_set
from bingo_gui.workspace.state import Policy
from tests.thorough import thorough
from tests.ui.lettering import painted_text, written_text
from tests.ui.paper import ask_for, retype, save_pdf, words
from tests.ui.user import wait

# Cards 1 and 2 share a top row, which card 3 has too, but for its last number.
CARDS = "1 2 3 / 4 5 6 / 7 8 9", "1 2 3 / 10 11 12 / 13 14 15", "1 2 16 / 17 18 19 / 20 9 8"
PRIZES = [{"name": "Line", "patterns": ["rows"]}, {"name": "House", "patterns": ["full"]}]


@pytest.fixture
def caller(start, tmp_path):
    user = start(folder=tmp_path / "settings")
    game = replace(load("icosahedron"), device="balls", players=3, prizes=PRIZES, classroom={"printed": CARDS})
    steps = Step(game=replace(game, name="First")), Step(game=replace(game, name="Second"))
    user.workspace.saving.open_example(Programme(name="Fair", seconds_per_draw=30, seconds_per_prize=60, steps=steps))
    user.settle().click("Call")
    return user


def call(user, *numbers):
    if not user.workspace.round.real_dice.value:
        user.press("D")
    user.type("".join(f"{number}\n" for number in numbers))
    user.settle()


def claim(user, card):
    """The verdict, and what can be given."""
    user.press("B")
    user.type(str(card))
    wait(lambda: f"Card {card} " in user.dialog.verdict.text())
    return user.dialog.verdict.text(), offers(user)


def offers(user):
    return [user.dialog._button.text()] if user.dialog._button.isVisible() else []


def log(user):
    entries = user.window.programmes["call"].log.list
    return [entries.item(row).text().replace("\N{LINE SEPARATOR}", ": ") for row in range(entries.count())]


def test_an_unsold_card_cannot_win(caller):
    page = caller.window.programmes["call"]
    caller.fill(page.sold, "2 to 9")
    assert page.in_play.text() == "9 is not in the set. Its numbers run from 1 to 3. Nothing is changed."
    caller.press("Backspace")
    caller.type(" 3\n")
    assert caller.settle().shown.draws == ()
    assert page.in_play.text() == "In play: 2."
    assert [game.classroom.sold for game in caller.whole.games] == [((2, 3),)] * 2
    call(caller, 4, 5, 6)
    assert page.news.text() == "Playing for Line."
    verdict, offered = claim(caller, 1)
    assert verdict.startswith("Card 1 was not sold")
    assert (offered, caller.dialog.luck.text(), caller.dialog.preview.shown) == ([], "", None)
    caller.press("Esc")
    caller.click("Plan")
    caller.click("Players in every game: more")
    assert (caller.room.sold, caller.window.programmes["plan"].players.box.value()) == (((2, 3),), 3)


def test_a_late_claims_luck_is_that_of_the_prize_claimed(start):
    """A given row is the first three of 20 balls once in 1,140 games, and a card has three rows."""
    user = start(device="balls", players=3, prizes=PRIZES, classroom={"printed": CARDS})
    user.workspace.round.in_hall.set(True)
    call(user, 1, 2, 3, 20)
    claim(user, 1)
    wait(user.dialog.luck.text)
    assert user.dialog.luck.text() == "A win that soon comes only 1 time in 380."


def test_the_hall_learns_of_a_win_only_from_a_checked_claim(caller):
    caller.press("Shift+F5")
    hall = caller.audience.for_hall
    call(caller, 1, 2, 3, 20)
    assert "Can claim since call 3: Card 1, Card 2." in caller.window.programmes["call"].news.text()
    assert (hall.winners.isVisible(), hall.calls.calls.rule) == (False, "Line: any row.")
    assert caller.stage.bingo.cards.heading == "Line: any row"
    assert claim(caller, 3) == ("Not yet. Card 3 has not completed Line.", [])
    caller.press("Esc")
    assert claim(caller, 2) == ("Late. Card 2 completed Line on call 3, 1 call ago.", ["Give Line"])
    assert not hall.winners.isVisible()
    caller.click("Give Line")
    assert claim(caller, 1)[1] == ["Share Line"]
    caller.click("Share Line")
    wait(lambda: len(hall.winners.faces) == 2)
    assert hall.winners.headline == "Card 2 and Card 1 share Line!"
    assert hall.winners.faces[0].view.cells == sum(text_grid(CARDS[1]), ())
    assert log(caller)[0] == "Game 1, Line, call 3 (late): Card 1"
    assert caller.settle().stage.bingo.cards.heading.startswith("House")
    call(caller, 16)
    assert (hall.winners.isVisible(), hall.calls.calls.rule) == (False, "House: the whole card.")
    assert claim(caller, 3)[1] == []  # its line came after the prize had gone


def test_the_halls_screen_is_the_same_whether_or_not_a_card_has_won(caller):
    call(caller, 1, 2, 3)
    view = caller.present()
    view.note.hide()
    won = caller.settle().audience.grab().toImage()
    caller.workspace.paper.sell(((3, 3),))
    view.note.hide()
    assert not caller.settle().shown.wins[0]
    assert view.grab().toImage() == won


def test_a_wrong_award_is_taken_back_even_from_a_later_game_and_the_log_is_exported(caller, tmp_path):
    call(caller, 1, 2, 3)
    for card, offer in (1, "Give Line"), (2, "Share Line"):
        claim(caller, card)
        caller.click(offer)
    caller.press("Ctrl+N")
    assert (caller.settle().game.name, caller.shown.draws) == ("Second", ())
    assert caller.note == "Game 1 still has a prize to give."
    assert log(caller) == ["Game 1, Line, call 3: Card 2", "Game 1, Line, call 3: Card 1"]
    caller.click("Withdraw the chosen prize")
    assert log(caller) == ["Game 1, Line, call 3: Card 1"]
    caller.click("Export…")
    caller.click("Save as workbook…")
    caller.name_file(tmp_path / "winners.xlsx")
    rows = CalamineWorkbook.from_path(tmp_path / "winners.xlsx").get_sheet_by_index(0).to_python()
    assert rows[1:] == [[1, "First", 1, "Line", "Card 1", 3, 3, 1, "", ""]]
    caller.press("Ctrl+N")
    assert caller.note == "This is the night's last game."


def test_a_restart_resumes_at_the_same_game_and_call(caller, start, tmp_path):
    caller.press("Ctrl+N")
    caller.settle().draw(5)
    before = caller.shown
    caller.window.close()
    user = start(folder=tmp_path / "settings")
    assert (user.game.name, user.shown, user.workspace.round.policy is Policy.HALL) == ("Second", before, True)
    wait(lambda: "The night should end at about" in user.window.programmes["call"].end.text())


def test_play_keeps_the_chosen_pace_and_a_key_only_stops_it(caller):
    caller.press("P")
    wait(lambda: caller.shown.draws)
    assert caller.window._pacer._rest.interval() > 25_000
    caller.press("Space")
    assert (caller.settle().workspace.round.playing, len(caller.shown.draws)) == (False, 1)


def test_a_night_is_planned_from_the_game_in_hand(start):
    user = start("us-75")
    user.night("Plan your own, from this game")
    plan = user.window.programmes["plan"]
    user.fill(plan.title, "Fair")
    user.click("Add a game")
    user.click("Change this game's rules")
    user.example(load("uk-90").name)
    user.click("Plan")
    user.fill(plan.name, "Big one")
    user.fill(plan.players.box, 40)
    user.fill(plan.pace.box, 12)
    night = user.whole
    assert (night.name, night.seconds_per_draw, user.settle().charts.tab.title) == ("Fair", 12, "Plan")
    assert [(game.layout, game.players) for game in night.games] == [("columns", 40), ("ticket", 40)]
    assert night.games[1].name == "Big one"


@pytest.mark.parametrize("size", [(1024, 768), thorough((1920, 1080))], ids=str)
@pytest.mark.parametrize("night", ["uk-night", "us-night"])
def test_a_halls_board_fills_the_width_and_can_be_read(user, monkeypatch, night, size):
    user.night(load(night).name)
    hall = user.settle().present(size).for_hall
    with painted_text(monkeypatch) as painted:
        user.draw(7)
        hall.grab()
    assert {text: pixels for text, pixels in painted | written_text(hall) if pixels < size[1] / 36} == {}
    assert hall.board.width() > 0.95 * size[0]
    if night == "us-night":
        assert hall.board.cells[:: hall.board.columns] == list("BINGO")
    user.click(hall.calls, hall.calls.recent.center())
    assert hall.board.cells[:8] == [*user.shown.draws, None]


def test_a_hall_with_cards_of_its_own_has_its_claims_checked_by_eye(user):
    user.night(load("uk-night").name)
    hall = user.settle().present().for_hall
    user.draw(5)
    user.press("B")
    user.click("Give Line")
    assert (hall.winners.headline, hall.winners.faces) == ("Line: we have a winner!", [])


def test_present_shows_printed_cards_a_halls_screen(start):
    user = start(players=3, classroom={"printed": CARDS})
    assert user.present().for_hall.isVisible()
    user.menu("More", "Call for a hall")
    assert user.audience.for_class.isVisible()
    user.press("Esc")
    assert user.workspace.round.policy is not Policy.HALL


def test_a_change_of_players_leaves_the_calls_of_a_hall_with_its_own_cards(user):
    user.night(load("uk-night").name)
    user.settle().draw(3)
    user.press("Down")
    user.fill(user.window.programmes["plan"].players.box, 50)
    assert (len(user.settle().shown.draws), user.stage.bingo.cards.isVisible()) == (3, False)
    assert [game.players for game in user.whole.games] == [120, *[50] * 5]


def test_a_key_that_is_held_acts_once(caller):
    caller.hold("Space")
    assert len(caller.shown.draws) == 1
    caller.hold("F5", 2)
    assert caller.settings.presenting.value


def test_a_tie_is_called_a_tie_and_a_late_claim_late(caller):
    call(caller, 1, 2, 3)
    assert claim(caller, 1) == ("Yes! Card 1 completed Line on call 3.", ["Give Line"])
    caller.click("Give Line")
    assert claim(caller, 2) == ("Ties. Card 2 completed Line on call 3 too.", ["Share Line"])
    assert caller.dialog.preview.shown[1].view.lit == {0, 1, 2}
    caller.press("Esc")
    call(caller, 16, 20)
    assert claim(caller, 2) == ("Late. Card 2 completed Line on call 3, 2 calls ago.", ["Share Line"])
    caller.choose(caller.dialog.prize, "House")
    wait(lambda: caller.dialog.verdict.text() == "Not yet. Card 2 has not completed House.")
    caller.press("Esc")
    assert claim(caller, 3) == ("Not yet. Card 3 has not completed House.", [])
    caller.choose(caller.dialog.prize, "Line")
    wait(lambda: caller.dialog.verdict.text() == "Late. Card 3 completed Line on call 4, but it went on call 3.")
    assert offers(caller) == []


def test_the_stage_and_the_log_agree_on_when_a_prize_was_won(caller):
    call(caller, 4, 5, 6)
    assert caller.stage.device.caption == "Call 3: 6. Can claim: Card 1."
    call(caller, 10, 11, 12)
    assert claim(caller, 2)[0] == "Yes! Card 2 completed Line on call 6. Another card completed it first, on call 3."
    caller.click("Give Line")
    assert caller.settle().stage.bingo.cards.heading.endswith("(Line won on call 6)")
    assert log(caller) == ["Game 1, Line, call 6: Card 2"]


def test_a_shops_card_is_checked_by_its_numbers_clear_of_a_large_board(caller):
    call(caller, 7, 8)
    caller.click("Their own cards")
    call(caller, 9, 20)
    assert (caller.workspace.round.cards, len(caller.shown.draws)) == (None, 4)
    board = caller.stage.bingo.board
    caller.click("Check a claim…")
    assert board.cell_rect(1).width() > 40
    assert not caller.dialog.geometry().intersects(QRect(board.mapToGlobal(QPoint()), board.size()))
    for typed, verdict in {
        "7 8 13": "Not yet. 13 has not been called.",
        "7, 8, 8": "Not yet. Called so far: 2 of the 3 that Line needs.",
        "7 8 9": "Late. The card completed Line on call 3, 1 call ago.",
        "20 8 7": "Yes! The card completed Line on call 4.",
    }.items():
        retype(caller, caller.dialog.number, typed)
        assert (caller.dialog.verdict.text(), bool(offers(caller))) == (verdict, not verdict.startswith("Not"))
    caller.click("Give Line")
    caller.click("Our books")
    caller.click("The app calls")
    caller.draw()
    assert (caller.workspace.round.cards.count, len(caller.shown.draws), len(log(caller))) == (3, 5, 1)
    assert [each.text() for each in caller.window.findChildren(QPushButton)].count("Take back") == 1


def test_a_nights_accounts_add_up_with_a_jackpot_and_a_shared_prize(caller, tmp_path):
    caller.click("Plan")
    plan = caller.window.programmes["plan"]
    caller.fill(plan.price, "40")
    caller.fill(plan.values.boxes[0], "10.01")
    caller.fill(plan.values.boxes[1], "20")
    caller.click("The same in every game")
    caller.settle().click("Jackpot")
    caller.settle().click(caller.charts.summary.offer)
    limit = caller.game.prizes[2].within
    caller.fill(plan.values.boxes[2], "50")
    caller.click("Money")
    assert caller.facts["Profit"] == [money(59.98), money(9.98)]
    assert caller.facts["Break-even"] == ["2", "3"]
    chance = percent(sum(exact(caller.game)[1].pmf[:limit]))
    assert caller.figure.verdict == f"Game 1: the chance that Jackpot is won by call {limit} is {chance}."
    ask_for(caller)
    assert f"Pays {money(50)} within {limit} calls" in words(save_pdf(caller, tmp_path / "books.pdf").pages[0])
    caller.click("Call")
    caller.press("Shift+F5")
    call(caller, 1, 2, 3)
    for card, offer in (1, "Give Line"), (2, "Share Line"):
        claim(caller, card)
        caller.click(offer)
    page, at_stake = caller.window.programmes["call"], f"Jackpot: {money(50)} if won by call {limit}."
    call(caller, 4, 5, 6, 7, 8)
    assert at_stake in page.news.text()
    assert at_stake in caller.audience.for_hall.calls.calls.rule
    call(caller, 9)
    assert claim(caller, 1)[0].endswith(f"within the limit of {limit}, so Jackpot is paid.")
    caller.click("Give House")
    caller.fill(page.log.name, "=Mrs Okafor")
    assert caller.workspace.round.is_over
    assert page.log.accounts.text() == f"Taken {money(120)}, paid {money(80.01)}, left {money(39.99)}."
    caller.click("Export…")
    caller.click("Save as workbook…")
    caller.name_file(tmp_path / "winners.xlsx")
    book = CalamineWorkbook.from_path(tmp_path / "winners.xlsx")
    winners, accounts = (book.get_sheet_by_index(place).to_python()[1:] for place in (0, 1))
    assert [row[-2:] for row in winners] == [["", 5.01], ["", 5], ["=Mrs Okafor", 20], ["=Mrs Okafor", 50]]
    assert accounts[:3] == [["Takings", 120], ["Prizes paid", 80.01], ["Profit", 39.99]]
    assert accounts[3:] == [["Books sold", 120 / caller.whole.price], ["Date", caller.state.sitting.date.isoformat()]]
    save(caller.whole, tmp_path / "night.toml")
    assert load(tmp_path / "night.toml") == caller.whole
    caller.click("Withdraw the chosen prize")
    assert len(log(caller)) == 2


def test_a_jackpot_is_not_paid_past_its_limit(caller):
    caller.workspace.programme.set_jackpot(9)
    call(caller, 1, 2, 3)
    claim(caller, 1)
    caller.click("Give Line")
    call(caller, 20, 4, 5, 6, 7, 8, 9)
    assert "Jackpot: not paid after call 9." in caller.window.programmes["call"].news.text()
    assert claim(caller, 1)[0].endswith("past the limit of 9, so Jackpot is not paid.")
    caller.click("Give House")
    assert (len(log(caller)), caller.workspace.round.is_over) == (2, True)


def test_an_interval_lengthens_the_night(caller):
    caller.click("Plan")
    before = float(caller.facts["Mean"][0])
    caller.fill(caller.window.programmes["plan"].interval.box, 15)
    assert (float(caller.facts["Mean"][0]), caller.facts["Interval"]) == (pytest.approx(before + 15), ["15"])


def test_nicknames_are_shown_and_spoken_in_every_game(caller):
    caller.click("Nicknames…")
    QApplication.clipboard().setText("1 Kelly's eye\n11, Legs eleven\n99 Too high")
    caller.click(caller.dialog.box)
    caller.press("Ctrl+V")
    assert caller.dialog.reading.text() == "2 numbers have nicknames. 1 line is left out. Line 3: 99 cannot come up."
    caller.click("Use these")
    caller.press("Ctrl+N", "Shift+F5")
    call(caller, 11)
    assert caller.stage.device.caption == "Call 1: 11 – Legs eleven."
    assert caller.audience.for_hall.calls.calls.nickname == "Legs eleven"
    assert (spoken(caller.game, 10), spoken(caller.game, 1)) == ("Legs eleven, 11", "2")
    caller.workspace.design.change("Numbers", numbers=(0, 10))
    assert caller.game.nicknames == ("", "Kelly's eye", *[""] * 9)


def test_bought_cards_play_under_their_own_serials_this_month_and_next(caller, tmp_path):
    (tmp_path / "set.csv").write_text(
        "A-0907,1,2,3,4,5,6,7,8,9\nA-0905,9,8,7,10,11,12,13,14,15\nA-0906,9,8,7,1,2,3,4,5,6"
    )
    caller.click("Print")
    caller.click("Read in cards that you bought…")
    caller.name_file(tmp_path / "set.csv")
    caller.click("Use 3 bought cards")
    assert caller.settle().note == "These cards play in 2 games."
    caller.click("Call")
    page = caller.window.programmes["call"]
    caller.fill(page.sold, "a-905 - A-906")
    assert (caller.room.sold, page.sold.text()) == (((2, 3),), "A-0905-A-0906")
    call(caller, 7, 8, 9)
    assert claim(caller, "A-0905") == ("Yes! Card A-0905 completed Line on call 3.", ["Give Line"])
    caller.click("Give Line")
    assert (log(caller), caller.room.awards[0].card) == (["Game 1, Line, call 3: Card A-0905"], 2)
    save(caller.whole, tmp_path / "night.toml")
    assert load(tmp_path / "night.toml").games[1].classroom.serials == ("A-0907", "A-0905", "A-0906")
    caller.click("Plan")
    caller.click("Run this night again")
    room = caller.settle().room
    assert (room.serials, room.sold, room.awards) == (("A-0907", "A-0905", "A-0906"), (), ())
    assert caller.workspace.round.cards.count == 3


def test_the_screen_stays_awake_only_while_a_room_is_watching(user, monkeypatch):
    held = []

    @contextmanager
    def presenting(on_fail):
        held.append(True)
        yield
        held.pop()

    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    user.press("F5")
    wait(lambda: held)
    user.press("Esc")
    wait(lambda: not held)


def test_the_audiences_window_is_its_own_and_comes_back_only_after_a_crash(caller, start, tmp_path, monkeypatch):
    caller.press("Shift+F5")
    assert (caller.audience.isVisible(), caller.audience.parentWidget()) == (True, None)
    monkeypatch.setattr(caller.window.projector, "close", caller.audience.close)
    caller.audience.closed.disconnect()
    caller.close()
    again = start(folder=tmp_path / "settings")
    assert again.audience.isVisible()
    again.close()
    assert start(folder=tmp_path / "settings").audience is None


def test_a_lettered_board_stands_upright_beside_the_cards_and_takes_clicks(user):
    user.night("US night")
    user.workspace.paper.use_printed({0: dealt_set(user.game, (), 2, default_rng(1))})
    user.settle().click("Call")
    user.click("A real machine")
    board = user.settle().stage.bingo.board
    first, second, sixteenth = map(board.cell_rect, (1, 2, 16))
    assert (first.x(), first.y(), first.width() > 60) == (second.x(), sixteenth.y(), True)
    user.click(board, board.cell_rect(47).center())
    assert [user.game.faces[face] for face in user.settle().shown.draws] == ["47"]


def test_editing_a_later_game_does_not_skip_the_hall_to_it(user):
    user.night("US night").workspace.programme.go_to(5)
    user.click("Call")
    assert user.state.place == 0
    user.press("PgDown")
    user.click("Plan")
    user.workspace.programme.go_to(4)
    user.click("Call")
    assert user.state.place == 1


def test_going_back_to_our_books_keeps_the_game_and_does_not_say_otherwise(caller):
    call(caller, 7)
    caller.click("Their own cards")
    call(caller, 8)
    caller.click("Our books")
    assert (len(caller.settle().shown.draws), "put aside" in caller.note) == (2, False)
