import shutil

import pytest

from tests.support.client import over_http
from tests.support.load import audited_load
from tests.support.server import eventually, metric, serve

CREATED = 'doubtit_requests_total{code="",operation="create_game",status="201"}'


@pytest.mark.parametrize("worker_is_killed", [True, False])
def test_the_service_and_its_metrics_outlive_a_cleaned_tmp(tmp_path, worker_is_killed, rounds):
    url = f"sqlite:///{tmp_path / 'games.db'}"
    (tmp := tmp_path / "tmp").mkdir()
    with serve(url, TMPDIR=tmp) as server, audited_load(url, server.url) as load:
        for _ in range(rounds):
            (worker,), (folder,) = server.workers(), tmp.glob("doubtit-metrics-*")
            shutil.rmtree(folder)
            if worker_is_killed:
                worker.kill()
            eventually(lambda old=worker: server.workers() not in ([], [old]))
            load.wait_for_progress()
            load.games.append(over_http(server.url).create().game_id)
            assert metric(server, CREATED) >= 1
