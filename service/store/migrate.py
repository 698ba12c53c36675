"""Bringing a database to this release's schema."""

import sqlite3
from functools import cache
from importlib.resources import files
from typing import cast

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, text

from service.store import sqlite
from service.store.database import BadDatabase, Database, Unavailable

_MIGRATION_LOCK = int.from_bytes(b"doubtit")


def upgrade(database: Database) -> None:
    """Apply the missing migrations, all or none. Any number of replicas may do so at once."""
    try:
        if database.is_sqlite:
            with database.connect() as connection:
                driver = cast(sqlite3.Connection, connection.connection.driver_connection)
                sqlite.use_write_ahead_log(driver)
        with database.transaction() as connection:
            if not database.is_sqlite:
                connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
            if revision(database, connection) != revisions()[0]:
                command.upgrade(_config(connection), "head")
    except Unavailable as failure:
        raise database.unusable(failure.cause) from None
    except sqlite3.Error as error:
        raise database.unusable(error) from None


def revision(database: Database, connection: Connection) -> str | None:
    """The database's schema revision, if it has one. One from a newer release is refused."""
    found = MigrationContext.configure(connection).get_current_revision()
    if found is not None and found not in revisions():
        raise BadDatabase(
            f"The database {database} is from a newer release of doubtit (schema {found}; "
            f"this release knows up to {revisions()[0]}). Upgrade doubtit."
        )
    return found


@cache
def revisions() -> list[str]:
    """The schema revisions that this release knows, newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("service.migrations")).replace("%", "%%"))
    return config
