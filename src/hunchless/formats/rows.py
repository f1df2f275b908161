"""The rows of a code game played elsewhere, as people type or save them."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from hunchless.formats.headings import Header, is_title, require_usual_order
from hunchless.formats.pegs import colour_words
from hunchless.formats.row import RowReader
from hunchless.formats.text import fold, read_lines
from hunchless.i18n import LANGUAGES
from hunchless.rules import Clue, CodeLevel, IllegalError, MalformedError
from hunchless.rules.codes import ROW_LIMITS
from hunchless.rules.errors import N_, quoted

_NOTATION = re.compile(r"[0-9.]+=[0-9],[0-9]")
_NO_CONTENT = re.compile(r'[\s,;:|"`*+=-]*')
"""An empty line, a spreadsheet's empty cells, or a rule drawn under a heading."""


def read_rows(
    data: str | bytes, level: CodeLevel | str, language: str | None = None
) -> list[tuple[str, Clue]]:
    """Each row's guess and clue, up to a win. The limits: 40 rows, 1,000 lines and 64 KiB.

    Colours are read in every language; `language` settles a label that two of them share.

    >>> read_rows("red red yellow blue BWW", "4x6")
    [('1123', Clue(exact=1, misplaced=2))]
    """
    lines = enumerate(read_lines(data, colour_words()), 1)
    written = [(line, text) for line, text in lines if not _NO_CONTENT.fullmatch(fold(text))]
    return read_numbered(_below_headings(written), level, language)


def read_numbered(
    lines: Iterable[tuple[int, str]], level: CodeLevel | str, language: str | None
) -> list[tuple[str, Clue]]:
    """Read lines that must all be rows, each with the number that a refusal calls it by."""
    level = CodeLevel.parse(level) if isinstance(level, str) else level
    if language is not None and language not in LANGUAGES:
        raise MalformedError(
            "language-unknown",
            N_("There is no language “%(name)s”. The languages are: %(names)s."),
            name=quoted(language),
            names=", ".join(LANGUAGES),
        )
    rows: list[tuple[str, Clue]] = []
    for line, text in chain.from_iterable(_one_by_one(*numbered) for numbered in lines):
        if len(rows) == ROW_LIMITS[-1]:
            raise IllegalError(
                "too-many-rows", N_("A game has at most %(most)s rows."), most=ROW_LIMITS[-1]
            )
        guess, clue = RowReader(level, language, line).read(text)
        rows.append((guess, clue))
        if clue.exact == level.pegs:
            break
    return rows


def _below_headings(lines: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    header = None
    for start, (number, heading) in enumerate(lines):
        if found := Header.read(heading):
            header = found
        elif is_title(heading):
            require_usual_order(heading, number)
        else:
            for line, text in lines[start:]:
                yield line, header.in_order(text, line) if header else text
            return
    if lines and not header:
        line, text = lines[-1]
        raise MalformedError(
            "row-unreadable",
            N_("Line %(line)s: “%(text)s” is not a row such as 1123=1,2."),
            line=line,
            text=quoted(text.strip()),
        )


def _one_by_one(line: int, text: str) -> list[tuple[int, str]]:
    """In the notation, several rows can share a line."""
    parts = text.split()
    several = len(parts) > 1 and all(map(_NOTATION.fullmatch, parts))
    return [(line, part) for part in parts] if several else [(line, text)]
