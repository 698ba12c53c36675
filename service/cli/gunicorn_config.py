"""gunicorn's settings and hooks under `doubtit serve`. Its master must not import the app."""

import shutil
from typing import Any

wsgi_app = "service.app:create_app()"
worker_class = "service.cli.worker.Worker"
keepalive = 30  # also the time in which a request's headers must arrive
graceful_timeout = 10
control_socket_disable = True
logconfig_dict = {
    "root": {"level": "WARNING", "handlers": ["json"]},
    "loggers": {
        "gunicorn.error": {"level": "WARNING", "handlers": [], "propagate": True},
        "gunicorn.access": {"level": "WARNING", "handlers": [], "propagate": False},
    },
    "handlers": {"json": {"class": "logging.StreamHandler", "formatter": "json"}},
    "formatters": {"json": {"()": "service.cli.worker.JsonFormatter"}},
}


def child_exit(arbiter: Any, worker: Any) -> None:
    from prometheus_client.multiprocess import mark_process_dead

    mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]


def on_exit(arbiter: Any) -> None:
    shutil.rmtree(arbiter.cfg.env["PROMETHEUS_MULTIPROC_DIR"], ignore_errors=True)
