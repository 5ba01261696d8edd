from bingo_gui import exact, load
from bingo_gui.model.cards.card import grid_text
from tests.ui.user import wait


def click_card(user, place):
    cards = user.settle().stage.bingo.cards
    user.click(cards, cards.places[place].center())
    return bubble(user)


def bubble(user):
    text = user.settle().stage.bingo.luck.text
    return text.text() if text.isVisible() else ""


def test_a_click_after_a_win_asks_how_lucky_a_card_was(start):
    user = start(players=28)
    user.draw()
    assert click_card(user, 0) == ""
    user.finish_game()
    win, cards = user.shown.wins[0], user.stage.bingo.cards
    happened = f"Card {win.players[0] + 1} won Line on draw {win.draw}."
    chance = sum(exact(load("icosahedron"))[0].pmf[: win.draw])
    assert (cards.aside, "lucky" in cards.toolTip()) == ("Lucky? Click a card", True)
    assert click_card(user, 0) == f"{happened} A win that soon comes only 1 time in {1 / chance:.0f}."
    user.press("H")
    assert bubble(user) == f"{happened} Predict first. How lucky is that?"
    user.press("H")
    assert f"After draw {win.draw}, " in click_card(user, -1)
    assert click_card(user, -1) == ""
    assert click_card(user, 0)
    user.workspace.saving.open_example(load("penney"))
    assert bubble(user) == ""


def test_any_dealt_card_can_be_asked_for_by_its_number(start):
    user = start(players=500)
    user.finish_game()
    user.press("B")
    user.type("499")
    wait(lambda: user.dialog.luck.text().endswith("."))
    assert user.dialog.luck.text().count(", Card 499 has ") == 1
    user.press("Esc", "H", "B")
    user.type("499")
    wait(user.dialog.luck.text)
    assert user.dialog.luck.text().endswith(". Predict first. How lucky is that?")


def test_a_dealt_card_is_never_judged_in_place_of_a_printed_one(user):
    user.workspace.paper.use_printed({0: (grid_text(((1, 2, 3), (4, 5, 6), (7, 8, 9))),)})
    user.settle().menu("Game", "Play the printed cards")
    user.settle().press("B")
    assert (user.dialog.number.isEnabled(), "out of play" in user.dialog.verdict.text()) == (False, True)
