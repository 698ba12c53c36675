"""Long polls: requests that are held until their game has news. They hold no connection."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from service.engine.refusal import Refusal
from service.games import playing
from service.games.draft import Caller, Draft
from service.games.pipeline import Commit, Pipeline
from service.games.tokens import is_watch_token
from service.live.lookout import Lookout
from service.live.polled_game import PolledGame, Waiter
from service.table.log import Entry, Json
from service.table.state import Table

# This runs a read when the worker has time for it, or refuses.
InTurn = Callable[[Callable[[], Draft]], Draft]
# The context in which a poll is held. It is given a function that makes the poll answer at once.
WhileHeld = Callable[[Callable[[], None]], AbstractContextManager[None]]

MAX_AGE_SECONDS = 0.5  # Polls that end within this time of each other share their last read.
# A game's copy outlasts its polls by this long, so that a client's next poll needs no read.
LINGER_SECONDS = 2.0
WATCHERS_PER_SEAT = 10  # Many people share a watch token, so its limits are this much higher.


class Polls:
    def __init__(self, pipeline: Pipeline, *, max_per_token: int, max_per_worker: int) -> None:
        self.held = 0
        self._pipeline = pipeline
        self._max_per_token, self._max_per_worker = max_per_token, max_per_worker
        self._games: dict[str, PolledGame] = {}
        self._lookout: Lookout | None = None
        self._lock = threading.Lock()  # It guards `held`, the games, their waiters and the lookout.
        self._is_closed = False
        pipeline.listeners.append(self._on_commit)

    def poll(
        self, caller: Caller, after: int, seconds: float, in_turn: InTurn, while_held: WhileHeld
    ) -> Json:
        """The view, once the game is past `after` or `seconds` have gone by."""
        began = time.monotonic()
        draft = self._known_without_news(caller, after)
        read_at = 0.0 if draft else began
        draft = draft or in_turn(lambda: self._pipeline.run(caller))
        if draft.table.version > after:
            return self._pipeline.show(draft, after, self._recent_entries(draft.table))
        player_id, revision = draft.player_id, draft.table.stored
        with self._holding(draft, read_at) as (game, waiter), while_held(waiter.dismiss):
            del draft  # The polls on a game share one copy of it.
            try:
                while game.revision == revision and self._wait(game, waiter, began, seconds):
                    pass
            except Refusal as refusal:
                if refusal.code == "token_invalid":  # The game has been deleted.
                    game.player_ids.clear()
                raise
        table, recent = game.latest
        if table.version < after or (player_id and table.seat_of(player_id) is None):
            # The database may have gone back, even to before this token was given out.
            game.player_ids.pop(caller.token, None)
            return playing.look(self._pipeline, caller)
        return self._pipeline.show(Draft(table, player_id, table.last_event_at), after, recent)

    def close(self) -> None:
        """Answer every held poll now, and hold no more."""
        with self._lock:
            self._is_closed = True
            waiters = [waiter for game in self._games.values() for waiter in game.waiters]
        for waiter in waiters:
            waiter.dismiss()

    def _known_without_news(self, caller: Caller, after: int) -> Draft | None:
        """A poll that is only going to wait needs no read. It gets one before it answers."""
        game, lookout = self._games.get(caller.game_id), self._lookout
        if not (game and lookout and lookout.is_working and game.revision.version == after):
            return None
        try:
            table, player_id = game.latest[0], game.player_ids[caller.token]
        except KeyError:
            return None
        return Draft(table, player_id, table.last_event_at, caller.token)

    def _recent_entries(self, table: Table) -> list[Entry]:
        """The end of a table's log. A copy with the same stamp has the same log."""
        game = self._games.get(table.origin.id)
        copy, recent = game.latest if game else (table, table.log)
        return max(recent, table.log, key=len) if copy.stored == table.stored else table.log

    def _wait(self, game: PolledGame, waiter: Waiter, began: float, seconds: float) -> bool:
        """Refresh the copy, and then sleep until something may have changed. False at the end."""
        now, revision = time.monotonic(), game.revision
        left = 0 if waiter.is_dismissed else began + seconds - now
        if left <= 0:
            game.refresh(self._pipeline, confirmed_since=max(began, now - MAX_AGE_SECONDS))
            return False
        game.refresh(self._pipeline)
        if game.revision == revision:
            if (due_at := game.due_at) is not None:
                left = min(left, (due_at - self._pipeline.database.now() + 1) / 1000)
            waiter.sleep(max(left, 0.001))
        return True

    @contextmanager
    def _holding(self, draft: Draft, read_at: float) -> Iterator[tuple[PolledGame, Waiter]]:
        waiter = Waiter(draft.token)
        game = self._add(waiter, draft.table)
        try:
            game.player_ids[draft.token] = draft.player_id
            game.take(draft.table, draft.table.log, read_at)
            del draft
            yield game, waiter
        finally:
            with self._lock:
                game.waiters.remove(waiter)
                game.used_at = time.monotonic()
                self.held -= 1

    def _add(self, waiter: Waiter, table: Table) -> PolledGame:
        with self._lock:
            game = self._games.get(table.origin.id) or PolledGame(table)
            self._require_room(game, waiter.token)
            self._games[game.id] = game
            game.waiters.append(waiter)
            self.held += 1
            if self._is_closed:
                waiter.dismiss()
            elif self._lookout is None:
                self._lookout = Lookout(self._pipeline.database, self._games_in_use)
        return game

    def _require_room(self, game: PolledGame, token: str | None) -> None:
        if self.held >= self._max_per_worker:
            detail = "This server is holding all the polls that it can. Poll again shortly."
            raise Refusal("unavailable", detail, retry_after=1)
        is_shared = is_watch_token(token or "")
        waiters = [waiter for waiter in game.waiters if waiter.token == token]
        if len(waiters) >= self._max_per_token * (WATCHERS_PER_SEAT if is_shared else 1):
            if not is_shared:
                # One player's many polls are likely on lost connections, and would shut them out.
                for waiter in waiters:
                    waiter.dismiss()
            detail = "Too many polls are waiting on this token. Let one answer before the next."
            raise Refusal("rate_limited", detail, retry_after=1)

    def _on_commit(self, commit: Commit) -> None:
        table = commit.table
        if game := self._games.get(table.origin.id):
            follows_the_copy = commit.replaced == game.revision
            game.take(table, table.log, time.monotonic() if follows_the_copy else 0.0)

    def _games_in_use(self) -> dict[str, PolledGame]:
        """For the lookout. It drops the copies that nobody has polled lately."""
        with self._lock:
            idle_since = time.monotonic() - LINGER_SECONDS
            self._games = {
                game.id: game
                for game in self._games.values()
                if game.waiters or (game.used_at > idle_since and not self._is_closed)
            }
            if not self._games:
                self._lookout = None
            return self._games
