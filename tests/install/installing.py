"""Installing the project into a throwaway environment, and playing from there."""

import re
import subprocess
import sys
from contextlib import contextmanager
from importlib.metadata import distributions
from pathlib import Path

import requests
from packaging.utils import canonicalize_name
from packaging.version import Version

from tests.support.client import UNTIMED, over_http
from tests.support.contract import ROOT
from tests.support.server import serve

UV = Path(sys.executable).parent / "uv"
REQUIREMENTS = ROOT / "requirements"
# `make run` installs the pins in these files, and nothing else.
RUN_FILES = ["setup.txt", "run.txt"]


def run(*command, timeout=300, **options):
    """The output of a command that must succeed."""
    done = subprocess.run(command, capture_output=True, text=True, timeout=timeout, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pins(file):
    """The lines of a file in requirements/, as pairs of a name and a requirement."""
    text = (REQUIREMENTS / file).read_text()
    return [(name, line) for line, name in re.findall(r"^(([\w-]+)==.+) \\$", text, re.MULTILINE)]


def install(environment, *arguments):
    """Make a new environment, and install into it."""
    run(UV, "venv", "--python", sys.executable, environment)
    run(UV, "pip", "install", "--python", environment, *arguments)
    return environment


def installed(environment):
    """Each package's version, by name."""
    folders = [str(folder) for folder in environment.glob("lib/*/site-packages")]
    return {canonicalize_name(d.name): Version(d.version) for d in distributions(path=folders)}


@contextmanager
def serve_from(environment, database_url="", **settings):
    """In an empty folder beside the environment, so that only installed files are within reach."""
    elsewhere = environment.parent / "elsewhere"
    elsewhere.mkdir()
    command = environment / "bin" / "doubtit"
    with serve(database_url, command=command, cwd=elsewhere, **settings) as server:
        yield server
    assert (elsewhere / "doubtit.db").exists() == (not database_url)


def play_a_game(url):
    """Play to the end, and fetch the files that an install could have left out."""
    api = over_http(url)
    me = api.create(cpus=["easy", "hard", "expert"], timing=UNTIMED)
    assert me.play_to_the_end()["status"] == "finished"
    web = ROOT / "service" / "web"
    files = [f"/web/{file.relative_to(web)}" for file in web.rglob("*.*")]
    for path in [*files, "/docs/swagger-ui-bundle.js"]:
        assert requests.get(url + path, timeout=60).status_code == 200, path
    assert api.get("/openapi.json").ok["paths"]
    return me
