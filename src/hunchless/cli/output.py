"""Writing to the terminal."""

import sys
from typing import NoReturn

import typer

BAD_INPUT = 2


def tell(text: str) -> None:
    """Progress and errors go to standard error, which leaves standard output for results."""
    typer.echo(text, err=True)


def fail(sentence: str) -> NoReturn:
    # The sentence may repeat a user's text, which must not steer the terminal.
    tell("".join(char if char.isprintable() else repr(char)[1:-1] for char in sentence))
    sys.exit(BAD_INPUT)
