"""A receiver that fails, hangs and comes back, while the replicas that send to it are killed."""

from tests.support import webhooks
from tests.support.admin import sql
from tests.support.client import UNTIMED, over_http, play_a_room_out
from tests.support.server import eventually, metric, serve

ROOM = {"rules": {"max_turns": 10}, "timing": UNTIMED | {"turn_seconds": 3600}}


def test_every_message_that_is_still_true_arrives(database_url, rounds):
    with (
        webhooks.backend() as operator,
        serve(database_url, **operator.environment) as one,
        serve(database_url, **operator.environment) as two,
    ):
        finished, waiting = [], []
        for number in range(rounds):
            survivor, victim = (one, two) if number % 2 else (two, one)
            api = over_http(victim.url)
            operator.status = 500
            finished.append(play_a_room_out(api.lobby(**ROOM))[0].game_id)
            eventually(lambda: metric(one, "doubtit_webhook_backlog_age_seconds") > 0)
            assert metric(victim, 'doubtit_webhook_failures_total{cause="5xx"}') > 0
            operator.status, tried = None, len(operator.attempts)
            waiting.append(api.room(**ROOM)[0].game_id)
            eventually(lambda tried=tried: len(operator.attempts) >= tried + 2)
            victim.kill()  # It dies with attempts under way.
            finished.append(play_a_room_out(over_http(survivor.url).lobby(**ROOM))[0].game_id)
            victim.start()
        operator.status = 204
        eventually(lambda: not sql(database_url, "SELECT id FROM webhook_messages"), 60 * rounds)
        eventually(lambda: metric(one, "doubtit_webhook_backlog") == 0)
        log = one.log() + two.log()

    def games(kind):
        return sorted(message["data"]["game_id"] for message in operator.delivered(kind))

    assert games("game.started") == sorted(finished + waiting)
    assert (games("game.finished"), games("game.waiting")) == (sorted(finished), sorted(waiting))
    assert "webhook failing" in log and webhooks.SECRET not in log and "crashed" not in log
