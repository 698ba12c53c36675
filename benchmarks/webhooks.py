"""Webhooks: how soon an unwatched deadline is told, what waiting costs, and what moves pay."""

import asyncio
import time
from contextlib import closing
from datetime import datetime

from sqlalchemy import text

from benchmarks import clients
from benchmarks.admin import copy_originals
from benchmarks.crowd import settle
from benchmarks.meter import cpu_seconds, hardware, spread
from benchmarks.rig import both_databases, pairs_of_databases, service
from service.store import migrate
from service.store.database import Database
from tests.support import webhooks
from tests.support.client import in_process, over_http

SIZES = (10_000, 100_000)
ORIGINALS = 100
DEADLINES = 200
IDLE_SECONDS = 30
ROUNDS = 4
MOVES_A_ROUND = 150


def fill_with_waiting_rooms(url: str, games: int) -> None:
    """Copies of real rooms, each waiting up to a week for its first play."""
    with closing(Database(url)) as database:
        migrate.upgrade(database)
        with in_process(url) as api:
            for _ in range(ORIGINALS):
                api.room(timing={"turn_seconds": 604_800})
        with database.connect() as connection:
            connection.execute(text("UPDATE games SET invite_code = NULL"))  # It must be unique.
        copy_originals(database, games // ORIGINALS - 1)
        settle(database)


def deadline_delays(server_url: str, operator: webhooks.Backend) -> list[float]:
    """From the end of a turn that nobody asks about, to the message about the window after it."""
    api = over_http(server_url, checked=False)
    operator.attempts.clear()
    for _ in range(DEADLINES):
        api.room(timing={"turn_seconds": 3, "challenge_seconds": 3600})
    time.sleep(6)
    delays = [
        attempt.at - datetime.fromisoformat(attempt.message["timestamp"]).timestamp()
        for attempt in operator.attempts
        if attempt.message["type"] == "game.waiting"
    ]
    assert len(delays) == DEADLINES
    return delays


def idle_share_of_core(url: str, database_pids: tuple[int, ...]) -> float:
    with webhooks.backend() as operator, service(url, **operator.environment) as server:
        time.sleep(3)
        before = cpu_seconds(server.process.pid, *database_pids)
        time.sleep(IDLE_SECONDS)
        return (cpu_seconds(server.process.pid, *database_pids) - before) / IDLE_SECONDS


def waiting_rooms(name: str, urls: list[str], database_pids: tuple[int, ...]) -> None:
    for url, games in zip(urls, SIZES, strict=True):
        fill_with_waiting_rooms(url, games)
    # Both sizes share a database server, so both idle before play gives it any housekeeping.
    idle = [idle_share_of_core(url, database_pids) for url in urls]
    for url, games, core in zip(urls, SIZES, idle, strict=True):
        with webhooks.backend() as operator, service(url, **operator.environment) as server:
            delays = spread(deadline_delays(server.url, operator))
        print(f"{name}, {games:,} waiting: idle {core:.2%} of a core; delay {delays}", flush=True)


async def moves_by_receiver(name: str, url: str) -> None:
    """Untimed rooms, in which every turn and every window makes a message."""
    states = {"working": 204, "failing": 500, "hanging": None}
    seconds: dict[str, list[float]] = {state: [] for state in ("no webhook", *states)}
    with (
        webhooks.backend() as operator,
        service(url) as plain,
        service(url, **operator.environment) as hooked,
    ):
        for _ in range(ROUNDS):
            for state, taken in seconds.items():
                operator.status = states.get(state, 204)
                players = await clients.room((hooked if state in states else plain).port)
                for _ in range(MOVES_A_ROUND):
                    mover = clients.next_to_act(players)
                    await mover.poll(0)
                    await asyncio.sleep(0.02)
                    began = time.perf_counter()
                    taken.append(await mover.move(clients.endless) - began)
            operator.status = 204
            await asyncio.sleep(14)  # The attempts that hang run out, and are made again.
    for state, taken in seconds.items():
        print(f"{name}, {state}: a move takes {spread(taken, decimals=1)}", flush=True)


def main() -> None:
    for pair in pairs_of_databases():
        waiting_rooms(*pair)
    for name, url in both_databases():
        asyncio.run(moves_by_receiver(name, url))


if __name__ == "__main__":
    print(hardware())
    main()
