import pytest

from service.arena import series
from service.arena.series import Result, line_up, play_series, with_rule
from service.arena.summary import Lengths, lengths, standings, wilson_interval
from service.cpu.levels import Level
from service.engine.rules import Rules


def test_the_last_player_fills_the_table():
    assert line_up(["hard", "easy"], Rules(), 5) == ["hard", "easy", "easy", "easy", "easy"]
    assert line_up(["Gap_Filler", "easy", "hard"], Rules()) == ["gap-filler", "easy", "hard"]


def test_rules_are_set_as_people_type_them():
    assert with_rule(Rules(jokers=1), " Passing = same-rank") == Rules(
        jokers=1, passing="same_rank"
    )


def test_a_seed_decides_the_games():
    def results(seed):
        return list(play_series(["hard", "normal", "easy"], Rules(), 4, seed))

    assert results("one") == results("one") != results("two")


def test_every_player_sits_in_every_seat(monkeypatch):
    seatings, play_game = [], series.play_game

    def watched(players, *rest):
        seatings.append(players.index(series.PLAYERS["normal"]))
        return play_game(players, *rest)

    monkeypatch.setattr(series, "play_game", watched)
    list(play_series(["normal", "easy", "easy", "easy"], Rules(max_turns=10), 8, "seats"))
    assert sorted(seatings) == [0, 0, 1, 1, 2, 2, 3, 3]


@pytest.mark.parametrize(
    ("names", "first"),
    [(["one", "other"], {"one"}), (["one", "other", "other", "one"], {"one", "other"})],
)
def test_a_lone_challenger_can_always_doubt_first(monkeypatch, names, first):
    players, answers = [], set()
    for name in ("one", "other"):

        def take_turn(*known, name=name):
            players.append(name)
            return series.PLAYERS["easy"].take_turn(*known)

        def doubt(*_, name=name):
            answers.add((players[-1], name))
            return "Always does."

        monkeypatch.setitem(series.PLAYERS, name, Level("", False, take_turn, doubt))
    list(play_series(line_up(names, Rules()), Rules(max_turns=10), 4, "first"))
    assert {doubter for player, doubter in answers if player == "other"} == first


def test_a_shared_first_place_is_split():
    results = [Result(["hard"], 20, False), Result(["hard", "easy"], 10, True)]
    hard, easy = standings(["hard", "easy", "easy", "easy"], results)
    assert (hard.wins, hard.share, hard.fair_share) == (1.5, 0.75, 0.25)
    assert (easy.seats, easy.wins, easy.fair_share) == (3, 0.5, 0.75)


def test_game_lengths():
    results = [Result(["easy"], turns, turns == 400) for turns in range(4, 401, 4)]
    assert lengths(results) == Lengths(202, 200, 396, 400, over_300=25, reached_limit=1)


@pytest.mark.parametrize(
    ("share", "games", "interval"), [(0.5, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775))]
)
def test_wilson_intervals(share, games, interval):
    assert wilson_interval(share, games) == pytest.approx(interval, abs=1e-4)
