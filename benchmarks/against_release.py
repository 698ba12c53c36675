"""CPU per solo move, of the service and PostgreSQL together, against the first release's."""

import asyncio
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path
from statistics import mean
from typing import Any

from benchmarks import clients
from benchmarks.clients import AT_ONCE, MAX_MOVES, Connection, Player
from benchmarks.meter import Tally, hardware
from benchmarks.rig import service
from tests.support.postgres import Cluster, running_cluster
from tests.support.releases import VERSION_1, released

# The machine's speed drifts, and no two processes are quite alike. So the slices are short, and the
# servers are started afresh for each round.
ROUNDS = 5
SLICES = 14
WARM_UP_SLICES = 3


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


async def compare(cluster: Cluster, release: dict[str, Any], replicas: int) -> tuple[Tally, Tally]:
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
                seeds = [f"{number}-{game}" for game in range(AT_ONCE)]
                games = [await clients.solo_game(ports[-1], seed) for seed in seeds]
                tally.start()
                tally.stop(await clients.in_lanes(play(game, ports) for game in games))
    return sides[0][1], sides[1][1]


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder, running_cluster() as cluster:
        release = first_release(Path(folder))
        for name, replicas in (("one worker", 1), ("two replicas in turn", 2)):
            rounds = [await compare(cluster, release, replicas) for _ in range(ROUNDS)]
            today, then = (mean(tally.ms for tally in side) for side in zip(*rounds, strict=True))
            ratios = ", ".join(f"{ours.ms / theirs.ms:.2f}" for ours, theirs in rounds)
            print(f"{name}: {today:.2f} ms against {then:.2f} ms, {today / then:.2f} ({ratios})")


if __name__ == "__main__":
    print(hardware())
    asyncio.run(main())
