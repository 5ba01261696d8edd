"""Winners: who wins, how many share the prize, and with which pattern."""

from collections import Counter
from dataclasses import replace

import numpy as np

from ..model.arrays import Floats
from ..model.bingo import Bingo
from ..model.game import Game, player_count
from ..model.limits import MAX_SHARING
from ..model.race import Race
from ..model.results import Exact
from ..model.words import figure, listed, percent, shortened
from ..simulation.totals import PATTERN_KINDS
from ..solver.answers import sharing
from ..solver.races import waits_alone
from ..workspace.design import Design
from . import duels
from .figure import Axis, Figure, Ink, Mark, Series
from .scene import (
    NO_GAMES,
    Scene,
    Tab,
    Viewpoint,
    bars_and_dots,
    chance_axis,
    fact,
    facts_header,
    fitted,
    is_approximate,
)
from .terms import Term

_RANKED = 5
_IN_WORDS = dict(
    zip(
        PATTERN_KINDS,
        ("a row", "a column", "a diagonal", "the corners", "the whole card", "a drawn pattern"),
        strict=True,
    )
)
_KIND_NAMES = dict(zip(PATTERN_KINDS, ("Row", "Column", "Diagonal", "Corners", "Whole card", "Drawn"), strict=True))


def views(game: Game) -> dict[str, str]:
    offered = {
        "chances": ("Chances", bool(game.player_names)),
        "duels": ("Head to head", isinstance(game, Bingo) and len(game.cards) > 1),
        "table": ("Every pattern", isinstance(game, Race) and len(game.faces) == 2),
        "patterns": ("Patterns", isinstance(game, Bingo)),
        "sharing": ("Sharing", player_count(game) > 1),
    }
    return {key: text for key, (text, suits) in offered.items() if suits}


def build(scene: Scene) -> Figure:
    builders = {
        "chances": _chances,
        "duels": duels.cards,
        "table": duels.patterns,
        "patterns": _patterns,
        "sharing": _sharing,
    }
    return builders[scene.view](scene)


def _names_axis(title: str, names: list[str]) -> Axis:
    margin = 0.6 + max(4 - len(names), 0) / 2
    return Axis(title, -margin, len(names) - 1 + margin, "names", tuple(names))


def _chances(scene: Scene) -> Figure:
    game = scene.game
    totals = scene.totals
    exact = scene.exact()
    names = game.player_names
    played = totals.wins / totals.games if totals.games else None
    theory = np.array([exact.win[name] for name in names]) if exact else None
    merit = theory if theory is not None else played if played is not None else np.zeros(len(names))
    order = np.argsort(-merit.round(12), kind="stable").tolist()
    bars, dots = (None if chances is None else chances[order] for chances in (played, theory))
    series = bars_and_dots(np.arange(len(names), dtype=float), bars, dots)
    waits = scene.ask(waits_alone, game.rules) if isinstance(game, Race) else None
    rows = []
    ranked = isinstance(game, Bingo) and np.ptp(merit) > 1e-12
    for rank, player in enumerate(order):
        if rank < _RANKED or player == scene.card or isinstance(game, Race):
            name = f"{rank + 1}. {names[player]}" if ranked else names[player]
            values = [
                _chance_text(exact, names[player]) if exact else None,
                None if played is None else percent(played[player]),
            ]
            rows.append(fact(name, *values, *([figure(float(waits[player]))] if waits else [])))
    labels = [f"{p.name} ({p.pattern})" for p in game.players] if isinstance(game, Race) else names
    note = f"These are wins alone; {percent(exact.tie)} of games are tied." if exact and exact.tie else ""
    if waits:
        quickest = min(range(len(names)), key=waits.__getitem__)
        upset = (
            f" {shortened(names[quickest], 20)} has the shortest, yet is not favourite."
            if merit[quickest] < merit.max() - 1e-12 and waits[quickest] < waits[order[0]]
            else ""
        )
        note += f" Wait is the mean for a pattern with no rival.{upset}"
    header = ("", Term.EXACT, Term.SIMULATED_SHORT, Term.WAIT) if waits else ("", Term.EXACT, Term.SIMULATED)
    chosen = f"{shortened(names[scene.card], 20)}: {percent(merit[scene.card])}{'' if exact else ' simulated'}"
    return Figure(
        sentence=_favourite(names, merit) if exact else scene.unanswered("Who is the favourite?"),
        x=_names_axis("Player", [labels[player] for player in order]),
        y=replace(chance_axis(series), title="Wins alone"),
        series=tuple(series),
        mark=Mark(order.index(scene.card), chosen)
        if series and len(names) > _RANKED and isinstance(game, Bingo)
        else None,
        empty=NO_GAMES,
        facts=(header, *rows),
        cards=tuple(names[player] for player in order) if isinstance(game, Bingo) else (),
        footnote=note.strip(),
    )


def _chance_text(exact: Exact, name: str) -> str:
    fraction: str = (exact.fractions or {}).get("win", {}).get(name, "")
    if len(fraction) > 9:  # neither 0 nor 1, however near
        return percent(min(exact.win[name], 0.9999))
    return fraction if len(fraction) > 1 else percent(exact.win[name])


def _favourite(names: tuple[str, ...], chances: Floats) -> str:
    best = [shortened(name, 24) for name, chance in zip(names, chances, strict=True) if chance > chances.max() - 1e-12]
    share = percent(float(chances.max()))
    if len(best) == 1:
        return f"{best[0]} is the favourite, and wins {share} of games outright."
    who = "All the players" if len(best) == len(names) else listed(best) if len(best) <= 3 else f"{len(best)} players"
    return f"{who} are level: each wins {share} of games outright."


def _sharing(scene: Scene) -> Figure:
    totals = scene.totals
    exact = scene.exact()
    count = min(player_count(scene.game), MAX_SHARING)
    theory = scene.ask(sharing, scene.game.rules, scene.prize) if exact else None
    played = fitted(totals.sharing, count) / totals.games if totals.games else None
    series = bars_and_dots(
        np.arange(count, dtype=float),
        played,
        None if theory is None else theory[:count],
        approximate=is_approximate(exact),
    )
    names = [f"{n} or more" if n == MAX_SHARING < player_count(scene.game) else str(n) for n in range(1, count + 1)]
    about = "about " * is_approximate(exact)
    rows = (
        fact(name, *(None if x is None else percent(x[i]) for x in (theory, played))) for i, name in enumerate(names)
    )
    return Figure(
        sentence=f"The prize is shared in {about}{percent(exact.tie)} of games, "
        f"and has {figure(exact.expected_winners)} winners on average."
        if exact
        else scene.unanswered("How often is the prize shared?"),
        x=_names_axis("Winners of the prize", names),
        y=chance_axis(series),
        series=tuple(series),
        empty=NO_GAMES,
        facts=(facts_header(exact, "Winners"), *rows),
        footnote=f"Approximate: {exact.reason}." if exact and exact.reason else "",
    )


def _patterns(scene: Scene) -> Figure:
    patterns = scene.bingo.patterns(scene.prize)
    totals = scene.totals
    kinds = Counter(pattern.kind for pattern in patterns)
    seen = Counter[str]()
    names = []
    for pattern in patterns:
        seen[pattern.kind] += 1
        names.append(_KIND_NAMES[pattern.kind] + (f" {seen[pattern.kind]}" if kinds[pattern.kind] > 1 else ""))
    if not totals.tallied:
        return Figure(
            sentence="Which pattern wins most often?",
            x=_names_axis("Pattern", names),
            y=chance_axis([]),
            empty=NO_GAMES,
        )
    series = []
    shares = {kind: float(totals.kinds[PATTERN_KINDS.index(kind)] / totals.tallied) for kind in kinds}
    for index, kind in enumerate(kinds):
        places = np.flatnonzero([pattern.kind == kind for pattern in patterns])
        ink = Ink(index, paleness=0.4)
        heights = totals.patterns[places] / totals.tallied
        series.append(
            Series(f"{_KIND_NAMES[kind]}, simulated", "bars", ink, places.astype(float), heights, shape=index)
        )
    ranked = sorted(shares, key=shares.__getitem__, reverse=True)[:2]
    wins = [f"{_IN_WORDS[kind]} in {percent(shares[kind])}" for kind in ranked]
    return Figure(
        sentence=", and ".join([f"The winner had {wins[0]} of simulated games", *wins[1:]]) + ".",
        x=_names_axis("Pattern", names),
        y=chance_axis(series),
        series=tuple(series),
        facts=(
            ("Won with", Term.SIMULATED),
            *(fact(_KIND_NAMES[kind], percent(share)) for kind, share in shares.items()),
        ),
        footnote=f"{scene.tally_note} A game can be won with several patterns at once.",
    )


def _choose_player(design: Design, viewpoint: Viewpoint, shown: Figure, x: float) -> None:
    if shown.cards:
        nearest = shown.cards[min(max(round(x), 0), len(shown.cards) - 1)]
        if nearest in design.game.player_names:
            design.choose_card(design.game.player_names.index(nearest))


TAB = Tab("winners", "Winners", build, views, point=_choose_player, pick=duels.pick)
