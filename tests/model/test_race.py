import pytest

from bingo_gui import GameError, Race, Racer, load
from bingo_gui.model.race_states import race_states


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"faces": ["H"]}, "2 to 36 single characters"),
        ({"faces": ["H", "TT"]}, "single characters"),
        ({"faces": ["H", "H"]}, "faces must differ"),
        ({"weights": [1]}, "one for each of 2 faces"),
        ({"weights": [1, 1001]}, "1 to 1,000"),
        ({"players": []}, "1 to 8"),
        ({"players": [Racer("A", "H"), Racer("A", "T")]}, "names must differ"),
        ({"players": [Racer("A", "H" * 21)]}, "1 to 20 faces"),
        ({"players": [Racer("A", "HX")]}, 'has "X", but the faces are H, T'),
    ],
)
def test_refusals(keys, message):
    with pytest.raises(GameError, match=message):
        Race(**{"players": [Racer("A", "H")]} | keys)


def test_case_and_spaces_matter_only_where_they_tell_faces_apart():
    assert Race(players=[Racer("A", "h h T")]).players[0].pattern == "HHT"
    assert Race(faces=["a", "A", " "], players=[Racer("A", "A a")]).players[0].pattern == "A a"


def test_states_are_the_starts_of_the_patterns():
    states = race_states(load("abel-and-kain"))
    assert states.prefixes == ("", "1", "11", "10")
    assert states.moves == ((1, 0), (2, 3), (2, (0,)), ((1,), 0))
