"""A browser's profile: how it is made, its games, its devices, and its end."""

import pytest
from playwright.sync_api import expect

from tests.support.client import over_http
from tests.support.profiles import Device
from tests.web.company import SHORT_GAME, another_tab, confirm, expect_at, link, open_room
from tests.web.online import (
    arrive_as,
    device_of,
    expect_told,
    open_profile,
    saved_profile,
    type_code,
)
from tests.web.player import PHONE

SAVE_AT = """([name, time]) => setTimeout(() => {
    document.querySelector("[autocomplete=nickname]").value = name;
    document.querySelector("form[aria-label=Name]").requestSubmit();
}, time - Date.now())"""


@pytest.fixture
def ana(site):
    return Device.new(over_http(site), "Ana")


def test_two_tabs_and_a_lost_answer_make_one_profile_which_then_gets_the_games(
    new_player, plain_site, site, chromium_only
):
    player, made = new_player(through=plain_site), []
    player.expect_failed_requests()

    def lose_the_first_answer(route):
        answer = route.fetch(url=f"{site}/v1/profiles")
        made.append(answer.json()["profile"]["id"])
        route.abort() if len(made) == 1 else route.fulfill(response=answer)

    player.page.context.route("**/v1/profiles", lose_the_first_answer)
    tabs = [player, another_tab(player)]
    for tab in tabs:
        open_profile(tab)
    assert saved_profile(player) is None
    together = player.page.evaluate("Date.now() + 300")
    for tab in tabs:
        tab.page.evaluate(SAVE_AT, ["Ana", together])
    for tab in tabs:
        expect_told(tab, "Saved")
    assert len(made) > 1
    assert set(made) == {saved_profile(player)["id"]}

    player.press(link(player, "Back"))
    expect(player.field("Your name")).to_have_value("Ana")
    player.press("Deal")
    expect(player.find(".table")).to_be_visible()
    player.join(f"{plain_site}/#join={open_room(site).first_view['invite_code']}", "Ana")
    assert [game["kind"] for game in device_of(player).games()] == ["room", "solo"]


def test_your_games_are_the_profiles_and_the_browsers_in_one_list(new_player, ana, axe_source):
    player = new_player(PHONE)
    waiting, *left = [ana.create(**SHORT_GAME) for _ in range(22)]
    for seat in left:
        seat.leave().ok
    finished = ana.create(**SHORT_GAME)
    finished.play_to_the_end()
    own = ana.api.create(**SHORT_GAME)
    saved = [{"id": seat.game_id, "token": seat.token} for seat in (own, finished)]
    player.remember("seats", saved)
    arrive_as(player, ana)

    expect(player.find(".games a")).to_have_count(21)
    player.press(player.page.get_by_text("Older games"))
    player.press("Show more")
    expect(player.find(".games a")).to_have_count(24)
    expect(player.button("Show more")).to_be_hidden()
    expect(player.find(".games .awaited .tag")).to_have_text(["Your move"] * 2)
    assert player.axe_violations(axe_source) == []
    player.find(f'.games [href*="{waiting.game_id}"]').press("Enter")
    expect_at(player, waiting.game_id, ".hand")

    open_profile(player)
    expect(player.find(".summary div").first).to_have_text("Games finished1")
    assert player.axe_violations(axe_source) == []


def test_a_link_code_replaces_a_profile_only_after_a_warning(player, ana):
    bo = Device.new(ana.api, "Bo")
    player.expect_failed_requests()
    arrive_as(player, bo, "#profile")

    type_code(player, "2222 2222 2222")
    expect(player.page.get_by_role("dialog")).to_contain_text("a profile already: Bo, rated 1500")
    confirm(player, "Replace")
    expect_told(player, "That code is mistyped")
    confirm(player, "Cancel")
    assert saved_profile(player)["id"] == bo.id

    type_code(player, ana.link_code())
    confirm(player, "Replace")
    expect(player.field("Your name")).to_have_value("Ana")
    assert saved_profile(player)["id"] == ana.id


def test_signing_the_others_out_ends_their_table_and_not_this_browsers(new_player, ana):
    player, other, game = new_player(), new_player(), ana.create(**SHORT_GAME)
    for browser in (player, other):
        browser.expect_failed_requests()
    player.remember("profile", ana.me() | {"token": ana.token})
    player.take(game, ".hand")
    arrive_as(other, ana.another(), f"#game={game.game_id}")
    expect(other.find(".hand")).to_be_visible()

    tab = another_tab(player)
    open_profile(tab)
    tab.press("Sign other devices out")
    confirm(tab, "Sign out")

    expect(other.find("main")).to_contain_text("no longer has your profile")
    assert saved_profile(other) is None
    assert game.get().code == "token_invalid"
    before = ana.at(game).view()["version"]
    player.act(player.play_a_card if player.next_decision() == "play" else player.let_go)
    assert ana.at(game).view()["version"] > before


def test_deal_works_when_the_profile_has_just_gone(player, ana):
    player.expect_failed_requests()
    with player.page.expect_response("**/v1/me"), player.page.expect_response("**/v1/me/games*"):
        arrive_as(player, ana)
    ana.send("DELETE", "/v1/me").ok

    player.press("Deal")

    expect_told(player, "no longer has your profile")
    expect(player.find(".hand")).to_be_visible()
    assert saved_profile(player) is None


def test_erasing_asks_first_and_leaves_nothing_in_the_browser(player, ana):
    player.remember("profile", ana.me() | {"token": ana.token})
    player.take(ana.create(**SHORT_GAME))
    player.page.goto(f"{player.site}/#profile")
    player.press("Erase my profile")
    expect(player.page.get_by_role("dialog")).to_contain_text("solo games are deleted")
    assert ana.get("/v1/me").status == 200

    confirm(player, "Erase")

    expect_told(player, "Your profile is erased")
    assert ana.get("/v1/me").code == "token_invalid"
    stored = player.page.evaluate("JSON.stringify(localStorage)")
    assert [it for it in (ana.id, ana.token, "Ana") if it in stored] == []
    player.button("Link another device").wait_for()
    expect(player.button("Erase my profile")).to_be_hidden()
