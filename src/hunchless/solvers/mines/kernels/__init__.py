"""The compiled loops.

A cell is an index into the rows laid end to end, inside a wall two cells thick, so that no loop
checks for an edge. A patch is a set of nearby cells as bits, eight to a row. Counts of layouts
are kept as logarithms, because on Marathon they pass the largest float.

"""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

Records = NDArray[Any]
Ints = NDArray[np.int32]
Longs = NDArray[np.int64]
Bytes = NDArray[np.uint8]
Floats = NDArray[np.float64]

as_variable = cast("Callable[[int], int]", np.int64)
"""Numba compiles a callee once more for each literal and each width of integer."""

WALL_THICKNESS = 2
NO_CELL = 0
"""A corner of the wall."""
