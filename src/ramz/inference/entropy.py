"""Entropies in bits, of known counts and of samples."""

from __future__ import annotations

from functools import cache

import numpy as np

from ramz.inference.subsets import Floats, Ints


def entropy(counts: Ints | Floats) -> float:
    """The entropy of outcomes that occur in these proportions."""
    shares = counts[counts > 0] / counts.sum()
    return float(-(shares * np.log2(shares)).sum()) + 0.0


def group_entropies(group: Ints, counts: Ints, sizes: Ints) -> Floats:
    """Each group's entropy, given every outcome's group and count, and the groups' totals."""
    return np.asarray(np.log2(sizes) - np.bincount(group, counts * np.log2(counts)) / sizes)


def unseen_per_single(group: Ints, counts: Ints) -> Floats:
    """How many outcomes each group's sample missed for each that it met once (Chao, 1984)."""
    once, twice = np.bincount(group, counts == 1), np.bincount(group, counts == 2)
    return np.asarray(np.maximum(once - 1, 0) / (2 * (twice + 1)))


def sampled_entropies(group: Ints, counts: Ints, sizes: Ints) -> Floats:
    """Each group's entropy from independent draws, after Chao, Wang and Jost (2013).

    A sample misses the rare outcomes, so its own entropy is too low. This adds what the
    outcomes met only once or twice say about the missing ones.
    """
    harmonic = np.concatenate(([0.0, 0.0], np.cumsum(1 / np.arange(1, sizes.max()))))
    seen = harmonic[sizes] - np.bincount(group, counts * harmonic.take(counts)) / sizes
    ratio = unseen_per_single(group, counts)[:, None]
    # The estimator's endless sum, as an integral.
    nodes, weights = _quadrature()
    tail = (weights * ratio / (1 + ratio * nodes)).sum(axis=1)
    return np.asarray((seen + np.bincount(group, counts == 1) / sizes * tail) / np.log(2))


@cache
def _quadrature() -> tuple[Floats, Floats]:
    return np.polynomial.laguerre.laggauss(24)
