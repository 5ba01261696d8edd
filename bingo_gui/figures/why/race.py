"""A race: a tree of its first draws, its states, and what each state is worth."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from math import prod

from ...model.language import tr, trn
from ...model.race import Race
from ...model.race_states import Winners, race_states
from ...model.words import labelled, sentences, shortened
from ...solver.races import chain_of
from .steps import Arrow, Branch, Diagram, DiagramState, SmallTable, TextRow, WorkedStep
from .wording import MOST_COLUMNS, amount, chance_text, draws, equals, is_short, rounded_chance

Node = int | Winners
_MOST_LEAVES = 12
_DEEPEST = 4
_MOST_STATES = 12
_FEW_FACES = 3


class WorkedRace:
    def __init__(self, race: Race) -> None:
        self._race = race
        self._names = tuple(shortened(name, 20) for name in race.player_names)
        self._kind = race.draw_kind
        self._states = race_states(race)
        self._chain = chain_of(race.rules)  # shared with the main answer
        self._nodes: list[Node] = [*range(len(self._states.prefixes)), *self._states.endings]

    def steps(self) -> Iterator[WorkedStep]:
        fits = len(self._nodes) <= _MOST_STATES
        yield self._tree()
        if fits:
            yield self._map()
        if len(self._names) == 1:
            yield self._waits(fits)
            return
        chances = [self._chain.wins_alone_from(player) for player in range(len(self._names))]
        if fits:
            favourite = max(range(len(chances)), key=lambda player: chances[player][0])
            yield self._working_back(favourite, chances[favourite])
        yield self._everyone(chances)

    def _tree(self) -> WorkedStep:
        fitting = (depth for depth in range(_DEEPEST, 1, -1) if self._grown(depth).leaves <= _MOST_LEAVES)
        tree = self._grown(next(fitting, 1))
        paths: list[tuple[Node, list[Fraction], str]] = [(0, [], "")]
        for _ in range(tree.depth):
            longer = [
                (after, [*chances, chance], f"{spelt}, {faces}".removeprefix(", "))
                for node, chances, spelt in paths
                for after, faces, chance in self._branches(node)
            ]
            paths = [path for path in paths if isinstance(path[0], tuple)] + longer
        over = sum((_product(chances) for node, chances, _ in paths if isinstance(node, tuple)), Fraction())
        _, chances, spelt = max(paths, key=lambda path: (len(path[1]) > 1, isinstance(path[0], tuple)))
        working = f"{spelt}:  {' × '.join(map(str, chances))} = {_product(chances)}"
        return WorkedStep(
            title=trn("The first draw", "The first {count} draws", tree.depth),
            idea=tr("Each branch is one draw. Multiply the chances along a path to get the chance of that path."),
            picture=tree,
            working=working if len(chances) > 1 else "",
            finding=trn(
                "The chance that the race is over within {count} draw is {chance}.",
                "The chance that the race is over within {count} draws is {chance}.",
                tree.depth,
                chance=chance_text(over),
            )
            if over
            else trn("Nobody can win within {count} draw.", "Nobody can win within {count} draws.", tree.depth),
            note="" if over == 1 else tr("The tree keeps growing, so we need a shorter way."),
        )

    def _grown(self, depth: int, node: Node = 0, so_far: Fraction = Fraction(1)) -> Branch:
        branches = tuple(
            replace(self._grown(depth - 1, after, so_far * chance), faces=faces, chance=str(chance))
            for after, faces, chance in (self._branches(node) if depth else ())
        )
        return Branch(tr("start"), "", chance_text(so_far), self._winner(node), branches)

    def _branches(self, node: Node) -> list[tuple[Node, str, Fraction]]:
        """The branches from one point of the tree. Of many faces, those that lead the same way share one."""
        if isinstance(node, tuple):
            return []
        race = self._race
        if len(race.faces) > _FEW_FACES:
            return self._arrows(node)
        moves = zip(self._states.moves[node], race.faces, race.weights, strict=True)
        return [(after, face, Fraction(weight, self._chain.total)) for after, face, weight in moves]

    def _arrows(self, state: int) -> list[tuple[Node, str, Fraction]]:
        faces: dict[Node, list[str]] = defaultdict(list)
        weights = Counter[Node]()
        for after, face, weight in zip(self._states.moves[state], self._race.faces, self._race.weights, strict=True):
            faces[after].append(face)
            weights[after] += weight
        most = max(faces.values(), key=len)
        return [
            (
                after,
                tr("other") if some is most and len(some) > 2 else "/".join(some),
                Fraction(weights[after], self._chain.total),
            )
            for after, some in faces.items()
        ]

    def _map(self) -> WorkedStep:
        going = len(self._states.prefixes)
        return WorkedStep(
            title=tr("Where the race stands"),
            idea=tr(
                "All that matters is how much of a pattern has just come up. Each circle is "
                "one such place, and each arrow is one draw, with its chance."
            ),
            picture=self._diagram({}),
            working="",
            finding=tr("Until someone wins, the race is always in one of just {going} places.", going=going)
            if going > 1
            else tr("Until someone wins, the race is always back at the start."),
            note=tr("The chances on the arrows out of a circle add up to 1."),
        )

    def _working_back(self, player: int, from_states: list[Fraction]) -> WorkedStep:
        name = self._names[player]
        values = {
            node: from_states[node] if isinstance(node, int) else Fraction(node == (player,)) for node in self._nodes
        }
        terms = " + ".join(f"{chance} × {chance_text(values[after])}" for after, _, chance in self._arrows(0))
        sign = "=" if all(map(is_short, values.values())) else "≈"
        return WorkedStep(
            title=tr("Work back from the end"),
            idea=tr(
                "Each circle shows {name}'s chance from there: 1 for a win, and 0 otherwise, at the ends. For "
                "the others, multiply each arrow's chance by the circle that it points to, and add.",
                name=name,
            ),
            picture=self._diagram({node: chance_text(value) for node, value in values.items()}),
            working=labelled(tr("From the start"), f"{terms} {sign} {chance_text(values[0])}"),
            finding=tr(
                "From the start, {name}'s chance of winning is {chance}.", name=name, chance=chance_text(values[0])
            ),
            note=sentences(
                tr("Only one set of numbers fits every circle at once. Pick a circle and check it."), self._about_ties
            ),
        )

    def _everyone(self, chances: list[list[Fraction]]) -> WorkedStep:
        shown = self._first_states
        rows = [
            TextRow(name, tuple(chance_text(own[state]) for state in shown), "result")
            for name, own in zip(self._names, chances, strict=True)
        ]
        ties = [1 - sum((own[state] for own in chances), Fraction()) for state in shown]
        rows += [TextRow(tr("A tie"), tuple(map(chance_text, ties)))] if any(ties) else []
        best = max(own[0] for own in chances)
        leaders = [name for name, own in zip(self._names, chances, strict=True) if own[0] == best]
        chance = (
            f"{chance_text(best)} ({rounded_chance(best)})" if is_short(best) and 0 < best < 1 else chance_text(best)
        )
        return WorkedStep(
            title=tr("Everyone's chances"),
            idea=tr(
                "Who is likely to win depends on how much of a pattern has just come up. Each column adds up to 1."
            ),
            picture=SmallTable((self._heading, *rows)),
            working=tr("The mean length of a race {equals}", equals=equals(self._chain.mean)),
            finding=tr("{name} is the favourite, with a chance of {chance}.", name=leaders[0], chance=chance)
            if len(leaders) == 1
            else tr("{count} players are level, each with a chance of {chance}.", count=len(leaders), chance=chance),
            note=sentences(self._about_the_rest, self._about_ties),
        )

    def _waits(self, fits: bool) -> WorkedStep:
        waits = self._chain.waits
        values = {node: waits[node] if isinstance(node, int) else Fraction() for node in self._nodes}
        terms = " + ".join(f"{chance} × {amount(values[after])}" for after, _, chance in self._arrows(0))
        row = TextRow(tr("Still to wait"), tuple(amount(waits[state]) for state in self._first_states), "result")
        texts = {node: amount(value) for node, value in values.items()}
        return WorkedStep(
            title=tr("Work back from the end"),
            idea=tr(
                "With no rival, the pattern is sure to win. Each place shows how many more draws that "
                "takes on average: 1, and then the wait from wherever that draw leads."
            ),
            picture=self._diagram(texts) if fits else SmallTable((self._heading, row)),
            working=labelled(tr("From the start"), f"1 + {terms} {equals(waits[0])}"),
            finding=tr(
                "From the start, {name} waits {length} on average.",
                name=self._names[0],
                length=draws(waits[0], self._kind),
            ),
            note="" if fits else self._about_the_rest,
        )

    @property
    def _first_states(self) -> range:
        return range(min(len(self._states.prefixes), MOST_COLUMNS))

    @property
    def _heading(self) -> TextRow:
        return TextRow(
            tr("Just come up"), tuple(self._states.prefixes[s] or tr("start") for s in self._first_states), "heading"
        )

    @property
    def _about_the_rest(self) -> str:
        going = len(self._states.prefixes)
        if going <= MOST_COLUMNS:
            return ""
        return tr(
            "These are the first {most} of the {going} places that the race can be in.", most=MOST_COLUMNS, going=going
        )

    @property
    def _about_ties(self) -> str:
        can_tie = any(len(who) > 1 for who in self._states.endings)
        return tr("A tie does not count as a win here.") if can_tie else ""

    def _winner(self, node: Node) -> str:
        if isinstance(node, int):
            return ""
        return self._names[node[0]] if len(node) == 1 else tr("Tie")

    def _spelt(self, node: Node) -> str:
        if isinstance(node, int):
            return self._states.prefixes[node]
        return max((self._race.players[player].pattern for player in node), key=len)

    def _diagram(self, values: dict[Node, str]) -> Diagram:
        states = tuple(
            DiagramState(self._spelt(node), self._winner(node), values.get(node, "")) for node in self._nodes
        )
        arrows = tuple(
            Arrow(state, self._nodes.index(after), faces, str(chance))
            for state in range(len(self._states.prefixes))
            for after, faces, chance in self._arrows(state)
        )
        return Diagram(states, arrows)


def _product(chances: list[Fraction]) -> Fraction:
    return prod(chances, start=Fraction(1))
