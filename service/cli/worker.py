"""gunicorn's gevent worker, made to shut down promptly and to log JSON."""

import gc
import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import gevent
from gunicorn.workers.ggevent import GeventWorker

from service.table.timing import rfc3339

IDLE_GRACE_SECONDS = 1  # a request that is already on its way still gets its answer


class Worker(GeventWorker):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._idle: dict[Any, gevent.Timeout] = {}  # connections between requests, by greenlet

    def run(self) -> None:
        gc.freeze()  # what was imported is never garbage, and scanning it stalls every request
        super().run()

    @contextmanager
    def timeout_ctx(self) -> Iterator[None]:
        connection = gevent.getcurrent()
        with gevent.Timeout(self.cfg.keepalive if self.alive else IDLE_GRACE_SECONDS, False) as end:
            self._idle[connection] = end
            try:
                yield
            finally:
                del self._idle[connection]

    def handle_exit(self, sig: int, frame: Any) -> None:
        super().handle_exit(sig, frame)
        gevent.spawn(self._wind_down)

    def _wind_down(self) -> None:
        if app := getattr(self, "wsgi", None):
            app.extensions["doubtit"].polls.close()
        gevent.sleep(IDLE_GRACE_SECONDS)
        for connection in list(self._idle):
            gevent.get_hub().loop.run_callback(self._hang_up, connection)

    def _hang_up(self, connection: Any) -> None:
        if connection in self._idle:
            connection.throw(self._idle[connection])


class JsonFormatter(logging.Formatter):
    """gunicorn's own lines, in the shape of the service's."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": rfc3339(int(record.created * 1000)),
            "level": record.levelname.lower(),
            # After this comes a quote of the bad request, which can hold a token.
            "event": record.getMessage().partition(" from ip=")[0],
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)
