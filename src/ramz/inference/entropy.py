"""Entropies in bits, of known counts and of samples."""

from __future__ import annotations

from functools import cache

import numpy as np

from ramz.inference.subsets import Bools, Floats, Ints


def entropy(counts: Ints | Floats) -> float:
    """The entropy of outcomes that occur in these proportions."""
    shares = counts[counts > 0] / counts.sum()
    return float(-(shares * np.log2(shares)).sum()) + 0.0


class Tallies:
    """How often each outcome came up in each of several groups, which lie one after another."""

    def __init__(self, counts: Ints, starts: Ints) -> None:
        self._counts, self._starts = counts, starts
        self._sizes = self.total(counts)
        self._once = self.total(counts == 1)
        # How many outcomes a sample missed for each that it met once (Chao, 1984).
        self.missed_per_single = np.maximum(self._once - 1, 0) / (2 * self.total(counts == 2) + 2)

    def total(self, values: Bools | Ints | Floats) -> Floats:
        """Each group's sum of a value per outcome."""
        return np.asarray(np.add.reduceat(values, self._starts), np.float64)

    def entropies(self) -> Floats:
        """Each group's entropy, if it is the whole population."""
        return self._entropies(np.log2(np.arange(self._sizes.max() + 1).clip(1)))

    def estimated_entropies(self) -> Floats:
        """Each population's entropy from independent draws, after Chao, Wang and Jost (2013).

        A sample misses the rare outcomes, so its own entropy is too low. This adds what the
        outcomes met only once or twice say about the missing ones.
        """
        harmonic = np.concatenate(([0.0, 0.0], np.cumsum(1 / np.arange(1, self._sizes.max()))))
        # The estimator's endless sum, as an integral.
        nodes, weights = _quadrature()
        missed = self.missed_per_single[:, None]
        tail = (weights * missed / (1 + missed * nodes)).sum(axis=1)
        return np.asarray((self._entropies(harmonic) + self._once / self._sizes * tail) / np.log(2))

    def _entropies(self, log: Floats) -> Floats:
        within = self.total((np.arange(len(log)) * log).take(self._counts)) / self._sizes
        return np.asarray(log.take(self._sizes.astype(np.intp)) - within)


@cache
def _quadrature() -> tuple[Floats, Floats]:
    return np.polynomial.laguerre.laggauss(24)
