"""Sending the stored messages. Every worker has a sender, and no message belongs to any of them."""

import random
import threading
from collections.abc import Callable
from queue import SimpleQueue

from service.games.pipeline import Pipeline
from service.live import messages
from service.live.receiver import ANSWER_SECONDS, Receiver
from service.store import outbox
from service.store.outbox import Message
from service.table.moments import DAY, SECOND, Moment

AT_ONCE = 32
CLAIM_MS = (ANSWER_SECONDS + 5) * SECOND  # If its sender dies, a message waits this long.
FIRST_RETRY_MS = 2 * SECOND
LONGEST_RETRY_MS = 600 * SECOND
GIVE_UP_AFTER = DAY

FINAL_OUTCOMES = DELIVERED, OUTDATED, EXPIRED = "delivered", "outdated", "expired"


class Sender:
    def __init__(
        self,
        pipeline: Pipeline,
        receiver: Receiver,
        on_outcome: Callable[[str, str], None],
        on_error: Callable[[Exception], None],
    ) -> None:
        """`on_outcome` is given each message's id, and what came of an attempt at it."""
        self.has_work = threading.Event()
        self._pipeline, self._receiver = pipeline, receiver
        self._on_outcome, self._on_error = on_outcome, on_error
        self._under_way = 0
        self._claimed: SimpleQueue[Message | None] = SimpleQueue()
        self._ended: SimpleQueue[tuple[Message, Moment | None]] = SimpleQueue()
        for _ in range(AT_ONCE):
            threading.Thread(target=self._work, name="webhook", daemon=True).start()

    def send_due(self) -> None:
        """Store what came of the attempts that have ended, and start as many new ones."""
        database = self._pipeline.database
        self._settle()
        if free := AT_ONCE - self._under_way:
            now = database.now()
            for message in outbox.claim(database, now, now + CLAIM_MS, free):
                self._under_way += 1
                self._claimed.put(message)

    def close(self) -> None:
        """Another worker will repeat the attempts that are still under way."""
        for _ in range(AT_ONCE):
            self._claimed.put(None)
        self._settle()

    def _settle(self) -> None:
        ended = [self._ended.get() for _ in range(self._ended.qsize())]
        self._under_way -= len(ended)
        if ended:
            outbox.settle(self._pipeline.database, dict(ended))

    def _work(self) -> None:
        while message := self._claimed.get():
            self._run(message)

    def _run(self, message: Message) -> None:
        try:
            outcome = self._attempt(message)
        except Exception as error:
            self._on_error(error)
            outcome = "internal"
        is_done = outcome in FINAL_OUTCOMES
        retry_at = (
            None if is_done else self._pipeline.database.now() + retry_delay(message.attempts)
        )
        self._ended.put((message, retry_at))
        self._on_outcome(message.id, outcome)
        if is_done:  # A receiver that fails is not hurried, so its backlog cannot crowd out moves.
            self.has_work.set()

    def _attempt(self, message: Message) -> str:
        if self._pipeline.database.now() >= message.stored_at + GIVE_UP_AFTER:
            return EXPIRED
        if not messages.is_still_true(self._pipeline, message.body):
            return OUTDATED
        return self._receiver.send(message.id, message.body) or DELIVERED


def retry_delay(attempts: int) -> int:
    """It doubles with each attempt. The random share spreads messages that failed together."""
    delay = min(FIRST_RETRY_MS << min(attempts - 1, 20), LONGEST_RETRY_MS)
    return round(delay * random.uniform(1, 1.25))
