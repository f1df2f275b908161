"""What both commands take, and do before they start."""

import signal
from typing import Annotated

from typer import Argument, Option

from hunchless.cli.output import tell

LevelName = Annotated[
    str,
    Argument(metavar="LEVEL", help="Such as codebreaker/easy, logik, 4x6 or 6x9/2."),
]
Threads = Annotated[int | None, Option(min=1, max=1024, help="The most cores to use.")]
AsJson = Annotated[bool, Option("--json", help="Write the result for a program.")]


def end_at_interrupt() -> None:
    """Python would handle Ctrl+C only once the running kernel returns, which can take minutes."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)


def compile_if_needed() -> None:
    from hunchless.solvers.cache import is_compiled
    from hunchless.solvers.codes.warming import warm_up

    if not is_compiled():
        tell("Compiling the solver for this computer, which is done only once.")
        warm_up()
