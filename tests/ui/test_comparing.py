"""Pins, the gallery, the rule on the stage, and how examples open."""

from dataclasses import replace
from itertools import product

import pytest
from PySide6.QtWidgets import QApplication

from bingo_gui import Bingo, Prize, exact, load
from bingo_gui.figures.openings import OPENINGS
from bingo_gui.figures.tabs import TABS
from bingo_gui.model.editing.drawing import usual_prizes
from bingo_gui.solver.dealt import chances_of_my_cards
from tests import brute_force
from tests.ui.user import wait


def pin_crowds(user, *crowds):
    for players in crowds:
        user.workspace.design.change("Players", players=players)
        user.settle().press("K")


def looks(user):
    return {row.pin.game.players: (row.ink, row.shape) for row in user.figure.comparison.rows if row.pin}


def test_a_pin_keeps_its_look_and_its_name_even_across_a_restart(start, tmp_path):
    user = start(folder=tmp_path)
    pin_crowds(user, 2, 3, 4, 5, 6)
    before = looks(user)
    pin_crowds(user, 7)
    user.menu("4 players", "Remove")
    user.settle().menu("5 players", "Name…")
    user.type("Five\n")
    after = looks(user)
    assert ({n: after[n] for n in (3, 5, 6)}, len(set(after.values()))) == ({n: before[n] for n in (3, 5, 6)}, 4)
    user.close()
    again = start(folder=tmp_path)
    assert (looks(again), again.series("Pinned: Five").style) == (after, "line")


def test_a_pin_has_its_figures_and_can_be_the_design_again(user):
    user.workspace.design.set_pace(30.0)
    pin_crowds(user, 12)
    user.click("Balls")
    pinned = exact(replace(load("icosahedron"), players=12))[0]
    mean, sd, minutes, by = user.figure.comparison.rows[1].cells
    assert [float(mean), float(sd), float(minutes)] == pytest.approx(
        [pinned.mean, pinned.sd, pinned.mean / 2], abs=0.051
    )
    assert float(by[:-1]) == pytest.approx(100 * pinned.distribution.by(int(user.figure.chart.mark.x)), abs=0.051)
    user.press("H")
    assert {cell for row in user.figure.comparison.rows for cell in row.cells} == {"–"}
    user.menu("die", "Make it the design")
    assert (user.game.device, user.game.players) == ("die", 12)


def test_all_prizes_get_a_row_each(start):
    user = start("friday-night")
    user.click("All prizes together")
    assert [(row.name, row.cells[0]) for row in user.figure.comparison.rows] == [
        ("Line", "53.5"),
        ("Full house", "87.5"),
    ]


def test_pointing_at_the_gallery_previews_a_curve(start):
    user = start("us-75")
    user.unfold().click("Add a prize")
    grid = QApplication.activePopupWidget()
    assert user.window.geometry().contains(grid.geometry())
    while grid.currentRow() < 0 or grid.pictures[grid.currentRow()].title != "Kite":
        grid.setCurrentRow(grid.currentRow() + 1)
    wait(lambda: not user.workspace.answers.questions.waiting)  # the main curve does not wait for a preview
    preview = user.series("Preview: Kite").y
    user.press("Return")
    pmf = exact(user.game)[1].pmf
    assert preview.tolist() == pytest.approx([*pmf, *[0] * (len(preview) - len(pmf))])
    assert not any("Preview" in series.name for series in user.figure.chart.series)


@pytest.mark.parametrize("name", ["us-75", "icosahedron", "uk-90", "loteria"])
def test_every_prize_in_the_gallery_can_be_played(name):
    game = load(name)
    prizes = usual_prizes(game)
    assert all(replace(game, prizes=[prize]).goals for prize in prizes)
    wanted = {"Kite", "Arrow", "Letter H", "Hardway", "Double bingo", "Six pack and a line"}
    assert name != "us-75" or (len(prizes) >= 30 and wanted <= {prize.name for prize in prizes})


def test_no_two_prizes_are_given_one_name(user):
    user.unfold()
    for _ in range(2):
        user.pick("Add a prize", "Postage stamp")
        user.click("Rows")
    assert user.game.prize_names == ("Line", "My pattern", "My pattern 2")


def test_one_thumbnail_can_be_removed_but_not_the_last(user):
    editor = user.unfold().designer.bingo.prizes.editor
    before = [pattern.cells for pattern in user.game.patterns(0)]
    user.click(editor.thumbnails, editor.thumbnails.place(1).center())
    user.click("Remove this one")
    assert {pattern.cells for pattern in user.game.patterns(0)} == {*before} - {before[1]}
    for _ in range(8):
        user.click("Remove this one")
    assert len(user.game.patterns(0)) == 1


def test_also_by_mouse_and_on_the_stage(user):
    user.unfold().click("And also")
    user.click("Corners")
    assert user.game.prizes[0].also == ("corners",)
    assert user.settle().stage.bingo.cards.heading.endswith("any row, column or diagonal, and also the corners")
    user.click("Corners")
    assert user.game.rules == load("icosahedron").rules


def test_a_pattern_can_be_drawn_on_a_ticket(start):
    user = start("uk-90")
    pad = user.designer.bingo.prizes.editor.pad
    top = pad.mapTo(user.window, pad.rect().topLeft())
    user.drag(pad, pad.cell_rect(0).center(), pad.cell_rect(12).center())
    assert pad.mapTo(user.window, pad.rect().topLeft()) != top  # the prize's new name pushed it down in mid-stroke
    assert user.game.prizes[0].patterns == ("X..../.X.../..X..",)


def test_strips_cannot_be_picked_so_it_is_not_offered(start):
    user = start("uk-90")
    link = user.find("Pick own cards")
    user.click("Each player has a strip of six")
    assert (user.settle().game.layout, link.isVisible()) == ("strip", False)


def test_the_rules_picture_steps_through_every_place(start):
    user = start("us-75", prizes=[Prize("Stamp", ["XX/XX"])])
    picture, seen = user.settle().stage.bingo.cards.rule, set()
    for _ in range(16):
        seen.add(picture.cells)
        user.click(picture)
    assert (seen, picture.place, picture.count) == ({pattern.cells for pattern in user.game.patterns(0)}, 1, 16)


def test_a_full_house_starts_where_its_chances_do_and_keeps_its_marker(start, tmp_path):
    user = start("uk-90")
    user.click("Full house")
    assert user.figure.chart.x.low > 45
    user.click(user.charts.plot.viewport(), user.charts.plot.place(80.4, 0.05))
    user.workspace.saving.save_as(tmp_path / "game.toml")
    user.settle().press("F5", "Esc")
    assert user.figure.chart.mark.x == 80.5
    user.tab("Winners")
    assert user.series("Has won").exact  # one pattern would be one bar of 100%, so near misses show


def test_the_paradox_opens_on_its_paradox_with_its_description(user):
    description = user.charts.summary.description
    assert not description.isVisible()
    user.example("The bingo paradox")
    row, column = user.series("Exact").y
    assert row > 2 * column
    assert (description.isVisible(), "rows and columns" in description.text.text()) == (True, True)
    user.press("H")
    assert not description.isVisible()
    user.press("H")
    user.settle().click("Hide the description")
    assert not description.isVisible()


@pytest.mark.parametrize("name", OPENINGS)
def test_each_example_has_its_opening_chart(name):
    opening, game = OPENINGS[name], load(name)
    tab = next(tab for tab in TABS if tab.id == opening.tab)
    assert tab.suits(game)
    assert opening.view in ("", *tab.views(game))


def test_each_of_two_players_wins_alone_as_in_a375294(start):
    user = start(players=2, caller="separate")
    user.tab("Winners")
    user.click("Sharing")
    assert user.figure.verdict.startswith("Each player's chance of winning alone is 47.7%")


@pytest.mark.parametrize(("layout", "device"), list(product(["any", "columns"], ["die", "balls"])))
def test_holding_some_of_the_cards(layout, device):
    game = Bingo(rows=1, columns=2, numbers=(1, 4), device=device, layout=layout, players=4, prizes=[Prize("A", ["X"])])
    outcomes = brute_force.dealt(game).outcomes  # dealt cards are equal, so only the count of winners matters
    by_count = {count: sum(p for who, p in outcomes.items() if len(who) == count) for count in range(1, 5)}
    alone = by_count[1] / 2 + by_count[2] / 6
    none_of_mine = alone  # two of the four are mine
    assert chances_of_my_cards(game, 0, 2) == pytest.approx((float(alone), float(1 - none_of_mine)))
