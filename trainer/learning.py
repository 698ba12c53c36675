"""Proximal policy optimisation (PPO), and imitation.

An actor chooses from what a seat knows. A critic, which exists only here, also sees the true
hands, and so can tell a good choice from a lucky one.
"""

from array import array
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from trainer.model import Floats, Ints, Model, Rows

TRACE = 0.88  # A decision gets this share of the credit that its seat's next one gets.
DISCOUNT = 0.9985  # A win is worth this much less for each turn of waiting, so games end.
CLIP = 0.2
EPOCHS, MINIBATCH = 2, 1024
CRITIC_RATE = 6e-4
STRAYING = 0.04  # An imitator keeps this share for the choices that its teacher never makes.


class Head(NamedTuple):
    actor: Model
    critic: Model


class Decisions:
    """What one network was asked and chose, in flat arrays that numpy reads with no copy."""

    def __init__(self) -> None:
        self.situations, self.options, self.secrets = array("f"), array("f"), array("f")
        self.counts, self.choices = array("q"), array("q")

    def rows(self) -> tuple[Rows, Rows]:
        """The actor's rows, and the critic's, whose one option holds the secrets."""
        counts = np.frombuffer(self.counts, np.int64)
        situations, secrets = (_matrix(a, len(counts)) for a in (self.situations, self.secrets))
        options = _matrix(self.options, int(counts.sum()))
        return Rows(situations, options, counts), Rows(situations, secrets, np.ones_like(counts))


class Race(NamedTuple):
    """One seat's way to a place. Each decision is its network, its number there, and its turn."""

    decisions: list[tuple[str, int, int]]
    reward: float
    last_turn: int


class Pace(NamedTuple):
    rate: float  # With 0, only the critics learn.
    variety: float  # This rewards mixed choices, which keeps an actor exploring.
    imitates: bool = False


def learn(
    heads: Mapping[str, Head],
    decisions: Mapping[str, Decisions],
    races: list[Race],
    pace: Pace,
    rng: np.random.Generator,
) -> None:
    rows = {name: decisions[name].rows() for name in heads}
    values = {name: heads[name].critic.forward(rows[name][1])[0] for name in heads}
    gains = advantages(races, {name: each.tolist() for name, each in values.items()})
    for name, (actor, critic) in heads.items():
        (seen, known), gain = rows[name], np.array(gains[name], np.float32)
        choices = np.frombuffer(decisions[name].choices, np.int64)
        for batch in _minibatches(len(choices), rng):
            guesses, backward = critic.forward(known.take(batch))
            critic.climb(backward(values[name][batch] + gain[batch] - guesses), CRITIC_RATE)
        if pace.rate:
            _improve(actor, seen, choices, gain - gain.mean(), pace, rng)


def advantages(races: list[Race], values: Mapping[str, list[float]]) -> dict[str, list[float]]:
    """How much better each decision turned out than the critic expected."""
    gains = {name: [0.0] * len(each) for name, each in values.items()}
    for decisions, outcome, later_turn in races:
        for name, number, turn in reversed(decisions):
            value = values[name][number]
            gain = gains[name][number] = DISCOUNT ** (later_turn - turn) * outcome - value
            outcome, later_turn = value + TRACE * gain, turn
    return gains


def _improve(
    actor: Model, seen: Rows, choices: Ints, gain: Floats, pace: Pace, rng: np.random.Generator
) -> None:
    before = _chances(actor, seen, actor.forward(seen)[0])[0][np.arange(len(choices)), choices]
    for batch in _minibatches(len(choices), rng):
        rows = seen.take(batch)
        scores, backward = actor.forward(rows)
        chances, is_option = _chances(actor, rows, scores)
        chosen = np.arange(chances.shape[1]) == choices[batch, None]
        if pace.imitates:
            slopes = (1 - STRAYING) * chosen + STRAYING * is_option / rows.counts[:, None] - chances
        else:
            ratio = chances[chosen] / (before[batch] + 1e-9)
            is_clipped = np.sign(gain[batch]) * (ratio - 1) > CLIP
            pull = np.where(is_clipped, 0, gain[batch] * np.minimum(ratio, 3))
            logs = np.log(chances + 1e-9)
            surprise = logs - (chances * logs).sum(1, keepdims=True)
            slopes = pull[:, None] * (chosen - chances) - pace.variety * chances * surprise
        actor.climb(backward(slopes[is_option].astype(np.float32)), pace.rate)


def _chances(
    actor: Model, rows: Rows, scores: Floats
) -> tuple[Floats, np.typing.NDArray[np.bool_]]:
    """Each decision's chances as one padded row, and which of its places hold a scored option."""
    is_option = np.arange(max(2, rows.counts.max())) < rows.counts[:, None]
    # A network whose options have no inputs weighs its one option against a score of 0.
    odds = np.full(is_option.shape, -np.inf if actor.option else 0, np.float32)
    odds[is_option] = scores
    odds = np.exp(odds - odds.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True), is_option


def _minibatches(size: int, rng: np.random.Generator) -> Iterator[Ints]:
    for _ in range(EPOCHS):
        yield from np.array_split(rng.permutation(size), max(1, size // MINIBATCH))


def _matrix(numbers: "array[float]", rows: int) -> Floats:
    return np.frombuffer(numbers, np.float32).reshape(rows, len(numbers) // rows)
