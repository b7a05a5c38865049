"""Sets of tiles as bit masks, and the counting of ways to split them into hands."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, reduce
from itertools import chain, combinations
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]
Floats = NDArray[np.floating[Any]]
_Array = TypeVar("_Array", bound=NDArray[Any])


def read_only(array: _Array) -> _Array:
    """Tables are shared by every game and thread, so nobody may write to one."""
    array.flags.writeable = False
    return array


@cache
def members(tiles: int, size: int) -> Ints:
    """Every way to pick `size` of the tiles, a row each, in dictionary order."""
    flat = np.fromiter(chain.from_iterable(combinations(range(tiles), size)), np.uint8)
    return read_only(flat.reshape(-1, size))


@cache
def masks(tiles: int, size: int) -> Ints:
    """The rows of `members` as bit masks."""
    return read_only(np.asarray((1 << members(tiles, size).astype(np.intp)).sum(axis=1)))


@cache
def _splits(tiles: int, size: int, length: int) -> tuple[Ints, Ints]:
    row_of = np.zeros(1 << tiles, np.uint16)
    row_of[masks(tiles, size)] = np.arange(len(masks(tiles, size)))
    bits = 1 << members(tiles, size).T.astype(np.uint16)
    hands = reduce(np.bitwise_or, (bits[place] for place in members(size, length).T))
    return read_only(row_of), read_only(np.ascontiguousarray(hands.T))


def hands_within(sets: Ints, tiles: int, size: int, length: int) -> Ints:
    """For each set of `size` tiles, a row of all its hands of `length` tiles."""
    row_of, hands = _splits(tiles, size, length)
    return hands[row_of[sets]]


def sum_over_subsets(values: Bools) -> Ints:
    """For each set, how many of the marked sets lie within it."""
    return _sweep(values.astype(np.uint16), np.add)


def ways_to_cover(sums: Sequence[Ints]) -> Ints:
    """For each set, the ways to pick one hand for each of `sums` whose union is that set.

    Where a set is as large as those hands together, they can't overlap, so this counts deals.
    Arithmetic wraps at 2**16 on the way, which is exact: no such count exceeds 34,650.
    """
    return _sweep(reduce(np.multiply, sums[1:], sums[0].copy()), np.subtract)


def _sweep(values: Ints, combine: np.ufunc) -> Ints:
    # NumPy is slow over short strides, so the low bits get their turn as the high ones.
    bits = len(values).bit_length() - 1
    for high in (bits // 2, bits - bits // 2):
        for bit in range(high):
            halves = values.reshape(1 << bit, 2, -1)
            combine(halves[:, 1], halves[:, 0], out=halves[:, 1])
        values = values.reshape(1 << high, -1).T.ravel()
    return values
