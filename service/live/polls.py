"""Long polls. A held poll has no database connection: one lookout a worker watches for them all."""

import threading
import time

from service.engine.refusal import Refusal
from service.games.draft import Caller, Draft
from service.games.pipeline import Pipeline
from service.games.tokens import is_watch_token
from service.live.polled_game import PolledGame
from service.store import reading
from service.store.errors import Unavailable
from service.table.log import Json
from service.table.state import Table

LOOK_EVERY_SECONDS = 0.025
# A write is stamped before it commits, so each look overlaps the last. Now and then a wide look
# finds the slow commits, and a poll that times out reads for itself: a miss costs only delay.
OVERLAP_MS = 100
WIDE_OVERLAP_MS = 3000
WIDE_LOOK_EVERY_SECONDS = 1.0
MAX_AGE_SECONDS = 0.5
# A vigil outlasts its polls for a moment, so that a client's next poll needs no read.
LINGER_SECONDS = 2.0
WATCHERS_PER_SEAT = 10  # many people may share the watch token, so its limits are this much higher


class Polls:
    def __init__(self, pipeline: Pipeline, *, max_per_token: int, max_per_worker: int) -> None:
        self.held = 0
        self._pipeline = pipeline
        self._max_per_token, self._max_per_worker = max_per_token, max_per_worker
        self._vigils: dict[str, PolledGame] = {}  # by game id
        self._lock = threading.Lock()
        self._lookout_running = self._lookout_sees = self._closing = False
        pipeline.on_saved = self._publish

    def poll(self, caller: Caller, after: int, seconds: float) -> Json:
        """The view, once the game is past `after` or `seconds` have gone by."""
        ends_at = time.monotonic() + seconds
        draft = self._visit(caller, after)
        if draft.table.version > after:
            return self._pipeline.show(draft, after)
        vigil, player_id = self._hold(draft.table, caller.token), draft.player_id
        del draft  # the polls on a game share one copy of it
        try:
            vigil.player_ids[caller.token] = player_id
            self._wait(vigil, caller.token, after, ends_at)
        finally:
            self._release(vigil, caller.token)
        table, recent = vigil.latest
        return self._pipeline.show(Draft(table, player_id, table.last_event_at), after, recent)

    def close(self) -> None:
        """Answer every held poll now, and hold no more."""
        self._closing = True
        for vigil in list(self._vigils.values()):
            vigil.wake()

    def _visit(self, caller: Caller, after: int) -> Draft:
        """From the vigil, with no read, if it knows the token and has no news for it."""
        vigil = self._vigils.get(caller.game_id)
        if vigil and self._lookout_sees and caller.token in vigil.player_ids:
            table = vigil.latest[0]
            if table.version == after:
                return Draft(table, vigil.player_ids[caller.token], table.last_event_at)
        return self._pipeline.run(caller)

    def _wait(self, vigil: PolledGame, token: str | None, after: int, ends_at: float) -> None:
        dismissals = vigil.dismissals[token]
        while True:
            news = vigil.news  # taken first, so that nothing slips in between check and wait
            left = ends_at - time.monotonic()
            if vigil.version <= after:
                vigil.refresh(self._pipeline, MAX_AGE_SECONDS if left <= 0 else None)
            dismissed = self._closing or vigil.dismissals[token] > dismissals
            if vigil.version > after or left <= 0 or dismissed:
                return
            if vigil.due_at is not None:
                left = min(left, (vigil.due_at - self._pipeline.database.now() + 1) / 1000)
            news.wait(max(left, 0.001))

    def _hold(self, table: Table, token: str | None) -> PolledGame:
        with self._lock:
            vigil = self._vigils.get(table.origin.id) or PolledGame(table)
            self._require_room(vigil, token)
            self._vigils[table.origin.id] = vigil
            vigil.held[token] += 1
            self.held += 1
            start_lookout, self._lookout_running = not self._lookout_running, True
        if start_lookout:
            threading.Thread(target=self._look_out, name="lookout", daemon=True).start()
        if table.version > vigil.version:
            vigil.take(table, table.log)
        return vigil

    def _release(self, vigil: PolledGame, token: str | None) -> None:
        with self._lock:
            vigil.held[token] -= 1
            vigil.used_at = time.monotonic()
            self.held -= 1

    def _require_room(self, vigil: PolledGame, token: str | None) -> None:
        if self.held >= self._max_per_worker:
            detail = "This server is holding all the polls that it can. Poll again shortly."
            raise Refusal("unavailable", detail, retry_after=1)
        shared = is_watch_token(token or "")
        if vigil.held[token] >= self._max_per_token * (WATCHERS_PER_SEAT if shared else 1):
            if not shared:  # they are likely on dropped connections, and would shut the seat out
                vigil.dismissals[token] += 1
                vigil.wake()
            detail = "Too many polls are waiting on this token. Let one answer before the next."
            raise Refusal("rate_limited", detail, retry_after=1)

    def _publish(self, table: Table) -> None:
        if vigil := self._vigils.get(table.origin.id):
            vigil.take(table, table.log)

    def _look_out(self) -> None:
        database, looked_at, next_wide_look = self._pipeline.database, None, 0.0
        while True:
            overlap = OVERLAP_MS
            if time.monotonic() >= next_wide_look:
                overlap = WIDE_OVERLAP_MS
                next_wide_look = time.monotonic() + WIDE_LOOK_EVERY_SECONDS
                if not self._keep_live_vigils():
                    return
            now = database.own_time()
            try:
                changes = reading.changed_since(database, (looked_at or now) - overlap)
            except Unavailable:
                self._lookout_sees = False
                time.sleep(WIDE_LOOK_EVERY_SECONDS)
                continue
            looked_at, self._lookout_sees = now, True
            for game_id, version in changes:
                if vigil := self._vigils.get(game_id):
                    vigil.hear_of(version)
            time.sleep(LOOK_EVERY_SECONDS)

    def _keep_live_vigils(self) -> bool:
        """Drop the vigils that nobody uses, and say whether any are left to look out for."""
        with self._lock:
            idle_since = time.monotonic() - LINGER_SECONDS
            self._vigils = {
                game_id: vigil
                for game_id, vigil in self._vigils.items()
                if vigil.used_at > idle_since or vigil.held.total()
            }
            self._lookout_running = bool(self._vigils) and not self._closing
            self._lookout_sees &= self._lookout_running
            return self._lookout_running
