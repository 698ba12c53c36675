"""What routes work with, as `create_app` set it up."""

from typing import NamedTuple

from flask import current_app
from structlog.typing import FilteringBoundLogger

from service.api.gate import Gate
from service.api.limits import Limiter
from service.games.pipeline import Pipeline
from service.live.copies import Copies
from service.live.polls import Polls
from service.settings import Settings


class Wiring(NamedTuple):
    settings: Settings
    pipeline: Pipeline
    copies: Copies
    polls: Polls
    limiter: Limiter
    gate: Gate
    logger: FilteringBoundLogger


def wiring() -> Wiring:
    wired: Wiring = current_app.extensions["doubtit"]
    return wired


def pipeline() -> Pipeline:
    return wiring().pipeline
