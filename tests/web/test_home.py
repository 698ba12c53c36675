"""The first screen's list of this browser's games."""

import json

from playwright.sync_api import expect

from tests.support.client import over_http
from tests.web.company import SHORT_GAME, expect_at, expect_seated, link, open_room
from tests.web.player import PHONE

MOST_GAMES = 30


def as_released(seat, *, over=False):
    """A seat as the first release of the table saved it."""
    view = seat.first_view
    timing = {name: value for name, value in view["timing"].items() if name != "window_start"}
    invite = {"invite": view["invite_code"]} if view["lobby"] else {}
    return {"id": seat.game_id, "token": seat.token, "timing": timing, "over": over, **invite}


def open_home_with(player, seats):
    player.page.goto(player.site)
    player.page.evaluate("seats => localStorage['doubtit.seats'] = seats", json.dumps(seats))
    player.page.reload()


def test_home_lists_games_that_the_first_release_saved_and_each_opens(new_player, site):
    player, api = new_player(PHONE), over_http(site)
    running = [api.create(**SHORT_GAME) for _ in range(6)]
    finished, room = api.create(**SHORT_GAME), open_room(site)
    place = finished.play_to_the_end()["seats"][0]["place"]
    result = {1: "You won", 2: "2nd of 4", 3: "3rd of 4", 4: "4th of 4"}[place]
    open_home_with(player, [as_released(finished, over=True), *map(as_released, [*running, room])])

    expect(player.find(".games .tag")).to_have_text(["Your move"] * 6 + ["In the lobby", result])
    expect(player.button("Deal")).to_be_in_viewport(ratio=1)
    player.press(player.find(".games a").nth(5))
    expect_at(player, running[5].game_id, ".hand")
    player.go_back()
    player.press(link(player, "Your room"))
    expect_seated(player, ["Ana", "CPU1"])
    player.go_back()
    player.press(link(player, result))
    expect_at(player, finished.game_id, ".standings")
    player.open_replay()


def test_a_finished_game_makes_way_before_a_running_one(player, site):
    api = over_http(site)
    games = [api.create(**SHORT_GAME) for _ in range(MOST_GAMES)]
    games[10].play_to_the_end()
    open_home_with(player, [as_released(game) for game in games])
    expect(player.find(".games a.running")).to_have_count(MOST_GAMES - 1)
    expect(player.find(".your-games")).to_contain_text(f"keeps {MOST_GAMES} games")

    player.press("Deal")

    expect(player.find(".table")).to_be_visible()
    saved = player.page.evaluate("JSON.parse(localStorage['doubtit.seats']).map(({id}) => id)")
    assert saved[1:] == [game.game_id for game in games if game is not games[10]]
    assert player.api()["timing"]["window_start"] == "when_seen"
