"""The CPUs, the hints and the view know of the ranks' order only what the engine tells them."""

from random import Random

import pytest

from service.cpu.levels import LEVELS
from service.engine.cards import RANKS
from service.engine.rank_order import RankOrder
from service.engine.rules import Rules
from service.table import hint, view
from tests.support.tables import PERSON, dealt_table, play_out


class Unforeseeable(RankOrder):
    def claims(self, required):
        return required, "7" if required != "7" else "J"

    def after(self, required, claimed=None):
        return RANKS[(RANKS.index(required) + 5) % len(RANKS)]


@pytest.mark.parametrize("seed", range(3))
def test_a_game_plays_under_an_order_with_no_forecast(seed, monkeypatch):
    order = Unforeseeable()
    monkeypatch.setattr(Rules, "order", order)
    table, reasons = dealt_table([PERSON, *LEVELS], rules=Rules(max_turns=60), seed=f"{seed}"), []
    for now in play_out(table, Random(seed)):
        seen = view.game_view(table, 0, now)
        assert (seen["upcoming"], seen["you"]["next_ranks"]) == ([], [])
        if "play" in seen["you"]["actions"]:
            assert seen["turn"]["allowed_ranks"] == order.claims(seen["turn"]["rank"])
            reasons.append(hint.hint(table, 0, table.log)["reason"])

    required = [entry["rank"] for entry in table.log if entry["type"] == "turn_started"]
    assert required[:4] == ["A", "6", "J", "3"]
    assert reasons and not any("won't face" in reason for reason in reasons)
