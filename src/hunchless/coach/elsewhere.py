"""The assistant as one piece of work for the `Workshop`: from what was typed to plain values."""

from dataclasses import asdict
from typing import Any

from hunchless.formats import read_rows
from hunchless.rules import CodeLevel


def advise(level: CodeLevel, data: str | bytes, language: str | None) -> dict[str, Any]:
    from hunchless.coach.assistant import assist  # It imports the solvers.

    advice = assist(level, read_rows(data, level, language))
    return asdict(advice) | {"pegs": level.pegs, "colours": level.colours}
