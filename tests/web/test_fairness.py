"""The page's own check of a deal, on plain HTTP, where a browser offers no hashing."""

import hashlib

import pytest
from playwright.sync_api import expect

from service.engine.deal import deal
from service.engine.rules import Rules
from tests.web.arranged import solo_game
from tests.web.company import add_guest, deal_and_play_out, open_room, play_out, watch_link

HASH_ALL = "async texts => texts.map((await import('/web/js/fairness/sha256.js')).sha256)"
DEAL_ALL = """async tables => {
    const {dealFrom} = await import("/web/js/fairness/deal.js");
    return tables.map(table => dealFrom(...table));
}"""
KEEP_MANY = """async () => {
    const {keepCommitment} = await import("/web/js/fairness/commitment.js");
    for (let id = 0; id < 150; id++) keepCommitment({id, deal_commitment: "first"});
    keepCommitment({id: 149, deal_commitment: "second"});
    keepCommitment({id: "over", deal_commitment: "late", result: {}});
    return JSON.parse(localStorage["doubtit.deals"]);
}"""


@pytest.fixture
def player(new_player, plain_site):
    return new_player(through=plain_site)


def test_the_page_hashes_and_deals_as_the_service_does(player):
    player.page.goto(player.site)
    # Every length over three blocks meets each way that the padding can fall.
    texts = ["x" * length for length in range(200)] + ["é", "札🂡", "\0", "long " * 20_000]
    tables = [
        (f"séed-{decks}{jokers}{seats}", Rules(decks=decks, jokers=jokers), seats)
        for decks, most in ((1, 6), (2, 10))
        for jokers in range(3)
        for seats in range(3, most + 1)
    ]

    hashes = player.page.evaluate(HASH_ALL, texts)
    deals = player.page.evaluate(DEAL_ALL, [[seed, it._asdict(), n] for seed, it, n in tables])

    assert hashes == [hashlib.sha256(text.encode()).hexdigest() for text in texts]
    for table, dealt in zip(tables, deals, strict=True):
        game, _ = deal(*table)
        assert dealt["first"] == game.seat
        assert list(map(sorted, dealt["hands"])) == list(map(sorted, game.hands))


def test_only_the_first_commitment_of_a_running_game_is_kept_and_not_for_ever(player):
    player.page.goto(player.site)

    kept = player.page.evaluate(KEEP_MANY)

    assert [deal["id"] for deal in kept] == list(range(149, 49, -1))
    assert {deal["commitment"] for deal in kept} == {"first"}


def test_a_commitment_shown_in_the_lobby_is_checked_in_the_replay(player, site):
    host = open_room(site)
    guest = add_guest(host, "Bo")
    player.take(guest, ".lobby")
    assert player.page.evaluate("[isSecureContext, 'subtle' in crypto]") == [False, False]
    expect(player.find(".commitment")).to_contain_text(host.first_view["deal_commitment"])

    deal_and_play_out(host, guest)
    player.open_replay()

    report = player.find(".deal-check")
    expect(report.locator("h2")).to_have_text("The deal checks out")
    expect(report.locator(".proved")).to_contain_text(
        ["kept before the deal", "every hand", "that you were dealt"]
    )
    expect(report).to_contain_text("Not checked: that the shuffle was picked at random")
    expect(report).to_contain_text(f"--commitment {host.first_view['deal_commitment']}")


def test_a_browser_that_came_after_the_end_claims_no_proof(player, site):
    seat = solo_game(site, max_turns=10)
    play_out(seat)

    player.page.goto(watch_link(player, seat))
    player.open_replay()

    expect(player.find(".deal-check h2")).to_have_text("The deal is only partly checked")
    expect(player.find(".deal-check")).to_contain_text("chose its shuffle")


def swap_two_cards(replay):
    first, second = [it["cards"] for it in replay["events"] if it["type"] == "dealt"][1:3]
    first[0], second[0] = second[0], first[0]


def deal_from_another_seed(replay):
    """The replay agrees with itself, so only what the browser kept can show it up."""
    replay |= {"seed": "other", "deal_commitment": hashlib.sha256(b"other").hexdigest()}
    game, _ = deal("other", Rules(), 4)
    for event in replay["events"]:
        if event["type"] == "dealt":
            event["cards"] = game.hands[event["seat"]]
        if event["type"] == "turn_started":
            event["seat"] = game.seat


def test_a_replay_that_was_tampered_with_does_not_check_out(player, site):
    seat = solo_game(site, max_turns=10)
    player.take(seat)
    play_out(seat)
    player.open_replay()

    for tamper, failures in [
        (swap_two_cards, ["does not give the deal in this replay"]),
        (deal_from_another_seed, ["fingerprint that this browser kept", "saw you dealt"]),
    ]:
        replay = seat.get("replay").ok
        tamper(replay)
        player.page.route("**/replay", lambda route, _, it=replay: route.fulfill(json=it))
        player.page.reload()
        expect(player.find(".deal-check h2")).to_have_text("The deal does not check out")
        expect(player.find(".failed")).to_have_count(len(failures))
        expect(player.find(".failed")).to_contain_text(failures)
