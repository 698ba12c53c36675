"""Requests that meet, on two replicas, resolve once."""

import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.support.client import UNTIMED, in_turn_order

pytestmark = pytest.mark.parametrize("attempt", range(3))


def at_once(action, subjects):
    barrier = Barrier(len(subjects))

    def act(subject):
        barrier.wait()
        return action(subject)

    with ThreadPoolExecutor(len(subjects)) as pool:
        return list(pool.map(act, subjects))


def after_a_play(api, timing=UNTIMED):
    """Those who may doubt turn 1, and the time left to them."""
    first, *others = in_turn_order(api.room(6, timing=timing))
    game = first.play(1, first.view()["you"]["hand"][:1]).ok
    return others, game["turn"]["remaining_ms"] / 1000


def test_of_several_doubts_one_wins_and_the_others_are_told_who_did(replicas, attempt):
    others, _ = after_a_play(replicas)
    answers = at_once(lambda seat: seat.doubt(1), others)
    assert Counter(answer.code for answer in answers) == {None: 1, "window_closed": 4}
    (doubted,) = others[0].events("doubted")
    for answer in answers:
        if answer.code:
            assert f"(seat {doubted['seat']}) doubted" in answer.body["detail"]
        else:
            assert answer.body["you"]["seat"] == doubted["seat"]


def test_several_let_gos_all_succeed(replicas, attempt):
    others, _ = after_a_play(replicas)
    assert {answer.status for answer in at_once(lambda seat: seat.let_go(1), others)} == {200}
    assert [event["type"] for event in others[0].events()[-7:-1]] == ["let_go"] * 5 + ["accepted"]


def test_one_of_several_gets_the_last_seat(replicas, attempt):
    host = replicas.lobby(5)[0]
    answers = at_once(replicas.post, [f"/v1/invites/{host.first_view['invite_code']}/join"] * 5)
    assert Counter(answer.code for answer in answers) == {None: 1, "table_full": 4}
    assert len(host.view()["seats"]) == 6


def test_one_key_sent_several_times_at_once_acts_once(replicas, attempt):
    key = {"Idempotency-Key": str(uuid.uuid4())}
    created = at_once(
        lambda _: replicas.post("/v1/games", {"lobby": True}, headers=key).ok, range(5)
    )
    ((token, game_id, code),) = {
        (c["token"], c["game"]["id"], c["game"]["invite_code"]) for c in created
    }
    joined = at_once(lambda _: replicas.post(f"/v1/invites/{code}/join", headers=key).ok, range(5))
    assert len({token, *(admission["token"] for admission in joined)}) == 2
    cpus = f"/v1/games/{game_id}/cpus"
    views = at_once(lambda _: replicas.post(cpus, token=token, headers=key).ok, range(5))
    assert {len(view["seats"]) for view in views} == {3}


def test_several_asking_for_a_rematch_meet_in_one_lobby(replicas, attempt):
    seats = replicas.room(rules={"passing": "next_rank", "max_turns": 10})
    order = in_turn_order(seats)
    for turn in range(10):
        order[turn % 3].pass_turn(turn + 1).ok
    admissions = at_once(lambda seat: seat.post("rematch").ok, seats * 2)
    (game_id,) = {admission["game"]["id"] for admission in admissions}
    tokens = [admission["token"] for admission in admissions]
    assert (tokens[:3], len(set(tokens))) == (tokens[3:], 3)
    assert len(replicas.get(f"/v1/games/{game_id}", token=tokens[0]).ok["seats"]) == 3


def test_a_doubt_against_the_deadline_counts_or_is_told_that_it_did_not(replicas, attempt):
    others, seconds_left = after_a_play(replicas, {"challenge_seconds": 1})
    time.sleep(max(0, seconds_left - 0.02 * attempt))
    doubter = others[0]
    answer, *_ = at_once(lambda seat: seat.doubt(1) if seat is doubter else seat.get(), others)
    (played,) = doubter.events("played")
    (closing,) = doubter.events("doubted") + doubter.events("accepted")
    if closing["type"] == "doubted":
        assert (answer.status, closing["at"] < played["deadline"]) == (200, True)
    else:
        assert (answer.code, closing["at"]) == ("window_closed", played["deadline"])
