from tests.support.admin import sql
from tests.support.client import UNTIMED, over_http
from tests.support.server import serve


def test_a_damaged_game_fails_alone_and_the_log_names_it(database_url):
    with serve(database_url) as server:
        api = over_http(server.url)
        damaged = api.create()
        sql(database_url, "UPDATE snapshots SET state = substr(state, 1, 99)")

        assert damaged.get().code == "internal_error"
        assert f"doubtit games verify {damaged.game_id}" in server.log()
        assert api.create(timing=UNTIMED).play_to_the_end()["status"] == "finished"
        assert api.get("/readyz").status == 200
