import random

import pytest
from PySide6.QtWidgets import QApplication

from bingo_gui import exact, load
from bingo_gui.model.words import percent
from tests.positions import live_odds


def click_cell(user, player, cell):
    user.click(user.settle().stage.bingo.cards, user.stage.bingo.cards.cell_rect(player, cell).center())


def test_picking_keeps_the_cards_on_the_stage_and_makes_them_editable(start):
    user = start(players=3)
    dealt = [view.cells for view in user.shown.cards]
    user.click("Pick own cards")
    assert [card.cells for card in user.game.cards] == dealt
    click_cell(user, 1, 7)
    user.type("17\n4\n")
    user.click(user.settle().stage.bingo.board, user.stage.bingo.board.cell_rect(20).center())
    assert user.game.cards[1].cells[7:] == (17, 4)
    assert user.game.cards[2].cells[0] == 20
    user.press(*["Ctrl+Z"] * 3)
    assert [card.cells for card in user.game.cards] == dealt


@pytest.mark.parametrize(("entry", "reason"), [("7", "from 1 to 6"), ("4", "twice")])
def test_a_wrong_entry_is_marked_where_it_stands(start, entry, reason):
    user = start("card-cycle")
    click_cell(user, 0, 0)
    user.type(f"{entry}\n")
    editor = user.stage.bingo.editor
    assert reason in editor.reason.text()
    assert editor.reason.isVisible()
    assert editor.box.geometry() == user.stage.bingo.cards.cell_rect(0, 0).toRect()
    user.press("Esc")
    assert (user.game, editor.reason.isVisible()) == (load("card-cycle"), False)


def test_add_name_copy_shuffle_and_remove(start):
    user = start("two-dice")
    user.click("Add")
    user.fill(user.designer.bingo.picked.name, "Ada L")
    user.click("Copy")
    user.click("Shuffle")
    ada, copy = user.game.cards[3:]
    assert (ada.name, copy.name, sorted(copy.picks)) == ("Ada L", "Ada L (2)", sorted(ada.picks))
    assert copy.picks != ada.picks
    user.fill(user.designer.bingo.picked.name, "Bell")
    assert "must differ" in user.note
    user.click("Remove")
    assert user.game.cards[3:] == (ada,)


def test_paste_a_class_see_the_favourite_and_move_the_chances(user):
    rng = random.Random(3)
    rows = [[f"Pupil {n}", *rng.sample(range(1, 21), 9)] for n in range(30)]
    QApplication.clipboard().setText("\n".join("\t".join(map(str, row)) for row in rows))
    user.press("Ctrl+V")
    user.settle().press("Return")
    user.tab("Winners")
    chances = exact(user.game)[0].share
    assert user.figure.sentence.startswith(f"{max(chances, key=chances.get)} is the favourite")
    assert list(user.series("Exact").y) == pytest.approx(sorted(chances.values(), reverse=True))
    click_cell(user, 0, 4)
    user.type(f"{min(set(range(1, 21)) - set(rows[0][1:]))}\n")
    after = exact(user.game)[0].share["Pupil 0"]
    assert after != chances["Pupil 0"]
    assert user.figure.chart.mark.text == f"Pupil 0: {percent(after)}"


def test_live_odds_follow_each_draw_and_can_be_switched_off(start):
    user = start("two-dice")
    seen = set()
    for _ in range(4):
        user.draw()
        odds = live_odds(user.game, 0, [[face + 2 for face in user.shown.draws]])
        assert [face.odds for face in user.stage.bingo.cards.faces] == [percent(chance) for chance in odds]
        seen.add(tuple(odds))
    assert len(seen) > 1
    user.menu("View", "Live odds")
    assert {face.odds for face in user.stage.bingo.cards.faces} == {""}


def test_renaming_keeps_the_simulated_games_and_the_chances(start):
    user = start("two-dice")
    user.click("+100")
    user.tab("Winners")
    chances = [values for _, *values in user.figure.facts]
    user.fill(user.designer.bingo.picked.name, "Zed")
    assert "Zed" in user.figure.chart.x.names
    assert ([values for _, *values in user.figure.facts], user.totals.games) == (chances, 100)
