"""The chart follows the game, and the card shows its own odds."""

from dataclasses import replace

import pytest

from bingo_gui import Card, Programme, Step, exact, load
from bingo_gui.studies.from_here import exact_after
from tests.ui.test_calling import CARDS, call, claim

EXACT = "This game from here, exact"


def names(user):
    return [series.name for series in user.figure.chart.series]


def test_a_lone_card_has_its_own_exact_curve_on_an_axis_that_stays(user):
    axes = set()
    user.draw()
    while not user.shown.over:
        cells, drawn = user.shown.cards[0].cells, len(user.shown.draws)
        picked = replace(user.game, cards=[Card("Mine", [cells[:3], cells[3:6], cells[6:]])])
        pmf, line = exact_after(picked, [str(face + 1) for face in user.shown.draws])[0].pmf, user.series(EXACT)
        assert (line.x[0], line.y.tolist()) == (drawn + 1, pytest.approx(pmf[drawn : drawn + len(line.y)]))
        assert user.figure.chart.mark.text == f"Now: Roll {drawn}"
        assert len(user.stage.bingo.cards.faces[0].view.awaited) / 20 == pytest.approx(pmf[drawn])
        axes.add(user.figure.chart.y)
        user.draw()
    assert (axes, EXACT in names(user)) == ({user.figure.chart.y}, False)


@pytest.mark.parametrize("hide", [lambda user: user.press("H"), lambda user: user.menu("View", "Live odds")])
def test_it_can_be_hidden(start, hide):
    user = start("us-75", players=100)
    while not user.shown.awaited:
        user.draw()
    cards = user.stage.bingo.cards
    assert "This game from here, simulated" in names(user)
    assert (cards.faces[0].odds[0], bool(cards.faces[0].view.awaited)) == ("≈", True)
    assert "its mean is good to ±" in user.figure.footnote
    hide(user)
    assert not any(name.startswith("This game") for name in names(user))
    assert not any(face.odds or face.view.awaited for face in cards.faces)
    assert "would win" not in user.stage.bingo.board.accessibleDescription()


def test_a_race_has_it_too(start):
    user = start("abel-and-kain")
    user.press("D")
    user.type("1\n1\n")
    user.tab("Game length")
    lanes = user.stage.race.lanes
    assert (lanes.odds, lanes.chance, user.series(EXACT).y[0]) == ({0: 1, 1: 0}, "Next toss wins: 1 in 2", 0.5)


def test_a_click_on_the_map_frees_that_cell(start):
    user = start("us-75")
    user.tab("Card")
    assert user.figure.sentence.startswith("The centre is the best cell to have free.")
    promised = user.figure.body.table.rows[0][2]
    user.click(user.charts.figure_view.page, user.charts.figure_view.page.place((0, 2)).center())
    assert (user.settle().game.free, exact(user.game)[0].mean) == (((1, 2),), pytest.approx(promised))


def test_patterns_have_exact_dots_and_pictures_at_once(user):
    user.tab("Winners")
    assert user.series("Exact").y.tolist() == pytest.approx([4 / 9, 4 / 9, 23 / 90])
    user.click("Show each pattern")
    axis = user.figure.chart.x
    assert (axis.names[::3], len(axis.pictures)) == (("Row 1", "Column 1", "Diagonal 1"), 8)


def test_near_misses(start):
    user = start("us-75", players=25)
    user.tab("Winners")
    user.click("Near misses")
    assert user.series("Have won").y[29] == pytest.approx(3.59, abs=0.005)
    assert "within a tick from draw 25.48, and wins on draw 41.37" in user.figure.footnote


def test_both_new_rules_are_set_by_clicking_and_played(start):
    user = start(players=6).unfold()
    user.click("Cells of a pattern that are needed: less")
    for _ in range(2):
        user.click("Winners to play on for: more")
    assert (user.settle().game.prizes[0].ticks, user.game.prizes[0].winners) == (2, 3)
    assert user.stage.bingo.cards.heading.endswith(
        "any row, column or diagonal, with 2 squares ticked, for the first 3 players"
    )
    user.finish_game()
    (win,) = user.shown.wins
    assert sum(card.won_on < win.draw for card in user.shown.cards if card.won_on) < 3 <= len(win.players)


def test_a_hall_plays_on_until_each_winner_has_claimed(start):
    user = start()
    prize = {"name": "Gift", "patterns": ["rows"], "winners": 2}
    game = replace(load("icosahedron"), device="balls", players=3, prizes=[prize], classroom={"printed": CARDS})
    user.workspace.saving.open_example(Programme(name="Party", steps=[Step(game=game)]))
    user.settle().click("Call")
    for numbers, card, still_open in ((4, 5, 6), 1, 0), ((17, 18, 19), 3, None):
        call(user, *numbers)
        assert f"Can claim: Card {card}." in user.window.programmes["call"].news.text()
        assert claim(user, card)[1] == ["Give Gift"]
        user.click("Give Gift")
        assert user.settle().workspace.awards.open_prize == still_open
