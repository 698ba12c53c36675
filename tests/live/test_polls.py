"""Held polls, in process, where the database's connections and statements can be seen."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from service.live.lookout import Lookout
from service.store import reading
from tests.support.client import in_process
from tests.support.server import eventually

WOW = {"emote": "wow"}


@pytest.fixture
def hold():
    """Start a poll for each seat, and give their futures once the service holds them all."""
    with ThreadPoolExecutor(8) as pool:

        def hold(seats, wait=30):
            polls = seats[0].api.app.extensions["doubtit"].polls
            expected, cursor = polls.held + len(seats), seats[0].view()["cursor"]
            futures = [pool.submit(seat.view, after=cursor, wait=wait) for seat in seats]
            eventually(lambda: polls.held == expected)
            return futures

        yield hold


def types(poll):
    return [event["type"] for event in poll.result(timeout=20)["events"]]


def react_on_another_replica(seat, database_url, clock):
    with in_process(database_url, clock) as other:
        other.post(f"{seat.path}/reactions", WOW, token=seat.token).ok


def test_held_polls_leave_the_only_connection_free(database_url, hold):
    with in_process(database_url, database_pool_size=1) as api:
        seats = api.lobby(4)
        polls = hold(seats)
        seats[0].post("reactions", WOW).ok
        assert [types(poll) for poll in polls] == [["reacted"]] * 4


def test_polls_share_one_read_of_a_remote_change(api, database_url, clock, hold, statements):
    seats = api.lobby(5)
    polls = hold(seats)
    statements.clear()
    react_on_another_replica(seats[0], database_url, clock)
    assert [poll.result(timeout=20)["you"]["seat"] for poll in polls] == [0, 1, 2, 3, 4]
    reads = [sql for sql in statements if "snapshots.state" in sql or "FROM events" in sql]
    assert len(reads) == 2


def test_a_missed_wake_up_costs_only_delay(api, database_url, clock, hold, monkeypatch):
    monkeypatch.setattr(reading, "changed_since", lambda database, moment: {})
    monkeypatch.setattr(Lookout, "_look_wide", lambda self, games: None)
    host = api.create(lobby=True)
    (poll,) = hold([host], wait=3)
    react_on_another_replica(host, database_url, clock)
    assert types(poll) == ["reacted"]


def test_a_poll_with_no_news_answers_with_the_view(api):
    host = api.create(lobby=True)
    assert host.view(after=1, wait=0.05) == host.first_view


def test_a_poll_of_someone_removed_meanwhile_answers_as_a_watchers(api, hold):
    host, guest = api.lobby(2)
    (poll,) = hold([guest])
    host.remove(guest.player_id).ok
    assert not {"you", "invite_code"} & set(poll.result(timeout=20))


def test_a_game_that_others_poll_is_still_shut_to_a_wrong_token(api, hold):
    host = api.create(lobby=True)
    (poll,) = hold([host])
    assert api.get(host.path, token="wrong", after=1, wait=1).code == "token_invalid"
    host.leave().ok
    assert types(poll) == ["left", "finished"]


def test_held_polls_are_limited_per_token_and_per_worker(database_url, hold):
    with in_process(database_url, max_polls_per_token=1, max_polls_per_worker=2) as api:
        first, second, third = api.lobby()
        (forgotten,) = hold([first])
        assert first.get(after=3, wait=30).code == "rate_limited"
        assert types(forgotten) == []
        hold([first, second])
        full = third.get(after=3, wait=30)
        assert (full.code, full.headers["Retry-After"]) == ("unavailable", "1")
        assert third.get(after=2, wait=30).status == 200
