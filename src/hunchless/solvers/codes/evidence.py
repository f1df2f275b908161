"""What the rows prove, and which of them do."""

from dataclasses import dataclass

import numpy as np

from hunchless.solvers.codes.kernels import Counts
from hunchless.solvers.codes.kernels.evidence import COLOUR_BITS, by_rows_fitted
from hunchless.solvers.codes.numbering import clue_number, pack
from hunchless.solvers.codes.position import Position, level_secrets, require_a_secret


@dataclass(frozen=True, slots=True)
class Certainty:
    """A colour that is in the secret or out of it; with a `slot`, it stands there."""

    colour: str
    present: bool
    slot: int | None
    rows: tuple[int, ...]
    """Rows that prove it, none of which can be dropped. Rows and slots count from 1."""


def certainties(position: Position) -> list[Certainty]:
    """All that holds for every remaining secret: fixed slots first, then each colour."""
    require_a_secret(position)
    level, (example,) = position.level, position.secrets(1)
    fitted, differences = _survey(position, pack(example))
    claims: list[tuple[str, int | None, int]] = [
        (colour, slot, 15 << 4 * (level.pegs - slot)) for slot, colour in enumerate(example, 1)
    ]
    claims += [(colour, None, 1 << COLOUR_BITS + i) for i, colour in enumerate(level.palette)]
    found = []
    for colour, slot, trait in claims:
        proof = _proof(fitted[differences & trait != 0], len(position.rows))
        if proof is not None:
            found.append(Certainty(colour, colour in example, slot, proof))
    return found


def corrections(position: Position) -> list[tuple[int, ...]]:
    """When no secret fits: each smallest set of rows whose clues, put right, would let one fit."""
    if position.count:
        return []
    fitted, _ = _survey(position, 0)
    counts = np.bitwise_count(fitted)
    return sorted(
        _numbers(~int(rows), len(position.rows)) for rows in fitted[counts == counts.max()]
    )


def _survey(position: Position, reference: int) -> tuple[Counts, Counts]:
    level = position.level
    guesses = np.array([pack(guess) for guess, _ in position.rows], np.int64)
    answers = np.array([clue_number(clue, level.pegs) for _, clue in position.rows], np.int64)
    secrets = level_secrets(level.with_rows(1))
    return by_rows_fitted(secrets, guesses, answers, level.pegs, reference)


def _proof(counterexamples: Counts, rows: int) -> tuple[int, ...] | None:
    """Rows that no counterexample fits all of, given the rows that each does fit."""

    def proves(chosen: int) -> bool:
        return not np.any(counterexamples & chosen == chosen)

    chosen = (1 << rows) - 1
    if not proves(chosen):
        return None
    if not len(counterexamples):
        return ()  # The level itself says so.
    alone = chosen & ~int(np.bitwise_or.reduce(counterexamples))
    if alone:
        return _numbers(alone, rows)[:1]
    for row in reversed(range(rows)):
        if proves(chosen & ~(1 << row)):
            chosen &= ~(1 << row)
    return _numbers(chosen, rows)


def _numbers(bits: int, rows: int) -> tuple[int, ...]:
    return tuple(row + 1 for row in range(rows) if bits >> row & 1)
