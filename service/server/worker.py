"""gunicorn's gevent worker, made to take turns, to refuse in JSON and to shut down promptly."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import gevent
from gunicorn.http.errors import ParseException
from gunicorn.workers.ggevent import GeventWorker

IDLE_GRACE_SECONDS = 1  # a request that is already on its way still gets its answer


class Worker(GeventWorker):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._idle: dict[Any, gevent.Timeout] = {}  # connections between requests, by greenlet

    def run(self) -> None:
        gc.freeze()  # what was imported is never garbage, and scanning it stalls every request
        # A full collection also scans every held poll, and finds next to nothing: keep it rare.
        gc.set_threshold(700, 10, 1000)
        gevent.config.track_greenlet_tree = False  # a debugging aid, paid for by each connection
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

    def handle_request(self, listener: Any, req: Any, sock: Any, addr: Any) -> None:
        gevent.sleep(0)  # SQLite never yields, so one busy connection could starve the others
        held_back = _OneWrite(sock)
        try:
            super().handle_request(listener, req, held_back, addr)
        finally:
            held_back.flush()

    def handle_error(self, req: Any, client: Any, addr: Any, exc: BaseException) -> None:
        if not isinstance(exc, ParseException):
            super().handle_error(req, client, addr, exc)
            return
        # gunicorn would answer in HTML, and log a quote of the request, which can hold a token.
        from service.api.problems import raw_answer  # the master must not import the app

        self.log.warning("malformed request: %s", type(exc).__name__)
        detail = f"The request's head is at fault: {type(exc).__name__}."
        origins = self.wsgi.extensions["doubtit"].settings.cors_origins
        with suppress(OSError):
            client.sendall(raw_answer(detail, origins))

    def handle_exit(self, sig: int, frame: Any) -> None:
        super().handle_exit(sig, frame)
        gevent.spawn(self._wind_down)

    def handle_quit(self, sig: int, frame: Any) -> None:
        gevent.spawn(self._wind_down)
        super().handle_quit(sig, frame)

    def _wind_down(self) -> None:
        if app := getattr(self, "wsgi", None):
            app.extensions["doubtit"].polls.close()
        gevent.sleep(IDLE_GRACE_SECONDS)
        for connection in list(self._idle):
            gevent.get_hub().loop.run_callback(self._hang_up, connection)

    def _hang_up(self, connection: Any) -> None:
        if connection in self._idle:
            connection.throw(self._idle[connection])


class _OneWrite:
    """A socket that sends an answer's head and body together. No answer here is a stream."""

    def __init__(self, sock: Any) -> None:
        self._sock = sock
        self._parts: list[bytes] = []
        self.sendall = self._parts.append

    def __getattr__(self, name: str) -> Any:
        return getattr(self._sock, name)

    def flush(self) -> None:
        if self._parts:
            self._sock.sendall(b"".join(self._parts))
