"""One dealt card: from the sets of ticks that win to the mean number of draws."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import comb, factorial, prod
from random import Random

from ...model.bingo import Bingo
from ...model.language import tr, trn
from ...model.words import figure, sentences, span
from ...solver.example_sets import Ticks, completed, large_losing_set, quickest_sets
from ...solver.winning_sets import fewest_ticks, winning_sets
from ...solver.worked import quickest_chance, tick_waits, ticks_needed
from .steps import CardRow, Gallery, SmallCard, SmallTable, TextRow, WorkedStep
from .wording import GAP, MOST_COLUMNS, draws, equals, product, rounded_chance, spread, whole

_MOST_CARDS = 12
_TERMS = 4


class DealtCard:
    def __init__(self, game: Bingo, prize: int) -> None:
        self._game = game
        self._goal = game.goals[prize]
        self._device = game.draws_with
        self._kind = game.draw_kind
        self._rng = Random(0)
        self._sets = winning_sets(self._goal)
        self._fewest = fewest_ticks(self._goal)
        self._quickest = quickest_sets(self._goal, _MOST_CARDS)
        self._needed = ticks_needed(self._goal)
        self._losing = large_losing_set(self._goal, self._rng)
        self._simple = not self._device.repeats or (self._device.even and self._device.put_back)

    def steps(self) -> Iterator[WorkedStep]:
        yield self._quickest_win()
        yield self._winning_sets()
        waits = tick_waits(self._goal.cells, self._device, len(self._needed))
        yield self._waits(waits)
        yield self._mean(waits)

    def _quickest_win(self) -> WorkedStep:
        ticks, numbers = self._fewest, len(self._device)
        sets, orders = self._sets[ticks], factorial(ticks)
        idea = sentences(
            trn("The quickest win takes {count} tick.", "The quickest win takes {count} ticks.", ticks),
            trn("There is {count} such set of squares.", "There are {count} such sets of squares.", sets),
            tr("The numbers can come in any order, and there are {orders} orders.", orders=product(range(ticks, 0, -1)))
            if ticks > 1
            else "",
        )
        working = tr(
            "Sets × orders: {sets} × {orders} = {ways}",
            sets=whole(sets),
            orders=whole(orders),
            ways=whole(sets * orders),
        ).replace("= ≈", "≈ ")
        chance = rounded_chance(quickest_chance(self._goal, self._device))
        if self._simple:
            choices = [numbers - (0 if self._device.put_back else done) for done in range(ticks)]
            every = whole(prod(choices))
            multiplied = f"{product(choices)} = {every}".replace("= ≈", "≈ ") if ticks > 1 else every
            working = tr("{ways}, out of {every}", ways=working, every=multiplied)
            finding = trn(
                "Of the {every} ways for {count} draw to go, this card wins in {ways}. The chance is {chance}.",
                "Of the {every} ways for {count} draws to go, this card wins in {ways}. The chance is {chance}.",
                ticks,
                every=every,
                ways=whole(sets * orders),
                chance=chance,
            )
            note = trn("Each draw can be any of {count} number.", "Each draw can be any of {count} numbers.", numbers)
            note = note if self._device.put_back else tr("A ball is not put back, so each call has one choice fewer.")
        else:
            finding = trn(
                "A card's chance of winning in just {count} draw is {chance}.",
                "A card's chance of winning in just {count} draws is {chance}.",
                ticks,
                chance=chance,
            )
            note = tr(
                "Here it matters how likely each number is, so the computer weighs every card that could be dealt."
            )
        if self._game.card_layout.has_blanks:
            note = sentences(note, tr("The ticket is drawn without its blanks."))
        hidden = sets - len(self._quickest)
        gallery = Gallery(
            tuple(map(self._drawn, self._quickest)), tr("and {hidden} more", hidden=hidden) if hidden else ""
        )
        return WorkedStep(
            title=tr("The quickest win"), idea=idea, picture=gallery, working=working, finding=finding, note=note
        )

    def _winning_sets(self) -> WorkedStep:
        cells, sure = self._goal.cells, len(self._needed)
        counts = spread(range(max(min(self._fewest, sure - 1), 1), sure + 1))
        shares = {ticks: Fraction(self._sets[ticks], comb(cells, ticks)) for ticks in counts}
        rows = (
            TextRow(tr("Ticks"), tuple(map(str, counts)), "heading"),
            CardRow(tr("Like this wins"), tuple(map(self._winner, counts))),
            CardRow(tr("Like this does not"), tuple(map(self._loser, counts))),
            TextRow(tr("Ways that win"), tuple(whole(self._sets[ticks]) for ticks in counts)),
            TextRow(tr("Out of"), tuple(whole(comb(cells, ticks)) for ticks in counts)),
        )
        example = next((ticks for ticks in counts if shares[ticks] >= 0.25 and ticks < sure), self._fewest)
        won, every = self._sets[example], comb(cells, example)
        return WorkedStep(
            title=tr("Which ticks win?"),
            idea=tr(
                "Any empty square is as likely as another to be ticked next. So count the ways to place the ticks."
            ),
            picture=SmallTable((*rows, TextRow(tr("Chance"), tuple(map(rounded_chance, shares.values())), "result"))),
            working="",
            finding=trn(
                "With {count} tick, the card has won in {ways} of the {every} ways. With {sure}, it has always won.",
                "With {count} ticks, the card has won in {ways} of the {every} ways. With {sure}, it has always won.",
                example,
                ways=whole(won),
                every=whole(every),
                sure=sure,
            )
            if example < sure
            else tr("The card always wins on tick {tick}.", tick=sure),
            note=tr("A free square needs no tick.") if self._game.free else "",
        )

    def _waits(self, waits: Sequence[Fraction | float]) -> WorkedStep:
        cells, numbers = self._goal.cells, len(self._device)
        shown = spread(range(len(waits)))
        order = self._rng.sample(sorted(self._losing), len(self._losing))
        cards = tuple(self._drawn(Ticks(order[:done])) if done <= len(order) else "" for done in shown)
        rows: list[TextRow | CardRow] = [
            TextRow(tr("Waiting for tick"), tuple(str(done + 1) for done in shown), "heading")
        ]
        rows.append(CardRow(tr("The card so far"), cards))
        first, last = draws(waits[0], self._kind), draws(waits[-1], self._kind)
        finding = tr("On average, the first tick takes {first}.", first=first)
        if len(waits) > 1:
            finding = tr(
                "On average, the first tick takes {first}, and tick {tick} takes {last}.",
                first=first,
                tick=len(waits),
                last=last,
            )
        if not self._device.repeats:
            idea = tr(
                "Imagine all the balls in a row, in the order called. The card's {cells} split the other "
                "{others} into {gaps} gaps, equal on average. Each tick takes one gap, and its own ball.",
                cells=cells,
                others=numbers - cells,
                gaps=cells + 1,
            )
            working = f"{numbers - cells}/{cells + 1} + 1 {equals(waits[0])}"
            finding = tr("On average, every tick takes the same time: {first}.", first=first)
        elif self._simple:
            idea = tr(
                "At first {cells} of the {numbers} numbers would give a tick, so it takes {numbers}/{cells} "
                "draws on average. Each tick leaves one useful number fewer, so the next takes longer.",
                cells=cells,
                numbers=numbers,
            )
            rows.append(
                TextRow(
                    tr("Useful numbers"),
                    tuple(tr("{part} of {whole}", part=cells - done, whole=numbers) for done in shown),
                )
            )
            working = ""
        else:
            idea = tr(
                "A draw gives a tick only if it is a new number on the card. How long that takes "
                "depends on the numbers dealt, so these waits are averages over every card."
            )
            working = ""
        if self._simple:
            rows.append(TextRow(tr("Wait"), tuple(self._wait_text(done, waits) for done in shown)))
        sizes = tuple(float(waits[done]) for done in shown)
        rows.append(TextRow(self._kind.plural_title, tuple(map(figure, sizes)), "result", sizes))
        note = tr("A 1 in 6 chance takes 6 tries on average. Turn the chance upside down, and you have the wait.")
        return WorkedStep(
            title=tr("From ticks to draws"),
            idea=idea,
            picture=SmallTable(tuple(rows)),
            working=working,
            finding=finding,
            note=note if self._simple and self._device.put_back else "",
        )

    def _mean(self, waits: Sequence[Fraction | float]) -> WorkedStep:
        parts = [wait * needed for wait, needed in zip(waits, self._needed, strict=True)]
        mean = sum(parts)
        alone = len(parts) if len(parts) <= MOST_COLUMNS else MOST_COLUMNS - 1
        columns = [
            (str(done + 1), self._wait_text(done, waits), self._needed_text(done), float(parts[done]))
            for done in range(alone)
        ]
        if rest := parts[alone:]:
            columns.append((span(alone + 1, len(parts)), GAP, GAP, float(sum(rest))))
        ticks, wait_texts, needed_texts, sizes = zip(*columns, strict=True)
        rows = (
            TextRow(tr("Tick"), ticks, "heading"),
            TextRow(tr("Its wait"), wait_texts),
            TextRow(tr("× chance it is needed"), needed_texts),
            TextRow(tr("= draws it adds"), tuple(map(_part_text, sizes)), "result", sizes),
        )
        terms = [
            wait if needed == "1" else f"{wait} × {needed}"
            for wait, needed in zip(wait_texts[:_TERMS], needed_texts, strict=False)
        ]
        working = f"{' + '.join(terms + [GAP] * (len(parts) > _TERMS))} {equals(mean)}"
        return WorkedStep(
            title=tr("Add up the waits"),
            idea=tr(
                "A card waits for another tick only if it has not won yet. So multiply "
                "each wait by the chance that it is needed, and add them all up."
            ),
            picture=SmallTable(rows),
            working=working,
            finding=tr("So one card takes {length} to win, on average.", length=draws(mean, self._kind)),
            note=self._about_needing(),
        )

    def _about_needing(self) -> str:
        ticks = self._fewest
        if ticks == len(self._needed):
            return tr("Every one of these ticks is always needed.")
        every = comb(self._goal.cells, ticks)
        return trn(
            "From step 2: of the {every} ways to place {count} tick, all but {won} have not won, and need another.",
            "From step 2: of the {every} ways to place {count} ticks, all but {won} have not won, and need another.",
            ticks,
            every=whole(every),
            won=whole(self._sets[ticks]),
        )

    def _wait_text(self, done: int, waits: Sequence[Fraction | float]) -> str:
        """A wait as text. A fraction is not cancelled, so that it shows where it comes from."""
        if not self._simple:
            return figure(float(waits[done]))
        numbers, cells = len(self._device), self._goal.cells
        return f"{numbers}/{cells - done}" if self._device.put_back else f"{numbers + 1}/{cells + 1}"

    def _needed_text(self, done: int) -> str:
        every = comb(self._goal.cells, done)
        if not self._sets[done]:
            return "1"
        return f"{every - self._sets[done]}/{every}" if every < 10**4 else rounded_chance(self._needed[done])

    def _winner(self, count: int) -> SmallCard | str:
        if count < self._fewest or not self._quickest:
            return "" if self._sets[count] else tr("none")
        core = self._rng.choice(self._quickest)
        others = [cell for cell in range(self._goal.cells) if cell not in core]
        return self._drawn(core.union(self._rng.sample(others, count - len(core))))

    def _loser(self, count: int) -> SmallCard | str:
        if count > len(self._losing):
            return "" if count < len(self._needed) else tr("none")
        return self._drawn(Ticks(self._rng.sample(sorted(self._losing), count)))

    def _drawn(self, ticks: Ticks) -> SmallCard:
        game, goal = self._game, self._goal
        complete = completed(goal, ticks)
        lit = Ticks().union(*complete) if len(complete) >= goal.plain.need else Ticks()
        if game.card_layout.has_blanks:
            return SmallCard(game.rows, goal.cells // game.rows, ticked=ticks, lit=lit)
        place = game.numbered_cells.__getitem__
        return SmallCard(
            game.rows, game.columns, game.free_cells, ticked=Ticks(map(place, ticks)), lit=Ticks(map(place, lit))
        )


def _part_text(size: float) -> str:
    return figure(size) if size >= 0.005 else tr("under 0.01")
