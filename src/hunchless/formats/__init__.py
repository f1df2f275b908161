"""The text and files that people bring. Only the names in `__all__` are public."""

from hunchless.formats.mbf import write_mbf
from hunchless.formats.minefiles import read_board, read_position
from hunchless.formats.positions import write_position
from hunchless.formats.rows import read_rows

__all__ = ["read_board", "read_position", "read_rows", "write_mbf", "write_position"]
