import pytest
from PySide6.QtCore import QTimer, QVariantAnimation
from PySide6.QtWidgets import QScrollArea

from bingo_gui import Bingo, Race, Racer, simulate
from bingo_gui.simulation.snapshot import Snapshot
from bingo_gui.ui.stage.device import Motion
from bingo_gui.ui.stage.device_view import picture_for
from tests.thorough import thorough
from tests.ui.user import wait


def die(faces):
    return Bingo(rows=1, columns=1, numbers=(1, faces), device="die")


def test_it_opens_with_the_exact_curve_and_nothing_moving(user):
    assert user.designer.picker.title == "Icosahedron Bingo"
    assert user.series("Exact").y[10] == pytest.approx(0.0671646, abs=1e-7)
    assert user.facts["Mean"] == ["14.34", "–"]
    assert not any(area.verticalScrollBar().isVisible() for area in user.window.findChildren(QScrollArea))
    user.draw()
    timers = [*user.window.findChildren(QTimer)]
    wait(lambda: not any(timer.isActive() for timer in timers))
    assert user.charts.plot.drop.state() == QVariantAnimation.State.Stopped


@pytest.mark.parametrize(
    "game",
    [
        *map(die, (1, 4, 6, 7, 8, 10, 12, 20, 100, 999)),
        Race(players=[Racer("A", "H")]),
        Race(faces=list("abcd"), weights=[1, 500, 2, 9], players=[Racer("A", "a")]),
    ],
)
def test_every_face_of_every_device_comes_to_rest_on_show(qapp, game):
    device = picture_for(game)
    for face, text in enumerate(game.faces):
        before = Snapshot(draws=(face // 2,), wins=())
        assert device.reading(Motion(before, Snapshot(draws=(face // 2, face), wins=()), 0.999)) == text


@pytest.mark.parametrize("example", ["us-75", "two-dice", *map(thorough, ["icosahedron", "double-six", "penney"])])
def test_the_face_shown_is_the_number_drawn(start, example):
    user = start(example, animate=True)
    for count in 1, 2:
        user.click("Draw")
        wait(lambda: user.workspace.round.incoming)
        decided = user.game.faces[user.workspace.round.incoming.draws[-1]]
        assert len(user.shown.draws) == count - 1
        user.settle()
        assert user.stage.device.reading == decided
        assert decided in user.heard.partition(":")[2]


def test_cards_tick_and_light_up_and_the_game_becomes_a_bar_only_when_it_ends(start):
    user = start("friday-night", players=2)
    while not user.shown.over:
        assert user.totals.games == 0
        user.draw()
        called = {face + 1 for face in user.shown.draws}
        for face in user.stage.bingo.cards.faces:
            assert face.view.ticked == {cell for cell, number in enumerate(face.view.cells) if number in called}
    line, house = user.shown.wins
    assert line.draw < house.draw == len(user.shown.draws)
    assert [len(face.view.lit) for face in user.stage.bingo.cards.faces if face.status == "Bingo!"] == [25] * len(
        house.players
    )
    assert user.series("Simulated").y[line.draw - 1] == 1
    assert user.figure.chart.latest[0] == line.draw
    user.draw()
    assert user.shown.draws == ()


@pytest.mark.parametrize("faster", [thorough(3), 8])
def test_a_seed_gives_the_same_rounds_at_every_speed(start, faster):
    def rounds(user, act):
        seen = []
        user.workspace.simulations.landed.connect(lambda: seen.append((user.shown.draws, user.shown.cards)))
        act(user, seen)
        return seen[:3]

    def by_hand(user, seen):
        while len(seen) < 3:
            user.draw()

    def playing(presses):
        def act(user, seen):
            user.press(*["]"] * presses, "P")
            wait(lambda: len(seen) >= 3)
            user.press("P")

        return act

    first = rounds(start(seed=7), by_hand)
    assert rounds(start(seed=7, animate=True), playing(faster)) == first
    assert rounds(start(seed=8), by_hand) != first


def test_a_change_in_mid_draw_lets_no_old_ball_through(start):
    user = start(die(1), animate=True)  # this draw would end the game
    user.click("Draw")
    wait(lambda: user.workspace.round.incoming)
    user.click("Highest number: more")
    user.settle()
    assert (user.shown.draws, user.totals.games, user.stage.device.caption) == ((), 0, "Ready for the first roll")


def test_a_change_in_mid_run_lets_no_old_result_through(user):
    user.press("R")
    wait(lambda: user.totals.games)
    user.click("Balls")
    assert user.facts["Mean"] == ["10.02", "–"]
    user.click("+10,000")
    user.settle()
    assert user.totals.games == 10_000
    assert len(user.totals.counts) <= 18  # a die's games would go further


def test_the_strip_adds_runs_and_resets(user):
    user.press("Ctrl+2")
    assert tuple(user.settle().totals.counts) == simulate(user.game, 10_000, user.workspace.chance.seed)[0].counts
    user.click("+100")
    assert user.settle().window.play_bar.count.text() == "10,100 games"
    user.press("R")
    wait(lambda: user.totals.games > 50_000)
    user.click("Stop")
    assert user.settle().totals.games > 50_000
    user.press("Ctrl+Backspace")
    assert user.settle().totals.games == 0


def test_a_crowd_shows_the_nearest_cards_and_counts_the_rest(start):
    user = start(players=1000)
    user.draw(2)
    cards = user.stage.bingo.cards
    assert {face.status for face in cards.faces} == {"1 to go"}
    assert cards.aside == f"{user.shown.away[1] - len(cards.faces)} more are 1 away"


def test_with_a_caller_each_every_card_shows_its_own_draw(start):
    user = start(players=4, caller="separate")
    user.draw()
    faces = user.stage.bingo.cards.faces
    assert len({face.view.last_draw for face in faces}) > 1
    assert all(face.status.startswith(f"[{face.view.last_draw}]") for face in faces)


def test_space_draws_unless_tab_reached_a_control(user):
    user.click("+100")
    user.draw()
    assert (len(user.shown.draws), user.totals.games) == (1, 100)
    for _ in range(10):
        if user.window.focusWidget() is not user.find("+100"):
            user.press("Tab")
    user.draw()
    assert (len(user.shown.draws), user.totals.games) == (1, 200)
    user.fill(user.designer.bingo.players.count.box, 7)
    assert (user.game.players, user.window.focusWidget()) == (7, user.stage)
