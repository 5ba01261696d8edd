"""Results as JSON, as CSV, and as short tables for people."""

import json
from collections.abc import Sequence
from dataclasses import fields
from itertools import zip_longest
from math import sqrt
from typing import Any

from ...model.counts import games_count
from ...model.devices.device import Device
from ...model.programme import Programme
from ...model.results import Distribution, Exact, Report, Simulated
from ...model.words import MISSING, as_sentence, duration, figure, likeliest, listed, percent, share
from ...solver.formula import Formula
from ...studies.best_card import BestCard
from ...studies.what_if import Sweep
from .tables import csv_text

_ONLY_IF_KNOWN = (
    *("reason", "ticks_pmf", "fractions", "games", "margins"),
    *("closed_form", "terms_by_winner", "share", "share_games"),
)
_SHORT_FRACTION = 24
_LENGTH_LABELS = "", "Mean", "Most likely", "Median", "9 in 10 over by", "Spread (SD)"


def as_json(report: Report[Any], *, patterns: bool = False) -> str:
    optional = _ONLY_IF_KNOWN if patterns else (*_ONLY_IF_KNOWN, "patterns", "cells")

    def keys(result: Any) -> dict[str, Any]:
        values = {field.name: getattr(result, field.name) for field in fields(result)}
        if isinstance(result, Formula):
            values["steps"] = [step.text for step in result.steps]
        if isinstance(result, Sweep):
            values["points"] = [keys(point) for point in result.points]
        return {key: value for key, value in values.items() if value is not None or key not in optional}

    return json.dumps({"name": report.name, "results": [keys(result) for result in report]}, allow_nan=False) + "\n"


def exact_csv(report: Report[Exact]) -> str:
    rows = [(r.name, r.method, draw if r.pmf else "", p) for r in report for draw, p in enumerate(r.pmf or [""], 1)]
    return csv_text([("prize", "method", "draw", "chance"), *rows])


def simulated_csv(report: Report[Simulated]) -> str:
    rows: list[Sequence[object]] = [("prize", "draw", "count")]
    for result in report:
        rows += [(result.name, draw, count) for draw, count in enumerate(result.counts, 1)]
        rows += [(result.name, "unfinished", result.unfinished)] if result.unfinished else []
    return csv_text(rows)


def sweep_csv(report: Report[Sweep]) -> str:
    keys = "value", "method", "mean", "sd", "median", "tie", "reason"
    rows = [(result.name, *(getattr(point, key) for key in keys)) for result in report for point in result.points]
    return csv_text([("prize", *keys), *rows])


def sweep_text(report: Report[Sweep], varied: str) -> str:
    blocks = []
    for result in report:
        rows = [(varied, "Mean", "Spread (SD)", "Median", "Shared prize", "")]
        for point in result.points:
            note = "" if point.method == "exact" else f"{point.method}: {point.reason}"
            figures = figure(point.mean), figure(point.sd), figure(point.median), percent(point.tie)
            rows.append((f"{point.value:,}", *figures, note))
        blocks.append("\n".join([_title(report, result.name), *_aligned(rows)]))
    return "\n\n".join(blocks) + "\n"


def formula_text(report: Report[Formula]) -> str:
    blocks = ["\n\n".join([_title(report, result.name), *(step.text for step in result.steps)]) for result in report]
    return "\n\n".join(blocks) + "\n"


def best_text(report: Report[BestCard], device: Device) -> str:
    blocks = []
    for best in report:
        rows = [[device.label_of(cell) if isinstance(cell, int) else cell for cell in row] for row in best.numbers]
        align = str.ljust if device.has_words else str.rjust
        width = max(len(cell) for row in rows for cell in row)
        card = ["    " + "  ".join(align(cell, width) for cell in row).rstrip() for row in rows]
        notes = [f"  {note}" for note in _best_notes(best)]
        blocks.append("\n".join([_title(report, best.name), "", *card, "", *notes]))
    return "\n\n".join(blocks) + "\n"


def _best_notes(best: BestCard) -> list[str]:
    notes = [f"Mean, playing alone: {'too much work to find exactly' if best.mean is None else figure(best.mean)}"]
    if best.share is not None:
        share = f"Share against the picked cards: {percent(best.share)}"
        if best.share_games:
            margin = 2 * sqrt(max(best.share * (1 - best.share), 1 / best.share_games) / best.share_games)
            share += f" ± {percent(margin)}, from {best.share_games:,} simulated games"
        notes.append(share)
    if best.all_equal:
        return [*notes, "Every card is as good as any other."]
    if best.any_different:
        return [*notes, "Proven best, as is every card of different numbers."]
    return [*notes, "Proven best." if best.proven else "The best that was found; a better card may exist."]


def summary(exact: Report[Exact], simulated: Report[Simulated] | None = None) -> str:
    blocks = []
    for theory, played in zip_longest(exact, simulated or ()):
        labels = [*_LENGTH_LABELS, "Shared prize"]
        names = list(played.share if played else theory.share)
        labels += [f"{name} {what}" for name in names for what in ("wins", "share")]
        columns = [labels, _exact_column(theory, names)]
        columns += [_simulated_column(played)] if played else []
        lines = _aligned(list(zip(*columns, strict=True)))
        blocks.append("\n".join([_title(exact, theory.name), *lines, *_notes(theory, played, "games")]))
    return "\n\n".join(blocks) + "\n"


def programme_summary(programme: Programme, theory: Exact, played: Simulated | None) -> str:
    def time(draws: float | None) -> str:
        return MISSING if draws is None else duration(programme.seconds(draws))

    def column(lengths: list[str], result: Exact | Simulated, winners: float | None) -> list[str]:
        times = [time(result.mean), time(result.distribution.quantile(0.9))]
        return [*lengths[: len(_LENGTH_LABELS)], figure(winners), *times]

    columns = [
        [*_LENGTH_LABELS, "Mean winners", "Mean time", "9 in 10 within"],
        column(_exact_column(theory, []), theory, theory.expected_winners),
        *([column(_simulated_column(played), played, None)] if played else []),
    ]
    rows = list(zip(*columns, strict=True))
    lines = _aligned(rows if programme.seconds_per_draw else rows[:-2])
    title = f"{programme.name}: the draws of {games_count(len(programme.steps))}, in all"
    return "\n".join([title, *lines, *_notes(theory, played, "runs")]) + "\n"


def _notes(theory: Exact, played: Simulated | None, what: str) -> list[str]:
    method = "" if theory.method == "exact" else f"{theory.method}: "
    notes = [as_sentence(f"{method}{theory.reason}")] if theory.reason else []
    if theory.margins:
        tie = f", and the shared prize to ± {percent(theory.margins['tie'])}" if theory.margins["tie"] else ""
        notes.append(f"19 times in 20, the mean is good to ± {theory.margins['mean']:.2g}{tie}.")
    if theory.paid is not None and (theory.paid < 1 or theory.payout):
        notes.append(f"It is paid in {share(theory.paid)} of games, and pays {theory.payout:,.4f} on average.")
    if theory.patterns and theory.cells:
        held = listed([f"{kind} in {percent(chance)}" for kind, chance in theory.patterns.items()])
        notes += [f"A winner holds {held}.", f"The last tick, cell by cell: {', '.join(map(percent, theory.cells))}."]
    if played:
        notes.append(f"{played.games:,} {what}, seed {played.seed}.")
        notes += [f"{played.unfinished:,} were stopped unfinished."] if played.unfinished else []
    return [f"  {note}" for note in notes]


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  " + "   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _title(report: Report[Any], prize: str) -> str:
    return prize if prize == report.name else f"{report.name}: {prize}"


def _landmarks(spread: Distribution) -> list[str]:
    return [likeliest(spread.modes), figure(spread.quantile(0.5)), figure(spread.quantile(0.9))]


def _exact_column(result: Exact, names: list[str]) -> list[str]:
    fractions = result.fractions or {}

    def both(decimal: str, fraction: str | None) -> str:
        is_short = fraction and "/" in fraction and len(fraction) <= _SHORT_FRACTION
        return f"{decimal} = {fraction}" if is_short else decimal

    def player(name: str) -> list[str]:
        return [
            both(percent(result.win.get(name)), fractions.get("win", {}).get(name)),
            percent(result.share.get(name)),
        ]

    return [
        "Approximate" if result.method == "approximate" else "Exact",
        both(figure(result.mean), fractions.get("mean")),
        *_landmarks(result.distribution),
        figure(result.sd),
        both(percent(result.tie), fractions.get("tie")),
        *(cell for name in names for cell in player(name)),
    ]


def _simulated_column(result: Simulated) -> list[str]:
    def part(chance: float | None) -> str:
        return percent(chance) if result.counts else MISSING

    alone = {name: wins / result.games for name, wins in result.wins.items()}

    return [
        "Simulated",
        figure(result.mean),
        *_landmarks(result.distribution),
        figure(result.sd),
        part(None if result.ties is None else result.ties / result.games),
        *(part(each) for name, share in result.share.items() for each in (alone.get(name), share)),
    ]
