from dataclasses import replace

import pytest

from bingo_gui import GameError, Prize, load
from bingo_gui.model.classroom import Classroom, RoundTable
from bingo_gui.workspace.play.claims import what_to_type
from bingo_gui.workspace.play.staged_round import StagedRound


def test_fewer_players_are_the_first_printed_cards_and_the_calls_go_on(start):
    desk = start().print(28)
    desk.draw(2)
    before = desk.shown
    desk.design.change("Players", players=27)
    assert (desk.shown.draws, desk.shown.cards) == (before.draws, before.cards[:27])
    assert desk.claim(26).view.cells == desk.printed_cells(26)
    assert what_to_type(desk.state.record).startswith(
        "Type its number, from 1 to 27. The others of the 28 are not playing."
    )


def test_an_absent_winner_gives_way_to_the_next_in_the_record(start):
    desk = start()
    desk.paper.use_printed({0: ("1 2 3 / 4 5 6 / 7 8 9", "11 12 13 / 14 15 16 / 17 18 19")})
    desk.type(11, 12, 13)
    desk.design.change("Players", players=1)
    assert (desk.shown.wins, desk.lengths) == ((None,), ((3,),))
    desk.type(1, 2, 3)
    assert desk.lengths == ((6,),)


@pytest.mark.parametrize(
    ("change", "note"),
    [
        ({"players": 6}, "out of play: there are only 5"),
        ({"caller": "separate"}, "out of play: they need one caller"),
        ({"layout": "columns"}, "do not fit this design"),
        ({"rows": 2, "columns": 2}, "do not fit this design"),
    ],
)
def test_a_change_that_the_set_cannot_survive_says_so_and_can_be_undone(start, change, note):
    desk = start().print(5)
    desk.draw(2)
    before, whole = desk.shown, desk.state.sitting.entries
    desk.design.change("Change", **change)
    assert (note in desk.note, desk.round.cards, whole[-1] in desk.state.sitting.entries) == (True, None, True)
    desk.history.undo()
    assert desk.shown == before


def test_a_game_that_was_put_aside_returns_after_a_restart(start):
    desk = start().print(5)
    desk.draw(2)
    before = desk.shown
    desk.design.change("Players", players=6)
    desk.settle().close()
    again = start(seed=2)
    again.design.change("Players", players=5)
    assert again.shown == before


def test_extra_presses_at_a_win_draw_nothing_and_wipe_nothing(start):
    desk = start().print(5)
    for _ in range(60):
        desk.round.draw()
    won = desk.shown
    desk.draw(2)
    assert (desk.shown, won.won_just_now, desk.lengths) == (won, True, ((len(won.draws),),))
    assert "Next game" in desk.note
    desk.round.keep_drawing.set(True)
    desk.draw()
    assert desk.shown.draws[:-1] == won.draws


def test_play_waits_at_each_prize_and_each_is_recorded_at_once(start):
    desk = start("uk-90").print(6)
    for prize in range(3):
        desk.round.play(True)
        while desk.round.playing:
            desk.round.play_on(50)
            desk.settle()
        assert (desk.shown.wins[prize].draw, len(desk.lengths)) == (len(desk.shown.draws), prize + 1)
    assert desk.simulations.ledger.games == 0


def test_next_game_keeps_what_was_won_and_undo_brings_the_calls_back(start):
    desk = start("uk-90").print(6)
    desk.draw_to_a_win()
    before, recorded = desk.shown, ((len(desk.shown.draws),),)
    desk.round.next_game()
    desk.round.next_game()
    assert (desk.shown.draws, desk.lengths) == ((), recorded)
    desk.history.undo()
    assert (desk.shown, desk.lengths) == (before, recorded)


def test_a_prize_added_in_mid_game_is_played_on_for(start):
    desk = start().print(5)
    desk.draw_to_a_win()
    line = len(desk.shown.draws)
    desk.design.change("Add a prize", prizes=(*desk.game.prizes, Prize("Full", ["full"])))
    desk.draw_to_a_win()
    assert desk.lengths == ((line,), (len(desk.shown.draws),))


def test_undo_and_take_back_leave_earlier_lengths_alone(start):
    desk = start("class-of-30")
    desk.results.set("lengths", (3,))
    desk.design.set_pace(5)
    desk.type(*desk.game.cards[0].numbers[0])
    desk.history.undo()
    assert desk.lengths == ((3, 3),)
    desk.round.take_back()
    assert (desk.lengths, len(desk.shown.draws)) == (((3,),), 2)


def test_undoing_class_data_keeps_the_games_played_since(start):
    desk = start("class-of-30")
    desk.results.set("lengths", (9,))
    desk.type(*desk.game.cards[0].numbers[0])
    desk.history.undo()
    assert desk.lengths == ((3,),)
    desk.history.redo()
    assert sorted(desk.lengths[0]) == [3, 9]


def test_picked_cards_on_paper_wait_and_are_recorded_as_printed_ones_are(start):
    desk = start("card-cycle")
    desk.paper.play_on_paper(True)
    desk.draw_to_a_win()
    desk.draw()
    assert (desk.shown.over, desk.lengths, desk.simulations.ledger.games) == (True, ((len(desk.shown.draws),),), 0)


def test_no_two_printed_sets_are_alike(start):
    desk, sets = start(), set()
    for undo in True, False, True, False:
        sets.add(desk.print(3).room.printed)
        if undo:
            desk.history.undo()
    assert len(sets) == 4


def test_a_draw_that_fails_does_not_stop_later_ones(start, monkeypatch):
    def fail(*_):
        raise GameError("No ball came out.")

    desk = start("us-75")
    desk.type(7)
    with monkeypatch.context() as patch:
        patch.setattr(StagedRound, "draw", fail)
        desk.type(8)
    assert (desk.note, desk.round.busy) == ("No ball came out.", False)
    desk.type(9)
    assert desk.state.round.draws == (7, 9)


def test_a_ball_cannot_be_typed_again_while_its_round_is_put_back(start):
    desk = start("us-75")
    desk.type(7)
    desk.round.next_game()
    desk.history.undo()
    with pytest.raises(GameError, match="called already"):
        desk.round.enter("7")


@pytest.mark.parametrize(("draws", "fault"), [([80], "80 cannot come up"), ([7, 7], "7 is called 2 times")])
def test_a_saved_round_that_does_not_fit_its_game_is_named_and_left_out(start, draws, fault):
    desk = start()
    desk.saving.open_example(replace(load("us-75"), classroom=Classroom(round=RoundTable(draws=draws))))
    assert (fault in desk.note, desk.shown.draws, desk.game) == (True, (), load("us-75"))


def test_a_recorded_length_stands_when_pupils_leave_or_come_back(start):
    desk = start()
    desk.paper.use_printed({0: ("1 2 3 / 4 5 6 / 7 8 9", "11 12 13 / 14 15 16 / 17 18 19", "1 20 2 / 4 5 6 / 7 8 9")})
    desk.design.change("Players", players=2)
    desk.type(1, 20, 2, 11, 12, 13)
    for players in 3, 1:
        desk.design.change("Players", players=players)
        desk.type(20)
        assert desk.lengths == ((6,),)


def test_a_length_never_moves_to_another_prize(start):
    desk = start().print(3)
    line, full = desk.game.prizes[0], Prize("Full", ["full"])
    desk.design.change("Add a prize", prizes=(line, full))
    desk.draw_to_a_win()
    desk.draw_to_a_win()
    both = desk.lengths
    desk.design.choose_prize(1)
    desk.design.remove_prize()
    desk.design.change("Add a prize", prizes=(line, full))
    assert desk.lengths == both
    for _ in range(3):
        desk.history.undo()
    assert desk.lengths == both[:1]


def test_a_game_is_the_computers_again_once_every_typed_draw_is_taken_back(start):
    desk = start()
    desk.type(5)
    desk.round.take_back()
    desk.draw_to_a_win()
    assert (desk.lengths, desk.simulations.ledger.games) == ((), 1)


def test_a_typed_game_opens_with_real_dice(start):
    desk = start()
    desk.saving.open_example(replace(load("us-75"), classroom=Classroom(round=RoundTable(draws=[7], typed=True))))
    assert (desk.round.real_dice.value, desk.shown.draws) == (True, (6,))


def test_a_nights_calls_carry_on_through_undo(open_desk):
    desk = open_desk()
    desk.saving.open_example(load("us-night"))
    for place, calls in (0, 2), (1, 3), (0, 2):
        desk.programme.go_to(place)
        desk.settle().draw(calls)
    called = desk.whole
    for travel, place in (desk.history.undo, 1), (desk.history.undo, 0), (desk.history.redo, 1):
        travel()
        assert (desk.state.place, len(desk.shown.draws)) == (place, (4, 3)[place])
        assert desk.whole == called
