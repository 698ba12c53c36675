"""A run of training: everything that a checkpoint holds, and one batch of games after another."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

import numpy as np

from service.arena.exploit import Odds
from service.arena.families import FAMILIES
from service.arena.habit import as_player
from service.arena.match import positions
from service.arena.series import PLAYERS
from service.cpu.features import Inputs, doubt_inputs, turn_inputs
from service.cpu.levels import LEVELS
from service.cpu.network import Network
from service.cpu.options import options
from service.engine.rules import Rules
from trainer.learning import Head, Pace, learn
from trainer.lessons import USUAL_RULES, Lesson, draw_lesson
from trainer.model import Model
from trainer.practice import Practice
from trainer.secrets import Secrets

ACTOR_WIDTHS, CRITIC_WIDTHS = (96, 32), (96, 32)
BATCH = 200  # This is in games.
WARM_UP = 2000  # A new critic watches so many games before its actor listens to it.
HABIT_STEP = 0.02  # Each win of a habit moves the search's odds by this much.
MIXED_HABITS = 0.6  # This share of the habits mix the families. The rest have one each.


class Stage(NamedTuple):
    """So many games at one setting. The rate of learning falls to a fifth along the way."""

    games: int
    seed: str
    rate: float
    variety: float
    guard: float
    imitate: str | None = None


class Run:
    def __init__(self, name: str, stored: dict[str, Any] | None) -> None:
        """It goes on from the contents of a file of weights, or with None starts from nothing."""
        self.name, self.heads = name, _new_heads(name)
        self.made: list[dict[str, Any]] = stored["made"] if stored else []
        for network, weights in stored["networks"].items() if stored else ():
            self.heads[network].actor.load(weights)
        self.odds = {rules: Odds(FAMILIES) for rules in USUAL_RULES[name]}
        self.watched = 0  # The critics have seen so many games.
        self.stage: Stage | None = None
        self.played = 0  # The stage has had so many games.

    def train(self, stage: Stage) -> Iterator[dict[str, list[float]]]:
        """After each batch it gives the challengers' shares of first place, by line-up.

        A stage that a checkpoint broke off goes on where it was.
        """
        if stage != self.stage:
            self.stage, self.played = stage, 0
            self.made.append({"weights": self.name, **stage._asdict()})
        while self.played < stage.games:
            rng, count = (
                Random(f"{stage.seed}:{self.played}"),
                min(BATCH, stage.games - self.played),
            )
            networks = {name: Network(head.actor.weights()) for name, head in self.heads.items()}
            practice = Practice(networks, stage.guard, PLAYERS.get(stage.imitate or ""))
            shares = defaultdict(list)
            for number in range(self.played, self.played + count):
                lesson = draw_lesson(self.name, rng)
                share = self._play(practice, lesson, f"train:{stage.seed}:{number}", rng)
                if lesson.rules == lesson.usual and len(set(lesson.kinds[1:])) == 1:
                    shares[_label(lesson)].append(share)
            is_ready = self.watched >= WARM_UP or stage.imitate
            rate = stage.rate * (1 - 0.8 * self.played / stage.games) if is_ready else 0
            pace = Pace(rate, stage.variety, imitates=bool(stage.imitate))
            shuffler = np.random.default_rng(rng.getrandbits(64))
            learn(self.heads, practice.decisions, practice.races, pace, shuffler)
            self.played += count
            self.watched += count
            self.made[-1]["games"] = self.played
            yield shares

    def dump(self) -> str:
        """The file of weights, with a line for each input."""
        networks = {name: head.actor.weights() for name, head in self.heads.items()}
        text = json.dumps({"made": self.made, "networks": networks}, indent=1)
        return re.sub(r"\[[-\d,\s]+\]", lambda row: "".join(row[0].split()), text) + "\n"

    def _play(self, practice: Practice, lesson: Lesson, seed: str, rng: Random) -> float:
        """The habits go on searching for what beats the learners."""
        odds = self.odds[lesson.usual]
        family = None if rng.random() < MIXED_HABITS else rng.choice(odds.families)
        habit = odds.draw(rng, family)
        players = LEVELS | {"learner": practice.learner, "habit": as_player(habit)}
        winners = practice.play(lesson, [players[kind] for kind in lesson.kinds], seed).winners()
        share = winners.count(0) / (len(winners) or 1)
        if lesson.kinds == ["habit", *["learner"] * 3] and lesson.rules == lesson.usual:
            odds.favour(habit, HABIT_STEP * share, is_mixed=family is None)
        return share


def _label(lesson: Lesson) -> str:
    rules = zip(Rules._fields, lesson.rules, Rules(), strict=True)
    changes = ", ".join(f"{name}={value}" for name, value, usual in rules if value != usual)
    return f"{changes or 'standard'}: {lesson.kinds[0]} against {lesson.kinds[1]}"


def _new_heads(name: str) -> dict[str, Head]:
    """The inputs are whatever the features give for a first turn and its window."""
    games = positions([LEVELS["hard"]] * 4, next(iter(USUAL_RULES[name])), "inputs")
    game, memories = next(games)
    sight, memory = game.sight(game.seat), memories[game.seat]
    assert memory
    situation, (option, *_) = turn_inputs(sight, memory, options(sight, memory))
    game = next(game for game, _ in games if game.play)
    memory = memories[game.next_seat()]
    assert memory
    window = doubt_inputs(game.sight(memory.seat), memory)
    secrets = [str(n) for n, _ in enumerate(Secrets(game, ["hard"] * 4).of(memory.seat))]
    inputs = {"turn": (_names(situation), _names(option)), "doubt": (_names(window), [])}
    return {
        network: Head(Model(seen, rows, ACTOR_WIDTHS, 1), Model(seen, secrets, CRITIC_WIDTHS, 2))
        for network, (seen, rows) in inputs.items()
    }


def _names(inputs: Inputs) -> list[str]:
    return [f"{group}.{name}" for group, values in inputs.items() for name in values]
