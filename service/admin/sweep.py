"""Housekeeping: bringing untouched games up to now, and deleting those that ended long ago."""

import time
from collections.abc import Iterator

from service.admin.show import DAMAGE
from service.engine.refusal import Refusal
from service.games.draft import Caller
from service.games.pipeline import Pipeline
from service.store import sweeping
from service.store.database import Database
from service.table.time_limits import DAY

# An Idempotency-Key is good for a day, and a game takes its last key before it ends.
MIN_AGE_TO_DELETE = DAY


def catch_up(database: Database, *, dry_run: bool) -> Iterator[tuple[str, str]]:
    """Visit each due game as any request would. Gives its id, and its new status or `damaged`."""
    pipeline = Pipeline(database)
    for batch in sweeping.due(database, database.read_clock()):
        for game_id in batch:
            try:
                yield game_id, "due" if dry_run else pipeline.run(Caller(game_id)).table.status
            except DAMAGE:
                yield game_id, "damaged"
            except Refusal as refusal:
                if refusal.code == "unavailable":
                    raise
                if refusal.code != "not_found":  # which means that another sweep deleted it
                    yield game_id, "damaged"


def delete_ended(database: Database, age_ms: int, *, dry_run: bool) -> Iterator[int]:
    """Delete the games that ended more than `age_ms` ago. Gives the size of each batch."""
    before = max(0, database.read_clock() - max(age_ms, MIN_AGE_TO_DELETE))
    for batch in sweeping.ended_before(database, before):
        started = time.monotonic()
        yield len(batch) if dry_run else sweeping.delete_ended(database, batch, before)
        if database.is_sqlite and not dry_run:
            time.sleep(time.monotonic() - started)  # the write lock has no queue: leave it free
