import json
import shutil
from random import Random

import pytest
from click.testing import CliRunner

from service.arena.families import HELD_OUT
from service.arena.known import KNOWN
from service.cpu.expert import WEIGHTS, weights_name
from service.cpu.network import Network
from service.engine.rules import require_compatible
from trainer import run as runs
from trainer.__main__ import train
from trainer.adversary import Adversary
from trainer.lessons import USUAL_RULES, draw_lesson
from trainer.run import Run


@pytest.fixture
def trainer(tmp_path, monkeypatch):
    monkeypatch.setattr(runs, "BATCH", 1)
    monkeypatch.setattr(runs, "WARM_UP", 1)

    def trainer(line, folder="one"):
        home = tmp_path / folder
        folders = ["--weights", str(home), "--checkpoints", str(home / "checkpoints")]
        result = CliRunner().invoke(train, [*line.split(), *folders], catch_exceptions=False)
        files = [json.loads(path.read_text()) for path in home.glob("*.json")]
        return result, files[0] if files else None

    return trainer


def test_it_starts_from_nothing_and_writes_weights_that_the_service_reads(trainer):
    result, stored = trainer("leads --start nothing --games 2 --seed first")
    assert "2 of 2 games" in result.output
    assert [(stage["games"], stage["seed"]) for stage in stored["made"]] == [(2, "first")]
    assert "lie" in dict(Network(stored["networks"]["doubt"]).situation)["claim"]


def test_it_goes_on_from_the_committed_weights(trainer, tmp_path):
    (tmp_path / "one").mkdir()
    shutil.copy(WEIGHTS / "cycle.json", tmp_path / "one")
    committed = json.loads((WEIGHTS / "cycle.json").read_bytes())
    _, watched = trainer("cycle --games 1 --seed a")
    assert watched["networks"] == committed["networks"]  # So far only the new critic has learned.
    _, trained = trainer("cycle --games 1 --seed b --rate 0.01")
    assert trained["networks"] != committed["networks"]
    assert trained["made"][:-2] == committed["made"]


def test_an_interrupted_stage_goes_on_to_the_same_weights(trainer, monkeypatch):
    line = "cycle --games 3 --every 1 --seed whole"
    _, whole = trainer(f"{line} --start nothing", "whole")
    learn, batches = Run._learn, []

    def interrupt(*arguments):
        batches.append(learn(*arguments))
        if len(batches) == 3:
            raise KeyboardInterrupt

    monkeypatch.setattr(Run, "_learn", interrupt)
    assert trainer(f"{line} --start nothing")[1]["made"][-1]["games"] == 2
    assert trainer(line)[1] == whole


def test_nothing_to_start_from_is_said(trainer):
    result, _ = trainer("cycle --start checkpoint")
    assert result.exit_code == 2 and "cycle.pickle to start from" in result.stderr


@pytest.mark.parametrize("name", USUAL_RULES)
def test_lessons_keep_to_the_rules_of_their_weights_and_hold_a_family_out(name):
    rng = Random(name)
    for lesson in (draw_lesson(name, rng) for _ in range(300)):
        require_compatible(lesson.rules)
        assert weights_name(lesson.rules) == name and "learner" in lesson.kinds
    adversary = Adversary()
    assert not any(adversary.draw(rng)[1].keys() & HELD_OUT.keys() for _ in range(100))


def test_the_adversary_returns_to_a_known_habit_that_wins():
    adversary, rng, strong = Adversary(), Random(0), KNOWN["completes its sets"]
    for _ in range(2000):
        challenge = adversary.draw(rng)
        adversary.note(challenge, float(challenge.habit == strong))
    assert sum(adversary.draw(rng).habit == strong for _ in range(100)) > 80
