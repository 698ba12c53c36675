"""The example players when the database goes back to a backup, and when the service refuses."""

import os
import re
import select
from contextlib import ExitStack
from itertools import count

import pytest

from tests.clients.players import PLAYERS, started
from tests.clients.proxy import directed, problem
from tests.clients.restoring import restorable
from tests.support.client import UNTIMED, over_http
from tests.support.server import eventually

WENT_BACK = "the game goes on from an earlier point"
SEAT_LOST = "lost this seat"


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with restorable(tmp_path_factory.mktemp("bad_days")) as service:
        yield service


def played_to_the_end(player):
    printed, _ = player.communicate(timeout=120)
    assert player.returncode == 0, printed
    assert printed.splitlines()[-1].startswith("Game over")
    return printed


def wait_for_line(player, words):
    printed = b""
    while words.encode() not in printed:
        assert select.select([player.stdout], [], [], 60)[0], printed
        more = os.read(player.stdout.fileno(), 4096)
        assert more, printed
        printed += more


@pytest.mark.parametrize("name", PLAYERS)
def test_a_solo_game_loses_its_seat_and_then_some_moves(service, name):
    steps = {0: service.back_up, 3: service.restore, 6: service.back_up, 10: service.restore}
    numbers = count()

    def before(_request):
        if step := steps.get(next(numbers)):
            step()

    with directed(service.url, before) as proxy, started(name, proxy.url) as player:
        printed = played_to_the_end(player)

    codes = [answer["code"] for answer in proxy.answers if "code" in answer]
    assert codes == ["token_invalid", "invalid_request"]
    assert (printed.count(SEAT_LOST), printed.count(WENT_BACK)) == (1, 1)
    assert proxy.answers[-1]["status"] == "finished"


def test_a_lobby_goes_back_to_before_one_player_joined(service):
    timing = UNTIMED | {"turn_seconds": 600}
    host = over_http(service.url).create(lobby=True, timing=timing, rules={"max_turns": 20})
    invite = host.first_view["invite_code"]

    def wait_for_seats(number):
        eventually(lambda: len(host.view()["seats"]) == number)

    with ExitStack() as stack:
        early = stack.enter_context(started("Python", service.url, "--join", invite))
        wait_for_seats(2)
        service.back_up()
        late = stack.enter_context(started("TypeScript", service.url, "--join", invite))
        wait_for_seats(3)
        for seconds in range(590, 599):  # These outnumber the events after the restore.
            host.patch(timing={"turn_seconds": seconds}).ok

        service.restore()

        wait_for_seats(3)
        # Dealing before the early player has asked again could take the game past its cursor.
        wait_for_line(early, WENT_BACK)
        host.post("start").ok
        host.leave().ok
        assert SEAT_LOST in played_to_the_end(late)
        played_to_the_end(early)
    assert host.view()["status"] == "finished"


@pytest.mark.parametrize("name", PLAYERS)
def test_a_play_from_a_hand_that_a_restore_has_changed_is_decided_again(service, name):
    """If the version has come again, the cursor is accepted and the cards are refused."""
    refusals = [problem(422, "cards_not_in_hand"), problem(409, "wrong_turn")]

    def before(request):
        return refusals.pop() if refusals and "/plays" in request.path else None

    with directed(service.url, before) as proxy, started(name, proxy.url) as player:
        played_to_the_end(player)
    assert refusals == []


@pytest.mark.parametrize("name", PLAYERS)
def test_retry_after_is_kept_with_jitter_and_a_limit_is_not_retried(service, name):
    refusals = [problem(409, "limit_reached"), *[problem(503, "unavailable")] * 3]

    with (
        directed(service.url, lambda _: refusals.pop()) as proxy,
        started(name, proxy.url, "--join", "2345WXYZ") as player,
    ):
        printed, _ = player.communicate(timeout=60)

    waits = [float(seconds) for seconds in re.findall(r"Trying again in (\S+) s", printed)]
    assert len(waits) == 3 and len(set(waits)) > 1, printed
    assert all(1 <= seconds <= 2 for seconds in waits)
    assert (player.returncode, printed.splitlines()[-1]) == (1, "Refused as limit_reached.")
