"""The shipped lessons: their shape, and every figure that they quote.

A claim is a phrase whose figures are worked out here. It must stand in its step, and no figure may stand outside one.
"""

import re
from dataclasses import replace
from functools import cache
from itertools import groupby, product
from math import perm
from pathlib import Path

import pytest
from scipy.stats import binom, hypergeom, multinomial

from bingo_gui import Card, Racer, exact
from bingo_gui.figures.tabs import TABS
from bingo_gui.files.games.lessons import lesson_files, lessons
from bingo_gui.model.editing.variants import knobs_for
from bingo_gui.model.programme import PART_TITLES
from bingo_gui.model.results import SDS_IN_MARGIN
from bingo_gui.model.words import percent
from bingo_gui.solver.picked import head_to_head
from bingo_gui.solver.races import all_patterns, best_reply, pattern_table, waits_alone
from bingo_gui.studies.from_here import exact_after
from bingo_gui.studies.what_if import shortest_game

LESSONS = {path.stem: lesson for path, lesson in zip(lesson_files(), lessons(), strict=True)}
FIGURE = re.compile(r"\d|\b(three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|thirty|hundred)\b", re.I)
INSTRUCTION = re.compile(r"Add 10,000 (games|races)|10,000 more rolls|Play \d+ (games|races)")  # these claim nothing
KEY_OR_MENU = re.compile(r"\b(press|click|type|key|menu|ctrl|space|paste|F\d+)\b|▸", re.I)
each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)


@cache
def solved(game):
    answer = exact(game)[0]
    assert answer.method == "exact"
    return answer


def in_100(game, name):
    return round(100 * solved(game).share[name])


def mean(game):
    return f"{solved(game).mean:.2f}"


def alone(game, card):
    return solved(replace(game, cards=(card,), players=1)).mean


def ways(game, *numbers):
    device = game.draws_with
    return sum(device.weights[device.face_of(number)] for number in numbers)


def chance(game, number):
    return ways(game, number) / game.draws_with.total


def numbers_on(card):
    return [number for row in card.numbers for number in row]


def rarest(game, card):
    """With no repeats on a card, this is the number most often left until last."""
    return min(numbers_on(card), key=lambda number: ways(game, number))


def favourite(game):
    shares = solved(game).share
    return max(shares, key=shares.get)


def beats(game, one, other):
    one, other = map(game.player_names.index, (one, other))
    chances = head_to_head(game.rules, 0, (one, other))
    return chances[one, other] > chances[other, one]


def span(game):
    return f"from {game.draws_with.numbers[0]} to {game.draws_with.numbers[-1]}"


def fair_die(steps):
    fair, loaded = steps[0].game, steps[4].game
    rolls, many, sides = steps[2].in_draws, steps[2].marker, len(fair.draws_with)
    each, six = rolls // sides, chance(fair, 6)
    assert len(set(fair.draws_with.weights)) == 1
    assert chance(loaded, 6) > six
    assert (steps[5].in_draws, steps[5].marker) == (rolls, many)
    level = multinomial.pmf([each] * sides, rolls, [six] * sides)
    accused, caught = (1 / binom.sf(many - 1, rolls, chance(die, 6)) for die in (fair, loaded))
    return [
        [f"{rolls} times", f"a {sides} the hardest", f"1 chance in {1 / six:g}", f"about {each} of each in {rolls}"],
        [f"{rolls} times", f"exactly {each} of each", f"about 1 time in {round(1 / level, -2):,.0f}"],
        [f"{many} or more sixes", f"about 1 pair in {accused:.0f}"],
        [f"nearer to 1 in {1 / six:g}"],
        [f"are {steps[4].draws} rolls", f"a 6 comes {ways(loaded, 6)} times in {loaded.draws_with.total}"],
        [f"{many} or more sixes in {rolls}", f"Only about 1 time in {caught:.0f}", f"about 1 time in {accused:.0f}"],
    ]


def stall(steps):
    game, other = steps[0].game, steps[5].game
    prize, paid, ways_in_all = game.prizes[0], solved(game).paid, len(game.draws_with) ** 2
    assert solved(game).payout < game.price
    assert solved(other).payout > other.price
    return [
        [
            f"costs {game.price:g}. You get {prize.within} rolls of a die, and a 6 wins you {prize.value:g}",
            f"prize of {prize.value:g} worth the risk of {game.price:g}",
        ],
        ["have 10 goes", "until a 6", f"took 1 or {prize.within} rolls"],
        [f"About {100 * paid:.0f} in 100"],
        [
            f"tree for {prize.within} rolls",
            "paths with a 6",
            f"not {prize.within} in 6",
            f"{paid * ways_in_all:.0f} in {ways_in_all}. Adding 1 in 6 for each roll would count a double 6",
        ],
        [
            f"of {ways_in_all} goes",
            f"takes {ways_in_all * game.price:g} and pays out about {ways_in_all * solved(game).payout:.0f}",
            f"fair price is about {solved(game).payout:.2f}",
        ],
        [
            f"within {other.prizes[0].within} rolls pays {other.prizes[0].value:g}",
            f"that is {solved(other).payout:.4f}, so {other.price:.2f} just loses",
        ],
    ]


def putting_back(steps):
    (red, blue), taken, big = steps[0].game.weights, steps[0].in_draws, steps[6].game.weights[0]
    total = red + blue
    out, back = hypergeom.pmf(taken, total, red, taken), binom.pmf(taken, taken, red / total)
    return [
        [f"{red} red and {blue} blue counters. You take {taken}"],
        [f"take {taken} counters"],
        [f"take {taken} counters", f"after {taken - 1} reds"],
        [f"all {taken} be red", f"comes 1 time in {1 / out:.0f}. Put back, it comes 1 time in {1 / back:.0f}"],
        [f"is {red}/{total}, so all red is {red**taken}/{total**taken}, which is 1 in {1 / back:.0f}"],
        [
            ", then ".join(f"{red - gone}/{total - gone}" for gone in range(taken)),
            f"{perm(red, taken)}/{perm(total, taken)}, which is 1 in {1 / out:.0f}",
        ],
        [f"{big} of each", f"{hypergeom.pmf(taken, 2 * big, big, taken):.1%} either way"],
    ]


def odds_change(steps):
    game, race = steps[0].game, steps[5].game
    waits = {round(exact_after(game, [*"12", *"6" * misses])[0].mean - 2 - misses, 6) for misses in range(4)}
    (wait,), cells, sides = waits, game.columns, len(game.draws_with)
    return [
        ["has 1, 2 and 3"],
        [],
        [f"takes {solved(game).mean:g} rolls"],
        [f"still 1 in {sides}", f"still {wait:g} rolls"],
        [f"{cells} chances in {sides} at first, and {cells} in {sides - 1}"],
        ["is a 1", f"from {solved(race).share['Ann']:.0%} to {exact_after(race, ['1'])[0].share['Ann']:.0%}"],
    ]


def horse_race(steps):
    race, short = steps[0].game, steps[5].game
    best = favourite(race)
    assert in_100(race, "Horse 6") == in_100(race, "Horse 8")
    assert in_100(short, best) < in_100(race, best) < 50
    return [
        [f"{race.columns} steps"],
        [],
        [f"to come {race.columns} times"],
        [
            f"{best} is the favourite, but wins only about {in_100(race, best)} races in 100",
            f"Horse 6 and Horse 8 each win about {in_100(race, 'Horse 6')} in 100",
        ],
        [
            "has Horse 1 never",
            f"No way makes {race.never_drawn(race.cards[0])[0]}",
            f"{best} the favourite",
            f"{ways(race, 7)} of the {race.draws_with.total} ways make 7",
            f"Only {ways(race, 2)} makes 2, and only {ways(race, 12)} makes 12",
            "3 then 4 is a different way from 4 then 3",
        ],
        [
            f"only {short.columns} steps",
            f"news for {best}",
            f"about {in_100(short, best)} races in 100, down from {in_100(race, best)}",
        ],
    ]


def two_dice(steps):
    full, line = steps[0].game, steps[6].game
    _, bell, sevens = full.cards
    rival = Card("Rival", ((4, 5, 6), (6, 7, 7), (8, 8, 9)))
    assert beats(replace(full, cards=(bell, rival), players=2), "Rival", "Bell")
    assert beats(full, "Bell", "Spread out")
    assert beats(full, "Bell", "All sevens")
    return [
        [f"{len(numbers_on(bell))} totals {span(full)}"],
        [f"A 2 comes only about once in {1 / chance(full, 2):g}"],
        [
            f"first three cards play, Bell takes about {in_100(full, 'Bell')} of every 100 prizes",
            f"Spread out {in_100(full, 'Spread out')} and All sevens only {in_100(full, 'All sevens')}",
        ],
        [
            f"{max(full.draws_with.numbers, key=lambda total: ways(full, total))} is the likeliest",
            f"{ways(full, 7)} of the {full.draws_with.total} ways make 7",
            f"{alone(full, sevens):g} rolls on average, and Bell about {alone(full, bell):.0f}",
        ],
        [],
        [", ".join(map(str, numbers_on(rival)))],
        [
            f"Spread out takes about {in_100(line, 'Spread out')} of every 100 prizes, and Bell {in_100(line, 'Bell')}",
            f"only {shortest_game(line, 0)} ticks",
        ],
    ]


def sums_and_products(steps):
    sums, products = steps[1].game, steps[2].game
    ann, bo = sums.cards
    assert products.cards == sums.cards
    assert ways(sums, rarest(sums, bo)) == ways(products, rarest(products, ann)) == 1  # so each is a double
    total, sides = sums.draws_with.total, len(sums.draws_with.dice.faces[0])

    def even(game):
        return ways(game, *(number for number in game.draws_with.numbers if number % 2 == 0))

    return [
        [],
        [f"it is {rarest(sums, bo)}, which needs a double {rarest(sums, bo) / 2:g}"],
        [f"it is {rarest(products, ann)}, which needs a double {rarest(products, ann) ** 0.5:g}"],
        [f"Ann takes about {in_100(sums, 'Ann')} of every 100 prizes, and Bo {in_100(sums, 'Bo')}"],
        [f"Bo takes about {in_100(products, 'Bo')} of every 100 prizes, and Ann {in_100(products, 'Ann')}"],
        [
            f"{sides} by {sides} grid",
            "ways to make 9 and 12",
            f"Adding, {ways(sums, 9)} of the {total} ways make 9 and only {ways(sums, 12)} makes 12",
            f"Multiplying, only {ways(products, 9)} makes 9 and {ways(products, 12)} make 12",
        ],
        [f"{even(sums)} of the {total} sums are even", f"{even(products)} of the {total} products are even"],
    ]


def how_long(steps):
    die, balls = steps[0].game, steps[5].game
    lengths, cells, marker = solved(die).distribution, die.rows * die.columns, steps[2].marker
    within = 0.1

    def games_for(margin):
        return (SDS_IN_MARGIN * lengths.sd / margin) ** 2

    return [
        [f"{cells} numbers {span(die)}", f"{len(die.draws_with)}-sided"],
        [f"{cells} different numbers"],
        [
            f"share is over by roll {marker}",
            f"{percent(lengths.by(marker))} are over by roll {marker}, or about 1 in {1 / lengths.by(marker):.0f}",
        ],
        [
            f"likeliest length is {lengths.mode} rolls, but the mean is {mean(die)}",
            f"shorter than {shortest_game(die, 0)} rolls",
            f"{percent(1 - lengths.by(20))} of games that go past roll 20",
        ],
        [
            f"mean of {steps[4].games} games",
            f"within {within} of a roll",
            f"About {round(games_for(within), -3):,.0f}, to be right 19 times in 20",
            f"{games_for(within / 2) / games_for(within):g} times the games to halve it",
        ],
        [f"{mean(balls)} calls, against {mean(die)} rolls"],
    ]


def coin_pattern(steps):
    race, open_race, upset = steps[0].game, steps[4].game, steps[6].game
    wins, length = solved(race).fractions["win"], len(race.players[0].pattern)
    reply = best_reply(open_race)[0]
    replied = replace(open_race, players=(open_race.players[0], Racer("B", reply)))
    table, every = pattern_table(race, length), all_patterns(race, length)
    second = min(max(table[mine, theirs] for mine in every if mine != theirs) for theirs in every)
    slow, quick = (racer.pattern for racer in upset.players)
    slow_wait, quick_wait = waits_alone(upset)
    for tosses in map("".join, product("HT", repeat=8)):
        if "HHT" in tosses:
            assert tosses.startswith("HH") == ("THH" not in tosses[: tosses.index("HHT") + 2])
    return [
        [f"any {length} tosses, each pattern has chance 1/{len(every)}"],
        [],
        [f"B wins {wins['B']} of the races, and A only {wins['A']}"],
        [f"HH, which has chance {wins['A']}"],
        [f"{reply} wins {solved(replied).fractions['win']['B']}"],
        [f"at least {second}"],
        [
            f"{quick} takes {quick_wait} tosses on average, and {slow} takes {slow_wait}",
            f"{slow} wins {solved(upset).fractions['win']['A']}",
        ],
    ]


def crowd(steps):
    group, one, double, hall = (steps[place].game for place in (0, 1, 4, 6))
    assert double.players == 2 * group.players
    assert 0.5 < solved(group).mean / solved(one).mean < 0.55  # "does not quite halve"
    pair, usual = replace(one, players=2), solved(group).distribution.quantile(0.5)
    return [
        [
            f"about {solved(one).mean:.0f} calls",
            f"With {group.players} cards",
        ],
        [f"{one.rows * one.columns} different numbers {span(one)}"],
        [f"Only {percent(solved(one).distribution.by(usual))} of cards finish by call {usual}"],
        [
            f"of {group.players} cards",
            f"With {group.players} cards the mean is {mean(group)} calls, against {mean(one)}",
        ],
        [f"making {double.players} cards", f"from {mean(group)} to {mean(double)}"],
        [f"A line needs {shortest_game(one, 0)} calls and a full house {shortest_game(one, 1)}"],
        [
            f"rare with {pair.players} players? With {hall.players}",
            f"{percent(solved(pair).tie)} of games with {pair.players} players",
            f"{percent(solved(hall).tie)} with {hall.players}",
        ],
    ]


def unlucky(steps):
    shared, apart, pupils, cycle = (steps[place].game for place in (0, 4, 5, 6))

    def the_same(values):
        (value,) = set(values)
        return value

    def level(game):
        return the_same(map(percent, solved(game).share.values()))

    shares, of_pupils = solved(shared).share, solved(pupils).share.values()
    (common,) = set.intersection(*(set(numbers_on(card)) for card in shared.cards[:3]))
    assert solved(shared).win["D"] == pytest.approx(shares["D"])  # "D never ties"
    assert all(beats(cycle, *pair) for pair in ("PQ", "QR", "RS", "SP"))
    return [
        [f"takes {the_same(f'{alone(shared, card):g}' for card in shared.cards)} rolls"],
        [f"the same {common} can finish"],
        [f"D takes {percent(shares['D'])}", f"C take {the_same(percent(shares[name]) for name in 'ABC')} each"],
        [f"all need the {common}", f"the {common} is late"],
        [f"every card takes {level(apart).replace('.0%', '%')}"],
        [
            f"{len(pupils.draws_with)}-sided",
            f"these {pupils.players} cards",
            f"best takes {percent(max(of_pupils))} of the prizes and the worst {percent(min(of_pupils))}",
            f"all would take {level(replace(pupils, caller='separate'))}",
        ],
        [],
    ]


CLAIMS = {
    "01-fair-die": fair_die,
    "02-horse-race": horse_race,
    "03-two-dice": two_dice,
    "04-sums-and-products": sums_and_products,
    "05-stall": stall,
    "06-how-long": how_long,
    "07-putting-back": putting_back,
    "08-odds-change": odds_change,
    "09-coin-pattern": coin_pattern,
    "10-crowd": crowd,
    "11-unlucky": unlucky,
}


def faults(text, claims):
    """The claims that the text does not make, and then any figures that no claim accounts for."""
    missing = []
    for claim in claims:
        text, found = re.subn(rf"(?<![\d.,/]){re.escape(claim)}(?![.,/]?\d)", "…", text)
        missing += [claim] * (not found)
    return missing + [word for word in INSTRUCTION.sub("", text).split() if FIGURE.search(word)]


def ages(lesson):
    youngest, oldest = map(int, lesson.ages.split(" to "))
    return youngest, oldest


@pytest.mark.parametrize("name", LESSONS)
def test_every_figure_is_the_solvers(name):
    steps = LESSONS[name].steps
    pairs = enumerate(zip(steps, CLAIMS[name](steps), strict=True), 1)
    found = {number: faults(f"{step.question} {step.answer}", claims) for number, (step, claims) in pairs}
    assert {number: wrong for number, wrong in found.items() if wrong} == {}


def test_a_wrong_or_unclaimed_figure_is_caught():
    assert faults("Bo wins 27.", ["wins 27"]) == []
    assert faults("Bo wins 27.5", ["wins 27"]) == ["wins 27", "27.5"]
    assert faults("Bo wins 27 in 100, or nine", ["wins 27"]) == ["100,", "nine"]


def test_they_run_from_youngest_to_oldest():
    assert list(LESSONS) == list(CLAIMS)
    assert list(map(ages, LESSONS.values())) == sorted(map(ages, LESSONS.values()))


def test_four_suit_ages_11_to_14():
    young = [lesson for lesson in LESSONS.values() if 11 <= ages(lesson)[0] <= ages(lesson)[1] <= 14]
    assert len(young) >= 4
    for step in (step for lesson in young for step in lesson.steps):
        assert not re.search(r"%|\d[./]\d|\bSD\b|deviation|distribution|independent", step.question + step.answer)
        assert step.tab in ("draws", "winners")  # the others give an SD


@each_lesson
def test_it_says_what_a_teacher_needs_and_the_manual_agrees(lesson):
    assert lesson.aim
    assert "worksheet" in lesson.materials
    assert 30 <= lesson.minutes <= 60
    manual = (Path(__file__).parents[1] / "docs" / "lessons.md").read_text(encoding="utf-8")
    assert f"| {lesson.name} | {lesson.ages} | {lesson.minutes} |" in manual


@each_lesson
def test_it_runs_predict_play_compare_explain(lesson):
    assert 4 <= len(lesson.steps) <= 7
    parts = tuple(part for part, _ in groupby(step.part for step in lesson.steps))
    assert parts in ((*PART_TITLES,), (*PART_TITLES, ""))  # an extension has no part
    assert all(step.enter or step.real_dice for step in lesson.steps if step.part == "play")


@each_lesson
def test_its_words_suit_the_back_row_and_a_touch_board(lesson):
    for step in lesson.steps:
        assert 0 < len(step.question) <= 115, step.question
        assert 0 < len(step.answer) <= 170, step.answer
        assert not KEY_OR_MENU.search(f"{step.question} {step.answer}")


@each_lesson
def test_each_step_asks_for_what_its_game_has(lesson):
    for step in lesson.steps:
        game = step.game
        tab = next(tab for tab in TABS if tab.id == step.tab)
        assert tab.suits(game)
        assert step.view in (tab.views(game) or [""])
        assert set(step.vary) <= {knob.key for knob in knobs_for(game)}
        assert step.enter != "winners" or game.player_names
        assert step.enter not in ("draws", "tallies") or step.tab == "draws"
        assert step.outcomes or not (step.tab == "draws" or step.view == "tree")  # or the chart would pick its own


@each_lesson
def test_its_worksheet_asks_nothing_of_a_screen(lesson):
    for step in lesson.steps:
        assert not re.search(
            r"\b(tap|add (10,000|rolls|it)|enter|board|here are)\b", step.on_paper or step.question, re.I
        )


@each_lesson
def test_no_simulated_game_gives_a_hidden_answer_away(lesson):
    assert all(step.hide for step in lesson.steps if step.part in ("predict", "play"))
    assert not any(step.games for step in lesson.steps if step.hide)
