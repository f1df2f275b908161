"""What is known of a board. It never holds the layout, so no solver can peek."""

from typing import NamedTuple

import numpy as np

from hunchless.solvers.jit import inner_kernel, kernel
from hunchless.solvers.mines.kernels import Bytes, Ints, Longs, Records, as_variable, patches

# A cell's state. Below `UNKNOWN`, a cell as seen is the number that it shows.
UNKNOWN, SAFE, MINE, OPEN, WALL = (np.int8(state) for state in range(9, 14))

CELL = np.dtype(
    [
        ("state", "i1"),
        ("need", "i1"),  # Its number, or 0 while it shows none, less the known mines around it.
        ("queued", "i1"),  # A bit for each list of numbers that it is on.
        ("unknown", "i4"),  # Its own patch of unknown cells.
    ],
    align=True,
)

# The rows of `Board.lists`, whose lengths begin `Board.tally`: the numbers to look at alone, those
# to look at in pairs, and every settled cell in order.
ALONE, IN_PAIRS, SETTLED, UNKNOWN_LEFT, MINES_LEFT = (np.int64(index) for index in range(5))


class Board(NamedTuple):
    cells: Records
    lists: Ints
    tally: Longs
    budget: Longs
    """One number: the work that counting may still do, on this board and its copies together."""
    width: int
    has_total: bool
    """Whether the number of mines is to be believed."""


@kernel
def copy(board: Board) -> Board:
    """A board to suppose things on. It borrows the lists, so the original must have none to do."""
    cells, tally = board.cells.copy(), board.tally.copy()
    tally[ALONE] = tally[IN_PAIRS] = 0
    return Board(cells, board.lists, tally, board.budget, board.width, board.has_total)


@inner_kernel
def push(board: Board, which: np.int64, cell: int) -> None:
    board.lists[which, board.tally[which]] = cell
    board.tally[which] += 1


@inner_kernel
def queue(board: Board, which: np.int64, number: int) -> None:
    if not board.cells[number].queued & (1 << which):
        board.cells[number].queued |= 1 << which
        push(board, which, number)


@inner_kernel
def unqueue(board: Board, which: np.int64) -> int:
    board.tally[which] -= 1
    number = as_variable(board.lists[which, board.tally[which]])
    board.cells[number].queued &= ~(1 << which)
    return number


@inner_kernel
def settle(board: Board, cell: int, state: np.int8) -> None:
    """Take an unknown cell as safe or as a mine."""
    mines = int(state == MINE)
    board.cells[cell].state = state
    board.tally[UNKNOWN_LEFT] -= 1
    board.tally[MINES_LEFT] -= mines
    push(board, SETTLED, cell)
    for down in range(-1, 2):
        for right in range(-1, 2):
            other = cell - down * board.width - right
            board.cells[other].unknown ^= patches.bit(down, right)
            board.cells[other].need -= mines
            if board.cells[other].state == OPEN:
                queue(board, ALONE, other)


@inner_kernel
def show(board: Board, cell: int, number: int) -> None:
    """Open a cell that is not open yet."""
    if board.cells[cell].state == UNKNOWN:
        settle(board, cell, SAFE)
    board.cells[cell].state = OPEN
    board.cells[cell].need += number
    queue(board, ALONE, cell)


@inner_kernel
def read(board: Board, seen: Bytes) -> None:
    """Tell a blank board what each cell shows."""
    for cell in range(len(seen)):
        if seen[cell] < UNKNOWN:
            show(board, cell, as_variable(seen[cell]))
        elif seen[cell] == SAFE or seen[cell] == MINE:
            settle(board, cell, np.int8(seen[cell]))


@inner_kernel
def numbers_around(board: Board, cell: int) -> int:
    """A cell's own patch of open cells."""
    patch = 0
    for down in range(-1, 2):
        for right in range(-1, 2):
            if board.cells[cell + down * board.width + right].state == OPEN:
                patch |= patches.bit(down, right)
    return patch
