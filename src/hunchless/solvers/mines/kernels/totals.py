"""The mine total, which is all that links the areas to each other and to the inland cells.

An area's counts, by its number of mines, are a slice of one array. All are logarithms.
"""

import math

import numpy as np

from hunchless.solvers.jit import inner_kernel, kernel
from hunchless.solvers.mines.kernels import Floats, Longs


@inner_kernel
def work_to_weigh(starts: Longs) -> int:
    work, span = 0, 1
    for area in range(len(starts) - 1):
        length = starts[area + 1] - starts[area]
        work += 4 * span * length
        span += length - 1
    return work


@kernel
def weigh(
    counts: Floats, starts: Longs, inland: int, spare: int, weights: Floats
) -> tuple[float, float, float]:
    """Find, for each of `counts`, the ways to fill the rest of the board.

    `spare` mines are left when each area has its fewest. Returns the layouts in all, and those
    with a given inland cell a mine and safe.
    """
    areas = len(starts) - 1
    # For each area, the ways to fill those before it, by the spare mines that they take.
    at = np.zeros(areas + 2, np.int64)
    at[1] = span = 1
    for area in range(areas):
        span += starts[area + 1] - starts[area] - 1
        at[area + 2] = at[area + 1] + span
    before = np.zeros(at[-1])
    for area in range(areas):
        own, earlier = counts[starts[area] : starts[area + 1]], before[at[area] : at[area + 1]]
        for taken in range(at[area + 2] - at[area + 1]):
            low, high = max(taken - len(earlier) + 1, 0), min(taken + 1, len(own))
            before[at[area + 1] + taken] = _dot(own[low:high], earlier[taken - low :: -1])

    after, frontier = np.zeros(span), before[at[areas] :]
    mine = _with_inland(frontier, inland - 1, spare - 1, after)
    safe = _with_inland(frontier, inland - 1, spare, after)
    layouts = _with_inland(frontier, inland, spare, after)
    for area in range(areas - 1, -1, -1):
        own, earlier = counts[starts[area] : starts[area + 1]], before[at[area] : at[area + 1]]
        for taken in range(len(own)):
            weights[starts[area] + taken] = _dot(earlier, after[taken:])
        for taken in range(len(earlier)):
            after[taken] = _dot(own, after[taken:])
    return layouts, mine, safe


@inner_kernel
def _with_inland(frontier: Floats, cells: int, spare: int, ways: Floats) -> float:
    for taken in range(len(ways)):
        mines = spare - taken
        if not 0 <= mines <= cells:
            ways[taken] = -math.inf
        elif taken and mines < cells:
            ways[taken] = ways[taken - 1] + math.log((mines + 1) / (cells - mines))
        else:
            ways[taken] = (
                math.lgamma(cells + 1) - math.lgamma(mines + 1) - math.lgamma(cells - mines + 1)
            )
    return _dot(frontier, ways)


@inner_kernel
def _dot(these: Floats, those: Floats) -> float:
    """The sum of products over `these`, with logarithms in and out."""
    top = -math.inf
    for at in range(len(these)):
        top = max(top, these[at] + those[at])
    if len(these) == 1 or top == -math.inf:
        return top
    total = 0.0
    for at in range(len(these)):
        total += math.exp(these[at] + those[at] - top)
    return top + math.log(total)
