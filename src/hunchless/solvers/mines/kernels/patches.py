"""Sets of nearby cells, as bits.

A cell's own patch holds the 3 × 3 square around it. Two are compared after `placed` has put both
in the 7 × 7 square around one cell.
"""

from hunchless.solvers.jit import inner_kernel


@inner_kernel
def size(patch: int) -> int:
    cells = 0
    while patch:  # The compiler knows this loop, and makes it one instruction.
        patch &= patch - 1
        cells += 1
    return cells


@inner_kernel
def bit(down: int, right: int) -> int:
    """A neighbour in a cell's own patch."""
    return 1 << ((down + 1) * 8 + right + 1)


@inner_kernel
def placed(patch: int, down: int, right: int) -> int:
    """The own patch of a cell that lies up to two steps from the centre."""
    return patch << ((down + 2) * 8 + right + 2)


@inner_kernel
def centred(patch: int) -> int:
    """The centre's own patch, placed."""
    return patch << (2 * 8 + 2)


@inner_kernel
def first(patch: int) -> tuple[int, int]:
    """How far down and right of the centre a placed patch's first cell lies."""
    at = size((patch & -patch) - 1)
    return (at >> 3) - 3, (at & 7) - 3
