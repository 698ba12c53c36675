"""Whole evenings of random people, who go silent, come back, leave, remove, claim and rematch."""

from random import Random

import pytest

from tests.support.admin import doubtit
from tests.support.client import Seat, some_move

SETTINGS = {"rules": {"max_turns": 10}, "timing": {"challenge_seconds": 3, "turn_seconds": 12}}
STEPS = 260


class Person:
    def __init__(self, seat):
        self.seats, self.is_silent, self.is_removed = [seat], False, False
        self.id = seat.player_id

    def act(self, people, rng):
        seat, luck = self.seats[-1], rng.random()
        view = seat.view()
        you = view.get("you")
        if luck < 0.06 or not you or "rematch" in you["actions"]:
            self.ask_for_a_rematch(rng.choice([*self.seats, seat, seat]))
        elif luck < 0.08:
            seat.leave()
        elif luck < 0.12:
            other = rng.choice([person for person in people if person is not self])
            is_seated = any(s["player_id"] == other.id and "left" not in s for s in view["seats"])
            if is_seated and seat.remove(other.id).status == 204:
                other.is_removed = True
        elif luck < 0.18:
            seat.post("here").ok
        elif view["status"] == "lobby":
            is_host = view["seats"][you["seat"]]["host"]
            seat.post(("start" if you["actions"] else "cpus") if is_host else "host-claims").ok
        elif you["actions"]:
            seat.post(*some_move(view, rng)).ok

    def ask_for_a_rematch(self, seat):
        answer = seat.post("rematch")
        assert (answer.code == "removed") == self.is_removed
        if answer.status == 201:
            new = Seat(seat.api, answer.body)
            assert new.player_id in (self.id, None)
            known = {each.game_id: each.token for each in self.seats}
            assert known.get(new.game_id, new.token) == new.token
            if new.game_id not in known:
                new.player_id = self.id
                self.seats.append(new)


def check_the_newest_game(api, watcher):
    *earlier, newest = watcher.get("series").ok["games"]
    assert {game["status"] for game in earlier} <= {"finished", "abandoned"}
    view = api.get(f"/v1/games/{newest['id']}", token=newest["watch_token"]).ok
    ids = [each["player_id"] for each in (*view["seats"], *view.get("expected", ()))]
    assert len(ids) == len(set(ids))
    if view["status"] in ("lobby", "playing"):
        [host] = [seat for seat in view["seats"] if seat["host"]]
        here = [s for s in view["seats"] if s["kind"] == "human" and "away" not in s]
        assert host["kind"] == "human" and (host in here or not here)
    if turn := view.get("turn"):
        assert all(view["seats"][seat]["kind"] == "human" for seat in turn["waiting_for"])
        is_a_cpus_turn = turn["phase"] == "play" and view["seats"][turn["seat"]]["kind"] == "cpu"
        assert is_a_cpus_turn or (turn["waiting_for"] and turn["remaining_ms"] > 0)
    return len(earlier) + 1


@pytest.mark.parametrize("seed", range(3))
def test_no_table_waits_on_nobody_and_nobody_sits_twice(api, clock, database_url, seed):
    rng, people = Random(seed), [Person(seat) for seat in api.lobby(5, **SETTINGS)]
    watcher = people[0].seats[0].watcher()
    for _ in range(STEPS):
        clock.advance(rng.choice([0, 0.5, 2, 7]))
        person = rng.choice(people)
        person.is_silent ^= rng.random() < (0.3 if person.is_silent else 0.08)
        if not person.is_silent:
            person.act(people, rng)
        games = check_the_newest_game(api, watcher)
    assert doubtit(database_url, "games", "verify", "--all").out.startswith(f"OK: {games} game")
