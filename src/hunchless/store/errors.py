"""The two ways in which a database fails."""

import re


class UnusableDatabaseError(Exception):
    """It cannot be opened. The message is one sentence for whoever starts the server."""


class DatabaseUnavailableError(Exception):
    """It failed while running. The work is whole or undone, and a later request may succeed."""


def brief(error: Exception) -> str:
    """The driver's reason alone. Its further lines may quote rows."""
    line = str(getattr(error, "orig", error)).partition("\n")[0]
    reason = re.sub(r"^connection .*(?:failed|FATAL): +", "", line).rstrip(".")
    return reason[:1].lower() + reason[1:]
