"""Random small games, for property tests."""

from dataclasses import fields, replace

from hypothesis import reject
from hypothesis import strategies as st

from bingo_gui import Bingo, Card, GameError, Prize, Race, Racer


@st.composite
def pictures(draw, rows, columns):
    height, width = draw(st.integers(1, rows)), draw(st.integers(1, columns))
    marks = draw(st.integers(1, 2 ** (height * width) - 1))
    return "/".join("".join(".X"[marks >> (r * width + c) & 1] for c in range(width)) for r in range(height))


@st.composite
def shapes(draw, sizes):
    """The keys that say what a card looks like and how it wins, and the count of its numbered cells."""
    rows, columns = draw(st.sampled_from(sizes))
    spots = st.tuples(st.integers(1, rows), st.integers(1, columns))
    free = draw(st.lists(spots, max_size=min(2, rows * columns // 3), unique=True))
    words = ["full", "rows", "columns", "corners", *["diagonals"] * (rows == columns)]
    sources = draw(st.lists(st.sampled_from(words) | pictures(rows, columns), min_size=1, max_size=3))
    prize = Prize("Prize", sources, draw(st.sampled_from([1, 1, 2, 3])))
    return {"rows": rows, "columns": columns, "free": free, "prizes": [prize]}, rows * columns - len(free)


def _playable(**keys):
    try:
        return Bingo(**keys)
    except GameError:
        reject()


SMALL = [(2, 2), (1, 3), (3, 1), (1, 2), (2, 3), (1, 1)]


@st.composite
def dealt_games(draw, sizes=SMALL, devices=("die", "balls"), layout="any", caller="shared", players=(1, 2, 3, 7)):
    shape, cells = draw(shapes(sizes))
    device, lowest = draw(st.sampled_from(devices)), draw(st.integers(0, 1))
    count = cells + draw(st.integers(0, 2 if cells < 5 and caller == "shared" else 1 if cells < 5 else 0))
    numbers = (2, 12) if device == "two dice" else (lowest, lowest + count - 1)
    players = draw(st.sampled_from(players))
    return _playable(**shape, numbers=numbers, device=device, layout=layout, caller=caller, players=players)


@st.composite
def picked_games(draw, caller="shared"):
    shape, cells = draw(shapes(SMALL if caller == "shared" else SMALL[:4]))
    device = draw(st.sampled_from(["die", "balls", "two dice"]))
    repeats = device != "balls" and draw(st.booleans())
    count = 3 if repeats else cells + draw(st.integers(0, 2 if caller == "shared" else 1))
    pool = range(2, 2 + count)
    picks = st.lists(st.sampled_from(pool), min_size=cells, max_size=cells) if repeats else st.permutations(pool)

    def card(name):
        numbers = iter(draw(picks))
        rows, columns = range(1, shape["rows"] + 1), range(1, shape["columns"] + 1)
        return Card(name, [["*" if (r, c) in shape["free"] else next(numbers) for c in columns] for r in rows])

    names = "ABCDEFG"[: draw(st.sampled_from([2, 3, 1, 7] if caller == "shared" else [2]))]
    numbers = (2, 12) if device == "two dice" else (2, pool[-1] + (device == "die"))
    return _playable(**shape, numbers=numbers, device=device, caller=caller, cards=[card(name) for name in names])


def _weighted(device):
    weights = st.lists(st.integers(1, 3), min_size=2, max_size=4)
    return weights.map(lambda weights: {"device": device, "numbers": (1, len(weights)), "weights": weights})


_DICE = st.fixed_dictionaries(
    {
        "device": st.just("dice"),
        "dice": st.lists(st.sampled_from([2, 3, (0, 1, 1)]), min_size=1, max_size=2),
        "combine": st.sampled_from(["sum", "product", "difference", "highest", "lowest"]),
    }
)


@st.composite
def free_games(draw, caller="shared"):
    """Picked cards on any device, with repeats, free cells of their own and numbers that cannot come up."""
    shape, _ = draw(shapes(SMALL[:5] if caller == "shared" else SMALL[:4]))
    keys = draw(_weighted("die") | _weighted("balls") | _DICE)
    device = _playable(rows=1, columns=1, **keys).draws_with
    stock = [n for n, weight in zip(device.numbers, device.weights, strict=True) for _ in range(weight)]
    stock = (stock * 3 if device.put_back else stock) + ["*", "*"] + [99] * (keys["device"] == "dice")

    def card(name):
        numbers = iter([*draw(st.permutations(stock)), "*", "*"])
        rows, columns = range(1, shape["rows"] + 1), range(1, shape["columns"] + 1)
        return Card(name, [["*" if (r, c) in shape["free"] else next(numbers) for c in columns] for r in rows])

    names = "ABCDEFG"[: draw(st.sampled_from([2, 3, 1, 7] if caller == "shared" else [2]))]
    return _playable(**shape, **keys, caller=caller, cards=[card(name) for name in names])


@st.composite
def races(draw, least_players=1):
    faces = draw(st.sampled_from(["HT", "abc"]))
    weights = [draw(st.integers(1, 3)) for _ in faces]
    runs = st.lists(st.text(faces, min_size=1, max_size=6 - len(faces)), min_size=least_players, max_size=3)
    return Race(faces=list(faces), weights=weights, players=[Racer(f"P{i}", run) for i, run in enumerate(draw(runs))])


@st.composite
def with_more_rules(draw, games, winners=(None, 2, 3)):
    """With some of `ticks`, `also` and `winners`."""
    game = draw(games)
    also = draw(st.lists(st.just("rows") | pictures(game.rows, game.columns), max_size=1))
    ticks, count = draw(st.sampled_from([None, 1, 2, 2])), draw(st.sampled_from(winners))
    return _playable(**{**as_keys(game), "prizes": [replace(game.prizes[0], ticks=ticks, also=also, winners=count)]})


def as_keys(game):
    return {field.name: getattr(game, field.name) for field in fields(game)}
