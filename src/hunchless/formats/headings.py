"""The lines above the rows: titles, which are passed over, and a table's header."""

import csv
import re
from dataclasses import dataclass

from hunchless.formats.clues import EXACT, MISPLACED, read_clue
from hunchless.formats.pegs import split_pegs
from hunchless.formats.row import words_of
from hunchless.formats.text import fold
from hunchless.rules.errors import N_, MalformedError

_DATE_OR_TIME = re.compile(r"\d{1,4}([-./])\d\d?\1\d{2,4}|\d\d?:\d\d")
_NUMBER_COLUMN = re.compile(r"#|n|no\.?|nr|nro|id|index|number|row|turn|round|rivi|แถว|")
_LONGEST_CLUE = 4
"""In words, as in “1 black 2 white”."""


def is_heading(text: str) -> bool:
    """False for anything like a row, so that a mistyped first row is refused and not lost."""
    words = words_of(_DATE_OR_TIME.sub(" ", fold(text)))
    if words and split_pegs(words[0]) and not _names(EXACT, words[0]):
        return False
    if sum(word.isalpha() and bool(split_pegs(word)) for word in words) > 1:
        return False
    runs = (
        " ".join(words[start : start + length])
        for start in range(len(words))
        for length in range(1, _LONGEST_CLUE + 1)
    )
    # A dash is only punctuation here, and a lone B or W can name a column.
    return not any(
        len(run) > 1 and run != "b w" and run != "w b" and read_clue(run) for run in runs
    )


@dataclass(frozen=True, slots=True)
class Header:
    """Says which columns hold the clue, so they may come in any order."""

    delimiter: str
    names: list[str]
    exact: int
    misplaced: int

    @classmethod
    def read(cls, text: str) -> "Header | None":
        for delimiter in "\t;,| ":
            names = _cells(fold(text), delimiter)
            exact = [i for i, name in enumerate(names) if _names(EXACT, name)]
            misplaced = [i for i, name in enumerate(names) if _names(MISPLACED, name)]
            if len(exact) == len(misplaced) == 1 and exact != misplaced:
                return cls(delimiter, names, exact[0], misplaced[0])
        return None

    def in_order(self, text: str, line: int) -> str:
        """A line of the table as a row is usually written."""
        cells = _cells(text, self.delimiter)
        if len(cells) != len(self.names):
            if self.exact < self.misplaced:
                return text
            raise MalformedError(
                "columns-differ",
                N_("Line %(line)s: the columns do not match the header."),
                line=line,
            )
        guess = [
            cell
            for i, (name, cell) in enumerate(zip(self.names, cells, strict=True))
            if i not in (self.exact, self.misplaced) and not _NUMBER_COLUMN.fullmatch(name)
        ]
        return f"{' '.join(guess)} = {cells[self.exact]} {cells[self.misplaced]}"


def _names(kind: str, name: str) -> bool:
    return bool(re.search(rf"(?<![^\W_])(?:{kind})(?![^\W_])", name))


def _cells(text: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([text.strip(" ")], delimiter=delimiter, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]
