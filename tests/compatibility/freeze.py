"""Writes v1/: this release's interfaces, and games that it stored on each database.

Run it for the release itself. Once that is out, v1/ is a promise and is never written again.
"""

import json
import tempfile

from tests.compatibility import dumps, interfaces
from tests.compatibility.interfaces import FROZEN
from tests.conftest import migrated
from tests.support.client import UNTIMED, Clock, Seat, in_process
from tests.support.contract import SPEC
from tests.support.postgres import running_cluster

CREATE = {"name": "Zoë 🃏", "lobby": True, "cpus": ["hard"], "rules": {"max_turns": 30}}
KEY = {"Idempotency-Key": "a-key-from-the-first-release"}


def lobby(api, clock):
    admission = api.post("/v1/games", CREATE, headers=KEY).ok
    host = Seat(api, admission)
    guest = api.join(admission["game"]["invite_code"], name="Ben")
    assert host.patch(rules={"jokers": 2}, timing=UNTIMED | {"cpu_delay_ms": 0}).ok
    return [host, guest]


def finished(api, clock):
    seat = api.create(seed="demo-1", timing=UNTIMED, rules={"max_turns": 12})
    seat.play_to_the_end()
    return [seat]


def mid_window(api, clock):
    """A room on turn 9 or later, where one person has let a play go and another has yet to."""
    rules = {"max_turns": 30, "decks": 2, "claim": "adjacent", "ending": "last_standing"}
    seats = api.room(3, cpus=["hard", "expert"], rules=rules)
    assert seats[0].post("reactions", {"emote": "think"}).ok
    assert seats[0].doubt(99).code == "wrong_turn"
    while True:
        clock.advance(0.5)
        for seat in seats:
            view = seat.view()
            turn, actions = view["turn"], view["you"]["actions"]
            if "play" in actions:
                assert seat.play(turn["number"], view["you"]["hand"][:2]).ok
            elif "doubt" in actions and turn["number"] == 3:
                assert seat.doubt(3).ok
            elif "doubt" in actions:
                assert seat.let_go(turn["number"]).ok
                if turn["number"] >= 9 and len(turn["waiting_for"]) > 1:
                    return seats


def freeze_games(backend, url):
    clock = Clock()
    with in_process(migrated(url), clock) as api:
        games = {story.__name__: story(api, clock) for story in (lobby, finished, mid_window)}
        admissions = {
            name: [{"token": seat.token, "game": seat.view(after=0)} for seat in seats]
            for name, seats in games.items()
        }
        write(f"admin_views.{backend}.json", interfaces.admin_views(api.database))
    write(f"games.{backend}.json", {"now": clock.now, "games": admissions}, indent=None)
    (FROZEN / f"games.{backend}.sql").write_text(dumps.dump(url), "utf-8")


def without_examples(node):
    if not isinstance(node, dict):
        return node
    return {k: without_examples(v) for k, v in node.items() if k not in ("example", "examples")}


def write(name, content, indent=1):
    (FROZEN / name).write_text(json.dumps(content, indent=indent) + "\n")


if __name__ == "__main__":
    FROZEN.mkdir(exist_ok=True)
    write("openapi.json", without_examples(SPEC))
    for name, describe in interfaces.INPUTS.items():
        write(f"{name}.json", describe())
    with tempfile.TemporaryDirectory() as folder, running_cluster() as cluster:
        freeze_games("sqlite", f"sqlite:///{folder}/games.db")
        freeze_games("postgresql", cluster.new_database())
