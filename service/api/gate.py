"""How many requests a worker takes on at once, and which it refuses first."""

import time
from enum import Enum

from service.engine.refusal import Refusal
from service.games.pacing import Turnstile
from service.store.line import Line

MAX_BACKLOG_SECONDS = 0.16  # A request that would wait longer for its turn is refused at once.
ALWAYS_ADMITTED = 16  # One slow moment must not turn a handful of players away.
# Only a few new games are made at once, so that moves never queue behind a crowd of them.
NEW_GAMES_AT_ONCE = 4
NEW_GAME_WAIT_SECONDS = 1.0  # After this long, its client may be gone.
# With more than this under way, requests go one by one, so that refusals never wait for them all.
FEW_REQUESTS = 4


class Work(Enum):
    PLAY = "play"  # This is any request to a game that exists.
    NEW_GAME = "new game"
    POLL = "poll"  # This is play whose route takes a turn itself, and only if it has to read.


class Gate:
    """A request is under way from when its body has arrived until its work is done."""

    def __init__(self, limit: int, *, requests_wait: bool) -> None:
        """`requests_wait` says whether every request waits for the database at some point."""
        self._limit, self._requests_wait = limit, requests_wait
        self._playing: set[object] = set()
        self._creating: set[object] = set()
        self._new_games = Line(NEW_GAMES_AT_ONCE if requests_wait else 1)
        self._turnstile = Turnstile()

    def is_full(self, work: Work) -> bool:
        """New games give way to play, and play never gives way to new games."""
        under_way, wait = len(self._playing), self._turnstile.expected_wait
        if work is not Work.NEW_GAME:
            is_behind = wait > MAX_BACKLOG_SECONDS and under_way >= ALWAYS_ADMITTED
            return under_way >= self._limit or is_behind
        return under_way + len(self._creating) >= self._limit or wait > MAX_BACKLOG_SECONDS / 2

    def enter(self, ticket: object, work: Work) -> None:
        """Wait for a request's turn, or refuse it. Its `ticket` must `leave` in either case."""
        if self.is_full(work):
            raise overloaded(work)
        (self._playing if work is Work.PLAY else self._creating).add(ticket)
        if work is Work.NEW_GAME and not self._new_games.enter(NEW_GAME_WAIT_SECONDS):
            self._creating.remove(ticket)
            raise overloaded(work)
        if len(self._playing) + len(self._creating) > FEW_REQUESTS:
            self._turnstile.wait()
        elif not self._requests_wait:
            time.sleep(0)  # Otherwise no other request would ever be counted beside this one.

    def leave(self, ticket: object) -> None:
        self._playing.discard(ticket)
        if ticket in self._creating:
            self._creating.remove(ticket)
            self._new_games.leave()


def overloaded(work: Work) -> Refusal:
    what = "new games" if work is Work.NEW_GAME else "more requests"
    detail = f"This server is too busy for {what}. Send the same request again shortly."
    return Refusal("unavailable", detail, retry_after=1)
