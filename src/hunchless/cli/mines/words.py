"""Deductions and risks in words, which name their cells since a terminal cannot point."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from hunchless.cli.mines.common import named
from hunchless.rules import MinePosition
from hunchless.rules.deduction import Deduction
from hunchless.rules.minefield import FLAG, HIDDEN, MINE, Cell

_MOST_NAMED = 8


@dataclass(frozen=True, slots=True)
class _Need:
    """What a number asks for, once the given cells are set aside."""

    name: str
    known: int
    mines: int
    cells: frozenset[Cell]


def percent(share: float, decimals: int = 1) -> str:
    """For a share that is not proved, so it never reads 0% or 100%."""
    least = 10.0 ** (-2 - decimals)
    if share < least:
        return f"<{least:.{decimals}%}"
    return f">{1 - least:.{decimals}%}" if share > 1 - least else f"{share:.{decimals}%}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(cells: Sequence[Cell], most: int = _MOST_NAMED) -> str:
    """With no commas between the cells, which have their own."""
    *names, last = map(named, cells)
    if len(names) >= most + 1:
        names, last = names[:most], f"{len(cells) - most:,} more"
    return f"{' '.join(names)} and {last}" if names else last


def reasoning(deduction: Deduction, position: MinePosition) -> str:
    needs = [_need(number, deduction, position) for number in deduction.numbers]
    if deduction.kind == "one":
        reason = _from_one(*needs)
    elif deduction.kind == "two":
        reason = _from_two(*needs)
    elif deduction.kind == "set":
        reason = f"Every way to satisfy the numbers at {_all(deduction.numbers)} agrees"
    else:
        reason = _from_total(deduction, position)
    safe, mines = deduction.safe, deduction.mines
    outcomes = [
        safe and f"{listed(safe)} {'is' if len(safe) == 1 else 'are'} safe",
        mines and f"{listed(mines)} {'is a mine' if len(mines) == 1 else 'are mines'}",
    ]
    return f"{reason}, so {', and '.join(outcome for outcome in outcomes if outcome)}."


def _all(cells: Sequence[Cell]) -> str:
    return listed(cells, len(cells))


def _need(number: Cell, deduction: Deduction, position: MinePosition) -> _Need:
    column, row = number
    around = product(
        range(max(column - 1, 1), min(column + 1, position.columns) + 1),
        range(max(row - 1, 1), min(row + 1, position.rows) + 1),
    )
    seen = {cell: position.at(cell) for cell in around}
    known = {cell for cell in seen if seen[cell] == MINE or cell in deduction.given_mines}
    hidden = frozenset(cell for cell in seen if seen[cell] in (HIDDEN, FLAG))
    name, mines = f"{seen[number]} at {named(number)}", int(seen[number]) - len(known)
    return _Need(name, len(known), mines, hidden.difference(known, deduction.given_safe))


def _mines_of(need: _Need) -> str:
    return counted(need.mines, "more mine" if need.known else "mine")


def _from_one(need: _Need) -> str:
    if need.mines:
        return f"The {need.name} needs {_mines_of(need)} and has only {_room(need.cells)} left"
    if need.known:
        return f"The {need.name} already touches {counted(need.known, 'known mine')}"
    return f"The {need.name} touches no mine"


def _from_two(a: _Need, b: _Need) -> str:
    """One needs as many more mines than the other as it has cells of its own."""
    if a.mines - b.mines != len(a.cells - b.cells):
        a, b = b, a
    if a.cells <= b.cells:
        return (
            f"The {a.name} needs {_mines_of(a)}, all within reach of the {b.name}, "
            "which needs no more than that"
        )
    return (
        f"The {a.name} needs {_mines_of(a)}, but the {b.name} allows only {b.mines} in the "
        f"cells that they share, and just {_room(a.cells - b.cells)} can take the rest"
    )


def _room(cells: frozenset[Cell]) -> str:
    return counted(len(cells), "cell")


def _from_total(deduction: Deduction, position: MinePosition) -> str:
    shown = {
        (column, row)
        for row, line in enumerate(position.board, 1)
        for column, char in enumerate(line, 1)
        if char == MINE
    }
    left = position.mines - len(shown.union(deduction.given_mines))
    if not left:
        return "No mine is left to find"
    if not deduction.numbers:
        return f"The board has {counted(left, 'mine')} left, and no more cells than that"
    numbers = "number" if len(deduction.numbers) == 1 else "numbers"
    return (
        f"Every way to place the {counted(left, 'mine')} left on the board and satisfy the "
        f"{numbers} at {_all(deduction.numbers)} agrees"
    )
