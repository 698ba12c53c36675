"""The way of every request: load, catch up, apply, save, and again if another writer won."""

import hmac
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

from service.engine.refusal import Refusal
from service.games import identity
from service.games.visit import Caller, Visit
from service.store import reading, writing
from service.store.database import Conflict, Database, Unavailable
from service.table import clock, view
from service.table.log import Entry, Json
from service.table.state import Table

T = TypeVar("T")

MAX_EVENTS_PER_VIEW = 500
MAX_ATTEMPTS = 100  # each lost race is another writer's success, so a table's own seats need few
EVENTS_PER_COMMIT = 500
SECONDS_BETWEEN_YIELDS = 0.002


class Keeper:
    """Keeps games in a database, and nothing in itself."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.on_saved: Callable[[Table], None] = lambda table: None

    def visit(self, caller: Caller, action: Callable[[Visit], None] | None = None) -> Visit:
        """Bring the game up to now, apply `action` unless it is refused, and commit."""
        visit, settled = retried(lambda: self._attempt(caller, action))
        while not settled:
            visit, settled = retried(lambda: self._attempt(caller, None))
        return visit

    def load(self, caller: Caller) -> Visit:
        """The game as stored, if the token opens it."""
        token, found = caller.token, None
        if identity.is_id(caller.game_id):
            found = reading.load(self.database, caller.game_id, identity.hashed(token or ""))
        if found:
            table, player_id = found
            watch_token = table.origin.watch_token.encode()
            if token is None or player_id or hmac.compare_digest(token.encode(), watch_token):
                return Visit(table, player_id, max(self.database.now(), table.last_event_at))
        if token is None:
            raise Refusal("not_found", "There is no such game.")
        detail = "This token opens no game with this id. Use the id and token that came together."
        raise Refusal("token_invalid", detail)

    def save(self, visit: Visit) -> None:
        if visit.table.version > visit.table.stored_version:
            writing.save(self.database, visit.table, *visit.along)
            visit.along.clear()

    def show(self, visit: Visit, after: int | None, recent: Sequence[Entry] | None = None) -> Json:
        """The visitor's view, with the events after `after`."""
        table = visit.table
        entries = [] if after is None else self.log(table, after, MAX_EVENTS_PER_VIEW, recent)
        return view.game_view(table, visit.seat, max(self.database.now(), visit.now), entries)

    def log(
        self, table: Table, after: int, limit: int, recent: Sequence[Entry] | None = None
    ) -> list[Entry]:
        """Entries after `after`. Those in `recent`, the log's end, are not read again."""
        recent = table.log if recent is None else recent
        through, before_recent = min(table.version, after + limit), table.version - len(recent)
        older = []
        if after < before_recent:
            older = reading.log(self.database, table.origin.id, after, min(through, before_recent))
        return [*older, *recent[max(0, after - before_recent) : max(0, through - before_recent)]]

    def _attempt(
        self, caller: Caller, action: Callable[[Visit], None] | None
    ) -> tuple[Visit, bool]:
        visit = self.load(caller)
        while not catch_up(visit):
            self.save(visit)
        try:
            _require_known_cursor(caller, visit.table)
            if action:
                action(visit)
        except Refusal as refusal:
            self._commit(visit)  # the refusal may speak of what the clock did
            refusal.version = visit.table.version
            raise
        settled = catch_up(visit) if action else True
        self._commit(visit)
        return visit, settled

    def _commit(self, visit: Visit) -> None:
        self.save(visit)
        if visit.table.log:
            self.on_saved(visit.table)


def catch_up(visit: Visit) -> bool:
    """Take the steps that are due, one commit's worth at most, and say whether that was all."""
    table, yielded_at = visit.table, time.monotonic()
    while clock.tick(table, visit.now):
        if table.version - table.stored_version >= EVENTS_PER_COMMIT:
            return False
        if time.monotonic() - yielded_at > SECONDS_BETWEEN_YIELDS:
            time.sleep(0.0005)  # lets this worker's other requests run
            yielded_at = time.monotonic()
    return True


def retried(attempt: Callable[[], T]) -> T:
    for _ in range(MAX_ATTEMPTS):
        try:
            return attempt()
        except Conflict:
            continue
    raise Unavailable(f"a write lost {MAX_ATTEMPTS} races in a row")


def _require_known_cursor(caller: Caller, table: Table) -> None:
    if caller.after is not None and caller.after > table.version:
        detail = f"The game's last event is {table.version}. Send the `cursor` of your last view."
        raise Refusal("invalid_request", detail, field="after")
