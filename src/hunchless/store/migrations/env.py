"""Alembic's entry point."""

from alembic import context

from hunchless.store.migrations import VERSION_TABLE
from hunchless.store.tables import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    version_table=VERSION_TABLE,
)
context.run_migrations()
