"""Service CPU per solo move on SQLite, against a bare Flask route doing one durable write."""

import asyncio
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.clients import AT_ONCE, Connection, in_lanes, solo_slice
from benchmarks.meter import Tally, hardware
from benchmarks.rig import service, sqlite_url

SLICES = 6


@contextmanager
def bare_flask(url: str) -> Iterator[tuple[int, int]]:
    """The process id and port, under the same kind of worker as the service."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port, fd = listener.getsockname()[1], listener.fileno()
        flags = ["-k", "gevent", "--no-control-socket", "--log-level=error", f"--bind=fd://{fd}"]
        app = f"benchmarks.bare_flask:create_app({url!r})"
        with subprocess.Popen(
            [sys.executable, "-m", "gunicorn", *flags, app], pass_fds=[fd]
        ) as bare:
            try:
                yield bare.pid, port
            finally:
                bare.terminate()


async def write_many(port: int, count: int) -> int:
    connection = Connection(port)
    for turn in range(count):
        await connection.send("/moves", {"turn": turn})
    connection.close()
    return count


async def main() -> None:
    with sqlite_url() as url, service(url) as server, bare_flask(f"{url}-bare") as (pid, port):
        ours, floor = Tally((server.process.pid,)), Tally((pid,))
        for number in range(SLICES + 1):
            await solo_slice(server.port, number, ours)
            floor.start()
            floor.stop(await in_lanes(write_many(port, 250) for _ in range(AT_ONCE)))
            if number == 0:  # The first slice only warms up.
                ours.reset()
                floor.reset()
    print(f"solo move on SQLite: {ours}; bare Flask {floor}; ratio {ours.ms / floor.ms:.2f}")


if __name__ == "__main__":
    print(hardware())
    asyncio.run(main())
