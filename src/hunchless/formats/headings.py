"""The lines above the rows: titles, which are passed over, and a table's header."""

import csv
import re
from dataclasses import dataclass
from itertools import pairwise

from hunchless.formats.clues import EXACT, MISPLACED, read_clue
from hunchless.formats.pegs import is_colour, split_pegs
from hunchless.formats.row import words_of
from hunchless.formats.text import DATE_OR_TIME, fold
from hunchless.rules.errors import N_, MalformedError


def _word(choices: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^\W_])(?:{fold(choices)})(?![^\W_])")


_EXACT, _MISPLACED = _word(EXACT), _word(MISPLACED)
_CLUE = _word("clues?|feedback|result|vihje|เบาะแส")
_GUESS = _word(r"(?:guess|code|peg|slot|colou?r|arvaus|yritys|nappula|การทาย|หมุด)\d?")
_NUMBER = _word("#|n|no|nr|nro|id|index|number|row|turn|round|rivi|แถว")


@dataclass(frozen=True, slots=True)
class Header:
    """Says which columns hold the guess and the clue, so others and any order will do."""

    delimiter: str
    columns: int
    guess: list[int]
    clue: list[int]
    """One column, or that of exact and then that of misplaced."""

    @classmethod
    def read(cls, text: str) -> "Header | None":
        for delimiter in "\t;,| ":
            names = [fold(cell) for cell in _cells(text, delimiter)]
            exact, misplaced = _named(_EXACT, names), _named(_MISPLACED, names)
            clue = exact + misplaced or _named(_CLUE, names)
            if len({*clue}) != (2 if exact else 1) or len(exact) != len(misplaced):
                continue
            taken = {*clue, *_named(_NUMBER, names)}
            others = [column for column, name in enumerate(names) if name and column not in taken]
            guess = [column for column in others if _GUESS.search(names[column])]
            # Spaces part the words of any title, so there the guess must be named too.
            if (guess or (others and delimiter != " ")) and not any(map(_is_data, names)):
                by_slot = sorted(guess or others, key=lambda column: _slot(names[column]))
                return cls(delimiter, len(names), by_slot, clue)
        return None

    def in_order(self, text: str, line: int) -> str:
        """A line of the table as a row is usually written."""
        cells = _cells(text, self.delimiter)
        if len(cells) == self.columns:
            guess = " ".join(cells[column] for column in self.guess)
            clue = " ".join(cells[column].removesuffix(".0") for column in self.clue)
            return f"{guess} = {clue}"
        if self.clue == sorted(self.clue):
            return text
        raise MalformedError(
            "columns-differ", N_("Line %(line)s: the columns do not match the header."), line=line
        )


def is_title(text: str) -> bool:
    """False for anything like a row, so that a mistyped first row is refused and not lost."""
    words = words_of(DATE_OR_TIME.sub(" ", fold(text)))
    if words and (split_pegs(words[0]) or read_clue(words[-1])):
        return False
    pairs = map(" ".join, pairwise(words))
    # A lone dash or letter inside a title is no clue.
    has_clue = any(len(run) > 1 and read_clue(run) for run in [*words, *pairs])
    return not has_clue and sum(map(is_colour, words)) < 2


def require_usual_order(title: str, line: int) -> None:
    """A title such as “white/black” casts doubt on every clue below it."""
    misplaced, exact = _MISPLACED.search(fold(title)), _EXACT.search(fold(title))
    if misplaced and exact and misplaced.start() < exact.start():
        raise MalformedError(
            "clue-order-ambiguous",
            N_("Line %(line)s names misplaced before exact, so the order of a clue is unclear."),
            line=line,
        )


def _named(word: re.Pattern[str], names: list[str]) -> list[int]:
    return [column for column, name in enumerate(names) if word.search(name)]


def _slot(name: str) -> list[str]:
    """Puts “peg 1” before “peg 2”, and leaves columns without a number as they stand."""
    return re.findall(r"\d", name)


def _is_data(cell: str) -> bool:
    # Black is a colour and B a clue, but both also name a column.
    if _EXACT.fullmatch(cell) or _MISPLACED.fullmatch(cell):
        return False
    return bool(split_pegs(cell) or read_clue(cell) or re.search(r"^\d|\d\d", cell))


def _cells(text: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([text.strip(" ")], delimiter=delimiter, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]
