"""Stepping through a finished game."""

import json

import pytest
from playwright.sync_api import expect

HANDS = """rows => rows.map(row => [...row.querySelectorAll(".card")].map(it => it.dataset.card))"""
FIGURES = ["plays", "lies", "lies_caught", "doubts", "right_doubts", "cards_picked_up"]


@pytest.fixture
def replay(player):
    """The server's replay of a short game, which the player has open."""
    player.sit_down(["easy"] * 3, decks=2, jokers=2, max_turns=12)
    game = player.api()
    while turn := game.get("turn"):
        move = {"turn": turn["number"]}
        if turn["phase"] == "play":
            game = player.api("POST", "/plays", move | {"cards": game["you"]["hand"][:1]})
        else:
            game = player.api("POST", "/let-go" if turn["number"] % 4 else "/doubts", move)
    player.open_replay()
    return player.api(route="/replay")


def events(replay, kind):
    return [event for event in replay["events"] if event["type"] == kind]


def test_every_turn_shows_all_cards_and_marks_lies(player, replay):
    def hands_and_pile():
        return player.find(".open-hands li").evaluate_all(HANDS)

    dealt = sorted(events(replay, "dealt"), key=lambda event: event["seat"])
    assert hands_and_pile() == [*(event["cards"] for event in dealt), []]
    plays = events(replay, "played")
    doubted = {doubt["turn"] for doubt in events(replay, "doubted")}
    assert {play["lie"] for play in plays} == {True, False}

    for play in plays:
        player.page.keyboard.press("ArrowRight")
        expect(player.find("h1")).to_have_text(f"Turn {play['turn']} of 12")
        assert player.cards(".story .card") == play["cards"]
        expect(player.find(".stamp")).to_have_text("Lie" if play["lie"] else "True")
        assert bool(player.cards(".story .false")) == play["lie"]
        on_show = 0 if play["turn"] in doubted else play["count"]
        assert sum(map(len, hands_and_pile())) + on_show == 106

    assert hands_and_pile()[0] == player.api()["you"]["hand"]
    player.press("The deal")
    player.press("Next lie")
    first_lie = next(play for play in plays if play["lie"])
    expect(player.find("h1")).to_have_text(f"Turn {first_lie['turn']} of 12")


def test_the_chart_and_the_figures_match_the_server(player, replay):
    top = int(player.find(".y-axis span").first.inner_text())
    for seat, stats in zip(player.api()["seats"], replay["stats"], strict=True):
        line = player.find(".plot g").nth(seat["seat"])
        points = line.locator("polyline").get_attribute("points").split()
        assert points[-1] == f"12,{top - seat['card_count']}"
        assert line.locator(".lies").get_attribute("d").count("M") == stats["lies"]
        cells = player.find(".figures tbody tr").nth(seat["seat"]).locator("td")
        expect(cells).to_have_text([str(stats[figure]) for figure in FIGURES])

    player.find(".plot").click()
    expect(player.find("h1")).to_have_text("Turn 6 of 12")


def test_the_replay_can_be_saved(player, replay):
    with player.page.expect_download() as download:
        player.press("Save replay")

    assert json.loads(download.value.path().read_text(encoding="utf-8")) == replay
