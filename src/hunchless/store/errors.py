"""The two ways in which a database fails."""


class UnusableDatabaseError(Exception):
    """It cannot be opened. The message is one sentence for whoever starts the server."""


class DatabaseUnavailableError(Exception):
    """It failed while running, and the request changed nothing. A later one may work."""
