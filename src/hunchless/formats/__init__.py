"""The text and files that people bring. Only the names in `__all__` are public."""

from hunchless.formats.rows import read_rows

__all__ = ["read_rows"]
