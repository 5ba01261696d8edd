import pytest

from bingo_gui import exact, load

LENGTHS = "5 5 5 5 5 5 5 5 3 4 4 4 4 4 4 6 6 6 6 6 7 7 7 8 9 4 3 6"


def enter(user, kind, text):
    if not user.window.results.isVisible():
        user.press("G")
    user.click(user.window.results.boxes[kind].viewport())
    user.type(text)


def test_the_classs_games_share_the_axis_and_have_a_column(start):
    user = start(players=28)
    enter(user, "lengths", LENGTHS)
    ours = user.series("Ours: 28 games")
    assert ours.y[ours.x == 5] == pytest.approx([8 / 28])
    assert user.figure.chart.y.high > 8 / 28 > user.series("Exact").y[4]
    assert user.figure.sentence == "17 of our 28 games were over by roll 5. We would expect about 20."
    assert (user.facts["Mean"], user.window.play_bar.count.text()) == (["4.90", "–", "5.29"], "Ours: 28 games")
    user.click("Show counts")
    assert user.series("Ours: 28 games").y.max() == pytest.approx(8)
    assert user.series("Expected").y[4] == pytest.approx(28 * exact(user.game)[0].pmf[4])


def test_the_chart_follows_the_typing_uncovered_and_a_visit_is_one_step(user, tmp_path):
    enter(user, "guesses", "10 10")
    assert (user.dialog, user.charts.isVisible(), user.series("Guesses (2, mean 10.0)").y.tolist()) == (None, True, [1])
    user.type(" 12.5")
    assert '"12.5"' in user.window.results.boxes["guesses"].reading.text()
    user.press("Backspace", "Backspace", "Tab")
    user.type("20")
    user.press("Esc", "Ctrl+S")
    user.name_file(tmp_path / "ours.toml")
    room = load(tmp_path / "ours.toml").classroom
    assert (room.guesses, room.lengths, user.designer.isVisible()) == (((10, 10, 12),), ((20,),), True)
    user.press("Ctrl+Z", "Ctrl+Z")
    assert user.game == load("icosahedron")


def test_the_table_has_guesses_that_the_chart_has_no_room_for(start):
    user = start(players=28)
    high = user.figure.chart.x.high
    enter(user, "guesses", "25 30 100")
    assert (user.figure.chart.x.high, "off the chart: 3." in user.figure.footnote) == (high, True)
    assert [(row[0], row[-1]) for row in user.figure.body.table.rows[-3:]] == [
        (n, pytest.approx(1 / 3)) for n in (25, 30, 100)
    ]


def test_who_won_stands_beside_each_cards_share(start):
    user = start("two-dice")
    enter(user, "winners", "bell\nBell & Spread out\nBell\nAll sevens")
    assert user.series("Ours: 4 games").y.tolist() == [2.5 / 4, 0.5 / 4, 1 / 4]
    assert user.facts["1. Bell"][2] == "2.5 of 4"


def test_playing_on_records_each_pupils_own_finish(start):
    user = start("card-cycle")
    user.press("D")
    user.type("1\n2\n5\n")
    room = user.settle().room
    assert (room.lengths, room.winners, room.finishes) == (((2,),), ((("A",),),), (((2, -3, -3, 3),),))
    user.click("Each pupil")
    assert user.series("One pupil each").y[:4].tolist() == [0, 1, 1, 0]
    assert user.series("Expected").y.tolist() == pytest.approx([0, 4 * 2 / 15, 4 * (2 / 5 - 2 / 15)])
    assert user.figure.sentence == "2 of our 4 were done by draw 3. We would expect about 2."
    user.press("Backspace")
    assert (user.settle().room.finishes, user.room.winners) == ((), room.winners)


def test_a_tiny_chance_reads_one_in_so_many(start):
    user = start("us-75", prizes=[{"name": "Blackout", "patterns": ["full"]}])
    assert user.figure.chart.x.low > 51
    for _ in range(int(user.figure.chart.mark.x) - 51):
        user.settle().press("Left")
    assert user.figure.chart.x.low < 51
    assert user.figure.chart.mark.text == "By call 51: 1 in 112,281"
