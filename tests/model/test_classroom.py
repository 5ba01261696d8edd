from bingo_gui.model.classroom import Classroom


def test_class_data_stays_with_its_prize():
    room = Classroom().with_data("guesses", 2, (5, 6)).with_data("lengths", 0, (9,))
    assert (room.guesses, room.lengths, room.data("lengths", 7)) == (((), (), (5, 6)), ((9,),), ())
    assert room.without_prize(0) == Classroom(guesses=[[], [5, 6]])
    assert room.with_data("guesses", 2, ()).guesses == ()
