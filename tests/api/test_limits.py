from types import SimpleNamespace

import pytest

from service.api import limits
from tests.support.client import in_process


@pytest.fixture
def limited(database_url, clock, monkeypatch):
    monkeypatch.setattr(limits, "time", SimpleNamespace(time=lambda: clock() / 1000))
    return lambda **settings: in_process(database_url, clock, rate_limits=True, **settings)


def create_from(api, forwarded_for):
    return api.post("/v1/games", headers={"X-Forwarded-For": forwarded_for}).status


@pytest.mark.parametrize("storage", ["", "memory://"])
def test_creating_is_limited_per_address_until_the_next_minute(limited, clock, storage):
    with limited(creates_per_minute=2, rate_limit_storage=storage) as api:
        clock.advance(15)
        answers = [api.post("/v1/games") for _ in range(3)]
        assert [answer.code for answer in answers] == [None, None, "rate_limited"]
        clock.advance(int(answers[2].headers["Retry-After"]))
        assert (answers[2].headers["Retry-After"], api.post("/v1/games").status) == ("45", 201)


def test_play_is_limited_per_token_so_one_address_can_serve_many_games(limited):
    with limited(token_requests_per_minute=2) as api:
        for me in (api.create(), api.create()):
            assert [me.get().code for _ in range(3)] == [None, None, "rate_limited"]
        assert [me.watcher().get().code for _ in range(21)] == [None] * 20 + ["rate_limited"]


def test_guessing_shuts_an_address_out_of_invites_but_not_of_its_games(limited):
    with limited(failures_per_minute=2) as api:
        host = api.create(lobby=True)
        assert api.get("/v1/invites/ABCD2345").code == "not_found"
        assert [api.get(host.path, token="x").code for _ in "ab"] == [
            "token_invalid",
            "rate_limited",
        ]
        assert api.get(f"/v1/invites/{host.first_view['invite_code']}").code == "rate_limited"
        assert host.get().status == 200


def test_joining_is_limited_per_address(limited):
    with limited(joins_per_minute=1) as api:
        join = f"/v1/invites/{api.create(lobby=True).first_view['invite_code']}/join"
        assert [api.post(join).code for _ in "ab"] == [None, "rate_limited"]


def test_forwarded_addresses_count_only_from_a_trusted_proxy(limited):
    with limited(creates_per_minute=1) as api:
        assert [create_from(api, "192.0.2.1"), create_from(api, "192.0.2.2")] == [201, 429]
    with limited(creates_per_minute=1, trusted_proxies=("127.0.0.0/8",)) as api:
        assert [create_from(api, "192.0.2.1"), create_from(api, "192.0.2.2")] == [201, 201]
        assert create_from(api, "192.0.2.9, 192.0.2.1, 127.0.0.5") == 429
        assert [create_from(api, "2001:db8::1"), create_from(api, "2001:db8::2")] == [201, 429]
