"""What is particular to PostgreSQL."""

import math
from typing import Any

import psycopg
from gevent.socket import wait_read, wait_readwrite
from psycopg.waiting import Ready, Wait
from sqlalchemy import URL, Engine, create_engine, event

NOW_MS = "CAST(date_part('epoch', clock_timestamp()) * 1000 AS BIGINT)"
BEGIN = "BEGIN"


class Silence(psycopg.OperationalError):
    """The server is there, but did not answer in time."""


class ImpatientConnection(psycopg.Connection[Any]):
    """Gives up on a frozen server, which no timeout on the server's side can do."""

    patience: float | None = None

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        if self.patience is None:
            return super().wait(gen, interval, timeout)
        # psycopg's own loop also works under gevent, but by way of a costly imitation of poll().
        try:
            wanted = next(gen)
            while True:
                writing = wanted & Wait.W
                (wait_readwrite if writing else wait_read)(self.pgconn.socket, self.patience)
                wanted = gen.send(Ready.RW if writing else Ready.R)
        except StopIteration as done:
            return done.value
        except TimeoutError:
            self.pgconn.finish()
            raise Silence(f"no answer from PostgreSQL in {self.patience} s") from None


def create(url: URL, timeout: float | None, **options: Any) -> Engine:
    engine = create_engine(url, use_native_hstore=False, **options)

    @event.listens_for(engine, "do_connect")
    def connect(_dialect: object, _record: object, args: Any, params: Any) -> ImpatientConnection:
        defaults = {"connect_timeout": math.ceil(timeout or 5), "client_encoding": "utf8"}
        connection = ImpatientConnection.connect(*args, autocommit=True, **defaults | params)
        connection.patience = timeout
        if _is_pooled(connection):
            connection.prepare_threshold = None
        return connection

    return engine


def _is_pooled(connection: ImpatientConnection) -> bool:
    """A pooler such as PgBouncer reports a made-up process id, and loses prepared statements."""
    return connection.execute("SELECT pg_backend_pid()").fetchone() != (
        connection.info.backend_pid,
    )
