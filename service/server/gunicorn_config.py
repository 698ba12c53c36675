"""gunicorn's settings and hooks under `doubtit serve`. Its master must not import the app."""

import json
import logging
import shutil
from typing import Any

from service.table.time_limits import rfc3339

wsgi_app = "service.app:create_app()"
worker_class = "service.server.worker.Worker"
keepalive = 30  # also the time in which a request's headers must arrive
graceful_timeout = 10
control_socket_disable = True
sendfile = False  # the worker holds an answer back, to send it in one write
loglevel = "warning"


class JsonFormatter(logging.Formatter):
    """gunicorn's own lines, in the shape of the service's."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": rfc3339(int(record.created * 1000)),
            "level": record.levelname.lower(),
            "event": record.getMessage(),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)


def on_starting(arbiter: Any) -> None:
    for handler in arbiter.log.error_log.handlers:
        handler.setFormatter(JsonFormatter())


def child_exit(arbiter: Any, worker: Any) -> None:
    from prometheus_client.multiprocess import mark_process_dead

    mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]


def on_exit(arbiter: Any) -> None:
    shutil.rmtree(arbiter.cfg.env["PROMETHEUS_MULTIPROC_DIR"], ignore_errors=True)
