"""From a file's bytes, however it was saved, to plain lines."""

import codecs
import re
import unicodedata
from collections.abc import Iterable

from hunchless.rules.errors import N_, IllegalError, MalformedError

MOST_BYTES = 64 * 1024
MOST_LINES = 1000
DATE_OR_TIME = re.compile(r"\d{1,4}([-./])\d\d?\1\d{2,4}|\d\d?:\d\d")
"""In a title, these are not to be taken for data."""

# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_LINE_END = re.compile(r"\r{0,2}\n|[\r\u2028]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")


def read_lines(
    data: str | bytes, expected: Iterable[str] = (), most_bytes: int = MOST_BYTES
) -> list[str]:
    """The lines as an editor numbers them. `expected` words tell the old code pages apart."""
    if len(data) > most_bytes:
        raise IllegalError(
            "text-too-long", N_("This text is longer than %(most)s KiB."), most=most_bytes // 1024
        )
    text = data if isinstance(data, str) else _decode(data, expected)
    if _CONTROL.search(text):
        raise _not_text()
    lines = _LINE_END.split(text.replace("\x1a", "").rstrip("\r\n"))  # DOS ends a file with Ctrl+Z.
    if len(lines) > MOST_LINES:
        raise IllegalError(
            "text-too-long", N_("This text has more than %(most)s lines."), most=MOST_LINES
        )
    return lines


def fold(text: str) -> str:
    """One spelling for text that reads the same: any case, width or script of digits."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return "".join(
        str(unicodedata.decimal(char, char))
        for char in folded
        if unicodedata.category(char) != "Cf"  # Byte order marks and the like, which never show.
    )


def _decode(data: bytes, expected: Iterable[str]) -> str:
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), "utf-8")
    # With no mark, UTF-16 shows in the zero byte of each digit and space.
    if encoding == "utf-8" and data.count(0) > len(data) // 32:
        encoding = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise _not_text() from None
    # Spreadsheets on Windows still save in the code page of their language.
    thai = data.decode("cp874", "replace")
    folded = fold(thai)
    if any(word in folded for word in expected if not word.isascii()):
        return thai
    return data.decode("cp1252", "replace")


def _not_text() -> MalformedError:
    return MalformedError("not-text", N_("This is not text. Save it as plain text or as CSV."))
