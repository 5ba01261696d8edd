"""Players: how the game shortens as the crowd grows."""

from dataclasses import replace

import numpy as np

from ..model.bingo import Bingo
from ..model.limits import MAX_PLAYERS
from ..model.progress import checkpoint
from ..model.results import Report, Simulated
from ..model.words import counted, figure, percent, plural
from ..simulation.batches import simulate
from ..solver.player_curve import COUNTS, STACKED, PlayerCurve, player_curve
from ..workspace.design import Design
from .bins import Bins
from .figure import Axis, Figure, Ink, Mark, Series, Switch
from .scene import Scene, Tab, Viewpoint, chance_axis, fact, is_approximate, is_dealt
from .terms import Term

SIMULATE = Switch("simulate_crowds", "Simulate some crowds")
INDEPENDENT = Switch("independent", "If cards were independent")
_SIMULATED = (*STACKED, 1_000, 10_000, 100_000)
_X = np.array(COUNTS, float)
_CROWD = Axis("Players", 0.9, MAX_PLAYERS * 1.8, "log")


def _games_for(players: int) -> int:
    return min(max(2_000_000 // players, 50), 5_000)


def simulated_crowds(game: Bingo, seed: int) -> list[list[tuple[float, float]]]:
    """For each prize and crowd: the mean length, and the share of ties. It runs in the worker."""
    reports: list[Report[Simulated]] = []
    for players in _SIMULATED:
        checkpoint(len(reports) / len(_SIMULATED))
        reports.append(simulate(replace(game, players=players), _games_for(players), seed))
    return [[(r.mean or 0.0, r.ties / r.games) for r in results] for results in zip(*reports, strict=True)]


def build(scene: Scene) -> Figure:
    game = replace(scene.bingo.rules, players=1)  # so that the player slider asks nothing new
    order = sorted(range(len(game.prizes)), key=lambda prize: prize != scene.prize)
    asked = {prize: scene.ask(player_curve, game, prize) for prize in order[: 1 if scene.view == "stack" else None]}
    curves = {prize: curve for prize, curve in sorted(asked.items()) if curve}
    if scene.view == "stack":
        return _stack(scene, curves.get(scene.prize))
    ties = scene.view == "ties"
    exact = scene.exact()
    players = scene.bingo.players
    chosen = curves.get(scene.prize)
    series = [each for prize, curve in curves.items() for each in _curve_series(scene, prize, curve, ties)]
    notes = ["Click the chart to set the number of players."]
    if scene.is_on(SIMULATE):
        for prize, points in enumerate(scene.ask(simulated_crowds, game, scene.seed, exact=False) or ()):
            x, y = np.array(_SIMULATED, float), np.array(points)[:, int(ties)]
            series.append(
                Series(scene.named(prize, "Simulated"), "dots", _ink(scene, prize), x, y, shape=prize + 1, hollow=True)
            )
        notes = [
            f"Each point is from {_games_for(1):,} games, falling to {_games_for(MAX_PLAYERS)} for the largest crowd."
        ]
    if chosen and chosen.approximate:
        notes = [f"Approximate: {chosen.approximate}."]
    elif chosen and chosen.independent is None and not ties:
        notes.append("These cards are independent, so the curve is the minimum of n one-card games.")
    top = max((float(each.y.max()) for each in series), default=10)
    value = "" if not exact else f"{percent(exact.tie)} tie" if ties else f"mean {figure(exact.mean)}"
    value += " approx." if is_approximate(exact) else ""
    return Figure(
        sentence=_sentence(scene, chosen, ties),
        x=_CROWD,
        y=Axis("Chance of a tie", 0, 1.06, "percent")
        if ties
        else Axis(plural(scene.word).capitalize(), 0, top * 1.08, "number"),
        series=tuple(series),
        mark=Mark(players, ": ".join(filter(None, [counted(players, "player"), value]))),
        facts=_facts(chosen, (1, 10, 100, 1000)),
        footnote=" ".join(notes),
        switches=(SIMULATE, INDEPENDENT)
        if not ties and any(c.independent is not None for c in curves.values())
        else (SIMULATE,),
    )


def _ink(scene: Scene, prize: int) -> Ink:
    return Ink(prize) if len(scene.game.prize_names) > 1 else Ink("exact")


def _curve_series(scene: Scene, prize: int, curve: PlayerCurve, ties: bool) -> list[Series]:
    ink = _ink(scene, prize)
    chosen = prize == scene.prize
    name = scene.named(prize, "Approximate" if curve.approximate else "Exact")
    line = Series(
        name,
        "line",
        ink,
        _X,
        curve.tie if ties else curve.mean,
        shape=prize if len(scene.records) > 1 else -1,
        hollow=bool(curve.approximate),
        exact=True,
    )
    if ties:
        return [line]
    extra = replace(line, style="dashed", in_legend=chosen, shape=0)
    series = [
        replace(extra, name=scene.named(prize, "Middle 80%"), style="band", base=curve.low, y=curve.high),
        line,
        replace(
            extra, name=scene.named(prize, "Shortest possible"), y=np.full(len(_X), float(curve.shortest)), shape=1
        ),
    ]
    if scene.is_on(INDEPENDENT) and curve.independent is not None:
        series.append(replace(extra, name=scene.named(prize, "If independent"), ink=Ink("text"), y=curve.independent))
    return series


def _sentence(scene: Scene, curve: PlayerCurve | None, ties: bool) -> str:
    if not curve:
        return scene.unanswered("How often do players tie?" if ties else "Does twice the crowd halve the game?")
    hundred = COUNTS.index(100)
    about = "about " * bool(curve.approximate)
    if ties:
        few, many = percent(curve.tie[1]), percent(curve.tie[hundred])
        return f"Two players tie in {about}{few} of games, and a hundred in {many}."
    return (
        f"One card takes {curve.mean[0]:,.1f} {plural(scene.word)} on average, "
        f"and 100 take {about}{curve.mean[hundred]:,.1f}. No game is shorter than {curve.shortest}."
    )


def _facts(curve: PlayerCurve | None, counts: tuple[int, ...]) -> tuple[tuple[str, ...], ...]:
    if not curve:
        return ()
    rows = (fact(f"{n:,}", figure(curve.mean[COUNTS.index(n)]), percent(curve.tie[COUNTS.index(n)])) for n in counts)
    header = ("Players", "≈ Mean", "≈ Tie") if curve.approximate else ("Players", Term.MEAN, "Tie")
    return header, *rows


def _stack(scene: Scene, curve: PlayerCurve | None) -> Figure:
    """One distribution above another, all to one scale."""
    if not curve:
        return Figure(sentence=scene.unanswered("What does a crowd do to the shape?"))
    bins = Bins.reaching(max(curve.stacked[1].quantile(0.99) or 0, 6))
    series = [
        Series(
            counted(n, "player") + (", approximate" if curve.approximate else ""),
            "bars",
            Ink("exact"),
            bins.x,
            bins.of(curve.stacked[n].chances),
            shape=1 if curve.approximate else 0,
            exact=True,
            in_legend=False,
        )
        for n in STACKED
    ]
    storey = chance_axis(series).high
    return Figure(
        sentence=_shape_sentence(curve),
        x=bins.axis(f"{scene.word.capitalize()} on which the prize is won"),
        y=Axis("Players", 0, storey * len(STACKED), "percent", names=tuple(map(str, STACKED[::-1]))),
        series=tuple(replace(each, base=storey * level) for level, each in enumerate(series[::-1]))[::-1],
        facts=_facts(curve, STACKED),
        footnote=f"Approximate: {curve.approximate}." if curve.approximate else "Exact chances, all to one scale.",
    )


def _shape_sentence(curve: PlayerCurve) -> str:
    one, many = curve.stacked[STACKED[0]], curve.stacked[STACKED[-1]]
    if one.mean - many.mean < 0.005:
        return "More players make no difference to this game's length."
    spread = "more alike" if many.sd < one.sd - 0.005 else "less alike" if many.sd > one.sd + 0.005 else "no more alike"
    return f"With {STACKED[-1]} players, games are shorter than with one, and {spread}."


def _set_players(design: Design, viewpoint: Viewpoint, shown: Figure, x: float) -> None:
    if shown.x.kind == "log":
        two_figures = float(f"{min(max(x, 1), MAX_PLAYERS):.2g}")
        design.change("Players", players=round(two_figures))


TAB = Tab(
    "players",
    "Players",
    build,
    lambda game: {"mean": "Mean", "stack": "Shapes", "ties": "Ties"},
    is_dealt,
    _set_players,
)
