"""Pegs in a terminal. Their labels say all that the colours do."""

from rich.cells import set_cell_size
from rich.text import Text

from hunchless.i18n.colours import colours
from hunchless.rules.codes import BLANK

_STYLES = {
    "1": "#ffffff on #d22f2f",
    "2": "#1d2226 on #f8d93a",
    "3": "#ffffff on #2468dc",
    "4": "#1d2226 on #f68d25",
    "5": "#ffffff on #7d3cb8",
    "6": "#ffffff on #1b8445",
    "7": "#ffffff on #774926",
    "8": "#ffffff on #111417",
    "9": "#1d2226 on #aeb4ba",
    "0": "#1d2226 on #f9a8cf",
    BLANK: "dim",
}


def painted(code: str, language: str) -> Text:
    """A code in the notation, and then as pegs."""
    labels = {peg: colour.label for peg, colour in colours(language).items()} | {BLANK: "--"}
    pegs = [(f" {set_cell_size(labels[peg], 2)} ", _STYLES[peg]) for peg in code]
    return Text.assemble((code, "bold"), "  ", *pegs)
