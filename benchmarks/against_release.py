"""CPU per solo move, of the service and PostgreSQL together, against the first release's."""

import asyncio
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path
from typing import Any

from benchmarks import clients
from benchmarks.clients import MAX_MOVES, SOLO_GAMES, Connection, Player
from benchmarks.meter import Tally, hardware
from benchmarks.rig import service
from tests.support.postgres import Cluster, running_cluster
from tests.support.releases import VERSION_1, released

SLICES = 10
WARM_UP_SLICES = 2


def first_release(folder: Path) -> dict[str, Any]:
    """With the libraries that it pinned. One of them, gunicorn's C parser, needs a compiler."""
    released(VERSION_1, folder)
    install = [Path(sys.executable).parent / "uv", "pip", "install", "--quiet"]
    pins = ["--python", sys.executable, "--requirement", folder / "requirements" / "run.txt"]
    subprocess.run([*install, *pins, "--target", folder], check=True)
    return {"PYTHONPATH": folder, "cwd": folder}


async def play(player: Player, ports: list[int]) -> int:
    """Each move goes to the next of the replicas."""
    connections, moves = [Connection(port) for port in ports], 0
    player.close()
    for player.moves in cycle(connections):
        if moves == MAX_MOVES or player.view["status"] != "playing":
            break
        await player.move()
        moves += 1
    for connection in connections:
        connection.close()
    return moves


async def compare(cluster: Cluster, release: dict[str, Any], replicas: int) -> str:
    with ExitStack() as stack:
        sides = []
        for options in ({}, release):
            url = cluster.new_database()
            servers = [stack.enter_context(service(url, **options)) for _ in range(replicas)]
            pids = (cluster.processes()[0].pid, *(server.process.pid for server in servers))
            sides.append(([server.port for server in servers], Tally(pids)))
        for number in range(-WARM_UP_SLICES, SLICES):
            for ports, tally in sides[:: 1 if number % 2 else -1]:
                if number == 0:
                    tally.reset()
                seeds = [f"{number}-{game}" for game in range(SOLO_GAMES)]
                games = [await clients.solo_game(ports[-1], seed) for seed in seeds]
                tally.start()
                tally.stop(await clients.in_lanes(play(game, ports) for game in games))
    (_, today), (_, then) = sides
    return f"today {today}; the release {then}; ratio {today.ms / then.ms:.2f}"


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder, running_cluster() as cluster:
        release = first_release(Path(folder))
        print(f"one worker: {await compare(cluster, release, 1)}", flush=True)
        print(f"two replicas in turn: {await compare(cluster, release, 2)}")


if __name__ == "__main__":
    print(hardware())
    asyncio.run(main())
