"""What is particular to SQLite."""

import sqlite3
import time
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event

NOW_MS = "CAST(round((julianday('now') - 2440587.5) * 86400000) AS INTEGER)"
# A deferred transaction fails at once, without waiting, when another process wrote first.
BEGIN = "BEGIN IMMEDIATE"


def create(url: URL, timeout: float | None, **options: Any) -> Engine:
    engine = create_engine(
        url, connect_args={"timeout": timeout or 60}, paramstyle="named", **options
    )

    @event.listens_for(engine, "connect")
    def sync_every_commit(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")

    return engine


def use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """Lasts with the file. The switch ignores the busy timeout, so racing replicas retry."""
    for tries_left in reversed(range(100)):
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                raise
            time.sleep(0.05)
