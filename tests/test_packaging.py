"""Each way of installing gives a service that migrates and plays, from any folder."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.client import UNTIMED, over_http
from tests.support.contract import ROOT
from tests.support.programs import require
from tests.support.server import serve

UV = Path(sys.executable).parent / "uv"


def run(*command, cwd=None, **options):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def source(tmp_path):
    """The files that the image is built from."""
    for name in re.findall("^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE):
        copy = tmp_path / "src" / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, copy)
    return tmp_path / "src"


def play_from(environment, also=lambda server: None):
    elsewhere = environment.parent / "elsewhere"
    elsewhere.mkdir()
    with serve("", command=environment / "bin" / "doubtit", cwd=elsewhere) as server:
        api = over_http(server.url)
        me = api.create(cpus=["easy", "hard", "expert"], timing=UNTIMED)
        assert me.play_to_the_end()["status"] == "finished"
        for file in (ROOT / "service" / "web").rglob("*.*"):
            assert api.get(f"/web/{file.relative_to(ROOT / 'service' / 'web')}").status == 200
        assert api.get("/openapi.json").ok["paths"]
        also(server)
    assert (elsewhere / "doubtit.db").exists()


def install(package, environment):
    run(UV, "venv", "--python", sys.executable, environment)
    pins = ROOT / "requirements" / "run.txt"
    run(UV, "pip", "install", "--python", environment, "--constraint", pins, package)
    return environment


def test_a_wheel(source, tmp_path):
    run(UV, "build", "--wheel", "--python", sys.executable, cwd=source)
    play_from(install(next((source / "dist").glob("*.whl")), tmp_path / "env"))


def test_a_git_url(source, tmp_path):
    git = [require("git"), "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message=Test"]):
        run(*git, *command, cwd=source)
    play_from(install(f"git+file://{source}", tmp_path / "env"))


def test_the_dockerfiles_build_steps_and_health_check(source, tmp_path):
    dockerfile = (ROOT / "Dockerfile").read_text().replace("\\\n", "")
    build_stage = dockerfile.split("\nFROM ")[1].replace("/opt/doubtit", str(tmp_path / "env"))
    path = {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    for step in re.findall("^RUN (.+)", build_stage, re.MULTILINE):
        run("sh", "-c", step, cwd=source, env=os.environ | path)
    health_check = re.search(r"HEALTHCHECK .* CMD (.+)", dockerfile)[1]

    def check_health(server):
        command = json.loads(health_check.replace(":8000", f":{server.port}"))
        run(*command, env=os.environ | path)

    play_from(tmp_path / "env", check_health)
