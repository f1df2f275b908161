"""The text and files that people bring. Only the names in `__all__` are public."""
