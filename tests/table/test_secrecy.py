"""Reshuffle all that a viewer cannot know, and nothing that they get may differ."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st

from service.cpu.levels import LEVELS
from service.cpu.memory import Memory
from service.engine import events
from service.engine.cards import RANK_OF, sort
from service.store import snapshot
from service.table import schedule, view
from service.table.time_limits import Timing
from tests.support.tables import START, act, catch_up, play_out, table_of, tables_of_every_order

_WITH_HIDDEN_CARDS = ("dealt", "played", "picked_up", "discarded")


def reshuffled(table, me, rng):
    """A copy of the table and its log in which every card hidden from `me` is another."""
    copy, game = snapshot.decode(snapshot.encode(table)), table.game
    mine = len(game.play.cards) if game.play and game.seat == me else 0
    hidden = [card for seat, hand in enumerate(game.hands) if seat != me for card in hand]
    hidden += game.pile[: len(game.pile) - mine]
    hidden += game.discards
    rng.shuffle(hidden)

    def draw(count):
        return sort(hidden.pop() for _ in range(count))

    hands = tuple(h if seat == me else draw(len(h)) for seat, h in enumerate(game.hands))
    play = game.play and (
        game.play if mine else game.play._replace(cards=draw(len(game.play.cards)))
    )
    discards = draw(len(game.discards))
    pile = draw(len(hidden)) + (play.cards if play else ())
    copy.game = game._replace(hands=hands, pile=pile, play=play, discards=discards)
    for entry in map(dict, table.log):
        if entry["type"] in _WITH_HIDDEN_CARDS and entry.get("seat", "nobody") != me:
            entry["cards"] = sort(rng.choices([*RANK_OF], k=entry["count"]))
        if entry["type"] == "played":
            entry["lie"] = rng.random() < 0.5
        if "cpu_reason" in entry:
            entry["cpu_reason"] = "Another reason."
        copy.log.append(entry)
    return copy


def decisions(table, seat):
    """What each level would do in this seat."""
    memory, game = Memory(table.rules, seat, len(table.players)), table.game
    for entry in table.log:
        memory.observe(events.seen_by(entry, seat))
    decide = [level.doubt if game.play else level.take_turn for level in LEVELS.values()]
    return [choose(game.sight(seat), memory, Random(1)) for choose in decide]


@given(tables_of_every_order(), st.integers(0, 2**32))
def test_view_events_and_cpu_decisions_depend_only_on_what_the_seat_knows(new_table, seed):
    table, rng = new_table(), Random(seed + 1)
    for now in play_out(table, Random(seed)):
        if table.is_over or rng.random() < 0.85:
            continue
        decider = rng.choice(table.game.doubters() or [table.game.seat])
        for me in (decider, None, rng.randrange(len(table.players))):
            other = reshuffled(table, me, rng)
            assert view.game_view(other, me, now, other.log) == view.game_view(
                table, me, now, table.log
            )
            if me == decider:
                assert decisions(other, me) == decisions(table, me)


def test_a_true_and_a_false_claim_look_alike_until_the_cards_turn():
    doubted = 0
    for seed in map(str, range(40)):
        hands = ("AS AD 9S 9D KS", "AH 3S 4S", "AC 5S 6S", "7S 8S 8D")
        levels = [None, None, "normal", "easy"]
        true, false = (
            table_of(*hands, levels=levels, timing=Timing(5, 60), seed=seed) for _ in "ab"
        )
        act(true, 0, "play", "AS AD")
        act(false, 0, "play", "9S 9D")
        assert schedule.next_due_at(true) == schedule.next_due_at(false)
        last_moment = schedule.next_due_at(true) - 1
        doubted += last_moment < START + 4999
        for table in (true, false):
            catch_up(table, last_moment)
        for viewer in (1, None):
            seen = [
                view.game_view(table, viewer, last_moment, table.log) for table in (true, false)
            ]
            assert seen[0] == seen[1]
            assert seen[0]["turn"]["remaining_ms"] == START + 5000 - last_moment
    assert doubted
