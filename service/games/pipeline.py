"""The way of every request: load, catch up, apply, save, and again if another writer won."""

import hmac
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

from service.engine.refusal import Refusal
from service.games import tokens
from service.games.draft import Caller, Draft
from service.store import reading, writing
from service.store.database import Database
from service.store.errors import Conflict, Unavailable
from service.table import schedule, view
from service.table.log import Entry, Json
from service.table.state import Table

T = TypeVar("T")

MAX_EVENTS_PER_VIEW = 500
MAX_ATTEMPTS = 100  # each lost race is another writer's success, so a table's own seats need few
EVENTS_PER_COMMIT = 500
SECONDS_BETWEEN_YIELDS = 0.002


class Pipeline:
    """Keeps games in a database, and nothing in itself."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.on_saved: Callable[[Table], None] = lambda table: None

    def run(self, caller: Caller, action: Callable[[Draft], None] | None = None) -> Draft:
        """Bring the game up to now, apply `action` unless it is refused, and commit."""
        draft, settled = retried(lambda: self._attempt(caller, action))
        while not settled:
            draft, settled = retried(lambda: self._attempt(caller, None))
        return draft

    def load(self, caller: Caller) -> Draft:
        """The game as stored, if the token opens it."""
        token, found = caller.token, None
        if tokens.is_id(caller.game_id):
            found = reading.load(self.database, caller.game_id, tokens.hashed(token or ""))
        if found:
            table, player_id = found
            watch_token = table.origin.watch_token.encode()
            if token is None or player_id or hmac.compare_digest(token.encode(), watch_token):
                return Draft(table, player_id, max(self.database.now(), table.last_event_at))
        if token is None:
            raise Refusal("not_found", "There is no such game.")
        detail = "This token opens no game with this id. Use the id and token that came together."
        raise Refusal("token_invalid", detail)

    def save(self, draft: Draft) -> None:
        if draft.table.version > draft.table.stored_version:
            writing.save(self.database, draft.table, *draft.along)
            draft.along.clear()

    def show(self, draft: Draft, after: int | None, recent: Sequence[Entry] | None = None) -> Json:
        """The visitor's view, with the events after `after`."""
        table = draft.table
        entries = [] if after is None else self.log(table, after, MAX_EVENTS_PER_VIEW, recent)
        return view.game_view(table, draft.seat, max(self.database.now(), draft.now), entries)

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
        self, caller: Caller, action: Callable[[Draft], None] | None
    ) -> tuple[Draft, bool]:
        draft = self.load(caller)
        while not catch_up(draft):
            self.save(draft)
        try:
            _require_known_cursor(caller, draft.table)
            if action:
                action(draft)
        except Refusal as refusal:
            self._commit(draft)  # the refusal may speak of what the clock did
            refusal.version = draft.table.version
            raise
        settled = catch_up(draft) if action else True
        self._commit(draft)
        return draft, settled

    def _commit(self, draft: Draft) -> None:
        self.save(draft)
        if draft.table.log:
            self.on_saved(draft.table)


def catch_up(draft: Draft) -> bool:
    """Take the steps that are due, one commit's worth at most, and say whether that was all."""
    table, yielded_at = draft.table, time.monotonic()
    while schedule.tick(table, draft.now):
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
