"""What the held polls on one game, in one worker, share."""

import threading
import time
from collections import Counter

from service.games.draft import Caller
from service.games.pipeline import Pipeline
from service.table import schedule
from service.table.log import Entry
from service.table.state import Table

RECENT_ENTRIES = 64


class PolledGame:
    """A copy of a committed game. It only ever answers held polls; no move starts from it."""

    def __init__(self, table: Table) -> None:
        self.latest: tuple[Table, list[Entry]] = (table, [])  # with the end of its log
        self.due_at = schedule.next_due_at(table)
        self.stored_version = table.version  # the highest that the database is known to hold
        self.player_ids: dict[str | None, str | None] = {}  # by token, for those let in
        self.held: Counter[str | None] = Counter()  # by token
        self.dismissals: Counter[str | None] = Counter()  # times that they were sent away
        self.read_at = self.used_at = time.monotonic()
        self.news = threading.Event()
        self._reading = threading.Lock()
        self._updating = threading.Lock()

    @property
    def version(self) -> int:
        return self.latest[0].version

    def is_behind(self, now: int, max_age: float | None = None) -> bool:
        if max_age is not None and time.monotonic() - self.read_at > max_age:
            return True
        return self.stored_version > self.version or (self.due_at or now + 1) <= now

    def refresh(self, pipeline: Pipeline, max_age: float | None = None) -> None:
        """Read the game if the copy is behind. Of several polls that ask, the first one reads."""
        with self._reading:
            if self.is_behind(pipeline.database.now(), max_age):
                known = self.version
                table = pipeline.run(Caller(self.latest[0].origin.id)).table
                missed = max(known, table.version - RECENT_ENTRIES)
                self.take(table, pipeline.log(table, missed, RECENT_ENTRIES))

    def take(self, table: Table, recent: list[Entry]) -> None:
        """Adopt a committed table, given with the end of its log, and wake the polls."""
        with self._updating:
            self.read_at = time.monotonic()
            if table.version <= self.version:
                return
            self.latest = (table, recent[-RECENT_ENTRIES:])
            self.due_at = schedule.next_due_at(table)
        self.wake()

    def hear_of(self, version: int) -> None:
        if version > max(self.version, self.stored_version):
            self.stored_version = version
            self.wake()

    def wake(self) -> None:
        news, self.news = self.news, threading.Event()
        news.set()
