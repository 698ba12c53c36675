"""How many requests a worker takes on at once, and which it refuses first."""

import time
from collections.abc import Callable
from enum import Enum
from typing import TypeVar

from service.engine.refusal import Refusal
from service.games.pacing import Turnstile
from service.store.line import Line

T = TypeVar("T")

MAX_BACKLOG_SECONDS = 0.16  # A request that would wait longer for its turn is refused at once.
ALWAYS_ADMITTED = 16  # One slow moment must not turn a handful of players away.
# With more than this under way, requests go one by one, so that refusals never wait for them all.
FEW_REQUESTS = 4


class Work(Enum):
    PLAY = "play"  # This is a move, or any other request to a game that exists.
    NEW_GAME = "new game"
    POLL = "poll"  # Its route takes a turn itself, and only if it has to read.
    MATCH = "match"  # These all want the same seats, so a worker takes them one at a time.


# New games, matches and polls each wait in a line, for at most this long, and only a few go on at
# once. So moves never queue behind a crowd of them. Whoever asks for a poll or a match expects to
# wait, and thousands come at once after a restart. If they were refused, their retries would leave
# the worker no time to read.
_SECONDS_IN_LINE = {Work.NEW_GAME: 1.0, Work.POLL: 10.0, Work.MATCH: 20.0}
_AT_ONCE = 4


class Gate:
    """A request is under way from when its body has arrived until its work is done."""

    def __init__(self, limit: int, *, requests_wait: bool) -> None:
        """`requests_wait` says whether every request waits for the database at some point."""
        self._limit, self._requests_wait = limit, requests_wait
        self._playing: set[object] = set()
        self._creating: set[object] = set()
        self._waiting: set[object] = set()
        at_once = _AT_ONCE if requests_wait else 1
        self._lines = {
            work: Line(1 if work is Work.MATCH else at_once) for work in _SECONDS_IN_LINE
        }
        self._turnstile = Turnstile()

    def is_full(self, work: Work) -> bool:
        """New games give way to play, and play gives way to nothing."""
        playing, wait = len(self._playing), self._turnstile.expected_wait
        if work is Work.NEW_GAME:
            return playing + len(self._creating) >= self._limit or wait > MAX_BACKLOG_SECONDS / 2
        is_behind = wait > MAX_BACKLOG_SECONDS and playing >= ALWAYS_ADMITTED
        return work is Work.PLAY and (playing >= self._limit or is_behind)

    def run(self, work: Work, job: Callable[[], T]) -> T:
        """Do a job in its turn, or refuse it."""
        if self.is_full(work):
            raise overloaded(work)
        ticket, under_way, line = object(), self._under_way(work), self._lines.get(work)
        under_way.add(ticket)
        try:
            if line and not line.enter(_SECONDS_IN_LINE[work]):
                raise overloaded(work)
            try:
                self._wait_for_turn()
                return job()
            finally:
                if line:
                    line.leave()
        finally:
            under_way.remove(ticket)

    def _under_way(self, work: Work) -> set[object]:
        if work is Work.PLAY:
            return self._playing
        return self._creating if work is Work.NEW_GAME else self._waiting

    def _wait_for_turn(self) -> None:
        if len(self._playing) + len(self._creating) + len(self._waiting) > FEW_REQUESTS:
            self._turnstile.wait()
        elif not self._requests_wait:
            time.sleep(0)  # Otherwise no other request would ever be counted beside this one.


def overloaded(work: Work) -> Refusal:
    what = "new games" if work is Work.NEW_GAME else "more requests"
    detail = f"This server is too busy for {what}. Send the same request again shortly."
    return Refusal("unavailable", detail, retry_after=1)
