"""Opening a database for an admin's command, which never creates or migrates one."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, TextClause, event

from service.store import migrate
from service.store.database import BadDatabase, Database, Unavailable


class ReadOnlyDatabase(Database):
    """The database itself refuses any write. For one thread."""

    def __init__(self, url: str) -> None:
        super().__init__(url)
        self._held: Connection | None = None
        if self.is_sqlite:
            event.listen(self.engine, "do_connect", _connect_read_only)
        else:
            # For each transaction: behind a pooler, a session's setting would reach the service.
            self.engine.update_execution_options(
                isolation_level="REPEATABLE READ", postgresql_readonly=True
            )

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        if self._held:
            yield self._held
        else:
            with super().connect() as connection:
                yield connection

    def fetch(self, statement: TextClause, **values: object) -> Sequence[Any]:
        """The hot path's own cursor would miss the held moment and the read-only transaction."""
        return self.read(statement, **values)

    @contextmanager
    def at_one_moment(self) -> Iterator[None]:
        """Every read in the block sees the same commits, and holds up no writer."""
        with self.connect() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            self._held = connection
            try:
                yield
            finally:
                self._held = None


@contextmanager
def checked(database: Database) -> Iterator[None]:
    """Refuse a database that is not there or not at this release's schema; close it afterwards."""
    with closing(database):
        if database.is_sqlite and not Path(database.url.database or "").is_file():
            raise BadDatabase(f"There is no database at {database}. Set DOUBTIT_DATABASE_URL.")
        found, newest = schema_revision(database), migrate.revisions()[0]
        if found is None:
            raise BadDatabase(f"{database} holds no doubtit tables. Check DOUBTIT_DATABASE_URL.")
        if found != newest:
            raise BadDatabase(
                f"The database {database} has schema {found}, and this release needs {newest}. "
                "Run `doubtit db upgrade`."
            )
        yield


def schema_revision(database: Database) -> str | None:
    try:
        with database.connect() as connection:
            return migrate.revision(database, connection)
    except Unavailable as failure:
        raise database.unusable(failure.cause) from None


def _connect_read_only(
    _dialect: object, _record: object, args: Any, params: Any
) -> sqlite3.Connection:
    uri = f"{Path(args[0]).absolute().as_uri()}?mode=ro"
    connection: sqlite3.Connection = sqlite3.connect(uri, **params | {"uri": True})
    connection.create_function("lower", 1, lambda text: text and text.lower())  # beyond ASCII
    return connection
