"""Connections, transactions and the clock, alike on SQLite and PostgreSQL."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any, TypeVar

from sqlalchemy import (
    URL,
    ClauseElement,
    Connection,
    Executable,
    Row,
    TextClause,
    exc,
    make_url,
    text,
)
from sqlalchemy.engine.interfaces import DBAPICursor

from service.engine.refusal import Refusal
from service.store import postgresql, sqlite
from service.table.time_limits import Moment

T = TypeVar("T")

MAX_STALE_CONNECTIONS = 10
_NO_LOCK = nullcontext()
_POOL_BUSY = "every connection of the pool is busy"


class BadDatabase(Exception):
    """The database cannot be used as it is set up. The message is one line for an operator."""


class Conflict(Exception):
    """Another writer got there first: load again and retry."""


class Unavailable(Refusal):
    """The database did not answer, or cannot be written. `cause` is for operators only."""

    def __init__(self, cause: str, *, stale_connection: bool = False) -> None:
        detail = "The game store is not available right now. Send the same request again shortly."
        super().__init__("unavailable", detail, retry_after=1)
        self.cause = cause
        self.stale_connection = stale_connection


class Database:
    def __init__(
        self,
        url: str,
        *,
        pool_size: int = 5,
        timeout: float | None = None,
        clock: Callable[[], Moment] | None = None,
    ) -> None:
        """`timeout` bounds each wait for the database, in seconds. `clock` is for tests."""
        self.url = _parse(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self.dialect = sqlite if self.is_sqlite else postgresql
        try:
            self.engine = self.dialect.create(
                self.url,
                timeout,
                isolation_level="AUTOCOMMIT",  # a read, or a one-statement write, is one round trip
                hide_parameters=True,  # they hold hands and seeds, and errors get logged
                pool_size=pool_size,
                max_overflow=0,
                pool_timeout=timeout or 30,
                pool_use_lifo=True,
            )
        except (exc.ArgumentError, ValueError) as error:
            raise self.unusable(str(error).partition("\n")[0]) from None
        # SQLite makes a second writer sleep and poll; a lock hands over at once.
        self._write_lock = threading.Lock() if self.is_sqlite else _NO_LOCK
        self._driver = self.engine.dialect.loaded_dbapi
        self._compiled: dict[ClauseElement, str] = {}
        self._clock = clock
        self._offset = time.time_ns() // 1_000_000 - _monotonic_ms()
        self._ask_time = text(f"SELECT {self.dialect.NOW_MS}")

    def __str__(self) -> str:
        url = self.url.set(drivername=self.url.get_backend_name(), query={})
        return url.render_as_string(hide_password=True)

    def now(self) -> Moment:
        return self._clock() if self._clock else self.own_time()

    def own_time(self) -> Moment:
        """The database's clock: its last reading, plus the time that has passed since."""
        return _monotonic_ms() + self._offset

    def set_clock(self, reading: Moment) -> None:
        self._offset = reading - _monotonic_ms()

    def read_clock(self) -> Moment:
        self.set_clock(self.fetch(self._ask_time)[0][0])
        return self.now()

    def read(self, statement: Executable, **values: object) -> Sequence[Row[*tuple[Any, ...]]]:
        def attempt() -> Sequence[Row[*tuple[Any, ...]]]:
            with self.connect() as connection:
                return connection.execute(statement, values).all()

        return _past_stale_connections(attempt)

    def fetch(self, statement: TextClause, **values: object) -> Sequence[Any]:
        """`read` for the hot path: a prebuilt statement, and the driver's own tuples."""

        def attempt() -> Sequence[Any]:
            with self.cursor() as cursor:
                cursor.execute(self.sql(statement), values)
                return cursor.fetchall()

        return _past_stale_connections(attempt)

    def sql(self, statement: ClauseElement) -> str:
        """A prebuilt statement as the driver takes it, compiled once."""
        if statement not in self._compiled:
            self._compiled[statement] = str(statement.compile(self.engine))
        return self._compiled[statement]

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        """A connection on which each statement commits by itself."""
        try:
            with self.engine.connect() as connection:
                yield connection
        except exc.TimeoutError:
            raise Unavailable(_POOL_BUSY) from None
        except exc.DBAPIError as error:
            raise self._failure(error.orig, lost=error.connection_invalidated) from None

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """Commits at the end of the block, and rolls back on any other way out."""
        with self._write_lock, self.connect() as connection:
            connection.exec_driver_sql(self.dialect.BEGIN)
            yield connection
            connection.commit()

    @contextmanager
    def cursor(self, *, transaction: bool = False) -> Iterator[DBAPICursor]:
        """`connect` or `transaction` for the hot path, without SQLAlchemy's work per statement."""
        connection = None
        try:
            with self._write_lock if transaction else _NO_LOCK:
                connection = self.engine.raw_connection()
                try:
                    cursor = connection.cursor()
                    if transaction:
                        cursor.execute(self.dialect.BEGIN)
                    yield cursor
                    if transaction:
                        connection.commit()
                finally:
                    if lost := getattr(connection.driver_connection, "closed", False):
                        connection.invalidate()
                    connection.close()  # back to the pool, which rolls back
        except exc.TimeoutError:
            raise Unavailable(_POOL_BUSY) from None
        except self._driver.Error as error:
            raise self._failure(error, lost=connection is not None and lost) from None

    def unusable(self, cause: object) -> BadDatabase:
        return BadDatabase(f"Cannot use the database {self}: {cause}")

    def close(self) -> None:
        self.engine.dispose()

    def _failure(self, error: BaseException | None, *, lost: bool) -> BaseException:
        if isinstance(error, self._driver.IntegrityError):
            return Conflict()
        cause = str(error).strip().partition("\n")[0]  # later lines can quote the row
        if isinstance(error, self._driver.DataError):
            return ValueError(cause)
        stale = lost and not isinstance(error, postgresql.Silence)
        return Unavailable(cause, stale_connection=stale)


def _past_stale_connections(read: Callable[[], T]) -> T:
    """Connections that outlived a restart of the database fail at once, and leave the pool."""
    for _ in range(MAX_STALE_CONNECTIONS):
        try:
            return read()
        except Unavailable as failure:
            if not failure.stale_connection:
                raise
    return read()


def _parse(url: str) -> URL:
    examples = "sqlite:///games.db or postgresql://user:password@host/name"
    try:
        parsed = make_url(url)
    except (exc.ArgumentError, ValueError):
        raise BadDatabase(f"The database URL is not a URL. Write it like {examples}.") from None
    backend = parsed.get_backend_name()
    if backend in ("postgres", "postgresql"):
        return parsed.set(drivername="postgresql+psycopg")
    if backend != "sqlite":
        raise BadDatabase(f"The database URL names {backend}. Write it like {examples}.")
    if parsed.host or parsed.database in (None, "", ":memory:"):
        raise BadDatabase(f"The database URL names no SQLite file. Write it like {examples}.")
    return parsed.set(drivername="sqlite")


def _monotonic_ms() -> int:
    return time.monotonic_ns() // 1_000_000
