"""Do an admin's changes, and the views beside them, cost the same among ten times the games?"""

import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial

from sqlalchemy import select

from benchmarks.admin import filled, report
from benchmarks.crowd import add_profiles
from benchmarks.meter import hardware
from benchmarks.rig import pairs_of_databases
from service.store.admin_queries import VIEWS
from tests.support.admin import doubtit
from tests.support.client import UNTIMED, Api, in_process
from tests.support.profiles import Device

SIZES = (10_000, 100_000)
ROUNDS = 21
COMMANDS = (
    "games rebuild {game} --yes",
    "games reseat {game} {player} --yes",
    "games rename {game} {player} --yes",
    "games list --profile {profile}",
    "games stats --profile {profile}",
    "reports list",
    "profiles show {profile}",
    "profiles rename {profile} Zed --yes",
    "profiles link-code {profile} --yes",
    "profiles ban {profile} --yes",
    "profiles unban {profile} --yes",
    "games end {game} --yes",
)
LAST_COMMANDS = ("profiles erase {profile} --yes", "games delete {game} --yes")


def jobs(url: str, api: Api) -> Iterator[tuple[str, Callable[[], object]]]:
    """All that is measured, on a new profile with a finished solo game and a running room."""
    device, host = Device.new(api, "Ana"), api.create(lobby=True, cpus=["easy"], timing=UNTIMED)
    device.create(timing=UNTIMED, rules={"max_turns": 10}, seed="admin").play_to_the_end()
    seat = device.join(host.first_view["invite_code"])
    assert host.post("start").ok
    host.post("reports", {"player_id": seat.player_id, "reason": "name"})
    ids = {"game": host.game_id, "player": seat.player_id, "profile": device.id}

    def command(template: str) -> tuple[str, Callable[[], object]]:
        words = template.format(**ids).split()
        return " ".join(words[:2]), lambda: doubtit(url, *words).ok

    yield from map(command, COMMANDS)
    for name in ("seats", "profiles", "reports", "actions"):
        for key in ("game", "profile"):
            if (column := VIEWS[name].c.get(f"{key}_id")) is not None:
                query = select(VIEWS[name]).where(column == ids[key])
                yield f"one {key} in admin_{name}", partial(api.database.read, query)
    yield from map(command, LAST_COMMANDS)


def main() -> None:
    for name, urls, _ in pairs_of_databases(fsync="off"):
        print(name, flush=True)
        with ExitStack() as stack:
            for url, games in zip(urls, SIZES, strict=True):
                add_profiles(stack.enter_context(filled(url, games))[1], games)
            apis = [stack.enter_context(in_process(url)) for url in urls]
            times: dict[str, list[list[float]]] = {}
            for _ in range(ROUNDS):
                for pair in zip(*map(jobs, urls, apis), strict=True):  # The sizes take turns.
                    for size, (what, job) in enumerate(pair):
                        began = time.perf_counter()
                        assert job()
                        times.setdefault(what, [[], []])[size].append(time.perf_counter() - began)
            for what, taken in times.items():
                report(what, "ms", *(1000 * statistics.median(each) for each in taken))


if __name__ == "__main__":
    print(hardware())
    main()
