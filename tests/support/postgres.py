"""A throwaway PostgreSQL cluster on loopback."""

import os
import shutil
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

import psutil
import psycopg

from tests.support.programs import require
from tests.support.server import free_port

# PostgreSQL and PgBouncer refuse to run as root.
UNPRIVILEGED = {"user": "postgres"} if os.geteuid() == 0 else {}


@contextmanager
def unprivileged_folder():
    with tempfile.TemporaryDirectory(prefix="doubtit-test-") as folder:
        if UNPRIVILEGED:
            shutil.chown(folder, **UNPRIVILEGED)
        yield Path(folder)


class Cluster:
    def __init__(self, folder, *, fsync):
        self.folder, self.port = folder, free_port()
        self._options = f"-h 127.0.0.1 -p {self.port} -k {folder} -c fsync={fsync} -N 200"
        self._run("initdb", "--no-sync", "--auth=trust", "--username=postgres", "--encoding=UTF8")

    def url(self, name):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{name}"

    def new_database(self, template="template1"):
        """The URL of a new database."""
        name = f"test_{uuid.uuid4().hex}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    @contextmanager
    def database(self, template="template1"):
        """Dropped at once: files that never reached the disk are far quicker to delete."""
        url = self.new_database(template)
        yield url
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def start(self):
        self._run("pg_ctl", "start", "--log", self.folder / "log", "--options", self._options)

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "--mode", mode)

    def is_running(self):
        return (self.folder / "data" / "postmaster.pid").exists()

    def processes(self):
        pid = int((self.folder / "data" / "postmaster.pid").read_text().split()[0])
        postmaster = psutil.Process(pid)
        return [postmaster, *postmaster.children()]

    def _run(self, program, *args):
        command = [require(program), *args, "--pgdata", self.folder / "data"]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, **UNPRIVILEGED)
        assert done.returncode == 0, done.stderr.decode()


@contextmanager
def running_cluster(*, fsync="on"):
    require("initdb")
    with unprivileged_folder() as folder:
        cluster = Cluster(folder, fsync=fsync)
        cluster.start()
        try:
            yield cluster
        finally:
            if cluster.is_running():
                cluster.stop("immediate")
