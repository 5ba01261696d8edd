"""Chi-square tests. Every seed is fixed, so a test that passes once always does."""

import numpy as np
from scipy.stats import chi2, hypergeom

_LEAST_EXPECTED = 10
_CERTAIN = 1e-12
_UNLIKELY = 1e-5  # the suite makes about a thousand of these tests


def _padded(*tables):
    tables = [np.asarray(table, float) for table in tables]
    shape = np.max([table.shape for table in tables], axis=0)
    return [np.pad(t, [(0, more) for more in shape - t.shape]).ravel() for t in tables]


def _pooled(weights, *tables):
    """Neighbouring bins joined until each has enough weight."""
    starts, held = [0], 0
    for index, weight in enumerate(weights):
        held += weight
        if held >= _LEAST_EXPECTED:
            starts.append(index + 1)
            held = 0
    return [np.add.reduceat(table, starts[:-1] or [0]) for table in tables]


def chi_square(counts, chances, total=None):
    """The statistic, its degrees of freedom and its p-value. What either leaves of the total is one more bin."""
    counts, chances = _padded(counts, chances)
    total = counts.sum() if total is None else total
    counts, chances = np.append(counts, total - counts.sum()), np.append(chances, max(1 - chances.sum(), 0))
    impossible = counts[chances < 1e-15].any() or counts[-1] < 0
    seen, expected = _pooled(chances * total, counts, chances * total)
    statistic = np.inf if impossible else ((seen - expected) ** 2 / expected).sum()
    return statistic, len(seen) - 1, chi2.sf(statistic, max(len(seen) - 1, 1))


def assert_fits(counts, chances, total=None):
    assert np.sum(counts) or total
    _, freedom, p = chi_square(counts, chances, total)
    certain = max(np.max(chances, initial=0), 1 - np.sum(chances)) > 1 - _CERTAIN
    assert freedom or certain, "too few games: every outcome pools into one bin"
    assert p > _UNLIKELY


def assert_uniform(values, kinds):
    counts = np.bincount(np.ravel(values), minlength=kinds)
    assert_fits(counts, np.full(kinds, 1 / kinds))


def assert_same_rate(hits, trials, other_hits, other_trials):
    """Fisher's exact test, which needs no pooling however rare the hits are."""
    alike = trials + other_trials, hits + other_hits, trials
    assert 2 * min(hypergeom.cdf(hits, *alike), hypergeom.sf(hits - 1, *alike)) > _UNLIKELY


def assert_alike(few, many):
    """Two samples come from one distribution."""
    few, many = _padded(few, many)
    share = few.sum() / (few.sum() + many.sum())
    seen, both = _pooled((few + many) * share, few, few + many)
    statistic = ((seen - both * share) ** 2 / (both * share * (1 - share))).sum()
    assert len(seen) > 1 or np.count_nonzero(few + many) == 1, "too few games: every outcome pools into one bin"
    assert chi2.sf(statistic, max(len(seen) - 1, 1)) > _UNLIKELY
