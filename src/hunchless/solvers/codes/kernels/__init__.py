"""The compiled loops.

A code is an unsigned 32-bit number with four bits a slot and the first slot highest, so that codes
sort as they read. Colours count from 0. A clue is the number `exact * (pegs + 1) + misplaced`.
"""

import numpy as np
from numpy.typing import NDArray

Codes = NDArray[np.uint32]
Bytes = NDArray[np.uint8]
Counts = NDArray[np.int64]
Table = NDArray[np.float64]

MOST_PEGS = 8
MOST_COLOURS = 10
BLANK = 10
CLUE_NUMBERS = MOST_PEGS * (MOST_PEGS + 1) + 1
