"""CPU time to find the best card: `python -m tests.benchmarks.best_card [--quick] [WORD ...]`."""

import sys
import time
from dataclasses import replace
from random import Random

from bingo_gui import Bingo, Card, Prize, load
from bingo_gui.model.cards.filling import filled_by_device
from bingo_gui.studies.best_card import best_card

FULL = [Prize("Full", ["full"])]
LINE = [Prize("Line", ["rows", "columns", "diagonals"])]
THREE_LINES = [replace(LINE[0], need=3)]
BLOCKS = [Prize("Blocks", ["XXXXX/XXXXX", "XX/XX/XX/XX/XX", "XXX/XXX/XXX", "X.X/.X./X.X"], 2)]
TWO_DICE = {"device": "two dice"}
PRODUCT = {"device": "dice", "combine": "product"}
BAG = {"device": "balls", "numbers": (1, 12), "weights": [*range(1, 13)]}
SPINNER = {"device": "die", "numbers": (0, 999), "weights": [*range(1, 1001)]}
BALLS = {"device": "balls", "numbers": (0, 999)}


def square(side, prizes, device, **keys):
    """With one card, since it may have more cells than there are numbers."""
    form = replace(Bingo(rows=1, columns=1, prizes=FULL, **device).form, rows=side, columns=side)
    card = Card("One", filled_by_device(form, Random(0)))
    return Bingo(rows=side, columns=side, prizes=prizes, cards=[card], **device, **keys)


def with_class(game, pupils):
    rng = Random(1)
    cards = [Card(str(pupil), filled_by_device(game.form, rng)) for pupil in range(pupils)]
    return replace(game, cards=cards, players=pupils)


def games():
    """Each title, game, and whether the card plays alone."""
    yield "two dice, 3×3 full", square(3, FULL, TWO_DICE), True
    yield "two dice, 5×5 full", square(5, FULL, TWO_DICE), True
    yield "1,000 sectors, 5×5 full", square(5, FULL, SPINNER), True
    yield "two dice, 10×10 full", square(10, FULL, TWO_DICE), True
    yield "two dice, 3×3 line", square(3, LINE, TWO_DICE), True
    yield "product, 4×4 line", square(4, LINE, PRODUCT), True
    yield "two dice, 5×5 line", square(5, LINE, TWO_DICE), True
    yield "bag, 5×5 three lines", square(5, THREE_LINES, BAG), True
    yield "1,000 sectors, 10×10 line", square(10, LINE, SPINNER), True
    yield "class-of-30", load("class-of-30"), False
    yield "product, 3×3 full, 28 rivals", with_class(square(3, FULL, PRODUCT), 28), False
    yield "two dice, 5×5 line, 30 rivals", with_class(square(5, LINE, TWO_DICE), 30), False
    yield "bag, 4×4 line, 30 rivals apart", with_class(square(4, LINE, BAG, caller="separate"), 30), False
    yield "1,000 balls, 10×10 line, 200 rivals", with_class(square(10, LINE, BALLS), 200), False
    hardest = with_class(square(10, BLOCKS, SPINNER), 200)
    yield "1,000 sectors, 10×10 blocks, 200 rivals", hardest, False
    yield "the same, with 200 rivals apart", replace(hardest, caller="separate"), False


def main(arguments):
    words = [word for word in arguments if word != "--quick"]
    for title, game, alone in games():
        if words and not any(word in title for word in words):
            continue
        for thorough in [False] if "--quick" in arguments else [False, True]:
            start = time.process_time()
            best = best_card(game, 0, alone, thorough)
            seconds = time.process_time() - start
            pace = "thorough" if thorough else "quick"
            found = f"mean {best.mean}  share {best.share}  games {best.share_games}  proven {best.proven}"
            print(f"{title:48} {pace:8} {seconds:5.2f} s  {found}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
