"""A service that is overloaded, and a game that has used up its changes."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.player import PHONE

BUSY = "The table is busy"
GAME = re.compile(r"/v1/games/\w+\?")

# Notes each long timer that the page sets and runs it early, so that no test has to wait one out.
# The random numbers are fixed, which makes the length of each wait exact.
NOTE_WAITS = """
    window.waits = [];
    Math.random = () => 0.25;
    const realTimeout = setTimeout;
    window.setTimeout = (action, ms) => {
        if (ms >= 60000) waits.push(ms);
        return realTimeout(action, ms >= 60000 ? 100 : ms);
    };
"""


@pytest.fixture
def player(new_player):
    player = new_player(PHONE)
    player.expect_failed_requests()
    return player


def refuse(route, status, code, headers=None):
    problem = {"status": status, "title": "", "detail": "For programmers.", "code": code}
    route.fulfill(status=status, json=problem, headers=headers)


def start_a_game(player):
    player.set_up({})
    return "**/v1/games", lambda: player.press("Deal"), ".table"


def make_a_move(player):
    player.sit_down()
    return "**/let-go?*", lambda: player.press("Let it go"), '.table[data-turn="2"]'


def follow_the_game(player):
    player.sit_down()
    return GAME, player.page.reload, ".table"


def ask_for_a_hint(player):
    player.sit_down()
    return "**/hint", lambda: player.page.keyboard.type("hh"), ".advice:not(:empty)"


def open_the_replay(player):
    player.sit_down()
    player.api("DELETE", f"/players/{player.api()['you']['player_id']}")
    return "**/replay", lambda: player.press(player.page.get_by_text("See who lied")), ".replay"


@pytest.mark.parametrize(
    "wish", [start_a_game, make_a_move, follow_the_game, ask_for_a_hint, open_the_replay]
)
def test_a_busy_service_is_called_busy_and_asked_again_when_it_says(player, wish):
    player.page.add_init_script(NOTE_WAITS)
    requests, ask, outcome = wish(player)
    held = []
    player.page.route(requests, lambda route: held.append(route))

    ask()
    player.wait_until(lambda: held)
    refuse(held[0], 503, "unavailable", {"Retry-After": "60"})

    expect(player.find("#connection")).to_contain_text(BUSY)
    player.wait_until(lambda: len(held) > 1)
    assert player.page.evaluate("waits") == [75_000]
    assert len(held) == 2
    player.page.unroute(requests)  # This lets the held retry through.
    expect(player.find(outcome)).to_be_visible()
    expect(player.find("#connection")).to_be_empty()


def refuse_changes(player):
    """Returns the PATCHes refused so far."""
    refused = []

    def answer(route):
        if route.request.method == "PATCH":
            refused.append(route.request.post_data_json)
            refuse(route, 409, "limit_reached")
        else:
            route.fallback()

    player.page.route(GAME, answer)
    return refused


def open_window(player):
    player.sit_down(seconds=600, doubters="next_player")
    player.find(".countdown").wait_for()


def test_a_game_that_cannot_be_paused_says_so_and_stops_asking(player):
    open_window(player)
    player.press("Menu")
    expect(player.page.get_by_role("heading", name="Paused")).to_be_visible()
    player.press("Close")
    player.find(".countdown").wait_for()
    refused = refuse_changes(player)

    for _ in range(2):
        player.press("Menu")
        expect(player.find("dialog")).to_contain_text("its clock keeps running")
        expect(player.find("dialog h2")).to_have_text("This game")
        player.press("Close")
    player.act(lambda: player.press("Let it go"))

    assert len(refused) == 1


def test_a_game_that_cannot_be_resumed_is_played_with_no_time_limit(player):
    open_window(player)
    player.set_hidden(True)
    expect(player.find(".countdown")).to_be_hidden()
    refused = refuse_changes(player)

    player.set_hidden(False)

    expect(player.page.get_by_role("alert")).to_contain_text("no time limit to doubt")
    player.act(lambda: player.press("Let it go"))
    player.press("Menu")
    expect(player.find("dialog h2")).to_have_text("This game")
    expect(player.find("dialog")).to_contain_text("Time to doubtNo limit")
    assert len(refused) == 1


def test_a_room_that_takes_no_more_seats_says_so(player):
    player.make_room({})
    player.page.route("**/cpus?*", lambda route: refuse(route, 409, "limit_reached"))

    player.press("Add a CPU")

    expect(player.page.get_by_role("alert")).to_contain_text("reached its limit")
