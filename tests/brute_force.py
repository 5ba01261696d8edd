"""Slow, plain twins of the solver, in fractions. They read a game's keys, and share no code with the package."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import compress, permutations, product
from math import comb, prod

from pytest import approx

DRAWS = 12  # how far distributions are compared
_COMBINE = {"sum": sum, "product": prod, "difference": lambda x: max(x) - min(x), "highest": max, "lowest": min}


@dataclass
class Answer:
    pmf: list
    mean: Fraction
    variance: Fraction
    outcomes: dict  # the chance of each tuple of winners
    needed: int = 1

    def alone(self, player):
        return self.outcomes.get((player,), 0)

    def share(self, player):
        return sum(chance / len(winners) for winners, chance in self.outcomes.items() if player in winners)

    def shared_by(self, count):
        return sum(chance for winners, chance in self.outcomes.items() if len(winners) == count)

    @property
    def tie(self):
        return 1 - self.shared_by(self.needed)

    @property
    def expected_winners(self):
        return sum(len(winners) * chance for winners, chance in self.outcomes.items())


def close(expected):
    """Right to 1e-9, as the label "exact" promises."""
    return approx([float(x) for x in expected] if isinstance(expected, list) else float(expected), rel=1e-9, abs=1e-9)


def padded(values, length=DRAWS):
    return [*values, *[0] * length][:length]


def assert_agrees(result, answer):
    assert result.method == "exact"
    assert padded(result.pmf) == close(answer.pmf)
    assert [result.mean, result.sd**2] == close([answer.mean, answer.variance])
    assert [result.tie, result.expected_winners] == close([answer.tie, answer.expected_winners])
    assert sum(result.pmf) + result.tail == close(1)
    assert result.tail < 1e-12


# The rules.


def spots(game):
    """The cells that hold numbers, in reading order."""
    every = product(range(1, game.rows + 1), range(1, game.columns + 1))
    return [spot for spot in every if spot not in game.free]


@cache
def patterns(sources, height, width):
    rows, columns = range(1, height + 1), range(1, width + 1)
    named = {
        "rows": [[(r, c) for c in columns] for r in rows],
        "columns": [[(r, c) for r in rows] for c in columns],
        "diagonals": [zip(rows, columns, strict=False), zip(rows, reversed(columns), strict=False)],
        "corners": [product((1, height), (1, width))],
        "full": [product(rows, columns)],
    }

    def slid(lines):
        marks = [(r, c) for r, line in enumerate(lines) for c, mark in enumerate(line) if mark == "X"]
        for top, left in product(rows, columns):
            if top + len(lines) - 1 in rows and left + len(lines[0]) - 1 in columns:
                yield [(top + r, left + c) for r, c in marks]

    return {frozenset(cells) for source in set(sources) for cells in named.get(source) or slid(source.split("/"))}


def wins(game, ticked):
    prize, ticked = game.prizes[0], {*ticked, *game.free}
    own, also = (
        sum(len(cells & ticked) >= (enough or len(cells)) for cells in patterns(some, game.rows, game.columns))
        for some, enough in ((prize.patterns, prize.ticks), (prize.also, None))
    )
    return own >= prize.need and (also > 0 or not prize.also)


def ticks(game, card, drawn):
    """Each draw ticks the first unticked cell that holds it."""
    left = list(drawn)
    for spot, number in zip(spots(game), card, strict=True):
        if number == "*":
            yield spot
        elif number in left:
            left.remove(number)
            yield spot


def weights(game):
    """Of each number. A game from `tests.devices` has no keys for its device, but carries it on its class."""
    if device := vars(type(game)).get("given_device"):
        return dict(zip(device.numbers, device.weights, strict=True))
    if game.device == "two dice":
        return Counter(a + b for a, b in product(range(1, 7), repeat=2))
    if game.device == "dice":
        dice = [range(1, die + 1) if isinstance(die, int) else die for die in game.dice or (6, 6)]
        return Counter(map(_COMBINE[game.combine or "sum"], product(*dice)))
    numbers = range(game.numbers[0], game.numbers[1] + 1)
    return dict(zip(numbers, game.weights or [1] * len(numbers), strict=True))


def written(game, card):
    """What a picked card has in each of `spots`."""
    return [card.numbers[row - 1][column - 1] for row, column in spots(game)]


def pool(game):
    return sorted(weights(game))


def deals(game):
    """Every card that can be dealt."""
    cards = permutations(pool(game), len(spots(game)))
    if game.layout == "any":
        return list(cards)
    left, bands = list(pool(game)), []
    for remaining in range(game.columns, 0, -1):
        size = len(left) // remaining
        bands, left = [*bands, left[:size]], left[size:]
    return [card for card in cards if all(n in bands[c - 1] for n, (_, c) in zip(card, spots(game), strict=True))]


def next_draws(game, drawn, most):
    """Each next list of draws, and its chance. A number is not remembered more than `most` times."""
    left = Counter(weights(game)) - Counter(drawn if game.device == "balls" else ())
    for number, ways in left.items():
        forget = game.device != "balls" and drawn.count(number) >= most(number)
        yield drawn if forget else tuple(sorted((*drawn, number))), Fraction(ways, left.total())


# Playing every round.


def follow(start, moves, needed=1):
    """`moves(state)` gives (chance, winners, next state). A state can repeat at once, but never later."""
    moves = cache(lambda state, moves=moves: list(moves(state)))

    @cache
    def ahead(state):
        """The mean of the draws to come and of their square, and who wins."""
        stay = sum(p for p, winners, after in moves(state) if not winners and after == state)
        mean, square, outcomes = Fraction(1), Fraction(0), defaultdict(Fraction)
        for p, winners, after in moves(state):
            if winners or after != state:
                more, more_squared, ends = (0, 0, {winners: 1}) if winners else ahead(after)
                mean, square = mean + p * more, square + p * more_squared
                for who, chance in ends.items():
                    outcomes[who] += p * chance / (1 - stay)
        mean /= 1 - stay
        return mean, (square + 2 * mean - 1) / (1 - stay), outcomes

    now, pmf = {start: Fraction(1)}, []
    for _ in range(DRAWS):
        before, now = now, defaultdict(Fraction)
        for state, chance in before.items():
            for p, winners, after in moves(state):
                now[None if winners else after] += chance * p
        pmf.append(now.pop(None, Fraction(0)))
    mean, square, outcomes = ahead(start)
    return Answer(pmf, mean, square - mean**2, outcomes, needed)


def picked(game, cards=None, drawn=None):
    """`drawn` has the draws so far of each caller."""
    cards = cards or [written(game, card) for card in game.cards]
    heard_by = [cards] if game.caller == "shared" else [[card] for card in cards]
    has_won = cache(lambda player, heard: wins(game, ticks(game, cards[player], heard)))

    @cache
    def draws(caller, heard):
        merged = defaultdict(Fraction)
        for after, p in next_draws(game, heard, lambda number: max(card.count(number) for card in heard_by[caller])):
            merged[after] += p
        return list(merged.items())

    def moves(state):
        for step in product(*(draws(caller, heard) for caller, heard in enumerate(state))):
            after = tuple(heard for heard, _ in step)
            winners = tuple(player for player in range(len(cards)) if has_won(player, after[player % len(after)]))
            yield prod(p for _, p in step), winners * (len(winners) >= needed), after

    everything = tuple(pool(game)) * len(spots(game))
    needed = min(game.prizes[0].winners or 1, sum(has_won(player, everything) for player in range(len(cards))))
    return follow(tuple(tuple(sorted(heard)) for heard in drawn or [()] * len(heard_by)), moves, needed)


def dealt(game):
    """Given the numbers drawn, dealt cards are independent. Winners are told apart only by how many they are."""
    if game.caller == "separate" and game.players > 1:
        return picked(game, deals(game)[:1] * game.players)  # with a fair device, any card is as good as another
    cards, players = deals(game), game.players
    cells = spots(game)
    has_won = cache(lambda marks: wins(game, compress(cells, marks)))

    @cache
    def waiting(drawn):
        return Fraction(sum(not has_won(tuple(map(drawn.__contains__, card))) for card in cards), len(cards))

    def moves(state):
        drawn, won = state
        for after, p in next_draws(game, drawn, lambda _: 1):
            goes_on, left = waiting(after) / waiting(drawn), players - won
            for count in range(left + 1):
                if share := comb(left, count) * (1 - goes_on) ** count * goes_on ** (left - count):
                    yield p * share, tuple(range(won + count)) * (won + count >= needed), (after, won + count)

    needed = min(game.prizes[0].winners or 1, players)
    return follow(((), 0), moves, needed)


def endings(game):
    """With one caller: the chance that some winner holds each pattern, and that one wins by each cell."""
    prize, cards, found = game.prizes[0], deals(game), Counter()
    own = patterns(prize.patterns, game.rows, game.columns)
    groups = {cells: {cells} for cells in own} | {
        source: patterns((source,), game.rows, game.columns) for source in prize.patterns
    }
    orders = list(permutations(pool(game)))  # of the numbers' first draws, which are equally likely
    for order in orders:
        times = [dict(zip(spots(game), map(order.index, card), strict=True)) for card in cards]
        by_then = [[{spot for spot in card if card[spot] <= time} for time in range(len(order))] for card in times]
        ends = [next(time for time, ticked in enumerate(card) if wins(game, ticked)) for card in by_then]
        for end in set(ends):
            ways = Counter()
            for card, ticked, own_end in zip(times, by_then, ends, strict=True):
                if own_end == end:
                    held = {
                        cells for cells in own if len(cells & {*ticked[end], *game.free}) >= (prize.ticks or len(cells))
                    }
                    ways.update([*(key for key in groups if groups[key] & held), *(s for s in card if card[s] == end)])
            waiting = Fraction(sum(own_end >= end for own_end in ends), len(cards))
            for key, count in ways.items():
                found[key] += (waiting**game.players - (waiting - Fraction(count, len(cards))) ** game.players) / len(
                    orders
                )
    return found


def race_counts(race, draws):
    """For each n, the weight of the runs of n draws that end the race, by who wins."""
    runs, counts = {"": 1}, []
    longest = max(len(player.pattern) for player in race.players)
    for _ in range(draws):
        before, runs, ended = runs, Counter(), Counter()
        for (run, ways), (face, weight) in product(before.items(), zip(race.faces, race.weights, strict=True)):
            if winners := tuple(i for i, player in enumerate(race.players) if (run + face).endswith(player.pattern)):
                ended[winners] += ways * weight
            else:
                runs[(run + face)[-longest:]] += ways * weight
        counts.append(ended)
    return counts


def race(game):
    """Elimination on the latest draws, remembered in full."""
    memory = max(len(player.pattern) for player in game.players) - 1
    runs = ["".join(faces) for length in range(memory + 1) for faces in product(game.faces, repeat=length)]
    total = sum(game.weights)

    def values(reward):
        """For each run, the mean sum of reward(run, winners) over the draws to come."""
        rows = {run: defaultdict(Fraction) for run in runs}
        for run, (face, weight) in product(runs, zip(game.faces, game.weights, strict=True)):
            winners = tuple(i for i, player in enumerate(game.players) if (run + face).endswith(player.pattern))
            rows[run][None] += Fraction(weight, total) * reward(run, winners)
            if not winners:
                rows[run][(run + face)[len(run) == memory :]] += Fraction(weight, total)
        for run in runs:
            leave = 1 - rows[run].pop(run, 0)
            for key in rows[run]:
                rows[run][key] /= leave
            for row in rows.values():
                if share := row.pop(run, 0):
                    for key, value in rows[run].items():
                        row[key] += share * value
        return {run: row[None] for run, row in rows.items()}

    counts, wait = race_counts(game, DRAWS), values(lambda *_: 1)
    square = values(lambda run, _: 2 * wait[run] - 1)[""]
    outcomes = {who: values(lambda _, winners, who=who: winners == who)[""] for who in set().union(*counts)}
    pmf = [Fraction(ended.total(), total**n) for n, ended in enumerate(counts, 1)]
    return Answer(pmf, wait[""], square - wait[""] ** 2, outcomes)
