import pytest
from PySide6.QtCore import QPoint

from bingo_gui import Prize, exact, load
from tests.ui.user import wait


def pad_cells(user, *cells):
    pad = user.designer.bingo.prizes.editor.pad
    user.drag(pad, *(pad.cell_rect(cell).center() for cell in cells))


def test_each_click_moves_the_curve_and_can_be_undone_and_redone(user):
    designs = [user.game]
    for control in "Players: more", "One each", "Balls", "Rows: more", "Corners", "Highest number: more", "UK ticket":
        user.click(control)
        assert user.game.rules != designs[-1].rules
        assert user.facts["Mean"][0] == f"{exact(user.game)[0].mean:.2f}"
        designs.append(user.game)
    for design in designs[-2::-1]:
        user.press("Ctrl+Z")
        assert user.game == design
    for design in designs[1:]:
        user.press("Ctrl+Shift+Z")
        assert user.game == design


def test_a_clash_is_repaired_with_a_note_and_undo(user):
    user.fill(user.designer.bingo.card.rows.box, 5)
    assert "Diagonals need a square card" in user.note
    user.fill(user.designer.bingo.card.columns.box, 5)
    assert (user.game.numbers, user.game.prizes) == ((1, 25), load("icosahedron").prizes)
    assert "1 to 25" in user.note
    user.click("Undo")
    assert (user.game.columns, user.game.numbers, user.note) == (3, (1, 20), "")


def test_a_control_explains_itself_where_there_is_no_repair(start):
    user = start("speed-30")
    user.click("Whole card")
    assert user.find("Whole card").isChecked()
    assert "needs a pattern" in user.note
    assert user.game == load("speed-30")


def test_a_drag_of_the_player_slider_is_one_step(user):
    slider = user.designer.bingo.players.slider
    seen = set()
    points = [QPoint(x, slider.height() // 2) for x in range(8, slider.width() + 20, 20)]
    user.drag(slider, *points, each=lambda: seen.add(user.settle().game.players))
    assert user.game.players == 100_000
    assert len(seen) > 1
    user.press("Ctrl+Z")
    assert user.game == load("icosahedron")


def test_drawing_a_pattern_fixed_anywhere_turned_and_mirrored(start):
    user = start("loteria").unfold()
    pad_cells(user, 0, 4, 8, 9)
    assert user.game.prizes[0] == Prize("My pattern", ("X.../X.../XX../....",))
    for option, patterns in ("Anywhere", 6), ("Turned", 24), ("Mirrored", 48), ("No others", 58):
        user.click(option)
        assert len(user.game.patterns(0)) == patterns
    user.click("Done")
    thumbnails = user.designer.bingo.prizes.editor.thumbnails
    user.click(thumbnails, thumbnails.place(10).center())
    assert user.find("Mirrored").isChecked()
    user.pick("Gallery…", "Rub out")
    assert user.game.prizes[0] == load("loteria").prizes[0]
    user.press(*["Ctrl+Z"] * 6)
    assert user.game == load("loteria")


def test_free_cells_stop_short_of_winning_at_once(user):
    user.unfold().click("Free cells")
    pad_cells(user, 0, 1, 2)
    assert user.game.free == ((1, 1), (1, 2))
    assert "before the first draw" in user.note


@pytest.mark.thorough
def test_two_postage_stamps_for_200_players_by_mouse(start, tmp_path):
    user = start()
    user.example("US 75-ball")
    user.tab("What if")
    plot = user.charts.plot
    user.click(plot.viewport(), plot.place(200, 20))
    user.tab("Game length")
    user.click("Pin this curve")
    user.unfold().pick("Add a prize", "Postage stamp")
    user.click("Patterns needed: more")
    assert (user.game.players, user.game.prizes[1]) == (200, Prize("2 × Postage stamp", ("XX/XX",), 2))
    line, stamps = exact(user.game)
    assert user.series("Exact").y[:20] == pytest.approx(stamps.pmf[:20])
    assert user.series("Pinned: any row, column or diagonal").y[:20] == pytest.approx(line.pmf[:20])
    user.menu("File", "Save As…")
    user.name_file(tmp_path / "stamps")
    assert load(tmp_path / "stamps.toml") == user.game


def test_renaming_keeps_the_games_and_removing_takes_the_prize(start):
    user = start("friday-night")
    user.click("+100")
    user.click("Full house")
    user.unfold().click("Rename this prize")
    user.type("<b>R&D\n")
    assert user.find("<b>R&&D").isChecked()
    assert user.settle().totals.games == 100
    user.click("Remove this prize")
    assert user.game.prize_names == ("Line",)


def test_only_five_curves_are_pinned(user):
    for _ in range(6):
        user.press("K", "Up")
    names = [series.name for series in user.figure.chart.series if series.name.startswith("Pinned")]
    assert names == [f"Pinned: {players} players" for players in range(2, 7)]
    user.press("Shift+K")
    assert [series.name for series in user.figure.chart.series] == ["Exact"]


def test_a_race_is_spelt_by_clicking(start):
    user = start("penney")
    user.click(user.designer.race.rows[0].coins[2])
    user.click(user.designer.race.rows[1].coins[1])
    assert [player.pattern for player in user.game.players] == ["HHH", "TTH"]
    user.click("Best reply")
    wait(lambda: user.game.players[1].pattern == "THH")
    user.click("Add a player")
    user.click(user.designer.race.rows[2].longer)
    user.click(user.designer.race.bias, QPoint(user.designer.race.bias.width() - 2, 12))
    assert (len(user.game.players[2].pattern), user.game.weights) == (4, (99, 1))
    user.click("Letters")
    user.fill(user.designer.race.rows[0].word, "bingo")
    assert user.game.players[0].pattern == "BINGO"
    user.fill(user.designer.race.rows[0].word, "b1ngo")
    assert user.game.players[0].pattern == "BINGO"
    assert '"1"' in user.note


@pytest.mark.parametrize(("box", "typed", "taken"), [("highest", 1000, 999), ("rows", 25, 10)])
def test_a_number_past_the_limit_becomes_the_limit(user, box, typed, taken):
    stepper = getattr(user.designer.bingo.card if box == "rows" else user.designer.bingo.device, box)
    user.fill(stepper.box, typed)
    assert taken in (user.game.rows, user.game.numbers[1])


def test_a_quick_drag_marks_the_cells_that_it_jumps_and_the_stage_shows_the_pattern(start):
    user = start("us-75")
    pad = user.designer.bingo.prizes.editor.pad
    user.drag(pad, pad.cell_rect(0).center(), pad.cell_rect(3).center())
    assert user.settle().stage.bingo.cards.rule.cells == {0, 1, 2, 3}


def test_controls_act_when_toggled_without_a_click(user):
    """That is how a screen reader presses them."""
    user.find("Corners").toggle()
    assert "corners" in user.game.prizes[0].patterns
    user.find("Balls").toggle()
    assert (user.game.device, user.find("Balls").isChecked(), user.find("Die").isChecked()) == ("balls", True, False)
