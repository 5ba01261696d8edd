"""Settling down: the running mean, inside the funnel that chance allows it."""

import numpy as np

from ..model.language import tr, trn
from ..model.results import SDS_IN_MARGIN
from ..model.words import figure, sentences
from .common import NO_GAMES, fact, facts_header, is_approximate, margin
from .figure import Axis, Chart, Figure, Ink, Series
from .scene import Scene, Tab
from .terms import Term


def build(scene: Scene) -> Figure:
    exact = scene.exact()
    totals = scene.totals
    trail = dict(scene.records[scene.prize].trail) | ({totals.finished: totals.mean} if totals.mean else {})
    games, means = np.array(list(trail), float), np.array(list(trail.values()))
    most = 10.0 ** max(np.ceil(np.log10(max(totals.finished, 1))), 3)
    series = []
    funnel_now = None
    if exact and exact.mean and exact.sd is not None:
        x = np.unique(np.append(games, 10 ** np.arange(0, np.log10(most) + 0.01, 0.025)).round())
        width = SDS_IN_MARGIN * exact.sd / np.sqrt(x)
        ink = Ink("exact")
        middle = np.full(len(x), exact.mean)
        series.append(Series(tr("95% funnel"), "band", ink, x, middle + width, middle - width, exact=True))
        name = tr("Approximate mean") if is_approximate(exact) else tr("Exact mean")
        series.append(Series(name, "dashed", ink, x, middle, shape=int(is_approximate(exact)), exact=True))
        reach = max(1.3 * exact.sd, 0.5)
        low, high = exact.mean - reach, exact.mean + reach
        funnel_now = margin(exact.sd, totals.finished) if totals.finished else None
    else:
        low, high = (float(means.min()) - 1, float(means.max()) + 1) if trail else (0, 10)
    if trail:
        series.append(
            Series(tr("Simulated mean"), "line" if len(trail) > 1 else "dots", Ink("accent"), games, means, shape=-1)
        )
    if totals.mean:
        sentence = trn(
            "After {count} game the mean is {mean}.",
            "After {count} games the mean is {mean}.",
            totals.finished,
            mean=figure(totals.mean),
        )
        if exact and is_approximate(exact):
            sentence = sentences(sentence, tr("The approximate mean is {mean}.", mean=figure(exact.mean)))
        elif exact:
            sentence = sentences(sentence, tr("The exact mean is {mean}.", mean=figure(exact.mean)))
    else:
        sentence = tr("The more games, the closer their mean comes to the true one.")
    note = tr(
        "At any point, 19 runs in 20 are inside the funnel. A hundred times the games makes it ten times narrower."
    )
    if is_approximate(exact):
        note = tr("The funnel is round an approximate mean, so with many games the simulation may settle outside it.")
    if totals.finished < totals.games:
        note = tr("Games that hit the limit are left out, so the simulated mean falls short.")
    y = Axis(scene.kind.mean_title, max(low, 0), high, "number")
    return Figure(
        sentence,
        Chart(Axis(tr("Games played"), 1, most * 1.5, "log"), y, series, empty=NO_GAMES),
        facts=(
            facts_header(exact),
            fact(Term.MEAN, figure(exact.mean) if exact else None, figure(totals.mean)),
            fact(tr("Funnel now"), funnel_now, None),
        ),
        footnote=note if exact else scene.unanswered(tr("Where will the mean settle?")),
    )


# Translators: a tab that shows the simulated mean nearing the exact one.
TAB = Tab("settling down", tr("Settling down"), build, in_night=False)
