"""Replays of games that ended in every way, and links to them."""

import re

from playwright.sync_api import expect

from tests.web.arranged import advance, solo_game
from tests.web.company import add_guest, open_room, play_out, watch_link
from tests.web.player import SMALL_PHONE

NOTE_SHARES = "navigator.share = async shared => void (window.shared = shared)"


def test_a_replay_says_how_the_game_ended(player, site):
    played_out, out_of_turns = solo_game(site, ["hard"] * 5), solo_game(site, max_turns=10)
    for seat in (played_out, out_of_turns):
        seat.play_to_the_end()
    abandoned, unplayed = solo_game(site), open_room(site, cpus=0)
    advance([abandoned], 3)
    friends = [add_guest(unplayed, name) for name in ("Bo", "Cy")]
    waiting = unplayed.post("start").ok["turn"]["seat"]
    people = [unplayed, *friends]
    # Whoever is to play leaves last, or their CPU would play.
    for seat in [abandoned, *people[waiting + 1 :], *people[: waiting + 1]]:
        seat.leave().ok

    for seat, ending in [
        (played_out, r"played out in \d+ turns\. \w+ wins\."),
        (out_of_turns, r"reached its limit of 10 turns\. .+ with the fewest cards\."),
        (abandoned, r"abandoned after 2 turns\. Nobody won\."),
        (unplayed, r"abandoned before the first play\. Nobody won\."),
    ]:
        player.page.goto(f"{watch_link(player, seat)}&replay=9999")
        expect(player.find(".ending")).to_contain_text(re.compile(ending))
        expect(player.find(".story")).to_contain_text(re.compile(ending))
        expect(player.find(".replay")).not_to_contain_text(re.compile("Infinity|NaN|CPU from"))


def test_a_room_that_was_never_dealt_has_nothing_to_replay(player, site):
    host = open_room(site)
    host.leave().ok

    player.page.goto(f"{watch_link(player, host)}&replay")

    expect(player.find("h1")).to_have_text("Nothing to replay")


def test_a_leaver_is_not_credited_with_their_cpus_moves(player, site):
    ana = open_room(site)
    ben = add_guest(ana, "Ben")
    ana.post("start").ok
    advance([ana, ben], 4)
    ben.leave().ok
    play_out(ana)
    replay = ana.get("replay").ok
    (seat,) = (seat for seat in replay["seats"] if seat["name"] == "Ben")
    since, stats = seat["cpu_from_turn"], replay["stats"][seat["seat"]]
    plays = [it for it in replay["events"] if it["type"] == "played" and it["seat"] == seat["seat"]]
    replay["result"]["winners"] = [seat["seat"]]  # Who wins a room's game is up to chance.
    player.page.route("**/replay", lambda route: route.fulfill(json=replay))

    player.page.goto(f"{watch_link(player, ana)}&replay")

    expect(player.find(".ending")).to_contain_text("A CPU wins in Ben's seat")
    expect(player.find(".legend")).to_contain_text(f"BenCPU from turn {since}")
    rows = player.find(".figures tbody").nth(seat["seat"]).locator("tr")
    expect(rows.locator("th")).to_contain_text(["Ben", f"A CPU from turn {since}"])
    own = stats["own"]["plays"]
    expect(rows.locator("td:first-of-type")).to_have_text([str(own), str(len(plays) - own)])
    for play, mover in [(plays[0], "Ben claimed"), (plays[-1], "Ben's CPU claimed")]:
        player.field("Turn").fill(str(play["turn"]))
        expect(player.find(".story .claim")).to_contain_text(mover)


def test_ten_seats_on_a_phone_keep_the_stepper_in_view_and_the_step(new_player, site, axe_source):
    player = new_player(SMALL_PHONE)
    seat = solo_game(site, ["easy"] * 9, decks=2, max_turns=10)
    play_out(seat)
    player.take(seat)
    player.open_replay()

    player.find(".open-hands li").nth(9).scroll_into_view_if_needed()
    expect(player.find(".stepper")).to_be_in_viewport(ratio=1)
    player.press("Next turn")
    expect(player.find(".open-hands li").nth(9)).to_be_in_viewport()
    expect(player.page).to_have_url(re.compile("&replay=1$"))
    player.page.reload()

    expect(player.find("h1")).to_have_text("Turn 1 of 10")
    player.expect_no_sideways_scroll()
    assert player.small_print() == []
    spilling = "cells => cells.filter(cell => cell.scrollWidth > cell.clientWidth).length"
    assert player.find(".figures :is(th, td)").evaluate_all(spilling) == 0
    assert player.axe_violations(axe_source) == []


def test_share_gives_a_friend_this_turn_with_or_without_a_share_sheet(new_player, site, plain_site):
    player, friend = new_player(through=plain_site), new_player(through=plain_site)
    seat = solo_game(site, max_turns=10)
    play_out(seat)
    player.take(seat)
    player.open_replay()
    player.press("Last turn")
    assert player.page.evaluate("'clipboard' in navigator || 'share' in navigator") is False

    player.press("Share")
    expect(player.page.get_by_role("alert")).to_contain_text("Copied")
    player.page.evaluate(f"() => {{ {NOTE_SHARES} }}")
    player.press("Share")
    link = player.page.evaluate("shared.url")
    player.page.goto(player.site)
    player.field("Your name").press("ControlOrMeta+v")

    expect(player.field("Your name")).to_have_value(f"See who lied. {link}")
    assert seat.token not in link
    friend.page.goto(link)
    expect(friend.find("h1")).to_have_text("Turn 10 of 10")
