"""How the strategies that look one row ahead value a guess."""

from collections.abc import Callable

import numpy as np

from hunchless.solvers.codes.kernels import Table
from hunchless.solvers.codes.kernels.ranking import Scale

ScaleMaker = Callable[[int], Scale]
"""Gives the scale for a number of secrets."""


def _by_size(cost: Callable[[Table], Table], *, worst_only: bool = False) -> ScaleMaker:
    def make(secrets: int) -> Scale:
        group = cost(np.arange(secrets + 1, dtype=np.float64))
        return Scale(group, float(group[1]), worst_only)

    return make


SCALES = {
    "knuth": _by_size(lambda sizes: sizes, worst_only=True),
    "expected-size": _by_size(lambda sizes: sizes * sizes),
    "entropy": _by_size(lambda sizes: sizes * np.log(np.maximum(sizes, 1))),
    "most-parts": _by_size(lambda sizes: -np.sign(sizes)),
}
