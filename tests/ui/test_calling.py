from dataclasses import replace

import pytest
from python_calamine import CalamineWorkbook

from bingo_gui import Programme, Step, load
from bingo_gui.model.cards.card import text_grid
from bingo_gui.workspace.state import Policy
from tests.thorough import thorough
from tests.ui.lettering import painted_text, written_text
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
    return user.dialog.verdict.text(), [b.text() for b in user.dialog._buttons if b.isVisible()]


def log(user):
    entries = user.window.programmes["call"].log.list
    return [entries.item(row).text() for row in range(entries.count())]


def test_an_unsold_card_cannot_win(caller):
    page = caller.window.programmes["call"]
    caller.fill(page.sold, "2 to 9")
    assert page.in_play.text() == "9 was not printed. The numbers run from 1 to 3. Nothing is changed."
    caller.press("Backspace")
    caller.type(" 3\n")
    assert caller.settle().shown.draws == ()
    assert page.in_play.text() == "2 cards in play."
    assert [game.classroom.sold for game in caller.whole.games] == [((2, 3),)] * 2
    call(caller, 4, 5, 6)
    assert page.news.text() == "Playing for Line."
    verdict, offers = claim(caller, 1)
    assert verdict.startswith("No. Card 1 was not sold")
    assert (offers, caller.dialog.luck.text(), caller.dialog.preview.shown) == ([], "", None)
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
    assert user.dialog.luck.text() == "Only 1 in 380 cards wins that soon."


def test_the_hall_learns_of_a_win_only_from_a_checked_claim(caller):
    caller.press("Shift+F5")
    hall = caller.audience.for_hall
    call(caller, 1, 2, 3, 20)
    assert "Card 1 and Card 2 won it on call 3" in caller.window.programmes["call"].news.text()
    assert (hall.winners.isVisible(), hall.calls.calls.rule) == (False, "Line: any row.")
    assert caller.stage.bingo.cards.heading == "Line: any row"
    assert claim(caller, 3) == ("Not yet. Card 3 has not won after 4 calls.", [])
    caller.press("Esc")
    assert claim(caller, 2) == ("Yes! Card 2 won Line on call 3. The claim is 1 call late.", ["Give Line"])
    assert not hall.winners.isVisible()
    caller.click("Give Line")
    assert claim(caller, 1)[1] == ["Share Line"]
    caller.click("Share Line")
    wait(lambda: len(hall.winners.faces) == 2)
    assert hall.winners.headline == "Card 2 and Card 1 share Line!"
    assert hall.winners.faces[0].view.cells == sum(text_grid(CARDS[1]), ())
    assert log(caller)[0] == "Game 1, Line: Card 1, call 3 (late)"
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
    assert log(caller) == ["Game 1, Line: Card 2, call 3", "Game 1, Line: Card 1, call 3"]
    caller.click("Withdraw the chosen prize")
    assert log(caller) == ["Game 1, Line: Card 1, call 3"]
    caller.click("Export…")
    caller.click("Save as workbook…")
    caller.name_file(tmp_path / "winners.xlsx")
    rows = CalamineWorkbook.from_path(tmp_path / "winners.xlsx").get_sheet_by_index(0).to_python()
    assert rows[1:] == [[1, "First", 1, "Line", "Card 1", 3, 3, 1]]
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
    assert (hall.winners.headline, hall.winners.faces) == ("Line is won!", [])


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
