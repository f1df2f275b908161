"""A progress bar, for a terminal only."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(label: str, total: int, *, shown: bool = True) -> Iterator[Callable[[int], None]]:
    """Gives a function that advances the bar."""
    if not (shown and sys.stderr.isatty()):
        yield lambda steps: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        # Ctrl+C ends the process with no chance to bring a hidden cursor back.
        progress.console.show_cursor()
        task = progress.add_task(label, total=total)
        yield lambda steps: progress.advance(task, steps)
