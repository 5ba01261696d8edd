"""Results as JSON, as CSV, and as short tables for people."""

import json
from collections.abc import Sequence
from dataclasses import fields
from itertools import zip_longest
from typing import Any

from ..model.results import Distribution, Exact, Report, Simulated
from ..model.words import MISSING, figure, percent, sentence_case
from ..solver.formula import Formula
from .tables import csv_text

_ONLY_IF_KNOWN = ("reason", "ticks_pmf", "fractions", "closed_form", "terms_by_winner")
_SHORT_FRACTION = 24


def as_json(report: Report[Any]) -> str:
    def keys(result: Any) -> dict[str, Any]:
        values = {field.name: getattr(result, field.name) for field in fields(result)}
        if isinstance(result, Formula):
            values["steps"] = [step.text for step in result.steps]
        return {key: value for key, value in values.items() if value is not None or key not in _ONLY_IF_KNOWN}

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


def formula_text(report: Report[Formula]) -> str:
    return (
        "\n\n".join(f"{_title(report, r.name)}\n\n" + "\n\n".join(step.text for step in r.steps) for r in report) + "\n"
    )


def summary(exact: Report[Exact], simulated: Report[Simulated] | None = None) -> str:
    blocks = []
    for theory, played in zip_longest(exact, simulated or ()):
        labels = ["", "Mean", "Most likely", "Median", "9 in 10 over by", "Spread (SD)", "Shared prize"]
        names = list(played.wins if played else theory.win)
        columns = [labels + [f"{name} wins" for name in names], _exact_column(theory, names)]
        notes = [f"{sentence_case(theory.method)}: {theory.reason}."] if theory.reason else []
        if played:
            columns.append(_simulated_column(played))
            notes.append(f"{played.games:,} games, seed {played.seed}.")
            notes += [f"{played.unfinished:,} were stopped unfinished."] if played.unfinished else []
        widths = [max(map(len, column)) for column in columns]
        lines = ["  " + "   ".join(map(str.ljust, row, widths)).rstrip() for row in zip(*columns, strict=True)]
        blocks.append("\n".join([_title(exact, theory.name), *lines, *(f"  {note}" for note in notes)]))
    return "\n\n".join(blocks) + "\n"


def _title(report: Report[Any], prize: str) -> str:
    return prize if prize == report.name else f"{report.name}: {prize}"


def _landmarks(spread: Distribution) -> list[str]:
    return [figure(spread.mode), figure(spread.quantile(0.5)), figure(spread.quantile(0.9))]


def _exact_column(result: Exact, names: list[str]) -> list[str]:
    fractions = result.fractions or {}

    def both(decimal: str, fraction: str | None) -> str:
        return (
            f"{decimal} = {fraction}" if fraction and "/" in fraction and len(fraction) <= _SHORT_FRACTION else decimal
        )

    return [
        "Approximate" if result.method == "approximate" else "Exact",
        both(figure(result.mean), fractions.get("mean")),
        *_landmarks(result.distribution),
        figure(result.sd),
        both(percent(result.tie), fractions.get("tie")),
        *(both(percent(result.win.get(name)), fractions.get("win", {}).get(name)) for name in names),
    ]


def _simulated_column(result: Simulated) -> list[str]:
    shares = [
        percent(count / result.games) if result.counts else MISSING for count in (result.ties, *result.wins.values())
    ]
    return ["Simulated", figure(result.mean), *_landmarks(result.distribution), figure(result.sd), *shares]
