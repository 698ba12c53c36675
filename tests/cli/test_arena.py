import json

import pytest
from click.testing import CliRunner

from service.arena.families import FAMILIES, HELD_OUT
from service.arena.series import PLAYERS
from service.cli.arena import arena
from service.cli.main import doubtit


def run(line, **environment):
    return CliRunner().invoke(arena, line.split(), env=environment)


def test_the_table_shows_shares_intervals_and_lengths():
    result = run("normal easy --games 8")
    assert result.exit_code == 0
    rows = [line.split() for line in result.stdout.splitlines() if "%" in line]
    assert [(row[0], row[1], row[-1]) for row in rows[1:]] == [
        ("normal", "1", "25.0%"),
        ("easy", "3", "75.0%"),
    ]
    assert "95% interval" in result.stdout and "Turns a game: mean" in result.stdout


def test_json_reports_the_rules_and_every_win():
    result = run("Hard,normal --seats 7 --games 3 --rule-set classic --rule decks=2 --json")
    report = json.loads(result.stdout)
    assert (report["rules"]["max_cards"], report["rules"]["decks"]) == (0, 2)
    assert [(row["player"], row["seats"]) for row in report["players"]] == [
        ("hard", 1),
        ("normal", 6),
    ]
    assert sum(row["wins"] for row in report["players"]) == report["games"] == 3


@pytest.mark.parametrize(("rule_set", "order"), [("british", "follow"), ("bluff", "round")])
def test_a_rule_set_brings_its_order_of_ranks(rule_set, order):
    report = json.loads(run(f"expert adder --games 2 --rule-set {rule_set} --json").stdout)
    assert (report["rules"]["rank_order"], report["turns"]["reached_limit"]) == (order, 0)


def test_the_progress_bar_keeps_out_of_the_json():
    result = run("easy --games 2 --json", TTY_COMPATIBLE="1", TERM="xterm")
    assert "Playing" in result.stderr
    assert json.loads(result.stdout)["games"] == 2


def test_help_names_every_player():
    text = run("--help").stdout
    assert all(f"  {name} " in text for name in PLAYERS)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("exprt hard", "no player called 'exprt'. Did you mean expert?"),
        (",", "Name a player"),
        ("easy --seats 2", "One deck seats 3 to 6 players, not 2."),
        ("easy --seats 7", "not 7. Set the rule decks=2."),
        ("easy --seats 11 --rule decks=2", "Two decks seat 3 to 10 players, not 11."),
        ("easy easy easy easy --seats 3", "4 players do not fit 3 seats."),
        ("easy --rule joker=1", "no rule called 'joker'. Did you mean jokers?"),
        ("easy --rule jokers=3", "a whole number from 0 to 2, not '3'"),
        ("easy --rule claim=any", "exact or adjacent, not 'any'"),
        ("easy --rule-set bluff --rule passing=next_rank", "next_rank makes no sense with rank_"),
        ("easy --rule claim=adjacent --rule rank_order=follow", "with rank_order = follow."),
        ("easy --rule jokers", "name=value"),
        ("easy --rule-set modern", "'modern' is not one of"),
        ("easy --games 0", "--games"),
        ("easy --seed \udcff", "printable"),
    ],
)
def test_a_mistake_is_named(line, message):
    result = run(line)
    assert result.exit_code == 2
    assert message in result.stderr


def exploit(line):
    return CliRunner().invoke(doubtit, ["arena", "exploit", *line.split()])


def test_exploit_names_a_habit_and_measures_it():
    result = exploit("Easy --search 30 --games 5 --family sceptic")
    assert result.exit_code == 0
    assert "  honest (counts_cards=" in result.stdout
    assert "of 5 fresh games (95% interval" in result.stdout


def test_exploit_as_json_repeats_and_leaves_out_the_held_out_family():
    line = "normal --search 20 --games 4 --rule-set classic --rule jokers=1 --json"
    report = json.loads(exploit(line).stdout)
    assert report == json.loads(exploit(line).stdout)
    assert (report["rules"]["max_cards"], report["rules"]["jokers"]) == (0, 1)
    assert report["families"] == list(FAMILIES) and "reader" not in report["families"]
    assert report["low"] <= report["share"] == report["wins"] / 4 <= report["high"]


def test_exploit_has_help_of_its_own():
    text = exploit("--help").stdout
    assert "doubtit arena exploit" in text
    assert all(f"  {name} " in text for name in FAMILIES | HELD_OUT)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "Missing argument"),
        ("honest", "'honest' is not one of"),
        ("easy --family cheat", "'cheat' is not one of"),
        ("easy --search 0", "--search"),
        ("easy --rule joker=1", "Did you mean jokers?"),
    ],
)
def test_a_mistake_in_exploit_is_named(line, message):
    result = exploit(line)
    assert result.exit_code == 2
    assert message in result.stderr
