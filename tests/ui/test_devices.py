"""Setting up devices, entering a class and finding its best card, by clicks and keys."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from bingo_gui import Bingo, Prize, exact, load
from bingo_gui.model.words import percent
from tests.ui.user import wait

WORDS = [f"word {n}" for n in range(30)]


def test_product_bingo_with_a_third_die_of_its_own_faces(user):
    section = user.designer.bingo.device
    user.click("Dice")
    user.choose(section.dice.combine, "Multiply them")
    assert (user.game.rules, section.hint.text()[:10]) == (load("product-dice").rules, "18 results")
    user.menu("Die 2", "d20: 1 to 20")
    user.click("Add a die")
    assert ("999" in user.note, user.game.dice) == (True, (6, 20))
    user.choose(section.dice.combine, "Add them")
    user.click("Add a die")
    user.menu("Die 3", "Other sides or faces…")
    user.type("0 1\n")
    assert (user.game.dice, user.game.numbers) == ((6, 20, (0, 1)), (2, 27))
    assert user.facts["Mean"][0] == f"{exact(user.game)[0].mean:.2f}"


def test_a_spinners_sectors_are_typed_and_dragged(user):
    editor = user.designer.bingo.device.weights
    user.click("Spinner")
    user.fill(editor.typed, "1 1 1 1")
    assert (user.game.numbers, user.game.draw_kind) == ((1, 4), "spin")
    user.drag(editor.wheel, *(editor.wheel.point_at(turn) for turn in (0.25, 0.3, 0.375)))
    assert user.game.weights == (3, 1, 2, 2)
    user.press("Ctrl+Z")
    assert user.game.weights == (1, 1, 1, 1)
    user.fill(editor.typed, "1 x")
    assert ("whole numbers" in user.note, editor.typed.text()) == (True, "1 1 1 1")


def test_a_bag_gets_more_balls_of_a_number_by_a_drag(user):
    bars = user.designer.bingo.device.weights.bars
    user.click("Balls")
    user.click("More of each…")
    user.drag(bars, bars.bar_rect(2, 1).center(), bars.bar_rect(2, 4).topLeft())
    assert (user.game.weights[:4], user.game.draws_with.total) == ((1, 1, 4, 1), 23)


def test_a_race_uses_the_same_spinner(start):
    user = start("penney")
    user.click("Spinner")
    user.fill(user.designer.race.weights.typed, "1 2 5")
    user.fill(user.designer.race.faces, "R G B Y")
    assert (user.game.faces, user.game.weights, user.game.players[0].pattern) == (tuple("RGBY"), (1, 2, 5, 1), "RRG")


def test_a_pasted_list_makes_word_bingo_and_a_repeat_is_named(user):
    editor = user.designer.bingo.device.words
    user.click("Balls")
    user.click("Use words…")
    QApplication.clipboard().setText("\n".join([*WORDS, "word 7"]))
    user.press("Ctrl+V")
    user.settle().click(f"Use {len(WORDS)} words")
    user.click(editor.box)
    user.press("Ctrl+End")
    user.type("\nword 7")
    wait(lambda: "“word 7” is in row" in editor.reading.text())
    assert len(editor.box.extraSelections()) == 1
    user.click("Done")
    assert (user.game.labels, user.game.rows, editor.isVisible()) == (tuple(WORDS), 3, False)
    assert user.game.name == "Word bingo"


def test_a_class_is_typed_pupil_after_pupil_and_takes_the_dealt_cards_places(start):
    user = start("product-dice", players=2)
    user.click("Pick own cards")
    user.click(user.designer.bingo.picked.entry)
    user.type("Amira 6 6 12 12 4 7 1 2 3\nBo 1 2 3 4 5 6 8 9 *\nCy 1 2 3\n")
    assert (user.game.player_names, "That is 3" in user.note) == (("Amira", "Bo"), True)
    user.type(" 4 5 6 8 9 10\n")
    assert user.game.cards[2].cells == (1, 2, 3, 4, 5, 6, 8, 9, 10)
    user.click("+30 cards")
    assert user.game.players == 33


@pytest.mark.parametrize(("typed", "name", "first"), [("Phil K", "Phil K", None), ("2 3 4 5 6 7 8 9 10", "Card 4", 2)])
def test_typing_after_add_goes_to_the_new_card(start, typed, name, first):
    user = start("two-dice")
    user.click("Add")
    user.type(f"{typed}\n")
    assert (user.game.cards[:3], user.game.cards[3].name) == (load("two-dice").cards, name)
    assert first in (None, user.game.cards[3].cells[0])
    assert not (user.workspace.round.playing or user.workspace.answers.pins)


def test_picking_keeps_as_many_of_a_crowd_as_it_can(start):
    user = start(players=300, rows=1, columns=2, prizes=[Prize("Full", ["full"])])
    user.click("Pick own cards")
    assert (user.game.players, user.note) == (200, "At most 200 cards can be picked, so there are now 200 players.")


def test_twins_are_ranked_by_share_and_wins_alone_are_a_click_away(start):
    spread, bell, sevens = load("two-dice").cards
    user = start("two-dice", cards=(spread, bell, sevens, replace(bell, name="Twin")), players=4)
    user.tab("Winners")
    assert list(user.series("Exact").y) == pytest.approx(sorted(exact(user.game)[0].share.values(), reverse=True))
    assert user.facts["4. All sevens"][0] == percent(exact(user.game)[0].share["All sevens"])
    user.click("Count only wins alone")
    assert (user.figure.chart.x.names[2:], user.series("Exact").y[2:].tolist()) == (("Bell", "Twin"), [0, 0])


@pytest.mark.parametrize(("typed", "dice"), [("3 4", (3, 4)), ("2x6", (2, 6)), ("12", None)])
def test_real_dice_take_the_faces_or_the_result(start, typed, dice):
    user = start("product-dice")
    user.press("D")
    user.type("3 7\n")
    assert "no roll of d6 and d6" in user.note
    user.type(f"{typed}\n")
    assert user.settle().workspace.state.round.draws == (12,)
    assert dice in (None, user.shown.dice)


def test_the_best_full_card_is_proven_and_added(start):
    user = start("two-dice")
    user.menu("Find the best card", "Playing alone")
    assert sorted(user.settle().game.cards[3].picks) == [4, 5, 6, 6, 7, 7, 8, 8, 9]
    assert user.note == "This card is proven best. Alone, it takes 26.43 rolls on average."


def test_a_longer_search_adds_a_good_card_first_and_can_be_stopped(start):
    user = start("product-dice", players=4)
    user.click("Find the best card")
    wait(lambda: user.game.cards)
    user.click("Stop looking")
    assert (user.game.player_names[4:], "not proven" in user.note) == (("Best",), True)
    assert not user.designer.bingo.best.progress.isVisible()


def test_where_all_cards_are_equal_it_says_so(start):
    user = start("us-75")
    user.menu("Game", "Find the best card")
    assert ("as good as any other" in user.settle().note, user.game) == (True, load("us-75"))


def test_a_game_beyond_reach_is_simulated_unasked_with_its_margin(start):
    user = start(Bingo(rows=7, columns=7, numbers=(1, 300), device="balls", players=7))
    user.click("Pick own cards")
    wait(lambda: "±" in user.charts.figure.sentence)  # before the solver has given up
    assert "±" in user.figure.sentence
    assert "There is no exact answer: these cards" in user.figure.footnote
    assert ([series.name for series in user.figure.chart.series], user.totals.games) == (["Simulated"], 10_000)
    user.draw()
    assert {face.odds[0] for face in user.stage.bingo.cards.faces} == {"≈"}
    user.tab("Winners")
    assert user.figure.sentence.startswith("In simulated games")
    user.press("H")
    assert "does best" not in user.figure.sentence


def test_calls_with_no_labels_are_a_quiz_on_the_numbers_at_every_start(start, tmp_path):
    quiz = Bingo(rows=1, columns=2, numbers=(1, 3), device="balls", calls=["Acorn", "Boots", "Stool"])
    user = start(quiz, folder=tmp_path)
    user.draw()
    assert quiz.calls[user.shown.draws[0]] in user.stage.device.caption
    user.close()
    again = start(folder=tmp_path)
    again.click("Use words…")
    assert again.designer.bingo.device.words.box.toPlainText() == "Acorn = 1\nBoots = 2\nStool = 3"
