"""Wiring: from settings to a WSGI application."""

from collections.abc import Callable
from typing import Any

from flask import Flask

from service.api import problems, spec, telemetry
from service.api.limits import Limiter
from service.api.middleware import enveloped
from service.api.routes import docs, health, web
from service.api.wiring import Wiring
from service.games.pipeline import Pipeline
from service.live.polls import Polls
from service.settings import Settings
from service.store.database import Database


class _SyncFlask(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """No route is async, so none is inspected for it on each request."""
        return func


def create_app(
    settings: Settings | None = None, *, clock: Callable[[], int] | None = None
) -> Flask:
    """The service, on a database that is already migrated.

    `settings` default to the environment's. `clock`, in milliseconds since 1970, takes the place
    of the database's clock in tests; no setting or route can.
    """
    settings = settings or Settings.from_environment()
    database = Database(
        settings.database_url,
        pool_size=settings.database_pool_size,
        timeout=settings.database_timeout_seconds,
        clock=clock,
    )
    pipeline = Pipeline(database)
    polls = Polls(
        pipeline,
        max_per_token=settings.max_polls_per_token,
        max_per_worker=settings.max_polls_per_worker,
    )
    logger = telemetry.json_logger(settings.log_level)

    app = _SyncFlask("doubtit", static_folder=None)
    app.extensions["doubtit"] = Wiring(settings, pipeline, polls, Limiter(settings), logger)
    app.url_map.merge_slashes = False  # its redirect would be an answer outside the contract
    app.wsgi_app = enveloped(app.wsgi_app, settings.cors_origins, logger)  # type: ignore[method-assign,assignment]
    problems.install(app)
    spec.install(app)
    app.register_blueprint(health.metrics_routes)
    app.register_blueprint(docs.routes)
    if settings.web:
        app.register_blueprint(web.routes)
    return app
