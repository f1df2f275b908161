"""Trying one guess from each set that the rows so far cannot tell apart.

A symmetry is an order of the slots, with a renaming of the colours, that leaves every guess played
as it is. Each is one line of a table, the first of which changes nothing. Colours not yet played
are FREE: they can be renamed among themselves at will.
"""

from itertools import permutations

import numpy as np

from hunchless.solvers.codes.kernels import BLANK, MOST_PEGS, Bytes, Codes
from hunchless.solvers.codes.kernels.scoring import all_codes, colours_in, peg
from hunchless.solvers.jit import kernel

FREE = 255
_NAMES = MOST_PEGS  # Where a line's renaming starts.


def at_start(pegs: int) -> Bytes:
    orders = np.array(list(permutations(range(pegs))), np.uint8)
    symmetries = np.full((len(orders), _NAMES + BLANK + 1), FREE, np.uint8)
    symmetries[:, :pegs] = orders
    symmetries[:, _NAMES + BLANK] = BLANK
    return symmetries


@kernel
def after(symmetries: Bytes, guess: int, pegs: int) -> Bytes:
    """Those that also leave one more guess as it is."""
    kept = np.empty_like(symmetries)
    count = 0
    for line in range(len(symmetries)):
        for column in range(symmetries.shape[1]):
            kept[count, column] = symmetries[line, column]
        holds = True
        for slot in range(pegs):
            name = _NAMES + peg(guess, int(kept[count, slot]), pegs)
            if kept[count, name] == FREE:
                kept[count, name] = peg(guess, slot, pegs)
            holds &= kept[count, name] == peg(guess, slot, pegs)
        count += holds
    return kept[:count]


@kernel
def useful_colours(secrets: Codes, pegs: int, colours: int) -> int:
    """Those still possible, and the lowest of the rest, which all earn nothing alike."""
    palette, possible = (1 << colours) - 1, 0
    for secret in secrets:
        possible |= colours_in(secret, pegs)
        if possible == palette:
            break
    out = palette ^ possible
    return possible | (out & -out)


@kernel
def distinct(codes: Codes, symmetries: Bytes, pegs: int, colours: int) -> Codes:
    """The codes that no symmetry turns into a lower one."""
    free = free_count = 0  # The free colours, four bits each, the lowest first.
    for colour in range(colours):
        if symmetries[0, _NAMES + colour] == FREE:
            free |= colour << 4 * free_count
            free_count += 1
    if len(symmetries) == 1 and free_count < 2:
        return codes
    kept = np.empty_like(codes)
    count = 0
    for code in codes:
        lowest = True
        for line in range(0 if free_count > 1 else 1, len(symmetries)):
            image, unused, given = 0, free, 0
            for slot in range(pegs):
                colour = peg(code, int(symmetries[line, slot]), pegs)
                name = int(symmetries[line, _NAMES + colour])
                if name == FREE:
                    if not (given >> 4 * colour) & 15:
                        given |= ((unused & 15) + 1) << 4 * colour
                        unused >>= 4
                    name = ((given >> 4 * colour) & 15) - 1
                image = image << 4 | name
            if image < code:
                lowest = False
                break
        kept[count] = code
        count += lowest
    return kept[:count]


@kernel
def guesses_for(secrets: Codes, symmetries: Bytes, pegs: int, colours: int) -> Codes:
    """Every guess that matters, in order. Each is the lowest of its equals."""
    codes = all_codes(useful_colours(secrets, pegs, colours), pegs)
    return distinct(codes, symmetries, pegs, colours)
