"""Bringing a database to this release's schema, and checking that it is there."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from importlib.resources import files
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from service.store import requirements
from service.store.database import Database
from service.store.errors import BadDatabase, TableInUse, Unavailable
from service.store.schema import metadata

_MIGRATION_LOCK = int.from_bytes(b"doubtit")
# While a migration waits for a table, the running replicas wait behind it, and one of them may hold
# that very table. So it gives up before PostgreSQL would call that a deadlock, and tries again.
_TABLE_LOCK_TIMEOUT = "200ms"
_TRIES, _SECONDS_BETWEEN_TRIES = 25, 0.2
_FIRST_TABLES = {"games", "snapshots", "events"}  # Every schema revision has these.
_OWN_DATABASE = "Give doubtit a database or a schema of its own."


def upgrade(database: Database) -> list[str]:
    """Apply the missing migrations, all or none. Any number of replicas may do so at once.

    Gives what the operator should be told, a line each.
    """
    with _failing_in_one_line(database):
        if database.is_sqlite:
            with database.connect() as connection:
                _revision(database, connection)  # Another application's file must stay as it is.
                requirements.prepare_sqlite(database, connection)
        for _ in range(_TRIES - 1):
            with suppress(TableInUse):
                return _migrate(database)
            time.sleep(_SECONDS_BETWEEN_TRIES)
        return _migrate(database)


def schema_revision(database: Database) -> str | None:
    with _failing_in_one_line(database), database.connect() as connection:
        return _revision(database, connection)


@contextmanager
def already_migrated(database: Database) -> Iterator[None]:
    """Refuse a database that is missing or not at this release's schema. Close it afterwards."""
    with closing(database):
        if database.is_sqlite and not Path(database.url.database or "").is_file():
            raise BadDatabase(f"There is no database at {database}. Set DOUBTIT_DATABASE_URL.")
        found, newest = schema_revision(database), revisions()[0]
        if found is None:
            raise BadDatabase(f"{database} holds no doubtit tables. Check DOUBTIT_DATABASE_URL.")
        if found != newest:
            raise BadDatabase(
                f"The database {database} has schema {found}, and this release needs {newest}. "
                "Run `doubtit db upgrade`."
            )
        yield


@cache
def revisions() -> list[str]:
    """The schema revisions that this release knows, newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def _migrate(database: Database) -> list[str]:
    with database.transaction() as connection:
        if not database.is_sqlite:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{_TABLE_LOCK_TIMEOUT}'")
        found = _revision(database, connection)
        if found != revisions()[0]:
            command.upgrade(_config(connection), "head")
        if database.is_sqlite:
            return []
        return requirements.check_postgresql(database, connection, is_new=found is None)


def _revision(database: Database, connection: Connection) -> str | None:
    """The database's schema revision, or None if doubtit has never used it."""
    # Another replica may be migrating, and its tables appear together with its revision.
    clashes = set(inspect(connection).get_table_names()) & set(metadata.tables)
    heads = MigrationContext.configure(connection).get_current_heads()
    if not heads:
        if clashes:
            table = min(clashes)
            raise database.unusable(f"its table {table} is another application's. {_OWN_DATABASE}")
        return None
    if not set(inspect(connection).get_table_names()) >= _FIRST_TABLES or len(heads) > 1:
        raise database.unusable(f"its alembic_version is another application's. {_OWN_DATABASE}")
    if heads[0] not in revisions():
        raise BadDatabase(
            f"The database {database} is from a newer release of doubtit (schema {heads[0]}; "
            f"this release knows up to {revisions()[0]}). Upgrade doubtit."
        )
    return heads[0]


@contextmanager
def _failing_in_one_line(database: Database) -> Iterator[None]:
    try:
        yield
    except Unavailable as failure:
        raise database.unusable(failure.cause) from None


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("service.migrations")).replace("%", "%%"))
    return config
