"""Sharing a worker. It runs one request at a time, and switches only when that one waits."""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from service.engine.refusal import Refusal

T = TypeVar("T")

SLICE_SECONDS = 0.002
LONG_LOG = 2000  # A log of more events than this makes a long job. Real games have a few hundred.
MAX_LONG_JOBS = 8
# Under gevent any real pause, unlike a pause of 0, makes the worker look at its sockets.
_INSTANT = 1e-6


class Line:
    """A number of places, given out strictly in order of arrival.

    A semaphore would let a newcomer take a freed place before the longest waiter wakes up.
    """

    def __init__(self, places: int) -> None:
        self._places = places
        self._tickets: list[threading.Lock] = []  # Those at the front hold the places.
        self._guard = threading.Lock()

    @contextmanager
    def place(self, seconds: float = -1) -> Iterator[bool]:
        """Wait for a place, for so many `seconds` if they are given. Gives whether one came."""
        ticket = threading.Lock()
        with self._guard:
            if must_wait := len(self._tickets) >= self._places:
                ticket.acquire()
            self._tickets.append(ticket)
        try:
            yield not must_wait or ticket.acquire(timeout=seconds)
        finally:
            with self._guard:
                position = self._tickets.index(ticket)
                del self._tickets[position]
                if position < self._places <= len(self._tickets):
                    self._tickets[self._places - 1].release()


class Turnstile:
    """Lets requests through one by one. Between any two, the worker attends to its sockets."""

    def __init__(self) -> None:
        self._line = Line(1)

    def wait(self) -> None:
        with self._line.place():
            time.sleep(_INSTANT)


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
