from random import Random

import numpy as np
import pytest

from service.cpu.features import doubt_inputs, pick
from service.cpu.network import Network
from service.engine.rules import Rules
from tests.cpu.tables import Table
from trainer import learning
from trainer.imitation import imitate
from trainer.learning import DISCOUNT, TRACE, Comparison, Notes
from trainer.model import Model, Rows
from trainer.run import Run

SITUATION, OPTION = ["pile.size", "hand.cards"], ["play.size"]


def some_rows():
    rng = np.random.default_rng(0)
    return Rows(rng.random((3, 2), np.float32), rng.random((6, 1), np.float32), np.array([1, 3, 2]))


def test_gradients_are_the_slopes_of_the_scores():
    model, rows = Model(SITUATION, OPTION, (5, 4), seed=1), some_rows()
    model.layers = [layer.astype(np.float64) for layer in model.layers]
    wanted = np.arange(6.0) - 2
    scores, backward = model.forward(rows)
    for layer, gradient in zip(model.layers, backward(wanted), strict=True):
        for place in np.ndindex(layer.shape):
            layer[place] += 1e-7
            slope = (model.forward(rows)[0] - scores) @ wanted / 1e-7
            layer[place] -= 1e-7
            assert gradient[place] == pytest.approx(slope, abs=1e-4)


def test_the_service_gives_the_scores_that_were_trained():
    model, rows = Model(SITUATION, OPTION, (8, 4), seed=1), some_rows().take(np.array([1]))
    model.layers[-1] *= 20
    served = Network(model.weights()).scores(rows.situations[0].tolist(), rows.options.tolist())
    assert served == pytest.approx(model.forward(rows)[0], abs=0.01)
    assert len(set(served)) == 3


def test_weights_carry_over_to_a_model_with_one_more_input():
    old, rows = Model(SITUATION, OPTION, (8, 4), seed=1), some_rows()
    new = Model(["table.turn", *SITUATION], OPTION, (8, 4), seed=2)
    new.load(old.weights())
    wider = rows._replace(situations=np.hstack([np.ones((3, 1), np.float32), rows.situations]))
    assert new.forward(wider)[0] == pytest.approx(old.forward(rows)[0], abs=0.005)


def test_the_critics_targets_blend_the_result_with_its_own_later_guesses():
    wanted = learning.targets([[0, 1, [1.0, 0.0]]], [[0.5, 0.5], [0.25, 0.75]])
    assert wanted[1] == [DISCOUNT, 0]
    assert wanted[0] == pytest.approx(
        [DISCOUNT * (TRACE * DISCOUNT + (1 - TRACE) * 0.25), DISCOUNT * (1 - TRACE) * 0.75]
    )


def test_a_gain_is_the_seats_own_and_with_a_guard_the_challengers_loss():
    chances = [[0.1, 0.5, 0.4], [0.3, 0.4, 0.3]]
    comparisons = [Comparison(1, 0, 0, 1), Comparison(1, 0.5, 0, 1), Comparison(1, 0, 0, [0, 1, 0])]
    assert learning.gains(comparisons, chances) == pytest.approx([0.1, 0.15, -0.5])


def test_the_critic_learns_who_wins_at_tables_of_any_size():
    critic, notes, wanted = Model(["turn"], ["cards"], (8, 8), 1), Notes(), {}
    for cards in ([0.1, 1, 1], [1, 1, 1, 0.1]):
        number = notes.add([1], [[count] for count in cards])
        wanted[number] = [float(count < 1) for count in [*cards, 1][:4]]
    for _ in range(400):
        learning.teach_critic(critic, notes.rows(), wanted, np.random.default_rng(0))
    three, four = learning.chances_to_win(critic, notes.rows())
    assert three[0] > 0.8 and four[3] > 0.8 and three[3] == 0


@pytest.mark.parametrize("network", ["turn", "doubt"])
def test_an_actors_lead_in_score_becomes_its_gain_in_units_of_variety(network):
    inputs, options = ([], [[]]) if network == "doubt" else (OPTION, [[1.0], [0.0]])
    actor, notes = Model(SITUATION, inputs, (16, 8), 1), Notes()
    for side in (0, 1):
        notes.add([side, 1 - side], options)
    gains, rng = np.array([0.03, -0.01], np.float32), np.random.default_rng(0)
    for _ in range(200):
        learning.teach_actor(actor, notes.rows(), gains, 0.01, 0.01, rng)
    scores = [[*Network(actor.weights()).scores([n, 1 - n], options), 0] for n in (0, 1)]
    assert [first - second for first, second, *_ in scores] == pytest.approx([3, -1], abs=0.2)


def test_new_networks_learn_from_hard_to_let_a_likely_truth_go_sooner_than_a_likely_lie():
    actors, rng = Run("cycle", None).actors, Random(0)
    for _ in range(6):
        imitate(actors, [Rules()], rng)
    network = Network(actors["doubt"].weights())

    def score(*hands):
        inputs = doubt_inputs(*Table(*hands).play("AC").known_to(1))
        return network.scores(pick(inputs, network.situation), [[]])[0]

    likely_lie = score("AC 2C", "AD AH AS 5C")
    assert score("AC 2C 3C 4C 6C 7C 8C 9C JC QC KC", "5C 5D") < min(0, likely_lie) - 0.1
