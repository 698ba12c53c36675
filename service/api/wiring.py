"""What routes work with, as `create_app` set it up."""

from typing import NamedTuple

from flask import current_app
from structlog.typing import FilteringBoundLogger

from service.api.limits import Limiter
from service.games.keeper import Keeper
from service.games.polling import Polls
from service.settings import Settings


class Wiring(NamedTuple):
    settings: Settings
    keeper: Keeper
    polls: Polls
    limiter: Limiter
    logger: FilteringBoundLogger


def wiring() -> Wiring:
    wired: Wiring = current_app.extensions["doubtit"]
    return wired


def keeper() -> Keeper:
    return wiring().keeper
