"""What the expert can tell of who will go out first."""

import pytest

from service.cpu.features import doubt_inputs
from service.cpu.race import Race
from tests.cpu.tables import Table


def test_a_rival_goes_out_on_the_lap_of_its_latest_rank():
    # At three seats, the last one faces 3s, 6s, 9s and queens.
    table = Table("AC 2C", "4C 5C")
    sight, memory = table.known_to(0)
    memory.guess[2] = [400 * (kind in (2, 8)) for kind in range(14)]
    rival = Race(sight, memory, [1, 2]).rival(2, {"laps": 0})
    assert rival["finish"] * 26 == pytest.approx(2 + 3 * 2)
    assert (rival["next_gap"], rival["second_gap"], rival["no_gaps"]) == (0, 2, 0)


def test_the_pile_would_delay_a_player_who_has_just_laid_a_rank_in_it():
    table = Table("AC 4C", "2C 5C").play("AC").accept().play("2C")
    inputs = doubt_inputs(*table.known_to(0))
    assert inputs["runner"]["pile_delay"] > 0
    assert inputs["standing"]["first"] > 1 > inputs["standing_with_pile"]["first"]
