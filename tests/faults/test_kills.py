from contextlib import ExitStack

from tests.support.client import over_http
from tests.support.load import audited_load
from tests.support.server import Server, eventually, run_doubtit, serve


def test_killed_workers_and_replicas_lose_no_move(database_url, rounds):
    with (
        serve(database_url) as one,
        serve(database_url) as two,
        audited_load(database_url, one.url, two.url) as load,
    ):
        for number in range(rounds):
            worker_of, replica = (one, two) if number % 2 else (two, one)
            eventually(worker_of.workers)[0].kill()
            load.wait_for_progress()
            replica.kill()
            load.wait_for_progress()
            replica.start()
    assert load.retries


def test_four_replicas_migrate_an_empty_database_at_once(empty_database_url):
    with ExitStack() as running:
        servers = [Server(empty_database_url).launch() for _ in range(4)]
        for server in servers:
            running.callback(server.kill)
        apis = [over_http(server.wait_until_ready().url) for server in servers]
        me = apis[0].create()
        assert [api.get(me.path, token=me.token).status for api in apis] == [200] * 4


def test_serve_refuses_a_database_from_a_newer_release(api, database_url):
    with api.database.connect() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    done = run_doubtit(database_url, "serve", "--port=0")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "from a newer release" in done.stderr
