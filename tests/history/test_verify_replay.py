"""Every honest game verifies, and an altered one fails at the event that was altered."""

import json
from itertools import product
from random import Random

import pytest

from service.cpu.levels import LEVELS
from service.engine.cards import RANK_OF, sort
from service.engine.deal import commitment
from service.engine.rank_order import RANK_ORDERS
from service.engine.rules import ALLOWED_VALUES, Rules
from service.history.replay import replay
from service.history.verify_replay import NotAReplay, verify_replay
from tests.support.tables import eventful_game


def saved(seed, rules):
    created, table = eventful_game(seed, rules)
    return json.loads(json.dumps(replay(created, table, table.log)))


@pytest.fixture
def game():
    games = (saved(seed, Rules(max_turns=30)) for seed in range(100))
    finished = (game for game in games if game["status"] == "finished")
    return next(
        game for game in finished if any("cpu_reason" in e for e in events(game, "doubted"))
    )


def events(game, *kinds):
    return [event for event in game["events"] if event["type"] in kinds]


def broken_at(game):
    return [fault.event for fault in verify_replay(game, None).faults]


def test_games_of_every_rule_mix_verify():
    options = {**ALLOWED_VALUES, "max_cards": (0, 1, 4), "jokers": (0, 2), "max_turns": (14,)}
    orders, seen = options.pop("rank_order"), set()
    for seed, values in enumerate(product(*options.values())):
        rules = dict(zip(options, values, strict=True))
        sensible = [name for name in orders if not rules.items() & set(RANK_ORDERS[name].excludes)]
        game = saved(seed, Rules(**rules, rank_order=Random(seed).choice(sensible)))
        assert verify_replay(game, commitment(f"seed-{seed}")).faults == [], seed
        seen |= {event.get("reason", event["type"]) for event in game["events"]}
        seen |= {"stand-in" for event in game["events"] if event.get("auto")}

    assert seen >= {"passed", "let_go", "left", "reacted", "settings_changed", "host_changed"}
    assert seen >= {"stand-in", "went_out", "turn_limit", "abandoned"}


@pytest.mark.parametrize("ending", ALLOWED_VALUES["ending"])
def test_games_of_full_length_verify(ending):
    for seed in range(8):
        assert broken_at(saved(seed, Rules(ending=ending))) == []


def test_no_cpu_is_asked_anything(game, monkeypatch):
    for name, level in LEVELS.items():
        monkeypatch.setitem(LEVELS, name, level._replace(take_turn=None, doubt=None))

    assert any("cpu_reason" in event for event in game["events"])
    assert broken_at(game) == []


def test_a_card_that_the_seat_cannot_have_had_fails_at_its_event(game):
    for event in events(game, "dealt", "played", "doubted", "picked_up"):
        event["cards"][0], card = "JOKER", event["cards"][0]
        assert broken_at(game) == [event["seq"]]
        event["cards"][0] = card


def test_a_card_swapped_within_a_hand_fails_where_the_pile_is_next_seen(game):
    play = events(game, "played")[0]
    hand = events(game, "dealt")[play["seat"]]["cards"]
    spare = [card for card in hand if card not in play["cards"] and RANK_OF[card] != "A"]
    play["cards"], play["lie"] = sort([*play["cards"][:-1], spare[-1]]), True

    assert play["seq"] < broken_at(game)[0] <= events(game, "picked_up")[0]["seq"]


def test_an_altered_claim_fails_at_its_event(game):
    for event in events(game, "played", "doubted"):
        changes = {"rank": Rules().order.after(event["rank"]), "lie": not event["lie"], "count": 9}
        for name, value in changes.items():
            game["events"][event["seq"] - 1] = {**event, name: value}
            assert broken_at(game) == [event["seq"]]
        game["events"][event["seq"] - 1] = event


def test_any_event_that_is_cut_out_is_missed(game):
    for index, event in enumerate(game["events"]):
        shorter = {**game, "events": game["events"][:index] + game["events"][index + 1 :]}
        assert broken_at(shorter) == [event["seq"]]


def test_a_doubt_cut_out_of_a_renumbered_log_is_missed(game):
    seq = events(game, "doubted")[0]["seq"]
    del game["events"][seq - 1]
    for number, event in enumerate(game["events"], 1):
        event["seq"] = number

    assert broken_at(game) == [seq]


def test_another_seed_fails_the_commitment_and_the_deal(game):
    game["seed"] += "!"

    wrong_commitment, wrong_deal = verify_replay(game, None).faults

    assert game["deal_commitment"] in wrong_commitment.cause
    assert wrong_deal.event == events(game, "dealt")[0]["seq"]


def test_a_consistent_game_fails_against_another_commitment(game):
    (fault,) = verify_replay(game, commitment("what the player saw")).faults

    assert "the commitment that you gave" in fault.cause


def test_a_summary_that_the_log_does_not_bear_out_fails(game):
    game["stats"][0]["lies"] += 1
    game["result"]["winners"] = []

    assert [str(fault) for fault in verify_replay(game, None).faults] == [
        "the summary differs from the log in: result.winners, stats.0.lies"
    ]


def test_rules_that_no_game_has_are_refused_before_dealing(game):
    game["created_with"]["rules"]["decks"] = 10**12

    assert "decks" in verify_replay(game, None).faults[0].cause


@pytest.mark.parametrize("junk", [None, "x", -1, 1e400, [], [[]], {}, {"x": 1}])
def test_junk_in_any_field_gives_a_verdict_or_a_reason(game, junk):
    one_of_each = {event["type"]: event for event in game["events"]}.values()
    settings = game["created_with"]
    caught = 0
    for holder in (game, settings, *settings.values(), *one_of_each):
        for name, value in holder.items():
            holder[name] = junk
            try:
                caught += bool(verify_replay(game, None).faults)
            except NotAReplay:
                caught += 1
            holder[name] = value

    assert caught > 50
