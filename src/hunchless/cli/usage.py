"""Putting Typer's complaints about a command line into our own words."""

from collections.abc import Sequence

import typer
from typer.core import TyperGroup

from hunchless.rules.errors import quoted


def complaint(app: typer.Typer, arguments: Sequence[str], error: typer.TyperException) -> str:
    return _about_order(app, arguments) or _about_value(error) or error.format_message()


def _about_order(app: typer.Typer, arguments: Sequence[str]) -> str | None:
    """For an option before its command. No value is repeated, since a URL may hold a password."""
    command, names = typer.main.get_command(app), ["hunchless"]
    option = misplaced = None
    for word in arguments:
        if word.startswith("-"):
            option = option or word.partition("=")[0]
        elif isinstance(command, TyperGroup) and word in command.commands:
            command, misplaced = command.commands[word], option
            names.append(word)
    if misplaced is None:
        return None
    return f"The command comes first, and then its options: {' '.join(names)} {misplaced} ..."


def _about_value(error: typer.TyperException) -> str | None:
    from pydantic import ValidationError  # Here, so that --help need not wait for it.

    cause = error.__cause__
    option = error.param if isinstance(error, typer.BadParameter) else None
    if not (option and isinstance(cause, ValidationError)):
        return None
    fault = cause.errors()[0]
    name = f"{option.opts[0]} (or {option.envvar})" if option.envvar else option.opts[0]
    given = quoted(str(fault["input"]))
    if fault["type"].startswith("int_"):
        return f"{name} takes a whole number, and not “{given}”."
    if fault["type"].startswith("bool_"):
        return f"{option.envvar} takes 1 or 0, and not “{given}”."  # The flag takes no value.
    return f"{name}: {fault['msg'].removeprefix('Value error, ')}"
