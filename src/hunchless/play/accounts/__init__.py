"""Optional accounts: a name and a password, by which a player is the same on every device."""

from hunchless.play.accounts.desk import NO_ACCOUNT, Account, Accounts, Session

__all__ = ["NO_ACCOUNT", "Account", "Accounts", "Session"]
