"""Bringing rooms up to now with nobody asking, so that their webhook messages are on time.

It only opens games as any request would, so every game comes out the same without it.
"""

import random
import time
from collections.abc import Callable

from service.engine.refusal import Refusal
from service.games.draft import Caller
from service.games.pacing import paced
from service.games.pipeline import Pipeline
from service.store import reading, sweeping

ROOMS_PER_READ = 100
SKIP_SECONDS = 60  # A room that could not be opened is left alone for this long.
MAX_SKIPPED = 1000


class DueRooms:
    def __init__(self, pipeline: Pipeline, on_error: Callable[[Exception], None]) -> None:
        self._pipeline, self._on_error = pipeline, on_error
        self._skipped_until: dict[str, float] = {}

    def catch_up(self) -> bool:
        """Open some rooms that have a step due, and say whether there may be more."""
        database, now = self._pipeline.database, time.monotonic()
        skipped = self._skipped_until = {k: t for k, t in self._skipped_until.items() if t > now}
        limit = ROOMS_PER_READ + min(len(skipped), MAX_SKIPPED)
        due = [
            key for key in sweeping.due_rooms(database, database.now(), limit) if key not in skipped
        ]
        random.shuffle(due)  # Workers that look at the same moment then seldom race for one room.
        for game_id in paced(due):
            try:
                self._pipeline.run(Caller(game_id))
            except Exception as error:
                reading.check_readable(database)  # If this passes, the trouble may be the game's.
                is_passing = isinstance(error, Refusal) and error.code == "unavailable"
                skipped[game_id] = time.monotonic() + (1 if is_passing else SKIP_SECONDS)
                self._on_error(error)
        return len(due) >= ROOMS_PER_READ
