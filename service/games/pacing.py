"""Sharing a worker. It runs one request at a time, and switches only when that one waits."""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from service.engine.refusal import Refusal
from service.store.line import Line

T = TypeVar("T")

SLICE_SECONDS = 0.002
LONG_LOG = 2000  # A log of more events than this makes a long job. Real games have a few hundred.
MAX_LONG_JOBS = 8
# Under gevent any real pause, unlike a pause of 0, makes the worker look at its sockets.
_INSTANT = 1e-6
_TURNS_AVERAGED = 8


class Turnstile:
    """Lets requests through one by one. Between any two, the worker attends to its sockets."""

    def __init__(self) -> None:
        self._line = Line(1)
        self._passed_at = 0.0
        self._turn_seconds = 0.0  # This is a running average of the time between two turns.

    @property
    def expected_wait(self) -> float:
        """The seconds that a request would wait if it came now."""
        return self._line.waiting * self._turn_seconds

    def wait(self) -> None:
        arrived_at = time.monotonic()
        self._line.enter()
        try:
            time.sleep(_INSTANT)
            now = time.monotonic()
            seconds, self._passed_at = now - max(arrived_at, self._passed_at), now
            self._turn_seconds += (seconds - self._turn_seconds) / _TURNS_AVERAGED
        finally:
            self._line.leave()


_long_work = Turnstile()


def paced(items: Iterable[T]) -> Iterator[T]:
    """The items, with a pause after each slice of time that their consumer uses.

    All paced work shares one turnstile, so many such jobs delay a move no more than one does.
    """
    slice_began = time.monotonic()
    for item in items:
        yield item
        if time.monotonic() - slice_began > SLICE_SECONDS:
            _long_work.wait()
            slice_began = time.monotonic()


class LongJobs:
    """Bounds the memory of the requests that go through a long game's whole log."""

    def __init__(self) -> None:
        self._free = threading.Semaphore(MAX_LONG_JOBS)

    @contextmanager
    def place(self, events: int) -> Iterator[None]:
        is_long = events > LONG_LOG
        if is_long and not self._free.acquire(blocking=False):
            detail = "This server is busy with other very long games. Ask again shortly."
            raise Refusal("unavailable", detail, retry_after=1)
        try:
            yield
        finally:
            if is_long:
                self._free.release()
