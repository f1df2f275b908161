"""`hunchless accounts`: what a host does for players."""

import asyncio
import sys
from contextlib import closing
from typing import Annotated

import typer
from typer import Argument, Option

from hunchless.cli.output import fail, failing_if_refused, show

app = typer.Typer(help="Look after players' accounts.")


@app.command()
def reset_password(
    name: Annotated[str, Argument(metavar="NAME", help="The account's name, in any case.")],
    database: Annotated[
        str | None,
        Option(envvar="HUNCHLESS_DATABASE", metavar="URL", help="The one that the server uses."),
    ] = None,
) -> None:
    """Give an account a new password, and sign it out everywhere.

    It asks for the password, or reads a line from standard input. The server may be running.
    """
    # Imported here so that --help and the other commands need not wait for them.
    from hunchless.play.arcade import Arcade
    from hunchless.store import (
        Database,
        DatabaseUnavailableError,
        UnusableDatabaseError,
        is_shared,
        sqlite,
    )

    try:
        if not is_shared(database):
            with sqlite.reading(database):
                pass  # It refuses a mistyped path, where opening would make a new database.
        with closing(Database(database)) as opened, failing_if_refused():
            accounts = Arcade(opened).accounts
            spelled = asyncio.run(accounts.spelling(name))
            asyncio.run(accounts.reset_password(spelled, _new_password(spelled)))
    except UnusableDatabaseError as error:
        fail(str(error))
    except DatabaseUnavailableError as error:
        fail(f"The database is unavailable: {error}")
    show(f"{spelled} has a new password, and is signed out everywhere.")


def _new_password(name: str) -> str:
    if sys.stdin.isatty():
        question = f"New password for {name}"
        return str(typer.prompt(question, hide_input=True, confirmation_prompt=True, err=True))
    try:
        return sys.stdin.buffer.readline().decode("utf-8-sig").rstrip("\r\n")
    except UnicodeDecodeError:
        fail("The password must be UTF-8 text.")
