"""How many requests a worker takes on at once, and which it refuses first."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum

from service.engine.refusal import Refusal
from service.games.pacing import Line, Turnstile

# Only a few new games are made at once, so that moves never queue behind a crowd of them.
NEW_GAMES_AT_ONCE = 4
NEW_GAME_WAIT_SECONDS = 1.0  # After this long, its client may be gone.


class Work(Enum):
    PLAY = "play"  # This is any request to a game that exists.
    NEW_GAME = "new game"


class Gate:
    """A request is under way from when its body has arrived until it is answered or held."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._under_way: Counter[Work] = Counter()
        self._lock = threading.Lock()
        self._new_games = Line(NEW_GAMES_AT_ONCE)
        self._turnstile = Turnstile()

    def is_full(self, work: Work) -> bool:
        """New games give way to play, and play never gives way to new games."""
        rivals = self._under_way.total() if work is Work.NEW_GAME else self._under_way[Work.PLAY]
        return rivals >= self._limit

    @contextmanager
    def admit(self, work: Work) -> Iterator[Callable[[], None]]:
        """Wait for the request's turn. Gives a function by which a held poll leaves early."""
        if self.is_full(work):
            raise overloaded(work)
        is_counted = True

        def leave() -> None:
            nonlocal is_counted
            with self._lock:
                self._under_way[work] -= is_counted
                is_counted = False

        with self._lock:
            self._under_way[work] += 1
        try:
            if work is Work.PLAY:
                self._turnstile.wait()
                yield leave
            else:
                with self._new_games.place(NEW_GAME_WAIT_SECONDS) as is_in_time:
                    if not is_in_time:
                        raise overloaded(work)
                    self._turnstile.wait()
                    yield leave
        finally:
            leave()


def overloaded(work: Work) -> Refusal:
    what = "new games" if work is Work.NEW_GAME else "more requests"
    detail = f"This server is too busy for {what}. Send the same request again shortly."
    return Refusal("unavailable", detail, retry_after=1)
