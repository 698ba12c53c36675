"""Schemathesis sends each route what the spec allows and what it forbids.

Random ids and tokens would get only 401s, so each request is aimed at a real game that is ready
for it. Some also get the real turn and cards, and the others keep what was generated.
"""

import itertools
import shutil

import pytest
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.support.client import UNTIMED, in_process, in_turn_order
from tests.support.contract import SPEC

CASES_PER_MODE = 25
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
]
OPERATIONS = {
    operation["operationId"]: (path, method)
    for path, methods in SPEC["paths"].items()
    for method, operation in methods.items()
}


def in_a_lobby(api):
    return api.lobby()[0]


def on_turn(api):
    return in_turn_order(api.room(rules={"passing": "next_rank"}))[0]


def in_a_window(api):
    player, doubter, _ = in_turn_order(api.room())
    assert player.play(1, player.view()["you"]["hand"][:1]).status == 200
    return doubter


def playing_solo(api):
    return api.create(timing=UNTIMED, seed="demo-1")


def after_the_end(api):
    seat = api.create(timing=UNTIMED, seed="demo-1", rules={"max_turns": 10})
    seat.play_to_the_end()
    return seat


SEATS = {
    "playCards": on_turn,
    "passTurn": on_turn,
    "doubt": in_a_window,
    "letGo": in_a_window,
    "getHint": playing_solo,
    "getReplay": after_the_end,
    "joinRematch": after_the_end,
}


def aim(case, seat, view, *, with_a_real_move):
    real = {"game_id": seat.game_id, "player_id": seat.player_id, "code": view.get("invite_code")}
    case.path_parameters = {name: real[name] for name in case.path_parameters or {}}
    case.headers = {**(case.headers or {}), "Authorization": f"Bearer {seat.token}"}
    if with_a_real_move:
        case.query = {name: 0 for name in case.query or {} if name == "after"}
        if isinstance(case.body, dict) and "turn" in case.body:
            case.body = {"turn": view["turn"]["number"]}
            if case.path.endswith("plays"):
                case.body["cards"] = view["you"]["hand"][:1]
    elif isinstance(case.query, dict) and str(case.query.get("after")) == str(view["version"]):
        case.query["after"] = 0  # or a poll would be held for as long as it asks


@pytest.mark.parametrize("name", OPERATIONS)
def test_no_request_crashes_a_route_or_gets_an_answer_off_the_spec(
    name, sqlite_template, tmp_path, clock
):
    with in_process(f"sqlite:///{shutil.copy(sqlite_template, tmp_path)}", clock) as api:
        path, method = OPERATIONS[name]
        operation = schemathesis.openapi.from_dict(SPEC)[path][method]
        modes = st.one_of([operation.as_strategy(mode) for mode in GenerationMode])
        statuses, numbers, seats = set(), itertools.count(), []

        @given(modes)
        @settings(max_examples=2 * CASES_PER_MODE, phases=[Phase.generate])
        def send(case):
            number = next(numbers)
            if not seats:
                seats.append(SEATS.get(name, in_a_lobby)(api))
            if number % 10 != 9:  # the tenth goes to whatever game was generated
                aim(case, seats[0], seats[0].view(), with_a_real_move=number % 5 == 0)
            response = case.call(app=api.app)
            case.validate_response(response, checks=CHECKS)
            statuses.add(response.status_code)
            if response.status_code < 300 and method != "get" and name != "joinRematch":
                seats.clear()  # that game has moved on

        send()
    assert any(200 <= status < 300 for status in statuses), statuses
