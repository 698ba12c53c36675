"""The operator's backend, and one signed attempt to hand it a message."""

import time
from contextlib import suppress
from datetime import UTC, datetime
from urllib.parse import unquote

import gevent
import urllib3
from standardwebhooks import Webhook

ANSWER_SECONDS = 10
MAX_ANSWER_BYTES = 64 * 1024

_FAILURES = (urllib3.exceptions.HTTPError, OSError, gevent.Timeout)


class Receiver:
    def __init__(self, url: str, secret: str, connections: int) -> None:
        address = urllib3.util.parse_url(url)
        self._path, self._signer = address.request_uri, Webhook(secret)
        self._headers = urllib3.make_headers(
            user_agent="doubtit", basic_auth=address.auth and unquote(address.auth)
        )
        self._pool = urllib3.connection_from_url(url, maxsize=connections, retries=False)

    def send(self, message_id: str, body: str) -> str | None:
        """None if the message was accepted, and else the kind of failure, which quotes nothing."""
        now, began = datetime.now(UTC), time.monotonic()
        headers = self._headers | {
            "Content-Type": "application/json",
            "webhook-id": message_id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": self._signer.sign(message_id, now, body),
        }
        try:
            # urllib3's own timeout starts again with every byte.
            with gevent.Timeout(ANSWER_SECONDS):
                answer = self._pool.urlopen(
                    "POST",
                    self._path,
                    body.encode(),
                    headers,
                    redirect=False,
                    timeout=ANSWER_SECONDS,
                    preload_content=False,
                )
                _discard_body(answer)
        except _FAILURES:
            return "timeout" if time.monotonic() - began >= ANSWER_SECONDS - 0.1 else "connection"
        return None if 200 <= answer.status < 300 else f"{answer.status // 100}xx"


def _discard_body(answer: urllib3.BaseHTTPResponse) -> None:
    """The status has decided. A body that is read to its end leaves the connection for the next."""
    with suppress(*_FAILURES):
        answer.read(MAX_ANSWER_BYTES, decode_content=False)
    answer.close()
    answer.release_conn()
