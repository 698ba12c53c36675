"""All that a worker does, between requests, for a service that has a webhook."""

import random
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from service.games.pipeline import Commit, Pipeline
from service.live import messages, sender
from service.live.due_rooms import DueRooms
from service.live.receiver import Receiver
from service.settings import Settings
from service.store import outbox
from service.store.errors import Conflict
from service.table.moments import SECOND

LOOK_EVERY_SECONDS = 0.5
TAKE_STOCK_EVERY_SECONDS = 2
# The sender rests this long after each round, so that busy tables share its reads and writes.
REST_SECONDS = 0.05


class Reporter(Protocol):
    def outcome(self, message_id: str, outcome: str) -> None: ...
    def backlog(self, messages: int, oldest_seconds: float) -> None: ...
    def error(self, error: Exception) -> None: ...


class Webhooks:
    def __init__(self, pipeline: Pipeline, settings: Settings, reporter: Reporter) -> None:
        self._database, self._reporter = pipeline.database, reporter
        self._min_wait_seconds = settings.webhook_min_wait_seconds
        receiver = Receiver(settings.webhook_url, settings.webhook_secret, sender.AT_ONCE)
        self._sender = sender.Sender(pipeline, receiver, reporter.outcome, reporter.error)
        self._closed = threading.Event()
        messages.store_with_commits(pipeline, self._min_wait_seconds)
        pipeline.listeners.append(self._on_commit)
        self._loops = [
            self._repeat(self._take_stock, TAKE_STOCK_EVERY_SECONDS),
            self._repeat(DueRooms(pipeline, reporter.error).catch_up, LOOK_EVERY_SECONDS),
            self._repeat(self._send, REST_SECONDS),
        ]

    def close(self) -> None:
        self._closed.set()
        self._sender.has_work.set()
        for loop in self._loops:
            loop.join()
        self._safely(self._sender.close)

    def _repeat(self, job: Callable[[], bool | None], seconds: float) -> threading.Thread:
        """Do a job again after each pause, or at once if it says that it has more to do."""

        def loop() -> None:
            while not self._closed.is_set():
                has_more = self._safely(job)
                self._closed.wait(0.001 if has_more else seconds * random.uniform(0.8, 1))

        thread = threading.Thread(target=loop, name=job.__name__, daemon=True)
        thread.start()
        return thread

    def _safely(self, job: Callable[[], bool | None]) -> bool | None:
        try:
            return job()
        except Exception as error:
            self._reporter.error(error)
            self._closed.wait(1)
            return False

    def _send(self) -> None:
        self._sender.has_work.wait(LOOK_EVERY_SECONDS)
        self._sender.has_work.clear()
        if not self._closed.is_set():
            self._sender.send_due()

    def _take_stock(self) -> None:
        now = self._database.read_clock()  # An idle worker has no other reading of it.
        waiting, oldest = outbox.backlog(self._database)
        self._reporter.backlog(waiting, max(0, now - (oldest or now)) / SECOND)
        if outbox.min_wait_seconds(self._database) is None:
            # A replica that was started without the webhook has taken this away.
            with suppress(Conflict):
                outbox.set_min_wait_seconds(self._database, self._min_wait_seconds)

    def _on_commit(self, commit: Commit) -> None:
        if any(map(outbox.is_message, commit.along)):
            self._sender.has_work.set()
