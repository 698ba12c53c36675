import numpy as np
import pytest

from service.cpu.network import Network
from trainer.learning import DISCOUNT, TRACE, Decisions, Head, Pace, Race, advantages, learn
from trainer.model import Model, Rows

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


def test_credit_for_a_win_flows_back_through_a_seats_decisions():
    race = Race([("doubt", 0, 3), ("turn", 0, 5)], reward=1, last_turn=5)
    gains = advantages([race], {"turn": [0.5], "doubt": [0.25]})
    assert gains == {"turn": [0.5], "doubt": [DISCOUNT**2 * (0.5 + TRACE * 0.5) - 0.25]}


@pytest.mark.parametrize("network", ["turn", "doubt"])
def test_an_actor_learns_which_choice_wins_in_which_situation(network):
    inputs, options = ([], [[]]) if network == "doubt" else (OPTION, [[1.0], [0.0]])
    head = Head(Model(SITUATION, inputs, (8, 8), 1), Model(SITUATION, ["secret"], (8, 8), 2))
    rng = np.random.default_rng(0)

    def chance_of_the_first(side):
        scores = Network(head.actor.weights()).scores([side, 1 - side], options)
        return 1 / (1 + np.exp([*scores, 0][1] - scores[0]))

    for _ in range(60):
        decisions, races, chances = Decisions(), [], [chance_of_the_first(n) for n in (0, 1)]
        for number in range(40):
            side = number % 2
            choice = int(rng.random() >= chances[side])
            decisions.situations.extend([side, 1 - side])
            decisions.options.extend([n for row in options for n in row])
            decisions.secrets.append(0)
            decisions.counts.append(len(options))
            decisions.choices.append(choice)
            races.append(Race([(network, number, 1)], float(choice == side), 1))
        learn({network: head}, {network: decisions}, races, Pace(0.02, 0.001), rng)
    assert chance_of_the_first(0) > 0.9 and chance_of_the_first(1) < 0.1
