"""The `hunchless` command."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from hunchless.cli import accounts, codes, mines
from hunchless.cli.databases import backup, copy
from hunchless.cli.output import fail
from hunchless.cli.serve import serve

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve)
app.command()(backup)
app.command()(copy)
app.add_typer(accounts.app, name="accounts")
app.add_typer(codes.app, name="codes")
app.add_typer(mines.app, name="mines")

_OWN_FLAGS = ("--help", "--version")


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"hunchless {version('hunchless')}")
        raise typer.Exit


@app.callback()
def _hunchless(
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Deduction games in your browser. With no command, runs `hunchless serve`.

    For --host, --port and --database, see `hunchless serve --help`.
    """


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_FLAGS):
        arguments = ["serve", *arguments]
    try:
        sys.exit(app(arguments, prog_name="hunchless", standalone_mode=False))
    except typer.TyperException as error:
        fail(error.format_message())
